"""What every section works with: our programs in empty homes, the peers, the data and the report."""

import json
import os
import platform
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from .inputs import Inputs
from .processes import Run, run
from .report import Report


class Home:
    """An empty data folder. Nothing is downloaded into it: a model that is missing is an error."""

    def __init__(self, programs: Path, folder: Path, models: Path, cache: Path) -> None:
        self.programs = programs
        self.folder = folder
        self.environment = os.environ | {
            "ZHUPI_HOME": str(folder / "zhupi"),
            "ZHUPI_MODELS": str(models),
            "HF_ENDPOINT": "no network",
            "XDG_DATA_HOME": str(folder / "share"),
            "XDG_CACHE_HOME": str(cache),
            "LANGUAGE": "en",
            "LC_ALL": "C.UTF-8",
        }
        # The window chooses its device as on a new installation.
        self.zhupi("settings", "--save", device="auto")

    def zhupi(self, *arguments: object, device: str = "cpu") -> Run:
        command = [self.programs / "zhupi", "--json", "--lang", "en", "--device", device, *arguments]
        return run(command, self.environment)

    def create(self, *arguments: object) -> int:
        """Runs a command that makes something, and returns its id."""
        return int(self.zhupi(*arguments).lines[0]["id"])


class Bench:
    def __init__(self, data: Path, programs: Path, scratch: Path, device: str, scale: float) -> None:
        self.programs, self.scratch, self.device, self.scale = programs, scratch, device, scale
        self.inputs = Inputs(data, scratch)
        self.report = Report(judges=scale == 1)
        self.threads = len(os.sched_getaffinity(0))
        settings = run([programs / "zhupi", "settings", "--json"], os.environ).lines[0]
        self.models = Path(settings["models_folder"])
        print(f"# Zhupi {settings['version']}\n\n{_processor()}, {self.threads} threads for everybody.")
        print(
            f"Load before the run: {os.getloadavg()[0]:.1f}. A peak is the PSS of all of a job's processes."
        )
        if not self.report.judges:
            print(f"Sizes are multiplied by {scale:g}, so no target is judged.")

    def size(self, usual: int) -> int:
        return max(1, round(usual * self.scale))

    def home(self, *, has_models: bool = True, own_cache: bool = False) -> Home:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        models = self.models if has_models else folder / "models"
        return Home(self.programs, folder, models, (folder if own_cache else self.scratch) / "cache")

    def model(self, role: str) -> Path:
        """The folder of the model that Zhupi uses by default."""
        listed = self.home().zhupi("doctor").lines[0]["models"]
        model = next(model for model in listed if model["role"] == role and model["in_use"])
        if not model["installed"]:
            raise RuntimeError(f"run `zhupi models download {model['id']}` first")
        return self.models / str(model["id"])

    def peer(self, job: str, **arguments: object) -> tuple[dict[str, Any], Run]:
        """Runs a function of `peers`, named as `module.function`."""
        request = self.inputs.write("request.json", json.dumps(arguments, default=str))
        threads = {"OMP_NUM_THREADS": str(self.threads), "MKL_NUM_THREADS": str(self.threads)}
        environment = os.environ | threads | {"HF_HUB_OFFLINE": "1"}
        command = [sys.executable, "-m", "benchmark.peers", job, request, time.time()]
        done = run(command, environment, Path(__file__).parent.parent)
        return done.lines[-1], done


def _processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())
