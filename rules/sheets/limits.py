"""How much of a file is ever looked at. Each bounds the time or the memory of a reading."""

MEGABYTE = 1_000_000
MOST_BYTES = MEGABYTE
MOST_UNPACKED_BYTES = 4 * MEGABYTE
MOST_TAGS = 250_000  # Of XML. Two sheets as Google Sheets pads them have a fifth of this.
MOST_ROWS = 1000  # That hold something, in the whole file.
MOST_CELLS = 20_000  # Counted in the same way.
MOST_COLUMNS = 100  # Further ones are left out.
CELL_LENGTH = 200  # Further characters are left out: no valid cell is that long.
