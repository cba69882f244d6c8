"""Writes an overlay as a pack file that a person can read and edit."""

from collections.abc import Sequence
from io import StringIO
from typing import Any

import yaml
from msgspec import NODEFAULT, Struct, structs

from rules.engine.pack.overlay import OWNED, Overlay
from rules.engine.pack.tables import Band
from rules.files.club_pack import ranges

ORDER = {"id": -2, "name": -1, "text": 1, "effects": 2, "options": 3, "rules": 4}  # the rest go between
# A mapping that takes no more room than this is written on one line.
ONE_LINE = 90
NO_BREAK = "\N{NO-BREAK SPACE}"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_text(self, text: str) -> yaml.Node:
        style = None if text.isprintable() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_keys(self, keys: dict[str, Any]) -> yaml.Node:
        is_short = len(str(keys).replace("'", "")) <= ONE_LINE
        return self.represent_mapping("tag:yaml.org,2002:map", keys, flow_style=is_short)

    def represent_entries(self, entries: list[Any]) -> yaml.Node:
        is_flat = not any(isinstance(entry, dict) for entry in entries)
        return self.represent_sequence("tag:yaml.org,2002:seq", entries, flow_style=is_flat)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(dict, _Dumper.represent_keys)
_Dumper.add_representer(list, _Dumper.represent_entries)


def export_overlay(overlay: Overlay, ruleset: str, *, schema_url: str = "") -> str:
    """Reading the result gives the overlay again. With `schema_url`, an editor will check the file as it is typed."""
    data = {"format": overlay.format, "ruleset": ruleset} | _plain(overlay)
    factions = {faction["id"]: faction for faction in data.get("factions", ())}
    for kind in OWNED:
        entries, data[kind] = data.get(kind, ()), []
        for entry in entries:
            holder = factions[entry.pop("faction")] if entry.get("faction") in factions else data
            holder.setdefault(kind, []).append(entry)
    heading = f"# yaml-language-server: $schema={schema_url}\n" if schema_url else ""
    opening = f"format: {data.pop('format')}\nruleset: {data.pop('ruleset')}\n"
    return "\n".join([heading + opening, *(_section(key, value) for key, value in data.items() if value)])


def _section(key: str, value: Any) -> str:
    """The key and its entries each have a line, however short they are."""
    dumper = _Dumper(stream := StringIO(), allow_unicode=True, sort_keys=False, width=120)
    node = dumper.represent_mapping("tag:yaml.org,2002:map", {key: value}, flow_style=False)
    node.value[0][1].flow_style = False
    dumper.open()
    dumper.serialize(node)
    dumper.close()
    # The reader takes a bare no-break space for one that pasting put in.
    return stream.getvalue().replace(NO_BREAK, "\\_")


def _plain(value: Any, dice: object = None) -> Any:
    if isinstance(value, Struct):
        config = value.__struct_config__
        data: dict[str, Any] = {config.tag_field: config.tag} if config.tag_field else {}
        for field in sorted(structs.fields(value), key=lambda field: ORDER.get(field.name, 0)):
            default = field.default if field.default_factory is NODEFAULT else field.default_factory()
            if (inner := getattr(value, field.name)) != default:
                data[field.name] = _plain(inner, getattr(value, "dice", None))
        return data
    if isinstance(value, dict):
        return {key: _plain(inner) for key, inner in value.items()}
    if isinstance(value, tuple):
        return _rows(value, dice) if value and isinstance(value[0], Band) else [_plain(inner) for inner in value]
    return value


def _rows(rows: Sequence[Band], dice: object) -> list[dict[str, Any]]:
    scale, written = ranges.scale_for(type(rows[0]), dice), []
    for at, row in enumerate(rows):
        span = ranges.write_range(rows[at - 1].up_to if at else None, row.up_to, scale)
        written.append({ranges.KEY: span} | {key: value for key, value in _plain(row).items() if key != "up_to"})
    return written
