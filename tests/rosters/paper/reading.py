"""Reads a PDF as a person would: its words, and where on the page they are."""

from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader

MM = 72 / 25.4
A4, LETTER = (210, 297), (216, 279)


def squeezed(text):
    """Without spaces, since lines break where they must."""
    return "".join(text.split())


class Spot(NamedTuple):
    """Where some text starts, in mm from the top left of its page."""

    page: int
    x: float
    y: float
    text: str


class Printout:
    def __init__(self, content):
        self.spots, self.pages, self.sizes = [], [], set()
        for number, page in enumerate(PdfReader(BytesIO(content)).pages):
            width, height = page.mediabox.width, page.mediabox.height

            def note(text, frame, matrix, *_, number=number, height=height):
                x, y = (matrix[4] * frame[at] + matrix[5] * frame[2 + at] + frame[4 + at] for at in (0, 1))
                if text.strip():
                    self.spots.append(Spot(number, x / MM, (height - y) / MM, text))

            self.pages.append(squeezed(page.extract_text(visitor_text=note)))
            self.sizes.add((round(width / MM), round(height / MM)))

    def __contains__(self, text):
        return self.count(text) > 0

    def count(self, text):
        return sum(page.count(squeezed(text)) for page in self.pages)

    def pages_with(self, text):
        return [number for number, page in enumerate(self.pages) if squeezed(text) in page]

    def spot(self, word):
        return next(spot for spot in self.spots if word in spot.text)
