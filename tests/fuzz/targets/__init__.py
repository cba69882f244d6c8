"""One module for each reader. Anything that `read` raises, other than the reader's own refusal, is a finding.

A target has:

- `seeds()`, which returns good files, as bytes;
- `read(content)`;
- `REFUSAL`, the exception by which the reader refuses a file;
- perhaps `mutate(content, random, mutate_bytes)`, where changing bytes blindly would not get past the outer format.
"""

from importlib import import_module
from pkgutil import iter_modules

NAMES = [module.name for module in iter_modules(__path__)]


def load(name):
    return import_module(f"{__name__}.{name}")
