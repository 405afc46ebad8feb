"""What a person decides for themselves, at every table."""

from dataclasses import replace

from bot.play.requests import Answer, told
from bot.store import Store
from bot.tables import Person, Tables
from rendering import notices
from rendering.words import Words


async def set_reminders(store: Store, person: Person, wanted: bool) -> Answer:
    await store.people.set_reminders(person.id, wanted=wanted)
    return told(person.locale, "reminders-on" if wanted else "reminders-off")


def ask_to_forget(person: Person) -> Answer:
    return Answer(notices.confirm_forgetting(Words(person.locale)))


async def forget(tables: Tables, person: Person) -> Answer:
    left = await tables.forget(person.id)
    return replace(told(person.locale, "forgotten"), other_tables=left)
