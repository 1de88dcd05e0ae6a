#!/usr/bin/python3
"""Seeded random commands, keys and clicks must bring no crash, GTK warning, wx assertion or
sanitizer report, and a start after a kill must bring the game back.

The commands are read from the menus, which are made from the command table, so a new one is tried
without being listed here. MONKEY_SEEDS chooses other seeds than 1 and 2. The program sees the disk
read-only, but for its home folder, since the monkey wanders through the file dialogs.
"""
import os
import random
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Iterator
from pathlib import Path

import pyatspi
from desktop import (PROGRAM, SKIPPED, Gomoku, active_title, fresh_home, main, run, wait_for,
                     xdotool_says)

HOME = str(Path.home())
READ_ONLY_DISK = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--bind", HOME, HOME,
                  "--chdir", HOME, "--die-with-parent"]
# What the board and the side pane take besides the menus' commands.
BOARD_KEYS = "space space space space Return Left Right Up Down Home End Prior Next a h o 1 2 8 " \
             "0 x Tab shift+Tab Escape BackSpace Delete".split()
DIALOG_KEYS = "Tab Tab shift+Tab Down Down Up space a 1".split()
MODIFIERS = {"<Primary>": "ctrl+", "<Shift>": "shift+", "<Alt>": "alt+"}
FILE_DIALOGS = ("Open a record", "Save the record", "Export a picture", "Save the problem set")
# Random keys would only test the toolkit here, which complains of an OK with no file chosen.
NO_RANDOM_KEYS = (*FILE_DIALOGS, "Choose a folder of records", "Choose a Gomocup engine", "Print",
                  "Preferences")
RECORD = "(;GM[4]PB[Ann];B[hh];W[ig](;B[jf]C[Good])(;B[aa]))(;GM[4]AB[aa][ba][ca][da]PL[B])"


def start(home: dict[str, str]) -> Gomoku:
    # The toolkit's own allocations are never freed.
    return Gomoku(*READ_ONLY_DISK, PROGRAM, ASAN_OPTIONS="detect_leaks=0", **home)


def kill_inside_sandbox(game: Gomoku) -> None:
    """The sandbox ends only after the program has, and so has let go of its autosave."""
    run("pkill", "--signal", "KILL", "--parent", str(game.process.pid))
    game.process.wait()


def commands_below(menu, keys: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each command's name, with the keys that choose it: its own, or else its way in the menus."""
    for item in menu:
        if item.getRole() == pyatspi.ROLE_SEPARATOR:
            continue
        mnemonic, _, shortcut = item.queryAction().getKeyBinding(0).split(";")
        way = [*keys, mnemonic.replace("<Alt>", "alt+")]
        if item.getRole() == pyatspi.ROLE_MENU:
            yield from commands_below(item, way)
        elif shortcut:
            key = shortcut
            for modifier, name in MODIFIERS.items():
                key = key.replace(modifier, name)
            yield item.name, [key]
        else:
            yield item.name, way


def command_table(game: Gomoku) -> dict[str, list[str]]:
    bar = next(node for node in game.controls() if node.getRole() == pyatspi.ROLE_MENU_BAR)
    return dict(commands_below(bar, []))


class Monkey:
    def __init__(self, game: Gomoku, seed: int):
        self.game = game
        self.draw = random.Random(seed)
        self.folder = Path(tempfile.mkdtemp(dir=HOME))
        (self.folder / "record.sgf").write_text(RECORD)
        self.dialogs: set[str] = set()

    def is_in_dialog(self) -> bool:
        return xdotool_says("getactivewindow") != self.game.window

    def run(self, keys: list[str], opens_dialog: bool) -> None:
        xdotool_says("key", "--delay", "60", *keys)
        time.sleep(0.6 if opens_dialog else 0.1)
        if len(keys) > 1 and not self.is_in_dialog():
            # A grey item leaves its menu open.
            xdotool_says("key", "Escape", "Shift_L")
        self.answer_dialogs()

    def answer_dialogs(self) -> None:
        """Fills the first in and mostly accepts it. What that brings up is cancelled in the end."""
        for attempt in range(30):
            if not self.is_in_dialog():
                return
            title = active_title()
            self.dialogs.add(title)
            if attempt == 0 and title in FILE_DIALOGS:
                name = "record.sgf" if title == FILE_DIALOGS[0] else f"{self.draw.random()}"[2:]
                self.choose_file(self.folder / name)
            elif attempt < 2 and title not in NO_RANDOM_KEYS:
                keys = self.draw.choices(DIALOG_KEYS, k=self.draw.randrange(4))
                xdotool_says("key", *keys, self.draw.choice(("Return", "Return", "Escape")))
            else:
                xdotool_says("key", "Escape", "Shift_L")
            time.sleep(0.4)
        raise AssertionError(f"the dialog '{active_title()}' does not close")

    @staticmethod
    def choose_file(path: Path) -> None:
        dialog = xdotool_says("getactivewindow")
        xdotool_says("key", "ctrl+l", "ctrl+a", "type", path)
        xdotool_says("key", "Return")
        # GTK accepts the name a moment later, and an Escape before then would take it away.
        wait_for(lambda: xdotool_says("getactivewindow") != dialog, "the file dialog go")

    def fidget(self) -> None:
        if self.draw.random() < 0.85:
            xdotool_says("key", self.draw.choice(BOARD_KEYS), "Shift_L")
        else:
            width, height = self.game.size()
            # Below the title and the menus, whose Quit would end the run.
            x = self.draw.randrange(10, width - 30)
            y = self.draw.randrange(60, height - 60)
            xdotool_says("mousemove", "--window", self.game.window, x, y,
                         "click", "--repeat", self.draw.choice((1, 2)), 1)
        self.answer_dialogs()

    def play(self, commands: dict[str, list[str]]) -> None:
        """Runs every command once in a random order, with keys and clicks between them."""
        for name in self.draw.sample(sorted(commands), len(commands)):
            if name.startswith("Quit"):
                continue
            self.run(commands[name], opens_dialog=name.endswith("..."))
            for _ in range(self.draw.randrange(6)):
                self.fidget()
            if name.startswith("Boss key"):
                self.uncover()
            if self.game.process.poll() is not None:
                raise AssertionError(f"the program gave {self.game.process.poll()} after {name}")

    def uncover(self) -> None:
        if not any(name.startswith("Moves: ") for name in self.game.names()):
            xdotool_says("key", "Shift_L", "Escape", "Escape", "Shift_L")


def game_in_progress(game: Gomoku) -> list[str]:
    """Goes back to it, past any question about unsaved edits, and lists its stones."""
    def has_arrived() -> bool:
        if xdotool_says("getactivewindow") != game.window:
            xdotool_says("key", "alt+n")
        else:
            xdotool_says("key", "Escape", "Shift_L", "ctrl+w")
        time.sleep(0.5)
        return not any(control.name == "Back to the game"
                       and control.getState().contains(pyatspi.STATE_SHOWING)
                       for control in game.controls())

    wait_for(has_arrived, "the game")
    points = (name.split(", ")[:2] for name in game.names())
    return sorted(" ".join(point) for point in points if point[1:] in (["black"], ["white"]))


class RandomInput(unittest.TestCase):
    def test_every_command_among_random_keys_and_clicks(self):
        for seed in os.environ.get("MONKEY_SEEDS", "1 2").split():
            with self.subTest(seed=seed):
                self.check(int(seed))

    def check(self, seed: int) -> None:
        home = fresh_home()
        # GTK's other print backends would look for the system's printers.
        settings = Path(home["XDG_CONFIG_HOME"], "gtk-3.0/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-print-backends=file\n")
        with start(home) as game:
            commands = command_table(game)
            self.assertGreater(len(commands), 60)
            monkey = Monkey(game, seed)
            monkey.play(commands)
            self.assertGreater(len(monkey.dialogs - {""}), 5, "it met too few dialogs")
            game_in_progress(game)
            # A game of its own, in case the monkey's has ended or has an opponent.
            game.keys("ctrl+n", "space", "ctrl+u", "space", "ctrl+shift+e", "Up", "space")
            monkey.answer_dialogs()
            stones = game_in_progress(game)
            kill_inside_sandbox(game)
        with start(home) as game:
            self.assertLessEqual(set(stones), set(game_in_progress(game)))
        self.assertEqual(list(Path(home["XDG_DATA_HOME"]).rglob("*.damaged")), [])


if subprocess.run([*READ_ONLY_DISK, "true"], check=False).returncode != 0:
    print("Skipped: bubblewrap cannot make the disk read-only here.")
    sys.exit(SKIPPED)
main()
