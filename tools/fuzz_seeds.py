"""Writes each parser's first inputs for tools/fuzz into a folder, from the format samples and the levels."""

import base64
import re
import string
import sys
import zlib
from pathlib import Path

SAMPLES = Path("tests/formats")
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase


def unsealed(file: Path) -> str:
    return re.sub(r" [0-9a-f]{8}$", "", file.read_text(), flags=re.MULTILINE)


def from_base_62(digits: str) -> bytes:
    groups = (digits[start : start + 11] for start in range(0, len(digits), 11))
    numbers = (sum(DIGITS.index(digit) * 62**place for place, digit in enumerate(group)) for group in groups)
    return b"".join(number.to_bytes(8, "little") for number in numbers)


def contents(code: str) -> bytes:
    """A code's text, a zero byte and its packed moves."""
    raw = base64.urlsafe_b64decode(code[2:] + "==") if code.startswith("Q1") else from_base_62(code[2:])
    end = 6 + int.from_bytes(raw[3:6], "little")
    return zlib.decompressobj(wbits=-15).decompress(raw[6:end]) + b"\0" + raw[end : int.from_bytes(raw[:3], "little") - 4]


def seeds() -> dict[str, list[str | bytes]]:
    transcripts = "".join(file.read_text() for file in sorted(SAMPLES.glob("transcript-*.txt")))
    commands = "\n".join(re.findall(r"^> (?!solution)(.*)", transcripts, re.MULTILINE))
    samples = [(SAMPLES / name).read_text() for name in ("codes-1.txt", "codes-2.txt", "rules-2.txt")]
    games = [line.split() for sample in samples for line in sample.splitlines()]
    files = [file.read_text() for file in Path("assets/levels").iterdir()]
    levels = [level for file in files for level in re.split(r"^level \d+", file, flags=re.MULTILINE)[1::6]]
    backups = [unsealed(file).splitlines() for file in sorted(SAMPLES.glob("**/backup*.txt")) if "everything" not in str(file)]
    codes = [code for file in SAMPLES.glob("*-3/codes.txt") for code in re.findall(r"Q2\w+", file.read_text())]
    deals = ["link size=4x4 gravity=cycle", "match3 level=2", "blocks boxes=on rotate=on", "2048 daily=2026-01-01"]
    folders = ["saves-1", "saves-2", "player-2/folder", "workshop-3/folder"]
    deals += ["link rush=on", "match3 squares=on", "2048 sprint=9", "blocks combo=on set=full"]
    return {
        "commands": [*re.split(r"\n(?=setup|open|race)", commands), *(f"new {deal}\nmoves\ncode deal" for deal in deals)],
        "boards": [*re.findall(r"setup \S+ (.*)", commands), *(game[3] for game in games)],
        "levels": ["1 0\n1 1\n\n1", *(f"level 1{level}" for level in levels)],
        "saves": [unsealed(file) for folder in folders for file in (SAMPLES / folder).iterdir()],
        "codes": [games[0][-1], codes[0], *map(contents, [game[-1] for game in games] + codes)],
        "backups": [
            *("\n".join(backup) for backup in backups),
            *(f"{backup[0]}\n{line}\nend" for backup in backups for line in backup[1:]),
        ],
    }


def main() -> None:
    for parser, inputs in seeds().items():
        folder = Path(sys.argv[1], parser)
        folder.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(inputs):
            (folder / f"seed-{number}").write_bytes(seed.encode() if isinstance(seed, str) else seed)


if __name__ == "__main__":
    main()
