"""Small trumps: two of them make one trick, even when the first is overtrumped."""

from ohhell.rules import Deal
from ohhell.rules.message import say

from .script import Script, Turn

SCRIPT = Script(
    title=say("Small trumps"),
    blurb=say("Two little ones, and how to get one trick from them"),
    opening=say(
        "Spades are trump, and you hold the 9 and the 3. Neither is sure to win, and neither is sure to lose."
    ),
    deal=Deal.parse(
        "3S 9S 2D QD 2C / QC AD 4H 8C KC / JC 9C 6D TS KS / 4S 3D KH JD KD | dealer 2 | turnup JS"
        " | bids 1 1 3 1 | rules schedule=5"
        " | plays KH 9S 4H TS 9C 4S 2C QC 3D QD AD 6D 8C JC JD 3S 2D KC KS KD"
    ),
    turns=(
        Turn(
            say("How many?"),
            say("You have two small trumps, and no hearts at all. What is that worth?"),
            why=say(
                "Two small trumps tend to make one trick between them. If the first is beaten, you "
                "have another try."
            ),
            why_not={
                (0,): say(
                    "Trumps are hard to lose with. Sooner or later one of these is likely to win, like it "
                    "or not."
                ),
                (2,): say(
                    "That counts on nearly everything going right. Four unseen spades can beat even your 9."
                ),
                (3, 4, 5): say("You have no sure trick at all. Small trumps are chances, not promises."),
            },
        ),
        Turn(
            say("To trump, or not?"),
            say("Cleo leads the king of hearts. You have no hearts, so you may play anything."),
            why=say(
                "The 9 is harder to overtrump. And if it wins, the 3 is the easier one to lose with later."
            ),
            why_not={
                ("3S",): say(
                    "Right idea, wrong trump. If the 3 wins, you are left with the 9, which may well win a"
                    " second."
                ),
                ("2D", "QD", "2C"): say(
                    "This is a good chance for your trick. Pass it up, and you still have two trumps to "
                    "steer to just one."
                ),
            },
        ),
        Turn(
            say("Overtrumped"),
            say(
                "Ben had no hearts either. Never mind: you still have the 3. For now, follow with your"
                " only club."
            ),
        ),
        Turn(
            say("High or low?"),
            say("Cleo leads a diamond. You still need one trick, and only one."),
            why=say(
                "If the queen wins, good. If not, you are rid of her, and keep a trump to win with and"
                " a 2 to lose with."
            ),
            why_not={
                ("2D",): say(
                    "The 2 is your one sure way to lose a trick. Keep it for when you have won yours."
                ),
            },
        ),
        Turn(
            say("Now or later?"),
            say("Ben’s jack of clubs is winning. You have no clubs, and you play last."),
            why=say(
                "Playing last, even the 3 can’t be overtrumped. Then you lead the 2 of diamonds, the "
                "lowest there is."
            ),
            why_not={
                ("2D",): say(
                    "Then your 3 must win the last trick. Ben bid 3, so he very likely has a higher trump "
                    "waiting."
                ),
            },
        ),
    ),
    moral=say(
        "Count two small trumps as one trick. They win by trumping, and most safely when you play last."
    ),
)
