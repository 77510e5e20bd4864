"""Signals, threads, forks and the command."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading

import pytest

import loopwise

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it signals and forks")

# Each would take a minute or more.
LONG_WORK = [
    "loopwise.game('dobutsu')",
    "loopwise.solve(0, lambda _: itertools.repeat(0), megabytes=10**5)",
    "loopwise.dice.design_tournament(loopwise.dice.paley(43), 5, time=1000)",
    "loopwise.dice.census(16, range(99), beats='over-half')",
]


@pytest.mark.parametrize("work", LONG_WORK)
def test_other_threads_run_and_ctrl_c_is_heard(work):
    # The timer's thread can send the signal only if the work lets go of the GIL.
    script = f"""
import itertools, os, signal, threading, loopwise
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {work}
except KeyboardInterrupt:
    print(loopwise.ring(3, [1], [1])[2, 1].outcome)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=20, check=True
    )
    assert (done.stdout, done.stderr) == (b"win\n", b"")


def wins(_):
    return loopwise.game("quixo:3").summary.wins


def test_threads_and_forks():
    counts = [wins(None)]
    threads = [threading.Thread(target=lambda: counts.append(wins(None))) for _ in "ab"]
    for step in threading.Thread.start, threading.Thread.join:
        for thread in threads:
            step(thread)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        counts += pool.map_async(wins, "ab").get(timeout=60)
    assert counts == [12748] * 5


def test_the_command(command, program):
    assert command("--version") == f"loopwise {loopwise.__version__}\n"
    assert command("ring", given="5\n2 3 2\n3 1 2 3\n").startswith(
        "Lose Win Win Loop\n"
    )
    refused = subprocess.run(
        [program, "solve", b"\xff"], capture_output=True, check=False
    )
    assert (refused.returncode, refused.stdout) == (2, b"")
    with subprocess.Popen(
        [program, "query", "dobutsu"], stderr=subprocess.PIPE
    ) as child:
        assert b"may take" in child.stderr.readline()
        child.send_signal(signal.SIGTERM)
        assert child.wait(20) == -signal.SIGTERM


def test_forks_share_an_open_table(tmp_path):
    solved = loopwise.solve(100_000, lambda left: range(max(left - 3, 0), left))
    solved.save(tmp_path / "table")
    table = loopwise.load(tmp_path / "table")

    def probe(first):
        for left in range(first, 100_000, 97):
            assert table[str(left)].distance == solved[left].distance

    fork = multiprocessing.get_context("fork")
    children = [fork.Process(target=probe, args=[first]) for first in range(4)]
    for step in fork.Process.start, fork.Process.join:
        for child in children:
            step(child)
    assert [child.exitcode for child in children] == [0] * 4


@pytest.mark.parametrize(
    "work",
    [
        "loopwise.game('dobutsu')",
        "loopwise.ring(10**8, [1], [2])",
        "loopwise.solve(0, lambda number: [number + 1], limit=10**9)",
        "loopwise.dice.odds('1..1000', '2..999', rolls=200)",
    ],
)
def test_low_memory_is_an_exception(work):
    script = f"""
import resource, loopwise
resource.setrlimit(resource.RLIMIT_AS, (250_000_000, 250_000_000))
try:
    {work}
except loopwise.LimitError as error:
    print(error)
"""
    environment = os.environ | {"RAYON_NUM_THREADS": "1"}
    said = subprocess.check_output([sys.executable, "-c", script], env=environment)
    assert b"allow more" in said
