"""Lines that fit the grammar and would not do what their writer meant. They stay unread."""

import re
from collections.abc import Iterator

from cards.language import tree as t
from cards.language.drafts import (
    UNSAID,
    Amended,
    Cued,
    Mention,
    Pick,
    ThatMuch,
    While,
    generic_kind,
    is_passive,
    named,
)
from cards.language.flaws import Rewrite, unclear
from cards.language.mechanics.counters import PutCounters
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.mentions import Mentions
from cards.language.resolving.rewrites import replacing
from cards.language.resolving.surprises import warn

_COUNTING = (t.Give, t.Regain, t.Damage, t.LoseLife)
_AFTER_A_DURATION = re.compile(
    r"\bturns?\W+(?:and )?(?:(?P<after>afterwards?|after (?:that|which))\b|"
    r"then\b(?= \w+s\b|[^.]*\b(?:it|that|they|them)\b))",
    re.IGNORECASE,
)
_ATTACHED_UNITS = re.compile(
    r"(?<!local )(?<!adjacent )(?<!target )\battached "
    r"((?:(?!to\b)\w+ ){0,2}?(?:unit|all(?:y|ie)|enem(?:y|ie)|explorer|assistant)s?)\b"
    r"(?! (?:attached to|in play|in target))",
    re.IGNORECASE,
)
_ADJACENT_HEX = re.compile(r"\ban?y? adjacent hex\b", re.IGNORECASE)
_ALSO = re.compile(r" (also|in addition|additionally),?", re.IGNORECASE)
_UNTIL_ITS_DEED = re.compile(r"until (it|this unit) ", re.IGNORECASE)
_THIS_HEX = re.compile(r"\bthis hex\b", re.IGNORECASE)
_ALSO_AFTER_A_CONDITION = re.compile(
    r"(?:^|\. |, )(?:if|while|as long as|on an? \w+)\b[^.\"“]*"
    r"(\. (?:(?:it|they|this unit|that \w+) also|also|in addition|additionally),?)(?!\w)",
    re.IGNORECASE,
)
NOT_AN_AURA = (
    "To make this hold all the time, use an ability with no Range, uses or Instant, and write "
    "“within 2 hexes” for a distance. Otherwise say how long it lasts."
)


def draft_ambiguities(
    nodes: list[object], mentions: Mentions, timing: t.Timing, context: LineContext
) -> Iterator[str]:
    """The checks that need the words as they were written, before pronouns are resolved."""
    cues = [node for node in nodes if type(node) is Cued]
    if len(cues) > 2 or not all(map(_only_says_when, cues[1:])):
        yield "It isn't clear how these triggers go together. Open a sentence with each."
    lasts = any(getattr(node, "duration", None) for node in nodes)
    if lasts and (found := _AFTER_A_DURATION.search(context.text)):
        later = "For it to wait, write “In 2 turns, …”."
        if found["after"]:
            yield f"It isn't clear whether this waits for the duration to end. {later}"
        warn("in-order", f"What follows “then” happens at once. {later}", found.span())
    if context.instant and timing == "triggered" and context.text[:3].casefold() == "if ":
        yield "An Instant is played. For a trigger, drop “Instant” and write “When”."
    if context.bare and timing == "played" and _UNTIL_ITS_DEED.match(context.text):
        yield "This would be played, at will. For a passive ability, write “While”."
    if found := _THIS_HEX.search(context.text):
        earlier = mentions.scope_at(found.span())
        rivals = [each for each in earlier.hexes if each.ref != t.HexOf(t.This())]
        rivals += earlier.units * ("other" in context.text[: found.start()])
        if any(not each.is_with_source for each in rivals):
            ways = (
                replacing(found.span(), e, context.text) for e in ("this unit's hex", "that hex")
            )
            raise unclear("It isn't clear which hex this is.", found.span(), tuple(ways))
    if found := _ALSO_AFTER_A_CONDITION.search(context.text):
        joining = Rewrite(found.span(1), " and")
        apart = Rewrite(found.span(1), _ALSO.sub("", found[1]))
        message = "It isn't clear whether the condition holds for this sentence too."
        raise unclear(message, found.span(1), (joining, apart))
    yield from _about_how_much(nodes)
    for node in nodes:
        if type(node) is t.Give and timing != "passive" and generic_kind(node.who):
            yield from _about_auras(node, nodes)
        if isinstance(node, (*_COUNTING, PutCounters)) and _counts_around_another(node, mentions):
            yield "It isn't clear whom this is counted around. Add “to this unit” or “to it”."
        if type(node) is t.Move and isinstance(named(node.who), Pick):
            _warn_of_a_step(node, context.text)
        if type(node) is t.Push and node.anchor is UNSAID and _has_another_centre(node, nodes):
            yield "Say which way it goes, as in “away from this unit” or “away from that hex”."
        if type(node) is t.Push and "outward" in context.text.casefold() and _names_a_hex(nodes):
            yield "Say which way it goes, as in “away from this unit” or “away from that hex”."
        if type(node) is Mention and node.generic and timing == "played" and context.bare:
            yield "Say when this happens, as in “At the end of your turn,”. Or write “each”."


def _warn_of_a_step(move: t.Move, text: str) -> None:
    found = _ADJACENT_HEX.search(text)
    if found and t.Near(move.who, 1, 1) in t.walk(move.to):
        ways = (
            replacing(found.span(), f"any hex adjacent to {e}", text) for e in ("it", "this unit")
        )
        message = "The checker moves the target to a hex beside its own. Say so, or name another."
        warn("measured-from", message, found.span(), tuple(ways))


def _only_says_when(cued: Cued) -> bool:
    """The last words of "When this unit dies, return it to play at the end of the turn"."""
    return cued.cue.once and cued.cue.trigger.event in ("turn start", "turn end")


def check_riders_placed(nodes: list[object], text: str) -> None:
    """With no Range, "each attached enemy" may be those on this unit, or all on the board."""
    for node in nodes:
        if (
            type(node) is t.Each
            and not node.kind.placed
            and t.Status("attached") in node.kind.tests
        ):
            found = _ATTACHED_UNITS.search(text)
            rewrites = found and (
                replacing(found.span(), f"{found[1]} attached to this unit", text),
                replacing(found.span(), f"attached {found[1]} in play", text),
            )
            message = "Say where these units are: “attached to this unit”, “local” or “in play”."
            raise unclear(message, found.span() if found else (0, len(text)), rewrites or ())


def _has_another_centre(push: t.Push, nodes: list[object]) -> bool:
    centres = [named(near.anchor) for near in t.find(push.who, t.Near)]
    if any(type(node) is t.Move and named(node.who) == t.This() for node in nodes):
        return any(each not in (UNSAID, t.This()) for each in centres)  # It is in that hex by then.
    around = [
        near for near in nodes if type(near) is t.Near and getattr(near.anchor, "noun", "") == "hex"
    ]
    # Units that are all in the named hex have no direction from it.
    if around and not any(near.most for near in around):
        return False
    return _names_a_hex(nodes) or any(each not in (UNSAID, t.This()) for each in centres)


def _about_how_much(nodes: list[object]) -> Iterator[str]:
    """ "That much" and "the DMG dealt" need just one amount to look back at."""
    earlier: list[type] = []
    for node in nodes:
        if type(node) is t.Roll:
            earlier = []
        if not isinstance(node, _COUNTING):
            continue
        parts = t.walk(node.traits if isinstance(node, t.Give) else node.amount, into_quotes=False)
        vague = ThatMuch in map(type, parts)
        harms = [each for each in earlier if vague or each is not t.Regain]
        if (vague or t.Fact("damage") in parts) and len(harms) > 1:
            yield "It isn't clear which of the amounts before it this is."
        elif vague and harms == [type(node)] == [t.Damage]:
            yield "It isn't clear whether this is the DMG before Armor or after. Give the number."
        elif not vague and type(node) is not t.Give:
            earlier.append(type(node))


def sentence_ambiguities(effects: tuple[t.Effect, ...], timing: t.Timing) -> Iterator[str]:
    """Checks on how far a duration or a condition reaches beyond its own sentence."""
    if timing == "triggered" and any(map(_stands_alone, effects[1:])):
        yield "If the last part always holds, make it an ability of its own. If not, say how long."
    seen: list[t.Target] = []
    conditional: list[t.Target] = []
    for effect in effects:
        targets = t.find(effect, t.Target, into_quotes=False)
        if isinstance(effect, t.If | t.May) and not effect.otherwise:
            asked = t.find(getattr(effect, "condition", None), t.Target)
            conditional += [each for each in targets if each not in seen + asked]
        elif not isinstance(effect, t.If) and any(each in conditional for each in targets):
            if any(isinstance(node, t.May | t.Roll) for node in t.walk(effects)):
                yield "It isn't clear whether the condition holds for this too. If so, use “and”."
            message = "“If” governs only its own sentence. For it to govern the next, use “and”."
            warn("in-order", message, (0, len("If")))
        seen += targets


def _stands_alone(effect: t.Effect) -> bool:
    """Whether it would be a passive ability by itself."""
    refers_back = t.Involved | t.Again | t.Fact
    nodes = t.walk(effect, into_quotes=False)
    return (
        isinstance(effect, While)
        and is_passive((effect,))
        and not any(isinstance(n, refers_back) or t.wears_out(n) for n in nodes)
    )


def _about_auras(give: t.Give, nodes: list[object]) -> Iterator[str]:
    """A bare plural, as in "Allies get +1 ATK", reads as whoever fits at the time."""
    under_while = any(give in t.walk(node.effects) for node in nodes if type(node) is While)
    timed_later = any(type(node) is Amended and node.how == "lasts" for node in nodes)
    if give.duration is None and not under_while and not timed_later:
        yield NOT_AN_AURA
    elif _names_a_hex(t.walk(give.who)) and t.SetTerrain in map(type, nodes):
        yield "It isn't clear whether this is for the units there now, or any that come."


def _counts_around_another(
    effect: t.Give | t.Regain | t.Damage | t.LoseLife | PutCounters, mentions: Mentions
) -> bool:
    counts = t.find(effect, t.Count, into_quotes=False)
    foes = [change.against for change in t.find(effect, t.StatChange, into_quotes=False)]
    return UNSAID in t.walk((*counts, *foes)) and mentions.fill(effect.who) != t.This()


def _names_a_hex(nodes: list[object]) -> bool:
    return any(type(node) is Mention and node.noun == "hex" for node in nodes)
