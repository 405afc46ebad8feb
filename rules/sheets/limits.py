"""How much of a file is ever looked at. Each bounds the time or the memory of a reading."""

MEGABYTE = 1_000_000
MOST_BYTES = MEGABYTE
MOST_UNPACKED_BYTES = 4 * MEGABYTE
MOST_TAGS = 250_000  # Of XML. Two sheets as Google Sheets pads them have a fifth of this.
MOST_SHEETS = 50
MOST_ROWS = 3000  # That hold something, in the whole file. Checkboxes often run to row 1,000.
MOST_CELLS = 20_000  # Counted in the same way.
MOST_COLUMNS = 100  # Further ones are left out.
CELL_LENGTH = 200  # Further characters are left out: no valid cell is that long.

# For the process that reads an .ods or .xls file.
MOST_MEMORY = 100 * MEGABYTE
MOST_SECONDS = 20
MOST_RANGE = 1_000_000  # Cells, empty or not, from A1 to a sheet's last value: what fits in it.
