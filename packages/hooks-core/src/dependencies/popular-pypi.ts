/** Widely used PyPI projects, in normal form. The list was written by a model. */
export const POPULAR_PYPI = `
absl-py accelerate aiobotocore aiodns aiofiles aiogram aiohttp aiokafka aiomysql aiosignal aiosqlite albumentations alembic
altair amqp aniso8601 annotated-types ansible ansible-core ansible-lint anthropic anyio apache-airflow apache-beam appdirs
apscheduler argcomplete argon2-cffi argparse arrow asgiref asn1crypto astroid astropy asttokens async-timeout asyncio asyncpg
asyncssh attrs authlib autoflake autopep8 aws-cdk-lib aws-lambda-powertools aws-sam-cli awscli awswrangler azure-cli azure-core
azure-functions azure-identity azure-keyvault-secrets azure-storage-blob babel backoff bandit bcrypt beautifulsoup4 billiard
biopython bitarray bitsandbytes black bleach blinker bokeh boto boto3 boto3-stubs botocore bottle brotli bs4 build cachetools
catboost cattrs cbor2 ccxt celery cerberus certifi cffi cfn-lint channels chardet charset-normalizer cherrypy chromadb click
clickhouse-connect cloudpickle cmake codespell cohere colorama coloredlogs colorlog configparser confluent-kafka contourpy
cookiecutter coverage coveralls crewai croniter cryptography cssselect customtkinter cvxpy cycler cython dacite dagster daphne
dash dask databases databricks-sdk dataclasses dataclasses-json datadog datasets dateparser dbt-core ddtrace debugpy decorator
deepdiff deepspeed defusedxml deprecated diffusers dill discord-py diskcache distlib distributed distro django django-allauth
django-cors-headers django-debug-toolbar django-environ django-extensions django-filter django-redis django-storages
djangorestframework djangorestframework-simplejwt dnspython docker docopt docutils drf-spectacular duckdb dulwich dynaconf
easyocr ecdsa einops elasticsearch email-validator emoji environs et-xmlfile evaluate eventlet exceptiongroup execnet executing
fabric factory-boy faiss-cpu fake-useragent faker falcon fastai fastapi fastavro fastjsonschema fastmcp fastparquet fasttext
feedparser ffmpeg-python filelock fiona fire firebase-admin flake8 flask flask-cors flask-jwt-extended flask-login flask-migrate
flask-restful flask-restx flask-socketio flask-sqlalchemy flask-wtf flatbuffers flax flit flower folium fonttools fpdf fpdf2
freezegun frozenlist fsspec future futures fuzzywuzzy gcsfs gensim geopandas geopy gevent gitdb gitpython google-api-core
google-api-python-client google-auth google-auth-oauthlib google-cloud-aiplatform google-cloud-bigquery google-cloud-core
google-cloud-pubsub google-cloud-storage google-genai google-generativeai googleapis-common-protos gradio graphene graphql-core
graphviz greenlet groq grpcio grpcio-status grpcio-tools gspread gunicorn gym gymnasium h11 h2 h5py hatch hatchling hiredis
holidays html2text html5lib httpcore httpie httplib2 httptools httpx huggingface-hub humanize hvac hydra-core hypercorn
hypothesis identify idna ijson imageio imbalanced-learn importlib-metadata importlib-resources inflect inflection iniconfig
instructor invoke ipdb ipykernel ipython ipywidgets isodate isort itsdangerous jax jaxlib jedi jeepney jellyfish jieba jinja2 jira
jiter jmespath joblib json5 jsonlines jsonpatch jsonpath-ng jsonpickle jsonpointer jsonschema jupyter jupyter-client jupyter-core
jupyter-server jupyterlab kafka-python kaggle kaleido keras keyring kivy kiwisolver kombu kubernetes langchain langchain-anthropic
langchain-community langchain-core langchain-openai langdetect langfuse langgraph langsmith lark ldap3 levenshtein librosa
lightgbm lightning litellm litestar llama-cpp-python llama-index llvmlite locust loguru lxml lz4 mako marimo markdown
markdown-it-py markdown2 markdownify markupsafe marshmallow matplotlib maturin mccabe mcp mdurl meson minio mistralai mistune mkdocs
mkdocs-material mkdocstrings mlflow mock mongoengine more-itertools moto motor moviepy mpmath msal msgpack msgspec multidict
multiprocess mutagen mypy mypy-extensions mysql-connector-python mysqlclient myst-parser nbconvert nbformat neo4j nest-asyncio
netaddr netcdf4 netmiko networkx ninja nltk nodeenv nose nose2 notebook nox nuitka numba numexpr numpy numpydoc oauth2client
oauthlib ollama omegaconf onnx onnxruntime openai openai-whisper opencv-contrib-python opencv-python opencv-python-headless
openpyxl opensearch-py opentelemetry-api opentelemetry-sdk optuna oracledb orjson ortools packaging paho-mqtt pandas pandas-stubs
pandera papermill parameterized paramiko parso passlib pathlib pathlib2 pathspec patsy pdf2image pdfminer-six pdfplumber pdm
peewee peft pendulum pexpect pgvector phonenumbers pika pillow pinecone pint pip pip-audit pip-tools pipdeptree pipenv pipx
platformdirs playwright plotly pluggy ply poetry poetry-core polars pre-commit prefect prettytable progressbar2 prometheus-client
prompt-toolkit prophet proto-plus protobuf psutil psycopg psycopg-binary psycopg2 psycopg2-binary ptyprocess pulumi pwntools py
py4j pyarrow pyasn1 pyasn1-modules pyaudio pyautogui pybind11 pycodestyle pycountry pycparser pycrypto pycryptodome pycryptodomex
pycurl pydantic pydantic-ai pydantic-core pydantic-settings pydocstyle pydot pydub pyflakes pygame pygithub pyglet pygments
pyinstaller pyjwt pylint pymdown-extensions pymilvus pymongo pymssql pymupdf pymysql pynacl pynput pyodbc pyopenssl pyotp pypandoc
pyparsing pypdf pypdf2 pyperclip pyproj pyqt5 pyqt6 pyramid pyright pyrsistent pyserial pyside2 pyside6 pysocks pyspark pytesseract
pytest pytest-asyncio pytest-benchmark pytest-cov pytest-django pytest-html pytest-mock pytest-timeout pytest-xdist python-dateutil
python-decouple python-docx python-dotenv python-gitlab python-jose python-json-logger python-magic python-multipart python-pptx
python-slugify python-socketio python-telegram-bot pytorch-lightning pyttsx3 pytube pytz pyupgrade pywin32 pyyaml pyzmq
qdrant-client qrcode quart questionary rapidfuzz rasterio ray redis referencing regex reportlab requests requests-cache
requests-mock requests-oauthlib requests-toolbelt responses respx retry retrying rich rpds-py rq rsa ruamel-yaml ruff s3fs
s3transfer safetensors safety sagemaker sanic scapy schedule schema scikit-image scikit-learn scipy scrapy seaborn selenium semgrep
semver sendgrid sentence-transformers sentencepiece sentry-sdk setproctitle setuptools setuptools-scm shap shapely shellingham
shortuuid simplejson six slack-bolt slack-sdk smart-open smmap sniffio snowflake-connector-python sortedcontainers sounddevice
soundfile soupsieve spacy speechrecognition sphinx sphinx-rtd-theme sqlalchemy sqlalchemy-utils sqlfluff sqlglot sqlmodel sqlparse
sse-starlette starlette statsd statsmodels strawberry-graphql streamlit stripe structlog supabase supervisor sympy tables tabulate
tenacity tensorboard tensorboardx tensorflow termcolor testcontainers textblob textual threadpoolctl thrift tiktoken timm tinydb
tldextract tokenizers toml tomli tomli-w tomlkit toolz torch torchaudio torchmetrics torchvision tornado tortoise-orm tox tqdm
traitlets transformers tree-sitter trio triton trl tweepy twilio twine twisted ty typeguard typer types-pyyaml types-requests typing
typing-extensions typing-inspect typing-inspection tzdata tzlocal ujson ultralytics umap-learn unidecode unstructured uritemplate
urllib3 uv uvicorn uvloop uwsgi validators vcrpy virtualenv vllm vulture waitress wandb watchdog watchfiles wcwidth weasyprint
weaviate-client web3 webdriver-manager webencodings websocket-client websockets werkzeug wheel whitenoise wordcloud wrapt wsproto
wtforms xarray xformers xgboost xlrd xlsxwriter xlwt xmltodict xxhash yamllint yapf yarl yfinance youtube-dl yt-dlp zarr zeep zipp
zope-interface zstandard
`
  .trim()
  .split(/\s+/);
