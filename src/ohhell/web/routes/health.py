"""For load balancers and monitors."""

from importlib.metadata import version

from fastapi import APIRouter

from ohhell.storage.migrate import FORMAT

from ..call import Answer, Call

router = APIRouter(tags=["health"])

VERSION = version("ohhell")


class Health(Answer):
    version: str
    format: int


@router.get("/api/health")
async def health(call: Call) -> Health:
    """200 if this node can serve its tables, and 503 if not."""
    await call.node.health.check()
    return Health(version=VERSION, format=FORMAT)
