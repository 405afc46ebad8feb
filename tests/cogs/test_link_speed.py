"""When answers are deferred first, because uploads have been slow."""

from types import SimpleNamespace

import pytest

from cogs import reply


@pytest.fixture
def link(monkeypatch):
    clock, link = SimpleNamespace(now=0), reply.LinkSpeed()
    monkeypatch.setattr(reply, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def send(seconds, times=1, is_upload=True):
        for _ in range(times):
            with link.timing(is_upload=is_upload):
                clock.now += seconds

    link.send = send
    send(reply.SLOW_ANSWER + 1)
    return link


def test_a_run_of_quick_uploads_ends_a_slow_spell(link):
    link.send(0.1, times=reply.QUICK_RUN - 1)
    assert link.is_slow
    link.send(0.1)
    assert not link.is_slow


def test_quick_deferrals_say_nothing_of_uploads(link):
    link.send(0.1, times=2 * reply.QUICK_RUN, is_upload=False)
    assert link.is_slow


def test_a_middling_upload_breaks_the_run(link):
    for _ in range(3):
        link.send(0.1, times=reply.QUICK_RUN - 1)
        link.send(1)
    assert link.is_slow
