"""Writes small seeded checkpoints, and what `transformers` 4.46 computes from them and from bert-base-chinese."""

import argparse
import json
from pathlib import Path

import torch
from transformers import (
    AutoModelForMaskedLM,
    BertTokenizerFast,
    ErnieConfig,
    NezhaConfig,
    NezhaForMaskedLM,
    PretrainedConfig,
    PreTrainedModel,
)

OUT = Path(__file__).parent.parent / "crates" / "engine" / "tests" / "fixtures"
TEXTS = ["老师好", "今天我们去图书馆看书，Tom 借了3本，我一本也没有借到。", "春天来了，小草绿了。"]
SHAPE = {
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "max_position_embeddings": 64,
}
# Fewer than all of the real model's 768 dimensions keeps its fixture small.
KEPT_DIMENSIONS = 32
SCORED_TOKENS = 16


def write_reference(model: PreTrainedModel, vocabulary: Path, path: Path) -> None:
    tokenizer = BertTokenizerFast(str(vocabulary), do_lower_case=True)
    cases = []
    for text in TEXTS:
        ids = tokenizer(text, return_tensors="pt").input_ids
        with torch.no_grad():
            output = model.eval()(ids, output_hidden_states=True)
        states = output.hidden_states[-1][0, :, :KEPT_DIMENSIONS]
        beliefs = output.logits[0, :, :SCORED_TOKENS].log_softmax(-1)
        rounded = [[round(value, 6) for value in values.flatten().tolist()] for values in (states, beliefs)]
        cases.append({"text": text, "ids": ids[0].tolist(), "states": rounded[0], "beliefs": rounded[1]})
    path.write_text(json.dumps(cases, ensure_ascii=False) + "\n", encoding="utf-8")


def write_small(name: str, config: PretrainedConfig, safetensors: bool) -> None:
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(set("".join(TEXTS).lower()) - {" "})]
    config.vocab_size = len(tokens)
    torch.manual_seed(0)
    model = NezhaForMaskedLM(config) if name == "nezha" else AutoModelForMaskedLM.from_config(config)
    # The default initialisation is so small that a wrong bias or norm would pass unnoticed.
    for parameter in model.parameters():
        parameter.data += torch.randn_like(parameter) * 0.2
    model.save_pretrained(OUT / name, safe_serialization=safetensors)
    (OUT / name / "generation_config.json").unlink(missing_ok=True)
    (OUT / name / "vocab.txt").write_text("\n".join(tokens) + "\n", encoding="utf-8")
    write_reference(model, OUT / name / "vocab.txt", OUT / f"{name}.json")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bert", type=Path, help="folder of bert-base-chinese")
    bert: Path = parser.parse_args().bert
    write_small("ernie", ErnieConfig(**SHAPE, hidden_act="relu", use_task_id=True), safetensors=True)
    write_small("nezha", NezhaConfig(**SHAPE, max_relative_position=6), safetensors=False)
    write_reference(AutoModelForMaskedLM.from_pretrained(bert), bert / "vocab.txt", OUT / "bert-base-chinese.json")
