"""A visit to every screen and dialog, in any language.

Each leg takes a `Reader` who is new to the game, and yields the name of a stop whenever one is on the screen.
"""

from tests.browser.tour.alone import astray, crowded, daily, house_rules, improving, learning, settings, solo
from tests.browser.tour.matches import challenge, matches
from tests.browser.tour.together import clubs, hosting, joining, pad, television

LEGS = learning, house_rules, solo, improving, daily, hosting, joining, television, clubs, matches, challenge
# The last two take over the page's sockets for good.
LEGS += settings, astray, pad, crowded
