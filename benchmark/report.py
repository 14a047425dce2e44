"""Prints figures as they come, in Markdown, each beside its target."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    text: str
    met: bool


def at_least(value: float, least: float, unit: str) -> Target:
    return Target(f"≥ {least:g}{unit}", value >= least)


def at_most(value: float, most: float, unit: str) -> Target:
    return Target(f"≤ {most:g}{unit}", value <= most)


class Report:
    def __init__(self, judges: bool) -> None:
        self.judges = judges
        self.missed: list[str] = []
        self.failed: list[str] = []

    def row(self, measure: str, figure: str, details: str = "", target: Target | None = None) -> None:
        verdict = target.text if target else ""
        if target and self.judges:
            verdict += ": met" if target.met else ": **missed**"
            self.missed += [] if target.met else [f"{measure}: {figure}, for {target.text}"]
        print(f"| {measure} | {figure} | {verdict} | {details} |", flush=True)

    @contextmanager
    def attempt(self, measure: str) -> Iterator[None]:
        """A failure inside is printed, and the run goes on."""
        try:
            yield
        except Exception as error:  # noqa: BLE001
            cause = " ".join(f"{type(error).__name__}: {error}".replace("|", "/").split())
            self.failed.append(measure)
            self.row(measure, "**failed**", cause[:600])

    @contextmanager
    def section(self, name: str) -> Iterator[None]:
        print(f"\n## {name}\n\n| Measure | Figure | Target | Details |\n|---|---|---|---|", flush=True)
        started = time.perf_counter()
        with self.attempt(name):
            yield
        print(f"\nThe section took {time.perf_counter() - started:.0f} s.")

    def finish(self) -> int:
        """Returns the exit status. A missed target is a result, not a failure."""
        for title, lines in ("Missed", self.missed), ("Failed", self.failed):
            if lines:
                print(f"\n## {title}\n", *(f"- {line}" for line in lines), sep="\n")
        return int(bool(self.failed))
