#!/usr/bin/python3
"""Seeded random keys and clicks must bring no crash, GTK warning, wx assertion or sanitizer report.

MONKEY_SEEDS chooses other seeds than 1 and 2. The program sees the disk read-only, but for its
home folder, since the monkey wanders through the file dialogs.
"""

import os
import random
import subprocess
import sys
import time
import unittest
from pathlib import Path

from desktop import PROGRAM, SKIPPED, Gomoku, active_title, main, xdotool_says

HOME = str(Path.home())
READ_ONLY_DISK = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--bind", HOME, HOME,
                  "--chdir", HOME, "--die-with-parent"]
PLAY = "space space space Return Left Right Up Down Home End Prior Next a h o 1 8 0 x".split()
MOVE_ABOUT = "Tab Tab shift+Tab Escape Return BackSpace Delete F2 F3 F4 alt+Left alt+Right " \
             "alt+Up alt+Down alt+Home alt+End ctrl+z ctrl+y ctrl+c ctrl+v ctrl+l ctrl+k " \
             "F5 F6 F7 ctrl+d ctrl+shift+r ctrl+shift+p 1 2".split()
OPEN = "F1 ctrl+n ctrl+shift+n ctrl+o ctrl+s ctrl+shift+s ctrl+e ctrl+comma alt+e alt+b alt+r " \
       "alt+h".split()
# A known fault whose cause is not found: rarely, a dialog's tabs get too little room for a moment.
CRAMPED_TABS = "gtk_box_gadget_distribute: assertion 'size >= 0' failed in GtkNotebook"


def start() -> Gomoku:
    # The toolkit's own allocations are never freed.
    return Gomoku(*READ_ONLY_DISK, PROGRAM, tolerated=CRAMPED_TABS, ASAN_OPTIONS="detect_leaks=0")


def act(draw: random.Random) -> None:
    kind = draw.random()
    if kind < 0.9:
        keys = PLAY if kind < 0.5 else MOVE_ABOUT if kind < 0.82 else OPEN
        xdotool_says("key", draw.choice(keys))
        time.sleep(0.3 if keys is OPEN else 0.02)
    elif kind < 0.92:
        xdotool_says("key", "Shift_L", "Escape", "Escape")
    else:
        # Below the title and the menus, whose Quit would end the run.
        xdotool_says("getactivewindow", "mousemove", "--window", "%1", draw.randrange(10, 400),
                     draw.randrange(40, 400), "click", "--repeat", draw.choice((1, 2)), 1)


class Monkey(unittest.TestCase):
    def test_random_input(self):
        for seed in os.environ.get("MONKEY_SEEDS", "1 2").split():
            draw = random.Random(int(seed))
            with self.subTest(seed=seed), start() as game:
                titles = set()
                for _ in range(500):
                    act(draw)
                    titles.add(active_title())
                    if game.process.poll() is not None:
                        break
                self.assertIn(game.process.poll(), (None, 0))
                self.assertGreater(len(titles - {""}), 2, "it met too few dialogs")


if subprocess.run([*READ_ONLY_DISK, "true"], check=False).returncode != 0:
    print("Skipped: bubblewrap cannot make the disk read-only here.")
    sys.exit(SKIPPED)
main()
