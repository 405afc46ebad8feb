"""A review's screens: the chart, then each turning point as a question and as its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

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
SHAPES = ("🔷", "🔶", "⚪")


def working(say: Words) -> Screen:
    """Its button is for when a restart cuts the work short."""
    again = Verb.REVIEW.button(say("review-ask-again"), "🔄", CHART)
    return Screen(say("review-working"), [[again]])


@dataclass(frozen=True)
class Pages:
    review: Review
    presenter: AnyPresenter
    scene: Scene[Any]  # The end of the game.
    title: str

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
            heading=say("review-heading", title=self.title),
            picture=chart.illustrate(review, self.scene.names, say(self.choices.round_text), say),
            text=lines([*map(self._luck, review.luck), *told]),
            rows=[buttons] if buttons else [],
            accent=self.presenter.accent,
        )

    def question(self, point: TurningPoint) -> Screen:
        options, number = self.options(point), str(point.decision.number)
        told = [self.say("review-question", name=self.scene.name(point.decision.seat))]
        told += [self._line(point, option) for option in options]
        answers = [
            Verb.REVIEW.button("", SHAPES[index], number, str(index))
            for index in range(len(options))
        ]
        return self._position(point, told, [*answers, self._chart_button()])

    def answer(self, point: TurningPoint, chosen: Option) -> Screen:
        say, unit = self.say, self.review.unit
        told = [say(f"review-verdict.{_verdict(point, chosen)}")]
        for option in self.options(point):
            notes = [say(f"review-worth.{unit}", worth=figure(option.worth, unit, say))]
            notes += [say("review-best")] if option is point.best else []
            notes += [say("review-played")] if option is point.played else []
            told += [self._line(point, option), f"-# {' · '.join(notes)}"]
        told.append(say("review-cost", cost=self._cost(point)))
        later = self.review.turning_points[self._index(point) + 1 :]
        onwards = [self._button(following, "main") for following in later[:1]]
        return self._position(point, told, [*onwards, self._chart_button()])

    def options(self, point: TurningPoint) -> list[Option]:
        """In the order of their words, which gives nothing away. No two read alike."""
        named: dict[str, Option] = {}
        for option in point.others:
            named[self._name(point, option)] = option
        for option in point.played, point.best:
            named.pop(self._name(point, option), None)
        options = [point.played, point.best, *named.values()]
        return sorted(options, key=lambda option: self._name(point, option))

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

    def _name(self, point: TurningPoint, option: Option) -> str:
        return self.choices.name(self._then(point), option.moves)

    def _line(self, point: TurningPoint, option: Option) -> str:
        return f"{SHAPES[self.options(point).index(option)]} {self._name(point, option)}"

    def _index(self, point: TurningPoint) -> int:
        return self.review.turning_points.index(point)

    def _cost(self, point: TurningPoint) -> str:
        """From the rounded worths, so that the figures on a screen add up."""
        unit = self.review.unit
        cost = amount(point.best.worth, unit) - amount(point.played.worth, unit)
        return self.say(f"review-gap.{unit}", count=cost)

    def _summary(self, point: TurningPoint) -> str:
        return self.say(
            "review-point",
            number=NUMBERS[self._index(point)],
            round=self._round(point.round),
            name=self.scene.name(point.decision.seat),
            cost=self._cost(point),
        )

    def _luck(self, luck: Luck) -> str:
        say, unit = self.say, self.review.unit
        told = say(
            f"review-luck.{'good' if luck.after > luck.before else 'bad'}",
            round=self._round(luck.round),
            before=figure(luck.before, unit, say),
            after=figure(luck.after, unit, say),
        )
        return lines(
            [told, *(f"-# {line}" for line in self.presenter.tell(self.scene, luck.events))]
        )

    def _button(self, point: TurningPoint, style: Style = "plain") -> Button:
        label, number = self._round(point.round), NUMBERS[self._index(point)]
        return Verb.REVIEW.button(label, number, str(point.decision.number), style=style)

    def _chart_button(self) -> Button:
        return Verb.REVIEW.button(self.say("review-chart-button"), "📈", CHART)


def _verdict(point: TurningPoint, chosen: Option) -> str:
    if chosen is point.played:
        return "same"
    if chosen is point.best:
        return "best"
    return "worse" if chosen.is_worse else "as-good"
