"""Stands in for Pillow in the browser tests. It draws rough shapes, so that drawings are judged."""

import struct
import sys
import zlib
from itertools import pairwise
from types import ModuleType, SimpleNamespace

import numpy as np


def nothing(*args, **options):
    return None


def getrgb(color):
    return tuple(bytes.fromhex(COLORS.get(color.lower(), color)[1:]))


class Pixels:
    def __init__(self, array):
        self.array = array
        self.size = self.width, self.height = array.shape[1::-1]

    def __array__(self, dtype=None, copy=None):
        return self.array.astype(dtype)

    def tobytes(self):
        return self.array.tobytes()

    def reduce(self, factor):
        return Pixels(self.array[::factor, ::factor])

    def resize(self, size, *args):
        rows = np.arange(size[1]) * self.height // size[1]
        return Pixels(self.array[rows][:, np.arange(size[0]) * self.width // size[0]])

    def quantize(self, *args, **options):
        return self

    convert, paste = quantize, nothing

    def save(self, file, *args, **options):
        header = struct.pack(">IIBBBBB", *self.size, 8, 2, 0, 0, 0)
        rows = zlib.compress(b"".join(b"\0" + row[:, :3].tobytes() for row in self.array), 1)
        file.write(b"\x89PNG\r\n\x1a\n")
        for chunk in (b"IHDR" + header, b"IDAT" + rows, b"IEND"):
            file.write(struct.pack(">I", len(chunk) - 4) + chunk)
            file.write(struct.pack(">I", zlib.crc32(chunk)))


def new(mode, size, color):
    return Pixels(np.full((size[1], size[0], 3), getrgb(color), np.uint8))


class Pen:
    """Every shape is filled as the box around it, and a text as a bar for each letter."""

    def __init__(self, image, mode):
        self.array = image.array

    def ellipse(self, box, color):
        left, top, right, bottom = (max(0, round(edge)) for edge in box)
        self.array[top : bottom + 1, left : right + 1] = getrgb(color)[:3]

    def rounded_rectangle(self, box, corner, color):
        self.ellipse(box, color)

    def polygon(self, points, color):
        self.ellipse((*np.min(points, axis=0), *np.max(points, axis=0)), color)

    def line(self, points, color, width):
        for ends in pairwise(points):
            self.polygon(ends, color)

    def text(self, place, text, color, font, anchor):
        for number, letter in enumerate(text):
            x, y = place[0] + 4 * number, place[1]
            self.ellipse((x, y, x + 3, y + 2 * (ord(letter) % 64)), color)


class Names(type):
    def __getattr__(cls, name):
        return name


class Choices(metaclass=Names):
    pass


def module(name, **members):
    sys.modules[f"PIL.{name}"] = made = ModuleType(name)
    vars(made).update(members)
    return made


Image = module(
    "Image",
    Image=Pixels,
    new=new,
    fromarray=Pixels,
    Resampling=Choices,
    Quantize=Choices,
    Dither=Choices,
)
ImageDraw = module("ImageDraw", Draw=Pen, ImageDraw=Pen)
ImageFont = module("ImageFont", truetype=nothing, FreeTypeFont=SimpleNamespace)
COLORS = {}  # the tests put the real Pillow's names here
ImageColor = module(
    "ImageColor",
    colormap=COLORS,
    getrgb=getrgb,
)
