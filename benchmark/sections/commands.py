"""Every feature through the command line, start-up included."""

from ..bench import Bench
from ..workspace import bundle
from .features import Feature, Timings, run_large, run_usual


def paper(bench: Bench, size: int) -> Timings:
    yield "paper", bench.home().zhupi("paper", bench.inputs.write("试卷.txt", bench.inputs.paper(size)))


def essays(bench: Bench, size: int) -> Timings:
    home, folder = bench.home(), bench.inputs.hand_ins(bench.inputs.essays(size))
    yield (
        "import essays",
        home.zhupi("import", "essays", folder, "--course", home.create("course", "add", "语文")),
    )
    for kind in "word", "pdf", "faults-pdf", "marks":
        yield f"export {kind}", home.zhupi("export", 1, kind, "--out", home.folder)


def score(bench: Bench, size: int) -> Timings:
    lines = [line for question in bench.inputs.answers(size) for line in question]
    yield "score", bench.home().zhupi("score", bench.inputs.write_lines(lines))


def transcribe(bench: Bench, size: int) -> Timings:
    yield "transcribe", bench.home().zhupi("transcribe", *bench.inputs.clips(size))


def trace(bench: Bench, size: int) -> Timings:
    taught, asked = bench.inputs.log(size), bench.inputs.log(size, first=size)
    yield "trace", bench.home().zhupi("trace", "--train", taught, "--predict", asked)


def exam(bench: Bench, size: int) -> Timings:
    home, sheet = bench.home(has_models=False), bench.inputs.score_sheet(size)
    yield "sheet", home.zhupi("sheet", sheet)
    yield "items", home.zhupi("items", sheet)
    home.zhupi("department", "merge", bench.inputs.write("papers.zhupi", bundle(bench.inputs, 3)))
    yield "exam import", home.zhupi("exam", "import", sheet, "--course", 1, "--paper", 1)
    yield "exam export excel", home.zhupi("exam", "export", 1, "excel", "--out", home.folder)
    for form, kind in ("blueprint", "excel"), ("analysis", "word"), ("attainment", "pdf"):
        yield f"form {form} {kind}", home.zhupi("form", 1, form, "--format", kind, "--out", home.folder)
    yield "mastery show", home.zhupi("mastery", "show", 1)
    yield "mastery practice pdf", home.zhupi("mastery", "practice", 1, "--out", home.folder)


def department(bench: Bench, size: int) -> Timings:
    home, papers = (
        bench.home(has_models=False),
        bench.inputs.write("papers.zhupi", bundle(bench.inputs, size)),
    )
    yield "department merge", home.zhupi("department", "merge", papers)
    yield "department compare", home.zhupi("department", "compare")
    yield "department reuse", home.zhupi("department", "reuse")
    yield "department export", home.zhupi("department", "export", *range(1, size + 1), "--out", home.folder)


def department_folder(bench: Bench, size: int) -> Timings:
    yield "department import", bench.home().zhupi("department", "import", bench.inputs.papers(size))


FEATURES: list[Feature] = [paper, essays, score, transcribe, department_folder, trace, exam, department]


def usual(bench: Bench) -> None:
    run_usual(bench, FEATURES)


def large(bench: Bench) -> None:
    run_large(bench, FEATURES)
