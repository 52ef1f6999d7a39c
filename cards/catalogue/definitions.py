"""Stores a definition that comes from a file."""

from django.core.exceptions import ValidationError

from cards.catalogue.reach import draft_those_with_errors, reach
from cards.language.definitions import Definition
from cards.library import current_edition
from cards.models import Chapter, Counter, Keyword, Rule, Terrain
from cards.names import ByName


def save_keyword(new: Definition) -> None:
    stored = ByName((row.definition.word, row) for row in Keyword.objects.all()).get(new.word)
    renumbered = stored is not None and stored.definition.letter != new.letter
    row = stored or Keyword()
    row.name, row.text, row.verb = new.name, new.text, new.verb
    row.reminder, row.print_reminder = new.reminder, new.print_reminder
    row.save()
    if renumbered:
        draft_those_with_errors(next(reach(new, current_edition().vocabulary)).units)


def save_counter(new: Definition) -> None:
    row = ByName((row.name, row) for row in Counter.objects.all()).get(new.name) or Counter()
    row.name, row.text = new.name, new.text
    row.save()


def save_terrain(new: Definition) -> None:
    stored = ByName((row.name, row) for row in Terrain.objects.all()).get(new.name)
    row = stored or Terrain(name=new.name)
    row.text = new.text
    row.save()


def save_house_rule(new: Definition) -> None:
    """A rule of the team's that has this title and no card text becomes the house rule."""
    own = (row for row in Rule.objects.order_by("card_text") if not row.is_cited)
    row = {row.definition.key: row for row in own}.get(new.key)
    row = row or Rule(word_id=_id_for(new), chapter=Chapter.for_house_rules())
    # A rule that is no longer played stays in the book, and must still say something.
    row.wording = row.wording or ("" if new.text else row.card_text)
    row.title, row.card_text = new.name, new.text
    row.save()


def _id_for(new: Definition) -> str:
    """The id that the file gives, if it is a sound one and is free."""
    try:
        Rule._meta.get_field("word_id").clean(new.rule, None)
    except ValidationError:
        return Rule.objects.free_id(new.name)
    return Rule.objects.free_id(new.name) if new.rule in Rule.objects.ids() else new.rule
