"""Derives assets/lexicon/pronunciations.zip from the CMU Pronouncing Dictionary."""

import argparse
from collections import defaultdict
from pathlib import Path

from make_lexicon import pack

# A letter for each phone. The others keep theirs, in lower case.
LETTERS = {
    **{"AA": "o", "AE": "a", "AH": "@", "AO": "o", "AW": "W", "AY": "I", "EH": "e", "ER": "R", "EY": "A"},
    **{"IH": "i", "IY": "E", "OW": "O", "OY": "Y", "UH": "u", "UW": "U"},
    **{"CH": "C", "DH": "D", "HH": "h", "JH": "j", "NG": "N", "SH": "S", "TH": "T", "ZH": "Z"},
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionary", type=Path, help="cmudict-en-us.dict, from PocketSphinx")
    sounds: dict[str, list[str]] = defaultdict(list)
    for line in parser.parse_args().dictionary.open(encoding="utf-8"):
        entry, *phones = line.split()
        if (word := entry.split("(")[0]).isalpha():
            sounds[word].append("".join(LETTERS.get(phone, phone.lower()) for phone in phones))
    rows = [f"{word}\t{' '.join(dict.fromkeys(own))}" for word, own in sorted(sounds.items())]
    pack("pronunciations.zip", {"sounds": rows})
