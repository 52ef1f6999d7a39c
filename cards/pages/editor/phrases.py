"""The phrase guide: each example beside what the checker makes of it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.access import for_readers
from cards.pages.editor.lines import read_backs
from cards.pages.editor.rows import Row


@for_readers
def phrase_guide(request: HttpRequest) -> HttpResponse:
    # Imported late, as it reads a YAML file that no other page needs.
    from cards.language.guide import GUIDE_VOCABULARY, PHRASE_GUIDE

    topics = []
    for topic in PHRASE_GUIDE:
        lines = [read_backs(example.text, GUIDE_VOCABULARY)[-1] for example in topic.examples]
        rows = [Row(line.entry) for line in lines]
        topics.append((topic, list(zip(topic.examples, lines, rows, strict=True))))
    return render(request, "editor/phrase_guide.html", {"topics": topics})
