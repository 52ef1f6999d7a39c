"""Open questions: where the team settles a provisional rule, or changes its option."""

from dataclasses import dataclass

from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from cards.access import for_readers
from cards.engine.options import OPTION_RULES, Options
from cards.errors import BadInput
from cards.models import Citation, GameOptions, Rule, Ruling
from cards.pages.stale import was_overtaken
from cards.rules.book import RuleText, current_book
from cards.rulings.review import preview
from cards.wording.options import CHOICES, LABELS, described, word_for


@dataclass(frozen=True)
class OptionSetting:
    """An option, as its form shows it."""

    name: str
    options: Options

    @property
    def label(self) -> str:
        return LABELS[self.name]

    @property
    def value(self) -> str:
        return word_for(getattr(self.options, self.name))

    @property
    def meaning(self) -> str:
        return described(self.name, self.value)

    @property
    def choices(self) -> dict[str, str]:
        return CHOICES.get(self.name, {})

    @property
    def other_value(self) -> str:
        """The value to offer first. For an option that is typed, it is the one in force."""
        return next((value for value in self.choices if value != self.value), self.value)


@dataclass(frozen=True)
class OpenQuestion:
    rule: RuleText
    rulings: int
    settings: list[OptionSetting]


@for_readers
def open_questions(request: HttpRequest) -> HttpResponse:
    book = current_book()
    citations = Citation.objects.filter(ruling__in=Ruling.objects.seen_by(request.user))
    counts = dict(citations.values_list("rule_id").annotate(Count("ruling", distinct=True)))
    questions = [
        OpenQuestion(
            rule,
            counts.get(rule.id, 0),
            [OptionSetting(name, book.options) for name in rule.options],
        )
        for rule in book.rules.values()
    ]
    questions.sort(key=lambda question: -question.rulings)
    context = {
        "open": [each for each in questions if each.rule.provisional],
        "fine_points": [
            each
            for each in questions
            if each.rule.fine_points_provisional and not each.rule.provisional
        ],
        "options": [each for each in questions if each.settings],
        "settled": [each for each in questions if each.rule.source.confirmed_at],
    }
    return render(request, "rules/open_questions.html", context)


@require_POST
def confirm(request: HttpRequest, pk: int) -> HttpResponse:
    rule = get_object_or_404(Rule, pk=pk)
    # From a stale page, this would take a colleague's name off the confirmation.
    if not rule.confirmed_at:
        rule.confirm(request.user.get_username())
    messages.success(request, f"Confirmed {rule}. Its provisional mark is gone everywhere.")
    return redirect("open-questions")


@require_POST
def reopen(request: HttpRequest, pk: int) -> HttpResponse:
    rule = get_object_or_404(Rule, pk=pk)
    rule.reopen()
    messages.success(request, f"{rule} is an open question again.")
    return redirect("open-questions")


def change_option(request: HttpRequest, name: str) -> HttpResponse:
    """Shows what another value would do to the wording and the rulings. Only a POST applies it."""
    if name not in OPTION_RULES:
        raise Http404
    book = current_book()
    now = OptionSetting(name, book.options)
    value = (request.POST if request.method == "POST" else request.GET).get("value", now.value)
    context = {"now": now, "typed": value, "rule": book.rules.get(OPTION_RULES[name])}
    try:
        proposed = OptionSetting(name, book.options.updated({name: value}))
    except BadInput as fault:
        return render(request, "rules/change_option.html", context | {"fault": fault}, status=400)
    is_chosen = request.method == "POST"
    said = f"{now.label} was changed"
    if is_chosen and not was_overtaken(request, name, now.value, proposed.value, said):
        GameOptions.choose(name, proposed.value)
        messages.success(request, f"{proposed.label} is changed. {proposed.meaning}.")
        return redirect("open-questions")
    if proposed != now:
        context |= {
            "proposed": proposed,
            "reworded": current_book(proposed.options).rules.get(OPTION_RULES[name]),
            "changes": preview(proposed.options),
        }
    return render(request, "rules/change_option.html", context)
