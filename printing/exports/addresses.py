"""Turns what someone typed into an address that Tabletop Simulator can load, or says why not."""

import re
from pathlib import Path, PureWindowsPath
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from cards.errors import BadInput, quoted

_QUOTES = "\"'“”‘’"
_PICTURE = re.compile(r"\.(jpe?g|png|webp)$", re.IGNORECASE)
_BARE_HOST = re.compile(r"www\.|[\w.-]+\.(com|org|net|io|dev|app|co|uk|de)(/|$)", re.IGNORECASE)
# Their links open a page about a file or a folder, not the picture itself.
_SHARING_SITES = re.compile(
    r"(.+\.)?(dropbox\.com|(drive|docs|photos)\.google\.com|goo\.gl|onedrive\.live\.com|1drv\.ms"
    r"|sharepoint\.com|icloud\.com|box\.com|mega\.nz|wetransfer\.com|we\.tl)"
    r"|((www|m)\.)?(imgur\.com|github\.com|steamcommunity\.com)"
)
# Each upload there gets an address of its own, which owes nothing to the file's name.
_WITHOUT_FOLDERS = re.compile(
    r".*(steamusercontent[\w.-]*\.(com|net)|steamuserimages[\w.-]*|i\.imgur\.com|discordapp\.\w+)"
)
_EACH_ITS_OWN = "Upload the pictures one by one, and give the address of each instead."


def folder_address(typed: str, on_this_computer: bool = False) -> str:
    """The address of a folder, ending in a slash, or "" if nothing was typed.

    `~` and a relative path mean something only if they were typed `on_this_computer`.
    """
    if not (place := _unquoted(typed)):
        return ""
    if _PICTURE.search(place):
        raise BadInput(f"{quoted(place)} is one picture, not a folder. {_EACH_ITS_OWN}")
    if not (link := _web_link(place)):
        return _file_address(place, on_this_computer).rstrip("/") + "/"
    host = link.hostname or ""
    if _SHARING_SITES.fullmatch(host) or _WITHOUT_FOLDERS.fullmatch(host) or link.query:
        raise BadInput(
            f"{quoted(place)} is a share link, and a picture's name can't be added to it. "
            + _EACH_ITS_OWN
        )
    return link._replace(fragment="").geturl().rstrip("/") + "/"


def picture_address(typed: str, on_this_computer: bool = False) -> str:
    """The address of one picture. A Dropbox or Google Drive link is made to give the file."""
    place = _unquoted(typed)
    if not (link := _web_link(place)):
        if not _PICTURE.search(place):
            raise BadInput(f"{quoted(place)} is neither a web address nor a picture's file.")
        return _file_address(place, on_this_computer)
    host, query = link.hostname or "", dict(parse_qsl(link.query))
    if host.removeprefix("www.") == "dropbox.com" and _PICTURE.search(link.path):
        return link._replace(query=urlencode(query | {"dl": "1"})).geturl()
    if host == "drive.google.com":
        in_path = re.match(r"/file/d/([\w-]+)", link.path)
        if key := in_path[1] if in_path else query.get("id"):
            return "https://drive.google.com/uc?" + urlencode({"export": "download", "id": key})
    if _SHARING_SITES.fullmatch(host):
        raise BadInput(
            f"{quoted(place)} opens a web page, not a picture. Give the address of the picture "
            "itself, such as the one that the game's Cloud Manager copies."
        )
    return link.geturl()


def _unquoted(typed: str) -> str:
    """Windows's "Copy as path" adds quotation marks."""
    place = typed.strip()
    return place.strip(_QUOTES).strip() if place[:1] in _QUOTES else place


def _web_link(place: str) -> SplitResult | None:
    """None if it is no web address. GitHub's page for a file or folder gives way to the file."""
    if not re.match(r"https?:", place, re.IGNORECASE):
        return None
    raw = re.sub(
        r"^https://github\.com/([^/]+/[^/]+)/(?:tree|blob|raw)/",
        r"https://raw.githubusercontent.com/\1/",
        place,
    )
    try:
        link = urlsplit(raw.replace(" ", "%20"))
    except ValueError:
        link = None
    if not link or not link.hostname or "%" in link.hostname:
        raise BadInput(f"{quoted(place)} is not a whole web address.")
    return link


def _file_address(place: str, on_this_computer: bool) -> str:
    """The player's computer may run Windows when the server doesn't, so either slash will do."""
    if place.lower().startswith("file:///") and place[8:9] not in ("/", "\\", "~"):
        return place
    if re.match(r"[\\/]{2}|file://(?!/?~)", place, re.IGNORECASE):
        raise BadInput(
            f"{quoted(place)} is on another computer. Use a folder on the one that runs the "
            "game, or give the shared folder a drive letter, as in Z:\\Ruin."
        )
    if re.match(r"/|[A-Za-z]:[\\/]", place):
        return "file:///" + PureWindowsPath(place).as_posix().lstrip("/")
    if _BARE_HOST.match(place):
        raise BadInput(f"If {quoted(place)} is a web address, start it with https://.")
    if on_this_computer and not re.search(r"[:%$\\\0]", Path(place).as_posix()):
        path = Path(place)
        if path.parts[:1] == ("~",):
            path = Path.home().joinpath(*path.parts[1:])
        if not str(path).startswith("~"):
            return _file_address(str(path.resolve()), on_this_computer=False)
    raise BadInput(
        f"Tabletop Simulator can't find {quoted(place)}. Give the whole path, such as "
        "C:\\Users\\you\\Desktop\\Ruin or /Users/you/Desktop/Ruin, or a web address."
    )
