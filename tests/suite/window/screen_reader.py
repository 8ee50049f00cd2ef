"""Starts a program, prints what AT-SPI tells of it, and presses controls: screen_reader.py 'LABEL|LABEL' PROGRAM..."""

import subprocess
import sys
import time

from gi.repository import Gio, GLib

# The game speaks only to a desktop that says a screen reader is on.
status = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", status, None, 0, -1)

import pyatspi  # It joins the accessibility bus as it is imported.


def descendants(node):
    for child in filter(None, node):
        yield child
        yield from descendants(child)


def await_one(find):
    deadline = time.monotonic() + 40
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.05)
    sys.exit("gave up waiting")


def named(start):
    return next((node for node in descendants(desktop) if node.name.startswith(start)), None)


announced = []
pyatspi.Registry.registerEventListener(lambda event: announced.append(event.any_data), "object:announcement")
desktop = pyatspi.Registry.getDesktop(0)
program = subprocess.Popen(sys.argv[2:])
try:
    labels = list(filter(None, sys.argv[1].split("|")))
    await_one(lambda: named(labels[0] if labels else "Settings"))
    for node in descendants(desktop):
        print(f"{node.getRoleName()}: {node.name}")
    for label in labels:
        await_one(lambda: named(label)).queryAction().doAction(0)
    if labels:
        print("announced:", await_one(lambda: [text for text in announced if "Score" in text]))
finally:
    program.kill()
