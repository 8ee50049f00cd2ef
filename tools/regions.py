#!/usr/bin/env python3
"""Rebuilds assets/regions from CLDR: how each language of assets/strings writes numbers and dates in each region.

Needs npm. A line is `REGIONS KEY=TEXT`. The lines for `*` hold everywhere, unless a later line names the region.
"""

import json
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

ASSETS = Path(__file__).resolve().parent.parent / "assets"
RELEASE = "48.2.0"
HEADING = f"# Written by tools/regions.py from Unicode CLDR {RELEASE}, which is under the Unicode License v3.\n"
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
# The game's patterns, and CLDR's names for them.
DATES = {"date.day": "MMMd", "date.full": "yMMMd", "date.month": "yMMM"}
# The game finds the direction of a line by itself, and its fonts have one no-break space.
PLAIN = str.maketrans({"\u200e": "", "\u200f": "", "\u061c": "", "\u202f": "\u00a0"})


def read(file: Path) -> Any:
    return json.loads(file.read_text("utf-8"))


def date_pattern(pattern: str, calendar: Any) -> tuple[str, str]:
    """Returns a pattern with the blanks for month, day and year, and the names that its month takes."""
    months = [str(month) for month in range(1, 13)]

    def blank(field: re.Match[str]) -> str:
        text = field[0]
        if text[0] in "ML" and len(text) > 2:
            names = calendar["months"]["format" if text[0] == "M" else "stand-alone"]
            months[:] = (names["abbreviated" if len(text) == 3 else "wide"][month] for month in months)
        return {"M": "{0}", "L": "{0}", "d": "{1}", "y": "{2}"}.get(text[0], text.strip("'"))

    return re.sub(r"'[^']*'|M+|L+|d+|y+", blank, pattern), "|".join(months)


def conventions(cldr: Path, locale: str) -> dict[str, str]:
    numbers = read(cldr / "main" / locale / "numbers.json")["main"][locale]["numbers"]
    calendar = read(cldr / "main" / locale / "ca-gregorian.json")["main"][locale]["dates"]["calendars"]["gregorian"]
    system = numbers["defaultNumberingSystem"]
    symbols = numbers[f"symbols-numberSystem-{system}"]
    groups = numbers[f"decimalFormats-numberSystem-{system}"]["standard"].split(".")[0].split(",")[1:]
    percent = numbers[f"percentFormats-numberSystem-{system}"]["standard"].split(";")[0]
    systems = read(cldr / "supplemental" / "numberingSystems.json")["supplemental"]["numberingSystems"]
    found = {
        "number.zero": systems[system]["_digits"][0],
        "number.group": symbols["group"],
        "number.later-groups": str(len(groups[0])),
        "number.least-grouped": str(3 + int(numbers["minimumGroupingDigits"])),
        "number.percent": re.sub("[#,0]+", "{0}", percent).replace("%", symbols["percentSign"]),
        "date.weekdays": "|".join(calendar["days"]["stand-alone"]["short"][day] for day in WEEKDAYS),
    }
    for key, name in DATES.items():
        pattern = calendar["dateTimeFormats"]["availableFormats"][name]
        found[key], found[f"{key}.months"] = date_pattern(pattern, calendar)
    return {key: text.translate(PLAIN) for key, text in found.items()}


def lines_of(cldr: Path, tag: str) -> str:
    language = re.sub("-[A-Z]{2}$", "", tag)
    locales = {folder.name for folder in (cldr / "main").iterdir()}
    likely = read(cldr / "supplemental" / "likelySubtags.json")["supplemental"]["likelySubtags"]
    usual = likely.get(language, likely[language.split("-")[0]]).split("-")[-1]
    regions = {name.split("-")[-1]: name for name in sorted(locales) if re.fullmatch(f"{language}-[A-Z0-9]+", name)}
    # A region that CLDR does not list gets the language's worldwide form, where there is one.
    common = conventions(cldr, regions.pop("001", language))
    exceptions: dict[str, list[str]] = {}
    for region, locale in ({usual: language} | regions).items():
        for key, text in conventions(cldr, locale).items():
            if text != common[key]:
                exceptions.setdefault(f"{key}={text}", []).append(region.lower())
    lines = [f"* {key}={text}" for key, text in (common | {"region.usual": usual.lower()}).items()]
    lines += [f"{' '.join(exceptions[entry])} {entry}" for entry in sorted(exceptions)]
    return "".join(f"{line}\n" for line in lines)


def weeks(cldr: Path) -> str:
    first_days = read(cldr / "supplemental" / "weekData.json")["supplemental"]["weekData"]["firstDay"]
    lines = ""
    for number, weekday in list(enumerate(WEEKDAYS))[1:]:
        if regions := [region.lower() for region, day in first_days.items() if day == weekday and len(region) == 2]:
            lines += f"{number} {' '.join(regions)}\n"
    return lines


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        packages = [f"cldr-{name}@{RELEASE}" for name in ["core", "numbers-full", "dates-full"]]
        subprocess.run(["npm", "pack", "--silent", *packages], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        for archive in Path(folder).glob("*.tgz"):
            with tarfile.open(archive) as package:
                wanted = [it for it in package if re.search("supplemental/|/(numbers|ca-gregorian).json", it.name)]
                package.extractall(folder, wanted, filter="data")
        cldr = Path(folder) / "package"
        (ASSETS / "regions" / "weeks.txt").write_text(HEADING + weeks(cldr), "utf-8")
        for file in (ASSETS / "strings").glob("*.xml"):
            (ASSETS / "regions" / f"{file.stem}.txt").write_text(HEADING + lines_of(cldr, file.stem), "utf-8")


if __name__ == "__main__":
    main()
