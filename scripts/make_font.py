"""Cuts the font that PDF exports embed out of the Noto Sans CJK collection. Needs fonttools."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

ASSETS = Path(__file__).parent.parent / "assets"
FACE = "Noto Sans CJK SC"
BLOCKS = (
    (0x0020, 0x052F),  # Latin, pinyin, accents, Greek, Cyrillic
    (0x1E00, 0x1EFF),  # more accented Latin
    (0x2000, 0x27BF),  # punctuation, arrows, mathematics, circled numbers, shapes
    (0x2E80, 0x312F),  # radicals, Chinese punctuation, kana, bopomofo
    (0x4E00, 0x9FFF),  # the main block of Han characters
    (0xFE10, 0xFE6F),  # vertical and small punctuation
    (0xFF00, 0xFF65),  # full-width forms
)


def gbk() -> Iterator[str]:
    # GB 18030's two-byte codes are GBK, with the late additions that Python's GBK lacks.
    for lead in range(0x81, 0xFF):
        for trail in (*range(0x40, 0x7F), *range(0x80, 0xFF)):
            yield bytes((lead, trail)).decode("gb18030")


def standard_characters() -> Iterator[str]:
    """通用规范汉字表."""
    return (line[0] for line in (ASSETS / "lexicon" / "characters.tsv").open(encoding="utf-8"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path, help="NotoSansCJK-Regular.ttc")
    fonts = TTCollection(parser.parse_args().collection, recalcTimestamp=False).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == FACE)
    wanted = {ord(character) for character in (*gbk(), *standard_characters())}
    wanted.update(code for first, last in BLOCKS for code in range(first, last + 1))
    # `pwid` holds the narrow quotation marks that English needs.
    options = subset.Options(layout_features=["kern", "mark", "pwid"], hinting=False, name_IDs=["*"])
    options.notdef_outline = True
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / "NotoSansSC-Regular.otf")


if __name__ == "__main__":
    main()
