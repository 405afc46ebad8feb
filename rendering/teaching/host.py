"""What Discord's terms ask a bot to show: its privacy policy, and how to reach its host."""

import re
from typing import NamedTuple

from rendering.scene import plain
from rendering.screen import Screen, lines
from rendering.verbs import Verb
from rendering.words import Words

_ADDRESS = re.compile(r"https?://[^\s<>()]+")


class Host(NamedTuple):
    account: str = ""  # It owns the bot's application.
    contact: str = ""  # The host would rather be reached there.
    policy: str = ""  # The application has this address for its privacy policy.


def contact_line(say: Words, host: Host) -> str:
    if _ADDRESS.fullmatch(host.contact):
        return say("host-contact", contact=f"<{host.contact}>")
    contact = plain(host.contact).replace("@\u200b", "@")  # A copied address must still work.
    return say("host-contact", contact=contact or say("host-on-discord", name=plain(host.account)))


def policy_link(say: Words, host: Host) -> str:
    return say("privacy-link", link=host.policy) if host.policy else ""


def privacy_page(say: Words, host: Host) -> Screen:
    text = lines([say("privacy-policy"), policy_link(say, host), contact_line(say, host)])
    return Screen(text, [[Verb.ASK_TO_FORGET.button(f"{say('forget-button')}…")]], address="help")
