"""Writes what `transformers` computes from the entailment model, for the engine's tests."""

import argparse
import json
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast

OUT = Path(__file__).parent.parent / "crates" / "engine" / "tests" / "fixtures" / "entailment.json"
PAIRS = [
    ("Foxes hunt rabbits for food.", "Rabbits are eaten by foxes."),
    ("Ice doesn't sink, because it is 9% less dense than water.", "Ice sinks."),
    ("The café opens at 7.", "It sells naïve paintings of 北京."),
]
CLASSES = ["entailment", "neutral", "contradiction"]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="folder of cross-encoder/nli-MiniLM2-L6-H768")
    folder: Path = parser.parse_args().model
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    model = AutoModelForSequenceClassification.from_pretrained(folder).eval()
    cases = []
    for first, second in PAIRS:
        ids = tokenizer(first, second, return_tensors="pt").input_ids
        with torch.no_grad():
            row = model(ids).logits[0]
        logits = [round(row[model.config.label2id[name]].item(), 6) for name in CLASSES]
        cases.append({"first": first, "second": second, "ids": ids[0].tolist(), "logits": logits})
    OUT.write_text(json.dumps(cases, ensure_ascii=False) + "\n", encoding="utf-8")
