#!/usr/bin/python3
"""An outside engine in the real window: it is added, tried and waited for, and ends with it."""

import tempfile
import unittest
from pathlib import Path

from desktop import Gomoku, fresh_home, main, wait_for
from players import KeyboardPlayer

# It notes its process, and with the argument "slow" neither answers nor reads.
ENGINE = """#!/bin/sh
echo $$ >> "$0.pids"
[ "$1" = slow ] && exec sleep 600
while read -r command rest; do
  case $command in
    START) echo OK ;;
    DONE | TURN) echo $((column)),0; column=$((column + 1)) ;;
  esac
done
"""


def is_running(pid: str) -> bool:
    try:
        return Path("/proc", pid, "stat").read_text().split()[2] != "Z"
    except OSError:
        return False


class Engines(unittest.TestCase):
    def setUp(self):
        self.engine = Path(tempfile.mkdtemp(dir=Path.home()), "rival")
        self.engine.write_text(ENGINE)
        self.engine.chmod(0o755)

    def start_with(self, settings: str) -> None:
        home = fresh_home()
        file = Path(home["XDG_CONFIG_HOME"], "wxgomoku/settings.ini")
        file.parent.mkdir(parents=True)
        file.write_text(settings)
        self.game = self.enterContext(Gomoku(**home))
        self.player = KeyboardPlayer(self.game)

    def started(self) -> list[str]:
        pids = Path(f"{self.engine}.pids")
        return pids.read_text().split() if pids.exists() else []

    def test_a_stored_engine_is_tried_and_waited_for_and_ends_with_a_killed_window(self):
        self.start_with(f"version=1\nengine={self.engine}\nengine_analyses=1\n")
        self.game.keys("alt+e", "e")
        self.player.await_dialog("Engines")
        self.player.press("Try it")
        self.player.learns("rival works: it answered H8 with A15.")
        self.player.write("Arguments:", "slow")
        self.game.keys("Return")
        self.player.await_dialog("Gomoku")

        self.game.keys("space", "F9")
        self.player.learns("Waiting for rival to load...")
        self.player.press("Stop waiting")
        self.player.learns("The engine has been stopped.")
        wait_for(lambda: not any(map(is_running, self.started())), "the engines end")

        self.game.keys("F9")
        wait_for(lambda: any(map(is_running, self.started())), "the engine start again")
        self.game.process.kill()
        wait_for(lambda: not any(map(is_running, self.started())), "the engine end")
        self.assertEqual(len(self.started()), 3)

    def test_an_engine_is_added_in_a_hurry_and_one_process_plays_a_game(self):
        self.start_with("")
        self.game.keys("alt+e", "e")
        self.player.await_dialog("Engines")
        self.player.press("Add...")
        self.player.await_dialog("Choose a Gomocup engine")
        self.player.type(str(self.engine))
        self.game.keys("Return")
        self.player.await_dialog("Engines")
        self.game.keys("Return")
        self.player.await_dialog("Gomoku")

        self.game.keys("ctrl+shift+n")
        self.player.await_dialog("New game")
        self.player.walk_to("The computer", "Down")
        self.game.keys("alt+m", "alt+o", "End", "Return")
        self.player.await_dialog("Gomoku")
        for count, point in enumerate(["H8", "C3", "M12"], 1):
            self.player.place(point)
            wait_for(lambda moves=2 * count: self.game.move_count() == moves, "the reply")
        self.assertEqual(self.game.stones(["A15", "B15", "C15"]), ["white"] * 3)
        self.assertEqual(len(self.started()), 1)


main()
