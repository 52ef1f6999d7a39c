"""Orders to deal DMG that lack a word, so that the message can name it."""

from cards.language import nodes as n
from cards.language.drafts import Effects
from cards.language.flaws import Flaw
from cards.language.mechanics.damage import Damage
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase


def _missing_word(message: str, at: Span, fix: str | None = None) -> Flaw:
    return Flaw("unread", "missing-word", message, at, fix)


@phrase("ORDER", "deal dmg to OBJECT:who")
def no_amount(who: n.Ref, at: Span) -> Effects:
    return (_missing_word("Say how much DMG, as in “Deal 2 DMG”.", at),)


@phrase("BARE_NUMBER", "NUMBER")
def bare_number(number: int, at: Span, text: str) -> Flaw:
    return _missing_word(f"{number} what? Write “{text} DMG”.", at, f"{text} DMG")


@phrase("ORDER", "deal BARE_NUMBER:amount to OBJECT:who")
def no_dmg(amount: n.Amount, who: n.Ref) -> Effects:
    return (Damage(who, amount),)


@phrase("BARE_TARGET", "target")
def bare_target(at: Span, text: str) -> Flaw:
    message = "Say what is targeted: “target unit”, “target ally” or “target enemy”."
    return _missing_word(message, at, f"{text} unit")


@phrase("ORDER", "deal AMOUNT dmg to BARE_TARGET:who")
def no_kind(amount: n.Amount, who: n.Ref) -> Effects:
    return (Damage(who, amount),)
