"""Files as teachers bring them. Texts and recordings are real; names, marks and topics are seeded."""

import csv
import io
import itertools
import json
import random
import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

ESSAY_LENGTH = 800
CHOICES, QUESTIONS, TOPICS = 30, 40, 12
CHOICE_MARKS, OPEN_MARKS = 2, 4
TRACING_LOG = "measure/tracing/ednet-5000/log.csv"
NAMES = [
    "".join(name)
    for name in itertools.product("赵钱孙李周吴郑王冯陈", *["晴朗川宁远岚青山海天文华明安嘉"] * 2)
]


def pupil(index: int) -> list[str]:
    return [str(20260001 + index), NAMES[index * 7 % len(NAMES)]]


def key_of(question: int) -> str:
    return "ABCD"[question * 3 % 4]


def topic_of(question: int) -> str:
    return f"第{question % TOPICS + 1}单元"


class Inputs:
    def __init__(self, data: Path, scratch: Path) -> None:
        self.data = data
        self._scratch = scratch

    def folder(self, name: str) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._scratch), name)
        folder.mkdir()
        return folder

    def write(self, name: str, text: str) -> Path:
        path = self.folder("in") / name
        path.write_text(text, encoding="utf-8")
        return path

    def write_lines(self, rows: Iterable[object]) -> Path:
        return self.write("lines.jsonl", "".join(json.dumps(row) + "\n" for row in rows))

    def write_table(self, name: str, rows: Iterable[Sequence[object]]) -> Path:
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return self.write(name, text.getvalue())

    def read(self, path: str) -> list[dict[str, Any]]:
        with open(self.data / path, encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    def essays(self, count: int) -> list[str]:
        """Those of ACEA that are nearest the usual length."""
        texts = [f"{row['title']}\n{row['text']}" for row in self.read("train/essays/acea/all.jsonl")]
        return sorted(texts, key=lambda text: abs(len(text) - ESSAY_LENGTH))[:count]

    def hand_ins(self, texts: Iterable[str]) -> Path:
        folder = self.folder("作文")
        for index, text in enumerate(texts):
            (folder / f"{'_'.join(pupil(index))}.txt").write_text(text, encoding="utf-8")
        return folder

    @cached_property
    def questions(self) -> list[str]:
        """About 11,000, shuffled, each on one line and without its number."""
        files = [
            "bloom/unlabelled-gaokao-bench/objective",
            "bloom/unlabelled-gaokao-bench/subjective",
            "bloom/unlabelled-cpsyexam-qa/questions",
            "answer-type/hit-ir/train",
        ]
        texts = [" ".join(row["text"].split()) for name in files for row in self.read(f"train/{name}.jsonl")]
        random.Random(0).shuffle(texts)
        return [re.sub(r"^\d+\s*[.．、]\s*([（(]\s*\d+\s*分\s*[）)])?", "", text) for text in texts]

    def paper(self, questions: int, index: int = 0) -> str:
        plain = [
            text for text in self.questions if len(text) < 200 and not re.search(r"\d\s*[.．、分）)]", text)
        ]
        own = plain[index * questions :][:questions]
        return "\n".join([f"试卷{index + 1}", *(f"{at + 1}. {text}（5分）" for at, text in enumerate(own))])

    def papers(self, count: int) -> Path:
        folder = self.folder("试卷")
        for index in range(count):
            (folder / f"试卷{index + 1}.txt").write_text(self.paper(QUESTIONS, index), encoding="utf-8")
        return folder

    def score_sheet(self, students: int, first: int = 0, seed: int = 0) -> Path:
        """Choices with their marks, then marks alone. A student's ability is the same in every sheet."""
        chance = random.Random(f"{first} {seed}")
        header = [
            f"第{at + 1}题({CHOICE_MARKS}分){kind}" for at in range(CHOICES) for kind in ("作答", "得分")
        ]
        header += [f"第{at + 1}题({OPEN_MARKS}分)得分" for at in range(CHOICES, QUESTIONS)]
        rows: list[list[object]] = [["学号", "姓名", *header]]
        for student in range(first, first + students):
            ability = random.Random(student).uniform(0.3, 0.9)
            row: list[object] = [*pupil(student)]
            for question in range(CHOICES):
                answer = key_of(question) if chance.random() < ability else chance.choice("ABCD")
                row += [answer, CHOICE_MARKS * (answer == key_of(question))]
            for _ in range(CHOICES, QUESTIONS):
                row.append(sum(chance.random() < ability for _ in range(OPEN_MARKS)))
            rows.append(row)
        return self.write_table("期中.csv", rows)

    def tag_sheet(self) -> Path:
        rows = [[str(at + 1), topic_of(at), f"目标{at % 3 + 1}"] for at in range(QUESTIONS)]
        return self.write_table("细目表.csv", [["题号", "知识点", "课程目标"], *rows])

    def answers(self, count: int) -> list[list[dict[str, Any]]]:
        """Chinese short answers, a tenth of them for each of ten questions."""
        by_question: dict[str, list[dict[str, Any]]] = {}
        for row in self.read("train/answers/zh-ads/answers.jsonl"):
            line = {key: row[key] for key in ("question", "reference", "answer", "max_score")}
            by_question.setdefault(row["question"], []).append(line)
        return [lines[: max(1, count // 10)] for lines in sorted(by_question.values(), key=len)[-10:]]

    def answer_sheet(self, count: int) -> Path:
        questions = self.answers(count)
        header = ["学号", "姓名", *(f"第{at + 1}题(5分)作答" for at in range(len(questions)))]
        keys = ["", "标准答案", *(lines[0]["reference"] for lines in questions)]
        rows = [
            [*pupil(at), *(lines[at]["answer"] for lines in questions)] for at in range(len(questions[0]))
        ]
        return self.write_table("问答.csv", [header, keys, *rows])

    def clips(self, count: int) -> dict[Path, str]:
        """Recordings in one folder, named for pupils, with the sentences that they read."""
        source, folder, clips = "measure/speech/speechocean762", self.folder("录音"), {}
        for index, clip in enumerate(self.read(f"{source}/clips.jsonl")[:count]):
            path = folder / f"{'_'.join(pupil(index))}.wav"
            shutil.copyfile(self.data / source / clip["file"], path)
            clips[path] = clip["text"]
        return clips

    def log(self, students: int, first: int = 0) -> Path:
        with open(self.data / TRACING_LOG, encoding="utf-8") as file:
            header, *rows = csv.reader(file)
        histories = (list(history) for _, history in itertools.groupby(rows, lambda row: row[0]))
        chosen = itertools.islice(histories, first, first + students)
        return self.write_table("log.csv", [header, *itertools.chain(*chosen)])
