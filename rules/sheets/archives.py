"""The zipped XML that .xlsx and .ods workbooks are made of, streamed within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from xml.parsers import expat

from rules.sheets.limits import MEGABYTE, MOST_TAGS, MOST_UNPACKED_BYTES
from rules.sheets.problems import BadBox, refuse

# What the XML parser holds at once. The longest cell that Excel allows fits in these chunks.
MOST_DEPTH = 50
MOST_ATTRIBUTES = 200
MOST_CHUNKS_A_TAG = 3
CHUNK_BYTES = 2**16
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    OSError,
    LookupError,
    ValueError,
    OverflowError,
    RuntimeError,
)


class Tag(NamedTuple):
    """An element that has just closed. Names have lost their namespace."""

    name: str
    parent: str
    attributes: dict[str, str]
    text: str


class Archive:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self.parts = archive, archive.namelist()
        self._bytes_left, self._tags_left = MOST_UNPACKED_BYTES, MOST_TAGS

    def tags(self, part: str) -> Iterator[Tag]:
        info = self._archive.getinfo(part)
        self._bytes_left -= info.file_size  # zipfile never gives more than is declared.
        if self._bytes_left < 0:
            raise too_big()
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("other methods unpack in steps of any size")
        opened: list[tuple[str, dict[str, str], list[str]]] = [("", {}, [])]
        closed: list[Tag] = []

        def start(name: str, attributes: dict[str, str]) -> None:
            self._tags_left -= 1
            if self._tags_left < 0 or len(opened) > MOST_DEPTH or len(attributes) > MOST_ATTRIBUTES:
                raise too_big()
            plain = {key.rpartition(":")[2]: value for key, value in attributes.items()}
            opened.append((name.rpartition(":")[2], plain, []))

        def end(_: str) -> None:
            name, attributes, text = opened.pop()
            closed.append(
                Tag(name=name, parent=opened[-1][0], attributes=attributes, text="".join(text))
            )

        def doctype(*_: object) -> None:
            raise ValueError("no spreadsheet declares entities, which could unpack without limit")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = lambda text: opened[-1][2].append(text)
        parser.StartDoctypeDeclHandler = doctype
        with self._archive.open(info) as file:
            tagless = 0
            while True:
                chunk = file.read(CHUNK_BYTES)
                tagless = 0 if b"<" in chunk else tagless + 1
                if tagless > MOST_CHUNKS_A_TAG:
                    raise too_big()
                parser.Parse(chunk, not chunk)
                yield from closed
                closed.clear()
                if not chunk:
                    return


@contextmanager
def unzipped(content: bytes) -> Iterator[Archive]:
    """Whatever goes wrong while it is open is taken for damage to the file."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            yield Archive(archive)
    except BadBox:
        raise
    except _DAMAGE:
        raise refuse("box-damaged-workbook") from None


def too_big() -> BadBox:
    return refuse("box-unpacks-too-big", megabytes=MOST_UNPACKED_BYTES // MEGABYTE)
