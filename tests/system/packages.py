"""What the tests of the packages share."""

import re
import tempfile
from pathlib import Path

from desktop import BUILD, NINE_MOVE_KEYS, Gomoku, fresh_home, run

HEADER_LIBRARIES = {"cli11", "highway", "nlohmann-json", "utfcpp"}


def licences_in(root: Path) -> set[str]:
    """The libraries whose terms a package holds."""
    return {path.stem for path in root.glob("share/doc/**/licences/*")
            if re.search("copyright", path.read_text(errors="replace"), re.IGNORECASE)}


def make_package(generator: str, suffix: str) -> Path:
    folder = Path(tempfile.mkdtemp(dir=Path.home()))
    run("cpack", "-G", generator, "-B", folder, cwd=BUILD)
    (package,) = folder.glob(f"*{suffix}")
    return package


def play_in_both_languages(program) -> dict[str, str]:
    """Returns the environment whose settings now hold a best result of nine."""
    with Gomoku(program, LANGUAGE="zh_TW") as game:
        game.expect("輪到黑方")
        game.keys(*NINE_MOVE_KEYS)
        game.expect("黑方獲勝", "手數：9", "最佳：9")
        game.quit()
    home = fresh_home()
    with Gomoku(program, **home) as game:
        game.expect("Black to move")
        game.keys(*NINE_MOVE_KEYS)
        game.expect("Black wins", "Moves: 9", "Best: 9", "L8, black", "K7, white")
        game.quit()
    return home
