"""A file is known by its content, since its name may say anything."""

from bot.boxes import delimited, workbooks
from bot.boxes.grids import Grid
from bot.boxes.limits import MEGABYTE, MOST_BYTES
from rules.boxes.problems import refuse

# Spreadsheets save text in these. The last two are Excel's "CSV (Macintosh)" and "CSV (MS-DOS)".
ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
    "mac-roman",
    "cp850",
)
_DOCUMENT_SIGNATURES = (workbooks.OFFICE_SIGNATURE, b"%PDF", b"{\\rtf")


def read_grids(content: bytes, header_score: delimited.HeaderScore) -> list[Grid]:
    if len(content) > MOST_BYTES:
        raise refuse("box-too-big", megabytes=MOST_BYTES // MEGABYTE)
    if workbooks.is_workbook(content):
        grids = workbooks.read(content)
    else:
        grids = [delimited.read(_decode(content), header_score)]
    return [delimited.split_column_a(grid, header_score) for grid in grids]


def _decode(content: bytes) -> str:
    import chardet  # The bot starts without it.

    encoding = chardet.detect(content, include_encodings=ENCODINGS)["encoding"]
    if encoding is None or content.startswith(_DOCUMENT_SIGNATURES):
        raise refuse("box-unknown-format")
    return content.decode(encoding, errors="replace")
