"""What a chat app shows for a link to one of our pages."""

import re
from contextlib import suppress
from html import escape

from ohhell.rooms.codes import KEY_LENGTH
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import Message, say
from ohhell.storage.errors import Damaged, Unavailable
from ohhell.words import in_words

from .call import Exchange

TAGLINE = say("Call your tricks. Take exactly that many.")


async def preview_tags(path: str, call: Exchange) -> str:
    title, description = await _headline(path, call)
    tags = {
        "type": "website",
        "title": in_words(title),
        "description": in_words(description),
        "image": f"{call.address}/preview.png",
    }
    metas = [f'<meta property="og:{name}" content="{escape(content)}">' for name, content in tags.items()]
    return "\n".join([*metas, '<meta name="twitter:card" content="summary_large_image">'])


async def _headline(path: str, call: Exchange) -> tuple[Message, Message]:
    game = call.site.title
    if link := re.fullmatch(rf"(?:join|watch)/([a-z0-9]{{{KEY_LENGTH}}})", path):
        # The page must still load, and will say what is wrong.
        with suppress(Refused, Unavailable, Damaged):
            room = await call.node.rooms.invited_to(link[1])
            if room.form == "pad":
                return say("{game}: the score, live", game=game), say(
                    "Follow the game as it is written down."
                )
            return (
                say("{host} invites you to play {game}", host=room.overview().names[0], game=game),
                say("Tap to take a seat. No account, and nothing to install."),
            )
    if link := re.fullmatch(rf"club/([a-z0-9]{{{KEY_LENGTH}}})(/\w+)?", path):
        with suppress(Refused, Unavailable, Damaged):
            club = await call.node.clubs.invited_to(link[1])
            return say("{club}, our {game} club", club=club.name, game=game), say(
                "Our standings, and the way into every game. No account, and nothing to install."
            )
    if link := re.fullmatch(rf"match/([a-z0-9]{{{KEY_LENGTH}}})", path):
        with suppress(Refused, Unavailable, Damaged):
            starter = (await call.node.matches.invited_to(link[1])).starter
            title = say("{name} invites you to a match of {game}", name=starter or "", game=game)
            return title if starter else say("A match of {game}", game=game), say(
                "The same cards for everyone, in their own time"
            )
    if path.startswith("challenge"):
        return say("A challenge at {game}", game=game), say("Play the same cards, and see who does better.")
    if path.startswith("daily"):
        return say("{game}: the Daily Deal", game=game), say(
            "One hand, the same for everyone. What would you bid?"
        )
    if path.startswith("transfer/"):
        return say("Bring your {game} games to this phone", game=game), say(
            "This link works once. Keep it to yourself."
        )
    if path == "recover":
        return say("Bring your {game} games to this phone", game=game), say("Keep your key to yourself.")
    return say("{game}", game=game), TAGLINE
