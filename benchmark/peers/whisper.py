"""Whisper in `transformers`, greedy and in f32. It is told the language, which Zhupi has to find."""

import time
import wave
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration

RATE = 16_000
BATCHES = [1, 8]


def _sound(path: str) -> NDArray[np.float32]:
    with wave.open(path) as file:
        assert (file.getframerate(), file.getnchannels(), file.getsampwidth()) == (RATE, 1, 2)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(np.float32) / np.float32(
            32768
        )


@torch.inference_mode()
def transcribe(model: str, clips: list[str]) -> dict[str, Any]:
    """The whole job runs at each batch size, and the fastest counts."""
    whisper = WhisperForConditionalGeneration.from_pretrained(model).eval()
    extractor = WhisperFeatureExtractor(feature_size=whisper.config.num_mel_bins)
    tokenizer = Tokenizer.from_file(str(Path(model, "tokenizer.json")))
    ready, runs = time.time(), []
    for size in BATCHES:
        started = time.perf_counter()
        sounds, texts = {clip: _sound(clip) for clip in clips}, dict[str, str]()
        order = sorted(clips, key=lambda clip: len(sounds[clip]))
        for batch in (order[at : at + size] for at in range(0, len(order), size)):
            heard = extractor([sounds[clip] for clip in batch], sampling_rate=RATE, return_tensors="pt")
            written = whisper.generate(
                heard.input_features, language="en", task="transcribe", max_new_tokens=64
            )
            texts.update(zip(batch, tokenizer.decode_batch(written.tolist()), strict=True))
        runs.append((time.perf_counter() - started, size, [texts[clip] for clip in clips]))
    seconds, size, best = min(runs)
    return {"ready": ready, "seconds": seconds, "batch": size, "texts": best}
