"""Find the puzzles that come with the game: python -m tools.puzzles {moves,endgames}"""

import argparse

import msgspec

from dominoes_tui.training.built_in import ENDGAMES_PATH, MOVES_PATH

from . import endgames, moves

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("kind", choices=("moves", "endgames"))
parser.add_argument("--hands", type=int, default=3000, help="the most to search for new `moves`")
args = parser.parse_args()
if args.kind == "moves":
    path, puzzles = MOVES_PATH, moves.search(args.hands)
else:
    path, puzzles = ENDGAMES_PATH, endgames.search()
path.write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
