"""What a game lacks is found at start-up, before a player meets it."""

import re
from collections.abc import Iterator
from keyword import iskeyword

from rendering import PRESENTERS, signs
from rendering.form import MOST_FIELDS
from rendering.presenter import Presenter
from rendering.start_options import start_fields
from rendering.teaching.lessons import lessons_of
from rendering.words import LOCALES, Words
from rules import GAMES
from rules.game import AnyGame
from rules.options import OneOf
from rules.review import ReviewedGame

# Discord refuses all of a bot's commands if one of them passes these limits.
LONGEST_DESCRIPTION, MOST_CHOICES, MOST_OPTIONS = 100, 25, 25
OPTION_NAME = re.compile(r"[-\w]{1,32}")


def leave_out_incomplete_games() -> dict[str, str]:
    """Returns why each game that is registered cannot be played."""
    for name, game in list(GAMES.items()):
        try:
            lessons_of(name)  # This raises if a lesson cannot be read.
            faults = [*_part_faults(game), *_option_faults(game), *_text_faults(game)]
        except Exception as error:  # Another package's code can fail in any way.
            faults = [repr(error)]
        if faults:
            GAMES.leave_out(name, "; ".join(faults))
    return GAMES.faults


def _part_faults(game: AnyGame) -> Iterator[str]:
    if len(game.daily) not in (0, 7):
        yield "its daily needs a setup for each day of the week"
    presenter = PRESENTERS[game.name]
    if not hasattr(presenter, "accent"):
        yield "its presenter lacks accent"
    if len(presenter.marks) < game.seat_counts[-1]:
        yield f"its presenter needs {game.seat_counts[-1]} marks, one for each seat"
    if game.form and type(presenter).illustrate_box is Presenter.illustrate_box:
        yield "it has a box, but its presenter lacks illustrate_box"
    if game.album and type(presenter).illustrate_album is Presenter.illustrate_album:
        yield "it has an album, but its presenter lacks illustrate_album"
    if presenter.signs and type(presenter).draw_sign is Presenter.draw_sign:
        yield "it has signs, but its presenter lacks draw_sign"
    for sign in presenter.signs:
        if not signs.NAME.fullmatch(sign.name):
            yield f"the sign {sign.name!r} needs a name of 1 to {signs.LONGEST_NAME} of a-z, 0-9, _"
    if isinstance(game, ReviewedGame) != bool(presenter.choices):
        yield "a review needs both a ReviewedGame and the presenter's choices"


def _option_faults(game: AnyGame) -> Iterator[str]:
    options = [field.option for field in start_fields(game)]
    names = [option.name for option in options]
    if len(options) > MOST_OPTIONS:
        yield f"its start has more than {MOST_OPTIONS} options"
    if sum(field.is_required for field in start_fields(game)) >= MOST_FIELDS:
        yield f"its form has room for only {MOST_FIELDS - 1} numbers with no default"
    for option in options:
        if not option.name.isidentifier() or iskeyword(option.name):
            yield f"the option {option.name} needs a name that a Python argument can have"
        if names.count(option.name) > 1:
            yield f"the option {option.name} is declared twice"
        if isinstance(option, OneOf) and len(option.values) > MOST_CHOICES:
            yield f"the option {option.name} has more than {MOST_CHOICES} values"
    for name in {
        Words(locale).command(name)
        for locale in LOCALES
        for name in filter(None, (game.name, game.album, *names))
    }:
        if not OPTION_NAME.fullmatch(name) or name != name.lower():
            yield f"Discord refuses the name {name!r}: write one word, in small letters"


def _text_faults(game: AnyGame) -> Iterator[str]:
    in_commands = [f"{game.name}-command", f"{game.name}-start"]
    in_commands += [f"{game.name}-album"] if game.album else []
    for field in start_fields(game):
        in_commands += [field.description, *field.labels.values()]
    others = ["title", "short-title", "help", "rules-1", *(["box-help"] if game.form else [])]
    others += ["album.button", "album.heading", "album.empty"] if game.album else []
    needed = [*in_commands, *(f"{game.name}-{text}" for text in others)]
    for say in map(Words, LOCALES):
        if missing := [key for key in needed if not say.knows(key)]:
            yield f"texts/{say.locale} lacks {', '.join(missing)}"
        for key in in_commands:
            if key not in missing and len(say(key)) > LONGEST_DESCRIPTION:
                yield f"{key} in texts/{say.locale} is over {LONGEST_DESCRIPTION} characters"
