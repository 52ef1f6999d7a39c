"""The `ruin` command: readies the home, runs one command, and turns a failure into one message."""

import atexit
import gc
import io
import os
import signal
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.db import DatabaseError

from cards.errors import BadInput, did_you_mean
from cards.management.base import BAD_CALL
from ruin_site import __version__, home
from ruin_site.command_line import as_typed
from ruin_site.failures import describe

HELP = {"help", "--help", "-h"}
# Restore has to work on a database that can't be opened.
NEED_NO_DATABASE = {"check", "makemigrations", "restore"}
INTERRUPTED = 130


def main() -> None:
    _restart_in_utf8()
    os.environ["DJANGO_SETTINGS_MODULE"] = "ruin_site.settings"
    # Python ends by freeing every object one by one, which takes a fifth of a short command's time.
    # It leaves frozen objects to the operating system, which frees them all at once.
    atexit.register(gc.freeze)
    _make_output_unicode()
    # Treat a request to stop like Ctrl+C, so that a command deletes its half-written file.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # A program such as `head` closed the pipe. Discard the rest, or Python fails again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except BadInput as fault:
        _stop(str(fault))
    except (OSError, DatabaseError, sqlite3.Error) as error:
        _stop(describe(error))


def _run(arguments: list[str]) -> None:
    if arguments == ["--version"]:
        print(__version__)
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP):
        arguments = ["serve", *arguments]
    home.create(home.locate())
    with _loading():
        django.setup()
    if arguments[0] in HELP:
        if HELP.issuperset(arguments):
            print(_list_of_commands())
            return
        arguments = [arguments[1], "--help"]
    command = arguments[0]
    if command == "test":
        raise BadInput("The tests run in a checkout, with `python3 run.py test`.")
    if command not in get_commands():
        hint = did_you_mean(command, get_commands())
        raise BadInput(f"There is no command {command}.{hint} `{as_typed('help')}` lists them.")
    if command not in NEED_NO_DATABASE and not {"--help", "-h"} & {*arguments}:
        from ruin_site.upgrading import bring_up_to_date

        bring_up_to_date()
    with _loading():
        load_command_class(get_commands()[command], command)
    execute_from_command_line(["ruin", *arguments])


@contextmanager
def _loading() -> Iterator[None]:
    """Turns the garbage collector off, since no code that is loaded is garbage."""
    gc.disable()
    yield
    # Later collections skip frozen objects. They are also made rarer, because most of what a
    # command builds is in use until it ends.
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


def own_commands() -> dict[str, str]:
    """Each command of the studio's, and the app that has it."""
    apps = {"cards", "printing", "ruin_site"}
    return {name: app for name, app in sorted(get_commands().items()) if app in apps}


def _list_of_commands() -> str:
    lines = [
        f"  {name:<16}{load_command_class(app, name).help.split('. ')[0].rstrip('.')}"
        for name, app in own_commands().items()
    ]
    return "\n".join(
        [
            "ruin COMMAND, or `ruin COMMAND --help` for its options. With no command it serves.\n",
            *lines,
            f"\nThe data is in {home.locate()}. Set RUIN_HOME to use another folder.",
        ]
    )


def _restart_in_utf8() -> None:
    """Start again in UTF-8 mode if the locale is ASCII, which can't hold all names and paths."""
    if sys.getfilesystemencoding() == "ascii":
        command = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, command, {**os.environ, "PYTHONUTF8": "1"})


def _make_output_unicode() -> None:
    """A card's name must not crash a command because of the locale that it runs in."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _stop(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(BAD_CALL)
