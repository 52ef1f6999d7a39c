"""One search language for the list, the Print page, export and `--query`."""

from django.db.models import QuerySet

from cards.models import Unit
from cards.search.index import refresh_index

__all__ = ["find"]


def find(
    query: str, units: QuerySet[Unit] | None = None, *, with_notes: bool = True
) -> QuerySet[Unit]:
    """The cards that a search matches, among `units` or among all. A blank search matches each.

    Raises BadInput, which says what is wrong and where. Without `with_notes`, a search
    that looks at the team's notes is wrong.
    """
    # Every command imports this package for its index, and few of them search.
    from cards.search.catalogue import Catalogue
    from cards.search.keywords import condition
    from cards.search.pasting import as_terms
    from cards.search.syntax import parse

    units = Unit.objects.all() if units is None else units
    if not query.strip():
        return units
    refresh_index()
    catalogue = Catalogue()
    if (tree := parse(as_terms(query, catalogue))) is None:
        return units
    return units.filter(condition(tree, with_notes=with_notes, catalogue=catalogue))
