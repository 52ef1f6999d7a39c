from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views.static import serve

from cards.access import for_readers
from ruin_site.help import guide
from ruin_site.help.search import MAX_QUERY, search


@for_readers
def contents(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:MAX_QUERY]
    context = {"pages": list(guide.pages().values()), "query": query}
    if query:
        return render(request, "help/results.html", context | {"results": search(query)})
    return render(request, "help/contents.html", context)


@for_readers
def page(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in guide.pages():
        raise Http404
    pages = list(guide.pages().values())
    place = list(guide.pages()).index(slug)
    context = {
        "pages": pages,
        "page": pages[place],
        "previous": pages[place - 1] if place else None,
        "next": pages[place + 1] if place + 1 < len(pages) else None,
    }
    return render(request, "help/page.html", context)


@for_readers
def picture(request: HttpRequest, name: str) -> HttpResponseBase:
    response = serve(request, f"{name}.webp", document_root=str(guide.FOLDER / "pictures"))
    # Python 3.11 doesn't know this type by its ending.
    response["Content-Type"] = "image/webp"
    return response
