import hashlib
import secrets
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone


class Studio(models.Model):
    """The site's own settings, in one row."""

    open_to_visitors = models.BooleanField(default=False)
    # Blank until the site is first served, which is the one time that samples load unasked.
    last_address = models.CharField(max_length=300, blank=True)

    def __str__(self) -> str:
        return "The studio"

    @classmethod
    def current(cls) -> Self:
        return cls.objects.filter(pk=1).first() or cls(pk=1)

    @property
    def address(self) -> str:
        """Where other people reach the site, as far as is known."""
        return settings.PUBLIC_URL or self.last_address or "http://127.0.0.1:8000"


class Role(models.TextChoices):
    DESIGNER = "designer"
    PLAYTESTER = "playtester"

    @classmethod
    def of(cls, user: User) -> "Role":
        return cls.DESIGNER if user.is_staff else cls.PLAYTESTER

    def give_to(self, user: User) -> None:
        user.is_staff = user.is_superuser = self is Role.DESIGNER


class Purpose(models.TextChoices):
    FIRST_ACCOUNT = "first"
    INVITATION = "invitation"
    NEW_PASSWORD = "password"


LIFETIMES = {
    Purpose.FIRST_ACCOUNT: timedelta(days=7),
    Purpose.INVITATION: timedelta(days=7),
    Purpose.NEW_PASSWORD: timedelta(days=1),
}


class LinkQuerySet(models.QuerySet["Link"]):
    def live(self) -> Self:
        links = self.filter(expires_at__gt=timezone.now())
        return links.exclude(purpose=Purpose.FIRST_ACCOUNT) if User.objects.exists() else links

    def opened_by(self, token: str) -> Self:
        return self.live().filter(digest=_digest(token))


class Link(models.Model):
    """A link that works once: it makes an account, or sets the password of `user`."""

    # Only the token's digest is stored, so that nobody can sign in with a link from a backup.
    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=20, choices=Purpose)
    role = models.CharField(max_length=20, choices=Role, default=Role.DESIGNER)
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True)
    # None for a link that a command or the first release made.
    issued_by = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    expires_at = models.DateTimeField()

    objects = LinkQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_purpose_display()

    @classmethod
    def issue(
        cls,
        purpose: Purpose,
        role: Role = Role.DESIGNER,
        user: User | None = None,
        by: int | None = None,
    ) -> str:
        """Make one, and give its path. That is the only time that it can be shown."""
        token = secrets.token_hex(20)
        expiry = timezone.now() + LIFETIMES[purpose]
        cls.objects.create(
            digest=_digest(token),
            purpose=purpose,
            role=role,
            user=user,
            issued_by_id=by,
            expires_at=expiry,
        )
        return reverse("welcome", args=[token])


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
