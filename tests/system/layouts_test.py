#!/usr/bin/python3
"""Keys are sent by their place on the keyboard, and the layout gives them their meaning."""

import unittest

from desktop import Gomoku, main, run

# X's codes for what a US keyboard has there.
A, C, D, G, I, K, N, Q, V, W, Z = "38 54 40 42 31 45 57 24 55 25 52".split()
THREE, FIVE, CTRL, SHIFT, ALT, SPACE = "12 14 37 50 64 65".split()


def chord(*codes: str) -> str:
    return "+".join(codes)


class Layouts(unittest.TestCase):
    def start(self, layout: str, variant: str = "") -> Gomoku:
        # The first key that xdotool sends would load its own device's layout over the chosen one.
        run("xdotool", "key", SHIFT)
        run("setxkbmap", "-layout", layout, "-variant", variant)
        return self.enterContext(Gomoku())

    def test_french_types_digits_with_or_without_shift_and_keeps_its_letters(self):
        game = self.start("fr")
        game.keys(C, THREE, SPACE, Q, chord(SHIFT, FIVE), SPACE)
        game.expect("C3, black", "A5, white")
        game.keys(chord(CTRL, W))
        game.expect("A5 is taken back")

    def test_dvorak_keeps_its_letters(self):
        game = self.start("us", "dvorak")
        game.keys(I, THREE, SPACE)
        game.expect("C3, black")

    def test_other_alphabets_go_by_the_place_of_the_key(self):
        for layout in ("ru", "ru,us", "gr", "il", "ara"):
            with self.subTest(layout):
                game = self.start(layout)
                game.keys(C, THREE, SPACE, D, FIVE, SPACE, chord(CTRL, Z))
                game.expect("C3, black", "D5 is taken back")
                game.keys(chord(CTRL, SHIFT, Z))
                game.expect("D5, white")
                game.keys(chord(CTRL, N))
                game.expect("Moves: 0")
                game.keys(chord(CTRL, Q))
                self.assertEqual(game.process.wait(20), 0)

    def test_russian_is_typed_into_a_comment_and_reaches_the_menus(self):
        game = self.start("ru")
        game.keys(SPACE, chord(CTRL, C), chord(CTRL, K), A, chord(CTRL, V))
        game.expect("1.  Black H8  “фh8”")
        game.keys(chord(ALT, G), "Return")
        game.expect("Moves: 0")


main()
