"""Writes the test recordings, and the tokens that `transformers` 4.57 hears in three of them with whisper-tiny.

It needs espeak-ng, ffmpeg, sox and piper-tts.
"""

import argparse
import json
import subprocess
import tempfile
import wave
from pathlib import Path

import numpy as np
from piper import PiperVoice
from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration

ROOT = Path(__file__).parent.parent
CLIPS = ROOT / "crates" / "engine" / "tests" / "fixtures" / "speech"
FORMATS = ROOT / "crates" / "import" / "tests" / "recordings"
STORY = ROOT / "tests" / "recordings"

TONE = ["-f", "lavfi", "-i", "sine=frequency=440:duration=1"]
PICTURE = ["-f", "lavfi", "-i", "color=size=16x16:rate=2:duration=1"]
ENCODINGS = {
    "tone.mp3": "-ar 22050 -b:a 16k",
    "tone.aac": "-ar 22050 -b:a 16k",
    "tone.m4a": "-ar 22050 -b:a 16k",
    "fragmented.m4a": "-b:a 16k -movflags frag_keyframe+empty_moov -frag_duration 300000",
    "lossless.m4a": "-ar 8000 -c:a alac",
    "tone.flac": "-ar 11025 -metadata_header_padding 0",
    "tone.ogg": "-ac 2 -c:a libvorbis -q:a 0",
    "tone.opus": "-ac 2 -b:a 16k",
    "browser.webm": "-c:a libopus -b:a 16k -live 1",
    "adpcm.wav": "-ar 8000 -c:a adpcm_ima_wav",
    "dolby.mp4": "-t 0.1 -c:a ac3 -b:a 32k",
}


def ffmpeg(*arguments: str | Path) -> None:
    subprocess.run(["ffmpeg", "-v", "error", "-y", *arguments], check=True)


def write_formats() -> None:
    for name, options in ENCODINGS.items():
        ffmpeg(*TONE, *options.split(), FORMATS / name)
    ffmpeg(*PICTURE, *TONE, "-b:a", "16k", FORMATS / "video.mp4")
    ffmpeg(*PICTURE, FORMATS / "mute.mp4")
    narrow = FORMATS / "tone.amr"
    subprocess.run(["sox", "-n", "-r8000", "-tamr-nb", "-C7", narrow, *"synth 1 sine 440 vol 0.125".split()], check=True)
    ffmpeg("-i", narrow, "-c", "copy", FORMATS / "phone.3gp")


def speak(voice: PiperVoice | str, text: str, *output: str | Path) -> None:
    with tempfile.NamedTemporaryFile(suffix=".wav") as spoken:
        if isinstance(voice, str):
            subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", spoken.name, text], check=True)
        else:
            with wave.open(spoken.name, "wb") as file:
                voice.synthesize_wav(text, file)
        ffmpeg("-i", spoken.name, "-ar", "16000", *output)


def write_clips(whisper: Path, reader: PiperVoice) -> None:
    model = WhisperForConditionalGeneration.from_pretrained(whisper)
    clips: list[tuple[str, PiperVoice | str, str, str]] = [
        ("reader.wav", reader, "en", "Green plants use sunlight to make their own food."),
        ("robot.wav", "en-us", "en", "The train left at 9, didn't it?"),
        ("mandarin.wav", "cmn-latn-pinyin", "zh", "今天天气很好，我们去学校。"),
    ]
    cases = []
    for name, voice, language, text in clips:
        speak(voice, text, CLIPS / name)
        with wave.open(str(CLIPS / name)) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        features = WhisperFeatureExtractor()(samples, sampling_rate=16000, return_tensors="pt").input_features
        tokens = model.generate(features, language=language, task="transcribe", max_new_tokens=40)[0].tolist()
        cases.append({"file": name, "language": language, "tokens": tokens})
    (CLIPS / "tokens.json").write_text(json.dumps(cases) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("whisper", type=Path, help="folder of openai/whisper-tiny")
    parser.add_argument("voice", type=Path, help="piper's en_US-ljspeech-medium.onnx")
    arguments = parser.parse_args()
    reader = PiperVoice.load(arguments.voice)
    write_formats()
    write_clips(arguments.whisper, reader)
    speak(reader, (STORY / "story.txt").read_text(), "-b:a", "12k", STORY / "story.opus")
