"""The address of a finding's game. It holds the game itself, since findings change as a run goes.

It is signed, so that the site plays only games that the run played.
"""

from collections.abc import Mapping
from typing import Any

from django.core.signing import BadSignature, Signer
from django.urls import reverse

from cards.errors import BadInput
from cards.models import LabRun


def game_url(run: LabRun, example: Mapping[str, Any] | None) -> str:
    if not example:
        return ""
    signed = Signer(salt=run.uid.hex).sign_object(example, compress=True)
    return f"{reverse('lab-game', args=[run.pk])}?game={signed}"


def example_in(run: LabRun, signed: str) -> Any:
    try:
        return Signer(salt=run.uid.hex).unsign_object(signed)
    except BadSignature:
        raise BadInput("That link is not to a game of this run. Open the game from here.") from None
