"""Sets of options have names, listed here from the easiest to the hardest as measured."""

from msgspec.structs import replace

from rules.affames.state import Options

DIFFICULTIES = {
    "gentle": Options(face="A", no_black_border=True),
    "easy": Options(face="A"),
    "normal": Options(face="B"),
    "hard": Options(face="B", mode="hardcore"),
}


def difficulty_of(options: Options) -> str | None:
    """A mix of options that has no name gives None."""
    rules = replace(
        options, solo_psycho=False, one_phone=False, short_game=False, strong_gate=False
    )
    return next((name for name, named in DIFFICULTIES.items() if named == rules), None)
