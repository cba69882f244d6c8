"""Django's settings, from the environment variables that docs/hosting.md lists.

Importing this writes nothing, so commands that store nothing need no data folder.
"""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
from django.utils.functional import SimpleLazyObject

from league.site import environment
from league.site.data_folder import read_secret_key
from league.site.destinations import parse_destinations

# The host's choices

MUSTERBOOK_DATA = Path(os.getenv("MUSTERBOOK_DATA") or platformdirs.user_data_dir("musterbook")).expanduser().absolute()
# Empty unless the host set it. Make links with league.site.addresses.absolute_url.
MUSTERBOOK_URL = environment.parse_public_url(os.getenv("MUSTERBOOK_URL", ""))
REDIS_URL = environment.parse_redis_url(os.getenv("REDIS_URL", ""))
REDIS_PREFIX = os.getenv("MUSTERBOOK_REDIS_PREFIX") or "musterbook"
MUSTERBOOK_OUTBOUND = parse_destinations(os.getenv("MUSTERBOOK_OUTBOUND", ""))
MUSTERBOOK_HEARTBEAT = os.getenv("MUSTERBOOK_HEARTBEAT", "")
MUSTERBOOK_SIGNUP = environment.parse_signup(os.getenv("MUSTERBOOK_SIGNUP", ""))
SENDS_MAIL = bool(os.getenv("EMAIL_URL"))
globals().update(environment.parse_email_url(os.getenv("EMAIL_URL", "")))

# The application

DEBUG = False
ROOT_URLCONF = "league.site.urls"
SQUAD_ACCESS_POLICY = "league.access.CampaignSquadPolicy"

INSTALLED_APPS = [
    "rules",
    "rosters",
    "league",
    "league.accounts",
    "league.jobs",
    "league.site",
    "allauth",
    "allauth.account",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "league.site.compression.CompressionMiddleware",
    "league.site.static_files.StaticFilesMiddleware",
    "csp.middleware.CSPMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "league.api.problems.ProblemMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "league.site.htmx.FragmentMiddleware",
    "league.site.direction.DirectionMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    # In this order, a repeated write gets its first answer although that write changed the ETag.
    "league.api.idempotency.IdempotencyMiddleware",
    "league.api.etags.ETagMiddleware",
]

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}

# Storage

DATABASES = {"default": environment.parse_database_url(os.getenv("DATABASE_URL", ""), MUSTERBOOK_DATA)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 2000}}
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "league.site.cache.OptionalRedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": REDIS_PREFIX,
        "OPTIONS": {"socket_connect_timeout": 0.25, "socket_timeout": 0.25},
    }
# `{% cache %}` keeps to its own process even if there is Redis, so no fragment outlives the code that drew it.
CACHES["template_fragments"] = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "LOCATION": "fragments",
    "OPTIONS": {"MAX_ENTRIES": 300},
}

# Security

SECRET_KEY = os.getenv("MUSTERBOOK_SECRET_KEY") or SimpleLazyObject(lambda: read_secret_key(MUSTERBOOK_DATA))

ALLOWED_HOSTS = ["127.0.0.1", "[::1]", ".localhost"]
if MUSTERBOOK_URL:
    ALLOWED_HOSTS.append(urlsplit(MUSTERBOOK_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [MUSTERBOOK_URL]
if MUSTERBOOK_URL.startswith("https:"):
    # `serve` speaks plain HTTP, so an https address means that a proxy stands in front of it.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    ALLAUTH_TRUSTED_PROXY_COUNT = 1
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(MUSTERBOOK_URL).netloc
    # A container's health check does not come through the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and the browsers' preload list, would bind a club's other sites. Its proxy can add them.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Over plain HTTP a browser ignores this header, and logs an error for every page.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["league.notices.backend.CountingBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"

# Read from the cache, so a logged-in request costs one query, for its user. Unlike a signed cookie, it can be revoked.
SESSION_ENGINE = "django.contrib.sessions.backends.cached_db"
# Longer than the gap between two monthly club nights.
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

ACCOUNT_ADAPTER = "league.accounts.adapter.AccountAdapter"
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_FORMS = {
    "change_password": "league.accounts.forms.ChangePasswordForm",
    "login": "league.accounts.forms.LoginForm",
    "reset_password_from_key": "league.accounts.forms.ResetPasswordKeyForm",
    "set_password": "league.accounts.forms.SetPasswordForm",
    "signup": "league.accounts.forms.SignupForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# A club's wifi is one address, so an address is allowed far more than an account. Every period is five minutes,
# which is the wait that 429.html and the adapter's message give.
ACCOUNT_RATE_LIMITS = {
    "login": "400/5m/ip",
    "login_failed": "150/5m/ip,5/5m/key",
    "signup": "200/5m/ip",
    "reset_password": "50/5m/ip,3/5m/key",
    "reset_password_from_key": "200/5m/ip",
    "change_password": "10/5m/user",
    "manage_email": "10/5m/user",
    "download_data": "10/5m/user",
    "delete_account": "10/5m/user",
}
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
# A parent and child may share an address, and nobody logs in by one.
ACCOUNT_UNIQUE_EMAIL = False

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "league.api.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "league.api.openapi.operations.OperationSchema",
    "DEFAULT_THROTTLE_CLASSES": ["league.api.throttling.CallerThrottle"],
    "DEFAULT_THROTTLE_RATES": {"files": "1200/minute"},
    "EXCEPTION_HANDLER": "league.api.problems.handle_exception",
    # Unless a proxy wrote X-Forwarded-For, the caller did, and could dodge the throttle with it.
    "NUM_PROXIES": 1 if MUSTERBOOK_URL.startswith("https:") else 0,
}

# Any website may read what a stranger may. Browsers send no cookie or token on these terms.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_METHODS = ["GET", "HEAD"]
CORS_ALLOW_HEADERS = ["accept", "if-none-match"]
CORS_EXPOSE_HEADERS = ["etag", "retry-after"]

SPECTACULAR_SETTINGS = {
    "TITLE": "Musterbook",
    "DESCRIPTION": "Rules, squads, fixtures and standings for tabletop wargame campaign leagues.",
    "VERSION": "1",
    # The first version whose schemas are plain JSON Schema, which msgspec writes.
    "OAS_VERSION": "3.1.0",
    "POSTPROCESSING_HOOKS": [
        "league.api.openapi.conventions.add_conventions",
        "league.api.openapi.conventions.add_problems",
        "league.api.openapi.overlay.add_overlay",
        "league.api.openapi.webhooks.add_webhooks",
    ],
    "SCHEMA_PATH_PREFIX": "/api/v1/",
}

# Pages

# A wheel carries templates/ and static/ inside this package; a checkout has them at its top.
_bundled = Path(__file__).resolve().parent / "bundled"
ASSETS_DIR = _bundled if _bundled.is_dir() else _bundled.parents[2]

_loaders = ["django.template.loaders.filesystem.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            # Set up here because the template_partials app imports the whole of Django's admin at start-up.
            "loaders": [("template_partials.loader.Loader", [("django.template.loaders.cached.Loader", _loaders)])],
            "builtins": ["template_partials.templatetags.partials"],
            "libraries": {"partials": "template_partials.templatetags.partials"},
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
# A report of sixteen sides sends about three fields for each member.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
# Room for a pasted pack of 4 MB, with the carriage returns that a browser adds.
DATA_UPLOAD_MAX_MEMORY_SIZE = 5 * 2**20
FORM_RENDERER = "league.site.forms.FormRenderer"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
# Served from where they lie, with no collectstatic step.
WHITENOISE_USE_FINDERS = True
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "league.site.static_files.StampedStorage"},
}
