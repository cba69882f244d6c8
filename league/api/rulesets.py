"""The rulesets that ship with Musterbook. The Structs describe what `catalogue_of` returns."""

from typing import Annotated

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from msgspec import Meta, Struct
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import only_page, page_of
from league.api.links import link_to
from rules.files.catalogue import catalogue_of
from rules.files.documents import UnreadableFile
from rules.files.packs import shipped_pack, shipped_rulesets

Profile = Annotated[dict[str, int | None], Meta(description="By the book's column names; null for a dash.")]
Owner = Annotated[str | None, Meta(description="A faction's name; null if it is open to several.")]


class Named(Struct):
    id: str
    name: str
    aliases: list[str]


class Explained(Named):
    text: str
    rulings: list[str]


class SpecialRule(Struct):
    name: str
    text: str
    rulings: list[str]


class Option(Explained):
    arguments: list[str]


class OptionSet(Struct):
    name: str
    required: bool
    options: list[Option]


class Faction(Named):
    text: str
    max_models: int | None
    options: list[OptionSet]
    rules: list[SpecialRule]


class Unit(Named):
    faction: Owner
    role: str
    cost: int | None
    upkeep: int | None
    profile: Profile
    starting_xp: Annotated[int | None, Meta(description="Null if it gains none.")]
    hired_by: Annotated[list[str] | None, Meta(description="For a mercenary, the factions that may hire it.")]
    limit: int | None
    per_choice: int
    restricted: bool
    lists: list[str]
    skill_lists: list[str]
    fixed: list[str]
    options: list[OptionSet]
    rules: list[SpecialRule]


class WeaponProfile(Struct):
    mode: str
    range: str
    strength: str
    ap: str
    traits: list[str]


class Item(Explained, kw_only=True):
    profiles: list[WeaponProfile]
    faction: Owner
    list: str
    cost: Annotated[int | None, Meta(description="Null if it is not for sale.")]
    rarity: Annotated[int | None, Meta(description="Null if it is common.")]
    leader_only: bool
    percent: Annotated[int, Meta(description="An upgrade's price, as a percentage of the plain item's.")] = 100


class Skill(Explained):
    faction: Owner
    list: str


class CatalogueScenario(Explained):
    objective: str | None


class Asset(Explained, kw_only=True):
    """Something that a squad's base can have."""

    list: str
    cost: int


class Catalogue(Struct):
    id: str
    name: str
    credit: str
    currency: str
    words: Annotated[dict[str, str], Meta(description="What the book calls a `squad`, `xp`, a `rating` and so on.")]
    starting_funds: int
    factions: list[Faction]
    units: list[Unit]
    items: list[Item]
    fixed_items: list[Item]
    skills: list[Skill]
    powers: list[Skill]
    injuries: list[Explained]
    assets: list[Asset]
    scenarios: list[CatalogueScenario]
    rulings: Annotated[dict[str, str], Meta(description="By id, our rulings where the book is silent.")]


class Ruleset(Struct):
    id: str
    name: str
    url: str


class RulesetListView(APIView):
    @extend_schema(operation_id="rulesets_list", summary="List the rulesets", responses=page_of(Ruleset))
    def get(self, request: Request) -> Response:
        return only_page(
            Ruleset(name, shipped_pack(name).ruleset.name, link_to(request, "api:ruleset", name))
            for name in shipped_rulesets()
        )


class CatalogueView(APIView):
    @extend_schema(
        summary="Read a ruleset's catalogue",
        parameters=[
            OpenApiParameter("ruleset", location="path", examples=[OpenApiExample(n, n) for n in shipped_rulesets()])
        ],
        responses=Catalogue,
    )
    def get(self, request: Request, ruleset: str) -> Response:
        try:
            pack = shipped_pack(ruleset)
        except UnreadableFile as error:
            raise NotFound(str(error)) from error
        return Response(catalogue_of(pack))
