"""Icons in a card file. Each carries its picture, so the file is all that another studio needs."""

import base64
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cards.art import store_art, stored_art
from cards.catalogue.icons import save_icon
from cards.drawings import icon_png
from cards.edition import Edition
from cards.errors import BadInput, quoted
from cards.models.icons import NAME_ADVICE, icon_name
from cards.names import name_key

COLUMNS = ("name", "picture")
_PREFIX = "data:image/png;base64,"


@dataclass(frozen=True, slots=True)
class FiledIcon:
    name: str
    png: bytes

    @property
    def key(self) -> str:
        return name_key(self.name)

    def as_dict(self) -> dict[str, str]:
        return {"name": self.name, "picture": _PREFIX + base64.b64encode(self.png).decode()}


def read(row: Mapping[str, object], edition: Edition) -> FiledIcon:
    if unknown := row.keys() - set(COLUMNS):
        raise BadInput(f"An icon has a name and a picture, but no {quoted(min(unknown))}.")
    if not (name := icon_name(str(row.get("name") or ""))):
        raise BadInput(f"An icon needs a name. {NAME_ADVICE}")
    picture = re.sub(r"\s", "", str(row.get("picture") or ""))
    try:
        content = base64.b64decode(picture.removeprefix(_PREFIX), validate=True)
    except ValueError:
        content = b""
    if not content.startswith(b"\x89PNG"):
        raise BadInput(
            f"The picture of {name} is not a PNG written out as an export writes it. "
            "Upload a picture file under Edit, Icons."
        )
    try:
        return FiledIcon(name, icon_png(content))
    except BadInput as fault:
        raise BadInput(f"The icon {name}: {fault}") from None


def listed(edition: Edition) -> Iterator[FiledIcon]:
    """One whose picture is missing from the data folder is left out."""
    for name, picture in edition.icons.uploads:
        if path := stored_art(picture):
            yield FiledIcon(name, path.read_bytes())


def applied(edition: Edition, icons: Sequence[FiledIcon]) -> Edition:
    """The pictures are stored at once, to measure the cards by. An unused one is harmless."""
    uploads = ((icon.name, store_art(icon.png)) for icon in icons)
    return edition.with_parts(icons=edition.icons.including(uploads))


def save(icon: FiledIcon) -> None:
    save_icon(icon.name, store_art(icon.png))
