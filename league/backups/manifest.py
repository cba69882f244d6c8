"""What a backup says about itself."""

import re
from datetime import datetime
from importlib.metadata import version
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from league.backups.errors import BackupError, Damaged

FORMAT = 1

Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Name = Annotated[str, Meta(pattern=r"\A\w{1,255}\Z")]
Release = Annotated[str, Meta(pattern=r"\A[0-9][!-~]{0,63}\Z")]


class Table(Struct, frozen=True):
    columns: list[Name]
    rows: Count
    # The highest id ever handed out, so that a deleted row's is not used again. 0 where the database hands out none.
    last_id: Count


class Heading(Struct, frozen=True):
    """The part that every format keeps."""

    format: int
    musterbook: Release


class Manifest(Heading, frozen=True):
    taken_at: Annotated[datetime, Meta(tz=True)]
    secret_key: Annotated[str, Meta(pattern=r"\S")] | None
    migrations: list[tuple[Name, Name]]
    tables: dict[Name, Table]

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables.values())


def this_release() -> str:
    return version("musterbook")


def read_manifest(content: bytes) -> Manifest:
    try:
        heading = msgspec.json.decode(content, type=Heading)
        if heading.format > FORMAT or _numbers(heading.musterbook) > _numbers(this_release()):
            raise too_new(heading)
        return msgspec.json.decode(content, type=Manifest)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Damaged(f"its manifest cannot be read ({error})") from error


def too_new(heading: Heading, detail: str = "") -> BackupError:
    return BackupError(
        f"The backup was made by a newer Musterbook ({heading.musterbook}{detail}) than this one ({this_release()}). "
        "Upgrade, then restore it."
    )


def _numbers(release: str) -> list[int]:
    """Give [1, 10, 0] for 1.10.0, and for 1.10.0rc1 too."""
    return [int(number) for number in re.split(r"[^0-9.]", release)[0].split(".") if number]
