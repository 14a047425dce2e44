"""Derives the tables in assets/lexicon from Unihan, WordNet 3.0 and the Chinese Open Wordnet."""

import argparse
import bz2
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

OUT = Path(__file__).parent.parent / "assets" / "lexicon"


def character_rows(unihan: Path) -> Iterator[str]:
    fields: dict[str, dict[str, str]] = defaultdict(dict)
    for name in ("Unihan_DictionaryLikeData", "Unihan_OtherMappings"):
        for line in bz2.open(unihan / f"{name}.txt.bz2", "rt", encoding="utf-8"):
            if line.startswith("U+"):
                code, field, value = line.rstrip("\n").split("\t")
                fields[chr(int(code[2:], 16))][field] = value
    for character, known in sorted(fields.items()):
        if "kTGH" in known:
            series = [group.rstrip("*ABCDx") for group in known.get("kPhonetic", "").split()]
            yield f"{character}\t{known.get('kCangjie', '')}\t{' '.join(series)}"


def entries(path: Path) -> Iterator[list[str]]:
    return (line.split() for line in path.open(encoding="utf-8") if not line.startswith(" "))


def noun_rows(wordnet: Path, chinese: Path) -> Iterator[str]:
    category = {row[0]: int(row[1]) for row in entries(wordnet / "data.noun")}
    senses: dict[str, list[str]] = defaultdict(list)
    for row in entries(wordnet / "index.noun"):
        if row[0].isalpha():
            senses[row[0]] = row[-int(row[2]) :]
    # The Chinese wordnet cites Princeton's offsets, so `wordnet` must be Princeton's unmodified files.
    for line in chinese.open(encoding="utf-8"):
        row = line.rstrip("\n").split("\t")
        is_noun = len(row) == 3 and row[0].endswith("-n") and row[0][:-2] in category
        if is_noun and row[2].isalpha() and not row[2].isascii():
            senses[row[2]].append(row[0][:-2])
    for noun, offsets in sorted(senses.items()):
        categories = list(dict.fromkeys(category[offset] for offset in offsets))[:3]
        yield f"{noun}\t{' '.join(map(str, categories))}"


def write(name: str, rows: Iterable[str]) -> None:
    (OUT / name).write_text("\n".join(rows) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("unihan", type=Path, help="folder of Unihan_*.txt.bz2")
    parser.add_argument("wordnet", type=Path, help="folder of data.noun and index.noun")
    parser.add_argument("chinese", type=Path, help="wn-data-cmn.tab")
    arguments = parser.parse_args()
    write("characters.tsv", character_rows(arguments.unihan))
    write("nouns.tsv", noun_rows(arguments.wordnet, arguments.chinese))
