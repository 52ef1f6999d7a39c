"""Reads what a page's script posts."""

import json
from typing import Any

from django.http import HttpRequest, RawPostDataException


def posted_json(request: HttpRequest) -> Any:
    """The request's JSON, or None if it sent anything else, such as a form."""
    try:
        return json.loads(request.body)
    except (ValueError, RecursionError, RawPostDataException):
        return None
