"""One settings file, driven by the YOBIGOE_* variables that docs/operations.md lists."""

from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from platformdirs import user_data_dir

from yobigoe.addresses import settings_for
from yobigoe.data_folder import secret_key
from yobigoe.static_files import static_url

django_stubs_ext.monkeypatch()

env = environ.Env()
PACKAGE = Path(__file__).resolve().parent
DATA = Path(env.str("YOBIGOE_DATA", "") or user_data_dir("yobigoe")).expanduser().resolve()
PUBLIC_URL = env.str("YOBIGOE_URL", "")
REDIS_URL = env.str("YOBIGOE_REDIS_URL", "")

DEBUG = False
SECRET_KEY = secret_key(DATA)
vars().update(settings_for(PUBLIC_URL))  # the allowed hosts, secure cookies and HSTS
SHARED = False  # `serve --share` sets it
SILENCED_SYSTEM_CHECKS = [
    # HSTS covers this name alone: the names under it may be other people's plain sites.
    "security.W005",
    "security.W021",
    "security.W008",  # HttpsMiddleware redirects
]

INSTALLED_APPS = [
    "yobigoe",
    "campaign",
    "ledger",
    "sessions",
    "yobigoe.admin_config.GameMasterAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "yobigoe.middleware.HttpsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "yobigoe.rate_limits.RateLimitMiddleware",
    "yobigoe.middleware.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "yobigoe.sideline.SidelineMiddleware",
]

ROOT_URLCONF = "yobigoe.urls"
FORM_RENDERER = "campaign.interfaces.forms.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the root folder inside the package, where APP_DIRS finds it.
        "DIRS": [PACKAGE.parent / "templates"] if (PACKAGE.parent / "manage.py").exists() else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "campaign.templatetags.form_keys",
                "campaign.templatetags.words",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

if url := env.str("YOBIGOE_DATABASE_URL", ""):
    database = env.db_url_config(url)
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA / "yobigoe.sqlite3"}
if database["ENGINE"] == "django.db.backends.sqlite3":
    # Writers queue instead of failing, and a commit is on disk before it is acknowledged.
    # On macOS a plain fsync stops at the drive's cache, hence `fullfsync`.
    database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    }
else:
    database["OPTIONS"] = {"connect_timeout": 5} | database.get("OPTIONS", {})
DATABASES = {"default": database | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "campaign.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "campaigns"
SESSION_COOKIE_NAME = "yobigoe_session"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60  # the most that browsers allow
CSRF_COOKIE_NAME = "yobigoe_csrf"
CSRF_FAILURE_VIEW = "yobigoe.pages.errors.stale_form"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
RATE_LIMITS = {
    "passwords": "10/minute; 100/hour",
    "links": "60/minute",
    "requests": env.str("YOBIGOE_RATE_LIMIT", "12000/minute"),
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000

LANGUAGE_CODE = "ja"
LANGUAGES = [("ja", "日本語"), ("en", "English")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = env.str("YOBIGOE_TIME_ZONE", "Asia/Tokyo")

STATIC_URL = static_url(PACKAGE.parent)
WHITENOISE_IMMUTABLE_FILE_TEST = "^/static/"
WHITENOISE_USE_FINDERS = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaign.interfaces.bearer.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["campaign.interfaces.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["campaign.interfaces.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "campaign.interfaces.openapi.Schema",
    "EXCEPTION_HANDLER": "campaign.interfaces.problems.problem_response",
    "COERCE_DECIMAL_TO_STRING": False,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Yobigoe",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["campaign.interfaces.openapi.unlimit_replies"],
}

# Play never waits long for Redis: everything that uses it has a way without.
REDIS_TIMEOUTS: dict[str, Any] = {"socket_connect_timeout": 0.25, "socket_timeout": 0.25}
CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "max_retries": 0,
    "socket_connect_timeout": 1,
    "socket_timeout": 3,
}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

DISCORD_API = "https://discord.com/api/v10"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "yobigoe.logs.DiscreetFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the reply itself explains
    },
}
