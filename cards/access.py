"""Who may open a view. One that declares nothing is for designers alone."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

ViewT = TypeVar("ViewT", bound=Callable[..., Any])


class Audience(Enum):
    DESIGNERS = auto()
    MEMBERS = auto()
    READERS = auto()
    ANYONE = auto()


def _declaring(audience: Audience) -> Callable[[ViewT], ViewT]:
    def declare(view: ViewT) -> ViewT:
        view.__dict__["audience"] = audience
        return view

    return declare


#: Designers and playtesters.
for_members = _declaring(Audience.MEMBERS)
#: Members, and visitors too while the site is open to them. The view must store nothing.
for_readers = _declaring(Audience.READERS)
#: The pages that let people in.
for_anyone = _declaring(Audience.ANYONE)


def audience_of(view: Callable[..., Any]) -> Audience:
    return getattr(view, "audience", Audience.DESIGNERS)


def is_designer(user: AbstractBaseUser | AnonymousUser) -> bool:
    return bool(user.is_active and getattr(user, "is_staff", False))
