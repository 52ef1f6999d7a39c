"""What each keyword of a search means, as a condition on units."""

import re
from collections.abc import Collection
from functools import partial, reduce
from operator import and_, or_
from typing import Any

from django.db.models import F, Q
from django.db.models.expressions import Combinable
from django.db.models.functions import Cast
from django.db.models.lookups import (
    Contains,
    Exact,
    GreaterThan,
    GreaterThanOrEqual,
    IsNull,
    LessThan,
    LessThanOrEqual,
)

from cards.errors import did_you_mean
from cards.folding import fold
from cards.language.problems import quoted_words
from cards.language.record import ATTACH_KINDS, CARD_ROLES, STATUSES
from cards.language.schema import Field, Schema
from cards.language.stat_names import BUILT_IN_STATS
from cards.language.vocabulary import plurals
from cards.names import name_key
from cards.search.catalogue import NAMES, Catalogue
from cards.search.columns import column_of
from cards.search.syntax import AllOf, Node, Not, Term

NUMBERS = (*BUILT_IN_STATS, "copies")
TEXTS = ("name", "text", "flavor", "notes")
LISTS = {"spell": "spells", "ability": "abilities"}
CHOICES = {
    "role": ("role", CARD_ROLES),
    "status": ("status", STATUSES),
    "kind": ("attach_kind", ATTACH_KINDS),
}
DEFINED = ("keyword", "counter")
KEYWORDS = (*TEXTS, *LISTS, *DEFINED, *NAMES, *CHOICES, *NUMBERS, "is", "has", "does")
ALIASES = {
    "n": "name",
    "o": "text",
    "f": "faction",
    "t": "type",
    "s": "set",
    "r": "role",
    "types": "type",
    "flavour": "flavor",
    "attach": "kind",
    "attach_kind": "kind",
    "hp": "life",
    "health": "life",
    "movement": "move",
    "qty": "copies",
    "attack": "atk",
    "defense": "def",
    "defence": "def",
    "damage": "dmg",
    "armour": "armor",
    "keywords": "keyword",
    "kw": "keyword",
    "counters": "counter",
    "spells": "spell",
    "abilities": "ability",
}

_ERROR = Q(search_entry__errors__gt=0)
_WARNING = Q(search_entry__warnings__gt=0)
_UNREAD = Q(search_entry__unread__gt=0)
#: What `is:` and `has:` take. They are one keyword, so that whichever reads better will do.
TRAITS = {
    **{value: Q(**{column: value}) for column, values in CHOICES.values() for value in values},
    "attaching": ~Q(attach_kind="") | Q(search_entry__meanings__contains="\nattach\n"),
    "sample": Q(is_sample=True),
    "vanilla": Q(search_entry__text=""),
    "unread": _UNREAD,
    "error": _ERROR,
    "warning": _WARNING,
    "problem": _ERROR | _WARNING | _UNREAD,
    "art": ~Q(art=""),
    "spells": ~Q(search_entry__spells=""),
    "abilities": ~Q(search_entry__abilities=""),
    "flavor": ~Q(search_entry__flavor=""),
    "notes": ~Q(search_entry__notes=""),
}
_TRAIT_ALIASES = {
    "flavour": "flavor",
    "spell": "spells",
    "ability": "abilities",
    "attach": "attaching",
    "parasite": "parasitic",
    "symbiote": "symbiotic",
}
_LOOKUPS: dict[str, Any] = {
    ":": Exact,
    "=": Exact,
    "<": LessThan,
    "<=": LessThanOrEqual,
    ">": GreaterThan,
    ">=": GreaterThanOrEqual,
}
_BLANK = ("none", "blank")


def condition(tree: Node, *, with_notes: bool = True, catalogue: Catalogue | None = None) -> Q:
    return _condition(tree, catalogue or Catalogue(), with_notes)


def _condition(node: Node, catalogue: Catalogue, with_notes: bool) -> Q:
    if isinstance(node, Term):
        found = _term(node, catalogue)
        if not with_notes and _reads_notes(found):
            raise node.fault("Notes are for the team. Sign in to search them.")
        return found
    if isinstance(node, Not):
        return ~_condition(node.part, catalogue, with_notes)
    parts = map(partial(_condition, catalogue=catalogue, with_notes=with_notes), node.parts)
    return reduce(and_ if isinstance(node, AllOf) else or_, parts)


def _reads_notes(part: object) -> bool:
    if isinstance(part, Q):
        return any(map(_reads_notes, part.children))
    return isinstance(part, tuple) and "notes" in part[0].split("__")


def _term(term: Term, catalogue: Catalogue) -> Q:
    schema = catalogue.schema
    keyword, field = ALIASES.get(term.keyword, term.keyword), schema.find(term.keyword)
    if keyword and keyword not in KEYWORDS and not field:
        known = [*KEYWORDS, *(each.word for each in schema.added)]
        hint = did_you_mean(keyword, known) or " To search for these words, put them in quotes."
        raise term.fault(f"{quoted_words(keyword)} is not a keyword.{hint}")
    if not fold(term.value):
        raise term.fault("There is nothing here to search for.")
    if (column := _number_named(term.keyword, schema)) is not None:
        return _number(term, column, schema)
    if term.operator not in ("", ":", "=", "!="):
        raise term.fault(f"Only numbers compare with {term.operator}. Write {keyword}: here.")
    found = _own_words(term, field) if field else _words(term, keyword, catalogue)
    return ~found if term.operator == "!=" else found


def _words(term: Term, keyword: str, catalogue: Catalogue) -> Q:
    value, whole, schema = fold(term.value), term.operator != ":", catalogue.schema
    if not keyword:
        return _anywhere(value, catalogue)
    if keyword in TEXTS:
        return Q(**{f"search_entry__{keyword}__{'exact' if whole else 'contains'}": value})
    if keyword in LISTS:
        return Q(
            **{f"search_entry__{LISTS[keyword]}__contains": f"\n{value}\n" if whole else value}
        )
    if keyword in DEFINED:
        return _defined(keyword, value, whole, catalogue)
    if keyword in NAMES:
        return _named(term, keyword, catalogue)
    if keyword == "role":
        return _roles(schema)[_one_of(term, value, _roles(schema))]
    if keyword in CHOICES:
        column, values = CHOICES[keyword]
        if keyword == "kind" and value in _BLANK:
            return Q(attach_kind="")
        return Q(**{column: _one_of(term, value, values)})
    if keyword == "does":
        from cards.language.meanings import MEANINGS

        return Q(search_entry__meanings__contains=f"\n{_one_of(term, value, MEANINGS)}\n")
    traits = TRAITS | own_traits(schema)
    return traits[_one_of(term, _TRAIT_ALIASES.get(value, value), traits)]


def _defined(sort: str, value: str, whole: bool, catalogue: Catalogue) -> Q:
    """The cards that name a keyword or counter. The start of a name will do, if none is whole."""

    def listing(words: str) -> Q:
        return Q(search_entry__meanings__contains=f"\n{sort}:{words}")

    if value in ("any", *_BLANK):
        return listing("") if value == "any" else ~listing("")
    word = re.sub(r" (?:[nx]|[0-9]+|counters?)$", "", value)
    defined = (each for each in catalogue.edition.definitions if each.sort == sort)
    whole = whole or any(fold(each.word) == word for each in defined)
    found = listing(word + "\n" * whole)
    # An unread line has no meaning, but it may still speak of the counter.
    spoken = Q(search_entry__text__contains=f" {word} counter")
    return found | spoken if sort == "counter" else found


def _anywhere(value: str, catalogue: Catalogue) -> Q:
    found = Q(search_entry__name__contains=value) | Q(search_entry__text__contains=value)
    for keyword in ("faction", "type"):
        if ids := [pk for pk, name in catalogue.rows(keyword) if value in fold(name)]:
            found |= catalogue.belongs(keyword, ids)
    return found


def _number_named(word: str, schema: Schema) -> Combinable | None:
    field = schema.find(word) or schema.find(ALIASES.get(word, word))
    if field:
        return column_of(field) if field.is_number else None
    return F("copies") if ALIASES.get(word, word) == "copies" else None


def _number(term: Term, column: Combinable, schema: Schema) -> Q:
    value = fold(term.value)
    if value in _BLANK and term.operator in (":", "=", "!="):
        return Q(IsNull(column, term.operator != "!="))
    filled = Q(IsNull(column, False))
    other: Combinable | int | float | None
    if re.fullmatch(r"[+-]?[0-9]{1,9}", value):
        other = int(value)
    elif isinstance(column, Cast) and re.fullmatch(r"[+-]?[0-9]{0,9}\.[0-9]{1,9}", value):
        other = float(value)
    elif (other := _number_named(term.value.lower(), schema)) is not None:
        filled &= Q(IsNull(other, False))
    else:
        raise term.fault(
            f"{term.keyword} takes a whole number of up to nine digits, another stat or “none”, "
            f"not {quoted_words(term.value)}."
        )
    # A blank stat matches no comparison, so it is found only by a negated one.
    if term.operator == "!=":
        return filled & ~Q(Exact(column, other))
    return filled & Q(_LOOKUPS[term.operator](column, other))


def _own_words(term: Term, field: Field) -> Q:
    """One of the team's text or choice fields."""
    column, value = column_of(field), fold(term.value)
    choices = {fold(choice): choice for choice in field.choices}
    if value in _BLANK and value not in choices:
        return Q(IsNull(column, True))
    if choices:
        exact = term.value if term.value in field.choices else None
        found = Q(Exact(column, exact or choices[_one_of(term, value, choices)]))
    else:
        found = Q((Contains if term.operator == ":" else Exact)(column, value))
    return Q(IsNull(column, False)) & found


def _roles(schema: Schema) -> dict[str, Q]:
    return {fold(key): Q(role=key) for key in schema.all_roles}


def own_traits(schema: Schema) -> dict[str, Q]:
    """What `is:` and `has:` take in this game, beside TRAITS: its roles and its fields."""
    filled = {fold(field.word): Q(extra__has_key=field.key) for field in schema.added}
    return {word: each for word, each in (filled | _roles(schema)).items() if word not in TRAITS}


def _named(term: Term, keyword: str, catalogue: Catalogue) -> Q:
    """The closest reading that finds anything: `type:elf` is not the Half-Elves if Elves exist."""
    value, key, rows = fold(term.value), name_key(term.value), catalogue.rows(keyword)
    ids = [pk for pk, name in rows if name_key(name) == key]
    ids = ids or [pk for pk, name in rows if fold(name) == value]
    ids = ids or [pk for pk, name in rows if value in plurals(fold(name))]
    if not ids and value in _BLANK:
        return ~catalogue.belongs(keyword, [pk for pk, _ in rows])
    if not ids and term.operator == ":":
        ids = [pk for pk, name in rows if value in fold(name)]
    if not ids:
        hint = f" Did you mean is:{value}?" if value in TRAITS else ""
        hint = hint or did_you_mean(term.value, (name for _, name in rows))
        raise term.fault(f"There is no {keyword} called {quoted_words(term.value)}.{hint}")
    return catalogue.belongs(keyword, ids)


def _one_of(term: Term, value: str, known: Collection[str]) -> str:
    for form in (value, value.removesuffix("s")):
        if form in known:
            return form
    hint = did_you_mean(value, known) or f" It takes: {', '.join(known)}."
    raise term.fault(f"{term.keyword}: doesn't know {quoted_words(term.value)}.{hint}")
