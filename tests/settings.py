"""The real settings, on a home that is thrown away."""

import atexit
import os
import shutil
import sys
import tempfile

from django.conf import global_settings

from ruin_site import home

# Containers often turn bytecode off, and then each command that a test starts compiles Ruin anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

os.environ["RUIN_HOME"] = tempfile.mkdtemp(prefix="ruin-tests-")
atexit.register(shutil.rmtree, os.environ["RUIN_HOME"], ignore_errors=True)

home.create(home.locate())

from ruin_site.settings import *  # noqa: E402, F403
from ruin_site.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # The home's own file, so that the server's threads and child processes see the tests' rows.
    DATABASES["default"]["TEST"] = {"NAME": str(DATABASES["default"]["NAME"])}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    *global_settings.PASSWORD_HASHERS,
]
WHITENOISE_AUTOREFRESH = True
