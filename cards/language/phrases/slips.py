"""Words that designers often leave out. The line stays unread, and the message names the gap."""

from typing import Any

from cards.language import tree as t
from cards.language.drafts import Flaw
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase


def _gap(message: str, at: Span, fix: str | None = None) -> Any:
    return Flaw("unread", "missing-word", message, at, fix)


@phrase("ORDER", "deal dmg to OBJECT:who")
def no_amount(who: t.Ref, at: Span) -> Any:
    return (_gap("Say how much DMG, as in “Deal 2 DMG”.", at),)


@phrase("BARE_NUMBER", "NUMBER")
def bare_number(number: int, at: Span, text: str) -> Any:
    return _gap(f"{number} what? Write “{text} DMG”.", at, f"{text} DMG")


@phrase("ORDER", "deal BARE_NUMBER:amount to OBJECT:who")
def no_dmg(amount: t.Amount, who: t.Ref) -> Any:
    return (t.Damage(who, amount),)


@phrase("BARE_TARGET", "target")
def bare_target(at: Span, text: str) -> Any:
    message = "Say what is targeted: “target unit”, “target ally” or “target enemy”."
    return _gap(message, at, f"{text} unit")


@phrase("ORDER", "deal AMOUNT dmg to BARE_TARGET:who")
def no_kind(amount: t.Amount, who: t.Ref) -> Any:
    return (t.Damage(who, amount),)
