import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from .bench import Bench
from .sections import commands, gpu, models, views, window

SECTIONS: dict[str, Callable[[Bench], None]] = {
    "essay": models.essay,
    "encoder": models.encoder,
    "whisper": models.whisper,
    "tracer": models.tracer,
    "views": views.run,
    "window": window.usual,
    "commands": commands.usual,
    "memory": window.memory,
    "window-large": window.large,
    "commands-large": commands.large,
    "gpu": gpu.run,
}


def main() -> int:
    target = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parent.parent / "target"))
    parser = argparse.ArgumentParser("python -m benchmark", description="See benchmark/README.md.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--data", type=Path, required=True, help="holds the public train/ and measure/")
    parser.add_argument("--programs", type=Path, default=target / "release", help="holds zhupi")
    parser.add_argument("--device", choices=["cpu", "gpu"], default="cpu", help="gpu runs the section gpu")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies every size; 0.05 is a trial run")
    given = parser.parse_args()
    if unknown := set(given.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    if not (given.programs / "zhupi").is_file():
        parser.error(f"no zhupi in {given.programs}: build it, or give --programs")
    usual = [name for name in SECTIONS if (name == "gpu") == (given.device == "gpu")]
    with tempfile.TemporaryDirectory(prefix="zhupi-benchmark-") as scratch:
        bench = Bench(
            given.data.resolve(), given.programs.resolve(), Path(scratch), given.device, given.scale
        )
        for name in given.sections or usual:
            with bench.report.section(name):
                SECTIONS[name](bench)
        return bench.report.finish()


sys.exit(main())
