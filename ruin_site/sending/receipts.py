"""What a form held when it was last acted on, and how the site answered.

Receipts are rows of the session table. Like sessions they expire, and must stay out of backups,
because an answer can hold an invitation.
"""

from dataclasses import asdict, dataclass
from datetime import timedelta
from typing import Self

from django.contrib import messages
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.safestring import SafeData, mark_safe

from ruin_site.sending.tags import FORM_KEY

KEPT_FOR = timedelta(days=30)
#: A repeat within this many seconds is a double click, and needs no remark.
DOUBLE_CLICK = 3
FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")

#: A message's level, its text, and whether that is HTML.
Notice = tuple[int, str, bool]


@dataclass(frozen=True)
class Receipt:
    contents: str
    """A digest of what was sent."""
    time: float
    status: int
    headers: dict[str, str]
    body: str
    notices: list[Notice]

    @classmethod
    def of(cls, request: HttpRequest, response: HttpResponse) -> Self:
        return cls(
            contents_of(request),
            timezone.now().timestamp(),
            response.status_code,
            dict(response.headers),
            response.content.decode("latin-1"),
            waiting_notices(request) if "Location" in response else [],
        )

    @classmethod
    def find(cls, request: HttpRequest) -> Self | None:
        row = Session.objects.filter(pk=_row_key(request)).first()
        stored = row.get_decoded() if row else None
        return cls(**stored) if stored else None

    def keep(self, request: HttpRequest) -> None:
        SessionStore.clear_expired()
        data = SessionStore().encode(asdict(self))
        Session(_row_key(request), data, timezone.now() + KEPT_FOR).save()

    def answer_again(self, request: HttpRequest) -> HttpResponse:
        # A browser drops the first click's answer, with or without the messages that came in it.
        waiting = [text for _, text, _ in waiting_notices(request)]
        for level, text, is_html in self.notices:
            if text not in waiting:
                messages.add_message(request, level, mark_safe(text) if is_html else text)
        if "Location" in self.headers and timezone.now().timestamp() - self.time > DOUBLE_CLICK:
            messages.info(
                request,
                "You had already sent that form, so nothing was done a second time. "
                "To do it again, open its page afresh.",
            )
        return HttpResponse(self.body.encode("latin-1"), status=self.status, headers=self.headers)


def form_key(request: HttpRequest) -> str:
    return request.headers.get("Idempotency-Key") or request.POST.get(FORM_KEY, "")


def contents_of(request: HttpRequest) -> str:
    if request.content_type not in FORM_TYPES:
        return _digest(request.body)
    fields = sorted(each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for _, each in request.FILES.lists() for file in each]
    return _digest([fields, files])


def waiting_notices(request: HttpRequest) -> list[Notice]:
    """The messages that the next page will show. Reading them here leaves them to be shown."""
    storage = messages.get_messages(request)
    found = [(m.level, str(m.message), isinstance(m.message, SafeData)) for m in storage]
    storage.used = False  # type: ignore[union-attr]
    return found


def _row_key(request: HttpRequest) -> str:
    return _digest([request.user.pk, request.get_full_path(), form_key(request)])


def _digest(value: object) -> str:
    """Keyed, since a form can hold a password. It is as long as the table's key may be."""
    return salted_hmac(__name__, ascii(value), algorithm="sha256").hexdigest()[:40]
