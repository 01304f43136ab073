"""Any file that holds a table, as UTF-8 text with separators."""

import re
import stat
import sys
from collections.abc import Mapping, Sequence
from encodings.aliases import aliases
from functools import cache
from pathlib import Path
from typing import NamedTuple, TextIO

from notation.errors import BadInput, Doubt, Reading, quoted
from tables.dialects import Dialect, find_dialect
from tables.limits import MAX_BYTES, within
from tables.options import ColumnKind

STANDARD_INPUT = "-"
USUAL, HEAD_START = "Windows-1252", 0.02
_WORKBOOK_STARTS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_ARFF_START = re.compile(rb"(?:\s*+%.*+)*+\s*+@relation\s", re.IGNORECASE)
_ARFF_DATA = re.compile(rb"^[ \t]*@data\b.*", re.IGNORECASE | re.MULTILINE)
_ARFF_ATTRIBUTE = re.compile(r"""(?im)^[ \t]*@attribute\s+('[^']+'|"[^"]+"|[^\s{]+)\s*(\{|\w*)""")
_ARFF_KINDS: dict[str, ColumnKind] = {"{": "categorical"}
_ARFF_KINDS.update(numeric="numeric", real="numeric", integer="numeric")


class Source(NamedTuple):
    data: bytes
    notes: Sequence[str] = ()
    encodings: Sequence[str] = ()  # Where it had to be guessed: the one taken, then its rivals.
    declared: Mapping[str, ColumnKind | None] = {}  # The columns of an ARFF file.
    dialect: Dialect | None = None  # Where the format settles it, and so the decimal mark.
    is_workbook: bool = False


def _locate(name: str) -> tuple[Path, str]:
    """The file and the sheet in 'book.xlsx#Marks'."""
    named = re.fullmatch(r"(.+\.(?:xls[xmb]?|ods))#(.+)", name, re.IGNORECASE)
    path, sheet = named.groups() if named else (name, "")
    return Path(path).expanduser(), sheet


def version(name: str) -> tuple[int, ...]:
    """Changes whenever the file does, so that a cache can be keyed by it."""
    try:
        status = _locate(name)[0].stat()
    except (OSError, ValueError, RuntimeError):  # Reading it will say what is wrong.
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@cache
def _read_once(stream: TextIO) -> bytes:
    if stream.isatty():
        raise BadInput("nothing is piped in. Pipe a table to the command, or name a file.")
    return bytes(stream.buffer.read(MAX_BYTES + 1))


def read_file(name: str, encoding: str | None = None) -> Source:
    path, sheet = _locate(name)
    if name == STANDARD_INPUT:
        data = _read_once(sys.stdin)
        within(len(data), MAX_BYTES, "bytes or more")
    elif stat.S_ISREG((status := path.stat()).st_mode):
        within(status.st_size, MAX_BYTES, "bytes")
        data = path.read_bytes()
    else:
        raise BadInput("it is not an ordinary file. Name a file, or pipe a table to --data -.")
    if data.startswith(_WORKBOOK_STARTS):
        from tables.workbooks import read_sheet

        return Source(*read_sheet(data, sheet), dialect=Dialect(","), is_workbook=True)
    source = _decoded(data, encoding)
    return _from_arff(source) if _ARFF_START.match(source.data) else source


def _guessed_encodings(data: bytes) -> list[str]:
    """The likeliest first. A lone £ is weak evidence, so Excel's usual encoding starts ahead."""
    import chardet

    eras = chardet.EncodingEra.ALL & ~chardet.EncodingEra.MAINFRAME
    found = chardet.detect_all(data, ignore_threshold=True, encoding_era=eras, max_bytes=len(data))
    found.sort(key=lambda each: -each["confidence"] - HEAD_START * (each["encoding"] == USUAL))
    return [each["encoding"] for each in found if each["encoding"]]


def _decoded(data: bytes, encoding: str | None) -> Source:
    if not encoding and data.isascii() and b"\0" not in data:  # Nothing to decode.
        return Source(data)
    guesses = [] if encoding else _guessed_encodings(data)
    encoding = encoding or next(iter(guesses), None)
    try:
        text = data.decode(encoding).removeprefix("\ufeff") if encoding else None
    except LookupError:
        raise BadInput(f"there is no encoding {quoted(encoding)}. Try utf-8 or cp1252.") from None
    except UnicodeError:
        raise BadInput(f"it is not all {encoding}. Name its encoding with --encoding.") from None
    if text is None or "\0" in text:
        raise BadInput("it is not text. Save it as CSV or xlsx, or name its --encoding.")
    if not guesses or guesses[0].lower().startswith("utf"):
        return Source(text.encode())
    note = f"Read as {encoding}. If letters look wrong, name another with --encoding."
    return Source(text.encode(), notes=[note], encodings=guesses)


def check_encoding(source: Source, typed: str, written: Sequence[str]) -> None:
    """Where what was typed is not in the file, another encoding than the guess may show it."""
    if typed.isascii() or not source.encodings:
        return
    taken, *rivals = source.encodings
    for rival in (*rivals, *sorted(set(aliases.values()))):
        try:
            found = typed.encode(rival).decode(taken)
        except (LookupError, UnicodeError):
            continue
        if found != typed and found in written:
            raise Doubt(
                f"Read as {taken}, the file has {quoted(found)}, which in {rival} is"
                f" {quoted(typed)}. Say which it is, as with --encoding {rival}.",
                "Which of these is spelt right?",
                [
                    Reading(name, {"encoding": name}, [["the file has"], [text]])
                    for name, text in ((rival, typed), (taken, found))
                ],
            )


def _from_arff(source: Source) -> Source:
    """Weka's format. Declarations and comments become empty lines, so lines keep their numbers."""
    if not (start := _ARFF_DATA.search(source.data)):
        raise BadInput("it is an ARFF file with no @data line.")
    head, body = source.data[: start.end()], source.data[start.end() :]
    if re.search(rb"(?m)^\s*\{", body):
        raise BadInput("it is a sparse ARFF file. Save it from Weka as CSV.")
    attributes = _ARFF_ATTRIBUTE.findall(head.decode())
    body = re.sub(rb"(?m)^[ \t]*%.*", b"", body)
    separator = "," if b"," in body else find_dialect(body, None).separator
    quote = '"' if body.count(b'"') > body.count(b"'") else "'"
    return source._replace(
        data=b"\n" * head.count(b"\n") + body,
        dialect=Dialect(separator, quote, "\\"),
        declared={name.strip("'\""): _ARFF_KINDS.get(kind.lower()) for name, kind in attributes},
    )
