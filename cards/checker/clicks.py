"""One click: what the page sends, and the server's whole answer.

The page keeps only the link, the number of steps shown, the selected unit and the draft.
"""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from cards.checker import account, scene
from cards.checker.addresses import edition_for, link_to, open_on, pinned
from cards.checker.drafts import Draft, finish
from cards.checker.edits import EMPTY, edited
from cards.checker.game import Game
from cards.checker.prompts import Unanswered
from cards.checker.unfit_steps import with_gone
from cards.edition import Edition
from cards.errors import BadInput
from cards.models import Unit
from cards.rulings.pins import Document, Pinned
from cards.versions.freezing import version_named
from cards.wording.options import CHOICES, LABELS, word_for

Json = dict[str, Any]

MAX_ANSWERS = 500


@dataclass(frozen=True)
class Click:
    link: str = ""
    #: How many steps are shown. None is all of them.
    at: int | None = None
    unit: str = ""
    edit: Any = None
    draft: Draft | None = None
    #: The finished draft takes the place of the next step, and is not put before it.
    replacing: bool = False
    #: The rules whose wording the page already has. It is slow to prepare, so it is sent once.
    worded: Any = None
    #: The version that an empty board is on. A link names its own.
    version: str = ""

    @classmethod
    def read(cls, sent: Json, version: str = "") -> "Click":
        link, at, unit = sent.get("link") or "", sent.get("at"), sent.get("unit") or ""
        if not (isinstance(link, str) and isinstance(unit, str) and isinstance(at, int | None)):
            raise BadInput("The page sent something that the checker can't read. Reload it.")
        draft = _draft(sent["draft"]) if sent.get("draft") else None
        replacing = sent.get("replacing") is True
        return cls(link, at, unit, sent.get("edit"), draft, replacing, sent.get("worded"), version)

    def opened(self) -> tuple[Pinned, str]:
        return open_on(self.link) if self.link else (Pinned(EMPTY, {}), self.version)


def _draft(sent: Any) -> Draft:
    match {"unit": "", "name": "", "answers": []} | sent if isinstance(sent, dict) else None:
        case {"do": str(do), "unit": str(unit), "name": str(name), "answers": list(answers)}:
            return Draft(do, unit, name, answers[:MAX_ANSWERS])
    raise BadInput("The page sent a step that the checker can't read. Reload it.")


def respond(click: Click) -> Json:
    kept, version = click.opened()
    edition = edition_for(kept, version)
    game = Game(kept.scenario, edition)
    at, prompt = _within(game, click.at), None
    if click.edit:
        kept = pinned(edited(game, click.edit), kept.pins, version)
        game = Game(kept.scenario, edition)
        at = _within(game, click.at)
    elif click.draft:
        try:
            scenario, at = _with_step(game, click.draft, at, click.replacing)
            kept, game = Pinned(scenario, kept.pins), Game(scenario, edition)
        except Unanswered as waiting:
            prompt = waiting.prompt
    view = _view(kept, game, at, click.unit) | account.wording(game, click.worded)
    return view | {"prompt": vars(prompt) if prompt else None}


def _within(game: Game, at: int | None) -> int:
    return len(game.steps) if at is None else max(0, min(at, len(game.steps)))


def _with_step(game: Game, draft: Draft, at: int, replacing: bool) -> tuple[Document, int]:
    # If the last step was refused, the new step replaces it.
    index, replacing = (at - 1, True) if game.stopped_at(at) else (at, replacing)
    step = finish(draft, game, index)
    steps = [*game.written[:index], step, *game.written[index + replacing :]]
    return with_gone(game.scenario | {"steps": steps}, {}), index + 1


def _view(kept: Pinned, game: Game, at: int, unit: str) -> Json:
    state = game.state(at)
    sheet = (
        scene.sheet(state, unit) | _card(kept, state.units[unit].card.name, game.edition)
        if unit in state.units
        else None
    )
    own = {
        name: word_for(getattr(state.options, name)) for name in kept.scenario.get("options") or ()
    }
    return {
        "link": link_to(kept, game.edition.version) if kept.scenario != EMPTY else "",
        "version": game.edition.version,
        "title": str(kept.scenario.get("title") or ""),
        "at": at,
        "reach": len(game.steps),
        "begins": game.start.active,
        "options": own,
        "option_words": [_option_words(name, word) for name, word in own.items()],
        "board": scene.board(game.edition, state, game.steps[at - 1] if at else None),
        "turn": scene.turn(state),
        "sheet": sheet,
        "timeline": account.timeline(game),
        "verdict": account.verdict(game, at),
    }


def _option_words(name: str, word: str) -> str:
    return CHOICES[name][word] if name in CHOICES else f"{LABELS[name]}: {word}"


def _card(kept: Pinned, name: str, edition: Edition) -> Json:
    """The printed card. One that the scenario itself defines has none."""
    pin = kept.pins.get(name)
    if pin and edition.version:
        pk = next(card.pk for card in edition.cards.listed() if card.record.name == name)
        page = reverse("version-card", args=[version_named(edition.version).pk, pk])
        query = urlencode({"w": 600, "version": edition.version})
        return {"url": page, "picture": f"{reverse('card-picture', args=[pk])}?{query}"}
    stored = Unit.objects.filter(uid=pin[0]).first() if pin else None
    if stored is None:
        return {}
    picture = reverse("card-picture", args=[stored.pk])
    return {"url": stored.get_absolute_url(), "picture": f"{picture}?w=600&r={stored.revision}"}
