"""Playtesters' questions, and the designers' inbox."""

from typing import Any
from urllib.parse import parse_qs, urlsplit

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cards.access import for_members
from cards.checker.addresses import link_to, open_on
from cards.checker.edits import EMPTY, stored_key
from cards.errors import BadInput
from cards.folding import fold
from cards.history.wording import outdated
from cards.models import Comment, Question, Unit
from cards.models.inbox import InboxItem
from cards.models.rulings import MAX_QUESTION
from cards.pages.confirming import next_url
from cards.pages.teams.playtests import whole_games
from cards.rulings.pins import Pinned
from cards.scenarios.reading import MAX_STEPS
from cards.teams.inbox import SORTS

PAGE_SIZE = 30
MOST_OF_A_SORT = 50


class QuestionForm(forms.Form):
    question = forms.CharField(
        label="Your question",
        max_length=MAX_QUESTION,
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
    )
    address = forms.CharField(
        label="Checker link",
        required=False,
        help_text="Set the position up in the checker, and paste the link from Share.",
    )

    def clean_address(self) -> tuple[str, int | None]:
        """The link in an address, and the number of steps that it shows."""
        if not (address := self.cleaned_data["address"]):
            return "", None
        try:
            given = {key: each[0] for key, each in parse_qs(urlsplit(address).query).items()}
            link = link_to(*open_on(given["s"]))
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None
        except (KeyError, ValueError):
            raise forms.ValidationError("That is not a link from the checker’s Share.") from None
        return link, min(stored_key(given["at"]), MAX_STEPS) if "at" in given else None


@for_members
def ask(request: HttpRequest) -> HttpResponse:
    address = f"/checker/?{request.GET.urlencode()}" if request.GET.get("s") else ""
    typed = request.POST if request.method == "POST" else None
    form = QuestionForm(typed, initial={"address": address})
    if form.is_valid():
        link, steps = form.cleaned_data["address"]
        Question.objects.create(
            author_id=request.user.pk,
            author_name=request.user.get_username(),
            inbox=Question.Inbox.NEW,
            text=" ".join(form.cleaned_data["question"].split()),
            link=link,
            steps_shown=steps,
        )
        messages.success(request, "Sent to the designers. Their answer will appear here.")
        return redirect("questions")
    return render(request, "teams/ask.html", {"form": form, "address": address})


@for_members
@require_safe
def questions(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")[:500]
    asked: Any = Question.objects.select_related("ruling")
    if words := fold(query).split():
        texts = (
            (q, f"{q.text} {q.author_name} {q.ruling.answer if q.ruling else ''}") for q in asked
        )
        asked = [each for each, text in texts if all(map(fold(text).__contains__, words))]
    page = Paginator(asked, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "query": query, "empty_board": _empty_board()}
    return render(request, "teams/questions.html", context)


def _empty_board() -> str:
    """The link that a ruling gets from a question that came with none."""
    return link_to(Pinned(EMPTY, {}))


@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    done = "done" in request.GET
    state = InboxItem.Inbox.DONE if done else InboxItem.Inbox.NEW
    found: dict[str, Any] = {
        "questions": Question.objects.select_related("ruling"),
        "games": whole_games(),
        "comments": Comment.objects.all(),
    }
    found = {name: rows.filter(inbox=state).order_by("-pk") for name, rows in found.items()}
    shown = {name: list(rows[:MOST_OF_A_SORT]) for name, rows in found.items()}
    uids = [each.card_uid for each in shown["comments"]]
    cards = Unit.objects.whole().in_bulk(uids, field_name="uid")
    context = {
        **shown,
        "comments": [(each, cards.get(each.card_uid)) for each in shown["comments"]],
        "outdated_comments": outdated(shown["comments"], cards.values()),
        "more": sum(rows.count() - len(shown[name]) for name, rows in found.items()),
        "done": done,
        "in_inbox": True,
        "empty_board": _empty_board(),
    }
    return render(request, "teams/inbox.html", context)


@require_POST
def mark(request: HttpRequest) -> HttpResponse:
    """Each item is named, so that nothing which arrived after the page was opened is marked."""
    state = InboxItem.Inbox.NEW if "again" in request.POST else InboxItem.Inbox.DONE
    for sort, model in SORTS.items():
        keys = map(stored_key, request.POST.getlist(sort))
        model.objects.filter(pk__in=keys).exclude(inbox="").update(inbox=state)
    return redirect(next_url(request, "inbox"))
