"""A step in the making: what the player set out to do, and their answers so far."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from cards.checker import prompts, referee
from cards.checker.game import Game
from cards.checker.prompts import Answers
from cards.engine.choices import TargetChoice, choices
from cards.engine.combat import attack_dice
from cards.engine.hexes import Hex
from cards.engine.odds import attack_odds
from cards.engine.state import State
from cards.errors import BadInput
from cards.scenarios.reading import with_standard_terrains
from cards.scenarios.steps import ASK

TURN_STEPS = {
    "attack_step": "Attack step",
    "resolve_one": "Resolve top",
    "resolve": "Resolve all",
    "end_turn": "End turn",
}


@dataclass(frozen=True)
class Draft:
    """`do` is move, attack, cast, play, referee, one of TURN_STEPS, or "answer"."""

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
    rolls = "any roll" if odds.hit == 1 else f"a roll of {odds.needs} or more"
    return {
        "text": f"As things stand, it hits on {rolls}.",
        "shares": [
            {"label": label, "share": float(share), "words": _in_words(share, throws)}
            for label, share in shares.items()
            if share or label != "Friendly fire"
        ],
    }


def _in_words(share: Fraction, throws: int) -> str:
    percent = f"{float(share) * 100:.1f}".removesuffix(".0") + "%"
    return f"{percent} ({int(share * throws):,} in {throws:,})" if throws <= 10**6 else percent


def _targets(state: State, draft: Draft, answers: Answers) -> dict[str, Any]:
    picked: list[Any] = []
    while len(picked) < len(slots := _slots(state, draft, picked)):
        slot = slots[len(picked)]
        count = f" ({len(picked) + 1} of {len(slots)})" if len(slots) > 1 else ""
        prompt = prompts.among(state, f"{draft.name}: choose {slot.words}{count}.", slot.candidates)
        if slot.optional:
            prompt = replace(prompt, buttons=[prompts.choice(None, "No more targets")])
        if (answer := answers.to(prompt)) is None:
            break
        picked.append(answer)
    if len(picked) == 1:
        return {"target": picked[0]}
    return {"targets": picked} if picked else {}


def _slots(state: State, draft: Draft, picked: list[Any]) -> list[TargetChoice]:
    chosen = tuple(Hex(*each) if isinstance(each, list) else each for each in picked)
    open_to = choices(state, draft.unit, chosen={draft.name: chosen})
    powers = open_to.spells if draft.do == "cast" else open_to.abilities
    return next((each.slots for each in powers if each.power.name == draft.name), [])
