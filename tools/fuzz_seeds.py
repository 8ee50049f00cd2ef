"""Writes each parser's first inputs for tools/fuzz into a folder, from the format samples and the levels."""

import base64
import re
import sys
import zlib
from pathlib import Path

SAMPLES = Path("tests/formats")


def unsealed(file: Path) -> str:
    return re.sub(r" [0-9a-f]{8}$", "", file.read_text(), flags=re.MULTILINE)


def contents(code: str) -> bytes:
    """A code's text, a zero byte and its packed moves."""
    raw = base64.urlsafe_b64decode(code[2:] + "==")
    end = 6 + int.from_bytes(raw[3:6], "little")
    return zlib.decompressobj(wbits=-15).decompress(raw[6:end]) + b"\0" + raw[end:-4]


def seeds() -> dict[str, list[str | bytes]]:
    transcripts = "".join(file.read_text() for file in sorted(SAMPLES.glob("transcript-*.txt")))
    commands = "\n".join(re.findall(r"^> (?!solution)(.*)", transcripts, re.MULTILINE))
    samples = [(SAMPLES / name).read_text() for name in ("codes-1.txt", "codes-2.txt", "rules-2.txt")]
    games = [line.split() for sample in samples for line in sample.splitlines()]
    files = [file.read_text() for file in Path("assets/levels").iterdir()]
    levels = [level for file in files for level in re.split(r"^level \d+", file, flags=re.MULTILINE)[1::6]]
    backups = [unsealed(SAMPLES / name).splitlines() for name in ("backup-1.txt", "backup-2.txt", "player-2/backup.txt")]
    deals = ["link size=4x4 gravity=cycle", "match3 level=2", "blocks boxes=on rotate=on", "2048 daily=2026-01-01"]
    folders = ["saves-1", "saves-2", "player-2/folder"]
    deals += ["link rush=on", "match3 squares=on", "2048 sprint=9", "blocks combo=on set=full"]
    return {
        "commands": [*re.split(r"\n(?=setup|open|race)", commands), *(f"new {deal}\nmoves\ncode deal" for deal in deals)],
        "boards": [*re.findall(r"setup \S+ (.*)", commands), *(game[3] for game in games)],
        "levels": ["1 0\n1 1\n\n1", *(f"level 1{level}" for level in levels)],
        "saves": [unsealed(file) for folder in folders for file in (SAMPLES / folder).iterdir()],
        "codes": [games[0][-1], *(contents(game[-1]) for game in games)],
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
