"""Every feature through the real window, from a drop or a click until the page is at rest."""

from collections.abc import Iterator

from ..bench import Bench
from ..driver import Step, Window, open_window
from ..processes import Usage
from ..report import at_most
from ..workspace import bundle
from .features import TIMES, Feature, Timings, measure, run_large, run_usual

MARKED = ".essays li[data-state=marked]"
GRID = ".body .mark-cell"


def usable(bench: Bench, name: str, window: Window) -> None:
    seconds = window.usable_seconds
    bench.report.row(name, f"{seconds:.2f} s", "from asking WebDriver to start it", at_most(seconds, 1, " s"))


def paper(bench: Bench, size: int) -> Timings:
    with open_window(bench.home()) as window:
        yield (
            "Preview a paper",
            window.drop(bench.inputs.write("试卷.txt", bench.inputs.paper(size)), "main .primary"),
        )
        yield "Label it", window.click("main .primary", "Save", ".heatmap")


def essays(bench: Bench, size: int) -> Timings:
    home, folder = bench.home(), bench.inputs.hand_ins(bench.inputs.essays(size))
    with open_window(home) as window:
        window.export_to(home.folder)
        with Usage(window.pid) as usage:
            marking = window.drop(folder, f"{MARKED}, dialog[open]")
            if window.shows("dialog[open]"):
                marking = window.click("dialog button", "Essays", MARKED)
        yield "Mark essays", marking
        first = marking.first_seconds
        bench.report.row(f"First marked essay of {size}", f"{first:.2f} s", "", at_most(first, 2, " s"))
        details = f"PSS of the window, WebKit and the engine; their RSS adds up to {usage.rss:,.0f} MB"
        bench.report.row(
            f"Peak marking {size} essays", f"{usage.pss:,.0f} MB", details, at_most(usage.pss, 1000, " MB")
        )
        window.click("nav button", "", "main h1")
        yield "Open them again", window.click("nav button", folder.name, ".essays li")
        yield from _export(window, "Export", ["word", "pdf", "faults-pdf", "marks"])


def score(bench: Bench, size: int) -> Timings:
    with open_window(bench.home()) as window:
        window.drop(bench.inputs.answer_sheet(size), "main header .primary")
        yield "Import and score", window.click("main header .primary", "Import", "main h1")


def transcribe(bench: Bench, size: int) -> Timings:
    with open_window(bench.home()) as window:
        window.drop(next(iter(bench.inputs.clips(size))).parent, "dialog .primary")
        yield "Transcribe", window.click("dialog .primary", "", ".strip")


def exam(bench: Bench, size: int) -> Timings:
    home = bench.home(has_models=False)
    with open_window(home) as window:
        window.export_to(home.folder)
        yield "Preview a sheet", window.drop(bench.inputs.score_sheet(size), "main header .primary")
        yield "Import it", window.click("main header .primary", "Import", GRID)
        yield from _export(window, "Export", ["excel"])
        home.zhupi("tags", "exam:1", "import", bench.inputs.tag_sheet())
        yield "Item analysis", window.click("header button", "Analysis", ".analysis dd")
        yield from _export(window, "Export forms", ["blueprint", "analysis", "attainment"])
        yield "Trace the class", window.click("nav button", "Mastery", ".map button[aria-label]")


def department(bench: Bench, size: int) -> Timings:
    with open_window(bench.home(has_models=False)) as window:
        papers = bench.inputs.write("papers.zhupi", bundle(bench.inputs, size))
        yield "Merge a bundle", window.drop(papers, ".overview")


def department_folder(bench: Bench, size: int) -> Timings:
    with open_window(bench.home()) as window:
        window.click("button", "Department", "main h1")
        yield "Label a department's folder", window.drop(bench.inputs.papers(size), ".overview")


def _export(window: Window, button: str, kinds: list[str]) -> Iterator[tuple[str, Step]]:
    window.click("main button", button, "dialog [data-kind]")
    for kind in kinds:
        yield f"Export {kind}", window.click(f"dialog [data-kind={kind}]", "", f"[data-kind={kind}] [title]")
    window.click("dialog button", "Close", "main")


OTHERS: list[Feature] = [paper, score, transcribe, department_folder, exam, department]


def usual(bench: Bench) -> None:
    home = bench.home(own_cache=True)
    for name in "Window usable, first start", "Window usable, second start":
        with bench.report.attempt(name), open_window(home) as window:
            usable(bench, name, window)
    run_usual(bench, [essays, *OTHERS])


def memory(bench: Bench) -> None:
    measure(bench, essays, TIMES, {})


def large(bench: Bench) -> None:
    run_large(bench, OTHERS)
