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


@dataclass(frozen=True)
class Feature:
    run: Callable[[Bench, int], Timings]
    usual: int
    unit: str
    is_heavy: bool = False
    """Ten times as much takes minutes, and so has a section of its own."""


def measure(bench: Bench, feature: Feature, times: int, before: dict[str, float]) -> dict[str, float]:
    """Returns each step's seconds. `before` holds those at the usual size."""
    size, seconds = bench.size(feature.usual) * times, {}
    with bench.report.attempt(f"{feature.run.__name__}, {size:,} {feature.unit}"):
        for name, timing in feature.run(bench, size):
            seconds[name], details, target = timing.seconds, timing.details(), None
            if name in before:
                growth = timing.seconds / before[name]
                details += f"; {growth:.1f}× the time"
                target = at_most(growth, MOST_GROWTH, "×")
            bench.report.row(f"{name}, {size:,} {feature.unit}", f"{timing.seconds:.2f} s", details, target)
    return seconds


def run_usual(bench: Bench, features: Sequence[Feature]) -> None:
    for feature in features:
        usual = measure(bench, feature, 1, {})
        if not feature.is_heavy:
            measure(bench, feature, TIMES, usual)


def run_large(bench: Bench, features: Sequence[Feature]) -> None:
    for feature in features:
        if feature.is_heavy:
            measure(bench, feature, TIMES, {})
