"""A heat map as a table of HTML."""

from html import escape

# Its text, and its chance unless it is shot or known to be water.
Cell = tuple[str, float | None]


def heat_map(caption: str, columns: list[str], rows: list[tuple[str, list[Cell]]]) -> str:
    best = max((chance or 0.0 for _, cells in rows for _, chance in cells), default=0.0) or 1.0

    def tile(text: str, chance: float | None) -> str:
        if chance is None:
            colours = "background:#1d4e79;color:#fff"
        else:
            heat = chance / best
            colours = f"background:hsl({55 - 40 * heat:.0f},95%,{95 - 35 * heat:.0f}%);color:#000"
        return f'<td style="{colours};text-align:center;min-width:2em">{escape(text)}</td>'

    def head(label: str) -> str:
        return f'<th style="text-align:center">{escape(label)}</th>'

    lines = ["".join(map(head, ["", *columns]))]
    lines += [head(label) + "".join(tile(*cell) for cell in cells) for label, cells in rows]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table><caption>{escape(caption)}</caption>{body}</table>"
