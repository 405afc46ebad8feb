"""The mock is as strict as Discord, in the eyes of discord.py's own HTTP code."""

import asyncio

import discord
import pytest
from discord.http import HTTPClient, Route

from tests.loopback.interactions import DEFERRED_MESSAGE, NEW_MESSAGE
from tests.loopback.records import APPLICATION_ID
from tests.loopback.server import TOKEN, MockDiscord
from tests.loopback.waiting import until


@pytest.fixture
async def mock():
    async with MockDiscord().listening() as mock:
        yield mock


@pytest.fixture
def channel(mock):
    return mock.messages.new_channel()


@pytest.fixture
async def ask(mock, monkeypatch):
    monkeypatch.setattr(Route, "BASE", mock.api)
    client = HTTPClient(asyncio.get_running_loop())
    await client.static_login(TOKEN)
    yield lambda method, path, **body: client.request(Route(method, path), json=body)
    await client.close()


@pytest.fixture
def post(ask, channel):
    return lambda **body: ask("POST", f"/channels/{channel.id}/messages", **body)


@pytest.fixture
def answer(ask):
    def answer(interaction, kind):
        path = f"/interactions/{interaction.id}/{interaction.id}/callback"
        return ask("POST", path, type=kind, data={"content": "Hello"})

    return answer


async def code_of(request):
    with pytest.raises(discord.HTTPException) as refusal:
        await request
    return refusal.value.code


async def test_a_sixth_write_to_a_channel_gets_a_429(mock, channel, post):
    mock.rates.announced = False
    for _ in range(5):
        await post(content="Hello")

    sixth = asyncio.create_task(post(content="Hello"))
    await until(lambda: mock.rate_limited or sixth.done())
    sixth.cancel()

    assert len(channel.messages) == 5


async def test_a_global_429_is_slept_through_and_spares_interactions(mock, channel, post, answer):
    mock.rates.shut_out(0.5)

    await answer(await mock.interactions.slash(channel, 1, "table help"), NEW_MESSAGE)
    await post(content="Hello")

    assert {request.is_channel_write for request in mock.rate_limited} == {True}
    assert len(channel.messages) == 2


async def test_an_interaction_takes_one_answer_in_time(mock, channel, answer):
    prompt, late = [await mock.interactions.slash(channel, 1, "table help") for _ in range(2)]
    late.sent -= 3

    await answer(prompt, NEW_MESSAGE)

    assert await code_of(answer(prompt, NEW_MESSAGE)) == 40060
    assert await code_of(answer(late, NEW_MESSAGE)) == 10062


async def test_a_token_reaches_its_message_for_15_minutes(mock, channel, ask, answer):
    command = await mock.interactions.slash(channel, 1, "table help")
    original = f"/webhooks/{APPLICATION_ID}/{command.id}/messages/@original"
    await answer(command, DEFERRED_MESSAGE)
    assert command.original.thinking

    await ask("PATCH", original, content="Done")
    assert (await ask("GET", original))["content"] == "Done" and not command.original.thinking
    await ask("DELETE", original)
    assert await code_of(ask("GET", original)) == 10008
    command.sent -= 15 * 60
    assert await code_of(ask("GET", original)) == 50027


async def test_a_nonce_makes_a_post_safe_to_repeat(mock, channel, post):
    mock.faults.lost_reply(503)

    await code_of(post(content="First", nonce="1", enforce_nonce=True))

    assert (await post(content="Second", nonce="1", enforce_nonce=True))["content"] == "First"
    assert (await post(content="Third", nonce="1"))["content"] == "Third"


async def test_a_press_on_a_control_that_has_gone_is_dropped(mock, channel, ask, post):
    await post(components=[{"type": 1, "components": [{"type": 2, "custom_id": "play:go"}]}])
    [board] = channel.live_boards
    tap = board.tap(1, "go")

    await mock.interactions.press(tap)
    await ask("PATCH", f"/channels/{channel.id}/messages/{board.id}", components=[])
    late = await mock.interactions.press(tap)

    assert mock.interactions.dropped == [late]


async def test_a_group_is_reached_by_five_follow_ups_a_token_and_nothing_else(mock, ask, answer):
    group = mock.messages.new_group()
    command, other = [await mock.interactions.slash(group, 1, "table help") for _ in range(2)]
    for interaction in (command, other):
        await answer(interaction, NEW_MESSAGE)
    webhook = f"/webhooks/{APPLICATION_ID}/{command.id}"

    for _ in range(5):
        await ask("POST", webhook, content="More")

    assert await code_of(ask("POST", webhook, content="More")) == 40094
    assert await code_of(ask("PATCH", f"{webhook}/messages/{other.original.id}")) == 10008
    assert await code_of(ask("POST", f"/channels/{group.id}/messages", content="Hi")) == 50001
