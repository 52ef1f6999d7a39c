"""The list of cards, searches and the overview, at 65 cards and at 6,500, with ten added fields."""

import time
from typing import TYPE_CHECKING

from benchmarks.harness import designers_client, many_cards, median_seconds, report, start_django
from benchmarks.ten_fields import SCHEMA, filled_in

if TYPE_CHECKING:
    from django.test import Client

TARGET_MS = 100
PAGES = {
    "pictures": "/cards/",
    "table, sorted, a late page": "/cards/?view=table&sort=-def&page=50",
    "one word": "/cards/?q=swarm",
    "a word that no card has": "/cards/?q=zeppelin",
    "five terms": '/cards/?q=f:kaalik def>=11 -role:explorer text:"target ally" -is:parasitic',
    "by meaning, with or": "/cards/?q=(does:damage or does:move) -is:unread",
    "facets and a search": "/cards/?q=target&type=Elf&type=Goblin&role=assistant&life_min=4",
    "by added fields": "/cards/?q=will>2 cost<luck artist:painter&rarity=rare",
    "table, by an added field": "/cards/?view=table&sort=-cost",
}


def time_page(client: "Client", what: str, address: str, target: float | None) -> None:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    client.get(address)
    with CaptureQueriesContext(connection) as queries:
        response = client.get(address)
    assert response.status_code == 200 and b'role="alert"' not in response.content
    label = f"{what} ({len(queries)} queries)"
    report(label, 1000 * median_seconds(lambda: client.get(address)), "ms", target)


def main() -> None:
    start_django()
    from cards.catalogue.fields import save_field
    from cards.catalogue.store import store
    from cards.models import CreatureType
    from cards.search.index import forget_index, refresh_index

    client = designers_client()
    for field in SCHEMA.fields:
        save_field(field)
    for count in (65, 6_500):
        store(filled_in(card, number) for number, card in enumerate(many_cards(count)))
        for what, address in PAGES.items():
            time_page(client, f"{count:,} cards: {what}", address, TARGET_MS)
        time_page(client, f"{count:,} cards: overview", "/", None)

    for what, change in (
        ("after a new creature type", lambda: CreatureType.objects.create(name="Zeppelin")),
        ("from nothing", forget_index),
    ):
        change()
        start = time.perf_counter()
        refresh_index()
        report(f"6,500 cards: the index {what}", time.perf_counter() - start, "s")


if __name__ == "__main__":
    main()
