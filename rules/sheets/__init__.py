"""Components as spreadsheets. One reader serves every game, users' files and our own.

| From | To | In |
|---|---|---|
| Bytes | Sheets of text | `grids`, with `xlsx` and `other_workbooks` |
| Sheets | The rows of two tables | `layout` |
| Rows | Cards and values | `reading`, with `asides` and `cells` |
| Cards and values | A box | A game's `Form` |
"""

from rules.sheets.form import Form
from rules.sheets.problems import BadBox, Problem

__all__ = ["BadBox", "Form", "Problem"]
