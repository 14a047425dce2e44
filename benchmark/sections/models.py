"""Our models beside the peers', on the CPU. A target is judged with our start-up counted and theirs not."""

import re
from pathlib import Path
from typing import Any

from ..bench import Bench
from ..processes import Run
from ..report import at_least

ESSAYS, CLIPS, TRACED_STUDENTS = 50, 8, 1_000
SHAPES = [(1, 32), (16, 64), (2, 512)]
SECONDS_A_SHAPE = 3.0


def compare(bench: Bench, name: str, ours: float, peer: tuple[dict[str, Any], Run], details: str) -> None:
    result, run = peer
    theirs, start = result["seconds"], result["start-up seconds"]
    bench.report.row(
        name, f"{theirs:.2f} s", f"{details}; start-up {start:.1f} s more; peak {run.usage.pss:,.0f} MB"
    )
    with_start = f"{(theirs + start) / ours:.2f}× if their start-up is counted"
    bench.report.row(
        f"Zhupi against {name}", f"{theirs / ours:.2f}×", with_start, at_least(theirs / ours, 2, "×")
    )


def essay_passes(bench: Bench, name: str, ours: float, **job: object) -> None:
    with bench.report.attempt(name):
        peer = bench.peer("encoder.essays", **job)
        compare(
            bench, name, ours, peer, f"{peer[0]['tokens']:,} tokens, best in batches of {peer[0]['budget']}"
        )


def essay(bench: Bench) -> None:
    model, texts = bench.model("chinese"), bench.inputs.essays(bench.size(ESSAYS))
    _read_into_cache(model)
    ours = bench.home().zhupi("essay", bench.inputs.hand_ins(texts))
    assert len(ours.lines) == len(texts), "an essay is missing"
    edits = sum(len(line["edits"]) for line in ours.lines)
    details = f"{model.name}; first essay at {ours.first_line_seconds:.2f} s; {edits} edits; {ours.details()}"
    bench.report.row(
        f"Zhupi, {len(texts)} essays, {sum(map(len, texts)):,} characters", f"{ours.seconds:.2f} s", details
    )
    job = {"model": model, "texts": texts, "device": "cpu"}
    essay_passes(bench, "PyTorch f32, one pass", ours.seconds, onnx=None, passes=1, **job)
    essay_passes(
        bench, "ONNX Runtime int8, three passes", ours.seconds, onnx=_onnx(bench, model), passes=3, **job
    )


def encoder(bench: Bench) -> None:
    model = bench.model("chinese")
    job = {
        "model": model,
        "texts": bench.inputs.essays(ESSAYS),
        "sizes": SHAPES,
        "seconds": SECONDS_A_SHAPE * bench.scale,
    }
    onnx, onnx_run = bench.peer("encoder.shapes", onnx=_onnx(bench, model), **job)
    torch, torch_run = bench.peer("encoder.shapes", onnx=None, **job)
    rows, run = _evaluate(bench, "encoder")
    for at, (count, length) in enumerate(SHAPES):
        shape = f"{count} × {length}"
        ours, int8, f32 = (
            rows[shape]["tokens a second"],
            onnx["tokens a second"][at],
            torch["tokens a second"][at],
        )
        paces = f"tokens a second: Zhupi {ours:,.0f}, ONNX Runtime int8 {int8:,.0f}, PyTorch f32 {f32:,.0f}"
        bench.report.row(
            f"Against ONNX Runtime int8, {shape}", f"{ours / int8:.2f}×", paces, at_least(ours / int8, 1, "×")
        )
    for name, seconds, own in [
        ("Zhupi", rows[shape]["load seconds"], run),
        ("ONNX Runtime", onnx["start-up seconds"], onnx_run),
        ("PyTorch", torch["start-up seconds"], torch_run),
    ]:
        bench.report.row(f"Start-up of {name}", f"{seconds:.2f} s", f"peak {own.usage.pss:,.0f} MB")


def whisper(bench: Bench) -> None:
    model, clips = bench.model("speech"), bench.inputs.clips(bench.size(CLIPS))
    _read_into_cache(model)
    ours = bench.home().zhupi("transcribe", *clips)
    sound = sum(line["seconds"] for line in ours.lines)
    errors = _error_rate([line["text"] for line in ours.lines], list(clips.values()))
    details = f"{model.name}; {errors}; {ours.details()}"
    bench.report.row(f"Zhupi, {len(clips)} clips, {sound:.0f} s of speech", f"{ours.seconds:.2f} s", details)
    peer = bench.peer("whisper.transcribe", model=model, clips=list(clips))
    details = f"{_error_rate(peer[0]['texts'], list(clips.values()))}; best in batches of {peer[0]['batch']}"
    compare(bench, "transformers f32", ours.seconds, peer, details)


def tracer(bench: Bench) -> None:
    """Training alone, on both sides."""
    rows, run = _evaluate(bench, "tracer-speed")
    ours = rows["the network"]
    epochs, budget = int(ours["epochs"]), int(ours["batch"])
    bench.report.row(
        f"Zhupi, {epochs} epochs of {ours['answers']:,.0f} answers", f"{ours['seconds']:.2f} s", run.details()
    )
    peer = bench.peer("tracer.train", log=bench.inputs.log(TRACED_STUDENTS), epochs=epochs, budget=budget)
    assert peer[0]["answers"] == ours["answers"], "the two sides trained on different logs"
    compare(bench, "PyTorch's tracer", ours["seconds"], peer, f"both in batches of {budget} places")


def _evaluate(bench: Bench, subject: str) -> tuple[dict[str, dict[str, float]], Run]:
    run = bench.home().zhupi("eval", subject, "--data", bench.inputs.data)
    table = run.lines[0]["tables"][0]
    return {
        row["name"]: dict(zip(table["columns"], row["values"], strict=True)) for row in table["rows"]
    }, run


def _onnx(bench: Bench, model: Path) -> str:
    return str(bench.peer("export.int8", model=model)[0]["path"])


def _read_into_cache(model: Path) -> None:
    """Otherwise whoever runs first would pay for the disk."""
    for file in model.iterdir():
        file.read_bytes()


def _error_rate(heard: list[str], read: list[str]) -> str:
    errors = words = 0
    for pair in zip(heard, read, strict=True):
        written, right = (re.findall(r"[\w']+", text.lower()) for text in pair)
        costs = list(range(len(right) + 1))
        for word in written:
            above, costs = costs, [costs[0] + 1]
            for at, other in enumerate(right):
                costs.append(min(above[at] + (word != other), above[at + 1] + 1, costs[at] + 1))
        errors, words = errors + costs[-1], words + len(right)
    return f"{errors} errors in {words} words"
