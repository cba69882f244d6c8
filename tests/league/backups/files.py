"""Takes backups apart and puts them together again, sealed, so that a fault gets past the checksum."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from league.backups.archive import DIGEST_SIZE, MANIFEST, SEAL, seal

PERMISSIONS = "tables/auth_permission.jsonl"
TYPES = "tables/django_content_type.jsonl"


def sealed(content):
    """Give a zip the comment that a backup has."""
    if SEAL not in content[-len(SEAL) - DIGEST_SIZE :]:
        content = content[:-2] + (len(SEAL) + DIGEST_SIZE).to_bytes(2, "little") + SEAL + bytes(DIGEST_SIZE)
    file = io.BytesIO(content)
    seal(file)
    return file.getvalue()


def zipped(parts, method=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def small_manifest(**changes):
    """Describe an installation that has only Django's first few migrations."""

    def table(*columns, rows=0):
        return {"columns": ["id", *columns], "rows": rows, "last_id": rows}

    return {
        "format": 1,
        "musterbook": "0.0.1",
        "taken_at": "2026-03-14T19:30:00Z",
        "secret_key": "the-backups-key",
        "migrations": [["auth", "0001_initial"], ["contenttypes", "0001_initial"]],
        "tables": {
            "auth_group": table("name"),
            "auth_group_permissions": table("group_id", "permission_id"),
            "auth_permission": table("name", "content_type_id", "codename", rows=1),
            "django_content_type": table("name", "app_label", "model", rows=2),
        },
    } | changes


def small_backup(parts=None, method=ZIP_DEFLATED, **manifest):
    """`parts` replaces members, or with None leaves them out."""
    whole = {
        MANIFEST: json.dumps(small_manifest(**manifest)),
        "tables/auth_group.jsonl": "",
        "tables/auth_group_permissions.jsonl": "",
        PERMISSIONS: '[1,"Can roll",1,"roll"]\n',
        TYPES: '[1,"die","club","die"]\n[2,"cup","club","cup"]\n',
    } | (parts or {})
    return sealed(zipped({name: part for name, part in whole.items() if part is not None}, method))
