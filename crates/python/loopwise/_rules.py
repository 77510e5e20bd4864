"""Games whose rules are Python's: functions, dicts and networkx graphs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar, overload

from loopwise import _graphs, _native
from loopwise._bridge import Game, Looks
from loopwise._graphs import Graph
from loopwise._native import Step
from loopwise._progress import Progress, watching
from loopwise._recorded import Recorded
from loopwise._solution import UNSET, Solution

P = TypeVar("P", bound=Hashable)

LIMIT = 5_000_000
MEGABYTES = 2000


@overload
def solve(
    start: P,
    moves: Callable[[P], Iterable[P | Step[P]]] | Mapping[P, Any] | Graph,
    outcome: Callable[[P], str | None] | Mapping[P, str] | None = None,
    *,
    canonical: Callable[[P], P] | None = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
    name: Callable[[P], object] | str | None = None,
    board: Callable[[P], str | None] | None = None,
    check: bool | None = None,
    progress: Progress = None,
) -> Solution[P]: ...


# A start such as (3, 1, 2) has a narrower type than the positions that it leads to.
@overload
def solve(
    start: Hashable,
    moves: Callable[[P], Iterable[P]],
    outcome: Callable[[P], str | None] | Mapping[P, str] | None = None,
    *,
    canonical: Callable[[P], P] | None = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
    name: Callable[[P], object] | str | None = None,
    board: Callable[[P], str | None] | None = None,
    check: bool | None = None,
    progress: Progress = None,
) -> Solution[P]: ...


@overload
def solve(
    start: Mapping[P, Any],
    /,
    *,
    outcome: Callable[[P], str | None] | Mapping[P, str] | None = None,
    canonical: Callable[[P], P] | None = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
    name: Callable[[P], object] | str | None = None,
    board: Callable[[P], str | None] | None = None,
    check: bool | None = None,
    progress: Progress = None,
) -> Solution[P]: ...


@overload
def solve(
    start: Graph,
    /,
    *,
    outcome: Callable[[Any], str | None] | Mapping[Any, str] | None = None,
    canonical: Callable[[Any], Any] | None = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
    name: Callable[[Any], object] | str | None = None,
    board: Callable[[Any], str | None] | None = None,
    check: bool | None = None,
    progress: Progress = None,
) -> Solution[Any]: ...


def solve(
    start: Any,
    moves: Any = UNSET,
    outcome: Any = None,
    *,
    canonical: Any = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
    name: Any = None,
    board: Any = None,
    check: bool | None = None,
    progress: Progress = None,
) -> Solution[Any]:
    """Find who wins, and how fast, from every position that play can reach.

    A position is any hashable value, seen from the player to move. ``outcome``
    is called once for a position, and then ``moves`` if the game isn't over.

    Args:
        start: Where play starts. Alone, a graph is solved with no start.
        moves: A function that yields the next positions, or a ``Step`` for an extra
            turn or a named move. Whoever has none loses. It may instead be a graph,
            all of which is solved: a dict from a position to its next ones or its
            outcome, or a networkx digraph with ``outcome`` on any ended node, and
            ``again`` and ``move`` or ``label`` on any edge.
        outcome: A function or a dict that gives ``"win"``, ``"lose"`` or ``"draw"``
            for the player to move if the game is over, and otherwise ``None``.
        canonical: A function that gives the one position that stands for all those
            symmetric to it. Only those are solved, and it is called once for each
            move. Any orientation may then be looked up, and its moves come from the
            rules, in that orientation.
        limit: The most positions.
        megabytes: The most that the process may grow by while the rules are called.
        name: A function that names a position, in place of ``str``, for pictures,
            tables and play. A string instead names the game, for its reports.
        board: A function that draws a position as lines of text. One that shows a
            grid, hexagons, or points and lines becomes a diagram in pictures.
        check: Whether to ask the rules again at a sample of positions, and warn if
            they answer otherwise. It also samples ``canonical``. By default that is
            done at once with ``canonical``, ``name`` or ``board``, and otherwise before
            the first ``play``, ``report`` or ``puzzles``.
        progress: Whether to show how a long solve is going. By default that is done
            in a terminal or a notebook. A function is instead given a few words, and
            the share that is done or ``None``.

    Raises:
        ValueError: Two positions that ``canonical`` takes as one don't play alike.
        LimitError: The game is past either, as an endless one is.
    """
    looks = Looks.of(name, board)
    starts = [start]
    if moves is UNSET:
        moves, starts = start, []
    elif isinstance(start, dict) or _graphs.is_networkx(start):
        raise TypeError("a graph can't be the start; give its outcomes as outcome=")
    if not (outcome is None or callable(outcome) or isinstance(outcome, Mapping)):
        raise TypeError(f"outcome must be a function, not {type(outcome).__name__}")
    if not (canonical is None or callable(canonical)):
        raise TypeError(f"canonical must be a function, not {type(canonical).__name__}")
    endings = _graphs.folded(outcome, canonical) if isinstance(outcome, Mapping) else {}
    if isinstance(outcome, Mapping):
        outcome = _graphs.look_up(outcome, canonical, None)

    if _graphs.is_networkx(moves):
        starts = starts or _graphs.start_of(moves)
        moves = _graphs.as_dict(moves)
    rows: Mapping[Any, Any] = {}
    if isinstance(moves, Mapping):
        if starts and starts[0] not in moves:
            raise ValueError(
                f"the start {starts[0]!r} is not a key or node of the graph"
            )
        rows = _graphs.folded(moves, canonical)
        moves, outcome = _graphs.rules(_graphs.look_up(moves, canonical, ()), outcome)
    elif not starts or not callable(moves):
        raise TypeError(
            "give a start and a function for its moves, or a dict or a networkx graph; "
            f"{type(moves).__name__} is neither"
        )
    with watching(progress):
        native, positions, numbering = _native.record(
            list(rows), starts, moves, outcome, canonical, limit, megabytes
        )
    game = Game(starts, moves, outcome, canonical, looks, positions, numbering)
    solution = Recorded[Any](native, game)
    for position in endings if rows else ():
        if position not in solution:
            raise ValueError(f"{position!r} has an outcome, but is not in the graph")
    # A graph's rows can't change, but they may be iterators that are now used up.
    solution._is_unchecked = check is not False and not rows
    if check or (check is None and (canonical or name or board)):
        is_sound = solution._check_rules()
        if is_sound and canonical:
            solution._check_symmetry()
    return solution
