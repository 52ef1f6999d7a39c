"""The marks of `**bold**` and `*italic*`, which make no difference to what a line says."""

import re

_PAIRS = (
    re.compile(r"(\*\*)(?=\S)(\*?[^*](?:[^*]|\*(?!\*))*+\*??)(?<=\S)\*\*(?!\*)"),
    re.compile(r"(?<![\w*])(\*)(?=\S)([^*]++)(?<=\S)\*(?![\w*])"),
    re.compile(r"(?<!\w)(__?)(?=[^\s_])([^_]++)(?<=\S)\1(?!\w)"),
)


def without_emphasis(text: str, before: int | None = None) -> str:
    """The text with spaces for its marks, so every column stays. A lone star is no mark.

    With `before`, only emphasis that opens before that offset is taken off.
    """

    def blanked(pair: re.Match[str]) -> str:
        if before is not None and pair.start() >= before:
            return pair[0]
        gap = " " * len(pair[1])
        return gap + pair[2] + gap

    for pairs in _PAIRS if "*" in text or "_" in text else ():
        text = pairs.sub(blanked, text)
    return text
