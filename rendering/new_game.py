"""New game: the choice of a game, then its form, generated from what the game declares."""

from collections.abc import Collection, Mapping, Sequence

from rendering.form import (
    MOST_CHECKBOXES,
    MOST_FIELDS,
    Checkboxes,
    Dropdown,
    Filled,
    Form,
    TextField,
)
from rendering.screen import MENU_LENGTH, Button, Choice, Screen, in_rows, lines
from rendering.start_options import Field, start_fields
from rendering.words import Words
from rules import Refusal
from rules.game import AnyGame
from rules.options import Number, OneOf, OptionValue, Switch, Text

Choices = Mapping[str, OptionValue]  # It holds, by option, what a person put in the form.

SWITCHES = "all-switches"  # No option can have this name.
ALWAYS_ASKED = ("computers", "names")
LONGEST_NUMBER = 20
MOST_GAMES = 24  # So many buttons fill a message.


def games_to_choose(say: Words, games: Sequence[str]) -> Screen:
    buttons = [
        Button(("open", game), say(f"{game}-short-title"), style="main", scope="new")
        for game in games[:MOST_GAMES]
    ]
    pitches = (say(key) for game in games[:MOST_GAMES] if say.knows(key := f"{game}-pitch"))
    return Screen(lines([say("new-game-question"), *pitches]), in_rows(buttons), address="game")


def refused(reason: Screen, say: Words, game: str) -> Screen:
    button = Button(("open", game), say("new-game-change"), "✏️", "main", scope="new")
    return Screen(reason.text, [[button]], address="game")


def start_form(say: Words, game: AnyGame, last: Choices, without: Collection[str] = ()) -> Form:
    fields, switches = _asked(game, without)
    shown = [_form_field(say, game, field, last) for field in fields]
    boxes = [Choice(field.option.name, *_wording(say, game, field)) for field in switches]
    ticked = [f.option.name for f in switches if last.get(f.option.name, f.option.default)]
    checkboxes = Checkboxes(SWITCHES, say("new-game-switches"), "", boxes, ticked)
    return Form(say(f"{game.name}-title"), [*shown, checkboxes], "new", "game", ("send", game.name))


def read_choices(game: AnyGame, filled: Filled, without: Collection[str] = ()) -> Choices:
    """Nothing is checked yet, so that even a mistake can be shown again."""
    fields, switches = _asked(game, without)
    names = [field.option.name for field in fields]
    choices: dict[str, OptionValue] = {name: "".join(filled.get(name, ())) for name in names}
    return choices | {f.option.name: f.option.name in filled.get(SWITCHES, ()) for f in switches}


def start_values(say: Words, game: AnyGame, choices: Choices) -> dict[str, OptionValue | None]:
    """Give each start field its value, as the command would."""
    choices = dict(choices)
    if "computers" in choices:
        choices["computers"], _, choices["level"] = str(choices["computers"]).partition(" ")
    return {field.option.name: _value(say, game, field, choices) for field in start_fields(game)}


def _value(say: Words, game: AnyGame, field: Field, choices: Choices) -> OptionValue | None:
    option = field.option
    chosen = choices.get(option.name, "")
    if chosen == "" and not field.is_required:
        return option.default
    label, word = _wording(say, game, field)[0], str(chosen).strip()
    match option:
        case OneOf(values=values) if word not in values:
            raise Refusal("new-game-unknown-choice", field=label)
        case Number(values=values):
            if not (word.removeprefix("-").isdecimal() and int(word) in values):
                raise Refusal("new-game-bad-number", field=label, least=values[0], most=values[-1])
            return int(word)
    return chosen


def _asked(game: AnyGame, without: Collection[str]) -> tuple[list[Field], list[Field]]:
    """Return what has a field of its own, and the switches. The rest is left to the command.

    An option whose default is None only fine-tunes what the game decides, so it is not asked.
    """
    plain = [f for f in start_fields(game) if f.is_required or f.option.default is not None]
    plain = [field for field in plain if field.option.name not in without]
    switches = [field for field in plain if isinstance(field.option, Switch)]
    fields = [field for field in plain if field not in switches and field.option.name != "level"]
    by_need = sorted(fields, key=lambda f: (not f.is_required, f.option.name not in ALWAYS_ASKED))
    kept = [field for field in fields if field in by_need[: MOST_FIELDS - 1]]
    return kept, switches[:MOST_CHECKBOXES]


def _form_field(say: Words, game: AnyGame, field: Field, last: Choices) -> Dropdown | TextField:
    option, (label, help_text) = field.option, _wording(say, game, field)
    default = "" if option.default is None else str(option.default)
    chosen = str(last.get(option.name, default))
    if isinstance(option, Text):
        return TextField(option.name, label, help_text, option.longest, chosen, required=False)
    if option.name == "computers":
        choices = _robot_choices(say, game)
    elif not isinstance(option, Number):
        choices = [Choice(value, say(key)) for value, key in field.labels.items()]
    elif len(option.values) <= MENU_LENGTH:
        choices = [Choice(str(number), str(number)) for number in option.values]
    else:
        return TextField(option.name, label, help_text, LONGEST_NUMBER, chosen, field.is_required)
    words = [choice.word for choice in choices]
    required = field.is_required or default in words
    chosen = chosen if chosen in words else default
    return Dropdown(option.name, label, help_text, choices, chosen, required)


def _robot_choices(say: Words, game: AnyGame) -> list[Choice]:
    """One field holds both their number and their level, which leaves room for the game's own."""
    levels = game.computer.levels if len(game.computer.levels) > 1 else ()
    counts = range(game.seat_counts[-1])[:MENU_LENGTH]
    plain = [Choice(str(count), say("new-game-robots", count=count)) for count in counts]
    with_levels = [
        Choice(f"{robots.word} {level}", f"{robots.label} · {say(f'level-{level}')}")
        for robots in plain[1:]
        for level in levels
    ]
    return [plain[0], *with_levels] if 0 < len(with_levels) < MENU_LENGTH else plain


def _wording(say: Words, game: AnyGame, field: Field) -> tuple[str, str]:
    """An option with no label of its own goes by its name and description in the command."""
    name = field.option.name
    for key in (f"{game.name}-form.{name}", f"new-game-field.{name}"):
        if say.knows(key):
            return say(key), say(f"{key}-help") if say.knows(f"{key}-help") else ""
    return say.command(name).replace("_", " ").capitalize(), say(field.description)
