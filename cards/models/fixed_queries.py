"""Runs the queries that are the same on every page, without writing their SQL each time.

Django takes several times as long to write a small query as the database takes to answer it, and
each keystroke in the editor reads some twenty small tables. Only the SQL is kept, never the rows.
"""

from functools import cache
from typing import Any, TypeVar

from django.db.models import Manager, Model, QuerySet

Row = TypeVar("Row", bound=Model)


def rows_of(query: Manager[Row] | QuerySet[Row]) -> list[Row]:
    """`query` is a model's manager or a module's constant: its SQL is kept for good."""
    return list(query.raw(*_sql_of(query)))


@cache
def _sql_of(query: Manager[Any] | QuerySet[Any]) -> tuple[str, tuple[Any, ...]]:
    return query.all().query.sql_with_params()
