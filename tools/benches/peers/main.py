"""Launch time, memory and sleep of the real window, beside Debian's puzzles: main.py GAME EMPTY_WINDOW"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from screen import HEIGHT, WIDTH, Screen

PEERS = ["sgt-samegame", "2048-qt", "gnome-2048", "kshisen"]
LAUNCHES = 21
# A window with this many colours counts as drawn. A toolbar can be enough, which favours the peers.
DRAWN = 4
REST_SECONDS = 5
LONG_GAME = 100_000
WORLDS, JOURNEYS = 8, 5
# In the usual window: the corner with Back and All worlds, the map's way to its village, and each world's card.
CORNER, VILLAGE = (30, 30), (380, 30)
CARDS = [(115 + 205 * (world % 2), 120 + 164 * (world // 2)) for world in range(WORLDS)]
ENTER = "\uff0d"


def wait(until: Callable[[], bool], pause: float = 0.001) -> None:
    deadline = time.monotonic() + 60
    while not until():
        if time.monotonic() > deadline:
            sys.exit("gave up waiting for a window")
        time.sleep(pause)


def megabytes(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6


def ticks(process: int) -> int:
    return sum(map(int, Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()[11:13]))


class Bench:
    def __init__(self, screen: Screen, home: Path, game: str) -> None:
        self.screen, self.home, self.game = screen, home, game
        self.environment = {"PATH": os.environ["PATH"] + ":/usr/games", "HOME": str(home), "DISPLAY": screen.name}
        self.environment |= {"XDG_RUNTIME_DIR": str(home), "LANG": "C.UTF-8"}
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = os.environ["DBUS_SESSION_BUS_ADDRESS"]

    @contextmanager
    def running(self, command: list[str], colours: int = DRAWN) -> Iterator[tuple[int, float]]:
        """Gives the process and the milliseconds from its launch to its first picture."""
        wait(lambda: self.screen.colours() == 0)
        start = time.perf_counter()
        process = subprocess.Popen(command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            wait(lambda: self.screen.colours() >= colours)
            yield process.pid, 1000 * (time.perf_counter() - start)
        finally:
            process.kill()
            process.wait()

    def saved(self, name: str, commands: str) -> list[str]:
        """The command that resumes a game which text mode has played."""
        folder = ["--data-dir", tempfile.mkdtemp(dir=self.home)]
        subprocess.run([self.game, "text", *folder], input=commands.encode(), stdout=subprocess.DEVNULL, check=True)
        command = [self.game, *folder]
        with self.running([*command, name]):
            return command

    def compare(self, programs: dict[str, tuple[list[str], int]]) -> None:
        # They take turns, so that a slow spell of the machine falls on all alike. The first round warms the caches.
        times: dict[str, list[float]] = {name: [] for name in programs}
        for _ in range(1 + LAUNCHES):
            for name, program in programs.items():
                with self.running(*program) as (_, milliseconds):
                    times[name].append(milliseconds)
        for name, program in programs.items():
            with self.running(*program) as (process, _):
                time.sleep(REST_SECONDS)
                before = ticks(process)
                time.sleep(REST_SECONDS)
                print(
                    f"{name:<20} launch {median(times[name][1:]):4.0f} ms   resident {megabytes(process):5.1f} MB   "
                    f"{ticks(process) - before} ticks in {REST_SECONDS} s at rest"
                )

    def answer(self, command: list[str]) -> None:
        """From a press on a resting Link board to the first pixel that changes."""
        times = []
        with self.running(command):
            self.screen.point(250, 360)
            for _ in range(LAUNCHES):
                time.sleep(0.4)
                before, start = self.screen.sample(), time.perf_counter()
                self.screen.button(True)
                while self.screen.sample() == before and time.perf_counter() < start + 1:
                    time.sleep(0.0005)
                times.append(1000 * (time.perf_counter() - start))
                self.screen.button(False)
        print(f"press to answer, from rest: median {median(times):.1f} ms, most {max(times):.1f} ms")

    def journeys(self) -> None:
        """Opens each world's map, its village and a level in it, again and again."""
        command = self.saved("link", "new link level=1")

        def click(*places: tuple[int, int]) -> None:
            for place in places:
                time.sleep(0.6)
                self.screen.point(*place)
                self.screen.button(True)
                self.screen.button(False)

        with self.running(command) as (process, _):
            sizes = []
            for _ in range(JOURNEYS):
                for card in CARDS:
                    click(CORNER, CORNER, card, VILLAGE, CORNER)
                    self.screen.type(ENTER)
                    time.sleep(0.6)
                sizes.append(megabytes(process))
        saves = "".join(save.read_text() for save in Path(command[-1]).glob("save-*.txt"))
        if len(set(re.findall(r"^deal (\S+) .*\|(level=\d+)\|", saves, re.MULTILINE))) < WORLDS:
            sys.exit("the clicks did not reach a level of each world")
        print("resident after each journey through the worlds, MB:", *(f"{size:.1f}" for size in sizes))

    def long_game(self) -> None:
        # With so large a tile in its corner, the game never stops to celebrate a new one.
        board = "/".join([f"{2**30}" + ",." * 7, *[".," * 7 + "."] * 7])
        command = self.saved("2048", f"setup 2048 {board} seed=1\nplay right")
        (save,) = Path(command[-1]).glob("save-*.txt")
        with self.running(command) as (process, _), save.open() as lines:
            self.screen.point(5, 300)
            moves = 0
            for mark in (LONG_GAME // 100, LONG_GAME // 10, LONG_GAME // 2, LONG_GAME):
                while moves < mark:
                    size = save.stat().st_size
                    self.screen.type("asdw" * 25)
                    wait(lambda: save.stat().st_size > size)  # noqa: B023
                    # Typing further ahead would measure the backlog of keys.
                    stored = ""
                    while more := lines.read():
                        stored += more
                        time.sleep(0.04)
                    moves += len(re.findall("^play", stored, re.MULTILINE))
                time.sleep(2)
                print(f"after {moves:>7,} moves by keyboard: resident {megabytes(process):5.1f} MB")


def main() -> None:
    game, empty_window = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        screen = Screen(Path(folder))
        try:
            screen.point(WIDTH - 1, HEIGHT - 1)
            bench = Bench(screen, Path(folder), game)
            twenty48 = bench.saved("2048", "new 2048 seed=1\n" + "play left\nplay down\nplay right\n" * 30)
            link = bench.saved("link", "new link seed=1")
            ours = {"Quadrille, 2048": (twenty48, DRAWN), "Quadrille, Link": (link, DRAWN)}
            bench.compare(ours | {"empty window": ([empty_window], 1)} | {peer: ([peer], DRAWN) for peer in PEERS})
            bench.answer(link)
            bench.journeys()
            bench.long_game()
        finally:
            screen.close()


if __name__ == "__main__":
    main()
