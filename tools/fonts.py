#!/usr/bin/env python3
"""Rebuilds Nunito in assets/fonts, and in assets/bundles the glyphs that it lacks for each language.

The web page's first frame waits for a language's file in `fonts`. So a large font has only the glyphs of the strings
marked `first` there, and all of them in `late-fonts`.

Needs npm, the Python packages fonttools and uharfbuzz, and Debian's fonts-noto-cjk. assets/fonts/sources.txt names the fonts.
"""

import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import uharfbuzz  # type: ignore[import-untyped]
from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fontTools.ttLib.scaleUpem import scale_upem  # type: ignore[import-untyped]

ASSETS = Path(__file__).resolve().parent.parent / "assets"
NUNITO = "@expo-google-fonts/nunito@0.4.2"
# Units to the em. Those fonts are never set large enough to show a finer grid, and this one takes a third less room.
COARSE_GRID = 160
# A font is split if it has more bytes than this.
LARGE = 40_000
ASCII = {chr(code) for code in range(0x20, 0x7F)}
JOINERS = {"\u200c", "\u200d"}
# Optional features are left out, such as Latin ligatures. These are the ones that make writing right.
FEATURES = "ccmp kern mark mkmk init medi fina isol rlig calt abvf abvm abvs akhn blwf blwm blws cjct dist half haln"
FEATURES += " nukt pref pres pstf psts rkrf rphf vatu"


def strings(tag: str) -> dict[str, ElementTree.Element]:
    return {entry.attrib["name"]: entry for entry in ElementTree.parse(ASSETS / "strings" / f"{tag}.xml").getroot()}


def text_of(tag: str, keys: set[str]) -> str:
    """Returns these strings of a language, with its dates, its digits and the capitals of its letters."""
    texts = ["".join(entry.itertext()) for key, entry in strings(tag).items() if key in keys]
    for line in (ASSETS / "regions" / f"{tag}.txt").read_text("utf-8").splitlines()[1:]:
        key, _, value = line.partition("=")
        texts.append("".join(chr(ord(value) + digit) for digit in range(10)) if key.endswith(" number.zero") else value)
    text = " ".join(texts).replace("\n", " ")
    return text + text.upper() + text.lower()


def glyphs_shaped(file: Path, text: str) -> set[int]:
    """Returns each glyph that the words of `text` pass through as they are shaped, such as a letter's half form."""
    font, glyphs = uharfbuzz.Font(uharfbuzz.Face(file.read_bytes())), set[int]()
    for word in set(text.split()):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(word)
        buffer.guess_segment_properties()

        def note(message: str, buffer: uharfbuzz.Buffer = buffer) -> bool:
            if "lookup" in message:
                glyphs.update(info.codepoint for info in buffer.glyph_infos)
            return True

        buffer.set_message_func(note)
        uharfbuzz.shape(font, buffer)
    return glyphs


def source(place: str, name: str) -> TTFont:
    if name.isdigit():
        return TTFont(place, fontNumber=int(name), recalcTimestamp=False)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", place], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            file = package.extractfile(f"package/{name}") or sys.exit(f"{place} has no {name}")
            return TTFont(io.BytesIO(file.read()), recalcTimestamp=False)


def cut(font: TTFont, characters: set[str], file: Path, features: str, glyphs: set[int] | None = None) -> set[str]:
    """Saves the part of `font` that `characters` need, and returns those it has.

    That includes every glyph that they can be shaped into, unless `glyphs` lists those that are wanted.
    """
    options = subset.Options(layout_features=features.split(), hinting=False, name_IDs=[0, 1, 2, 13, 14])
    options.drop_tables += ["BASE", "STAT", "VORG", "vhea", "vmtx"] + ([] if features else ["GPOS", "GSUB", "GDEF"])
    options.desubroutinize = True  # Larger on disk, but smaller once compressed.
    options.layout_closure = glyphs is None
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[ord(character) for character in characters], gids=glyphs or [])
    subsetter.subset(font)
    if file.suffix == ".otf":
        scale_upem(font, COARSE_GRID)
    font.save(file)
    return {chr(code) for code in font.getBestCmap()}


def main() -> None:
    english = strings("en")
    first_keys = {key for key, entry in english.items() if entry.get("first")}
    used = {file.stem: set(text_of(file.stem, set(english))) for file in sorted((ASSETS / "strings").glob("*.xml"))}
    wanted = ASCII.union("×·…–", *used.values()) - JOINERS
    for name, file in [("bold", "700Bold/Nunito_700Bold.ttf"), ("black", "900Black/Nunito_900Black.ttf")]:
        covered = cut(source(NUNITO, file), wanted, ASSETS / "fonts" / f"nunito-{name}.ttf", "kern")
    lines = (ASSETS / "fonts" / "sources.txt").read_text("utf-8").splitlines()
    sources = {tag: rest for tag, *rest in (line.split() for line in lines if not line.startswith("#"))}
    for tag, characters in used.items():
        missing = characters - covered
        if missing and tag not in sources:
            sys.exit(f"Nunito lacks {sorted(missing)}, so assets/fonts/sources.txt must name a font for {tag}")
        if not missing:
            continue
        first, late = (ASSETS / "bundles" / kind / f"{tag}.otf" for kind in ("fonts", "late-fonts"))
        font = source(*sources[tag])
        # Chinese, Japanese and Korean need no shaping, and their fonts' tables for it are large.
        cut(font, missing, first, "" if "CFF " in font else FEATURES)
        if first.stat().st_size > LARGE:
            first.replace(late)
            text = text_of(tag, first_keys)
            cut(TTFont(late, recalcTimestamp=False), missing & set(text), first, FEATURES, glyphs_shaped(late, text))


if __name__ == "__main__":
    main()
