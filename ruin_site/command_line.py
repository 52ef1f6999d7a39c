"""Spells a command as it must be typed for this copy of Ruin, which may not be installed."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def as_typed(arguments: str) -> str:
    """The whole command, which works from any folder."""
    if os.name == "nt":
        # Windows has no way to set a variable for one command that works in both of its shells.
        return f"{subprocess.list2cmdline(_program())} {arguments}"
    home = os.environ.get("RUIN_HOME")
    variables = [f"RUIN_HOME={shlex.quote(str(Path(home).expanduser().resolve()))}"] if home else []
    if os.environ.get("DATABASE_URL"):
        # The value isn't repeated, because it may hold a password.
        variables.append("DATABASE_URL=ADDRESS")
    return " ".join([*variables, shlex.join(_program()), arguments])


def _program() -> list[str]:
    script = Path(sys.argv[0]).resolve()
    if script.name != "manage.py":
        on_path = shutil.which("ruin")
        return ["ruin" if on_path and Path(on_path).resolve() == script else str(script)]
    if Path(sys.prefix).resolve() == script.parent / ".venv":
        return ["py" if os.name == "nt" else "python3", str(script.with_name("run.py"))]
    return [sys.executable, str(script)]
