- id: dagsight
  name: dagsight
  description: Find silent faults in Apache Airflow DAGs
  entry: dagsight check
  language: node
  types: [python]
  # A change to a helper or to one DAG can break another, so the whole project is checked, once.
  pass_filenames: false
