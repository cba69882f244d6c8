"""The plugin that parts the quick tests from the slow ones. A test elsewhere joins these with `pytest.mark.slow`."""

from pathlib import Path

import pytest

SLOW_FOLDERS = [
    Path(__file__).parent / folder
    for folder in (
        *("browser", "fuzz", "limits", "races", "rosters/paper"),
        *("league/api", "league/backups", "league/paper", "league/personal", "league/seasons", "league/simulation"),
    )
]


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests, and no others")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Run the quick tests, or with `--slow` the rest. Tests that are picked by path, `-k` or `-m` run either way."""
    slow_files = {path for path in {item.path for item in items} if any(map(path.is_relative_to, SLOW_FOLDERS))}
    kinds = {True: [], False: []}
    for item in items:
        if item.path in slow_files:
            item.add_marker(pytest.mark.slow)
        kinds[bool(item.get_closest_marker("slow"))].append(item)
    is_picked = config.args_source is config.ArgsSource.ARGS or config.option.keyword or config.option.markexpr
    if config.option.slow or not is_picked:
        config.hook.pytest_deselected(items=kinds[not config.option.slow])
        items[:] = kinds[config.option.slow]
