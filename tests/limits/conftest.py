import pytest

from tests.limits.ways import Ways


@pytest.fixture
def ways(club, tmp_path):
    return Ways(club, tmp_path / "file")
