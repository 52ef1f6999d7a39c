import io

import pytest

from cards.edition.cards import ListedCard
from cards.language.definitions import Definition
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.rules.book import book_of
from printing.faces import face_of
from printing.kit import write_kit
from printing.kit.needs import needs_of
from printing.rulebook import write_rulebook
from tests.books import Printed

pytestmark = pytest.mark.django_db

SPIT = "Abilities:\n-Spit: Whenever this unit hits a unit, put 1 acid counter on that unit."
DEFINITIONS = [
    Definition(
        "keyword", "Virulent N", "Whenever this unit hits a unit, put N poison counters on it."
    ),
    Definition("keyword", "Stunned", "This unit can't attack.", verb="stun"),
    Definition("keyword", "Rooted", "This unit **can't** move <b>"),
    Definition("counter", "poison", "This unit gets -1 {ATK}."),
    Definition("counter", "frost"),
]


@pytest.fixture
def game():
    tokens = [CardRecord("Grub", "token", life=1, text=SPIT), CardRecord("Totem", "token", life=2)]
    return current_edition().with_definitions(DEFINITIONS).with_records(tokens)


def caster(effect, keywords=""):
    return CardRecord("Seer", text=f"{keywords}\nSpells:\n1 Use -Hum; Range 2: {effect}")


@pytest.mark.parametrize(
    "card, counters, statuses, tokens",
    [
        (caster("Deal 1 DMG to target unit.", "-Rooted"), "", "", ""),
        (caster("Stun target enemy for 2 turns.", "-Virulent 2"), "poison", "Stunned", ""),
        (caster("Target ally gains Virulent 3 for 2 turns."), "poison", "Virulent 3", ""),
        (caster("Put a Grub into play."), "acid", "", "Grub"),
        (caster("Create a Wall token (Life 5, Move 0) in target hex."), "", "", "Wall"),
        (caster("Juggle a luck counter, a Totem and Rooted."), "luck", "Rooted", "Totem"),
    ],
)
def test_a_card_needs_what_its_lines_lead_to_and_no_more(game, card, counters, statuses, tokens):
    needs = needs_of([card], game.vocabulary)
    found = needs.counters, needs.statuses, [token.name for token in needs.tokens]
    assert [", ".join(each) for each in found] == [counters, statuses, tokens]


def test_the_kit_holds_those_pieces(game):
    card = caster("Stun target enemy for 2 turns. Put a Grub into play.", "-Virulent 1")
    write_kit(file := io.BytesIO(), [face_of(ListedCard(card), game)], edition=game)
    text = Printed(file.getvalue()).text
    counts = [text.count(each) for each in ("Poison", "Acid", "Stunned", "Grub 4", "Spit")]
    assert counts == [24, 24, 6, 4, 2]
    assert not any(each in text for each in ("Frost", "Totem", "Rooted", "Virulent"))


def test_the_glossary_lists_the_definitions_in_their_places(game):
    page = book_of(game).glossary.teaching.html
    assert page.index("Rider.") < page.index("Rooted.") < page.index("Source.")
    assert "<strong>can&#x27;t</strong> move &lt;b&gt;" in page
    write_rulebook(file := io.BytesIO(), edition=game)
    text = " ".join(Printed(file.getvalue()).text.split())
    assert "Poison. Counter. A unit that carries one has: This unit gets -1 ATK." in text
