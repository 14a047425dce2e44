"""Drives the real window through WebKitWebDriver, on a screen of its own."""

import http.client
import json
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from .bench import Home
from .processes import family

PATIENCE_SECONDS = 60
IS_USABLE = """return !!document.querySelector('nav') && !!document.querySelector('main h1')
    && !!window.__internal_unstable_listeners_object_id__?.['tauri://drag-drop']"""
TIME_STEP = """const [action, given, expected, done] = arguments;
    timeStep(action, given, expected).then(done, (error) => done({ failure: error.message ?? error }))"""


@dataclass(frozen=True)
class Step:
    """From a click or a drop to the page's last change, once no command or job is left."""

    seconds: float
    first_seconds: float
    """Until what was expected was drawn."""
    host_cpu_seconds: float
    page_cpu_seconds: float
    commands: list[tuple[float, str]]

    def details(self) -> str:
        slowest = "".join(f"; {name} {ms:.0f} ms" for ms, name in sorted(self.commands, reverse=True)[:2])
        return f"CPU {self.host_cpu_seconds:.2f} s in the host, {self.page_cpu_seconds:.2f} s in the page{slowest}"


class Window:
    def __init__(self, home: Home, port: int, driver: int) -> None:
        self._port, self._session = port, "/session"
        options = {"binary": str(home.programs / "zhupi-desktop")}
        started = time.perf_counter()
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"script": 3_600_000}}
        self._session += "/" + self._send("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        _wait(lambda: self._run(IS_USABLE))
        self.usable_seconds = time.perf_counter() - started
        self.pid: int = psutil.Process(driver).children()[0].pid
        self._watch()

    def click(self, selector: str, text: str, expected: str) -> Step:
        return self._step("click", [selector, text], expected)

    def drop(self, path: Path, expected: str) -> Step:
        return self._step("drop", [str(path)], expected)

    def shows(self, selector: str) -> bool:
        return bool(self._run("return !!document.querySelector(arguments[0])", selector))

    def export_to(self, folder: Path) -> None:
        """Spares the system's dialog, which cannot be driven."""
        script = "localStorage['export-folder'] = JSON.stringify(arguments[0])"
        self._run(script, str(folder))
        self._send("/refresh", {})
        _wait(lambda: self._run(IS_USABLE))
        self._watch()

    def close(self) -> None:
        self._send("", None, "DELETE")

    def _watch(self) -> None:
        self._run(Path(__file__).with_name("watch.js").read_text(encoding="utf-8"))
        self._step("wait", [], "nav")

    def _step(self, action: str, given: list[str], expected: str) -> Step:
        before = self._cpu()
        timed = self._send("/execute/async", {"script": TIME_STEP, "args": [action, given, expected]})
        if "failure" in timed:
            raise RuntimeError(timed["failure"])
        host, page = (after - earlier for after, earlier in zip(self._cpu(), before, strict=True))
        return Step(timed["last"] / 1000, timed["first"] / 1000, host, page, timed["commands"])

    def _cpu(self) -> tuple[float, float]:
        """Of the window's host, and of the thread that runs and lays out the page."""
        host, *others = family(self.pid)
        page = next(other for other in others if other.name().startswith("WebKitWebProc"))
        main = next(thread for thread in page.threads() if thread.id == page.pid)
        return sum(host.cpu_times()[:2]), main.user_time + main.system_time

    def _run(self, script: str, *arguments: object) -> Any:
        return self._send("/execute/sync", {"script": script, "args": arguments})

    def _send(self, path: str, body: object, method: str = "POST") -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self._port)
        try:
            connection.request(method, self._session + path, None if body is None else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise RuntimeError(value)
        return value


@contextmanager
def open_window(home: Home) -> Iterator[Window]:
    with ExitStack() as stack:

        def start(command: list[str], environment: dict[str, str]) -> subprocess.Popen[str]:
            process = subprocess.Popen(
                command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
            )
            stack.enter_context(process)
            stack.callback(_end, process.pid)
            return process

        screen = start(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"], home.environment
        )
        assert screen.stdout
        display = {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
        }
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        environment = home.environment | display | {"TAURI_WEBVIEW_AUTOMATION": "true"}
        driver = start(["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], environment)
        _wait(
            lambda: any(
                own.status == psutil.CONN_LISTEN for own in psutil.Process(driver.pid).net_connections()
            )
        )
        window = Window(home, port, driver.pid)
        yield window
        window.close()


def _end(pid: int) -> None:
    for member in family(pid):
        with suppress(psutil.NoSuchProcess):
            member.terminate()


def _wait(is_ready: Callable[[], object]) -> None:
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while not is_ready():
        if time.perf_counter() > deadline:
            raise TimeoutError("the window did not open")
        time.sleep(0.01)
