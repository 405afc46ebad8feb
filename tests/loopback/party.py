"""People at a table of the loopback Discord, who know only what its messages show."""

import asyncio

from tests.cogs.scripts import SCRIPTS, tavernes
from tests.loopback.records import user
from tests.loopback.waiting import answered, until


class Party:
    def __init__(self, mock, game, rng, *, computers=0, level="steady", seats=None, french=False):
        self.interactions, self.game, self.rng = mock.interactions, game, rng
        self.channel = mock.messages.new_channel()
        seats = seats or rng.choice([n for n in SCRIPTS[game].SEATS if n > computers])
        self.people = [next(mock.ids) for _ in range(seats - computers)]
        self._moderator = next(mock.ids)
        if french:
            self.interactions.french_speakers.update(self.people)
        self.options = SCRIPTS[game].options(seats) | {"computers": computers, "level": level}

    @property
    def board(self):
        """A call to play has a button too, but is plain text."""
        latest = reversed(self.channel.messages.values())
        return next(m.seen for m in latest if m.seen.controls and not m.content)

    @property
    def over(self):
        return "rematch" in self.board.payloads("table")

    @property
    def due(self):
        awaited = self.board.text.rpartition("▶️")[2].partition("\n")[0]
        return [person for person in self.people if f"**{user(person)['username']}**" in awaited]

    async def slash(self, command, **options):
        return await self.interactions.slash(self.channel, self.people[0], command, **options)

    async def start(self):
        return await self.slash(f"{self.game} start", **self.options)

    async def sit_down(self):
        await self.start()
        await until(lambda: self.channel.messages)
        for person in self.people[1:]:
            await answered(self.interactions.press(self.board.tap(person, "join")))

    async def fresh_board(self):
        """What the bot shows when it is asked for the board again."""
        old = self.board.id
        await self.slash("table board")
        await until(lambda: self.board.id != old)
        return self.board

    async def end(self):
        """As a moderator, who needs nobody's agreement."""
        self.interactions.moderators.add(person := self._moderator)
        asked = await answered(self.interactions.slash(self.channel, person, "table end"))
        await until(lambda: asked.said)
        if (question := asked.original.seen).controls:  # Or the game has just finished.
            await answered(self.interactions.press(question.tap(person, "end")))
        await until(lambda: self.over)

    async def play_to_the_end(self):
        """One press after another, with a short pause while there is nothing to play."""
        while not self.over:
            tap = self._choose()
            if tap.custom_id.endswith(":menu"):
                await asyncio.sleep(0.02)
                continue
            press = await answered(self.interactions.press(tap))
            await until(lambda press=press: press.dropped or press.said or press.pictured)
            if tap.custom_id.endswith(":tavern"):
                await asyncio.sleep(0.2)

    async def press(self):
        return await self.interactions.press(self._choose())

    def _choose(self):
        board, rng = self.board, self.rng
        if self.over:
            self.channel.panels.clear()
            return board.tap(self.people[0], "rematch")
        due = self.due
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
