"""What Discord's terms ask the bot to show."""

import pytest

from bot.process import CannotRun
from bot.settings import read_contact


@pytest.mark.parametrize(("locale", "title"), [("en-US", "Privacy"), ("fr", "confidentialité")])
async def test_help_leads_to_the_policy_and_both_name_the_host(new_world, locale, title):
    async with new_world() as world:
        world.locale, alice = locale, world.players[0]
        owner = world.env.bot.application.owner.name
        page = (await world.slash(alice, "table help")).private
        policy = (await page.press(alice, "privacy")).private
        assert title in policy.text and policy.id != page.id
        for text in (page.text, policy.text):
            assert f"{owner}, " in text.replace("\\", "") and "http" not in text


@pytest.mark.parametrize(
    ("contact", "shown"),
    [
        ("my_club@example.org", r"my\_club@example.org"),
        ("https://example.org/my_club", "<https://example.org/my_club>"),
    ],
)
async def test_a_host_gives_their_own_contact_and_policy(new_world, contact, shown):
    async with new_world() as world:
        world.env.bot.contact = contact
        world.env.bot.application.privacy_policy_url = "https://example.org/privacy"
        said = (await world.slash(world.players[0], "table help")).said
        assert shown in said and "(https://example.org/privacy)" in said


def test_a_contact_that_would_not_fit_is_refused(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLEE_CONTACT", "x" * 201)
    with pytest.raises(CannotRun, match="TABLEE_CONTACT"):
        read_contact()
