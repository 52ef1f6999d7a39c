"""How much a card file may hold. docs/reference/limits.md states the same figures."""

MB = 1024 * 1024

MAX_UPLOAD_BYTES = 500 * MB
MAX_UNPACKED_BYTES = 1000 * MB
MAX_ZIP_FILES = 20_000
# A file of cards, or the unpacked cells of a workbook. 6,500 cards take about 5 MB.
MAX_TABLE_BYTES = 40 * MB
MAX_SHEETS = 200
MAX_ROWS = 50_000
MAX_COLUMNS = 200
MAX_CELLS = 1_000_000
