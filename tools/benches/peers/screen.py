"""A private X server, whose pixels can be read without asking it, and real input for it."""

import ctypes
import mmap
import struct
import subprocess
from pathlib import Path

WIDTH, HEIGHT = 1024, 768
SAMPLE_PITCH = 23
BLACK = 0


class Screen:
    def __init__(self, folder: Path) -> None:
        command = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -br -nocursor -noreset -fbdir".split()
        self.server = subprocess.Popen([*command, folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self.server.stdout
        self.name = f":{int(self.server.stdout.readline())}"
        with (folder / "Xvfb_screen0").open("rb") as file:
            memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        # An XWD header, then 12 bytes for each colour of the map, then the pixels.
        header = struct.unpack_from(">20I", memory)
        self.pixels = memoryview(memory)[header[0] + 12 * header[19] :].cast("I")
        self.x11, self.test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(self.name.encode()))

    def close(self) -> None:
        self.x11.XCloseDisplay(self.display)
        self.server.terminate()
        self.server.wait()

    def sample(self) -> list[int]:
        rows = range(0, HEIGHT, SAMPLE_PITCH)
        return [pixel for y in rows for pixel in self.pixels[y * WIDTH : (y + 1) * WIDTH : SAMPLE_PITCH]]

    def colours(self) -> int:
        return len({pixel & 0xFFFFFF for pixel in self.sample()} - {BLACK})

    def point(self, x: int, y: int) -> None:
        self.test.XTestFakeMotionEvent(self.display, -1, x, y, ctypes.c_ulong(0))
        self.x11.XFlush(self.display)

    def button(self, is_down: bool) -> None:
        self.test.XTestFakeButtonEvent(self.display, 1, is_down, ctypes.c_ulong(0))
        self.x11.XFlush(self.display)

    def type(self, letters: str) -> None:
        for letter in letters:
            code = self.x11.XKeysymToKeycode(self.display, ctypes.c_ulong(ord(letter))) & 0xFF
            for is_down in (True, False):
                self.test.XTestFakeKeyEvent(self.display, code, is_down, ctypes.c_ulong(0))
        self.x11.XFlush(self.display)
