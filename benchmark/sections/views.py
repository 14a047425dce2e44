"""Every view on 2,000 students and 200 papers, each opened for the first time since the window started."""

from ..bench import Bench, Home
from ..driver import open_window
from ..report import at_most
from ..workspace import COURSE, fill
from .window import GRID, usable

STUDENTS, PAPERS = 2_000, 200
# A school, and one huge lecture.
CLASSES = [40, 1]
CHART = "button[aria-label*=·]"

# The view; what is clicked, and its text; what has to appear.
VIEWS = [
    ("Settings", "button", "Settings", "main h1"),
    ("Course", "nav button", COURSE, ".shelves li"),
    ("Roster", "main button", "Roster", "dialog .roster li"),
    (None, "dialog button", "Close", "main"),
    ("Paper", "nav button", "试卷001", ".heatmap"),
    ("Paper's topics", "main header button", "Topics", "[data-kind=topic]"),
    ("Paper without topics", "nav button", "试卷005", ".heatmap"),
    ("Suggested topics", "main header button", "Topics", "[data-kind=topic]"),
    ("Marks", "nav button", "考试4", GRID),
    ("Marking", "main header button", "Marking", ".stacks li"),
    ("Exam's topics", "main header button", "Topics", "[data-kind=topic]"),
    ("Analysis", "main header button", "Analysis", ".analysis dd"),
    ("Analysis by question", "main button", "Questions", ".analysis tbody tr"),
    ("Course objectives", "main button", "Course objectives", ".analysis tfoot"),
    ("Essays", "nav button", "作文", ".essay"),
    ("Mastery", "nav button", "Mastery", f".map {CHART}"),
    ("A student's curve", f".map {CHART}:nth-of-type(20)", "", "main aside h3"),
    ("Who needs help", "main header button", "Who needs help", "main section li"),
    ("Practice", "main header button", "Practice", ".sheet li"),
    ("Department", "button", "Department", f".overview {CHART}"),
    ("A level's questions", f".overview {CHART}", "", "main aside .question"),
    ("Department by teacher", "main button", "By teacher", f".panels {CHART}"),
    ("Department by paper", "main button", "By paper", f".panels {CHART}"),
    ("Reused questions", "main button", "Reused questions", ".pair"),
    ("Department's papers", "main [role=group] button", "Papers", ".papers tbody tr"),
]


def run(bench: Bench) -> None:
    for classes in CLASSES:
        class_size = min(bench.size(STUDENTS), STUDENTS // classes)
        count = bench.size(STUDENTS) // class_size
        shape = f"{count} × {class_size:,} students"
        with bench.report.attempt(shape):
            # With models, the window would label every paper afresh beside what is being timed.
            home = bench.home(has_models=False)
            fill(home, bench.inputs, bench.size(PAPERS), count, class_size)
            tour(bench, home, shape)


def tour(bench: Bench, home: Home, shape: str) -> None:
    with open_window(home) as window:
        usable(bench, f"Window usable, {shape}", window)
        for name, selector, text, expected in VIEWS:
            with bench.report.attempt(f"{name or text}, {shape}"):
                step = window.click(selector, text, expected)
                if name:
                    ms = step.seconds * 1000
                    bench.report.row(
                        f"{name}, {shape}", f"{ms:.0f} ms", step.details(), at_most(ms, 100, " ms")
                    )
