"""No stylesheet, script or template uses what Safari 16.0, the oldest browser, lacks.

A browser skips what it doesn't know, so mere polish such as `text-wrap` is not listed. CSS may
use anything inside `@supports`.
"""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Each pattern, with what to write instead.
CSS = {
    r"light-dark\(": "var(--if-light, A) var(--if-dark, B)",
    r"color-mix\(|\b(?:rgb|hsl|oklch|oklab)\(from\b": "a plain colour, and this in @supports",
    r"(?<!-webkit-)\b(?:user-select|backdrop-filter|box-decoration-break)\s*:": "-webkit- first",
    r"text-decoration:[^;}]*\b(?:wavy|dotted|dashed|double|\d+px|var)\b": "its longhands",
    r"@(?:scope|starting-style|property|counter-style|position-try)\b": "plain rules",
    r"@media[^{]*(?:[<>]|\bscripting\b)": "min-width and max-width",
    r"@container[^{]*style\(": "a class",
    r":(?:user-valid|user-invalid|popover-open|open|dir\(|state\()(?![\w-])": "a class",
    r"::details-content": "an element inside the details",
    r"\b(?:field-sizing|anchor-name|position-anchor|position-area)\s*:": "a script",
    r"\dr?lh\b|\b(?:round|mod|rem|pow|sqrt|anchor|if)\(": "em, rem and calc()",
}
METHODS = (
    "toSorted toReversed toSpliced groupBy withResolvers fromAsync isWellFormed toWellFormed "
    "union intersection symmetricDifference isSubsetOf isSupersetOf isDisjointFrom "
    "checkVisibility showPopover hidePopover togglePopover startViewTransition setHTMLUnsafe "
    "canParse requestClose moveBefore bytes toArray"
)
JS = {
    rf"\.(?:{'|'.join(METHODS.split())})\(": "an older method",
    r"\b(?:AbortSignal\.any|URL\.parse|Promise\.try|RegExp\.escape|Iterator\.from)\b": "older code",
    r"\b(?:requestIdleCallback|CompressionStream|OffscreenCanvas|Temporal)\b": "older code",
    r"\.(?:adoptedStyleSheets|highlights)\b|\bscrollend\b": "older code",
    r"(?<!Object)\.(?:keys|values|entries)\(\)\s*\.(?:map|filter|find|some|every|forEach)\(": (
        "[...iterator]"
    ),
    r"\(\?<[=!]": "a regular expression that doesn't look behind",
    r"\bstatic\s*\{|\bwith\s*\{\s*type\b": "older syntax",
}
HTML = {
    r"<[^>]*\s(?:popover|popovertarget|commandfor|closedby)[\s=>]": "a dialog or details",
    r"<search\b": 'role="search"',
    r"importmap": "relative imports",
}


def without_supports(css):
    return re.sub(r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}", "", css)


def css_faults(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    css = re.sub(r"-webkit-([\w-]+)\s*:[^;}]*;\s*\1\s*:", "", without_supports(css))
    found = faults(css, CSS)
    open_blocks = []
    for opening, brace in re.findall(r"([^{};]*)([{};])", css):
        if brace == "{":
            if any(not each.startswith("@") for each in open_blocks):
                found.append(f"{opening.strip()} is nested: write the whole selector")
            open_blocks.append(opening.strip())
        elif brace == "}":
            open_blocks.pop()
    return found


def html_faults(html):
    plain = re.sub(r"\{%.*?%\}|\{\{.*?\}\}", "", html)
    styles = re.findall(r'<style[^>]*>(.*?)</style>|\sstyle="([^"]*)"', plain, re.DOTALL)
    scripts = re.findall(r"<script[^>]*>(.*?)</script>", plain, re.DOTALL)
    return [
        *faults(plain, HTML),
        *(fault for style in styles for fault in css_faults("".join(style))),
        *faults("\n".join(scripts), JS),
    ]


def faults(text, patterns):
    return [
        f"{found[0]}: write {instead}"
        for pattern, instead in patterns.items()
        for found in re.finditer(pattern, text)
    ]


CHECKS = {".css": css_faults, ".js": lambda text: faults(text, JS), ".html": html_faults}


@pytest.mark.parametrize("suffix", CHECKS)
def test_the_site_uses_nothing_that_ios_16_lacks(suffix):
    packages = ("cards", "printing", "ruin_site")
    paths = [path for package in packages for path in (ROOT / package).rglob(f"*{suffix}")]
    assert paths
    found = {str(path.relative_to(ROOT)): CHECKS[suffix](path.read_text("utf-8")) for path in paths}
    assert {path: each for path, each in found.items() if each} == {}


@pytest.mark.parametrize(
    ("suffix", "text", "is_too_new"),
    [
        (".css", "a { color: light-dark(red, blue) }", True),
        (".css", "a { user-select: none }", True),
        (".css", "a { -webkit-user-select: none; user-select: none }", False),
        (".css", "a { color: red; b { color: blue } }", True),
        (".css", "@media (width < 40em) { a { color: red } }", True),
        (".css", "@media (max-width: 40em) { a > b { color: red } }", False),
        (".css", "@supports (x: y) { a { color: color-mix(in srgb, red, blue) } }", False),
        (".css", "@supports (x: y) { a { top: 0 } } b { color: color-mix(red, blue) }", True),
        (".js", "names.toSorted()", True),
        (".html", '<p style="color: light-dark(red, blue)">', True),
    ],
)
def test_what_is_too_new_is_noticed(suffix, text, is_too_new):
    assert bool(CHECKS[suffix](text)) == is_too_new
