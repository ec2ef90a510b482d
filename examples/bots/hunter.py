"""A bot for `battleship simulate --bot "run:python3 hunter.py"`. See docs/arena.md."""

import json
import random
import sys
from typing import Any


def fire(ask: dict[str, Any]) -> list[list[int]]:
    """Fires next to ships that are hit but afloat, and otherwise on a chequerboard."""
    me = ask["picture"]["viewer"]
    board = next(it for it in ask["picture"]["boards"] if it["owner"] != me)
    wounds = ["hit"] + [{"struck": it["id"]} for it in board["ships"] if not it["sunk"]]
    faces = {
        (r, c): it for r, row in enumerate(board["tiles"]) for c, it in enumerate(row)
    }

    def promise(tile: list[int]) -> tuple[bool, bool, bool, float]:
        r, c = tile
        around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        is_near = any(faces.get(it) in wounds for it in around)
        return faces[r, c] != "water", is_near, (r + c) % 2 == 0, random.random()

    return sorted(ask["legal"], key=promise, reverse=True)[: ask["count"]]


for line in sys.stdin:
    message = json.loads(line)
    if message.get("ask") == "place":
        print(json.dumps({"layout": None}), flush=True)
    elif message.get("ask") == "fire":
        print(json.dumps({"tiles": fire(message)}), flush=True)
