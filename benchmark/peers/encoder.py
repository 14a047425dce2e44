"""The bare encoder: no heads, no candidates and no second look."""

import itertools
import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import BertWordPieceTokenizer

Ids = NDArray[np.int64]
Encode = Callable[[Ids], object]

LONGEST = 512
# The padded tokens in a batch that are tried, and the tokens that each is tried on.
BUDGETS = {"cpu": ([128, 256, 512, 1024, 2048], 3_000), "cuda": ([4096, 16_384, 65_536], 300_000)}


def _pytorch(model: str, device: str) -> Encode:
    import torch
    from transformers import BertModel

    precision = torch.float16 if device == "cuda" else torch.float32
    bert = BertModel.from_pretrained(model, add_pooling_layer=False, dtype=precision).to(device).eval()

    @torch.inference_mode()
    def encode(ids: Ids) -> object:
        tokens = torch.from_numpy(ids).to(device)
        return bert(tokens, attention_mask=tokens != 0).last_hidden_state[:, 0, 0].cpu()

    return encode


def _onnx(path: str) -> Encode:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ["OMP_NUM_THREADS"])
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    return lambda ids: session.run(
        None, {"input_ids": ids, "attention_mask": (ids != 0).astype(np.int64), "token_type_ids": ids * 0}
    )


def _load(model: str, onnx: str | None, device: str) -> tuple[Encode, Any]:
    tokenizer = BertWordPieceTokenizer(str(Path(model, "vocab.txt")), lowercase=False)
    return _onnx(onnx) if onnx else _pytorch(model, device), tokenizer


def _batches(rows: list[list[int]], budget: int) -> list[Ids]:
    """Sorted by length, so that little is padding."""
    rest, batches = sorted(rows, key=len, reverse=True), []
    while rest:
        length = len(rest[0])
        count = max(1, budget // length)
        batches.append(np.array([row + [0] * (length - len(row)) for row in rest[:count]], dtype=np.int64))
        del rest[:count]
    return batches


def _seconds(encode: Encode, batches: list[Ids]) -> float:
    started = time.perf_counter()
    for batch in batches:
        encode(batch)
    return time.perf_counter() - started


def _pace(encode: Encode, batches: list[Ids], tokens: int) -> float:
    """Real tokens a second, on batches from all through the job that hold about so many."""
    stride = max(1, sum(batch.size for batch in batches) // tokens)
    sample = batches[stride // 2 :: stride] or batches
    return sum(int(np.count_nonzero(batch)) for batch in sample) / _seconds(encode, sample)


def essays(model: str, onnx: str | None, texts: list[str], passes: int, device: str) -> dict[str, Any]:
    """Sentence by sentence, which is the cheapest way through an essay."""
    encode, tokenizer = _load(model, onnx, device)
    tokenizer.enable_truncation(LONGEST)
    ready = time.time()
    sentences = [
        found for text in texts for found in re.findall(r"[^。！？\n]+[。！？]*”?", text) if found.strip()
    ]
    rows = [encoded.ids for encoded in tokenizer.encode_batch(sentences)]
    budgets, trial = BUDGETS[device]
    _seconds(encode, _batches(rows, budgets[-1])[:1])
    budget = max(budgets, key=lambda budget: _pace(encode, _batches(rows, budget), trial))
    seconds = _seconds(encode, _batches(rows, budget) * passes)
    return {"ready": ready, "seconds": seconds, "budget": budget, "tokens": sum(map(len, rows))}


def shapes(
    model: str, onnx: str | None, texts: list[str], sizes: list[list[int]], seconds: float
) -> dict[str, Any]:
    """Tokens a second for each size, after one batch to warm up, as `zhupi eval encoder` counts them."""
    encode, tokenizer = _load(model, onnx, "cpu")
    ready = time.time()
    ids = np.array(tokenizer.encode("".join(texts)).ids, dtype=np.int64)
    paces = []
    for count, length in sizes:
        batches = itertools.cycle(ids[: len(ids) - len(ids) % (count * length)].reshape(-1, count, length))
        encode(next(batches))
        taken: list[float] = []
        while sum(taken) < seconds:
            taken.append(_seconds(encode, [next(batches)]))
        paces.append(len(taken) * count * length / sum(taken))
    return {"ready": ready, "tokens a second": paces}
