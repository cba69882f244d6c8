"""The backup file: a zip of a manifest and each table's lines, whose comment is the SHA-256 of all before it.

A zip's own checksums cover its members and little else. The comment lets no changed byte pass.
"""

import hashlib
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from league.backups.errors import BackupError, Damaged
from league.backups.manifest import Manifest, read_manifest

MANIFEST = "manifest.json"
ZIP_SIGNATURE = b"PK\x03\x04"
SEAL = b"Musterbook backup, SHA-256 "
DIGEST_SIZE = 64
MB = 2**20

# At this level zlib shrinks nothing by more than about 230 times, so nothing that people store can pass for a bomb.
COMPRESSION_LEVEL = 3
MAX_GROWTH = 400
MAX_MANIFEST = 4 * MB
MAX_ROW = 512 * MB


class ArchiveWriter:
    """Writes to an empty file that can also be read. It is a backup only once `finish` has run."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._zip = ZipFile(file, "w", ZIP_DEFLATED, compresslevel=COMPRESSION_LEVEL)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._zip.close()

    def add_table(self, table: str, lines: Iterable[bytes]) -> int:
        """Store a table's rows, and give how many there were."""
        rows = 0
        with self._zip.open(_member(table), "w", force_zip64=True) as member:
            for line in lines:
                member.write(line + b"\n")
                rows += 1
        return rows

    def finish(self, manifest: Manifest) -> None:
        self._zip.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
        self._zip.comment = SEAL + bytes(DIGEST_SIZE)
        self._zip.close()
        seal(self._file)


class Archive:
    """A backup that has passed every check that needs no database. Raises BackupError for any other file."""

    def __init__(self, file: IO[bytes]) -> None:
        size = _check_seal(file)
        with _reading("its list of contents"):
            self._zip = ZipFile(file)
        self._check_members(size)
        with _reading("its manifest"), self._zip.open(MANIFEST) as member:
            self.manifest = read_manifest(member.read(MAX_MANIFEST))
        members = set(self._zip.namelist())
        if missing := [table for table in self.manifest.tables if _member(table) not in members]:
            raise Damaged(f"the table {missing[0]} is missing")

    def lines(self, table: str) -> Iterator[bytes]:
        """Yield a table's rows, and raise Damaged after the last if they are not what the manifest says."""
        rows, expected = 0, self.manifest.tables[table].rows
        with _reading(f"the table {table}"), self._zip.open(_member(table)) as member:
            while line := member.readline(MAX_ROW):
                rows += 1
                if not line.endswith(b"\n"):
                    raise Damaged(f"row {rows} of {table} is cut short, or is over the limit of {MAX_ROW // MB} MB")
                yield line
        if rows != expected:
            raise Damaged(f"the rows of {table} number {rows}, and should number {expected}")

    def _check_members(self, size: int) -> None:
        members = self._zip.infolist()
        if MANIFEST not in self._zip.namelist():
            raise Damaged("it has no manifest")
        # Other methods are unpacked with no bound on memory.
        if any(member.compress_type not in (ZIP_DEFLATED, ZIP_STORED) for member in members):
            raise Damaged("it is compressed in a way that Musterbook does not use")
        # A member is never read past the size that it declares.
        if sum(member.file_size for member in members) > MAX_GROWTH * size:
            raise Damaged(f"it would unpack to more than the limit of {MAX_GROWTH} times its size")


def seal(file: IO[bytes]) -> None:
    """Write the checksum over the last bytes of the file."""
    file.write(_digest_up_to_seal(file))
    file.flush()


def _check_seal(file: IO[bytes]) -> int:
    """Give the size of a file that is as it was written."""
    size = file.seek(0, os.SEEK_END)
    file.seek(max(0, size - len(SEAL) - DIGEST_SIZE))
    if file.read(len(SEAL)) != SEAL:
        file.seek(0)
        if file.read(len(ZIP_SIGNATURE)) == ZIP_SIGNATURE:
            raise BackupError("The file is not a Musterbook backup, or is a damaged one that has lost its end.")
        raise BackupError("The file is not a Musterbook backup.")
    if _digest_up_to_seal(file) != file.read():
        raise Damaged("it does not match its checksum")
    return size


def _digest_up_to_seal(file: IO[bytes]) -> bytes:
    """Leave the file at the place where the digest belongs."""
    digest, left = hashlib.sha256(), file.seek(0, os.SEEK_END) - DIGEST_SIZE
    file.seek(0)
    while chunk := file.read(min(left, MB)):
        digest.update(chunk)
        left -= len(chunk)
    return digest.hexdigest().encode()


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    # zipfile has no one error for a bad file. RuntimeError is for encryption and features that it lacks.
    except (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error) as error:
        raise Damaged(f"{what} cannot be read ({error})") from error
