"""The page where the team sets what it is aiming for."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cards.models import Target
from cards.pages.overview.figures import FIGURES, current_targets
from cards.pages.stale import MergingModelForm


class TargetForm(MergingModelForm):
    class Meta:
        model = Target
        fields = ["least", "most"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label = FIGURES[self.instance.figure][0]
        for name, field in self.fields.items():
            field.widget.attrs["aria-label"] = f"{self.label} at {name}"

    def clean(self) -> None:
        super().clean()
        least, most = self.cleaned_data.get("least"), self.cleaned_data.get("most")
        if least is not None and most is not None and least > most:
            self.add_error("most", f"This can’t be less than {least:,}.")


def targets(request: HttpRequest) -> HttpResponse:
    typed = request.POST if request.method == "POST" else None
    rows = [TargetForm(typed, instance=each, prefix=key) for key, each in current_targets().items()]
    if all(row.is_valid() for row in rows):
        with transaction.atomic():
            for row in rows:
                row.save()
        messages.success(request, "Saved the targets.")
        return redirect("overview")
    return render(request, "overview/targets.html", {"rows": rows})
