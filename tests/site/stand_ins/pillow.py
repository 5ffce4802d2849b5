"""Stands in for Pillow in the browser tests. Every image is blank, and of the right size."""

import struct
import sys
import zlib
from types import ModuleType, SimpleNamespace


def nothing(*args, **options):
    return None


class Blank:
    def __init__(self, size):
        self.size = self.width, self.height = size

    def reduce(self, factor):
        return Blank((max(1, self.width // factor), max(1, self.height // factor)))

    def resize(self, size, *args):
        return Blank(size)

    def quantize(self, *args, **options):
        return self

    convert, paste = quantize, nothing

    def save(self, file, *args, **options):
        header = struct.pack(">IIBBBBB", *self.size, 1, 0, 0, 0, 0)
        rows = zlib.compress((b"\0" + b"\xff" * -(-self.width // 8)) * self.height)
        file.write(b"\x89PNG\r\n\x1a\n")
        for chunk in (b"IHDR" + header, b"IDAT" + rows, b"IEND"):
            file.write(struct.pack(">I", len(chunk) - 4) + chunk)
            file.write(struct.pack(">I", zlib.crc32(chunk)))


class Pen:
    def __init__(self, *args):
        pass

    def __getattr__(self, name):
        return nothing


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
    Image=Blank,
    new=lambda mode, size, *args: Blank(size),
    fromarray=lambda array, *args: Blank(array.shape[1::-1]),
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
    getrgb=lambda color: tuple(bytes.fromhex(COLORS.get(color.lower(), color)[1:])),
)
