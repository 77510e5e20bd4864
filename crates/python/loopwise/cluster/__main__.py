"""``python -m loopwise.cluster``"""

from __future__ import annotations

import argparse
import datetime
import sys
import time
from collections.abc import Callable

from loopwise import _native
from loopwise.cluster import Progress, solve


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m loopwise.cluster",
        description="Solve a sliced game on a Dask cluster, with a slice as the task.",
        epilog="The same command goes on after any failure.",
    )
    add = parser.add_argument
    add("game", metavar="GAME", help="a rules file, or a built-in game with slices")
    add(
        "--set",
        metavar="KEY=VALUE",
        type=_setting,
        action="append",
        default=[],
        help="give one of a rules file's parameters another value",
    )
    add(
        "-o",
        "--output",
        metavar="FOLDER/",
        required=True,
        help="a folder that has the same path on every worker",
    )
    add("--scheduler", metavar="ADDRESS", required=True, help="a running scheduler")
    add(
        "--from",
        dest="start",
        metavar="POSITION",
        help="solve only the slices that play can reach from here",
    )
    add(
        "--memory",
        metavar="SIZE",
        type=_megabytes,
        help="the most memory for each task [default: a share of a worker's limit]",
    )
    add(
        "--threads",
        metavar="N",
        type=int,
        default=1,
        help="each task's threads [default: 1]",
    )
    add("--json", action="store_true", help="print one JSON value")
    return parser


def _setting(text: str) -> tuple[str, str]:
    key, sign, value = text.partition("=")
    if not sign:
        raise argparse.ArgumentTypeError("write it as in size=5")
    return key.strip(), value.strip()


def _megabytes(size: str) -> int:
    try:
        return _native.parse_megabytes(size)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _progress_line() -> Callable[[Progress], None]:
    began = time.monotonic()

    def show(progress: Progress) -> None:
        line = f"Solved {progress.slices_done} of {progress.slices} slices"
        if progress.share > 0:
            seconds = (time.monotonic() - began) * (1 / progress.share - 1)
            line += f", about {datetime.timedelta(seconds=round(seconds))} left"
        is_last = progress.slices_done == progress.slices
        # The escape clears the line.
        print(
            "\r\x1b[K" + ("" if is_last else line), end="", file=sys.stderr, flush=True
        )

    return show


def _fail(status: int, message: object) -> int:
    print(f"error: {message}", file=sys.stderr)
    return status


def main() -> int:
    """Solve, and then print what ``loopwise solve FOLDER`` does. It gives the exit status."""
    arguments = _parser().parse_args()
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        return _fail(2, "Dask is not installed; run `pip install 'loopwise[cluster]'`")
    try:
        client = Client(arguments.scheduler)
    except (OSError, ValueError) as error:
        return _fail(
            1,
            f"can't reach the scheduler: {error}; check its address, and that it runs",
        )
    try:
        with client:
            if not client.nthreads():
                print("note: the scheduler has no workers yet", file=sys.stderr)
            solve(
                arguments.game,
                arguments.output,
                client,
                parameters=dict(arguments.set),
                solve_from=arguments.start,
                megabytes=arguments.memory,
                threads=arguments.threads,
                on_progress=_progress_line() if sys.stderr.isatty() else None,
            )
    except (KeyError, ValueError) as error:
        return _fail(2, error.args[0])
    except OSError as error:
        if error.filename == arguments.game:
            return _fail(2, f"{error}; check the name of the rules file")
        return _fail(
            1, f"{error}; check that every worker can write to the folder at that path"
        )
    except KilledWorker as error:
        return _fail(
            1,
            f"workers keep dying on {error.task}; give them more memory, or lower --memory",
        )
    except KeyboardInterrupt:
        print("note: stopped; the same command goes on from here", file=sys.stderr)
        return 130
    flags = ["--json"] if arguments.json else []
    return _native.main(["loopwise", "solve", *flags, "--", arguments.output + "/"])


if __name__ == "__main__":
    sys.exit(main())
