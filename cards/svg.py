"""Turns an SVG into a PNG. It is run as a program: `python -m cards.svg PIXELS <in >out`.

A small SVG can ask for endless work or memory, and only a process can be stopped and limited.
resvg runs no script and has no network code, but it would read a file that a link names.
"""

import re
import sys
from contextlib import suppress
from xml.etree import ElementTree

import fontpkg_fira_sans
import resvg_py

MAX_MEMORY = 512 * 2**20
#: The exit status when the file is refused, and the reason is the output.
REFUSED = 2

_NAMESPACE = "http://www.w3.org/2000/svg"
_INSIDE_THE_FILE = re.compile(r"#|data:image/(?:png|jpe?g);base64,")
_FONT = "Fira Sans"
_FONT_FILES = ("Regular", "Bold", "Italic", "BoldItalic")


class _Refused(Exception):
    pass


def _self_contained(svg: bytes) -> str:
    try:
        root = ElementTree.fromstring(svg.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise _Refused(f"The SVG is damaged ({error}). Save it again.") from None
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    elif root.tag != f"{{{_NAMESPACE}}}svg":
        raise _Refused("The file is not an SVG or PNG picture.")
    for element in root.iter():
        for key, link in element.items():
            if key.endswith("href") and not _INSIDE_THE_FILE.match(link):
                if element.tag.rpartition("}")[2] in ("image", "use", "feImage"):
                    raise _Refused(
                        "The SVG links to a picture outside itself, which is never fetched. "
                        "Embed that picture as a PNG or JPEG, and save it again."
                    )
                element.set(key, "#")
    return ElementTree.tostring(root, encoding="unicode")


def _png(svg: str, pixels: int) -> bytes:
    folder = fontpkg_fira_sans.ROOT / "files"
    return resvg_py.svg_to_bytes(
        svg,
        width=pixels,
        height=pixels,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(folder / f"FiraSans-{face}.ttf") for face in _FONT_FILES],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
        monospace_family=_FONT,
    )


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS refuses this limit.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))


def main() -> int:
    _limit_memory()
    try:
        sys.stdout.buffer.write(_png(_self_contained(sys.stdin.buffer.read()), int(sys.argv[1])))
    except _Refused as why:
        sys.stdout.buffer.write(str(why).encode())
        return REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(main())
