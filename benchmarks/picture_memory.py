"""The site's memory while the largest legal pictures are previewed and exported at once. Linux."""

import io
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PIL import Image

from benchmarks.harness import designers_client, report, start_django

KINDS = [("PNG", "RGBA", 7071)] * 4 + [("PNG", "P", 7071), ("PNG", "RGB", 7071)]
KINDS += [("JPEG", "RGB", 7071), ("WEBP", "RGBA", 4120)]
SERVER_THREADS = 16


def megabytes() -> float:
    """The resident memory of this process and of its export workers."""
    pages = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = stat.read_text().rpartition(")")[2].split()
            pages += int(fields[21]) * (os.getpid() in (int(stat.parent.name), int(fields[1])))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def watch(readings: list[float]) -> None:
    while True:
        readings.append(megabytes())
        time.sleep(0.02)


def store_cards() -> list[int]:
    from cards.art import store_art
    from cards.catalogue.store import store
    from cards.language.record import CardRecord
    from cards.models import Unit

    for number, (kind, mode, side) in enumerate(KINDS):
        options = {"compress_level": 1, "progressive": True, "method": 0}
        Image.new(mode, (side, side), number).save(data := io.BytesIO(), kind, **options)
        store([CardRecord(f"Card {number}", art=store_art(data.getvalue()))])
    return list(Unit.objects.values_list("pk", flat=True))


def main() -> None:
    start_django()
    from django.test import Client

    cards, designer = store_cards(), designers_client()
    readings: list[float] = []
    threading.Thread(target=watch, args=(readings,), daemon=True).start()

    def preview(number: int) -> None:
        client = Client(headers={"host": "localhost"})
        client.cookies = designer.cookies
        address = f"/cards/{cards[number % len(cards)]}/picture.png?w={1500 - number}"
        assert client.get(address).status_code == 200

    exports = [designer.post("/print/", {"size": size}).url for size in ("tarot", "63x88") * 2]
    with ThreadPoolExecutor(SERVER_THREADS) as pool:
        list(pool.map(preview, range(SERVER_THREADS)))
    for address in exports:
        while "Save the file" not in (page := designer.get(address).text):
            assert "Nothing was written" not in page
            time.sleep(0.5)
    report("16 previews and 4 exports of 8 largest pictures, at once", max(readings), "MB", 600)


if __name__ == "__main__":
    main()
