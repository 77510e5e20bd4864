"""Folders of slices, from one process and from a real Dask cluster on loopback."""

import json
import subprocess
import sys
import time

import pytest

import loopwise

# A slice of this ending takes long enough for its worker to be killed in the middle.
ENDING = "xxxox/oxxxx/xxoxx/oxxxo/xo.xo"


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's address, and the processes of its two workers."""
    processes = []

    def start(module, *flags):
        command = [sys.executable, "-m", f"distributed.cli.{module}", *flags]
        command += ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
        command += ["--no-dashboard"]
        processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        return processes[-1]

    try:
        about = tmp_path / "scheduler.json"
        start("dask_scheduler", "--port", "0", "--scheduler-file", about)
        wait_for(lambda: about.exists() and about.read_text().strip().endswith("}"))
        address = json.loads(about.read_text())["address"]
        flags = address, "--nthreads", "1", "--no-nanny"
        yield address, [start("dask_worker", *flags) for _ in range(2)]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def solve_on(address, game, folder, *flags):
    command = [sys.executable, "-m", "loopwise.cluster", game, "-o", f"{folder}/"]
    command += ["--scheduler", address, *flags]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8")


def test_a_folder_is_solved_opened_and_mended(tmp_path):
    whole = loopwise.game("quixo:3")
    loopwise.game("quixo:3", folder=tmp_path)
    opened = loopwise.load(tmp_path)
    assert opened["x.o/.../..."] == whole["x.o/.../..."]

    (tmp_path / "1v1.lw").write_bytes(b"")
    with pytest.raises(ValueError, match=r"1v1\.lw can't be used"):
        loopwise.load(tmp_path)["x.o/.../..."]
    with pytest.warns(UserWarning, match=r"1v1\.lw is to be solved again"):
        mended = loopwise.game("quixo:3", folder=tmp_path)
    assert mended["x.o/.../..."] == whole["x.o/.../..."]


def test_a_slice_that_cannot_fit_is_refused_first(tmp_path):
    with pytest.raises(loopwise.LimitError, match="of disk"):
        loopwise.game("quixo:5", folder=tmp_path / "quixo", megabytes=100)
    assert not (tmp_path / "quixo").exists()


def test_a_cluster_gives_the_bytes_of_one_process(tmp_path, command, cluster):
    address, _ = cluster
    expected = command("solve", "quixo:3", "-o", f"{tmp_path}/alone/", "--json")
    shared = solve_on(address, "quixo:3", tmp_path / "shared", "--json")
    assert shared.communicate(timeout=120)[0] == expected
    assert files(tmp_path / "shared") == files(tmp_path / "alone")

    refused = solve_on(address, "l-game", tmp_path / "unmade")
    assert "has no slices" in refused.communicate(timeout=120)[1]
    assert refused.returncode == 2


def test_a_worker_is_killed_in_mid_slice(tmp_path, command, cluster):
    import psutil

    address, workers = cluster
    folder = tmp_path / "shared"
    command("solve", "quixo:5", "-o", f"{tmp_path}/alone/", "--from", ENDING)
    shared = solve_on(address, "quixo:5", folder, "--from", ENDING)

    def worker_in_the_biggest_slice():
        for worker in workers:
            held = psutil.Process(worker.pid).open_files()
            if any(file.path.endswith("7v17.lw.partial") for file in held):
                return worker
        return None

    wait_for(worker_in_the_biggest_slice).kill()
    assert not (folder / "7v17.lw").exists()
    shared.communicate(timeout=240)
    assert shared.returncode == 0
    assert files(folder) == files(tmp_path / "alone")


def test_workers_are_sent_a_rules_file_with_its_parameters(cluster, tmp_path):
    address, _ = cluster
    process = solve_on(address, "hex:4", tmp_path / "shared", "--set", "size=3")
    output, errors = process.communicate(timeout=120)
    assert "wins in" in output, errors
    loopwise.game("hex:3", folder=tmp_path / "alone")
    assert files(tmp_path / "shared") == files(tmp_path / "alone")
