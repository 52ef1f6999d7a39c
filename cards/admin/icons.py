"""The icons that the team uploads."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html

from cards.admin.base import CatalogueAdmin, use_by
from cards.art import MAX_ART_BYTES
from cards.catalogue.icons import needing
from cards.drawings import store_icon
from cards.edition import icons
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import Icon, Unit
from cards.names import name_key
from cards.styled_html import icon_picture


class IconForm(forms.ModelForm):  # type: ignore[type-arg]
    upload = forms.FileField(
        label="Picture",
        required=False,
        widget=forms.FileInput({"accept": ".svg,.png,image/svg+xml,image/png"}),
        help_text="An SVG or a PNG. A bold, simple shape reads best. An all-black one takes the "
        "colour of the words around it.",
    )

    shown_picture = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Icon
        fields = ["name"]
        help_texts = {
            "name": "The word that it stands for, such as a stat, a keyword, a counter or a "
            "faction. Card text writes it in braces: {poison}."
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["shown_picture"] = stored = self.instance.picture
        self.is_overtaken = (self.data.get("shown_picture") or stored) != stored
        if self.is_bound:
            # If the page comes back, it shows the picture that is stored by now.
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["shown_picture"] = stored

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        old = self.instance.name
        if old and name_key(old) != name_key(name.strip("{} ")) and (users := needing(old)):
            raise forms.ValidationError(
                f"{users[0].name} shows {{{old}}}, and the checker reads that word. Rename the "
                "keyword, counter or faction, and its icon follows. Or add a second icon."
            )
        if not old and Icon.objects.count() >= icons.MAX_ICONS:
            raise forms.ValidationError(f"A game can have up to {icons.MAX_ICONS} icons.")
        return name

    def clean_upload(self) -> None:
        if upload := self.cleaned_data["upload"]:
            if self.is_overtaken:
                raise forms.ValidationError(
                    "Not saved yet: someone else gave this icon the picture below while you were "
                    "editing. Choose your file again to replace it."
                )
            try:
                self.instance.picture = store_icon(upload.read(MAX_ART_BYTES + 1))
            except BadInput as fault:
                raise forms.ValidationError(str(fault)) from None
        elif not self.instance.picture:
            raise forms.ValidationError("Choose an SVG or a PNG file.")


@admin.register(Icon)
class IconAdmin(CatalogueAdmin):
    about = "Pictures for card text: {poison} prints the icon, and is read as the word."
    is_teams_own = True
    form = IconForm
    change_list_template = "admin/cards/icon_list.html"
    list_display = ["name", "shown", "typed"]
    ordering = ["name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["shown"] if obj else []

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response: Any = super().changelist_view(request, extra_context)
        if context := getattr(response, "context_data", None):
            edition = current_edition()
            context["stat_icons"] = list(map(edition.notation.stat_icon, edition.stats))
        return response  # type: ignore[no-any-return]

    @admin.display(description="Icon")
    def shown(self, row: Icon) -> str:
        picture = icon_picture(icons.Icon(row.name, row.picture))
        return format_html('<span class="large-icon">{}</span>', picture)

    @admin.display(description="In card text")
    def typed(self, row: Icon) -> str:
        return format_html("<code>{{{}}}</code>", row.name)

    def uses_of(self, row: Icon) -> list[str]:
        return [
            use_by(user, "shows the icon", row)
            if isinstance(user, Unit)
            else f"The {user.sort} {user.name} shows the icon {row}"
            for user in needing(row.name)
        ]
