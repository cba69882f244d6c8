import gc
import weakref

import pytest
from msgspec.structs import replace

from rules.engine.pack.pack import Pack
from rules.files.packs import results_only_pack
from rules.versions import PACKS_KEPT, pack_of, store_version

pytestmark = pytest.mark.django_db


def store_a_clubs(number):
    return store_version(Pack(replace(results_only_pack().compiled, rulings={"X1": f"Club {number}."})))


def test_a_version_in_use_stays_in_memory_and_an_idle_one_is_read_again(django_assert_num_queries):
    busy, idle = store_a_clubs("busy"), store_a_clubs("idle")
    idle_pack = weakref.ref(pack_of(idle))

    for number in range(PACKS_KEPT):
        store_a_clubs(number)
        with django_assert_num_queries(0):
            pack_of(busy)
    gc.collect()

    assert idle_pack() is None
    assert pack_of(idle).rulings == {"X1": "Club idle."}
