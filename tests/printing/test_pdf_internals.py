import re
from pathlib import Path

import printing


def test_one_file_holds_all_that_is_used_of_reportlabs_private_parts():
    private = re.compile(r"\bpdfdoc\b|canvas\._|\._(doc|code|filters|asciiReadable|shapable)\b")
    sources = Path(printing.__file__).parent.rglob("*.py")
    using = [path.name for path in sources if private.search(path.read_text(encoding="utf-8"))]
    assert using == ["pdf_internals.py"]
