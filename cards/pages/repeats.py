"""The site acts once on each form that is sent. A view can say that it has no need of that."""

from collections.abc import Callable
from typing import Any

from cards.access import Audience, ViewT, audience_of


def repeatable(view: ViewT) -> ViewT:
    """For a view that a second POST can't harm, such as a live check. Writers don't wait for it."""
    view.__dict__["repeatable"] = True
    return view


def is_repeatable(view: Callable[..., Any]) -> bool:
    # The views for readers store nothing, and those for anyone let a person in or out.
    return hasattr(view, "repeatable") or audience_of(view) in (Audience.READERS, Audience.ANYONE)
