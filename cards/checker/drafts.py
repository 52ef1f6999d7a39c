"""A step in the making: what the player set out to do, and their answers so far."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cards.checker import prompts, referee
from cards.checker.game import Game
from cards.checker.prompts import Answers
from cards.engine.actions import SpellTarget, Target
from cards.engine.choices import PowerChoice, choices
from cards.engine.combat import attack_dice
from cards.engine.events import Refusal
from cards.engine.hexes import Hex
from cards.engine.odds import Odds, attack_odds
from cards.engine.state import State
from cards.errors import BadInput
from cards.scenarios.position import life_to_play
from cards.scenarios.reading import with_standard_terrains
from cards.scenarios.steps import ASK

TURN_STEPS = {
    "attack_step": "Attack step",
    "resolve_one": "Resolve top",
    "resolve": "Resolve all",
    "end_turn": "End turn",
}
NO_TARGET = "There is no legal target now."
_CERTAIN = {Fraction(0): "no roll", Fraction(1): "any roll"}


@dataclass(frozen=True)
class Draft:
    """`do` is move, attack, cast, play, referee, answer, suggest, bot or one of TURN_STEPS."""

    do: str
    unit: str
    name: str
    answers: list[Any]


def finish(draft: Draft, game: Game, index: int) -> Any:
    """The scenario step to insert at `index`. Raises Unanswered if the draft is incomplete."""
    state, answers = game.state(index), Answers(draft.answers)
    step = _begun(draft, game, index, answers)
    while True:
        tried = game.attempt(state, step)
        if tried.verdict == "broken":
            raise BadInput(tried.refusals[0].text)
        if tried.question is None:
            return step
        if tried.question.kind == "roll":
            step = step | {"roll": _roll(state, str(step["by"]), str(step["attack"]), answers)}
            continue
        step = {step: True} if isinstance(step, str) else step
        given = step.get("choices") or []
        if tried.verdict == "unknown":
            given = [*given, answers.to(prompts.asking(state, tried.question))]
        elif given:
            # An earlier step was changed and the last answer no longer fits, so ask again.
            given = given[:-1]
        else:
            return step
        step = step | {"choices": given}


def _begun(draft: Draft, game: Game, index: int, answers: Answers) -> Any:
    state = game.state(index)
    if draft.do in TURN_STEPS:
        return draft.do
    if draft.do == "answer" and index < len(game.steps):
        step = game.written[index]
        return step | {"roll": ASK} if game.needs_new_roll(index) else step
    if draft.do == "referee":
        # A mistyped card is refused at once, while its box is still on the page.
        if draft.name == "bring_in" and draft.answers:
            life_to_play(game.with_own_cards.record(str(draft.answers[0]).strip()))
        vocabulary = with_standard_terrains(game.edition.vocabulary)
        return referee.step(draft.name, draft.unit, state, vocabulary, answers)
    if draft.unit not in state.units or draft.do not in ("move", "attack", "cast", "play"):
        raise BadInput("Select a unit and what it does.")
    if draft.do == "move":
        moves = choices(state, draft.unit).moves
        prompt = prompts.among(state, f"Where does {state.name(draft.unit)} move?", moves)
        return {"move": draft.unit, "to": answers.to(prompt)}
    if draft.do == "attack":
        return _attack(state, draft.unit, answers)
    return {draft.do: draft.name, "by": draft.unit} | _targets(state, draft, answers)


def _attack(state: State, unit: str, answers: Answers) -> dict[str, Any]:
    targets = choices(state, unit).attacks
    if not targets:
        raise BadInput("There is no other unit in play to attack.")
    target = answers.to(prompts.among(state, f"Whom does {state.name(unit)} attack?", targets))
    # The roll is asked for only once the engine has allowed the attack.
    return {"attack": target, "by": unit, "roll": ASK}


def _roll(state: State, unit: str, target: str, answers: Answers) -> Any:
    dice = attack_dice(state, unit, target)
    text = f"{state.name(unit)} attacks {state.name(target)}. What do the dice show?"
    return answers.to(prompts.roll(text, dice, _odds(state, unit, target)))


def _odds(state: State, unit: str, target: str) -> dict[str, Any]:
    odds = attack_odds(state, unit, target)
    throws = (odds.dice or state.options.dice).throws
    shares = {"Hit": odds.hit, "Friendly fire": odds.friendly_fire, "Miss": odds.miss}
    rolls = _CERTAIN.get(odds.hit, f"a roll of {odds.needs} or more")
    return {
        "text": " ".join(
            [f"As things stand, it hits on {rolls}.", *_notes(state, odds, unit, target)]
        ),
        "shares": [
            {"label": label, "share": float(share), "words": _in_words(share, throws)}
            for label, share in shares.items()
            if share or label != "Friendly fire"
        ],
    }


def _notes(state: State, odds: Odds, unit: str, target: str) -> Iterator[str]:
    options, dice = state.options, odds.dice or state.options.dice
    if options.rolls_atk_dice:
        yield f"It rolls {dice}, a die for each point of {state.stat_names['atk']}."
    if options.critical != "none":
        doubles = f" and doubles the {state.stat_names['dmg']}" * (options.critical == "double")
        chance = _in_words(Fraction(1, dice.throws), dice.throws)
        yield f"A roll of {dice.totals[-1]} is a critical, which always hits{doubles}: {chance}."
    if state.effects_on(unit, "reroll") or state.effects_on(target, "reroll against"):
        yield "These odds are before any reroll."


def _in_words(share: Fraction, throws: int) -> str:
    percent = f"{float(share) * 100:.1f}".removesuffix(".0") + "%"
    return f"{percent} ({int(share * throws):,} in {throws:,})" if throws <= 10**6 else percent


def _targets(state: State, draft: Draft, answers: Answers) -> dict[str, Any]:
    """The mode comes first, since each has its own targets."""
    if (power := _power(state, draft, [])) is None:
        return {}
    step: dict[str, Any] = {}
    if power.by_mode:
        buttons = [_mode_button(each) for each in power.by_mode]
        step["mode"] = answers.to(prompts.Prompt(f"{draft.name}: which mode?", buttons=buttons))
    picked: list[Any] = []
    while (power := _power(state, draft, picked, step.get("mode"))) and power.slots[len(picked) :]:
        slots, slot = power.slots, power.slots[len(picked)]
        # With nothing to aim at, the engine is left to say what is wrong.
        if not slot.candidates:
            break
        count = f" ({len(picked) + 1} of {len(slots)})" if len(slots) > 1 else ""
        prompt = prompts.among(state, f"{draft.name}: choose {slot.words}{count}.", slot.candidates)
        if slot.optional:
            prompt.buttons.append(prompts.choice(None, "No more targets"))
        if (answer := answers.to(prompt)) is None:
            break
        picked.append(answer)
    if len(picked) == 1:
        return step | {"target": picked[0]}
    return step | {"targets": picked} if picked else step


def _mode(way: PowerChoice) -> int | list[int]:
    """As a step writes it."""
    return list(way.modes) if way.modes[1:] else way.modes[0]


def _mode_button(way: PowerChoice) -> prompts.Choice:
    why = [Refusal(NO_TARGET)] if lacks_target(way) else []
    return prompts.choice(_mode(way), way.mode_words, why)


def lacks_target(power: PowerChoice) -> bool:
    if power.by_mode:
        return all(map(lacks_target, power.by_mode))
    return any(all(slot.candidates.values()) for slot in power.slots if not slot.optional)


def _power(state: State, draft: Draft, picked: list[Any], mode: Any = None) -> PowerChoice | None:
    open_to = choices(state, draft.unit, chosen={draft.name: tuple(map(_target, picked))})
    powers = open_to.spells if draft.do == "cast" else open_to.abilities
    power = next((each for each in powers if each.power.name == draft.name), None)
    return next(way for way in power.by_mode if _mode(way) == mode) if power and mode else power


def _target(answer: Any) -> Target:
    if isinstance(answer, dict):
        return SpellTarget(answer["of"], answer["spell"])
    return Hex(*answer) if isinstance(answer, list) else str(answer)
