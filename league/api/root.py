from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.links import link_to


class Root(Struct):
    """Each value is the address of the route that its key names."""

    campaigns: str
    rulesets: str
    library: str
    validate: str
    aftermath: str
    schema: str
    docs: str


class RootView(APIView):
    @extend_schema(operation_id="root", summary="Find the other routes", tags=["about"], responses=Root)
    def get(self, request: Request) -> Response:
        return Response({name: link_to(request, f"api:{name}") for name in Root.__struct_fields__})
