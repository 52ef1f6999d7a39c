"""Django's settings. docs/reference/running.md lists the environment variables that change them."""

import os
import secrets
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tzlocal import get_localzone_name

import cards
from ruin_site import environment, home

HOME = home.locate()
MEDIA_ROOT = HOME / "media"
MEDIA_URL = "/media/"
CACHE_DIR = HOME / "cache"
BACKUP_DIR = HOME / "backups"
SQLITE_FILE = HOME / "ruin.sqlite3"
# A command refuses to write its output over one of these files.
OWN_FILES = [HOME / home.SECRET_KEY_FILE, *(f"{SQLITE_FILE}{end}" for end in ("", "-wal", "-shm"))]

# Tools such as mypy read the settings with no home, and must not create one.
SECRET_KEY = home.stored_secret_key(HOME) or secrets.token_urlsafe(50)
DEBUG = False
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = [
    "ruin_site",
    "printing",
    "cards",
    # The URLconf discovers the admin's pages, so that commands don't pay for importing them.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_filters",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "ruin_site.middleware.content_security_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "ruin_site.middleware.Gate",
    "cards.pages.rulings.alerts.announce_changed_rulings",
    "ruin_site.middleware.Apologies",
    "ruin_site.sending.once.ActOnce",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "ruin_site.urls"
WSGI_APPLICATION = "ruin_site.wsgi.application"

# Each subject's pages keep their templates and static files in their own folder.
_CARDS = Path(cards.__file__).parent
_PAGE_FOLDERS = [_CARDS / "admin", *sorted((_CARDS / "pages").glob("*/"))]


def _page_folders(name: str) -> list[Path]:
    return [folder / name for folder in _PAGE_FOLDERS if (folder / name).is_dir()]


TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": _page_folders("templates"),
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "ruin_site.navigation.navigation",
            ],
            "builtins": ["ruin_site.sending.tags"],
        },
    }
]

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": SQLITE_FILE,
        # In WAL mode, reading never waits for writing. IMMEDIATE makes a transaction wait for the
        # write lock as it begins. Otherwise its first write could fail with "database is locked".
        # Before SQLite 3.51.3, a checkpoint that runs beside another connection's write can corrupt
        # the file. With automatic ones off, only the last connection to close checkpoints, alone.
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA wal_autocheckpoint=0",
            "transaction_mode": "IMMEDIATE",
            "timeout": 300,
        },
    }
}
if os.environ.get("DATABASE_URL"):
    DATABASES["default"] = environment.postgres()
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "sign-in"
SESSION_COOKIE_AGE = int(timedelta(days=30).total_seconds())
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# After five wrong passwords, that name must wait before trying again from that address. Further
# tries don't lengthen the wait, so a stranger can't lock the team out.
AXES_FAILURE_LIMIT = 5
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "accounts/wait.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False
CSRF_FAILURE_VIEW = "ruin_site.errors.stale_form"

# The address that an HTTPS proxy serves the site under.
PUBLIC_URL = environment.public_url()
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

MAX_REQUEST_BYTES = 600_000_000
# A selection of cards is posted as one field a card.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

USE_I18N = False
USE_TZ = True
try:
    TIME_ZONE = get_localzone_name() or "UTC"
except (LookupError, ValueError):
    TIME_ZONE = "UTC"

_fira = find_spec("fontpkg_fira_sans")
assert _fira and _fira.origin
STATIC_URL = "/static/"
STATICFILES_DIRS = [("fonts", Path(_fira.origin).parent / "files"), *_page_folders("static")]
# Served from the packages themselves, so that there is no collectstatic step to forget.
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
