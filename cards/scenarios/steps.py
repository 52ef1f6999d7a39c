"""A scenario's steps, read into the engine's actions and written back."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

from cards.edition import Edition
from cards.engine import actions
from cards.engine.actions import Action, Answer, Target
from cards.engine.events import plain
from cards.engine.options import YES_OR_NO
from cards.engine.powers import named_power
from cards.engine.state import State
from cards.errors import BadInput, did_you_mean, quoted
from cards.language.record import MAX_STAT, CardRecord
from cards.scenarios.later_units import find_card, with_later_units
from cards.scenarios.position import life_to_play
from cards.scenarios.values import (
    any_hex,
    counter_name,
    keyed,
    listed,
    player_number,
    unit_id,
    whole_number,
    word,
)

MAX_TARGETS = 100
MAX_CHOICES = 1_000
#: Written in place of an attack's roll, until somebody gives one.
ASK = "ask"

_BARE: dict[str, Callable[..., Action]] = {
    "attack_step": actions.AttackStep,
    "resolve": actions.Resolve,
    "resolve_one": actions.ResolveOne,
    "end_turn": actions.EndTurn,
}
_BY_HAND: dict[str, type[Action]] = {
    "set_life": actions.SetLife,
    "place": actions.Place,
    "attach": actions.AttachByHand,
    "detach": actions.DetachByHand,
    "remove": actions.Remove,
    "change": actions.ChangeStat,
    "terrain": actions.SetTerrain,
    "spend": actions.Spend,
    "add_counters": actions.AddCounters,
    "remove_counters": actions.RemoveCounters,
    "grant": actions.GrantKeyword,
    "bring_in": actions.BringIn,
    "control": actions.GiveControl,
}
_WORDS = {kind: verb for verb, kind in (_BARE | _BY_HAND).items()}

Keys = Mapping[str, Any]


def read_step(step: object, state: State, edition: Edition | None = None) -> Action:
    """The action that a step stands for. `state` is any state of the game that it belongs to.

    Without the edition, the referee can bring in only a token or a card that is in the game.
    """
    if isinstance(step, str):
        if step in _BARE:
            return _BARE[step]()
        hint = did_you_mean(step, _BARE) or f" A step of one word is one of {', '.join(_BARE)}."
        raise BadInput(f"There is no step {quoted(step)}.{hint}")
    keys = keyed(step, "A step")
    state = with_later_units(state, keys, edition)
    verbs = [key for key in keys if key in _READERS]
    if len(verbs) > 1:
        raise BadInput(f'A step does one thing, and this has "{verbs[0]}" and "{verbs[1]}".')
    if not verbs:
        hints = filter(None, (did_you_mean(str(key), _READERS) for key in list(keys)[:10]))
        hint = next(hints, f" It needs one of the keys {', '.join(_READERS)}.")
        raise BadInput(f"This step doesn't say what is done.{hint}")
    answers = listed(keys.get("choices"), '"choices"', MAX_CHOICES)
    choices = tuple(_answer(answer, state) for answer in answers)
    if keys.get("referee") == "bring_in" and keys.get("card") is not None:
        name = word(keys["card"], '"card"')
        keys = {
            **keys,
            "card": find_card(name, state, edition) or (edition or Edition()).record(name),
        }
    return _READERS[verbs[0]](verbs[0], keys, state, choices)


def write_step(action: Action) -> str | dict[str, Any]:
    """The step that `read_step` reads as this action, ready for JSON or YAML."""
    choices = {"choices": [plain(answer) for answer in action.choices]} if action.choices else {}
    match action:
        case actions.Move(unit, to):
            return {"move": unit, "to": list(to), **choices}
        case actions.Attack(unit, target, roll):
            written = ASK if roll == actions.UNROLLED else roll
            return {"attack": target, "by": unit, "roll": written, **choices}
        case actions.Cast(unit, name, targets) | actions.Play(unit, name, targets):
            verb, modes = "cast" if type(action) is actions.Cast else "play", list(action.modes)
            mode = {"mode": modes if modes[1:] else modes[0]} if modes else {}
            return {verb: name, "by": unit, **mode, **_written_targets(targets), **choices}
    verb = _WORDS[type(action)]
    if verb in _BARE:
        return {verb: True, **choices} if choices else verb
    values = {key: plain(getattr(action, key)) for key in _keys_of(type(action))}
    if isinstance(action, actions.BringIn):
        values["card"] = action.card.name
    return {"referee": verb, **{k: v for k, v in values.items() if v is not None}, **choices}


def _written_targets(targets: tuple[Target, ...]) -> dict[str, Any]:
    if len(targets) == 1:
        return {"target": plain(targets[0])}
    return {"targets": [plain(target) for target in targets]} if targets else {}


def _keys_of(kind: type[Action]) -> list[str]:
    return [field.name for field in fields(kind) if field.name != "choices"]


def _move(verb: str, keys: Keys, state: State, choices: tuple[Answer, ...]) -> Action:
    keyed(keys, "A move", ("move", "to", "choices"), required=("move", "to"))
    unit = unit_id(keys["move"], '"move"', state.units)
    return actions.Move(unit, any_hex(keys["to"], '"to"', state.board), choices=choices)


def _attack(verb: str, keys: Keys, state: State, choices: tuple[Answer, ...]) -> Action:
    keyed(keys, "An attack", ("attack", "by", "roll", "choices"), ("attack", "by", "roll"))
    target = unit_id(keys["attack"], '"attack"', state.units)
    unit = unit_id(keys["by"], '"by"', state.units)
    if keys["roll"] == ASK:
        return actions.Attack(unit, target, actions.UNROLLED, choices=choices)
    dice = state.options.dice
    most = state.options.dice_for(MAX_STAT).totals[-1]
    roll = whole_number(
        keys["roll"], f"A roll of {state.options.attack_dice}", dice.totals[0], most
    )
    return actions.Attack(unit, target, roll, choices=choices)


def _power(verb: str, keys: Keys, state: State, choices: tuple[Answer, ...]) -> Action:
    keyed(
        keys, f"A {verb} step", (verb, "by", "mode", "target", "targets", "choices"), (verb, "by")
    )
    unit = unit_id(keys["by"], '"by"', state.units)
    name = word(keys[verb], f'"{verb}"')
    if verb == "cast" or not state.could_be_granted(name):
        name = named_power(state, unit, name, "spell" if verb == "cast" else "ability").name
    if "target" in keys and "targets" in keys:
        raise BadInput('A step has "target" or "targets", not both.')
    one = keys.get("target")
    given = listed(keys.get("targets"), '"targets"', MAX_TARGETS) if one is None else [one]
    targets = tuple(_target(target, state) for target in given)
    kind = actions.Cast if verb == "cast" else actions.Play
    return kind(unit, name, targets, modes=_modes(keys.get("mode")), choices=choices)


def _modes(value: object) -> tuple[int, ...]:
    given = [value] if isinstance(value, int | str) else listed(value, '"mode"', MAX_TARGETS)
    return tuple(sorted(whole_number(each, '"mode"', 1, MAX_STAT) for each in given))


def _target(value: object, state: State) -> Target:
    if isinstance(value, Mapping):
        keys = keyed(value, "A spell as a target", ("spell", "of"), ("spell", "of"))
        caster = unit_id(keys["of"], '"of"', state.units)
        spell = named_power(state, caster, word(keys["spell"], '"spell"'), "spell")
        return actions.SpellTarget(caster, spell.name)
    if isinstance(value, list | tuple) or _is_label(value, state):
        return any_hex(value, "a target", state.board)
    return unit_id(value, "A target", state.units)


def _is_label(value: object, state: State) -> bool:
    if not isinstance(value, str) or value in state.units:
        return False
    # Only in capitals, or a mistyped id such as "a2" would become a hex.
    return value.isupper() and state.board.labelled(value) is not None


def _answer(value: object, state: State) -> Answer:
    if isinstance(value, Mapping) and "spell" in value:
        return str(_target(value, state))
    if isinstance(value, bool):
        return value
    if isinstance(value, int):
        return whole_number(value, "A choice", -(10**9), 10**9)
    if isinstance(value, list | tuple) or _is_label(value, state):
        return any_hex(value, "a choice", state.board)
    name = word(value, "A choice")
    return name if name in state.units else YES_OR_NO.get(name.lower(), name)


def _bare(verb: str, keys: Keys, state: State, choices: tuple[Answer, ...]) -> Action:
    keyed(keys, f"The step {verb}", (verb, "choices"))
    if keys[verb] is not True and keys[verb] is not None:
        raise BadInput(f'Write "{verb}" by itself, or "{verb}: true" beside its choices.')
    return _BARE[verb](choices=choices)


def _by_hand(verb: str, keys: Keys, state: State, choices: tuple[Answer, ...]) -> Action:
    deed = word(keys[verb], '"referee"')
    if deed not in _BY_HAND:
        hint = did_you_mean(deed, _BY_HAND) or f" The referee can {', '.join(_BY_HAND)}."
        raise BadInput(f"The referee has no step {quoted(deed)}.{hint}")
    names = _keys_of(_BY_HAND[deed])
    required = [name for name in names if name not in ("turns", "number")]
    keyed(keys, f"The referee's {deed}", (verb, *names, "choices"), required)
    values = {name: _hand_value(name, keys.get(name), state) for name in names}
    if deed == "spend":
        values["name"] = named_power(state, values["unit"], values["name"]).name
    elif deed == "grant":
        values |= _keyword(values["keyword"], values["number"], state)
    elif "number" in values:
        values["number"] = values["number"] or 1
    return _BY_HAND[deed](**values, choices=choices)


def _keyword(typed: str, number: int | None, state: State) -> dict[str, Any]:
    """The keyword's number may follow its name, or have a key of its own."""
    name, _, last = typed.rpartition(" ")
    if number is None and name and last.isdigit():
        typed, number = name, whole_number(last, "The keyword's number", 0, MAX_STAT)
    definitions = state.vocabulary.definitions
    if (keyword := definitions.find("keyword", typed)) is None:
        hint = did_you_mean(typed, [each.word for each in definitions.of("keyword")])
        raise BadInput(f"There is no keyword {quoted(typed)}.{hint}")
    if bool(keyword.letter) != (number is not None):
        takes = f'a number, as in "{keyword.word} 1"' if keyword.letter else "no number"
        raise BadInput(f"{keyword.word} takes {takes}.")
    return {"keyword": keyword.word, "number": number}


def _hand_value(key: str, value: object, state: State) -> Any:
    what = f'"{key}"'
    match key:
        case "unit" | "to":
            return unit_id(value, what, state.units)
        case "at":
            return any_hex(value, what, state.board)
        case "life":
            return whole_number(value, what, 0, MAX_STAT)
        case "amount":
            return whole_number(value, what, -MAX_STAT, MAX_STAT)
        case "turns":
            return value if value in (None, "end") else whole_number(value, what, 1, MAX_STAT)
        case "number":
            return None if value is None else whole_number(value, what, 1, MAX_STAT)
        case "counter":
            return counter_name(value, what)
        case "player":
            return player_number(value, what)
        case "card" if isinstance(value, CardRecord):
            life_to_play(value)
            return value
        case "stat":
            return _changeable_stat(word(value, what), state)
    return word(value, what)


def _changeable_stat(name: str, state: State) -> str:
    stats = [key for key in state.stat_names if key != "life"]
    renamed = {label.lower(): key for key, label in state.stat_names.items()}
    name = renamed.get(name.lower(), name)
    if name.lower() not in stats:
        hint = " For Life, use set_life." if name.lower() == "life" else did_you_mean(name, stats)
        raise BadInput(f'"stat" is one of {", ".join(stats)}, not {quoted(name)}.{hint}')
    return name.lower()


_READERS: dict[str, Callable[[str, Keys, State, tuple[Answer, ...]], Action]] = {
    "move": _move,
    "attack": _attack,
    "cast": _power,
    "play": _power,
    **dict.fromkeys(_BARE, _bare),
    "referee": _by_hand,
}
