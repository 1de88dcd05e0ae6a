"""Drives a running wxgomoku from outside: real keys in, the accessibility tree out."""

import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

BUILD = Path(sys.argv[1]).resolve()
PROGRAM = BUILD / "bin" / "wxgomoku"
SKIPPED = 77
NINE_MOVE_KEYS = ("space Down space Up Right " * 4 + "space").split()


def run(*command, **options) -> str:
    done = subprocess.run(command, text=True, capture_output=True, check=False, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def wait_for(condition, what: str, seconds: float = 20):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if result := condition():
                return result
        except GLib.Error:
            pass  # A control went away while it was being read.
        time.sleep(0.02)
    raise AssertionError(f"never saw {what}")


def fresh_home() -> dict[str, str]:
    folder = tempfile.mkdtemp(dir=os.environ["HOME"])
    return {"XDG_CONFIG_HOME": f"{folder}/config", "XDG_DATA_HOME": f"{folder}/data"}


def descendants(node):
    yield node
    for child in node:
        if child is not None:
            yield from descendants(child)


class Gomoku:
    """One run of the program. Anything that it writes to standard error fails the test."""

    def __init__(self, *command, **environment):
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            command or [PROGRAM], cwd="/", env=os.environ | fresh_home() | environment,
            stderr=self.errors)
        self.window = wait_for(self._active_window, "the window")
        # X drops a key that is sent while the window manager is still handing over the focus.
        wait_for(lambda: any(control.getState().contains(pyatspi.STATE_FOCUSED)
                             for control in self.controls()), "a focused control")

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.process.kill()
        self.process.wait()
        with self.errors:
            self.errors.seek(0)
            if complaints := self.errors.read():
                raise AssertionError(complaints)

    def _active_window(self):
        found = subprocess.run(["xdotool", "getactivewindow", "getwindowpid"],
                               capture_output=True, text=True, check=False)
        return found.stdout.strip() == str(self.process.pid) and run(
            "xdotool", "getactivewindow").strip()

    def keys(self, *names: str) -> None:
        run("xdotool", "key", "--delay", "25", *names)

    def controls(self) -> list:
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                application.clearCache()
                return list(descendants(application))
        return []

    def names(self) -> list[str]:
        return [control.name for control in self.controls()]

    def expect(self, *prefixes: str) -> None:
        def all_there():
            names = self.names()
            return all(any(name.startswith(prefix) for name in names) for prefix in prefixes)
        wait_for(all_there, str(prefixes))

    def quit(self) -> None:
        self.keys("ctrl+q")
        if self.process.wait(20) != 0:
            raise AssertionError(f"exit status {self.process.returncode}")


def main() -> None:
    unittest.main(argv=sys.argv[:1] + sys.argv[2:], verbosity=2)
