"""A terminal's cells as an image."""

from PIL import Image, ImageColor, ImageDraw, ImageFont
from pyte.screens import Char

FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans{}.ttf"  # Debian: fonts-dejavu-core
WIDTH, HEIGHT = 10, 19
DARK = {
    "black": "#1c1c1c", "red": "#cd3131", "green": "#0dbc79", "brown": "#c9b400",
    "blue": "#2472c8", "magenta": "#bc3fbc", "cyan": "#11a8cd", "white": "#d0d0d0",
    "brightblack": "#767676", "brightred": "#f14c4c", "brightgreen": "#23d18b",
    "brightbrown": "#f5f543", "brightblue": "#3b8eea", "brightmagenta": "#d670d6",
    "bfightmagenta": "#d670d6", "brightcyan": "#29b8db", "brightwhite": "#ffffff",
    "ink": "#d0d0d0", "paper": "#1c1c1c",
}  # fmt: skip  # "bfightmagenta" is pyte's own spelling of that background.
LIGHT = DARK | {"ink": "#1c1c1c", "paper": "#ffffff"}

# Each is left, top, right and bottom, in eighths of a cell.
_QUARTERS = {"a": (0, 0, 4, 4), "b": (4, 0, 8, 4), "c": (0, 4, 4, 8), "d": (4, 4, 8, 8)}
_QUADRANTS = zip("▖▗▘▙▚▛▜▝▞▟", "c d a acd ad abc abd b bc bcd".split(), strict=True)  # noqa: SIM905
BLOCKS = {
    **{glyph: [(0, 7 - at, 8, 8)] for at, glyph in enumerate("▁▂▃▄▅▆▇")},
    **{glyph: [(0, 0, at + 1, 8)] for at, glyph in enumerate("▏▎▍▌▋▊▉")},
    **{glyph: [(0, 0, 8, 8)] for glyph in "█▓▒░"},
    **{glyph: [_QUARTERS[name] for name in names] for glyph, names in _QUADRANTS},
    "▀": [(0, 0, 8, 4)], "▔": [(0, 0, 8, 1)], "▐": [(4, 0, 8, 8)], "▕": [(7, 0, 8, 8)],
}  # fmt: skip
SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}
DIM = 0.55

Colour = tuple[int, ...]


def _mixed(ink: Colour, paper: Colour, strength: float) -> Colour:
    return tuple(round(b + (a - b) * strength) for a, b in zip(ink, paper, strict=True))


def _colours(cell: Char, palette: dict[str, str]) -> tuple[Colour, Colour]:
    ink, paper = (
        ImageColor.getrgb(palette.get(default if name == "default" else name, f"#{name}"))
        for name, default in ((cell.fg, "ink"), (cell.bg, "paper"))
    )
    if cell.blink:  # Where bench.terminal.Screen keeps dim.
        ink = _mixed(ink, paper, DIM)
    if cell.reverse:
        ink, paper = paper, ink
    return _mixed(ink, paper, SHADES.get(cell.data, 1)), paper


def _box(x: int, y: int, eighths: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    left, right = (x * WIDTH + round(WIDTH * part / 8) for part in eighths[0::2])
    top, bottom = (y * HEIGHT + round(HEIGHT * part / 8) for part in eighths[1::2])
    return left, top, right, bottom


def picture(rows: list[list[Char]], light: bool = False) -> Image.Image:
    plain, bold = (ImageFont.truetype(FONT.format(face), 16) for face in ("Mono", "Mono-Bold"))
    image = Image.new("RGB", (len(rows[0]) * WIDTH, len(rows) * HEIGHT))
    draw = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            ink, paper = _colours(cell, LIGHT if light else DARK)
            image.paste(paper, _box(x, y, (0, 0, 8, 8)))
            for eighths in BLOCKS.get(cell.data, ()):
                image.paste(ink, _box(x, y, eighths))
            if cell.data not in BLOCKS:
                draw.text((x * WIDTH, y * HEIGHT), cell.data, ink, bold if cell.bold else plain)
            if cell.underscore:
                image.paste(ink, _box(x, y, (0, 7, 8, 8)))
    return image
