"""Draws a QR code, in a terminal or on a page."""

from functools import lru_cache

import segno

# From the fixed part of the 256-colour palette, which no theme changes.
WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m"
WHITE, BLACK, RESET = "\x1b[48;5;231m", "\x1b[48;5;16m", "\x1b[0m"
# By whether a character's upper and lower modules are dark.
BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def draw_qr_code(text: str, *, encoding: str, colour: bool) -> str:
    """Use only characters that `encoding` has. Without `colour`, the code is drawn for a dark background."""
    rows = [list(row) for row in segno.make_qr(text).matrix_iter()]
    if not can_encode("".join(BLOCKS.values()), encoding):
        light, dark, end = (f"{WHITE}  ", f"{BLACK}  ", RESET) if colour else ("##", "  ", "")
        return "\n".join("".join(dark if module else light for module in row) + end for row in rows)
    # A code has an odd number of rows, and a line of text holds two.
    rows.append(rows[-1])
    start, end = (WHITE_ON_BLACK, RESET) if colour else ("", "")
    return "\n".join(
        start + "".join(BLOCKS[pair] for pair in zip(upper, lower, strict=True)) + end
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


@lru_cache(maxsize=64)
def qr_code_svg(text: str) -> str:
    """Black on white in either theme, since some cameras cannot read the reverse. `text` is not in the markup."""
    return segno.make_qr(text).svg_inline(scale=6, light="#fff", svgclass=None, lineclass=None)


def can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
