"""A card's own page, and the comments on it."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_members, for_readers, is_designer
from cards.catalogue.lint import lint, to_show
from cards.history.wording import outdated
from cards.language.read_back import read_back
from cards.language.record import STATUSES
from cards.language.template import HEADINGS, Entry, grouped, read_template
from cards.language.understanding import understand
from cards.language.vocabulary import Vocabulary
from cards.library import current_edition
from cards.models import CardNote, Change, Comment, Ruling, Team, Unit
from cards.search.syntax import quote
from cards.teams.results import periods_of

NOTES_SHOWN = 20


class CommentForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Comment
        fields = ["text"]
        labels = {"text": "Add a comment"}
        widgets = {"text": forms.Textarea({"rows": 3})}


@dataclass(frozen=True)
class ExplainedLine:
    """A spell or ability, and what the engine makes of it. The first of a group has the label."""

    label: str
    entry: Entry
    understood: list[str]

    @property
    def search(self) -> str:
        return f"{self.entry.noun}={quote(self.entry.name)}"


@for_readers
@require_safe
def card(request: HttpRequest, pk: int) -> HttpResponse:
    unit = Unit.objects.whole().filter(pk=pk).first()
    if unit is None:
        last = Change.objects.filter(card_id=pk, after__isnull=True).select_related("batch").first()
        return render(request, "browse/no_card.html", {"deletion": last}, status=404)
    return _page(request, unit, CommentForm())


@for_members
@require_POST
def add_comment(request: HttpRequest, pk: int) -> HttpResponse:
    unit = get_object_or_404(Unit, pk=pk)
    comment = Comment(
        card_uid=unit.uid,
        card_name=unit.name,
        revision=unit.revision,
        author_id=request.user.pk,
        author_name=request.user.get_username(),
        inbox="" if is_designer(request.user) else Comment.Inbox.NEW,
    )
    form = CommentForm(request.POST, instance=comment)
    if not form.is_valid():
        return _page(request, unit, form)
    form.save()
    return redirect(f"{unit.get_absolute_url()}#comments")


@for_members
@require_POST
def delete_comment(request: HttpRequest, pk: int) -> HttpResponse:
    comment = get_object_or_404(Comment, pk=pk)
    unit = get_object_or_404(Unit, uid=comment.card_uid)
    if comment.author_id != request.user.pk:
        raise PermissionDenied("Only its author can delete a comment.")
    comment.delete()
    return redirect(f"{unit.get_absolute_url()}#comments")


def _page(request: HttpRequest, unit: Unit, form: CommentForm) -> HttpResponse:
    record, edition = unit.record, current_edition()
    schema = edition.schema
    is_free = schema.has_free_text(record)
    text = "" if is_free else unit.text
    comments = Comment.objects.filter(card_uid=unit.uid)
    context: dict[str, Any] = {
        "unit": unit,
        "stats": [(label, record.stat(key)) for key, label in schema.stats_on(record).items()],
        "fields": [
            (field.name, record.value(field.key))
            for field in schema.shown
            if field.type != "stat" and record.value(field.key) is not None
        ],
        "free_text": unit.text if is_free else "",
        "is_unit": record.is_unit,
        "text_sections": _sections(text, edition.vocabulary),
        "notation": edition.notation,
        "keyword_lines": [line for line in read_template(text).strays if line.keywords],
        "strays": [line for line in read_template(text).strays if not line.keywords],
        "problems": to_show(lint(record, edition), record, edition),
        "rulings": Ruling.objects.seen_by(request.user).filter(units=unit),
        "teams": Team.objects.filter(slots__card_uid=unit.uid).distinct(),
        "periods": periods_of(unit),
        "card_notes": CardNote.objects.filter(card_uid=unit.uid)
        .select_related("playtest__version")
        .order_by("-playtest__date", "-pk")[:NOTES_SHOWN],
        "comments": comments,
        "outdated_comments": outdated(comments, [unit]),
        "form": form,
        "statuses": STATUSES,
    }
    return render(request, "browse/card.html", context)


def _sections(text: str, vocabulary: Vocabulary) -> dict[str, list[ExplainedLine]]:
    sections: dict[str, list[ExplainedLine]] = {}
    for group in grouped(read_template(text).entries):
        for entry in group.entries:
            reading = understand(entry, vocabulary)
            label = group.label if entry is group.entries[0] else ""
            line = ExplainedLine(label, entry, read_back(reading))
            sections.setdefault(HEADINGS[group.section], []).append(line)
    return sections
