- id: dagsight
  name: dagsight
  description: Find silent faults in Apache Airflow DAGs
  entry: dagsight check --force-exclude
  language: node
  types: [python]
  # Each process reads the whole project for the rules across DAGs, so one is quicker than several.
  require_serial: true
