from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.access import for_readers
from cards.rules.book import current_book


@for_readers
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/rules.html", {"book": current_book()})
