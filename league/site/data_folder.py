"""The folder that holds the embedded database and the secret key."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def make_data_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            pass
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {error.strerror}. Set MUSTERBOOK_DATA to another folder."
        ) from error


def secret_key_file(folder: Path) -> Path:
    return folder / "secret-key"


def read_secret_key(folder: Path) -> str:
    """Read the installation's key, making it first if need be. Processes that start together agree on one."""
    path = secret_key_file(folder)
    if not path.exists():
        make_data_folder(folder)
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            # A link appears whole, and never replaces a key that another process made.
            path.hardlink_to(draft.name)
    return path.read_text().strip()
