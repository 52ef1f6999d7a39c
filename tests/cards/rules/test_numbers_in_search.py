import pytest

from cards.pages.rules.searching import rules_matching
from cards.rules.book import current_book


@pytest.mark.django_db
@pytest.mark.parametrize(
    "query", ["4.2", "4.2*", "rule 4.2", "Rule 4.2*.", "(§4.2)", "see rule 4.2"]
)
def test_a_rule_is_found_by_its_number_however_that_is_cited(query):
    assert [rule.number for rule in rules_matching(current_book(), query)] == ["4.2"]
