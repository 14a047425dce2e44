"""The time and memory of a process and all that it starts."""

import json
import resource
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import psutil

SAMPLE_SECONDS = 0.1
MB = 1e6


def family(pid: int) -> list[psutil.Process]:
    root = psutil.Process(pid)
    return [root, *root.children(recursive=True)]


class Usage:
    """Samples a family's peak while it is entered. PSS counts a shared page once, and RSS in each process."""

    def __init__(self, pid: int) -> None:
        self.rss = self.pss = 0.0
        self.cpu_seconds: dict[int, float] = {}
        self._pid = pid
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._watch)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self._thread.join()

    def _watch(self) -> None:
        while not self._over.wait(SAMPLE_SECONDS):
            # A process may end between being listed and being read.
            with suppress(psutil.Error):
                members = family(self._pid)
                self.cpu_seconds |= {member.pid: sum(member.cpu_times()[:2]) for member in members}
                rss = sum(member.memory_info().rss for member in members) / MB
                # Reading PSS walks every page, which would slow the job if it were done each time.
                if rss > 1.01 * self.rss:
                    self.pss = max(self.pss, sum(member.memory_full_info().pss for member in members) / MB)
                    self.rss = rss


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    first_line_seconds: float
    usage: Usage
    lines: list[Any]
    warnings: str

    def details(self) -> str:
        peak = f", peak {self.usage.pss:,.0f} MB" if self.usage.pss else ""
        return f"{self.cpu_seconds:.2f} CPU s{peak}"


def run(command: Sequence[object], environment: Mapping[str, str], folder: Path | None = None) -> Run:
    """Runs a command that prints lines of JSON."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+", encoding="utf-8") as errors:
        cpu, started = _cpu_of_children(), time.perf_counter()
        with (
            subprocess.Popen(
                words, env=environment, cwd=folder, stdout=subprocess.PIPE, stderr=errors
            ) as child,
            Usage(child.pid) as usage,
        ):
            assert child.stdout
            output = child.stdout.readline()
            first = time.perf_counter() - started
            output += child.stdout.read()
            status = child.wait()
            seconds = time.perf_counter() - started
        errors.seek(0)
        warnings = errors.read()
    if status:
        raise RuntimeError(f"{Path(words[0]).name} ended with {status}: {warnings[-400:]}")
    lines = [json.loads(line) for line in output.splitlines()]
    # The system's count is exact, but leaves out an engine that was not waited for.
    cpu = max(_cpu_of_children() - cpu, sum(usage.cpu_seconds.values()))
    return Run(seconds, cpu, first, usage, lines, warnings)


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
