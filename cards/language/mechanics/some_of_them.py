"""A part of a group that the line has named: "those on sand", "each of them that is damaged"."""

from cards.language import nodes as n
from cards.language.drafts import Other, Pronoun, marked, mention, opening
from cards.language.listings import add_examples, spell
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table

table("QUALIFIER", {"(that|who) survive~": (n.Not(n.Status("gone")),)})


@phrase("WHO", "(those | (each|all|any|those) of them | the ones) QUALIFIERS:tests")
@phrase("WHO", "[any|all|the] MANY:kind among them")
def some_of_them(at: Span, tests: Tests = (), kind: n.Kind | None = None) -> n.Ref | None:
    them = marked(mention(Pronoun("they"), opening(at)), standing="aside")
    tests = kind.tests if kind else tests
    if n.find(tests, Other):
        return None
    return mention(n.Each(n.Kind((n.Among(them), *tests, n.InPlay()))), at)


@phrase("VICTIMS", "(those | the ones) QUALIFIERS:tests")
def those_victims(tests: Tests) -> n.Kind:
    return n.Kind(tests)


add_examples(
    225,
    "Who is affected",
    spell(
        "1 Use -Squall; Range 2: Deal 1 DMG to each enemy. Those on water can't move for 2 turns."
    ),
)
