"""Derives the tables in assets/lexicon from Unihan, WordNet 3.0 and the Chinese Open Wordnet."""

import argparse
import bz2
import re
import zipfile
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


def chinese_senses(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each offset, part of speech and lemma. The offsets are those of Princeton's unmodified files."""
    for line in path.open(encoding="utf-8"):
        row = line.rstrip("\n").split("\t")
        if len(row) == 3 and not line.startswith("#"):
            yield row[0][:-2], row[0][-1], row[2]


def noun_rows(wordnet: Path, chinese: Path) -> Iterator[str]:
    category = {row[0]: int(row[1]) for row in entries(wordnet / "data.noun")}
    senses: dict[str, list[str]] = defaultdict(list)
    for row in entries(wordnet / "index.noun"):
        if row[0].isalpha():
            senses[row[0]] = row[-int(row[2]) :]
    for offset, part, lemma in chinese_senses(chinese):
        if part == "n" and offset in category and lemma.isalpha() and not lemma.isascii():
            senses[lemma].append(offset)
    for noun, offsets in sorted(senses.items()):
        categories = list(dict.fromkeys(category[offset] for offset in offsets))[:3]
        yield f"{noun}\t{' '.join(map(str, categories))}"


# WordNet's pointers that Zhupi follows, under the letters that its reader knows them by.
LINKS = {
    **dict.fromkeys(["@", "@i"], "u"),
    **dict.fromkeys(["~", "~i"], "d"),
    **dict.fromkeys(["#m", "#s", "#p"], "h"),
    **dict.fromkeys(["%m", "%s", "%p"], "m"),
    **{"^": "a", "=": "t", "&": "s", "\\": "p", "!": "x"},
}
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


def wordnet_tables(wordnet: Path, chinese: Path) -> dict[str, list[str]]:
    """A synset's number is its line in `synsets` and `glosses`. `lemmas` and `forms` are sorted."""
    rows = {(part, row[0]): row for part, name in PARTS.items() for row in entries(wordnet / f"data.{name}")}
    numbers = {key: number for number, key in enumerate(rows)}
    senses: dict[str, list[int]] = defaultdict(list)
    forms: dict[str, list[str]] = defaultdict(list)
    for part, name in PARTS.items():
        for row in entries(wordnet / f"index.{name}"):
            senses[row[0]] += [numbers[part, offset] for offset in row[-int(row[2]) :]]
        for form, *lemmas in entries(wordnet / f"{name}.exc"):
            forms[form] += lemmas
    translations: dict[int, list[str]] = defaultdict(list)
    for offset, part, lemma in chinese_senses(chinese):
        number, lemma = numbers.get((part, offset)), re.sub(r"\+.*|\s", "", lemma)
        if number is not None and not lemma.isascii() and number not in senses[lemma]:
            senses[lemma].append(number)
            translations[number].append(lemma)
    synsets, glosses = [], []
    for number, ((part, _), row) in enumerate(rows.items()):
        end = 4 + 2 * int(row[3], 16)
        words = [re.sub(r"\(\w+\)$", "", word) for word in row[4:end:2]] + translations[number]
        pointers = [row[at : at + 3] for at in range(end + 1, end + 1 + 4 * int(row[end]), 4)]
        links = [LINKS[kind] + str(numbers[to, offset] - number) for kind, offset, to in pointers if kind in LINKS]
        synsets.append(f"{part}\t{' '.join(dict.fromkeys(links))}\t{' '.join(words)}")
        glosses.append(" ".join(row[row.index("|") + 1 :]))
    return {
        "synsets": synsets,
        "glosses": glosses,
        "lemmas": [f"{lemma}\t{' '.join(map(str, own))}" for lemma, own in sorted(senses.items())],
        "forms": [f"{form}\t{' '.join(dict.fromkeys(own))}" for form, own in sorted(forms.items())],
    }


def pack(name: str, tables: dict[str, list[str]]) -> None:
    with zipfile.ZipFile(OUT / name, "w") as archive:
        for table, rows in tables.items():
            archive.writestr(zipfile.ZipInfo(table), "\n".join(rows) + "\n", zipfile.ZIP_DEFLATED, 9)


def write(name: str, rows: Iterable[str]) -> None:
    (OUT / name).write_text("\n".join(rows) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("unihan", type=Path, help="folder of Unihan_*.txt.bz2")
    parser.add_argument("wordnet", type=Path, help="WordNet 3.0's dict folder")
    parser.add_argument("chinese", type=Path, help="wn-data-cmn.tab")
    arguments = parser.parse_args()
    write("characters.tsv", character_rows(arguments.unihan))
    write("nouns.tsv", noun_rows(arguments.wordnet, arguments.chinese))
    pack("wordnet.zip", wordnet_tables(arguments.wordnet, arguments.chinese))
