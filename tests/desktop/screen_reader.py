"""Plays the real window as a screen reader does, through AT-SPI.

dbus-run-session -- xvfb-run -a /usr/bin/python3 tests/desktop/screen_reader.py AKNA
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

PATIENCE = 60
heard = []


def wait_for(what, attempt):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := attempt():
            return found
        time.sleep(0.05)
    sys.exit(f"Gave up waiting for {what}. Heard: {heard}")


def hear(event):
    if event.type == "object:announcement":
        heard.append(event.any_data)
    elif event.detail1:
        heard.append(f"{event.source.getRoleName()}: {event.source.name}")


def expect(words):
    wait_for(words, lambda: any(words in said for said in heard))
    heard.clear()


def items():
    windows = (window for app in pyatspi.Registry.getDesktop(0) if app for window in app)
    return [item for window in windows if window for item in window if item]


def find(name):
    return wait_for(name, lambda: [item for item in items() if item.name == name])[0]


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, stdout=subprocess.DEVNULL)


def start_the_reader():
    setting = ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True))
    method = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set")
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.call_sync(*method, GLib.Variant("(ssv)", setting), None, Gio.DBusCallFlags.NONE, -1)
    for kind in ("object:announcement", "object:state-changed:focused"):
        pyatspi.Registry.registerEventListener(hear, kind)


def play():
    xdotool("search", "--sync", "--name", "Akna.*left", "windowfocus", "--sync")
    # The window is asleep by now, and nothing but the reader's coming wakes it.
    time.sleep(3)
    start_the_reader()
    assert "reads the neighbours" in find("Board, 3 rows, 4 columns").description
    # The one item without a name is the label that will hold what is said.
    assert [item.getRoleName() for item in items() if not item.name] == ["label"]

    xdotool("key", "Home", "Right", "space")
    expect("1, row 1, column 2")
    xdotool("key", "d")
    expect("1, with 0 flagged and 5 hidden around it. left hidden;")
    xdotool("key", "Right", "Right", "space")
    expect("blank, row 1, column 4 · 5 cells opened")
    xdotool("key", "g")
    expect("Row 1, columns 1 to 4: hidden; 1; blank, 2 times")
    xdotool("key", "j")
    expect("2, row 2, column 2")
    xdotool("key", "Tab")
    expect("push button: Menu")

    find("Menu").queryAction().doAction(0)
    find("Options").queryAction().doAction(0)
    find("Hide the timer").queryAction().doAction(0)
    wait_for("the switch", lambda: find("Hide the timer").getState().contains(pyatspi.STATE_CHECKED))
    find("Back").queryAction().doAction(0)
    find("Today")
    find("Board").queryAction().doAction(0)
    find("Board, 3 rows, 4 columns")

    xdotool("key", "Home", "Down", "space", "Down", "space", "End", "space")
    expect("Akna · won")


with tempfile.TemporaryDirectory() as home:
    Path(home, "board.txt").write_text("*...\n....\n..*.\n")
    arguments = [sys.argv[1], "--lang", "en", "--board", f"{home}/board.txt"]
    with subprocess.Popen(arguments, env={**os.environ, "AKNA_HOME": home}) as game:
        try:
            play()
        finally:
            game.kill()
print("A screen reader has won a game.")
