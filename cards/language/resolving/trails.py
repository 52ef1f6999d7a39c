"""A line can speak of the hex that a unit left, or of its path, only if it knows of that move."""

import re
from collections.abc import Iterator

from cards.language import tree as t
from cards.language.mechanics.lines import Between
from cards.language.mechanics.move_distances import Aligned
from cards.language.mechanics.trails import Affected, FormerHex
from cards.language.resolving.line_context import LineContext


def with_hexes_moved(program: t.Program, text: str) -> t.Program:
    """With no trigger on moving, "each hex it moved" is counted along the line's one move."""
    moves = [each for each in t.find(program, t.Effect, into_quotes=False) if each.moves_units]
    events = {each.event for each in t.find(program, t.Trigger)}
    if len(moves) != 1 or events & {"move", "depart"}:
        return program
    who = getattr(moves[0], "who", None)
    is_meant = who == t.This() if "this unit moved" in text.casefold() else True
    if not (is_meant and isinstance(who, t.This | t.Target)) or len(program.targets) > 1:
        return program
    far = t.Distance(FormerHex(who), who)
    return t.rewrite(program, lambda node: far if node == t.Fact("hexes moved") else None)


def trail_ambiguities(
    program: t.Program, nodes: list[object], context: LineContext
) -> Iterator[str]:
    text = context.text
    for place, node in enumerate(nodes):
        if type(node) is FormerHex:
            if not (_moves_of(node, nodes[:place]) or _is_in_the_event(node.who, nodes)):
                yield "It isn't clear which hex this is: nothing in this line has moved that unit."
        elif type(node) is t.Chosen and _is_out_of_range(node, context.range):
            yield "No such hex is in range. Add “anywhere on the board”, or raise the Range."
        elif type(node) is t.Move and _follows_a_push(node, nodes[:place], text):
            yield "It isn't clear which hex this is. Write “the hex it left” or “its new hex”."
        elif type(node) is Affected:
            earlier = (each for each in nodes[:place] if isinstance(each, t.Effect))
            if not any(
                type(e) is t.Detach if node.how == "detached" else e.moves_units for e in earlier
            ):
                yield f"Nothing in this line has been {node.how}."
        elif type(node) is Between and type(node.start) is FormerHex:
            moves = _moves_of(node.start, nodes[:place])
            if not moves or (type(moves[-1]) is t.Move and not _is_straight(moves[-1], program)):
                yield "It isn't clear which way the unit went. Move it “in a straight line”."
        elif (
            type(node) is t.Move and _is_to_a_unit(node, text) and program.when_attached != "never"
        ):
            yield "A rider that moves takes its host along. To change hosts, write “Attach”."


def _follows_a_push(move: t.Move, earlier: list[object], text: str) -> bool:
    """In "push it 1 hex and step into its hex", that may be the old one."""
    pushed = [each.who for each in earlier if type(each) is t.Push]
    is_there = type(move.to) is t.HexOf and move.to.who in pushed
    return is_there and bool(re.search(r"(\bits|['’]s) hex", text))


def _is_to_a_unit(move: t.Move, text: str) -> bool:
    """Whether it is the source that moves, with no word of a hex: "to target enemy"."""
    return move.who == t.This() and type(move.to) is t.HexOf and "hex" not in text.casefold()


def _is_straight(move: t.Move, program: t.Program) -> bool:
    to = program.targets[move.to.index] if isinstance(move.to, t.Target) else move.to
    return bool(t.find(to, Aligned))


def _is_out_of_range(hexes: t.Chosen, reach: int | None) -> bool:
    """As "a hex at least 4 hexes from the caster" is, at Range 2."""
    gaps = (e.test for e in hexes.kind.tests if isinstance(e, t.Not) and isinstance(e.test, t.Near))
    beyond = [each.most for each in gaps if each.anchor == t.This() and not each.least]
    return reach is not None and not hexes.kind.placed and any(e >= reach for e in beyond)


def _plain(ref: object) -> object:
    return ref.ref if isinstance(ref, t.Again) else ref


def _moves_of(former: FormerHex, earlier: list[object]) -> list[t.Effect]:
    """The effects that have moved its unit by then."""
    moves = (each for each in earlier if isinstance(each, t.Effect) and each.moves_units)
    return [
        each
        for each in moves
        if _plain(getattr(each, "who", None)) == _plain(former.who)
        and not any(part is former for part in t.walk(each))
    ]


def _is_in_the_event(who: t.Ref, nodes: list[object]) -> bool:
    for trigger in (each for each in nodes if type(each) is t.Trigger):
        if trigger.event in ("move", "depart"):
            named = (t.Involved("actor"), trigger.actor)
            return who in named or t.Among(who) in t.walk(trigger.actor)
        if trigger.event == "leave play":
            return who in (t.Involved("patient"), trigger.patient)
    return False
