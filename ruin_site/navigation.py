"""The bar at the top of every page, the admin's too."""

from typing import Any, NamedTuple

from django.http import HttpRequest

from cards.access import Audience, is_designer


class Page(NamedTuple):
    label: str
    url: str
    audience: Audience = Audience.READERS


#: Each entry of the bar, with its pages. They make a second row, and the entry opens the first.
SECTIONS = {
    "Overview": [Page("Overview", "/")],
    "Cards": [
        Page("Catalogue", "/cards/"),
        Page("Grid", "/cards/grid/", Audience.DESIGNERS),
        Page("Problems", "/problems/", Audience.DESIGNERS),
        Page("Import", "/import/", Audience.DESIGNERS),
    ],
    "Checker": [Page("Checker", "/checker/")],
    "Rulings": [Page("Rulings", "/rulings/"), Page("Questions", "/questions/", Audience.MEMBERS)],
    "Rules": [
        Page("Rulebook", "/rules/"),
        Page("Mechanics", "/mechanics/", Audience.DESIGNERS),
    ],
    "Print": [
        Page("Print", "/print/", Audience.MEMBERS),
    ],
    "Playtests": [
        Page("Teams", "/teams/"),
        Page("Maps", "/maps/"),
        Page("Games", "/teams/playtests/", Audience.MEMBERS),
        Page("Lab", "/lab/", Audience.MEMBERS),
        Page("Nights", "/nights/", Audience.MEMBERS),
        Page("Inbox", "/inbox/", Audience.DESIGNERS),
    ],
    "Versions": [Page("Versions", "/versions/")],
    "Edit": [Page("Edit", "/admin/", Audience.DESIGNERS)],
}
#: The page of the guide that Help opens from each part of the site.
HELP_PAGES = {
    "/admin": "editing",
    "/backups": "backups",
    "/cards": "finding",
    "/cards/grid": "grid",
    "/cards/replace": "grid",
    "/checker": "checker",
    "/export": "exporting",
    "/history": "history",
    "/import": "importing",
    "/inbox": "nights",
    "/lab": "lab",
    "/maps": "maps",
    "/mechanics": "mechanics",
    "/nights": "nights",
    "/people": "people",
    "/phrases": "card-text",
    "/print": "printing",
    "/print/art": "layouts",
    "/print/layouts": "layouts",
    "/print/looks": "layouts",
    "/problems": "problems",
    "/questions": "nights",
    "/rules": "rules",
    "/rulings": "rulings",
    "/teams": "teams",
    "/versions": "versions",
}

_REACHED_FROM = {"/cards/replace/": "/cards/grid/"}


def navigation(request: HttpRequest) -> dict[str, Any]:
    # An error page can be drawn before the request has a user.
    user = getattr(request, "user", None)
    designer = user is not None and is_designer(user)
    member = user is not None and user.is_authenticated
    allowed = {Audience.READERS: True, Audience.MEMBERS: member, Audience.DESIGNERS: designer}
    sections = {
        label: shown
        for label, pages in SECTIONS.items()
        if (shown := [page for page in pages if allowed[page.audience]])
    }
    path = _REACHED_FROM.get(request.path, request.path)
    around = (p for pages in sections.values() for p in pages if _is_within(path, p.url))
    current = max(around, key=lambda page: len(page.url), default=None)
    beside = next((pages for pages in sections.values() if current in pages), [])
    here = "/" + request.path.split("/")[1]
    help_page = HELP_PAGES.get("/".join(request.path.split("/")[:3])) or HELP_PAGES.get(here)
    return {
        "is_designer": designer,
        "is_member": member,
        "help_url": f"/help/{help_page}/" if help_page else "/help/",
        "sections": [
            {"label": label, "url": pages[0].url, "current": current in pages}
            for label, pages in sections.items()
        ],
        "section_pages": [(page, page == current) for page in beside] if beside[1:] else [],
    }


def _is_within(path: str, url: str) -> bool:
    return path == url if url == "/" else path.startswith(url)
