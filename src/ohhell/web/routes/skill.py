"""A person's skill. Nobody else is shown it."""

from fastapi import APIRouter

from ohhell.service.skill import SkillPage

from ..call import Call, Known

router = APIRouter(prefix="/api", tags=["progress"])


@router.get("/skill")
async def skill(call: Call, me: Known) -> SkillPage:
    """Asking has any of the caller's latest hands that were missed graded."""
    return await call.node.skill.page(me.id)


@router.post("/skill")
async def skill_carried_on(earlier: SkillPage, call: Call, me: Known) -> SkillPage:
    """A server's answer, carried on through the games that a phone has since finished. Nothing is stored."""
    return await call.node.skill.page(me.id, earlier)
