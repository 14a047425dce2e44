"""Derives assets/lexicon/simplified.tsv, from traditional characters to standard ones, from Unihan."""

import argparse
import bz2
from pathlib import Path

OUT = Path(__file__).parent.parent / "assets" / "lexicon" / "simplified.tsv"
# Common in traditional text, though Unihan files them as variants or as standard in their own right.
VARIANTS = dict(zip("裏爲週於遊佈佔衆牠妳喫託綫祕", "里为周于游布占众它你吃托线秘", strict=True))


def field(path: Path, name: str) -> dict[str, str]:
    rows = (line.rstrip("\n").split("\t") for line in bz2.open(path, "rt", encoding="utf-8") if line[:2] == "U+")
    return {code: value for code, kind, value in rows if kind == name}


def character(code: str) -> str:
    return chr(int(code[2:], 16))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("unihan", type=Path, help="folder of Unihan_*.txt.bz2")
    unihan = parser.parse_args().unihan
    standard = field(unihan / "Unihan_OtherMappings.txt.bz2", "kTGH")
    with OUT.open("w", encoding="utf-8") as out:
        out.writelines(f"{variant}\t{simplified}\n" for variant, simplified in VARIANTS.items())
        for code, variants in field(unihan / "Unihan_Variants.txt.bz2", "kSimplifiedVariant").items():
            simplified = [variant for variant in variants.split() if variant in standard]
            if code not in standard and simplified:
                out.write(f"{character(code)}\t{character(simplified[0])}\n")
