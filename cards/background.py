"""Long work in a process of its own, at a low priority, so that it holds up no page."""

import os
import pickle
import subprocess
import sys
from pkgutil import resolve_name

import django
from django.conf import settings


def run_in_process(function: str, *arguments: object, niceness: int = 5) -> None:
    """Call "module:function" in a new process that has Django set up, and wait for it to end."""
    # The server's own settings, so that the process can't end up on another database.
    is_ours = settings.is_overridden  # type: ignore[misc]
    values = {
        key: getattr(settings, key) for key in dir(settings) if key.isupper() and is_ours(key)
    }
    subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=pickle.dumps((values, niceness, function, arguments)),
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        check=False,
    )


def _main() -> None:
    values, niceness, function, arguments = pickle.load(sys.stdin.buffer)
    if sys.platform != "win32":
        os.nice(niceness)
    settings.configure(**values)
    django.setup()
    resolve_name(function)(*arguments)


if __name__ == "__main__":
    _main()
