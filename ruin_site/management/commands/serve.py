from argparse import ArgumentParser
from threading import Thread
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction

from cards.catalogue.samples import load_samples
from cards.management.base import RuinCommand
from cards.models import Change
from ruin_site import serving
from ruin_site.backups.keeping import back_up_daily
from ruin_site.models import Link, Purpose, Studio
from ruin_site.warming import warm_up


class Command(RuinCommand):
    help = "Serve the site. A new home gets the sample set."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 shares the site on your network"
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--empty", action="store_true", help="start with no sample cards")

    def handle(self, *args: Any, **options: Any) -> None:
        listener = serving.listen(options["host"], options["port"])
        here, *on_network = serving.addresses(listener)
        self.open_studio(on_network[0] if on_network else here, empty=options["empty"])
        server = serving.server_on(listener)
        lines = [f"Ruin is at {here}/", *(f"On your network: {each}/" for each in on_network)]
        lines.append(f"Its data is in {settings.HOME}. Press Ctrl+C to stop.")
        if not User.objects.exists():
            Link.objects.filter(purpose=Purpose.FIRST_ACCOUNT).delete()
            link = here + Link.issue(Purpose.FIRST_ACCOUNT)
            lines.append(f"\nOpen this one-time link to create the first account:\n\n  {link}\n")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
        Thread(target=back_up_daily, daemon=True).start()
        Thread(target=warm_up, daemon=True).start()
        server.run()

    @transaction.atomic
    def open_studio(self, address: str, empty: bool) -> None:
        studio = Studio.current()
        if not (empty or studio.last_address or Change.objects.exists()):
            load_samples()
        studio.last_address = address
        studio.save()
