"""The pages that let a person in, and their own account."""

from typing import Any

from axes.utils import reset as forget_failures
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.forms import (
    AuthenticationForm,
    PasswordChangeForm,
    SetPasswordForm,
    UserCreationForm,
)
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView, LogoutView
from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from cards.access import for_anyone, for_members
from cards.pages.confirming import next_url, redirect_to
from ruin_site.command_line import as_typed
from ruin_site.errors import apology
from ruin_site.models import Link, Role

PASSWORD_HELP = "At least 8 characters, and not a common one."


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(no_accounts=not User.objects.exists(), **kwargs)
        # The command names this computer's folders, and is of use only to someone sitting at it.
        if self.request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1"):
            context["reset_command"] = as_typed("reset_password NAME")
        return context

    def get_redirect_url(self) -> str:
        return next_url(self.request, "") or super().get_redirect_url()

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        login(self.request, form.get_user())
        return redirect_to(self.get_success_url())


sign_in = for_anyone(SignIn.as_view())
sign_out = for_anyone(LogoutView.as_view())


def _word_plainly(form: BaseForm) -> None:
    """Reword the form's labels and help. This must come before validating, or it has no effect."""
    for name, field in form.fields.items():
        field.help_text = PASSWORD_HELP if name.endswith("password1") else ""
        if name.endswith("password2"):
            field.label = "The same password again"
        if name == "username":
            field.help_text = "One word, with no spaces."


@for_anyone
@never_cache
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    links = Link.objects.opened_by(token)
    link = links.first()
    if link is None:
        return _dead_link(request)
    posted = request.POST if request.method == "POST" else None
    form: SetPasswordForm[User] | UserCreationForm[User] = (
        SetPasswordForm(link.user, posted) if link.user else UserCreationForm(posted)
    )
    _word_plainly(form)
    if not form.is_valid():
        return render(request, "accounts/welcome.html", {"form": form, "link": link})
    user = form.save(commit=False)
    with transaction.atomic():
        # Of two people who send the form at once, one deletes the link.
        if not links.delete()[0]:
            return _dead_link(request)
        if link.user is None:
            Role(link.role).give_to(user)
        user.save()
        Link.objects.filter(user=user).delete()
    forget_failures(username=user.username)
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("/")


def _dead_link(request: HttpRequest) -> HttpResponse:
    explanation = "It has been used, or it has expired. Ask a designer for a new one."
    return apology(request, 404, "This link no longer works", explanation)


@for_members
def account(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = PasswordChangeForm(user, request.POST if request.method == "POST" else None)
    form.fields["old_password"].widget.attrs.pop("autofocus")
    _word_plainly(form)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed.")
        return redirect("account")
    context = {"form": form, "role": Role.of(user)}
    return render(request, "accounts/account.html", context)
