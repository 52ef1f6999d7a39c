"""Where the team words, adds and orders chapters and rules, and chooses their examples."""

import json
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.db import models
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html

from cards.admin.base import CatalogueAdmin, Deletion
from cards.admin.defining import DefiningAdmin
from cards.models import Chapter, Example, Rule
from cards.pages.rules.editing import shipped_texts
from cards.pages.rules.forms import ExampleForm, RuleForm, WordingForm

if TYPE_CHECKING:
    TabularInline = admin.TabularInline[Any, Any]
else:
    TabularInline = admin.TabularInline


def _text_area(rows: int) -> dict[Any, dict[str, Any]]:
    attributes = {"rows": rows, "class": "vLargeTextField markdown-source"}
    return {models.TextField: {"widget": forms.Textarea(attributes)}}


class WordingAdmin(CatalogueAdmin):
    """Previews the wording, and keeps the text that each edit replaced in its history."""

    readonly_fields = ["as_it_reads", "as_shipped", "how_to_write"]
    object_history_template = "rules/history.html"

    class Media:
        css = {"all": ["rules/wording.css"]}
        js = [forms.Script("rules/wording.js", type="module")]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        unedited = not (obj and shipped_texts(obj))
        return [name for name in self.fields or () if not (unedited and name == "as_shipped")]

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """History then holds the wording that each edit replaced."""
        message = super().construct_change_message(request, form, formsets, add)
        if add or not isinstance(form, WordingForm) or not (replaced := form.replaced):
            return message
        changes = LogEntry(change_message=json.dumps(message)).get_change_message()
        return " ".join([changes, *(f"{label} was: “{text}”" for label, text in replaced.items())])

    @admin.display(description="How it reads")
    def as_it_reads(self, row: Chapter | Rule) -> str:
        address = reverse("preview-wording")
        return format_html('<div class="wording-preview" data-address="{}"></div>', address)

    @admin.display(description="Original")
    def as_shipped(self, row: Chapter | Rule) -> str:
        return render_to_string("rules/_shipped.html", {"texts": shipped_texts(row)})

    @admin.display(description="Markdown")
    def how_to_write(self, row: Chapter | Rule) -> str:
        return render_to_string("rules/_markdown_help.html")


class RuleOrderInline(TabularInline):
    model = Rule
    fields = ["title", "position"]
    extra = 0
    max_num = 0
    can_delete = False
    show_change_link = True


@admin.register(Chapter)
class ChapterAdmin(WordingAdmin):
    about = "The rulebook’s chapters, in order, and the prose that teaches each."
    list_display = ["title", "kind", "position"]
    list_editable = ["position"]
    fields = ["title", "position", "teaching", "as_it_reads", "as_shipped", "how_to_write"]
    form = WordingForm
    formfield_overrides = _text_area(18)

    def get_inlines(self, request: HttpRequest, obj: Chapter | None = None) -> list[Any]:
        return [RuleOrderInline] if obj and obj.kind == Chapter.Kind.RULES else []

    def uses_of(self, row: Chapter) -> list[str]:
        if row.kind != Chapter.Kind.RULES:
            return [f"{row} is a fixed part of the book, which could not be added again"]
        return [f"{rule} is in {row}: move it to another chapter first" for rule in row.rules.all()]


class ExampleInline(TabularInline):
    model = Example
    form = ExampleForm
    extra = 0
    verbose_name = "worked example"


@admin.register(Rule)
class RuleAdmin(DefiningAdmin, WordingAdmin):
    about = "The wording of each rule, your own rules and house rules, and the worked examples."
    form = RuleForm
    change_form_template = "admin/cards/rule/change_form.html"
    readonly_fields = [*WordingAdmin.readonly_fields, "as_it_plays"]
    is_teams_own = False
    list_display = ["title", "word_id", "chapter", "standing", "position"]
    list_editable = ["position"]
    list_filter = ["chapter"]
    list_select_related = ["chapter"]
    list_per_page = 200
    search_fields = ["word_id", "title", "wording", "fine_points", "card_text"]
    fields = [
        *("title", "word_id", "chapter", "position", "standing", "confirmed"),
        *("wording", "card_text", "as_it_plays", "fine_points", "meaning"),
        *("as_it_reads", "as_shipped", "how_to_write"),
    ]
    inlines = [ExampleInline]
    formfield_overrides = _text_area(6)

    def get_fields(self, request: HttpRequest, obj: Rule | None = None) -> list[Any]:
        hidden = ("card_text", "as_it_plays") if obj and obj.is_cited else ("meaning",)
        return [name for name in super().get_fields(request, obj) if name not in hidden]

    def get_readonly_fields(self, request: HttpRequest, obj: Rule | None = None) -> list[str]:
        shown = ["standing", *self.readonly_fields]
        return [*shown, "word_id"] if obj and obj.is_cited else shown

    def has_delete_permission(self, request: HttpRequest, obj: Rule | None = None) -> bool:
        return not (obj and obj.is_cited) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Deletion:
        """Rules that only refer to one another can be deleted together."""
        going = list(objs)
        uses = [f"The engine cites {rule}" for rule in going if rule.is_cited] or [
            f"{row} refers to {rule}"
            for rule in going
            for row in rule.referrers()
            if row not in going
        ]
        return going, {}, set(), uses

    def save_model(self, request: HttpRequest, obj: Rule, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        meaning = form.cleaned_data.get("meaning")
        reworded = obj.is_reworded and {"wording", "fine_points"} & {*form.changed_data}
        if obj.is_cited and (meaning or reworded):
            # Only a designer can vouch that the engine plays the new words, so silence doesn't.
            obj.meaning_changed = meaning != "same"
            obj.save(update_fields=["meaning_changed"])
        if obj.is_cited and reworded and not meaning:
            question = (
                "<strong>Did the meaning of {} change?</strong> Until you say that it didn't, "
                "each ruling that cites it says that the checker still plays the original. "
                '<a href="{}">Compare the two, and answer</a>'
            )
            address = reverse("rule-meaning", args=[obj.pk])
            messages.warning(request, format_html(question, obj.title, address))
        if "confirmed" in form.changed_data and form.cleaned_data["confirmed"]:
            obj.confirm(request.user.get_username())
        elif "confirmed" in form.changed_data:
            obj.reopen()

    @admin.display(description="Status")
    def standing(self, rule: Rule) -> str:
        return rule.status.capitalize()
