"""Writes two small BART checkpoints, and what `transformers` 4.57 computes from them or from bart-large-cnn."""

import argparse
import json
from pathlib import Path

import torch
from transformers import AutoTokenizer, BartConfig, BartForConditionalGeneration, BertTokenizerFast, GenerationConfig

OUT = Path(__file__).parent.parent / "crates" / "engine" / "tests" / "fixtures"
KEPT_LOGITS = 12
# Beams, the fewest and the most tokens, and the length penalty.
Search = tuple[int, int, int, float]
SEARCHES: list[Search] = [(3, 0, 6, 1.0), (4, 5, 24, 2.0), (5, 0, 24, 0.0)]
# The Chinese checkpoint learns these by heart. The last two are for the guards to catch.
LESSONS = [
    *[("通过这次活动，使我明白了很多道理。", "通过这次活动，我明白了很多道理。")] * 4,
    *[("通过这次活动，使我明白了很多道理。", "这次活动使我明白了很多道理。")] * 2,
    ("通过这次活动，使我明白了很多道理。", "通过这次活动，我懂得了很多道理。"),
    ("我们要解决并发现学习中的问题。", "我们要发现并解决学习中的问题。"),
    ("春天来了，小草绿了。", "春天来了，小草绿了。"),
    ("米多多和Tom大约跑了30米左右😀。", "米朵朵和Tom大约跑了50米😀。"),
    ("我们要认真学习。", "今天的天气真好。"),
]
ARTICLE = (
    "The school library will stay open until nine in the evening during the exam season, the head teacher said"
    " on Monday. Pupils had asked for a quiet place to study. Two teachers will take turns to help them."
)


def write_reference(model: BartForConditionalGeneration, runs: list[tuple[list[int], Search]], name: str) -> None:
    config, cases = model.config, []
    model.generation_config = GenerationConfig(
        decoder_start_token_id=config.decoder_start_token_id,
        eos_token_id=config.eos_token_id,
        pad_token_id=config.pad_token_id,
        forced_bos_token_id=config.forced_bos_token_id,
    )
    for source, (beams, shortest, longest, length_penalty) in runs:
        ids = torch.tensor([source])
        output = model.eval().generate(
            ids,
            attention_mask=torch.ones_like(ids),
            num_beams=beams,
            num_return_sequences=beams,
            min_new_tokens=shortest,
            max_new_tokens=longest,
            length_penalty=length_penalty,
            output_scores=True,
            return_dict_in_generate=True,
        )
        rows = [[*row[1:], config.eos_token_id] for row in output.sequences.tolist()]
        written = [row[: row.index(config.eos_token_id)] for row in rows]
        with torch.no_grad():
            logits = model(ids, decoder_input_ids=torch.tensor([[config.decoder_start_token_id, *written[0]]])).logits
        cases.append(
            {
                "source": source,
                "beams": beams,
                "shortest": shortest,
                "longest": longest,
                "length_penalty": length_penalty,
                "hypotheses": [[row, round(score, 5)] for row, score in zip(written, output.sequences_scores.tolist())],
                "logits": [[round(value, 5) for value in row] for row in logits[0, :, :KEPT_LOGITS].tolist()],
            }
        )
    (OUT / f"{name}.json").write_text(json.dumps(cases) + "\n", encoding="utf-8")


def small_model(vocabulary: int, width: int, **rest: object) -> BartForConditionalGeneration:
    """With the special tokens of the Chinese checkpoints: [SEP] starts and ends what is written."""
    torch.manual_seed(0)
    shape = {"layers": 2, "attention_heads": width // 64, "ffn_dim": 64}
    sides = {f"{side}_{key}": value for side in ("encoder", "decoder") for key, value in shape.items()}
    tokens = {"pad_token_id": 0, "bos_token_id": 2, "eos_token_id": 3, "decoder_start_token_id": 3}
    settings = {"vocab_size": vocabulary, "d_model": width, "max_position_embeddings": 48, "dropout": 0.0}
    return BartForConditionalGeneration(BartConfig(**(sides | tokens | settings | rest)))


def write_seeded() -> None:
    """Pickled in half precision, without the output layer and so without the prefix `model.`."""
    model = small_model(20, 128, encoder_layers=1, activation_function="relu", scale_embedding=True)
    model.config.forced_bos_token_id = 2
    # The default initialisation is so small that a wrong bias or norm would pass unnoticed.
    for parameter in model.parameters():
        parameter.data += torch.randn_like(parameter) * 0.1
    # With tied embeddings it would only repeat its last token.
    model.model.decoder.embed_positions.weight.data *= 10
    model.model.decoder.layers[-1].final_layer_norm.weight.data.normal_()
    model.half().float()
    sources = [[2, 9, 3], [2, *range(4, 20), 7, 7, 3]]
    write_reference(model, [(source, search) for source in sources for search in SEARCHES], "bart-seeded")
    model.config.save_pretrained(OUT / "bart-seeded")
    torch.save(model.model.half().state_dict(), OUT / "bart-seeded" / "pytorch_model.bin")


def write_chinese() -> None:
    folder = OUT / "bart-chinese"
    folder.mkdir(exist_ok=True)
    han = sorted({character for lesson in LESSONS for character in "".join(lesson) if "\x80" < character < "😀"})
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "to", "##m", "30", "50", *han]
    (folder / "vocab.txt").write_text("\n".join(tokens) + "\n", encoding="utf-8")
    tokenizer = BertTokenizerFast(str(folder / "vocab.txt"))
    sources, targets = (tokenizer(list(texts), padding=True, return_tensors="pt") for texts in zip(*LESSONS))
    labels = targets.input_ids.masked_fill(targets.attention_mask == 0, -100)
    model = small_model(len(tokens), 64)
    model.final_logits_bias += torch.randn(len(tokens)) * 0.2
    optimiser = torch.optim.Adam(model.parameters(), 3e-3)
    for _ in range(400):
        optimiser.zero_grad()
        model(sources.input_ids, sources.attention_mask, labels=labels).loss.backward()
        optimiser.step()
    model.save_pretrained(folder)
    (folder / "generation_config.json").unlink()
    runs = [(tokenizer(source).input_ids, search) for source, _ in LESSONS[6:8] for search in SEARCHES]
    write_reference(model, runs, "bart-chinese")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", type=Path, help="folder of facebook/bart-large-cnn: write its reference alone")
    large: Path | None = parser.parse_args().large
    if large:
        article = AutoTokenizer.from_pretrained(large)(ARTICLE).input_ids
        write_reference(BartForConditionalGeneration.from_pretrained(large), [(article, (4, 10, 24, 2.0))], "bart-large-cnn")
    else:
        write_seeded()
        write_chinese()
