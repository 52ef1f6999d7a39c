from argparse import ArgumentParser
from typing import Any

from django.core.management import call_command
from waitress import serve

from cards.management.base import RuinCommand
from cards.models import Unit
from ruin_site.wsgi import application


class Command(RuinCommand):
    help = "Serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--empty", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["empty"] and not Unit.objects.exists():
            call_command("load_samples")
        serve(application, host=options["host"], port=options["port"], threads=12)
