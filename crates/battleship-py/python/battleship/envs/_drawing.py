"""What the environments have in common: their spaces, and how they are shown."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._core import View

METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}
# A side of a tile, with its line.
PIXELS = 32
UNSHOT, MISS, HIT, SUNK, LINE, ISLAND = range(6)
COLOURS = np.array(
    [(205, 214, 222), (29, 78, 121), (232, 93, 42), (96, 24, 24), (255, 255, 255), (92, 140, 60)],
    np.uint8,
)

Frame = str | NDArray[np.uint8]


def planes_space(shape: tuple[int, ...], has_odds: bool) -> spaces.Box:
    return spaces.Box(0, 1, shape, np.float32 if has_odds else np.int8)


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in [None, *METADATA["render_modes"]]:
        raise ValueError(f"render_mode is None or one of {METADATA['render_modes']}")
    return render_mode


def draw(views: list[View], render_mode: str | None) -> Frame | None:
    """The boards that the players of `views` fire at: below each other as text, or side by side."""
    if render_mode == "rgb_array":
        return np.concatenate([image(view) for view in views], axis=1)
    text = "\n\n".join(map(str, views))
    if render_mode == "human":
        print(text, end="\n\n")
    return text if render_mode == "ansi" else None


def image(view: View) -> NDArray[np.uint8]:
    misses, hits, *others = view.planes()
    kinds = MISS * misses + HIT * hits
    if view.rules.islands:
        kinds[others.pop() == 1] = ISLAND
    for ship, tiles in enumerate(others[1:]):
        if ship not in view.afloat:
            kinds[tiles == 1] = SUNK
    pixels = kinds.repeat(PIXELS, axis=0).repeat(PIXELS, axis=1)
    pixels[::PIXELS] = pixels[:, ::PIXELS] = LINE
    picture: NDArray[np.uint8] = COLOURS[pixels]
    return picture
