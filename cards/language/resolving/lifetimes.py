"""An effect with no duration lasts the game. If it is tied to something briefer, it must say."""

import re
from collections.abc import Iterator
from typing import TypeGuard

from cards.language import tree as t
from cards.language.draft_durations import FOR_GOOD
from cards.language.drafts import Amended, FollowUp, Mention, Pronoun, While
from cards.language.flaws import Rewrite, unclear
from cards.language.mechanics.hindering import NoStopping
from cards.language.mechanics.keywords import Keyword
from cards.language.parsing.tokens import Span
from cards.language.resolving.mentions import Mentions, again
from cards.language.resolving.standing import scaling
from cards.language.resolving.surprises import warn

_TURNS = ("this turn", "for 2 turns")
_STARTS_ITS_TURN = re.compile(r"\b(starts?|begins?) \w+ turn\b", re.IGNORECASE)
# Outside a passive, these words may be said of the one move, attack or blow.
_OF_THIS_ONCE = re.compile(
    r"\b(can|may) (move|attack) (?!only|no |at most)|\bbenefit from"
    r"|armou?r (is ignored|has no effect|does(n.?t| not) count|counts as|as 0|is treated)",
    re.IGNORECASE,
)
_IN_EXCHANGE = re.compile(r"\b(in (exchange|return)|at the same time|meanwhile)\b", re.IGNORECASE)
_STATE_OR_EVENT = re.compile(r"(?P<when>when) this unit is damaged, [^.]*\.?", re.IGNORECASE)
_CLAUSE_END = re.compile(r'"[^"]*"|“[^”]*”|(?P<end>[.;]|,? (?:and )?then\b|, where\b|\s*$)', re.I)


def check_lifetimes(mentions: Mentions) -> None:
    """For a line that isn't passive. Each duration that may be meant is offered as a rewrite."""
    nodes = mentions.nodes
    if any(type(node) is Amended and node.how == "lasts" and not node.of for node in nodes):
        return
    if found := _STATE_OR_EVENT.fullmatch(mentions.text):
        ways = (Rewrite(found.span("when"), each) for each in ("While", "Whenever"))
        gifts = (node for node in nodes if type(node) is t.Give)
        if all(each.duration is None for each in gifts):
            message = "It isn't clear whether this holds while it is wounded, or adds up each time."
            raise unclear(message, found.span("when"), tuple(ways))
    governed = t.find(tuple(node.effects for node in nodes if type(node) is While), t.Give)
    # What happens "instead" lasts as long as what it replaces.
    swaps = (node for node in nodes if type(node) is FollowUp and node.link == "instead")
    governed += [e for swap in swaps for e in swap.effects[:1] if _replaces_a_gift(e, swap, nodes)]
    for give in (node for node in nodes if type(node) is t.Give and node not in governed):
        if give.duration is not None or all(map(t.wears_out, give.traits)):
            continue
        likely = list(_likely_durations(give, mentions))
        if durations := dict.fromkeys(words for words, _ in likely):
            at = _words_of(give, mentions.text)
            typed = mentions.text[slice(*at)]
            rewrites = [Rewrite(at, f"{typed} {each}") for each in (*durations, "permanently")]
            if give.traits == (t.StatSet("armor", 0),) and t.Damage in map(type, nodes):
                rewrites.insert(0, Rewrite(at, "This ignores Armor"))
            if any(tied for _, tied in likely):
                raise unclear("It isn't clear how long this lasts.", at, tuple(rewrites))
            message = "With no duration, this lasts for the rest of the game."
            warn("lasts-the-game", message, at, tuple(rewrites))


def _replaces_a_gift(effect: t.Effect, swap: FollowUp, nodes: list[object]) -> TypeGuard[t.Give]:
    before = [each for each in nodes[: nodes.index(swap)] if isinstance(each, t.Effect)]
    return type(effect) is t.Give and type(before[-1:] and before[-1]) is t.Give


def _words_of(give: t.Give, text: str) -> Span:
    """From the first unit that it names to the end of its clause."""
    spans = [each.at for each in t.find(give, Mention, into_quotes=False)] or [(0, 0)]
    ends = (each for each in _CLAUSE_END.finditer(text, max(spans)[1]) if each.lastgroup)
    return min(spans)[0], next(ends).start()


def _likely_durations(give: t.Give, mentions: Mentions) -> Iterator[tuple[str, bool]]:
    """The words of each, and whether the effect is tied to what would end then."""
    nodes, who = mentions.nodes, again(mentions.fill(give.who))
    scope = mentions.scope_at((len(mentions.text), 0))
    stats = {each.stat for each in give.traits if isinstance(each, t.StatChange)}
    forbids = any(isinstance(each, t.Forbid) for each in give.traits)
    is_penalty = give.hint() == "harmed"
    by_pronoun = isinstance(give.who, Mention) and _is_pronoun(give.who.ref)
    on_host = any(each.referent == who and scope.is_host(each) for each in scope.named)
    names_host = on_host and (by_pronoun or len(scope.parties) == 2)
    attaches = any(type(node) is t.Attach for node in nodes[: nodes.index(give)])
    tied = (attaches and (on_host or by_pronoun)) or (scope.is_event("attach") and names_host)
    tied |= by_pronoun and scope.is_event("attach") and isinstance(who, t.Involved)
    holds_down = forbids or any(isinstance(each, Keyword) for each in give.traits)
    if tied or (holds_down and (attaches or scope.is_event("attach"))):
        joined = any(give in node.effects for node in nodes if type(node) is t.Together)
        yield "until this unit detaches" if joined else "while this unit is attached", tied
    if scope.is_event("attack"):
        yield from ((each, True) for each in ("for that attack", *_TURNS))
    fleeting = (
        (scope.is_event("hit") and bool(stats & {"atk", "dmg"}))
        or scope.is_event("move", "depart", "combat start")
        or any(scaling(each, give.who) or isinstance(each, NoStopping) for each in give.traits)
        or (bool(stats or forbids) and bool(_STARTS_ITS_TURN.search(mentions.text)))
        or bool(_OF_THIS_ONCE.search(mentions.text, *_words_of(give, mentions.text)))
        or (scope.is_event("attacked", "spell done") and who == t.This() and is_penalty)
        or (
            forbids
            and (scope.in_combat or scope.is_event("damage", "cast", "target", "spell done"))
        )
        or any(each.needs_duration and not each.matters_only_in_own_turn() for each in give.traits)
    )
    if (
        fleeting
        or (scope.is_event("turn start") and "move" in stats)
        or (forbids and scope.trigger is not None and not scope.is_event("leave play"))
    ):
        own_turn_ahead = scope.trigger is None or scope.is_event(
            "turn start", "combat start", "attack", "move"
        )
        yield from ((each, fleeting) for each in (_TURNS if own_turn_ahead else _TURNS[1:]))
    # In "It gets +1 ATK for 2 turns. It also gets +1 DEF", one duration may be meant for both.
    for other in nodes:
        if isinstance(other, t.Lasting) and other.duration not in (None, FOR_GOOD):
            same_unit = type(other) is t.Give and again(mentions.fill(other.who)) == who
            is_price = bool(_IN_EXCHANGE.search(mentions.text))
            if same_unit or by_pronoun or is_price or type(other) is not t.Give:
                count = other.duration
                words = (
                    f"for {count} turns" if isinstance(count, int) and count > 1 else "this turn"
                )
                follows = nodes.index(other) < nodes.index(give)
                goes_on = is_price or (same_unit and by_pronoun)
                yield words, follows and (type(other) is not t.Give or goes_on)


def _is_pronoun(ref: t.Ref) -> bool:
    return isinstance(ref, Pronoun) and ref.word != "its host"
