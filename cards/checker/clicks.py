"""One click: what the page sends, and the server's whole answer.

The page keeps only the link, the number of steps shown, the selected unit and the draft.
"""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from cards.checker import account, bot_turns, scene
from cards.checker.addresses import edition_for, link_to, open_on, pinned
from cards.checker.drafts import TURN_STEPS, Draft, finish
from cards.checker.edits import EMPTY, edited
from cards.checker.game import Game
from cards.checker.maps import map_in
from cards.checker.prompts import Answers, Unanswered
from cards.checker.unfit_steps import with_gone
from cards.edition import Edition
from cards.errors import BadInput
from cards.models import Unit, Version
from cards.rulings.diagrams import start_marks
from cards.rulings.pins import Pinned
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
    #: The player whose side a bot takes, or 0.
    bot: int = 0

    @classmethod
    def read(cls, sent: Json, version: str = "") -> "Click":
        link, at, unit = sent.get("link") or "", sent.get("at"), sent.get("unit") or ""
        if not (isinstance(link, str) and isinstance(unit, str) and isinstance(at, int | None)):
            raise BadInput("The page sent something that the checker can't read. Reload it.")
        draft = _draft(sent["draft"]) if sent.get("draft") else None
        replacing = sent.get("replacing") is True
        edit, worded, bot = sent.get("edit"), sent.get("worded"), sent.get("bot")
        bot = bot if type(bot) is int and bot in (1, 2) else 0
        return cls(link, at, unit, edit, draft, replacing, worded, version, bot)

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
            game, at = _with_draft(game, click.draft, at, click)
            # The referee may have brought in a card that is not pinned yet.
            repin = click.draft.name == "bring_in"
            kept = (
                pinned(game.scenario, kept.pins, version)
                if repin
                else Pinned(game.scenario, kept.pins)
            )
        except Unanswered as waiting:
            prompt = waiting.prompt
    view = _view(kept, game, at, click.unit) | account.wording(game, click.worded)
    return view | {
        "prompt": vars(prompt) if prompt else None,
        "bot_is_due": _bot_is_due(game, at, click.bot),
    }


def _within(game: Game, at: int | None) -> int:
    return len(game.steps) if at is None else max(0, min(at, len(game.steps)))


def _with_draft(game: Game, draft: Draft, at: int, click: Click) -> tuple[Game, int]:
    """The game with the draft's steps, and with the bot's if it is then its turn."""
    # If the last step was refused, the new step replaces it.
    index, replacing = (at - 1, True) if game.stopped_at(at) else (at, click.replacing)
    state, is_last = game.state(index), index + replacing >= len(game.written)
    steps: list[Any] = []
    if draft.do == "suggest":
        steps = bot_turns.suggested(game, state, Answers(draft.answers))
    elif draft.do in TURN_STEPS and click.bot and is_last and not draft.answers:
        steps = bot_turns.instant(game, state, click.bot)
    if draft.do != "bot":
        game, at = _with_steps(game, steps or [finish(draft, game, index)], index, replacing)
    if _bot_is_due(game, at, click.bot):
        game, at = _with_steps(game, bot_turns.own_turn(game, game.state(at), click.bot), at, False)
    return game, at


def _with_steps(game: Game, new: list[Any], index: int, replacing: bool) -> tuple[Game, int]:
    steps = [*game.written[:index], *new, *game.written[index + replacing :]]
    game = Game(with_gone(game.scenario | {"steps": steps}, {}), game.edition)
    return game, _within(game, index + len(new))


def _bot_is_due(game: Game, at: int, bot: int) -> bool:
    """It never plays in the middle of the steps, where the user is only looking back."""
    is_last = at == len(game.written) and not game.stopped_at(at)
    return is_last and bot_turns.is_due(game.state(at), bot)


def _view(kept: Pinned, game: Game, at: int, unit: str) -> Json:
    state, game_map = game.state(at), map_in(kept.scenario)
    sheet = (
        scene.sheet(state, unit, game.edition.notation)
        | _card(kept, state.units[unit].card.name, game.edition)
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
        "map": {"name": game_map.name, "starts": start_marks(game_map)},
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
        # A lab run's edition is no version, and its cards have no pages of their own.
        version = Version.objects.filter(name=edition.version).first()
        page = (
            reverse("version-card", args=[version.pk, pk])
            if version
            else reverse("card", args=[pk])
        )
        query = urlencode({"w": 600, "version": edition.version})
        return {"url": page, "picture": f"{reverse('card-picture', args=[pk])}?{query}"}
    # A token that an effect made is not pinned, and goes by its name.
    token = (
        None if edition.version or kept.scenario.get("cards") else edition.vocabulary.token(name)
    )
    found = Unit.objects.filter(uid=pin[0]) if pin else Unit.objects.filter(name=name)
    stored = found.first() if pin or token else None
    if stored is None:
        return {}
    picture = reverse("card-picture", args=[stored.pk])
    return {"url": stored.get_absolute_url(), "picture": f"{picture}?w=600&r={stored.revision}"}
