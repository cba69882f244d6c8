"""Changes that keep a file's outer format whole, so that they reach the code behind it."""

import io
import json
import zipfile
from copy import deepcopy

from rules.files.documents import UnreadableFile, load_document

ODD_VALUES = (None, "", [], {}, True, "-1", "0", "1", "2", "3", "6", "7", "20", "100", "1000", "100000", "²", "\ud83c")


def within_zip(content, random, mutate_bytes, favouring=""):
    """Change one part of an archive. The parts whose names hold `favouring` are chosen most often."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        (name,) = random.choices(list(parts), [20 if favouring in name else 1 for name in parts])
    except Exception:  # An input of libFuzzer's own making is no archive, in any of many ways.
        return mutate_bytes(content)
    parts[name] = mutate_bytes(parts[name])
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return out.getvalue()


def within_document(content, random, mutate_bytes, words):
    """Change one value of a YAML or JSON file. `words` has, for each key worth adding, values that might suit it."""
    try:
        data = load_document(content).data
    except UnreadableFile:
        data = None
    places = list(_places(data))
    if not places or random.random() < 0.25:
        return mutate_bytes(content)
    holder, key, heading = random.choice(places)
    match random.randrange(6):
        case 0:
            del holder[key]
        case 1:
            holder[key] = random.choice(ODD_VALUES)
        case 2:
            other, its_key, _ = random.choice(places)
            holder[key] = deepcopy(other[its_key])
        case 3 if isinstance(holder, list):
            holder.append(deepcopy(random.choice([holder[key], *words.get(heading, ())])))
        case 3 | 4 if isinstance(holder, dict):
            added = random.choice(list(words))
            holder[added] = random.choice(words[added])
        case _:
            holder[key] = random.choice(words.get(heading, ODD_VALUES))
    return json.dumps(data).encode()


def _places(node, heading=""):
    """Yield each value's holder, its key or index there, and the nearest key above it."""
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        nearest = key if isinstance(key, str) else heading
        yield node, key, nearest
        yield from _places(node[key], nearest)


def words_in(*documents):
    """Return every value that plain data gives to each of its keys."""
    words = {}
    for holder, key, heading in _places(list(documents)):
        if heading:
            words.setdefault(heading, []).append(holder[key])
    return words
