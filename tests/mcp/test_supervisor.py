"""The worker process is really ended, and really replaced."""

import anyio
import pytest

from judge.mcp import supervisor
from judge.mcp.supervisor import Supervisor

ENDLESS = {
    "scenario": "mana: assumed\nplayers: {Ann: {hand: [10000 Shock]}, Bob: {life: 1000000}}\n"
    "script: [{player: Ann, cast: Shock, targets: [Bob], times: 10000}]"
}
LOOK_UP = ("card", {"name": "Shock"})


async def times_out(keeper):
    keeper.seconds = 0.2
    assert "stopped after 0.2 s" in (await keeper.call("run_scenario", ENDLESS)).error
    keeper.seconds = 600


async def is_cancelled(keeper):
    with anyio.move_on_after(0.2):
        await keeper.call("run_scenario", ENDLESS)


async def dies_at_work(keeper):
    async def kill(worker):
        await anyio.wait_all_tasks_blocked()
        worker.kill()

    async with anyio.create_task_group() as group:
        group.start_soon(kill, keeper._worker)
        assert "ended without an answer" in (await keeper.call("run_scenario", ENDLESS)).error


async def dies_at_rest(keeper):
    keeper._worker.kill()
    await keeper._worker.wait()


@pytest.mark.parametrize("mishap", [times_out, is_cancelled, dies_at_work, dies_at_rest])
def test_the_worker_is_gone_after_a_mishap_and_the_next_call_is_answered(mishap):
    async def session():
        keeper = Supervisor(600)
        try:
            before, first = await keeper.call(*LOOK_UP), keeper._worker
            assert (await keeper.call(*LOOK_UP), keeper._worker) == (before, first)
            await mishap(keeper)
            assert first.returncode is not None
            assert before.result["found"] and await keeper.call(*LOOK_UP) == before
        finally:
            await keeper.stop()

    anyio.run(session)


def test_the_worker_is_given_no_language_model(monkeypatch):
    for name in ("JUDGE_MODEL", "JUDGE_MODEL_URL", "JUDGE_MODEL_KEY"):
        monkeypatch.setenv(name, "set")
    assert {name for name in supervisor._environment() if name.startswith("JUDGE_MODEL")} == set()
    assert "JUDGE_HOME" in supervisor._environment()
