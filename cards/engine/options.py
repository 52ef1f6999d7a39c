"""The six points on which a team may rule otherwise."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from cards.engine.dice import Dice
from cards.errors import BadInput, did_you_mean, quoted

# The rule that each option belongs to.
OPTION_RULES = {
    "attack_dice": "attack.roll",
    "armor_stops": "damage.armor",
    "engaged_may_move": "move.engaged",
    "fizzle_refunds_use": "spell.fizzle",
    "copies_stack": "effect.lasting",
    "stray_hits": "attach.stray",
}

# The values of each option, the default first. `attack_dice` is any NdM.
OPTION_VALUES: dict[str, tuple[str | bool, ...]] = {
    "armor_stops": ("all", "attacks"),
    "engaged_may_move": (False, True),
    "fizzle_refunds_use": (False, True),
    "copies_stack": (True, False),
    "stray_hits": ("all", "one"),
}

YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Options:
    attack_dice: str = "1d20"
    armor_stops: str = "all"
    engaged_may_move: bool = False
    fizzle_refunds_use: bool = False
    copies_stack: bool = True
    stray_hits: str = "all"

    @cached_property
    def dice(self) -> Dice:
        return Dice.read(self.attack_dice)

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    def updated(self, values: Mapping[str, object]) -> "Options":
        """A copy with some values, as people write them. BadInput names a wrong one."""
        return replace(self, **{name: _read(name, value) for name, value in values.items()})

    def alternatives(self) -> list[tuple[str, str | bool]]:
        """Each (option, value) that the team could choose instead, the dice aside."""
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
        return str(Dice.read(value))
    word = str(value).strip().lower() if isinstance(value, str | bool) else ""
    chosen = YES_OR_NO.get(word, word)
    if chosen not in OPTION_VALUES[name]:
        allowed = " or ".join(str(each).lower() for each in OPTION_VALUES[name])
        raise BadInput(f"{name} is {allowed}, not {quoted(value)}.")
    return chosen
