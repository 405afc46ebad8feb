"""Boxes are read from spreadsheets and written to them, in the same way for every game.

| From | To | In |
|---|---|---|
| Bytes | Grids of text | `files`, with `delimited` and `workbooks` |
| Grids | The rows of two tables | `layout` |
| Rows | A checked box | `reading`, with `ignored_rows` and `rules.boxes.Draft` |
| A box | A file | `writing` |

`limits` says how much a file may hold.
"""
