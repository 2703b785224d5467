"""The marks that a board is drawn with, on paper, on screen and in a terminal."""
