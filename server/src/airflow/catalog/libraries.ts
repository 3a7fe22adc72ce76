function names(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** Python's own top-level modules, bar a few obscure ones whose names projects like to use. */
export const STANDARD_LIBRARY = names(`
  __future__ abc argparse array ast asyncio atexit base64 binascii bisect builtins bz2 calendar cmath codecs collections
  concurrent configparser contextlib contextvars copy cProfile csv ctypes dataclasses datetime decimal difflib distutils
  email enum errno fcntl filecmp fileinput fnmatch fractions ftplib functools gc getpass gettext glob graphlib grp gzip
  hashlib heapq hmac html http imaplib importlib inspect io ipaddress itertools json keyword locale logging lzma math
  mimetypes multiprocessing numbers operator os pathlib pdb pickle pkgutil platform posixpath pprint pwd pydoc queue random re
  runpy secrets select shlex shutil signal site smtplib socket sqlite3 ssl stat statistics string struct subprocess sys
  sysconfig tarfile tempfile textwrap threading time timeit tomllib traceback types typing unicodedata unittest urllib
  uuid warnings weakref xml xmlrpc zipfile zlib zoneinfo
`);

/** Modules of the standard library that run other code of the project, which may build anything. */
export const CODE_RUNNERS = names("importlib runpy pkgutil pydoc");

/** Calls that are not modelled and that run a module or a coroutine, and those that run the functions handed to them. */
export const MODULE_RUNNERS = /^runpy\.run_|\.(?:exec|load)_module$|^asyncio\.(?:.*\.)?run(?:_until_complete)?$/;
export const FUNCTION_RUNNERS = /^(?:threading|multiprocessing|concurrent|joblib)\./;

/** Functions of otherwise harmless libraries that change the list they are handed. */
export const REARRANGERS = /^heapq\.heap|^bisect\.insort|\.shuffle$/;

/** They only look at what they are handed, be it a task or a DAG. */
export const ONLOOKERS = names("logging loguru structlog pprint warnings typing typing_extensions inspect");

/** Well-known libraries that never make a task. */
export const INERT_LIBRARIES = names(`
  absl aiohttp arrow attr attrs azure backoff boto3 botocore bs4 cachetools click clickhouse_driver ckanapi confluent_kafka
  croniter cryptography databricks dateutil decouple docker dotenv duckdb elasticsearch environs faker fsspec geopandas
  github gitlab google googleapiclient great_expectations gspread holidays httpx hvac jinja2 jsonschema kafka kubernetes
  loguru lxml matplotlib minio mlflow mysql neo4j numpy openai openpyxl opensearchpy oracledb packaging pandas paramiko
  pendulum PIL polars psutil psycopg psycopg2 pyarrow pydantic pydantic_settings pymongo pymysql pyodbc pyspark pytz redis
  requests retry s3fs scipy selenium sentry_sdk shapely six sklearn slack_sdk slugify snowflake sqlalchemy structlog
  geopy sagemaker stringcase inflection humanize dateparser jmespath cattrs marshmallow dacite ruamel pymssql cx_Oracle oss2
  babel bson certifi cron_descriptor deprecated dill emoji feedparser flask gnupg ijson joblib jwt kaggle markdown markupsafe
  msgspec natsort nltk orjson pluggy plotly pyhive pysftp rich seaborn sendgrid slack sqlglot sqlparse termcolor tweepy ujson
  upath xgboost xlrd xmltodict yfinance
  tabulate telegram tenacity tensorflow toml tomli torch tqdm trino typing_extensions unidecode urllib3 yaml
`);

/** Libraries that exist to make tasks or DAGs. */
export const TASK_LIBRARIES = names("astro blueprint cosmos dagfactory gusty");

/** Whether an operator from this library is sure to be one task, with the id and rule that it was given. */
export function isProvider(library: string): boolean {
  return library === "airflow" || library === "astronomer" || library.includes("provider");
}
