"""The options that would make a scenario come out otherwise."""

from typing import Any

from cards.checker.addresses import edition_for, link_to
from cards.checker.game import Game
from cards.engine.events import cited
from cards.rules.book import book_of
from cards.rulings.happenings import happenings
from cards.rulings.outcomes import Outcome, differences, position, with_rule_titles
from cards.rulings.pins import Pinned
from cards.wording.options import CHOICES, word_for


def other_outcomes(kept: Pinned, at: int, version: str = "") -> list[dict[str, Any]]:
    """For the first `at` steps: each other option under which they end differently, and how."""
    scenario, edition = kept.scenario, edition_for(kept, version)
    game = Game(scenario, edition)
    at = min(at, len(game.steps))
    found = []
    for name, value in game.start.options.alternatives():
        changed = scenario | {"options": (scenario.get("options") or {}) | {name: value}}
        other = Game(changed | {"steps": game.written[:at]}, edition)
        # If the other game stops early, compare the two only up to that step.
        reach = min(at, len(other.steps))
        now, then = _outcome(game, at if reach == at else reach - 1), _outcome(other, reach)
        if apart := differences(now, then, edition.stats):
            titles = {rule.id: rule.title for rule in book_of(edition).rules.values()}
            apart = with_rule_titles(apart, now, then, titles)
            found.append(
                {
                    "option": CHOICES[name][word_for(value)],
                    "stops_at": reach if reach < at else None,
                    "differences": [each._asdict() for each in apart],
                    "link": link_to(Pinned(changed, kept.pins), version),
                }
            )
    return found


def _outcome(game: Game, at: int) -> Outcome:
    stopped = game.stopped_at(at)
    refusals = stopped.refusals if stopped else ()
    return position(game.state(at)) | {
        "verdict": game.verdict(at),
        "step": at if stopped else None,
        "happenings": happenings(step.happenings for step in game.steps[:at]),
        "rules": cited(refusals),
    }
