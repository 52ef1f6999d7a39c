"""Bring the shipped rules into the database, around whatever the team has done to them.

Each field is compared with what was last shipped for it. One that the team has left alone follows
the new release. One that they have changed, and anything that they have deleted, stays so.
"""

import hashlib
import re
from pathlib import Path
from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.db import transaction
from django.db.models import Model

from cards.models.rules import Chapter, Example, Rule, ShippedWording
from cards.shipped import FIXTURES

Values = dict[str, Any]

_DIGEST = "digest"
_SOFT_BREAK = re.compile(r"(?<=\S)\n *(?![-|>#\s]|\d+\. )")


def load_after_migrating(apps: Apps = installed_apps, **kwargs: object) -> None:
    """The receiver of `post_migrate`, which is also sent after migrating only part of the way."""
    migrated = apps.all_models["cards"]
    if "shippedwording" in migrated and _columns(migrated["rule"]) == _columns(Rule):
        load_rules()


def _columns(model: type[Model]) -> set[str]:
    return {field.name for field in model._meta.concrete_fields}


def load_rules(folder: Path = FIXTURES / "rules") -> None:
    """Add what is new in `folder`. When nothing is, this costs one query."""
    files = {path: path.read_bytes() for path in sorted(folder.glob("*.yaml"))}
    digest = {"sha256": hashlib.sha256(b"".join(files.values())).hexdigest()}
    if (
        ShippedWording.objects.filter(name=_DIGEST).values_list("values", flat=True).first()
        == digest
    ):
        return
    with transaction.atomic():
        before = dict(ShippedWording.objects.values_list("name", "values"))
        shipped = {_DIGEST: digest}
        for path, content in files.items():
            shipped |= _load_chapter(_parsed(content), int(path.name.split("-")[0]), before)
        ShippedWording.objects.filter(name__in=shipped).delete()
        ShippedWording.objects.bulk_create(
            ShippedWording(name=name, values=values) for name, values in shipped.items()
        )


def _parsed(content: bytes) -> Values:
    import yaml

    chapter: Values = yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return chapter


def _unwrapped(markdown: str) -> str:
    """One line to a paragraph: the file's line ends would be ragged in the admin's text box."""
    return _SOFT_BREAK.sub(" ", markdown.strip())


def _load_chapter(given: Values, position: int, before: dict[str, Values]) -> dict[str, Values]:
    name = f"chapter {given['slug']}"
    values = {"title": given["title"], "teaching": _unwrapped(given.get("teaching", ""))}
    chapter = Chapter.objects.filter(slug=given["slug"]).first()
    if chapter:
        _follow(chapter, before.get(name, {}), values)
    elif name not in before:
        kind = given.get("kind", Chapter.Kind.RULES)
        chapter = Chapter.objects.create(slug=given["slug"], kind=kind, position=position, **values)
    rules = {
        f"rule {rule['id']}": _load_rule(rule, chapter, before.get(f"rule {rule['id']}"))
        for rule in given.get("rules", [])
    }
    return {name: values, **rules}


def _load_rule(given: Values, chapter: Chapter | None, before: Values | None) -> Values:
    values = {
        "title": given["title"],
        "wording": _unwrapped(given["wording"]),
        "fine_points": _unwrapped(given.get("fine_points", "")),
        "established": given.get("established", False),
    }
    examples = given.get("examples", [])
    rule = Rule.objects.filter(word_id=given["id"]).first()
    if rule:
        _follow(rule, before or {}, values)
    elif before is None:
        chapter = chapter or Chapter.objects.filter(kind=Chapter.Kind.RULES).latest("position")
        rule = Rule.objects.create(word_id=given["id"], chapter=chapter, **values)
    for key in examples:
        if rule and key not in (before or {}).get("examples", []):
            Example.objects.get_or_create(rule=rule, ruling_key=key)
    return values | {"examples": examples}


def edited_fields(row: Chapter | Rule) -> dict[str, str]:
    """The shipped text of each field in which the team has something else."""
    name = f"rule {row.word_id}" if isinstance(row, Rule) else f"chapter {row.slug}"
    shipped = ShippedWording.objects.filter(name=name).values_list("values", flat=True).first()
    return {
        field: text
        for field, text in (shipped or {}).items()
        if isinstance(text, str) and _stored(row, field) != text
    }


def _stored(row: Chapter | Rule, field: str) -> object:
    """A browser sends every line end back as CRLF, which is no edit."""
    value = getattr(row, field)
    return value.replace("\r\n", "\n") if isinstance(value, str) else value


def _follow(row: Chapter | Rule, before: Values, now: Values) -> None:
    untouched = [
        field
        for field in now
        if field in before and _stored(row, field) == before[field] != now[field]
    ]
    for field in untouched:
        setattr(row, field, now[field])
    row.save(update_fields=untouched)
