"""Ten people edit, import and print at once, on the real server, while a backup is taken."""

import io
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from pypdf import PdfReader

from tests.conftest import PASSWORD
from tests.processes import Ruin

STATS = ("life", "move", "atk", "def", "dmg", "armor")
ROUNDS = 3


class Person:
    """A browser with no scripts. Any answer but a success raises."""

    def __init__(self, address):
        self.address = address
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def open(self, path):
        return self.receive(Request(self.address + path))

    def submit(self, **typed):
        inputs = re.findall(r'<input[^>]* name="(\w+)" value="([^"]*)"', self.page.decode())
        body = encode_multipart(BOUNDARY, dict(inputs) | typed)
        return self.receive(Request(self.url, body, {"Content-Type": MULTIPART_CONTENT}))

    def receive(self, request):
        with self.opener.open(request) as response:
            self.url, self.page = response.url, response.read()
        return self.page


def raise_stat(person, stat):
    for value in range(1, ROUNDS + 1):
        person.open("/admin/cards/unit/1/change/")
        page = person.submit(**{stat: value})
        while b"Saved Golem" not in page:
            assert b"Not saved" in page
            page = person.submit()


def import_squads(person, faction):
    for squad in range(ROUNDS):
        rows = "".join(f"\n{faction} {squad}-{number},3" for number in range(10))
        person.open("/import/")
        person.submit(file=ContentFile(f"name,life{rows}", "squad.csv"))
        person.open(person.url.removeprefix(person.address).replace("columns", "review"))
        person.submit()
        assert "/import/done/" in person.url


def print_golem(person, paper):
    for _ in range(ROUNDS):
        sheets = PdfReader(io.BytesIO(person.open(f"/print/cards.pdf?q=golem&paper={paper}")))
        assert "Golem" in sheets.pages[0].extract_text()


def test_nobody_is_locked_out_and_no_edit_is_lost(ruin, tmp_path):
    (tmp_path / "golem.csv").write_text("name\nGolem")
    ruin.succeeds("import_cards", "golem.csv")
    address, link = ruin.serve()
    founder = Person(address)
    founder.open(link.removeprefix(address))
    founder.submit(username="designer", password1=PASSWORD, password2=PASSWORD)

    def work(job, *arguments):
        person = Person(address)
        person.open("/sign-in/")
        person.submit(username="designer", password=PASSWORD)
        job(person, *arguments)

    with ThreadPoolExecutor(11) as everyone:
        jobs = [
            *(everyone.submit(work, raise_stat, stat) for stat in STATS),
            *(everyone.submit(work, import_squads, faction) for faction in ("Elf", "Imp")),
            *(everyone.submit(work, print_golem, paper) for paper in ("letter", "a4")),
        ]
        ruin.succeeds("backup", "-o", "meanwhile.zip")
        for job in jobs:
            job.result()

    cards = ruin.cards()
    assert [cards["Golem"][stat] for stat in STATS] == [ROUNDS] * len(STATS)
    assert len(cards) == 1 + 2 * ROUNDS * 10

    restored = Ruin(tmp_path / "restored")
    restored.succeeds("restore", "meanwhile.zip")
    assert len(restored.cards()) % 10 == 1, "a backup holds each import whole or not at all"
