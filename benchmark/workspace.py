"""Large workspaces, made through the command line without running a model."""

import json
import random
from typing import Any

from .bench import Home
from .inputs import CHOICE_MARKS, CHOICES, OPEN_MARKS, QUESTIONS, Inputs, key_of, topic_of

COURSE = "综合课程"
EXAMS = 4
REUSED_SHARE = 0.05
LABELS = {
    "cognitive": ["remember", "understand", "apply", "analyze", "evaluate", "create"],
    "knowledge": ["factual", "conceptual", "procedural", "metacognitive"],
    "answer_type": ["ENTITY", "DEFINITION", "DESCRIPTION", "REASON"],
}


def bundle(inputs: Inputs, papers: int) -> str:
    """A colleague's bundle (docs/department.md). It brings labels along, and these are drawn by lot."""
    chance, prose = random.Random(0), "".join(inputs.essays(200))
    lines = []
    for paper in range(papers):
        first = paper * QUESTIONS
        places = [
            chance.randrange(at + 1) if chance.random() < REUSED_SHARE else at
            for at in range(first, first + QUESTIONS)
        ]
        questions = [_question(number, inputs.questions[at], prose, at) for number, at in enumerate(places)]
        is_tagged = paper % 5 < EXAMS
        section = {"title": "", "stated_marks": None, "questions": questions}
        shared = {
            "uid": f"paper-{paper}",
            "revision": 1,
            "filing": {
                "course": COURSE,
                "teacher": f"教师{paper % 10 + 1}",
                "term": f"{2019 + paper % 8} 秋",
            },
            "paper": {
                "title": f"试卷{paper + 1:03}",
                "sections": [section],
                "stated_marks": None,
                "pictures": [],
                "warnings": [],
            },
            "notes": [_notes(chance, at if is_tagged else None) for at in places],
        }
        lines.append(json.dumps(shared, ensure_ascii=False))
    header = {"format": "zhupi-bundle", "version": 1, "checksum": _fnv("".join(lines).encode())}
    return "\n".join([json.dumps(header), *lines])


def _question(number: int, text: str, prose: str, seed: int) -> dict[str, Any]:
    starts = random.Random(seed).sample(range(len(prose) - 8), 4) if number < CHOICES else []
    return {
        "number": str(number + 1),
        "text": text,
        "passage": None,
        "options": [
            {"label": "ABCD"[at], "text": prose[start : start + 8]} for at, start in enumerate(starts)
        ],
        "marks": CHOICE_MARKS if starts else OPEN_MARKS,
        "key": key_of(number) if starts else None,
        "parts": [],
        "pictures": [],
    }


def _notes(chance: random.Random, topic: int | None) -> dict[str, Any]:
    def label(values: list[str]) -> dict[str, Any]:
        value = chance.choices(values, range(len(values), 0, -1))[0]
        return {"value": value, "confidence": chance.uniform(0.4, 1), "evidence": ["什么", "说明", "分析"]}

    tags = ([topic_of(topic)], [f"目标{topic % 3 + 1}"]) if topic is not None else ([], [])
    return {
        "decided": {},
        "suggested": {"model": "drawn by lot"} | {name: label(values) for name, values in LABELS.items()},
        "tags": {"topics": tags[0], "objectives": tags[1]},
    }


def _fnv(data: bytes) -> str:
    total = 0xCBF29CE484222325
    for byte in data:
        total = (total ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    return f"{total:016x}"


def fill(home: Home, inputs: Inputs, papers: int, classes: int, class_size: int) -> None:
    """One course. Every class sits the first four papers; the first is traced, and hands in essays."""
    home.zhupi("department", "merge", inputs.write("papers.zhupi", bundle(inputs, papers)))
    for at in range(classes):
        group = home.create("course", "add-class", 1, f"{at + 1}班")
        for exam in range(min(EXAMS, papers)):
            sheet = inputs.score_sheet(class_size, at * class_size, exam)
            facts = ["--paper", exam + 1, "--title", f"考试{exam + 1}", "--date", f"2026-{exam + 9:02}-15"]
            home.zhupi("exam", "import", sheet, "--course", 1, "--class", group, *facts)
    # English essays need no model.
    texts = [row["answer"] for row in inputs.read("train/answers/commonlit/answers.jsonl")[:class_size]]
    home.zhupi("import", "essays", inputs.hand_ins(texts), "--course", 1, "--class", 1)
    home.zhupi("mastery", "needs", 1)
