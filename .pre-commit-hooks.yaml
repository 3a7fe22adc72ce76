- id: dagsight
  name: dagsight
  description: Finds the silent faults in Apache Airflow DAGs, without running them.
  entry: dagsight check --force-exclude
  language: node
  types: [python]
  # One process reads the project once, however many files changed.
  require_serial: true
