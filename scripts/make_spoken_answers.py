"""Reads some of our own answers aloud with piper, for `zhupi eval answers`. It needs ffmpeg."""

import argparse
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from piper import PiperVoice

MODELS = Path(__file__).parent.parent / "models"
# Right, partly right and beside the point.
KINDS = "+~-"
QUESTIONS = {"measure-en.txt": 9, "measure-retellings.txt": 1}


def answers() -> Iterator[dict[str, str]]:
    for name, count in QUESTIONS.items():
        for block in (MODELS / "answers" / name).read_text(encoding="utf-8").split("\n\n")[:count]:
            lines = {line[0]: line[2:] for line in block.splitlines()}
            given = (lines[kind] for kind in KINDS if kind in lines)
            yield from ({"question": lines["?"], "reference": lines["="], "answer": answer} for answer in given)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", type=Path, nargs="+", help="piper's .onnx voices of one rate, which take turns")
    voices = [PiperVoice.load(path) for path in parser.parse_args().voices]
    rate, sound, index = voices[0].config.sample_rate, bytearray(), []
    for turn, answer in enumerate(answers()):
        start = len(sound) / 2 / rate
        for sentence in voices[turn % len(voices)].synthesize(answer["answer"]):
            sound += bytes(rate // 5 * 2) + sentence.audio_int16_bytes + bytes(rate // 5 * 2)
        index.append(answer | {"start": round(start, 2), "end": round(len(sound) / 2 / rate, 2)})
    (MODELS / "speech" / "answers.json").write_text(json.dumps(index, indent=2) + "\n", encoding="utf-8")
    encode = f"ffmpeg -v error -y -f s16le -ar {rate} -i - -b:a 14k".split()
    subprocess.run([*encode, MODELS / "speech" / "answers.opus"], input=sound, check=True)
