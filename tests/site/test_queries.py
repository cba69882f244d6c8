from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from django.db.models import F

from league.accounts.models import User
from league.site.queries import compiled_once
from tests.league.club import Club


def named(name):
    return User.objects.filter(username__startswith=name).annotate(joined=F("date_joined")).order_by("username")


def test_it_builds_once_for_each_value_and_reads_every_time(make_user, django_assert_num_queries):
    built = []
    read = compiled_once(lambda name: built.append(name) or named(name))

    assert read("an") == []
    ann, bob = make_user("ann"), make_user("bob")
    with django_assert_num_queries(2):
        assert (read("an"), read("bo")) == ([ann], [bob])
    assert built == ["an", "bo"]


def test_one_statement_serves_every_id(make_user):
    ann, bob, cat = (make_user(name) for name in ("ann", "bob", "cat"))
    built = []

    @compiled_once
    def all_but(ids, left_out):
        built.append(ids)
        return User.objects.filter(pk__in=ids).exclude(pk=left_out).order_by("username")

    assert all_but((ann.pk, bob.pk), cat.pk) == [ann, bob]
    assert all_but((cat.pk, bob.pk), bob.pk) == [cat]
    assert len(built) == 1


def test_a_number_that_is_not_an_id_is_refused():
    with pytest.raises(TypeError, match="taken for an id"):
        compiled_once(lambda most: User.objects.all()[:most])(5)


def test_values_come_back_as_the_orm_gives_them(make_user):
    make_user("ann")

    def values(name):
        return named(name).values_list("username", "is_active", "joined", "last_login")

    assert compiled_once(values)("an") == list(values("an")) != []


def test_a_percent_sign_may_be_in_the_sql_or_in_a_value(make_user):
    ann = make_user("ann")

    def remainders(name):
        return named(name).values_list(F("pk") % 1 + 7, flat=True)

    assert (compiled_once(remainders)(ann.username), compiled_once(remainders)("%s")) == ([7], [])


def test_related_rows_are_prefetched_afresh(make_user, django_assert_num_queries):
    ann, read = make_user("ann"), compiled_once(lambda name: named(name).prefetch_related("organised"))
    read("an")
    campaign = Club().campaign
    campaign.organisers.add(ann)

    with django_assert_num_queries(2):
        assert [list(user.organised.all()) for user in read("an")] == [[campaign]]


def test_an_id_too_large_for_its_column_finds_nothing(db):
    assert compiled_once(lambda pk: User.objects.filter(pk=pk))(10**30) == []


@pytest.mark.django_db(transaction=True)
def test_each_thread_reads_on_its_own_connection(make_user):
    read = compiled_once(named)

    def read_elsewhere():
        try:
            return read("an")
        finally:
            connection.close()

    with transaction.atomic(), ThreadPoolExecutor(1) as pool:
        ann = make_user("ann")
        assert (read("an"), pool.submit(read_elsewhere).result()) == ([ann], [])
