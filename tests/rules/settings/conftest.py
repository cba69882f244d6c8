import pytest

from tests.rules.settings.outcomes import pack_with


@pytest.fixture
def pack(request):
    return pack_with(*request.param)
