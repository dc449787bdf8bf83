"""The guides, which are the same for everyone."""

from itertools import pairwise

from fastapi import APIRouter

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say
from ohhell.table.clock import Speed
from ohhell.walkthroughs import SCRIPTS
from ohhell.walkthroughs.positions import Walkthrough, walk_through
from ohhell.words import Words

from ..call import Answer, Call

router = APIRouter(prefix="/api/guides", tags=["coach"])


class ListedGuide(Answer):
    name: str
    title: Words
    blurb: Words


class GuideAnswer(Answer):
    walkthrough: Walkthrough
    following: ListedGuide | None
    """The guide to read next."""


LISTED = [ListedGuide(name=name, title=each.title, blurb=each.blurb) for name, each in SCRIPTS.items()]


@router.get("")
async def guides() -> list[ListedGuide]:
    return LISTED


@router.get("/{name}")
async def guide(name: str, call: Call, speed: Speed = "normal") -> GuideAnswer:
    """One hand from the deal to the score, with the words for each choice."""
    if name not in SCRIPTS:
        raise Refused("not_found", say("There is no guide at this address."))
    return GuideAnswer(
        walkthrough=await call.work_out(walk_through, SCRIPTS[name], speed, call.node.rooms.pace),
        following=next((after for before, after in pairwise(LISTED) if before.name == name), None),
    )
