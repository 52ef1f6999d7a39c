"""What a mechanic registers is complete, and the team's stats reach every part of the language."""

import pytest

from cards.language import tree as t
from cards.language.guide import GUIDE_VOCABULARY, PHRASE_GUIDE
from cards.language.meanings import MEANINGS, meanings
from cards.language.mechanics import GRAMMAR, GUIDE_PARTS, SEARCH_WORDS
from cards.language.read_back import read_back
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.language.validation import validate
from cards.language.vocabulary import Vocabulary
from cards.language.wording.registry import DESCRIPTIONS
from tests.cards.language.lines import card, reading, spell

OWN_NODES = {node for node in t.nodes_of(t.Node) if ".mechanics." in node.__module__}
EXAMPLES = [example.text for topic in PHRASE_GUIDE for example in topic.examples]
OWN_STATS = Vocabulary(stats=StatNames({**BUILT_IN_STATS, "armor": "Hide", "will": "Iron Will"}))


def test_every_node_of_a_mechanic_has_words():
    assert t.Push in OWN_NODES
    assert set(DESCRIPTIONS) >= OWN_NODES


def test_the_search_words_are_those_that_find_some_example():
    assert set(MEANINGS) == {word for text in EXAMPLES for word in meanings(text, GUIDE_VOCABULARY)}
    assert len({each.word for each in SEARCH_WORDS}) == len(SEARCH_WORDS)


def test_each_topic_of_the_guide_has_one_note():
    noted = [part.title for _, part in GUIDE_PARTS if part.note]
    assert sorted(noted) == sorted(topic.title for topic in PHRASE_GUIDE)


def test_two_mechanics_cannot_share_a_name_for_a_node():
    with pytest.raises(ValueError, match="Two mechanics have a node named Push"):
        type("Push", (t.Effect,), {"__module__": __name__})


def test_a_phrase_added_too_late_is_refused():
    assert "deal" in GRAMMAR.words
    with pytest.raises(RuntimeError, match="before the grammar is first used"):
        GRAMMAR.table("ORDER", {"sneeze": ()})


def test_a_stat_of_the_vocabulary_is_read_and_read_back():
    text = spell("Target ally gets +2 iron will and +1 Hide for 2 turns.")
    understood = reading(text, OWN_STATS)
    assert t.find(understood.program, t.StatChange) == [
        t.StatChange("will", 2),
        t.StatChange("armor", 1),
    ]
    assert "The target gets +2 Iron Will and +1 Hide for 2 turns." in read_back(understood)
    assert reading(text).program is None


def test_problems_use_the_words_of_the_vocabulary():
    unread, blank = validate(card(spell("Target ally gets +2"), armor=None), OWN_STATS)
    assert unread.level == "unread"
    assert blank.message == "Hide is blank, so it counts as 0."
