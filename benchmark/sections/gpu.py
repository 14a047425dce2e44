"""The essay job on a GPU, and its agreement with the CPU. `--device cpu` tries the same steps without one."""

from collections.abc import Iterable

from ..bench import Bench, Home
from ..processes import Run
from ..report import at_least
from .models import essay_passes

ESSAYS, COMPARED_ESSAYS, COMPARED_QUESTIONS = 1_000, 100, 500
LABELS = ["cognitive", "knowledge", "answer_type"]


def run(bench: Bench) -> None:
    home, is_real = bench.home(own_cache=True), bench.device == "gpu"
    adapter = home.zhupi("doctor").lines[0]["devices"]["adapter"]
    if is_real and (adapter is None or adapter["software"]):
        raise RuntimeError(f"no GPU: the adapter is {adapter and adapter['name']}")
    bench.report.row(
        "Device", adapter["name"] if is_real else "the CPU stands in, so these are no GPU figures"
    )

    texts = bench.inputs.essays(bench.size(ESSAYS))
    lines = bench.inputs.write_lines({"text": text} for text in texts)
    for state in "cold", "warm":
        marked = _on_device(bench, home, "essay", lines)
        details = f"first essay at {marked.first_line_seconds:.2f} s; {marked.details()}"
        bench.report.row(f"Zhupi, {len(texts):,} essays, {state}", f"{marked.seconds:.2f} s", details)
    name, device = ("PyTorch f16", "cuda") if is_real else ("PyTorch f32", "cpu")
    job = {"model": bench.model("chinese"), "onnx": None, "texts": texts, "passes": 3, "device": device}
    essay_passes(bench, f"{name}, three passes", marked.seconds, **job)

    compared = bench.inputs.write_lines({"text": text} for text in texts[: bench.size(COMPARED_ESSAYS)])
    on_cpu = home.zhupi("essay", compared).lines
    sides = [on_cpu, marked.lines[: len(on_cpu)]]
    _agree(bench, "fluency grades", (a["fluency"] == b["fluency"] for a, b in zip(*sides, strict=True)))
    fields = ["start", "end", "replacement", "fine"]
    ours, other = (
        {(at, *(edit[field] for field in fields)) for at, essay in enumerate(side) for edit in essay["edits"]}
        for side in sides
    )
    _agree(bench, "edits", (edit in ours and edit in other for edit in ours | other))

    asked = bench.inputs.write_lines(
        {"text": text} for text in bench.inputs.questions[: bench.size(COMPARED_QUESTIONS)]
    )
    pairs = zip(
        home.zhupi("classify", asked).lines, _on_device(bench, home, "classify", asked).lines, strict=True
    )
    _agree(bench, "labels", (a[label] == b[label] for a, b in pairs for label in LABELS))


def _on_device(bench: Bench, home: Home, *arguments: object) -> Run:
    """Zhupi goes on with the CPU when the GPU fails, and such a run must not pass for the GPU's."""
    done = home.zhupi(*arguments, device=bench.device)
    if warning := next((line for line in done.warnings.splitlines() if "graphics card" in line), None):
        raise RuntimeError(warning)
    return done


def _agree(bench: Bench, subject: str, verdicts: Iterable[bool]) -> None:
    same = list(verdicts)
    share = 100 * sum(same) / len(same) if same else 100.0
    bench.report.row(
        f"CPU and GPU agree on {subject}", f"{share:.1f}%", f"of {len(same):,}", at_least(share, 99, "%")
    )
