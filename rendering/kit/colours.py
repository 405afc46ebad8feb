"""The house colours."""

INK = "#33203f"
CREAM = "#fff6df"
WHITE = "#ffffff"
GOLD = "#ffc531"
RED = "#e2483f"
NIGHT = "#2f2a5e"
SEAT_COLOURS = ("#f0605a", "#4aa3f0", "#ffc531", "#b47cf0")
