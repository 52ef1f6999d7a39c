"""Uses the checker as its page does, and changes cards as the editor does."""

from dataclasses import replace

from cards.catalogue.store import Edit, store
from cards.checker.addresses import link_to, pinned
from cards.models import Unit

TYRALITH = "Tyralith, Magiloth Ancient"


def unit(unit_id, card, player, at=None, **more):
    return {"id": unit_id, "card": card, "player": player} | ({"at": at} if at else {}) | more


def link_for(*units, steps=(), **more):
    return link_to(pinned({"units": list(units), "steps": list(steps), **more}))


def change_card(card, reword=("", ""), **values):
    stored = Unit.objects.get(name=card)
    assert reword[0] in stored.text
    record = replace(stored.record, **{"text": stored.text.replace(*reword)} | values)
    return store([Edit(record, stored.uid)])


class Table:
    """Remembers what the page remembers."""

    def __init__(self, client, link=""):
        self.client, self.view = client, {"link": link, "at": None}
        self.click()

    def send(self, path="click", **click):
        sent = {"link": self.view["link"], "at": self.view["at"]} | click
        return self.client.post(f"/checker/{path}/", sent, "application/json").json()

    def click(self, **click):
        view = self.send(**click)
        assert "error" not in view, view["error"]
        self.view = view
        return view

    def edit(self, do, **values):
        return self.click(edit={"do": do, **values})

    def do(self, do, unit="", name="", *answers, **click):
        draft = {"do": do, "unit": unit, "name": name, "answers": answers}
        return self.click(draft=draft, **click)

    def token(self, unit_id):
        return next(each for each in self.view["board"]["tokens"] if each["id"] == unit_id)

    @property
    def verdict(self):
        return self.view["verdict"]["kind"]

    @property
    def steps(self):
        return [step["verdict"] for step in self.view["timeline"]]
