"""How much of a file is ever looked at. Each bounds the time or the memory of a reading."""

MOST_BYTES = 1_000_000
MOST_UNPACKED_BYTES = 4_000_000
MOST_TAGS = 250_000  # Of XML. Two sheets as Google Sheets pads them have a fifth of this.
MOST_ROWS, MOST_CELLS = 1000, 20_000  # That hold something, in the whole file.
MOST_COLUMNS = 100  # Further ones are left out.
CELL_LENGTH = 200  # Likewise for characters: no cell that long is a right one.
