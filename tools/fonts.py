#!/usr/bin/env python3
"""Rebuilds Nunito in assets/fonts, and in assets/bundles the glyphs that it lacks for each language.

Those of the EARLY strings go to `fonts`, for which the web page's first frame waits, and the others to `late-fonts`.

Needs npm, the Python package fonttools, and Debian's fonts-noto-cjk.
A string file names its font in `language.font`, as a path and the index of a face in it.
"""

import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fontTools.ttLib.scaleUpem import scale_upem  # type: ignore[import-untyped]

ASSETS = Path(__file__).resolve().parent.parent / "assets"
NUNITO_PACKAGE = "@fontsource/nunito@5.3.1"
# Units to the em. Chinese is never set large enough to show a finer grid, and this one takes a third less room.
COARSE_GRID = 200
ASCII = {chr(code) for code in range(0x20, 0x7F)}
# The keys of what Home and a game's screen show on a first visit.
EARLY = re.compile(
    r"(button|daily|date|game|home|lesson|levels|meter|mode|month|play|tab|tag|tagline|title|wanted)\..*"
    r"|app\.subtitle|language\.name|village\.meadow\.flower.*|world\.[^.]+|level\.[^.]+\.1"
    r"|workshop\.title|medley\.finale-of"
)


def entries(file: Path) -> dict[str, str]:
    lines = [line for line in file.read_text("utf-8-sig").splitlines() if "=" in line and not line.startswith("//")]
    return {key.strip(): text.strip() for key, text in (line.split("=", 1) for line in lines)}


def cut(font: TTFont, characters: set[str], file: Path) -> set[str]:
    """Saves the part of `font` that `characters` need, and returns those it has."""
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "BASE", "STAT", "VORG", "vhea", "vmtx"]
    options.desubroutinize = True  # Larger on disk, but smaller once compressed.
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[ord(character) for character in characters])
    subsetter.subset(font)
    if file.suffix == ".otf":
        scale_upem(font, COARSE_GRID)
    font.flavor = None
    font.save(file)
    print(f"{file.relative_to(ASSETS)}: {file.stat().st_size} bytes")
    return {chr(code) for code in font.getBestCmap()}


def main() -> None:
    languages = {file.stem: entries(file) for file in sorted((ASSETS / "strings").glob("*.txt"))}
    used = {tag: set("".join(strings.values())) for tag, strings in languages.items()}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", NUNITO_PACKAGE], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            package.extractall(folder, filter="data")
        for weight, name in [(700, "bold"), (900, "black")]:
            font = TTFont(f"{folder}/package/files/nunito-latin-{weight}-normal.woff", recalcTimestamp=False)
            covered = cut(font, ASCII.union("×·…–", *used.values()), ASSETS / "fonts" / f"nunito-{name}.ttf")
    for tag, strings in languages.items():
        if missing := used[tag] - covered:
            path, _, face = strings.get("language.font", "").rpartition(" ")
            if not Path(path).is_file():
                sys.exit(f"{tag}.txt needs glyphs beyond Nunito, but language.font names no file: '{path}'")
            early = set("".join(text for key, text in strings.items() if EARLY.fullmatch(key)))
            for kind, characters in [("fonts", missing & early), ("late-fonts", missing - early)]:
                font = TTFont(path, fontNumber=int(face), recalcTimestamp=False)
                cut(font, characters, ASSETS / "bundles" / kind / f"{tag}.otf")


if __name__ == "__main__":
    main()
