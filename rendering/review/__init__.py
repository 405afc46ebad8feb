"""A review's screens: the chart, then each turning point as a question and as its answer."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import accumulate
from math import ceil
from operator import and_, itemgetter
from typing import Any, NamedTuple

from rendering.presenter import AnyPresenter, ChoicePresenter
from rendering.review import chart
from rendering.review.figures import about
from rendering.scene import Scene
from rendering.screen import Button, Screen, Style, in_lines, lines
from rendering.verbs import Verb
from rendering.words import Words
from rules.review.findings import Gap, Habit, Luck, Option, Praise, Review, TurningPoint

CHART, MORE = "chart", "more"  # In a payload, where a turning point has its step's number.
LINES_UNDER_CHART, LETTERS_A_LINE = 11, 46
NUMBERS = ("1️⃣", "2️⃣", "3️⃣")
PRAISE = "🏅"
# The games' pictures and the chart use letters and numbers for other things.
SHAPES = ("🔷", "🔺", "⬜")


def working(say: Words) -> Screen:
    """The waiting screen has a button, in case a restart cuts the work short."""
    again = Verb.REVIEW.button(say("review-ask-again"), "🔄", CHART)
    return Screen(say("review-working"), [[again]])


def none_for(say: Words, game: str) -> Screen:
    return Screen(say("review-none", title=say(f"{game}-title")))


class Quiz(NamedTuple):
    options: list[Option]
    lines: list[str]  # They say what sets each option apart.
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

    @property
    def points(self) -> list[TurningPoint]:
        """Lists the decisions that have a page: the mistakes, then the best one."""
        praise = self.review.praise
        return [*self.review.turning_points, *([praise.point] if praise else [])]

    def overview(self) -> Screen:
        """The chart, with as many findings as a phone has room for."""
        say, (first, rest) = self.say, self._findings()
        more = [Verb.REVIEW.button(say("review-more-button"), "➡️", MORE)] if rest else []
        listing = self._listing(first, [*map(self._button, self.points), *more])
        picture = chart.illustrate(self.review, self.scene.names, say(self.choices.round_text), say)
        return replace(listing, picture=picture)

    def more(self) -> Screen:
        _, rest = self._findings()
        return self._listing(rest, [self._chart_button()]) if rest else self.overview()

    def _listing(self, findings: list[str], buttons: list[Button]) -> Screen:
        return Screen(
            heading=self.say("review-heading"),
            text=lines([*findings, self.say("review-note")]),
            rows=in_lines(buttons),
            accent=self.presenter.accent,
        )

    def _findings(self) -> tuple[list[str], list[str]]:
        """Gives those that go under the chart, then the rest."""
        review, say = self.review, self.say
        told = [self._summary(point) for point in review.turning_points]
        if told:
            told.insert(0, say("review-choices"))
        elif not review.habits:
            told.append(say("review-no-mistake"))
        if review.praise:
            told.append(self._praise(review.praise))
        told += map(self._habit, review.habits)
        if review.tip:
            told.append(say("review-tip", tip=say(f"{self.game}-tip.{review.tip}")))
        told += map(self._luck, review.luck)
        fitting = bisect_right(list(accumulate(map(_line_count, told))), LINES_UNDER_CHART)
        return told[:fitting], told[fitting:]

    def question(self, point: TurningPoint) -> Screen:
        quiz, number, decision = self.quiz(point), str(point.decision.number), point.decision
        asked = "review-team-question" if decision.is_shared else "review-question"
        told = [self.say(asked, name=self.scene.name(decision.seat))]
        if quiz.in_common:
            told.append(self.say("review-in-common", things=quiz.in_common))
        answers = [
            Verb.REVIEW.button(self.say("review-answer-button"), SHAPES[index], number, str(index))
            for index in range(len(quiz.options))
        ]
        return self._position(point, [*told, *quiz.lines], [*answers, self._chart_button()])

    def answer(self, point: TurningPoint, chosen: Option) -> Screen:
        quiz = self.quiz(point)
        told = [self.say(f"review-verdict.{_verdict(point, chosen)}")]
        for option, line in zip(quiz.options, quiz.lines, strict=True):
            own = [c for c in option.claims if not all(c in each.claims for each in quiz.options)]
            reasons = [self.choices.explain(self._then(point), claim) for claim in own]
            notes = [self.say("review-played")] if option is point.played else []
            told += [line, f"-# {' · '.join([*notes, self._standing(point, option), *reasons])}"]
        later = self.points[self.points.index(point) + 1 :]
        onwards = [self._button(following, "main") for following in later[:1]]
        return self._position(point, told, [*onwards, self._chart_button()])

    def quiz(self, point: TurningPoint) -> Quiz:
        describe = partial(self.choices.describe, self._then(point))
        always = [point.played] if point.best is point.played else [point.played, point.best]
        described = [(describe(option.moves), option) for option in always]
        for option in point.others:
            if (words := describe(option.moves)) not in [known for known, _ in described]:
                described.append((words, option))
        described.sort(key=itemgetter(0))  # An order that gives nothing away.
        shared = reduce(and_, [Counter(words) for words, _ in described])
        own = [_listed(Counter(words) - shared) for words, _ in described]
        nothing = "review-nothing-more" if shared else f"{self.game}-choice.nothing"
        return Quiz(
            options=[option for _, option in described],
            lines=[
                f"{shape} {words or self.say(nothing)}"
                for shape, words in zip(SHAPES, own, strict=False)
            ],
            in_common=_listed(shared),
        )

    def _position(
        self, point: TurningPoint, told: Sequence[str], buttons: Sequence[Button]
    ) -> Screen:
        heading = "review-praise-heading" if point.best is point.played else "review-point-heading"
        return Screen(
            heading=self.say(heading, number=self._sign(point), round=self._round(point.round)),
            picture=self.choices.illustrate(self._then(point), point.decision.seat),
            text=lines(told),
            rows=[buttons],
            accent=self.presenter.accent,
        )

    def _round(self, number: int) -> str:
        return f"{self.say(self.choices.round_text)} {number}"

    def _then(self, point: TurningPoint) -> Scene[Any]:
        return replace(self.scene, state=point.decision.state, before=None)

    def _sign(self, point: TurningPoint) -> str:
        return PRAISE if point.best is point.played else NUMBERS[self.points.index(point)]

    def _who(self, point: TurningPoint) -> str:
        decision = point.decision
        return self.say("review-team") if decision.is_shared else self.scene.name(decision.seat)

    def _standing(self, point: TurningPoint, option: Option) -> str:
        if option is point.best:
            return self.say("review-standing.best")
        if option.loss:
            return self.say("review-standing.worse", gap=self._about(option.loss))
        return self.say(f"review-standing.{'fatal' if point.is_fatal else 'close'}")

    def _about(self, gap: Gap) -> str:
        return about(gap, self.review.unit, self.say)

    def _summary(self, point: TurningPoint) -> str:
        loss = None if point.is_fatal else point.played.loss
        return self.say(
            "review-point.costly" if loss else "review-point.fatal",
            number=self._sign(point),
            round=self._round(point.round),
            name=self._who(point),
            gap=self._about(loss) if loss else "",
        )

    def _habit(self, habit: Habit) -> str:
        say, first, count = self.say, habit.lapses[0], len(habit.lapses)
        rounds = list(dict.fromkeys(str(lapse.round) for lapse in habit.lapses))
        return say(
            "review-habit.costly" if habit.cost else "review-habit.unpriced",
            slips=say(f"{self.game}-slip.{first.slip.kind}", count=count),
            rounds=say(f"{self.game}-choice.rounds", count=len(rounds), list=say.series(rounds))
            + self._mark(first.decision.seat),
            count=count,
            gap=self._about(habit.cost) if habit.cost else "",
        )

    def _praise(self, praise: Praise) -> str:
        point = praise.point
        return self.say(
            "review-praise",
            number=PRAISE,
            round=self._round(point.round),
            name=self._who(point),
            gap=self._about(praise.lead),
        )

    def _luck(self, luck: Luck) -> str:
        told = self.say(
            f"review-luck.{'good' if luck.is_good else 'bad'}",
            round=self._round(luck.round) + self._mark(luck.seat),
            gap=self._about(luck.gap),
        )
        then = replace(self.scene, state=luck.after, before=None)
        meaning = [self.choices.explain(then, claim) for claim in luck.claims]
        return lines([told, f"-# {' '.join([*self.choices.recount(then, luck.events), *meaning])}"])

    def _mark(self, seat: int) -> str:
        """What befalls a team is nobody's own."""
        return "" if len(self.review.standings) == 1 else f" {self.scene.marks[seat]}"

    def _button(self, point: TurningPoint, style: Style = "plain") -> Button:
        label, number = self._round(point.round), str(point.decision.number)
        return Verb.REVIEW.button(label, self._sign(point), number, style=style)

    def _chart_button(self) -> Button:
        return Verb.REVIEW.button(self.say("review-chart-button"), "📈", CHART)


def _line_count(text: str) -> int:
    """Guesses how many lines a text takes on a phone."""
    return sum(ceil(len(line) / LETTERS_A_LINE) for line in text.splitlines())


def _listed(things: Counter[str]) -> str:
    return " · ".join(thing if n == 1 else f"{thing}\u00a0×{n}" for thing, n in things.items())


def _verdict(point: TurningPoint, chosen: Option) -> str:
    if chosen is point.played:
        return "praised" if chosen is point.best else "same"
    if chosen is point.best:
        return "best"
    return "worse" if chosen.loss else "as-good"
