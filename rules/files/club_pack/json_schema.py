"""The file's JSON Schema, for editors: msgspec's own, with our limits, ranges and descriptions added."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from rules.engine.pack.checks import limits
from rules.engine.pack.overlay import OVERLAY_FORMAT
from rules.files.club_pack import ranges
from rules.files.club_pack.schema import ClubPack
from rules.files.documents import read_document

DESCRIPTIONS = Path(__file__).with_name("descriptions.yaml")
# The limits go by the types that an overlay has.
STORED_AS = {"ClubPack": "Overlay", "ClubFaction": "Faction"}


@cache
def pack_schema() -> dict[str, Any]:
    schema = msgspec.json.schema(ClubPack)
    described = read_document(DESCRIPTIONS.read_bytes(), dict[str, str])
    for name, definition in schema["$defs"].items():
        owner, fields = STORED_AS.get(name, name), definition["properties"]
        if "up_to" in fields and "kind" not in fields:
            _allow_range(definition)
        for field, shape in fields.items():
            is_nested = name == "ClubFaction" and field in ("units", "items", "skills")
            _bound(shape, "Overlay" if is_nested else owner, field)
            if text := described.get(f"{owner}.{field}", described.get(field)):
                shape.setdefault("description", text)
    root = schema["$defs"].pop("ClubPack")
    root["properties"]["format"] |= {"const": OVERLAY_FORMAT}
    # A figure is kept as text, and written as a number.
    root["properties"]["settings"]["additionalProperties"] = {"type": ["string", "integer"]}
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Musterbook pack"}
    return {**heading, **root, **heading, "$defs": schema["$defs"]}


def _allow_range(row: dict[str, Any]) -> None:
    row["properties"][ranges.KEY] = {"type": ["string", "integer"], "pattern": f"^{ranges.PATTERN}$"}
    row["required"].remove("up_to")
    row["oneOf"] = [{"required": [ranges.KEY]}, {"required": ["up_to"]}]


def _bound(shape: dict[str, Any], owner: str, field: str) -> None:
    match shape.get("type"):
        case "integer" | "number":
            shape["minimum"], shape["maximum"] = limits.figures_of(owner, field)
        case "string":
            shape["maxLength"] = limits.length_of(owner, field)
            if limits.is_slug(owner, field):
                shape["pattern"] = f"^{limits.SLUG}$"
        case "array":
            shape["maxItems"] = limits.count_of(owner, field)
    if owner == "WeaponProfile" and shape.get("type") == "string":
        shape["type"] = ["string", "integer"]
    for inner in (*shape.get("anyOf", ()), shape.get("items"), shape.get("additionalProperties")):
        if isinstance(inner, dict):
            _bound(inner, owner, field)
