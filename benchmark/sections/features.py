"""Runs features at their usual size and at ten times that."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..bench import Bench
from ..driver import Step
from ..processes import Run
from ..report import at_most

TIMES = 10
# Sorting and noise may add a little.
MOST_GROWTH = 12

Timings = Iterator[tuple[str, Run | Step]]
Feature = Callable[[Bench, int], Timings]


@dataclass(frozen=True)
class Size:
    usual: int
    unit: str
    is_heavy: bool = False
    """Ten times as much takes minutes, and so has a section of its own."""


# By the name of the feature's function, in the window and on the command line alike.
SIZES = {
    "paper": Size(40, "questions", is_heavy=True),
    "essays": Size(50, "essays", is_heavy=True),
    "score": Size(100, "answers", is_heavy=True),
    "transcribe": Size(8, "clips", is_heavy=True),
    "department_folder": Size(3, "papers", is_heavy=True),
    "trace": Size(40, "students"),
    "exam": Size(50, "students"),
    "department": Size(20, "papers"),
}


def measure(bench: Bench, feature: Feature, times: int, before: dict[str, float]) -> dict[str, float]:
    """Returns each step's seconds. `before` holds those at the usual size."""
    own = SIZES[feature.__name__]
    size, seconds = bench.size(own.usual) * times, {}
    with bench.report.attempt(f"{feature.__name__}, {size:,} {own.unit}"):
        for name, timing in feature(bench, size):
            seconds[name], details, target = timing.seconds, timing.details(), None
            if name in before:
                growth = timing.seconds / before[name]
                details += f"; {growth:.1f}× the time"
                target = at_most(growth, MOST_GROWTH, "×")
            bench.report.row(f"{name}, {size:,} {own.unit}", f"{timing.seconds:.2f} s", details, target)
    return seconds


def run_usual(bench: Bench, features: Sequence[Feature]) -> None:
    for feature in features:
        usual = measure(bench, feature, 1, {})
        if not SIZES[feature.__name__].is_heavy:
            measure(bench, feature, TIMES, usual)


def run_large(bench: Bench, features: Sequence[Feature]) -> None:
    for feature in features:
        if SIZES[feature.__name__].is_heavy:
            measure(bench, feature, TIMES, {})
