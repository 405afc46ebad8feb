"""A review's screens: the chart, then each turning point as a question and as its answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import and_, itemgetter
from typing import Any, NamedTuple

from rendering.presenter import AnyPresenter, ChoicePresenter
from rendering.review import chart
from rendering.review.figures import amount, figure
from rendering.scene import Scene
from rendering.screen import Button, Screen, Style, lines
from rendering.verbs import Verb
from rendering.words import Words
from rules.review import Luck, Option, Review, TurningPoint

CHART = "chart"  # In a payload, where a turning point has its step's number.
NUMBERS = ("1️⃣", "2️⃣", "3️⃣")
# Not letters or numbers, which the games' pictures and the chart use for other things.
SHAPES = ("🔷", "🔺", "⬜")


def working(say: Words) -> Screen:
    """The waiting screen has a button, in case a restart cuts the work short."""
    again = Verb.REVIEW.button(say("review-ask-again"), "🔄", CHART)
    return Screen(say("review-working"), [[again]])


def none_for(say: Words, game: str) -> Screen:
    return Screen(say("review-none", title=say(f"{game}-title")))


class Quiz(NamedTuple):
    options: list[Option]
    lines: list[str]  # What sets each apart.
    in_common: str


@dataclass(frozen=True)
class Pages:
    review: Review
    presenter: AnyPresenter
    scene: Scene[Any]  # The end of the game.
    game: str

    @property
    def say(self) -> Words:
        return self.scene.say

    @property
    def choices(self) -> ChoicePresenter[Any]:
        assert self.presenter.choices
        return self.presenter.choices

    def overview(self) -> Screen:
        review, say = self.review, self.say
        told = [self._summary(point) for point in review.turning_points]
        told = [say("review-choices"), *told] if told else [say("review-no-mistake")]
        buttons = [self._button(point) for point in review.turning_points]
        return Screen(
            heading=say("review-heading", title=say(f"{self.game}-title")),
            picture=chart.illustrate(review, self.scene.names, say(self.choices.round_text), say),
            text=lines([*map(self._luck, review.luck), *told, say("review-note")]),
            rows=[buttons] if buttons else [],
            accent=self.presenter.accent,
        )

    def question(self, point: TurningPoint) -> Screen:
        quiz, number = self.quiz(point), str(point.decision.number)
        told = [self.say("review-question", name=self.scene.name(point.decision.seat))]
        if quiz.in_common:
            told.append(self.say("review-in-common", things=quiz.in_common))
        answers = [
            Verb.REVIEW.button(self.say("review-answer-button"), SHAPES[index], number, str(index))
            for index in range(len(quiz.options))
        ]
        return self._position(point, [*told, *quiz.lines], [*answers, self._chart_button()])

    def answer(self, point: TurningPoint, chosen: Option) -> Screen:
        say, unit, quiz = self.say, self.review.unit, self.quiz(point)
        told = [say(f"review-verdict.{_verdict(point, chosen)}")]
        for option, line in zip(quiz.options, quiz.lines, strict=True):
            notes = [say(f"review-worth.{unit}", worth=figure(option.worth, unit, say))]
            if option is point.best:
                notes.append(say(f"review-best.{unit}", count=self._cost(point)))
            if option is point.played:
                notes.append(say("review-played"))
            told += [line, f"-# {' · '.join(notes)}"]
        later = self.review.turning_points[self._index(point) + 1 :]
        onwards = [self._button(following, "main") for following in later[:1]]
        return self._position(point, told, [*onwards, self._chart_button()])

    def quiz(self, point: TurningPoint) -> Quiz:
        describe = partial(self.choices.describe, self._then(point))
        described = [(describe(option.moves), option) for option in (point.played, point.best)]
        for option in point.others:
            if (words := describe(option.moves)) not in [known for known, _ in described]:
                described.append((words, option))
        described.sort(key=itemgetter(0))  # An order that gives nothing away.
        shared = reduce(and_, [Counter(words) for words, _ in described])
        own = [_listed(Counter(words) - shared) for words, _ in described]
        return Quiz(
            options=[option for _, option in described],
            lines=[
                f"{shape} {words or self.say('review-nothing-more')}"
                for shape, words in zip(SHAPES, own, strict=False)
            ],
            in_common=_listed(shared),
        )

    def _position(
        self, point: TurningPoint, told: Sequence[str], buttons: Sequence[Button]
    ) -> Screen:
        number = NUMBERS[self._index(point)]
        return Screen(
            heading=self.say("review-point-heading", number=number, round=self._round(point.round)),
            picture=self.choices.illustrate(self._then(point), point.decision.seat),
            text=lines(told),
            rows=[buttons],
            accent=self.presenter.accent,
        )

    def _round(self, number: int) -> str:
        return f"{self.say(self.choices.round_text)} {number}"

    def _then(self, point: TurningPoint) -> Scene[Any]:
        return replace(self.scene, state=point.decision.state, before=None)

    def _index(self, point: TurningPoint) -> int:
        return self.review.turning_points.index(point)

    def _cost(self, point: TurningPoint) -> int:
        """The cost comes from the rounded worths, so that the figures on a screen add up."""
        unit = self.review.unit
        return amount(point.best.worth, unit) - amount(point.played.worth, unit)

    def _summary(self, point: TurningPoint) -> str:
        return self.say(
            "review-point",
            number=NUMBERS[self._index(point)],
            round=self._round(point.round),
            name=self.scene.name(point.decision.seat),
            cost=self.say(f"review-gap.{self.review.unit}", count=self._cost(point)),
        )

    def _luck(self, luck: Luck) -> str:
        say, unit = self.say, self.review.unit
        is_team = len(self.review.standings) == 1
        told = say(
            f"review-luck.{'good' if luck.gain > 0 else 'bad'}",
            round=self._round(luck.round) + ("" if is_team else f" {self.scene.marks[luck.seat]}"),
            gain=say(f"review-gap.{unit}", count=abs(amount(luck.gain, unit))),
        )
        tell = partial(self.presenter.tell, replace(self.scene, state=luck.after, before=None))
        untold = {event.reveals for event in luck.events if not tell([event])}
        causes = [say(f"review-luck-from.{kind}") for kind in ("draw", "roll") if kind in untold]
        return lines([told, f"-# {' '.join([*causes, *tell(luck.events)])}"])

    def _button(self, point: TurningPoint, style: Style = "plain") -> Button:
        label, number = self._round(point.round), NUMBERS[self._index(point)]
        return Verb.REVIEW.button(label, number, str(point.decision.number), style=style)

    def _chart_button(self) -> Button:
        return Verb.REVIEW.button(self.say("review-chart-button"), "📈", CHART)


def _listed(things: Counter[str]) -> str:
    return " · ".join(thing if n == 1 else f"{thing}\u00a0×{n}" for thing, n in things.items())


def _verdict(point: TurningPoint, chosen: Option) -> str:
    if chosen is point.played:
        return "same"
    if chosen is point.best:
        return "best"
    return "worse" if chosen.is_worse else "as-good"
