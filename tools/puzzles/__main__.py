"""Find the puzzles that come with the game: python -m tools.puzzles {moves,endgames}"""

import argparse

import msgspec

from dominoes_tui.training.built_in import ENDGAMES_PATH, MOVES_PATH

from . import endgames, moves

SEARCHES = {"moves": (moves.search, MOVES_PATH), "endgames": (endgames.search, ENDGAMES_PATH)}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("kind", choices=SEARCHES)
search, path = SEARCHES[parser.parse_args().kind]
path.write_bytes(msgspec.json.Encoder().encode_lines(search()))
