"""Guided mini-games, on the real rules and screens. A lesson is replayed up to each press.

A game has `data/lessons/GAME.toml`, and may have `GAME-2.toml`, which the first offers at its end.

| Text | Says |
|---|---|
| `GAME-story`, if any | The story, on a screen before the first step |
| `GAME-lesson-N`, `GAME-lesson-end` | Step N, and the last word. `GAME-2-lesson-…` for the second |
| `GAME-lesson-N.wrong`, if any | Why this step wants its own button |
| `GAME-button-act-cowshed`, or else `GAME-button-act` | What `act.cowshed` is for; has `$label` |
"""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import msgspec

from rendering import PRESENTERS
from rendering.presenter import Look, Panel, Play
from rendering.scene import Chair, Scene
from rendering.screen import Button, Menu, Payload, Row, Screen, lines
from rendering.teaching.pages import has_story
from rendering.words import Words
from rules import GAMES
from rules.game import Event
from rules.registry import data_of
from rules.saving import Value

BEGIN = ("begin",)
START = ("start",)
NEXT_STEP = ("next-step",)
NEXT_LESSON = ("next-lesson",)
RECAP_LINES = 2


class Step(Value, frozen=True):
    press: str = NEXT_STEP[0]  # Without one, the step only explains.
    partner: tuple[str, ...] = ()  # The other seats' presses that follow.
    panel: str | None = None  # The press that opens this step's screen; "" for the board.
    game_text: bool = False  # Also show what that screen says in a real game.


class RealGame(Value, frozen=True):
    players: int
    computers: int = 0
    options: dict[str, str | int | bool] = msgspec.field(default_factory=dict)


class Lesson(Value, frozen=True):
    players: int
    seed: int
    steps: tuple[Step, ...]
    real_game: RealGame | None = None  # What the last button starts. The first lesson says.
    options: dict[str, Any] = msgspec.field(default_factory=dict)
    changes: dict[str, Any] = msgspec.field(default_factory=dict)  # To the first state.
    learner_seats: tuple[int, ...] = (0,)
    panel: str = ""  # The press that opens the screen to learn on, if it is not the board.


class Progress(NamedTuple):
    """How far a learner has come. It is kept in the ids of the buttons, and nowhere else."""

    game: str
    number: int = 1
    done: int = 0

    @property
    def lesson(self) -> Lesson:
        return lessons_of(self.game)[self.number - 1]

    @property
    def step(self) -> Step | None:
        """Return the step to play, or None once the lesson is over."""
        steps = self.lesson.steps
        return steps[self.done] if self.done < len(steps) else None

    @property
    def text(self) -> str:
        name = self.game if self.number == 1 else f"{self.game}-{self.number}"
        return f"{name}-lesson-{self.done + 1 if self.step else 'end'}"

    @property
    def address(self) -> str:
        return f"{self.game}:l{self.number}s{self.done}"


class Position(NamedTuple):
    scene: Scene[Any]
    events: Sequence[Event]  # Of the last step.
    panel: Payload  # The press that opens the screen now shown, if it is not the board.


@cache
def lessons_of(game: str) -> Sequence[Lesson]:
    found = (data_of(game).joinpath("lessons", f"{name}.toml") for name in (game, f"{game}-2"))
    texts = (file.read_text(encoding="utf-8") for file in found if file.is_file())
    return [msgspec.convert(tomllib.loads(text), Lesson) for text in texts]


def real_game(game: str) -> RealGame:
    wanted = lessons_of(game)[0].real_game
    assert wanted, f"The first lesson of {game} has no real_game."
    return wanted


def progress_of(game: str, stamp: str) -> Progress | None:
    """Read what `Progress.address` wrote, which is input like any other."""
    if not (found := re.fullmatch(r"l([1-9])s([0-9]+)", stamp)):
        return None
    progress = Progress(game, int(found[1]), int(found[2]))
    exists = progress.number <= len(lessons_of(game)) and progress.done <= len(
        progress.lesson.steps
    )
    return progress if exists else None


def opening(game: str, say: Words, learner: str) -> Screen:
    first, presenter = Progress(game), PRESENTERS[game]
    if not has_story(say, game):
        return screen(first, say, learner)
    return Screen(
        picture=presenter.illustrate_story(say),
        text=say(f"{game}-story"),
        rows=[[Button(BEGIN, say("lesson-begin"), "▶️", "go", scope="learn")]],
        accent=presenter.accent,
        address=first.address,
        game=game,
    )


def answer(progress: Progress, say: Words, learner: str, payload: Payload) -> Screen:
    """Show the next step, or the same one with what the pressed button is for."""
    if progress.step and payload == _payload(progress.step.press):
        return screen(progress._replace(done=progress.done + 1), say, learner)
    shown = screen(progress, say, learner)
    if payload == BEGIN:
        return shown
    if (label := _label_of(payload, shown.rows)) is None:
        return start_again(progress.game, say, learner)
    if payload == NEXT_LESSON:
        return screen(Progress(progress.game, progress.number + 1), say, learner)
    purpose = say(purpose_text(progress.game, say, payload), label=label)
    why = f"{progress.text}.wrong"
    return shown.under(lines([purpose, say(why) if say.knows(why) else ""]))


def start_again(game: str, say: Words, learner: str) -> Screen:
    """Answer a button of a lesson that has since been rewritten."""
    return screen(Progress(game), say, learner).under(say("lesson-changed"))


def purpose_text(game: str, say: Words, payload: Payload) -> str:
    """Find the most precise text on this press. Numbers, such as a seat's, do not count."""
    words = [word for word in payload if not word.isdigit()]
    keys = ("-".join([game, "button", *words[:end]]) for end in range(len(words), 0, -1))
    return next(filter(say.knows, keys), "lesson-other-button")


def _label_of(payload: Payload, rows: Sequence[Row]) -> str | None:
    """There is none if no control makes this press."""
    for row in rows:
        if isinstance(row, Menu):
            labels = {(*row.payload, choice.word): choice.label for choice in row.choices}
            pressed = payload[: len(row.payload) + 1]  # Several may have been chosen.
        else:
            labels, pressed = {b.payload: b.label or b.emoji for b in row}, payload
        if pressed in labels:
            return labels[pressed]
    return None


def screen(progress: Progress, say: Words, learner: str) -> Screen:
    presenter = PRESENTERS[progress.game]
    scene, events, panel = _replay(progress, say, learner)
    if not (step := progress.step):
        return _last_screen(progress, scene)
    opened = presenter.react(scene, panel) if panel else None
    own = opened.screen if isinstance(opened, Panel) else presenter.board(scene)
    wanted, rows = _payload(step.press), list(own.rows)
    if wanted == NEXT_STEP:
        rows.insert(0, [Button(NEXT_STEP, say("lesson-next"), "▶️")])
    heading = say("lesson-heading", step=progress.done + 1, steps=len(progress.lesson.steps))
    story = presenter.tell(scene, events) if events else []
    recap = lines(f"-# {line}" for line in story[-RECAP_LINES:])
    text = lines([say(progress.text), own.text if step.game_text else ""])
    return Screen(
        heading=lines([heading, recap]) if presenter.recap_above else heading,
        picture=own.picture or presenter.illustrate(scene.state, scene.names, say),
        text=text if presenter.recap_above else lines([recap, text]),
        rows=[_pointing_at(wanted, row) for row in rows],
        accent=presenter.accent,
        address=progress.address,
        game=progress.game,
    )


def _last_screen(progress: Progress, scene: Scene[Any]) -> Screen:
    presenter, say = PRESENTERS[progress.game], scene.say
    buttons = [Button(START, say("lesson-start"), "▶️", "go", scope="learn")]
    if progress.number < len(lessons_of(progress.game)):
        buttons.append(Button(NEXT_LESSON, say("lesson-more"), "🎓", scope="learn"))
    is_over = GAMES[progress.game].outcome(scene.state) is not None
    return Screen(
        heading=presenter.ending(scene) if is_over else say("lesson-over"),
        picture=presenter.illustrate(scene.state, scene.names, say),
        text=lines(
            [say(progress.text), say("lesson-table-buttons") if progress.number == 1 else ""]
        ),
        rows=[buttons],
        accent=presenter.accent,
        address=progress.address,
        game=progress.game,
    )


def _pointing_at(wanted: Payload, row: Row) -> Row:
    """Only the button to press is green."""
    if isinstance(row, Menu):
        is_wanted = row.payload == wanted[: len(row.payload)]
        return replace(row, prompt=f"👉 {row.prompt}" if is_wanted else row.prompt, scope="learn")
    return [replace(b, style="go" if b.payload == wanted else "plain", scope="learn") for b in row]


def _replay(progress: Progress, say: Words, learner: str) -> Position:
    lesson, presenter = progress.lesson, PRESENTERS[progress.game]
    seats, mine = range(lesson.players), lesson.learner_seats
    chairs = [Chair(1, learner) if s in mine else Chair(2, say("lesson-partner")) for s in seats]
    state = _first_state(progress.game, progress.number)
    nicknames = presenter.nicknames(state, say)
    scene = Scene(state, say, chairs, presenter.marks, mine, nicknames=nicknames)
    position = Position(scene, [], _payload(lesson.panel))
    for step in lesson.steps[: progress.done]:
        position = _after(progress, step, _opening(step, position))
    return _opening(progress.step, position) if progress.step else position


def _opening(step: Step, position: Position) -> Position:
    return position if step.panel is None else position._replace(panel=_payload(step.panel))


def _after(progress: Progress, step: Step, position: Position) -> Position:
    game, presenter = GAMES[progress.game], PRESENTERS[progress.game]
    scene, _, panel = position
    before, own = scene.state, _payload(step.press)
    events: list[Event] = []
    presses = [] if own == NEXT_STEP else [(own, scene.mine)]
    presses += [(_payload(press), range(progress.lesson.players)) for press in step.partner]
    for press, pressing in presses:
        match presenter.react(replace(scene, mine=pressing), press):
            case Panel():
                panel = press
            case Look(focus):
                scene = replace(scene, focus=focus)
            case Play(moves):
                state = scene.state
                for move in moves:
                    state, happened = game.apply(state, move)
                    events += happened
                scene = replace(scene, state=state, focus=(), before=before)
                if panel and press == own:
                    panel = presenter.panel_after(scene, press) or _payload(progress.lesson.panel)
    return Position(scene, events, panel)


@cache
def _first_state(game: str, number: int) -> Any:
    lesson = Progress(game, number).lesson
    state = GAMES[game].start(lesson.players, lesson.seed, **lesson.options)
    fields = msgspec.json.decode(msgspec.json.encode(state))
    for path, value in lesson.changes.items():
        *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
        holder = fields
        for key in parents:
            holder = holder[key]
        holder[last] = value
    return msgspec.json.decode(msgspec.json.encode(fields), type=type(state))


def _payload(press: str) -> Payload:
    return tuple(press.split(".")) if press else ()
