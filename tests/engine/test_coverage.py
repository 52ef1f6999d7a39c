"""What the language can read, the engine must play: each side's registrations must match."""

import pkgutil
from typing import get_args, get_type_hints

import pytest

from cards.engine import mechanics
from cards.engine.amounts import AMOUNTS, CONDITIONS, FACTS
from cards.engine.durations import DURATIONS
from cards.engine.effects import EXECUTIONS
from cards.engine.forbidding import PROHIBITIONS
from cards.engine.registry import Registry
from cards.engine.selecting import HEX_STATUSES, REFERENCES, TESTS, UNIT_STATUSES
from cards.engine.state import State
from cards.engine.traits import TRAITS
from cards.engine.triggers import EVENTS, TriggerEvent
from cards.language import mechanics as language_mechanics
from cards.language import tree
from cards.scenarios.runner import check
from tests.engine.games import LIBRARY
from tests.scenarios.test_rulings import SCENARIOS

REGISTERED = {
    "effects": (tree.nodes_of(tree.Effect), EXECUTIONS),
    "traits": (tree.nodes_of(tree.Trait), TRAITS),
    "references": (tree.nodes_of(tree.Ref), REFERENCES),
    "tests": (tree.nodes_of(tree.Test), TESTS),
    "amounts": (tree.nodes_of(tree.Quantity), AMOUNTS),
    "conditions": (tree.nodes_of(tree.Condition), CONDITIONS),
    "events": (tree.EVENTS, EVENTS),
    "forbidden actions": (get_args(tree.Forbidden), PROHIBITIONS),
    "durations": (get_args(tree.Until), DURATIONS),
    "facts": (get_args(get_type_hints(tree.Fact)["fact"]), FACTS),
    "statuses": (get_args(get_type_hints(tree.Status)["status"]), UNIT_STATUSES | HEX_STATUSES),
}


@pytest.mark.parametrize("sort", REGISTERED)
def test_the_engine_registers_just_what_the_language_has(sort):
    in_language, in_engine = REGISTERED[sort]
    assert set(in_engine) == set(in_language)


def test_each_file_of_a_mechanic_has_its_namesake_in_the_language():
    in_engine, in_language = (
        {module.name for module in pkgutil.iter_modules(package.__path__)}
        for package in (mechanics, language_mechanics)
    )
    assert in_engine <= in_language


@pytest.mark.parametrize(
    "table",
    [EXECUTIONS, TRAITS, REFERENCES, TESTS, AMOUNTS, CONDITIONS],
    ids=lambda table: table.what,
)
def test_a_mechanics_nodes_are_played_by_the_file_of_the_same_name(table):
    for node, handler in table.items():
        assert handler.__module__.startswith("cards.engine.mechanics."), node
        # The nodes that all mechanics share are defined in `tree` itself.
        if node.__module__.startswith("cards.language.mechanics."):
            assert handler.__module__ == node.__module__.replace("language", "engine", 1), node


def arguments_seen(monkeypatch, owner, method, position):
    """The values that a method is given at one position, over all the rulings of the tests."""
    seen, original = set(), getattr(owner, method)

    def recording(*arguments, **named):
        seen.add(arguments[position])
        return original(*arguments, **named)

    monkeypatch.setattr(owner, method, recording)
    for scenario in SCENARIOS:
        check(scenario, LIBRARY)
    return seen


def test_every_event_that_a_trigger_can_wait_for_happens_in_some_ruling(monkeypatch):
    assert arguments_seen(monkeypatch, TriggerEvent, "__new__", 1) == set(EVENTS)


def test_everything_that_can_be_forbidden_is_checked_in_some_ruling(monkeypatch):
    topics = arguments_seen(monkeypatch, State, "effects_on", 2)
    assert {t for t in topics if t.startswith("can't ")} == {f"can't {a}" for a in PROHIBITIONS}


def test_two_mechanics_cannot_register_the_same_thing():
    events = Registry("event")
    events.add("hit", "{actor} hits")
    with pytest.raises(ValueError, match="Two mechanics register the event 'hit'"):
        events.add("hit", "{actor} strikes")


def test_what_no_mechanic_registers_is_named():
    with pytest.raises(KeyError, match="registers the event 'sneeze'"):
        EVENTS["sneeze"]
