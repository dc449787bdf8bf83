"""For load balancers and monitors."""

from importlib.metadata import version

from fastapi import APIRouter

from ohhell.storage.migrate import stored_format

from ..call import Answer, Call

router = APIRouter(tags=["health"])

VERSION = version("ohhell")


class Health(Answer):
    version: str
    format: int


@router.get("/api/health")
async def health(call: Call) -> Health:
    """200 if this node can read its database, and 503 if not."""
    return Health(version=VERSION, format=await call.node.database.read(stored_format))
