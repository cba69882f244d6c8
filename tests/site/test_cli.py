import pytest

from tests.installation import free_port, installation

pytestmark = pytest.mark.slow


@pytest.fixture
def unwritable(tmp_path):
    """An installation whose data folder cannot be made, even by root."""
    (tmp_path / "file").touch()
    with installation(tmp_path, DATABASE_URL="", MUSTERBOOK_DATA=str(tmp_path / "file" / "data")) as made:
        yield made


def test_help_lists_our_commands_first_and_needs_no_data_folder(unwritable):
    text = unwritable.run().stdout

    assert text.index("serve") < text.index("reset_link") < text.index("makemigrations")


def test_start_up_imports_nothing_heavy(unwritable):
    heavy = {"celery", "granian", "league.site.urls", "rest_framework.serializers"}

    result = unwritable.run("shell", "--no-imports", "-c", f"import sys; print(sorted({heavy} & set(sys.modules)))")

    assert result.stdout.strip() == "[]"


def test_a_storing_command_says_when_it_cannot_write(unwritable):
    result = unwritable.run("reset_link", "anyone", check=False)

    assert result.returncode == 2
    assert result.stderr.startswith("Cannot write to the data folder")


def test_a_storing_command_says_when_the_database_is_down(tmp_path):
    with installation(tmp_path, DATABASE_URL=f"postgres://127.0.0.1:{free_port()}/musterbook") as made:
        result = made.run("reset_link", "anyone", check=False)

    assert result.stderr.startswith("CommandError: Cannot use the database")
