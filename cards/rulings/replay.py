"""Plays a saved ruling again, on the cards and options of today."""

from cards.diagrams.arrows import Aim, aims
from cards.edition import Edition
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import Ruling
from cards.rulings.happenings import happenings
from cards.rulings.outcomes import VERSION, Outcome, position, unplayable
from cards.rulings.pins import CurrentNames, Document, Pinned
from cards.scenarios.reading import read_scenario, without_place
from cards.scenarios.runner import Ruling as Played
from cards.scenarios.runner import play

MOST_ARROWS = 4


def replay(ruling: Ruling, library: Edition | None = None) -> Played:
    """The engine's own ruling, with its states and events. BadInput if it can't be played now."""
    kept = Pinned(ruling.scenario, ruling.pins)
    scenario = CurrentNames([kept]).updated(*kept).scenario
    return play(read_scenario(scenario, library or current_edition(), stored=True))


def outcome_of(scenario: Document, edition: Edition) -> Outcome:
    try:
        played = play(read_scenario(scenario, edition, stored=True))
    except BadInput as fault:
        # The options are among the possible causes. Those that the scenario sets can't be.
        own = scenario["options"] if isinstance(scenario.get("options"), dict) else {}
        options = {name: v for name, v in edition.options.as_dict().items() if name not in own}
        return unplayable(without_place(str(fault))) | {"options": options}
    return position(played.state) | {
        "version": VERSION,
        "verdict": played.verdict,
        "step": played.step,
        "rules": list(played.rules),
        "events": [
            {"step": step, "text": e.text, "rules": list(e.rules)} for step, e in played.events()
        ],
        "happenings": happenings(outcome.happenings for outcome in played.outcomes),
        "aims": _aims(played)[-MOST_ARROWS:],
        "options": played.state.options.as_dict(),
    }


def _aims(played: Played) -> list[Aim]:
    tried = zip(played.states, played.scenario.steps, played.outcomes, strict=False)
    return [
        aim
        for state, action, outcome in tried
        for aim in aims(state, action, refused=outcome.verdict != "legal")
    ]
