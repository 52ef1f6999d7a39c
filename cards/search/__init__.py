"""One search language for the list, the Print page, export and `--query`."""

from django.db.models import QuerySet

from cards.models import Unit
from cards.search.index import refresh_index

__all__ = ["find"]


def find(query: str, units: QuerySet[Unit] | None = None) -> QuerySet[Unit]:
    """The cards that a search matches, among `units` or among all. A blank search matches each.

    Raises BadInput, which says what is wrong and where.
    """
    # Every command imports this package for its index, and few of them search.
    from cards.search.keywords import condition
    from cards.search.pasting import as_terms
    from cards.search.syntax import parse

    units = Unit.objects.all() if units is None else units
    tree = parse(as_terms(query))
    if tree is None:
        return units
    wanted = condition(tree)
    refresh_index()
    return units.filter(wanted)
