"""Reading files as people save them, and writing them so that a crash loses nothing."""

import codecs
import json
import os
from pathlib import Path
from typing import Any, TypeVar

from tensorcases.corpus.problems import InputError, shown

T = TypeVar("T")


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{shown(path)}: cannot be read: {error.strerror}") from error
    # PowerShell's `>` writes UTF-16.
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{shown(path)}: line {line} is not UTF-8; save it as UTF-8") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_versioned_json(path: Path, newest_format: int) -> dict[str, Any]:
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{shown(path)}: not valid JSON: {error}") from error
    if not isinstance(document, dict) or "format" not in document:
        raise InputError(f"{shown(path)}: format: missing; tensorcases did not write this file")
    if type(found := document["format"]) is not int:
        raise InputError(f"{shown(path)}: format: must be a whole number, not {found!r}")
    refuse_future_format(path, found, newest_format)
    return document


def well_typed(loaded: T) -> T:
    """A dataclass built from JSON. A wrong type would otherwise fail far from its file."""
    for name, kind in type(loaded).__annotations__.items():
        if kind in (str, int, bool) and type(value := getattr(loaded, name)) is not kind:
            raise TypeError(f"{name} must be of type {kind.__name__}, not {value!r}")
    return loaded


def refuse_future_format(path: Path, found: int, newest: int) -> None:
    if found > newest:
        raise InputError(
            f"{shown(path)}: format: {found} is newer than this tensorcases reads ({newest}); "
            "upgrade tensorcases"
        )


def write_atomically(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{shown(path)}: cannot be written: {error.strerror}") from error
    finally:
        draft.unlink(missing_ok=True)
