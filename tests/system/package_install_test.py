#!/usr/bin/python3
"""Installs the .deb on this system, plays, and removes it again."""

import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from desktop import SKIPPED, Gomoku, main, run
from packages import make_package, play_in_both_languages

AS_ROOT = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
INSTALLED = Path("/usr/bin/wxgomoku")


class Installed(unittest.TestCase):
    def test_install_play_upgrade_remove(self):
        package = make_package("DEB", ".deb")
        run(*AS_ROOT, "dpkg", "--install", package)
        try:
            home = play_in_both_languages("wxgomoku")
            run(*AS_ROOT, "dpkg", "--install", package)
            with Gomoku("wxgomoku", **home) as game:
                game.expect("Best: 9")
        finally:
            run(*AS_ROOT, "dpkg", "--purge", "wxgomoku")
        self.assertFalse(INSTALLED.exists())
        self.assertIn("best=9", Path(home["XDG_CONFIG_HOME"], "wxgomoku/settings.ini").read_text())


if INSTALLED.exists():
    print("Skipped: this would remove the wxgomoku that is already installed.")
    sys.exit(SKIPPED)
if AS_ROOT and (not shutil.which("sudo") or subprocess.run([*AS_ROOT, "true"]).returncode != 0):
    print("Skipped: installing needs root. Run 'sudo -v' first.")
    sys.exit(SKIPPED)
main()
