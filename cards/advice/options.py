"""Finds what the options in force leave with nothing to do."""

import re
from collections.abc import Iterator

from cards.advice.lines import Finding, Line, plain
from cards.language import tree as t


def stopped_by_armor(line: Line) -> Iterator[Finding]:
    if line.options.armor_stops != "all" or line.options.min_damage:
        return
    for damage in line.find(t.Damage):
        if not damage.ignores_armor and _at_most_armor(damage.amount, damage.who, line):
            armor = line.stats["armor"]
            message = f"The unit's {armor} is taken off this DMG, so it always comes to 0."
            ends = r"(?<=\w)(?=\.|$|, where)"
            rewrites = line.rewrites(ends, f", ignoring {armor}", f". This DMG ignores {armor}")
            yield Finding("always-zero", message, rf"\b{re.escape(armor)}\b", rewrites)


def _at_most_armor(amount: t.Amount, who: t.Ref, line: Line) -> bool:
    match amount:
        case t.StatOf(whose, "armor"):
            return plain(whose) == plain(who) and not isinstance(plain(who), t.Each)
        case t.Scaled(inner, times, per):
            return times <= per and _at_most_armor(inner, who, line)
    return False


def needless_under_options(line: Line) -> Iterator[Finding]:
    pierces = any(damage.ignores_armor for damage in line.find(t.Damage))
    if pierces and line.options.armor_stops == "attacks":
        message = "Under your options Armor stops only attacks, so this DMG ignores it anyway."
        words = r",? (?:ignoring|that ignores) armou?r| (?:this|that|the) \w+ ignores armou?r\.?"
        yield Finding("needless", message, r"ignor\w+ armou?r", line.rewrites(words, ""))
    if line.options.engaged_may_move and line.find(t.Slip):
        message = "Under your options every unit may move while engaged, so this adds nothing."
        yield Finding("needless", message, r"\bengaged\b")


def after_the_game(line: Line) -> Iterator[Finding]:
    trigger = line.program.trigger
    own = trigger and trigger.event == "leave play" and trigger.patient == t.This()
    if own and line.record.role == "explorer" and line.options.win == "explorer":
        message = "The game ends as an explorer leaves play, so this never resolves."
        words = r"\bthis unit(?= (?:dies|leaves|is ))"
        yield Finding("game-over", message, words, line.rewrites(words, "an ally"))
