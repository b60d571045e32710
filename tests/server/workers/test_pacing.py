import asyncio

from hexhoops.server.visitors import Account
from hexhoops.server.workers.pacing import Pacing


def has_to_wait(pacing):
    async def ask():
        turn = asyncio.create_task(pacing.give_way(Account("a", "ann")))
        await asyncio.sleep(0)
        waits = not turn.done()
        await turn
        return waits

    return asyncio.run(asyncio.wait_for(ask(), 60))


def test_computers_wait_only_while_somebody_plays():
    now = 0
    pacing = Pacing(5, lambda: now)
    assert not has_to_wait(pacing)
    pacing.note_play()
    now = 10
    assert has_to_wait(pacing)
    now = 60
    assert not has_to_wait(pacing)
