tasks:
  - { id: pull }
  - id: push
    after: [pull]
    options: { trigger_rule: all_done }
