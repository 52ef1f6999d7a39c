"""Words with two everyday meanings, of which the grammar builds only one."""

import re

from cards.language import tree as t
from cards.language.draft_durations import FOR_GOOD
from cards.language.drafts import Amended, FollowUp, Mention, Pick, While, named
from cards.language.flaws import Rewrite, unclear
from cards.language.mechanics.counters import CountersOn, RemoveCounters
from cards.language.resolving.amendments import Sized
from cards.language.resolving.mentions import Mentions, again
from cards.language.resolving.rewrites import replacing
from cards.language.resolving.scope import ALLY, ENEMY
from cards.language.resolving.surprises import warn

_UNTIL_IT_DIES = re.compile(r"\buntil it (dies|leaves play)\b", re.IGNORECASE)
_UNTIL_IT = re.compile(r"\buntil it\b", re.IGNORECASE)
_RECEIVES = re.compile(
    r"\b(?P<verb>(?:receive|suffer)(?P<s>s?)) (?!\w+ (?:dmg|damage))"
    r"(?:an (?:extra|additional) |another |a further )?"
    r"[+\-−–—]? ?\w+ (?:(?:extra|additional|more|less|fewer) )?(?:dmg|damage)\b"
    r"(?! (?:bonus|boost|penalty))",
    re.IGNORECASE,
)
_FOR_EACH = re.compile(
    r"\b(?:for (?:each|every)|per) "
    r"(?:(?! if | or [0-9]| for | until | this turn|(?<!adjacent) to target)[^.,;(])+",
    re.I,
)
_SIZE = re.compile(
    r"([+-][0-9]+ (?!instead)\w+|\b(?:[0-9]+|one|two|three|four|five|six)\b)"
    r"(?: (?:dmg|damage|life))?(?: to it)?(?= instead|$)",
    re.IGNORECASE,
)
_THIS = "(?:this unit|the caster|yourself)"
_THIS_OR_TARGET = re.compile(rf"{_THIS} or (target .+)|(target .+) or {_THIS}", re.IGNORECASE)
_LAST_WORDS = re.compile(
    r" (?:(?P<side>(?:that )?(?:you|\w+ opponent) (?:don.t )?controls?|on your side|of yours)"
    r"|with(?:out)? |that |carrying ).*",
    re.IGNORECASE,
)
_GETS = re.compile(r"\b(?:gets?|gains?|has|have) (?P<bonus>[+-][^.]* on )(?:it|this unit)\b")


def check_double_meanings(mentions: Mentions, timing: t.Timing) -> None:
    if found := _UNTIL_IT_DIES.search(mentions.text):
        _check_who_dies(found, mentions)
    elif found := _UNTIL_IT.search(mentions.text):
        _warn_of_whose_deed(found, mentions)
    for found in _RECEIVES.finditer(mentions.text):
        _check_what_is_received(found, mentions)
    if _FOR_EACH.search(mentions.text):
        _check_count_kept(mentions)
    if _THIS_OR_TARGET.search(mentions.text):
        _check_one_centre(mentions)
    for node in mentions.nodes:
        if type(node) is t.Several:
            _check_last_words(node, mentions.text)
        elif type(node) is t.Give and node.duration is None and timing != "passive":
            _warn_of_counting_once(node, mentions, timing)


def _check_who_dies(found: re.Match[str], mentions: Mentions) -> None:
    """ "Until it dies" is the rest of the game only if "it" is the unit that has the effect."""
    nodes, text = mentions.nodes, mentions.text
    is_said_apart = any(type(node) is Amended and node.until == FOR_GOOD for node in nodes)
    stop = text.find(".", found.end())
    scope = mentions.scope_at((len(text) if stop < 0 else stop, 0))
    for give in (node for node in nodes if type(node) is t.Give):
        if give.duration != FOR_GOOD and not (is_said_apart and give.duration is None):
            continue
        if isinstance(give.who, Mention) and text[slice(*give.who.at)].casefold() == "it":
            continue
        who = again(mentions.fill(give.who))
        is_group = any(each.plural for each in scope.units if each.referent == who)
        for rival in scope.units:
            may_be_it = not rival.is_source or (is_group and rival.is_main)
            if may_be_it and not (rival.referent == who or rival.plural or scope.has_died(rival)):
                words = ("permanently", *["until this unit dies"] * rival.is_source)
                message = "It isn't clear whose death ends this."
                if not rival.is_source:
                    message += " The checker can't end it with another unit's."
                ways = tuple(replacing(found.span(), each, text) for each in words)
                raise unclear(message, found.span(), ways)


def _warn_of_whose_deed(found: re.Match[str], mentions: Mentions) -> None:
    """In "until it moves", "it" is always the unit that has the effect."""
    scope = mentions.scope_at(found.span())
    is_own = scope.latest is not None and scope.latest.is_source
    gift = scope.latest and mentions.outline.effects.get(scope.latest.mention.at)
    if is_own and type(gift) is t.Give and any(type(e.ref) is t.Target for e in scope.units):
        message = "“It” is this unit, not the target. If that is meant, put this sentence first."
        warn("in-order", message, found.span())


def _check_what_is_received(found: re.Match[str], mentions: Mentions) -> None:
    """An ally that "receives +1 DMG" deals more. An enemy that does may take more."""
    scope = mentions.scope_at(found.span())
    for node in mentions.nodes:
        match node:
            case t.Give(who, (t.StatChange("dmg", amount, None) as first, *rest)) if scope.latest:
                # In "+1 DMG and +1 ATK", the other stat shows that DMG is one too.
                is_listed = any(each.hint() == first.hint() for each in rest)
                if is_listed or again(mentions.fill(who)) != scope.latest.referent:
                    continue
                size = amount.times if isinstance(amount, t.Scaled) else amount
                is_less = isinstance(size, int) and size < 0
                sides = {ENEMY} if is_less else {ALLY, t.Side("yours")}
                if found["verb"][0] in "rR" and not sides.isdisjoint(scope.latest.known):
                    continue
                at, ending = found.span("verb"), found["s"]
                ways = (replacing(at, each + ending, mentions.text) for each in ("get", "take"))
                message = "It isn't clear whether this changes the DMG that it deals or takes."
                raise unclear(message, found.span(), tuple(ways))


def _check_count_kept(mentions: Mentions) -> None:
    """After "1 DMG for each ally", "2 instead" may be 2 for each, or 2 in all."""
    last: t.Effect | None = None
    text = mentions.text
    for node in mentions.nodes:
        if type(node) is FollowUp and node.link == "instead":
            new, at = node.effects[0], node.at
            is_plain = type(new) is type(last) and type(_size(new)) is int
        elif type(node) is Amended:
            at, is_plain = node.at, node.how in ("to", "up to") and type(node.amount) is int
        else:
            last = node if isinstance(node, Sized | t.Give) else last
            continue
        counts = list(_FOR_EACH.finditer(text, 0, at[1]))
        is_counted = counts and not isinstance(_size(last), int | None)
        if is_plain and is_counted and "in all" not in text[slice(*at)].casefold():
            count, size = counts[-1][0].strip(), _SIZE.search(text, *at)
            ends = (count, "in all")
            ways = [Rewrite(size.span(), f"{size[1]} {each}") for each in ends] if size else []
            raise unclear(f"It isn't clear whether this is {count} too, or in all.", at, (*ways,))


def _size(effect: object) -> t.Amount | None:
    match effect:
        case t.Give(_, (t.StatChange(_, amount),)):
            return amount
    return effect.amount if isinstance(effect, Sized) else None


def _check_one_centre(mentions: Mentions) -> None:
    """ "Each enemy adjacent to this unit or target ally" may be those beside either."""
    groups = tuple(node for node in mentions.nodes if type(node) is t.Each)
    for anchor in t.find(groups, Mention, into_quotes=False):
        found = _THIS_OR_TARGET.fullmatch(mentions.text, *anchor.at)
        if found and isinstance(anchor.ref, Pick):
            other = found[1] or found[2]
            words = f"one or both of this unit and {other}", f"your choice of this unit or {other}"
            message = "It isn't clear whether this is about both units, or one that you pick."
            raise unclear(message, anchor.at, tuple(Rewrite(anchor.at, each) for each in words))


def _check_last_words(group: t.Several, text: str) -> None:
    """In "each Elf and each Beast you control", the Elves may be only yours."""
    members = [e for e in group.refs if isinstance(e, Mention) and type(e.ref) is t.Each]
    if len(members) < 2 or not (tail := _LAST_WORDS.search(text, *members[-1].at)):
        return
    *others, last = (text[slice(*each.at)] for each in members)
    kinds = [each.kind for e in members[:-1] if isinstance(each := named(e), t.Each)]
    has_sides = all(t.Side in map(type, kind.tests) for kind in kinds)
    is_said = any(map(_LAST_WORDS.search, others)) or (tail["side"] and has_sides)
    if is_said or all(map(t.is_one, kinds)) or len(members) < len(group.refs):
        return
    others[0] = re.sub(r"^(Each|Every|All|Your)\b", lambda word: word[0].lower(), others[0])
    at = members[0].at[0], members[-1].at[1]
    orders = [*(each + tail[0] for each in others), last], [last, *others]
    ways = (replacing(at, f"{', '.join(e[:-1])} and {e[-1]}", text) for e in orders)
    message = f"It isn't clear whether “{tail[0].strip()}” is said of all these, or only the last."
    raise unclear(message, at, tuple(ways))


def _warn_of_counting_once(give: t.Give, mentions: Mentions, timing: t.Timing) -> None:
    """With no duration, "-1 Move for each frost counter on it" may follow the counters."""
    changes = tuple(each for each in give.traits if type(each) is t.StatChange)
    counted = [again(mentions.fill(each.who)) for each in t.find(changes, CountersOn)]
    if not counted or again(mentions.fill(give.who)) not in counted:
        return
    nodes, text = mentions.nodes, mentions.text
    is_timed = any(type(e) is While or (type(e) is Amended and e.how == "lasts") for e in nodes)
    if is_timed or RemoveCounters in map(type, nodes):
        return
    message = "The counters are counted once, and the change lasts the game even if they go."
    found, ways = _GETS.search(text), list[Rewrite]()
    if timing == "triggered":
        message += " For it to follow them, make it a passive ability of its own."
    elif found:
        verb = "gains" if found[0].split()[0].endswith("s") else "gain"
        ways.append(Rewrite(found.span(), f'{verb} "This unit gets {found["bonus"]}it"'))
    if found:
        ways.append(Rewrite(found.span(), f"{found[0]} permanently"))
    warn("lasts-the-game", message, found.span() if found else (0, len(text)), tuple(ways))
