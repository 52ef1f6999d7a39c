"""Whatever is typed, nothing comes out but a reading or a problem that points into the text."""

import random
import re

from hypothesis import given
from hypothesis import strategies as st

from cards.language import drafts
from cards.language import tree as t
from cards.language.guide import GUIDE_VOCABULARY, PHRASE_GUIDE
from cards.language.meanings import MEANINGS, meanings
from cards.language.mechanics import GRAMMAR
from cards.language.parsing.grammar import Choice, Slot
from cards.language.problems import LINE_BREAK
from cards.language.read_back import read_back
from cards.language.renaming import rename_word
from cards.language.template import read_template
from cards.language.understanding import read_card
from cards.language.validation import validate
from cards.scenarios.library import Library
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import play
from tests.cards.language.lines import VOCABULARY as PLAIN
from tests.cards.language.lines import ability, card, reading, spell

VOCABULARY = PLAIN.including(GUIDE_VOCABULARY.tokens, definitions=GUIDE_VOCABULARY.definitions)
EXAMPLES = [example.text for topic in PHRASE_GUIDE for example in topic.examples]
TERMINALS = {
    "NUMBER": ["0", "1", "2", "three"],
    "DICE": ["d6", "2d4"],
    "TRIBE_NAME": ["Kaalik", "Elf"],
    "TRIBES_NAME": ["Elves", "Horrors"],
    "TERRAIN": ["dirt", "water"],
    "STAT_NAME": ["ATK"],
    "QUOTED_STOP": ["."],
    "OWN_NAME": ["Test"],
    "PLAIN_KEYWORD": ["Rooted", "stunned"],
    "NUMBERED_KEYWORD": ["Plated"],
    "UNKNOWN_KEYWORD": ["Flying"],
    "PLAIN_VERB": ["stun"],
    "NUMBERED_VERB": ["burn"],
    "NAMED_COUNTER": ["poison counters", "charge counter"],
    "CARRIED_COUNTER": ["poison counters", "charge counter on it"],
    "DEFINED_COUNTER": ["poison"],
    "WITH_COUNTER": ["poisoned"],
    "ONE_OF_THEM": ["one"],
    "NONE_OF_THEM": ["none"],
    "ALL_OF_THEM": ["them"],
    "TOKEN_NAME": ["Kaalik Grub"],
    "TOKEN_NOUN": ["Kaalik Grub"],
    "TOKENS_NOUN": ["Kaalik Grubs"],
    "NEW_NAME": ["Decoy"],
}
GRAMMAR_NAME = re.compile(r"\b(" + "|".join({*GRAMMAR.starts, *TERMINALS} - {"DMG"}) + r")\b")


def check(text):
    lines = LINE_BREAK.split(text)
    for problem in validate(card(text), VOCABULARY):
        assert problem.column >= 1 and problem.length >= 0
        assert problem.column - 1 + problem.length <= len(lines[problem.line - 1]) + 1
        assert problem.message.encode("utf-8", "replace")
        assert all(name in text for name in GRAMMAR_NAME.findall(problem.message))
        if problem.fix:
            read_template(problem.fix.apply(text))
    for each in read_card(text, VOCABULARY):
        assert bool(each.program) == bool(read_back(each))
        assert each.program or any(problem.level != "warning" for problem in each.problems)
        assert not [
            node for node in t.walk(each.program) if type(node).__module__ == drafts.__name__
        ]
    assert meanings(text, VOCABULARY) <= set(MEANINGS)
    assert rename_word(text, "Zzyzx", "Other") == text


def phrase_at_random(dice, category, depth=0):
    if category in TERMINALS:
        return [dice.choice(TERMINALS[category])]
    pattern, _ = dice.choice(GRAMMAR.starts[category].remainders)
    return words_of(dice, pattern, depth + 1)


def words_of(dice, pattern, depth):
    words = []
    for item in pattern:
        if isinstance(item, Choice):
            skip = () in item.options and dice.random() < depth / 12
            words += [] if skip else words_of(dice, dice.choice(item.options), depth)
        elif isinstance(item, Slot):
            common = COMMON.get(item.category) if dice.random() < 0.8 or depth > 12 else None
            words += (
                [dice.choice(common)] if common else phrase_at_random(dice, item.category, depth)
            )
        else:
            words.append({"<": "(", ">": ")"}.get(item, item))
    return words


# Left to chance alone, hardly any line would make sense.
COMMON = {
    "WHO": ["this unit", "target enemy", "target ally", "each adjacent unit", "it", "its host"],
    "KIND": ["enemy", "allies", "local Elf", "unit in play"],
    "HEX": ["target hex", "this unit's hex", "that hex"],
    "CONDITION": ["this unit is attached", "it is engaged", "this unit has a local ally"],
    "DEEDS": ["deal 1 DMG to it", "this unit gains +1 ATK", "each enemy loses 1 Life"],
}


def lines_from_the_grammar(count):
    for seed in range(count):
        dice = random.Random(seed)
        sorts = ["SENTENCE", "DEEDS", "CLAUSE", "ORDER", "STATEMENT"]
        sentences = [
            " ".join(phrase_at_random(dice, dice.choice(sorts))) for _ in range(dice.randint(1, 2))
        ]
        effect = ". ".join(sentences).replace(" 's", "'s")
        yield spell(effect) if seed % 2 else ability(effect, dice.choice(["", "", "; Range 2"]))


def test_lines_made_from_every_phrase(count=1200):
    for text in lines_from_the_grammar(count):
        check(text)


def test_the_engine_plays_whatever_is_understood(count=1200):
    played = 0
    for text in lines_from_the_grammar(count):
        if program := reading(text, VOCABULARY).program:
            targets = ["foe" if slot.kind.noun == "unit" else [1, 0] for slot in program.targets]
            verb = {"spell": "cast", "played": "play"}.get(program.timing)
            steps = [{verb: "Test", "by": "me", "targets": targets}] if verb else []
            units = [
                {"id": "me", "card": "Test", "player": 1, "at": [0, 0]},
                {"id": "foe", "card": "Test", "player": 2, "at": [1, 0]},
            ]
            scenario = {"units": units, "steps": [*steps, "end_turn", "end_turn"]}
            ruling = play(read_scenario(scenario, Library([card(text)], VOCABULARY)))
            played += ruling.verdict == "legal"
    assert played > count / 50


def test_examples_with_words_dropped_swapped_and_doubled(count=600):
    dice = random.Random(1)
    spare = [word for text in EXAMPLES for word in text.split(" ")]
    for _ in range(count):
        words = dice.choice(EXAMPLES).split(" ")
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(words))
            words[at : at + dice.randint(0, 1)] = dice.sample(spare, dice.randint(0, 2))
        check(" ".join(words))


@given(st.text())
def test_any_text(text):
    check(text)
    check(spell(text))


@given(
    st.lists(
        st.sampled_from(
            [
                *'-;:"\n\r ,.*0',
                "\0",
                "\ud800",
                "²",
                "İ",
                "ſpells",
                "Spells:",
                "2 Uses",
                "Range 1",
                "Instant",
                "9" * 5000,
            ]
        )
    )
)
def test_any_template(pieces):
    check("".join(pieces))


def test_long_and_deeply_nested_effects_are_refused():
    nested = "This unit gains +1 ATK"
    for _ in range(40):
        nested = f'This unit gains "{nested}"'
    chained = "Deal 1 DMG to each unit" + " adjacent to each enemy in range" * 40
    for effect in (nested, chained, "Deal 1 DMG to it and " * 900):
        assert [problem.code for problem in reading(spell(effect)).problems] == ["too-involved"]
