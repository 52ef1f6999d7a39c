"""Where the shipped rules, sample cards and sample rulings are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# The wheel carries fixtures/ inside this package; a checkout has it beside.
_IN_WHEEL = _PACKAGE / "shipped_fixtures"
FIXTURES = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "fixtures"
