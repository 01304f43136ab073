"""Codes to type on a phone: letters only, with no vowels to spell words and no l to misread."""

import hashlib
import secrets
import unicodedata

ALPHABET = "bcdfghjkmnpqrstvwxyz"


def _random(groups: int, letters: int) -> str:
    return "-".join(
        "".join(secrets.choice(ALPHABET) for _ in range(letters)) for _ in range(groups)
    )


def new_personal_code() -> str:
    """One of 20 to the power 12, which is 51.8 bits."""
    return _random(groups=3, letters=4)


def new_class_code() -> str:
    """Short, because it is on the wall anyway, and guesses at it are rationed."""
    return _random(groups=2, letters=3)


def bare(code: str) -> str:
    """
    >>> bare(" Bcdf-GHJK mnpq ")
    'bcdfghjkmnpq'
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).casefold()))


def digest(name: str, code: str) -> str:
    """A random code this long needs no slow hash."""
    return hashlib.sha256(f"{name}\n{bare(code)}".encode()).hexdigest()
