"""The bar at the top of every page, the admin's too."""

from typing import Any

from django.http import HttpRequest

from cards.access import is_designer

SECTIONS = [
    ("Overview", "/"),
    ("Cards", "/cards/"),
    ("Checker", "/checker/"),
    ("Rulings", "/rulings/"),
    ("Rules", "/rules/"),
    ("Print", "/print/"),
    ("Teams", "/teams/"),
]
CLOSED_TO_VISITORS = ["/print/"]
DESIGNERS_SECTIONS = [("Problems", "/problems/"), ("Import", "/import/"), ("Edit", "/admin/")]
#: The page of the guide that Help opens from each part of the site.
HELP_PAGES = {
    "/admin": "editing",
    "/backups": "backups",
    "/cards": "finding",
    "/checker": "checker",
    "/export": "exporting",
    "/history": "history",
    "/import": "importing",
    "/mechanics": "mechanics",
    "/people": "people",
    "/phrases": "card-text",
    "/print": "printing",
    "/problems": "problems",
    "/rules": "rules",
    "/rulings": "rulings",
    "/teams": "teams",
}


def navigation(request: HttpRequest) -> dict[str, Any]:
    # An error page can be drawn before the request has a user.
    user = getattr(request, "user", None)
    designer = user is not None and is_designer(user)
    member = user is not None and user.is_authenticated
    sections = SECTIONS + DESIGNERS_SECTIONS if designer else SECTIONS
    here = "/" + request.path.split("/")[1]
    return {
        "is_designer": designer,
        "is_member": member,
        "help_url": f"/help/{HELP_PAGES[here]}/" if here in HELP_PAGES else "/help/",
        "sections": [
            {"label": label, "url": url, "current": url in (here, here + "/")}
            for label, url in sections
            if member or url not in CLOSED_TO_VISITORS
        ],
    }
