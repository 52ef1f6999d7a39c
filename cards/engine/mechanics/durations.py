"""Durations in words: "until end of turn", "for its next attack"."""

from cards.engine.durations import DURATIONS
from cards.engine.lasting import Timer
from cards.engine.registry import add_rules
from cards.engine.spells import waiting_spell
from cards.engine.state import State, Unit

add_rules("effect.until")


@DURATIONS.register("end of turn")
def end_of_turn(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="end of turn")


@DURATIONS.register("your next turn")
def your_next_turn(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(source.player, until="next turn", since=state.turn)


@DURATIONS.register("end of your next turn")
def end_of_your_next_turn(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(source.player, until="end of next turn", since=state.turn)


@DURATIONS.register("end of its next turn")
def end_of_its_next_turn(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(affected.player, until="end of next turn", since=state.turn)


@DURATIONS.register("it takes damage")
def until_damaged(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="damage", attacker=affected.id)


@DURATIONS.register("source gone")
def while_in_play(state: State, source: Unit, affected: Unit) -> Timer | None:
    return Timer(until="gone", attacker=source.id) if source.in_play else None


@DURATIONS.register("the attack")
@DURATIONS.register("its next attack")
def its_next_attack(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="attack", attacker=affected.id)


@DURATIONS.register("its next 2 attacks")
def its_next_two_attacks(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="attack", attacker=affected.id, attacks=2)


@DURATIONS.register("its next 3 attacks")
def its_next_three_attacks(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="attack", attacker=affected.id, attacks=3)


@DURATIONS.register("its next hit")
def its_next_hit(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="hit")


@DURATIONS.register("detached")
def while_attached(state: State, source: Unit, affected: Unit) -> Timer | None:
    return Timer(until="detached", since=source.attachment.order) if source.attachment else None


@DURATIONS.register("it detaches")
def while_it_is_attached(state: State, source: Unit, affected: Unit) -> Timer | None:
    return while_attached(state, affected, affected)


@DURATIONS.register("its next attack this turn")
def its_next_attack_this_turn(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="attack this turn", attacker=affected.id)


@DURATIONS.register("next attack on it")
def next_attack_on_it(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="attacked")


@DURATIONS.register("next attack on it this turn")
def next_attack_on_it_this_turn(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="attacked this turn")


@DURATIONS.register("it moves")
def until_it_moves(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="move")


@DURATIONS.register("its next spell")
def its_next_spell(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="spell done", since=_casting_since(state, affected))


def _casting_since(state: State, unit: Unit) -> int:
    """A spell that is resolving now, such as the one that gives the effect, is not the next."""
    has_cast = unit.acted == "spell" and not waiting_spell(state, unit.id)
    return state.turn if has_cast else 0


@DURATIONS.register("its next turn")
def its_next_turn(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(affected.player, until="next turn", since=state.turn)


@DURATIONS.register("it is hit")
def until_hit(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="struck")


@DURATIONS.register("it attacks or moves")
def until_it_attacks_or_moves(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(until="attack or move", attacker=affected.id)


@DURATIONS.register("it attacks or casts")
def until_it_attacks_or_casts(state: State, source: Unit, affected: Unit) -> Timer:
    return Timer(
        until="attack or spell done", since=_casting_since(state, affected), attacker=affected.id
    )
