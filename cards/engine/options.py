"""The points on which a team may rule otherwise."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from cards.engine.dice import MAX_DICE, Dice
from cards.errors import BadInput, did_you_mean, quoted
from cards.language.numbers import MAX_NUMBER, read_number

# The rule that each option belongs to.
OPTION_RULES = {
    "attack_dice": "attack.roll",
    "armor_stops": "damage.armor",
    "engaged_may_move": "move.engaged",
    "fizzle_refunds_use": "spell.fizzle",
    "copies_stack": "effect.lasting",
    "stray_hits": "attach.stray",
    "min_damage": "damage.armor",
    "critical": "attack.roll",
    "win": "game.win",
}

# The values of each option, the default first. `attack_dice` is any NdM or ATKdM, and
# `min_damage` any whole number.
OPTION_VALUES: dict[str, tuple[str | bool, ...]] = {
    "armor_stops": ("all", "attacks"),
    "engaged_may_move": (False, True),
    "fizzle_refunds_use": (False, True),
    "copies_stack": (True, False),
    "stray_hits": ("all", "one"),
    "critical": ("none", "hits", "double"),
    "win": ("explorer", "team"),
}
#: In "ATKd6", an attack rolls as many dice as the attacker's ATK.
BY_ATK = "ATK"

_ATK_DICE = re.compile(rf"{BY_ATK} ?(d[0-9]+)", re.IGNORECASE)

YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Options:
    attack_dice: str = "1d20"
    armor_stops: str = "all"
    engaged_may_move: bool = False
    fizzle_refunds_use: bool = False
    copies_stack: bool = True
    stray_hits: str = "all"
    min_damage: int = 0
    critical: str = "none"
    win: str = "explorer"

    @cached_property
    def dice(self) -> Dice:
        """The dice of an attack. Where ATK says how many there are, this is one of them."""
        return Dice.read(self.attack_dice.removeprefix(BY_ATK))

    @cached_property
    def rolls_atk_dice(self) -> bool:
        return self.attack_dice.startswith(BY_ATK)

    def dice_for(self, atk: int) -> Dice:
        """The dice that a unit with this ATK attacks with."""
        if not self.rolls_atk_dice:
            return self.dice
        return Dice(min(max(atk, 1), MAX_DICE), self.dice.sides)

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    def updated(self, values: Mapping[str, object]) -> "Options":
        """A copy with some values, as people write them. BadInput names a wrong one."""
        return replace(self, **{name: _read(name, value) for name, value in values.items()})

    def alternatives(self) -> list[tuple[str, str | bool]]:
        """Each (option, value) that the team could choose instead, those that are typed aside."""
        return [
            (name, value)
            for name, values in OPTION_VALUES.items()
            for value in values
            if value != getattr(self, name)
        ]


def _read(name: str, value: object) -> Any:
    if name not in OPTION_RULES:
        raise BadInput(f"There is no option {quoted(name)}.{did_you_mean(str(name), OPTION_RULES)}")
    if name == "attack_dice":
        by_atk = _ATK_DICE.fullmatch(value.strip()) if isinstance(value, str) else None
        return f"{BY_ATK}d{Dice.read(by_atk[1]).sides}" if by_atk else str(Dice.read(value))
    if name == "min_damage":
        typed = str(value).strip() if type(value) in (str, int) else ""
        if not (typed.isdigit() and (least := read_number(typed)) is not None):
            raise BadInput(
                f"{name} is a whole number from 0 to {MAX_NUMBER:,}, not {quoted(value)}."
            )
        return least
    word = str(value).strip().lower() if isinstance(value, str | bool) else ""
    chosen = YES_OR_NO.get(word, word)
    if chosen not in OPTION_VALUES[name]:
        allowed = " or ".join(str(each).lower() for each in OPTION_VALUES[name])
        raise BadInput(f"{name} is {allowed}, not {quoted(value)}.")
    return chosen
