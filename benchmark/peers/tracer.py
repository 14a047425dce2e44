"""The network of crates/engine/src/tracing in PyTorch, with its fused LSTM and optimiser.

The questions, topics and answers are the log's. The evidence is noise, which costs the same to train on.
"""

import csv
import itertools
import random
import time
from collections import Counter
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH, HIDDEN, FEATURES = 32, 64, 43
FEWEST = {"question": 100, "skills": 30}
TICK = 0.02

History = list[tuple[list[int], float]]


@dataclass
class Batch:
    """Each history begins with a blank step, so that its first answer has something to look back at."""

    words: Tensor
    offsets: Tensor
    features: Tensor
    credits: Tensor
    counts: Tensor


class Network(nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        self.table = nn.EmbeddingBag(words, WIDTH)
        self.evidence = nn.Linear(FEATURES, WIDTH)
        self.query, self.key = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.rate = nn.Parameter(torch.zeros(()))
        self.exercise = nn.Linear(3 * WIDTH + 1, WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True)
        self.verdict = nn.Sequential(
            nn.Linear(4 * WIDTH + FEATURES, HIDDEN), nn.ReLU(), nn.Dropout(0.3), nn.Linear(HIDDEN, 1)
        )

    def forward(self, batch: Batch) -> Tensor:
        count, length, _ = batch.features.shape
        surprises = 2 * batch.credits - 1
        questions = self.table(batch.words, batch.offsets).view(count, length, WIDTH) + self.evidence(
            batch.features
        )
        places = torch.arange(length)
        # The log has no times, so every history has the same distances.
        decay = torch.exp(-TICK * (places[:, None] - places).clamp(min=0) * self.rate.exp()) / WIDTH**0.5
        mask = torch.where(places < places[:, None].clamp(min=1), 0.0, -1e9)
        keys, answered = self.key(questions), questions * surprises
        scores = torch.addcmul(mask, self.query(questions) @ keys.mT, decay)
        recalled = scores.softmax(2) @ (keys + answered + surprises)
        after, _ = self.lstm(self.exercise(torch.cat([questions, answered, surprises, recalled], 2)).relu())
        states = functional.pad(after[:, :-1], (0, 0, 1, 0))
        odds: Tensor = self.verdict(
            torch.cat([questions * states, questions, states, recalled, batch.features], 2)
        )
        return odds


def _read(log: str) -> tuple[list[History], int]:
    with open(log, encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    names = [[(column, name) for column in FEWEST for name in row[column].split(";")] for row in rows]
    common = [name for name, count in Counter(itertools.chain(*names)).items() if count >= FEWEST[name[0]]]
    words = {name: at + 1 for at, name in enumerate(common)}
    histories: dict[str, History] = {}
    for row, own in zip(rows, names, strict=True):
        bag = [words[name] for name in own if name in words] or [0]
        histories.setdefault(row["student"], [([], 0.5)]).append((bag, float(row["correct"])))
    return list(histories.values()), len(words) + 1


def _batch(histories: list[History]) -> Batch:
    length = len(histories[0])
    steps = [step for history in histories for step in history + [([], 0.5)] * (length - len(history))]
    shape = (len(histories), length, -1)
    return Batch(
        words=torch.tensor([word for bag, _ in steps for word in bag]),
        offsets=torch.tensor([0, *itertools.accumulate(len(bag) for bag, _ in steps[:-1])]),
        features=torch.randn(len(steps), FEATURES).view(shape),
        credits=torch.tensor([credit for _, credit in steps]).view(shape),
        counts=torch.tensor([float(bool(bag)) for bag, _ in steps]).view(shape),
    )


def train(log: str, epochs: int, budget: int) -> dict[str, Any]:
    """`budget` is the padded places in a step. The batches are laid out before the clock starts."""
    ready = time.time()
    rest, words = _read(log)
    answers = sum(len(history) - 1 for history in rest)
    rest.sort(key=len, reverse=True)
    batches = []
    while rest:
        count = max(1, budget // len(rest[0]))
        batches.append(_batch(rest[:count]))
        del rest[:count]
    network, chance = Network(words), random.Random(0)
    optimiser = torch.optim.AdamW(network.parameters(), lr=4e-3, fused=True)
    started = time.perf_counter()
    for _ in range(epochs):
        for batch in chance.sample(batches, len(batches)):
            loss = functional.binary_cross_entropy_with_logits(
                network(batch), batch.credits, batch.counts, reduction="sum"
            )
            optimiser.zero_grad()
            torch.autograd.backward(loss / budget)
            optimiser.step()
    return {"ready": ready, "seconds": time.perf_counter() - started, "answers": answers}
