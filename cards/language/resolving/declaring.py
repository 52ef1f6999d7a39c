"""What is settled as a line is declared: its modes, its cost, and the spell that it answers."""

from collections.abc import Iterator

from cards.language import tree as t
from cards.language.drafts import Effects, Sentences, WhereX, X
from cards.language.flaws import unclear
from cards.language.mechanics.costs import ChooseX, Cost, PayLife, Sacrifice, Sacrificed
from cards.language.mechanics.counters import CountersOn, RemoveCounters
from cards.language.mechanics.modes import Mode, Modes, TypedMode
from cards.language.mechanics.spells import ThatSpell
from cards.language.resolving.follow_ups import joined, with_x
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.mentions import Mentions
from cards.language.resolving.scope import THIS


def with_modes(sentences: Sentences, mentions: Mentions) -> Sentences:
    modes = t.find(sentences, TypedMode, into_quotes=False)

    def finished(node: object) -> Mode | None:
        if not isinstance(node, TypedMode):
            return None
        start, end = node.at
        slots = sorted(index for index, at in mentions.slot_spans.items() if start <= at[0] < end)
        # A target that another mode looks back at is that of the whole line.
        slots = [e for e in slots if sum(t.Target(e) in t.walk(mode) for mode in modes) == 1]
        own = with_x(node.sentences) if t.find(node, WhereX, False) else node.sentences
        if not (effects := joined(own)):
            raise unclear("This mode doesn't say what happens.", node.at)
        return Mode(effects, tuple(slots), node.text)

    return t.rewrite(sentences, finished)


def with_chosen_x(sentences: Sentences) -> Sentences:
    """An X in a cost that nothing defines is the player's choice."""
    costs = t.find(sentences, Cost, into_quotes=False)
    open_ended = [
        paid
        for cost in costs
        for paid in cost.effects
        if isinstance(paid, PayLife | RemoveCounters) and isinstance(paid.amount, X)
    ]
    if len(open_ended) != 1 or t.find(sentences, WhereX) or open_ended[0].who != THIS:
        return sentences
    paid = open_ended[0]
    most = (
        CountersOn(THIS, paid.name) if isinstance(paid, RemoveCounters) else t.StatOf(THIS, "life")
    )

    def asking(node: object) -> Cost | None:
        chosen = isinstance(node, Cost) and paid in node.effects
        return Cost((ChooseX(most), *node.effects)) if isinstance(node, Cost) and chosen else None

    asked = t.rewrite(sentences, asking)
    return t.rewrite(asked, lambda node: t.Fact("x") if isinstance(node, X) else None)


def cost_first(effects: Effects) -> Effects:
    return tuple(sorted(effects, key=lambda effect: not isinstance(effect, Cost)))


def with_the_spell(sentences: Sentences, mentions: Mentions) -> Sentences:
    slots = [index for index, slot in mentions.slots.items() if slot.kind.noun == "spell"]
    spells: list[t.Ref] = [*map(t.Target, slots)]
    scope = mentions.scope_at((len(mentions.text), 0))
    if scope.is_event("cast") or scope.names_a_spell:
        spells.append(t.Involved("actor"))

    def meant(node: object) -> t.Ref | None:
        if isinstance(node, ThatSpell) and len(spells) != 1:
            raise unclear("It isn't clear which spell this is. Write “target spell”.", node.at)
        return spells[0] if isinstance(node, ThatSpell) else None

    return t.rewrite(sentences, meant)


def declaring_ambiguities(
    program: t.Program, present: set[type], context: LineContext
) -> Iterator[str]:
    if Cost in present:
        yield from _about_costs(program)
    if Sacrificed in present and not t.find(program, Sacrifice):
        yield "Nothing in this line sacrifices a unit that you pick."
    if Modes in present:
        modes = t.find(program, Modes, into_quotes=False)
        if t.find(tuple(t.find(program, t.Watch)), Modes):
            yield "A mode is chosen on declaring, so it can't wait for a later moment."
        if program.trigger and modes[0].least != modes[0].most:
            yield "A trigger has to say how many modes are chosen: “choose one” or “choose two”."
    if any(slot.kind.noun == "spell" for slot in program.targets):
        if "the caster" in context.text.casefold().replace("the caster of", ""):
            yield "It isn't clear which caster this is. Write “its caster” or “this unit”."
        if program.timing != "triggered" and not context.instant:
            yield "Only an Instant can be played while a spell is waiting. Add “; Instant”."


def _about_costs(program: t.Program) -> Iterator[str]:
    offered = [each.then[0] for each in t.find(program, t.May, into_quotes=False)]
    declared = [each for each in program.effects if isinstance(each, Cost)]
    allowed = declared[:1] if program.timing in ("played", "spell") else []
    if len(t.find(program, Cost, False)) > len(allowed) + sum(type(e) is Cost for e in offered):
        yield (
            "It isn't clear what happens if this can't be paid. Put the cost first, with a colon "
            "after it, or write “you may pay … If you do, …”."
        )
    if len(declared) == len(program.effects):
        yield "This line has a cost, but doesn't say what it buys."
    if t.find(tuple(declared), t.Detach) and program.when_attached == "never":
        yield "A rider can't pay this unless the line ends “Play this ability only when attached”."
