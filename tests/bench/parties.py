"""People at a table of the loopback Discord, who know only what its messages show."""

import re

from tests.cogs.scripts import SCRIPTS, tavernes
from tests.harness import Seen


class Party:
    def __init__(self, mock, game, rng, *, computers=0, level="steady", seats=None):
        self.mock, self.game, self.rng = mock, game, rng
        self.channel = mock.new_channel()
        seats = seats or rng.choice([n for n in SCRIPTS[game].SEATS if n > computers])
        self.people = [next(mock.ids) for _ in range(seats - computers)]
        self.options = SCRIPTS[game].options(seats) | {"computers": computers, "level": level}

    @property
    def board(self):
        messages = (Seen(None, message) for message in reversed(self.channel.messages.values()))
        return next(message for message in messages if message.controls)

    @property
    def over(self):
        return "rematch" in self.board.payloads("table")

    async def sit_down(self):
        start = self.mock.slash(self.channel, self.people[0], f"{self.game} start", **self.options)
        await answered(start)
        await self.mock.until(lambda: self.channel.messages)
        for person in self.people[1:]:
            await answered(self.mock.send(self.board.tap(person, "join")))

    async def end(self):
        person = self.people[0]
        asked = await answered(self.mock.slash(self.channel, person, "table end"))
        await self.mock.until(lambda: asked.said)
        if (question := Seen(None, asked.message)).controls:  # Or the game has just finished.
            await answered(self.mock.send(question.tap(person, "end")))
        await self.mock.until(lambda: self.over)

    async def press(self):
        return await self.mock.send(self._choose())

    def _choose(self):
        board, rng = self.board, self.rng
        if self.over:
            self.channel.panels.clear()
            return board.tap(self.people[0], "rematch")
        due = [int(n) for n in re.findall(r"<@(\d+)>", board.text.rpartition("\n")[2])]
        person = rng.choice(due or self.people)
        panel, payloads = self.channel.panels.pop(person, None), board.payloads()
        if self.game == "tavernes":
            return (panel and tavernes.choose(panel, person, rng)) or board.tap(person, "tavern")
        if panel and (sure := [p for p in panel.payloads() if p.startswith("sure.")]):
            return panel.tap(person, sure[0])
        if not (due and payloads):  # A computer is thinking.
            return board.tap(person, "menu")
        if self.game == "affames":
            useful = [p for p in payloads if p.startswith(("act.", "pick.", "lose."))]
            useful = useful or [p for p in payloads if p.startswith(("plan", "pass"))][:1]
        else:
            ahead = [p for p in payloads if board.control(p).get("emoji", {}).get("name") != "↩️"]
            useful = [p for p in ahead if p != "shortcut"] or ahead
        payload = rng.choice(useful or payloads)
        return board.tap(person, payload, *board.options(payload)[:1])


async def answered(sending):
    interaction = await sending
    await interaction.acknowledged.wait()
    return interaction
