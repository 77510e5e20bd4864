"""What dice roll, and a lesson to print. Both show in a notebook, with their pictures."""

from __future__ import annotations

from loopwise import _native
from loopwise._report import Report
from loopwise.dice._die import Beats, DiceLike, DiceSet, Die


class Distributions(Report):
    """Each die's chances, mean, variance and median, with a chart."""

    def __init__(self, forms: _native._Forms, chart: str) -> None:
        super().__init__(forms)
        self._chart = chart

    def svg(self) -> str:
        """The chart alone, as ``loopwise dice show --svg`` draws it."""
        return self._chart


def _as_set(dice: DiceLike | Die) -> DiceSet:
    return DiceSet([dice] if isinstance(dice, Die) else dice)


def show(dice: DiceLike | Die, *, rows: int = 120) -> Distributions:
    """Describe one ``Die`` or several dice, with at most so many ``rows`` in a table.

    >>> show("3d6 4d6dl1").data["dice"][0]["mean"]
    '21/2'
    """
    named = _as_set(dice)
    return Distributions(*_native.show(named.names, named._natives, rows))


def printout(dice: DiceLike | Die, *, beats: Beats = "more-often") -> Report:
    """Lay out dice to cut out, grids to fill in, a tally sheet and the answers.

    ``save`` writes the page, to print from a browser. Its ``data`` is that of ``show``.
    """
    named = _as_set(dice)
    return Report(_native.printout(named.names, named._natives, beats))
