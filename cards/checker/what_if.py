"""The options that would make a scenario come out otherwise."""

from typing import Any

from cards.checker.addresses import library_for, link_to
from cards.checker.game import Game
from cards.checker.namebook import Pinned
from cards.rules.options import CHOICES, word_for
from cards.rulings.outcomes import Outcome, differences, position


def other_outcomes(kept: Pinned, at: int) -> list[dict[str, Any]]:
    """For the first `at` steps: each other option under which they end differently, and how."""
    scenario, library = kept.scenario, library_for(kept)
    game = Game(scenario, library)
    at = min(at, len(game.steps))
    now, found = _outcome(game, at), []
    for name, value in game.start.options.alternatives():
        changed = scenario | {"options": (scenario.get("options") or {}) | {name: value}}
        other = _outcome(Game(changed | {"steps": game.written[:at]}, library), at)
        if apart := differences(now, other):
            found.append(
                {
                    "option": CHOICES[name][word_for(value)],
                    "differences": [each._asdict() for each in apart],
                    "link": link_to(Pinned(changed, kept.pins)),
                }
            )
    return found


def _outcome(game: Game, at: int) -> Outcome:
    at = min(at, len(game.steps))
    stopped = game.stopped_at(at)
    return position(game.state(at)) | {
        "verdict": game.verdict(at),
        "step": at if stopped else None,
        "rules": list({rule for each in stopped.refusals for rule in each.rules})
        if stopped
        else [],
    }
