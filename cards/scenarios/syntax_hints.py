"""The usual slips in hand-typed JSON and YAML, in words that say what to change."""

import json

import yaml

_QUOTES = 'Keys and text go in straight double quotes, as in "name": "Imp".'
_FENCE = "Delete the lines of ``` around it."
_JSON_CAUSES = {
    "Expecting ',' delimiter": 'A comma is missing before this, or a " inside text lacks its \\.',
    "Expecting ':' delimiter": "A colon is missing after the key.",
    "Expecting property name": _QUOTES,
    "Expecting value": f"A value is missing, or is a word without quotes. {_QUOTES}",
    "Invalid control character": "Inside quotes, type a line break as \\n and a tab as \\t.",
    "Invalid \\": "Inside quotes, type a backslash twice.",
    "Unterminated string": "This quotation mark is never closed.",
    "Extra data": "More follows the end. Put several records in one list, with commas between.",
}


def json_cause(fault: json.JSONDecodeError) -> str:
    before, rest = fault.doc[: fault.pos].rstrip(), fault.doc[fault.pos :].lstrip()
    if "trailing comma" in fault.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "Delete the trailing comma, which is the last one before the closing bracket."
    if not before and rest.startswith("```"):
        return _FENCE
    if not rest:
        return "It is empty or ends too soon: a closing bracket is missing, or it was cut short."
    if rest.startswith(("//", "/*", "#")):
        return "JSON has no comments. Delete this one."
    causes = (cause for start, cause in _JSON_CAUSES.items() if fault.msg.startswith(start))
    return next(causes, f"{fault.msg}.")


def yaml_cause(fault: yaml.MarkedYAMLError, text: str) -> str:
    mark, problem = fault.problem_mark, fault.problem or ""
    if mark and text[mark.index : mark.index + 1] == "\t":
        return "This line is indented with a tab. Use spaces."
    if text.lstrip().startswith("```"):
        return _FENCE
    if ":\xa0" in text and problem.startswith("mapping values"):
        return "A no-break space follows a colon here or above. Type a plain space."
    if problem.startswith("mapping values are not allowed"):
        return "Put text that holds a colon in quotes, and start a record's keys in one column."
    if problem.startswith("block sequence entries are not allowed"):
        return "Put text that starts with a dash in quotes."
    cause = ", ".join(filter(None, [fault.context, problem]))
    return f"{cause[:1].upper()}{cause[1:]}."
