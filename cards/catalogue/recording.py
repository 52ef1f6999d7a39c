"""Gathers all that one action stores into one batch of history."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db import connection, transaction
from django.db.models import Model
from django.db.models.signals import post_save, pre_delete, pre_save

from cards.catalogue.kinds import KINDS, Kind, State, filled
from cards.models import Batch, Change, RowChange
from cards.signals import batch_begun, batch_stored

Author = AbstractBaseUser | AnonymousUser | None

_current: ContextVar["Recorder | None"] = ContextVar("recorder", default=None)


def register(model: type[Model], **options: Any) -> None:
    """Keep this model's rows in history. The options are those of `Kind`."""
    kind = Kind(model, **options)
    KINDS[kind.label] = kind
    pre_save.connect(_before_write, model)
    pre_delete.connect(_before_write, model)
    post_save.connect(_after_save, model)


def wait_for_other_writers() -> None:
    """Inside a transaction: from here to its end, nobody else changes a card.

    SQLite gives every transaction that already.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(1)")


@contextmanager
def recording(author: Author = None, note: str = "") -> Iterator["Recorder"]:
    """A transaction whose changes to cards and to registered rows are one batch, if it makes any.

    One inside another joins it. The first author and the first note that are given stand.
    """
    outer = _current.get()
    recorder = outer or Recorder()
    described = recorder.author, recorder.note
    recorder.author, recorder.note = recorder.author or author, recorder.note or note
    token = _current.set(recorder)
    try:
        with transaction.atomic():
            wait_for_other_writers()
            if outer is None:
                batch_begun.send(Batch)
            yield recorder
            if outer is None:
                for action in list(recorder.last_actions):
                    action()
                recorder.finish()
    except BaseException:
        recorder.author, recorder.note = described
        raise
    finally:
        _current.reset(token)


def at_the_end(action: Callable[[], None]) -> None:
    """Do this once, when all of the batch is stored. Outside a batch, do it now."""
    if recorder := _current.get():
        recorder.last_actions[action] = None
    else:
        action()


def about_to_change(rows: Iterable[Model]) -> None:
    """Call this before `update`, `bulk_update` or a write to owned rows, which send no signal."""
    if recorder := _current.get():
        keys = defaultdict(list)
        for row in rows:
            keys[row._meta.label_lower].append(str(row.pk))
        for label, some in keys.items():
            known = recorder.before[label]
            unseen = [key for key in some if key not in known]
            states = KINDS[label].states(unseen)
            known.update({key: states.get(key) for key in unseen})


def were_added(rows: Iterable[Model]) -> None:
    """Call this after `bulk_create`, which sends no signal."""
    if recorder := _current.get():
        for row in rows:
            recorder.before[row._meta.label_lower].setdefault(str(row.pk), None)


def _before_write(instance: Model, update_fields: Collection[str] | None = None, **_: Any) -> None:
    # A save of nothing that people edit is upkeep, such as rerunning a ruling.
    edited = KINDS[instance._meta.label_lower].edited
    if instance.pk is not None and (update_fields is None or {*update_fields} & {*edited}):
        about_to_change([instance])


def _after_save(instance: Model, created: bool, **_: Any) -> None:
    if created:
        were_added([instance])


class Recorder:
    def __init__(self) -> None:
        self.author: Author = None
        self.note = ""
        #: Each row as it was when it was first touched, by its model's label and its key.
        self.before: dict[str, dict[str, State | None]] = defaultdict(dict)
        self.last_actions: dict[Callable[[], None], None] = {}
        self._batch: Batch | None = None

    def batch(self) -> Batch:
        """The batch, which is stored when it is first asked for."""
        # An inner transaction that failed may have taken it away again.
        if self._batch is None or not Batch.objects.filter(pk=self._batch.pk).exists():
            known = self.author if self.author and self.author.is_authenticated else None
            self._batch = Batch.objects.create(
                author_id=known.pk if known else None,
                author_name=known.get_username() if known else "",
                note=self.note,
            )
        return self._batch

    def finish(self) -> None:
        if changes := [change for label in self.before for change in self._changes(KINDS[label])]:
            self._keep(changes)
        if self._batch:
            self.settle()

    def settle(self) -> None:
        """Bring the cards' revisions up to date with all that is stored so far."""
        cards = Change.objects.filter(batch=self._batch).order_by()
        batch_stored.send(Batch, uids=set(cards.values_list("uid", flat=True)))

    def _keep(self, changes: list[RowChange]) -> None:
        batch = self.batch()
        has_cards = batch.changes.exists()
        for change in changes:
            change.batch = batch
            comes_or_goes = change.before is None or change.after is None
            change.implied = has_cards and comes_or_goes and KINDS[change.model].from_cards
        RowChange.objects.bulk_create(changes)
        if not batch.note and not has_cards:
            batch.note = _note(changes)
            batch.save(update_fields=["note"])

    def _changes(self, kind: Kind) -> Iterator[RowChange]:
        now = kind.states(self.before[kind.label])
        for key, before in self.before[kind.label].items():
            after = now.get(key)
            if before != after:
                name = str(filled(kind.model(), after or before or {}))
                yield RowChange(model=kind.label, key=key, name=name, before=before, after=after)


def _note(changes: list[RowChange]) -> str:
    first, kind = changes[0], KINDS[changes[0].model]
    verb = "Added" if first.before is None else "Deleted" if first.after is None else "Edited"
    name = "" if kind.singleton else f" “{first.name}”"
    more = f" and {len(changes) - 1} more" if len(changes) > 1 else ""
    return f"{verb} the {kind.noun}{name}{more}"
