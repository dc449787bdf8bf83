"""A key or a link is used on a phone that may be someone else's. Two people stay two unless they say not."""

import pytest

from ohhell.rooms.refusal import Refused
from ohhell.service.sign_in import NeedsAnswer

BORROWINGS = ("a borrowed phone", "a phone given back", "two people made one", "two people kept apart")


async def sign_in(evening, owner, phone, by_link):
    """`owner` is the browser that the key or link comes from."""
    node, rng = evening.node, evening.rng
    new, old = await owner.person(node), await phone.person(node)
    secret = await (node.people.begin_transfer if by_link else node.people.replace_key)(new)
    before = await _belongings(evening, old, new)

    async def answer(merge):
        people = evening.node.people
        await (people.accept_transfer if by_link else people.recover)(phone.token, secret, merge)

    try:
        await answer(None)
    except NeedsAnswer as question:
        assert await phone.person(node) == old, "A question changed who is here"
        may_merge = question.obstacle is None
    else:
        assert old == new or not before[old], "Someone's games were taken over unasked"
        assert await phone.person(node) == new
        return await evening.switched(phone) if old != new else None

    assert not (may_merge and evening.are_two(old, new)), "Two people may be made one"
    if not may_merge:
        with pytest.raises(Refused, match="cannot be one person"):
            await answer(True)
        evening.seen["two people kept apart"] += 1
    elif rng.random() < 0.6:
        evening.seen["two people made one"] += 1
        return await evening.merge(old, new, answer(True))

    way_back = await node.people.replace_key(old)
    await answer(False)
    assert await phone.person(node) == new
    await evening.switched(phone)
    evening.seen["a borrowed phone"] += 1
    if rng.random() < 0.7:
        await evening.node.people.recover(phone.token, way_back, False)
        assert await phone.person(node) == old, "The lender's key opens someone else"
        await evening.switched(phone)
        evening.seen["a phone given back"] += 1
    assert await _belongings(evening, old, new) == before, "Lending a phone moved a game or a club"


async def _belongings(evening, *people):
    node = evening.node
    return {
        person: {(game.room_id, game.game) for game in (await node.games.page(person)).games}
        | {club.id for club in await node.clubs.of_person(person)}
        for person in people
    }
