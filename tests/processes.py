"""The real `ruin` command, in a process of its own, on a home of its own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# CI points this at the command that the wheel installs.
INSTALLED = os.environ.get("RUIN_COMMAND")


class Ruin:
    def __init__(self, home, **environ):
        self.home = home
        self.environ = {**os.environ, "RUIN_HOME": str(home), "DATABASE_URL": "", **environ}
        self.started = []

    def command(self, *arguments):
        program = [INSTALLED] if INSTALLED else [sys.executable, str(ROOT / "manage.py")]
        return [*program, *map(str, arguments)]

    def start(self, *arguments, **options):
        process = subprocess.Popen(
            self.command(*arguments),
            cwd=self.home.parent,
            env=self.environ,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        self.started.append(process)
        return process

    def __call__(self, *arguments, **options):
        process = self.start(*arguments, **options)
        stdout, stderr = process.communicate()
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def succeeds(self, *arguments):
        done = self(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def cards(self):
        return {card["name"]: card for card in json.loads(self.succeeds("export_cards", "-o", "-"))}

    def serve(self, *arguments):
        """Start the site on a free port. Gives its address and the first account's link, if any."""
        process = self.start("serve", "--port", 0, *arguments)
        said = os.read(process.stdout.fileno(), 10_000).decode()
        assert "Ruin is at" in said, process.communicate()
        link = re.search(r"\S+/welcome/\S+", said)
        return re.search(r"http\S+(?=/\s)", said)[0], link and link[0]

    def stop(self):
        for process in self.started:
            if process.returncode is None:
                process.kill()
                process.communicate()
