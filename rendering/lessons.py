"""Guided mini-games, on the real rules and screens. A lesson is replayed up to each press."""

import tomllib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from rendering import PRESENTERS, board
from rendering.presenter import Look, Panel, Play, UnknownControl
from rendering.scene import Chair, Scene
from rendering.screen import Button, Menu, Payload, Row, Screen, lines
from rendering.words import Words
from rules import GAMES
from rules.game import Event
from rules.saving import Value

START = ("start",)


class Step(Value, frozen=True):
    press: str
    partner: tuple[str, ...] = ()


class RealGame(Value, frozen=True):
    players: int
    computers: int = 0
    options: dict[str, str | int | bool] = msgspec.field(default_factory=dict)


class Lesson(Value, frozen=True):
    players: int
    seed: int
    steps: tuple[Step, ...]
    real_game: RealGame  # What the last button starts.
    options: dict[str, Any] = msgspec.field(default_factory=dict)
    changes: dict[str, Any] = msgspec.field(default_factory=dict)
    learner_seats: tuple[int, ...] = (0,)
    panel: str = ""  # The press that opens the screen to learn on, if it is not the board.


@cache
def lesson_of(game: str) -> Lesson:
    text = files("data").joinpath("lessons", f"{game}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Lesson)


def begin(game: str, say: Words, learner: str) -> Screen:
    return _screen(game, say, learner, 0)


def answer(game: str, say: Words, learner: str, done: int, payload: Payload) -> Screen:
    """The next step, or after a wrong press the same one with an explanation."""
    steps = lesson_of(game).steps
    if done >= len(steps):
        raise UnknownControl
    if payload == _payload(steps[done].press):
        return _screen(game, say, learner, done + 1)
    return _screen(game, say, learner, done).under(say(f"{game}-lesson-{done + 1}.wrong"))


def _screen(game: str, say: Words, learner: str, done: int) -> Screen:
    lesson, presenter = lesson_of(game), PRESENTERS[game]
    scene, events = _replay(game, say, learner, done)
    if done == len(lesson.steps):
        return Screen(
            heading=presenter.ending(scene),
            picture=presenter.illustrate(scene.state, scene.names, say),
            text=say(f"{game}-lesson-end"),
            rows=[[Button(START, say("lesson-start"), "▶️", "go", scope="learn")]],
            accent=presenter.accent,
            address=f"{game}:{done}",
        )
    opened = presenter.react(scene, _payload(lesson.panel)) if lesson.panel else None
    own = opened.screen if isinstance(opened, Panel) else presenter.board(scene)
    wanted = _payload(lesson.steps[done].press)
    return Screen(
        heading=say("lesson-heading", step=done + 1, steps=len(lesson.steps)),
        picture=own.picture or presenter.illustrate(scene.state, scene.names, say),
        text=lines(
            [
                *(f"-# {line}" for line in board.tell(presenter, scene, events)[-3:]),
                say(f"{game}-lesson-{done + 1}"),
            ]
        ),
        rows=[_pointing_at(wanted, row) for row in own.rows],
        accent=presenter.accent,
        address=f"{game}:{done}",
    )


def _pointing_at(wanted: Payload, row: Row) -> Row:
    """Only the button to press is green."""
    if isinstance(row, Menu):
        prompt = f"👉 {row.prompt}" if row.payload == wanted[:-1] else row.prompt
        return replace(row, prompt=prompt, scope="learn")
    return [replace(b, style="go" if b.payload == wanted else "plain", scope="learn") for b in row]


def _replay(game: str, say: Words, learner: str, done: int) -> tuple[Scene[Any], Sequence[Event]]:
    """The position after these steps, and what the last one made happen."""
    lesson, presenter = lesson_of(game), PRESENTERS[game]
    seats, mine = range(lesson.players), lesson.learner_seats
    chairs = [Chair(1, learner) if s in mine else Chair(2, say("lesson-partner")) for s in seats]
    scene = Scene(_first_state(game), say, chairs, presenter.marks, mine)
    events: list[Event] = []
    for step in lesson.steps[:done]:
        events = []
        presses = [(step.press, mine), *((press, seats) for press in step.partner)]
        for press, pressing in presses:
            state = scene.state
            focus: Payload = ()
            match presenter.react(replace(scene, mine=pressing), _payload(press)):
                case Look(step_reached):
                    focus = step_reached
                case Play(moves):
                    for move in moves:
                        state, happened = GAMES[game].apply(state, move)
                        events += happened
            scene = replace(scene, state=state, focus=focus)
    return scene, events


@cache
def _first_state(game: str) -> Any:
    lesson = lesson_of(game)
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
    return tuple(press.split("."))
