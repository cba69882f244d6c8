from unittest.mock import patch

import pytest

from rosters.ids import unused_ids
from rosters.models import DiceSeed

pytestmark = pytest.mark.django_db


def test_an_id_that_is_taken_or_drawn_twice_is_drawn_again():
    taken = DiceSeed.objects.create().pk

    with patch("rosters.ids.new_id", side_effect=[taken, taken + 1, taken + 1, taken + 2]):
        assert sorted(unused_ids(DiceSeed, 2)) == [taken + 1, taken + 2]
