"""The house-rule overlay in the schema, described by the engine's own types."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from rules.engine.pack.overlay import Overlay

# The engine has a Unit and an Item, and so has the catalogue.
PREFIX = "Pack"
REFERENCE = f"#/components/schemas/{PREFIX}{{name}}"

# A body carries it as plain data, since `format` may be left out, and an answer leaves out what is empty.
OverlayData = Annotated[dict[str, Any], Meta(extra_json_schema={"$ref": REFERENCE.format(name="Overlay")})]


def add_overlay(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    _, components = msgspec.json.schema_components([Overlay], ref_template=REFERENCE)
    components["Overlay"] |= {"description": "What the club does to the book, by id.", "required": []}
    for name, schema in components.items():
        for field in schema.get("properties", {}).values():
            # Client generators refuse an object as a default.
            if isinstance(field.get("default"), dict):
                del field["default"]
        result["components"]["schemas"][PREFIX + name] = schema | {"title": PREFIX + name}
    return result
