"""Whom the names on a pad and at a table mean, as the roster changes."""

from datetime import date

from ohhell.clubs.club import Club
from ohhell.clubs.commands import Context, RemovePlayer, RenamePlayer
from ohhell.clubs.counting import RoomGame, entered
from ohhell.clubs.identity import forgetting, merging_people
from ohhell.rooms.results import GameRecord, Participant, Standing
from ohhell.rules import Rules, ranks

AS_GRAN = Context("gran", [], "", date(2024, 3, 17))
SAM = 2


def club_of_gran_and_sam(sam=None):
    club, _ = Club("id", "Ours", "invite", Rules()).adding("Gran", member="gran", keeper=True)
    return club.adding("Sam", member=sam)[0]


def with_big_sam():
    return RenamePlayer(player=SAM, name="Big Sam").checked(club_of_gran_and_sam(), AS_GRAN)


def play(club, totals, people=(), held=None, **context):
    """On a pad, or with `people` at a table. Gives the club, its copy of the game, and that copy in words."""
    places = ranks(list(totals.values()))
    standings = tuple(map(Standing, totals, [None] * len(totals), totals.values(), places))
    record = GameRecord("friends" if people else "pad", "over", Rules(), 1, 1, standings, (places.index(1),))
    parts = [Participant(person, True, seat, hands=1, played_most=True) for seat, person in enumerate(people)]
    club, game = entered(club, RoomGame(record, date(2027, 1, 1), parts, held, **context), 1)
    return club, game, {club.names[score.player]: score.total for score in game.result.scores}


def test_a_second_sam_is_not_the_one_who_was_renamed():
    for totals in {"Sam": 30, "Big Sam": 10}, {"Big Sam": 10, "sam": 30}:
        assert play(with_big_sam(), totals)[2] == totals
        assert play(with_big_sam(), totals, people="ab")[2] == totals


def test_a_pad_that_called_him_sam_still_means_him_once_there_is_another():
    club, first, _ = play(with_big_sam(), {"Gran": 5, "Sam": 10})
    club, _ = club.adding("Sam")
    for earlier in {"held": first}, {"previous": first}:
        assert play(club, {"Gran": 5, "Sam": 12}, **earlier)[2] == {"Gran": 5, "Big Sam": 12}
    assert play(club, {"Gran": 5, "Sam": 12})[2] == {"Gran": 5, "Sam": 12}
    assert play(club, {"Sam": 5, "Big Sam": 12}, previous=first)[2] == {"Sam": 5, "Big Sam": 12}


def test_two_guests_who_have_shared_a_name_are_two_players_when_they_meet():
    club = club_of_gran_and_sam().with_player(SAM, guests=("a", "b"))
    assert play(club, {"Sam": 30, "Sam 2": 10}, people="ab")[2] == {"Sam": 30, "Sam 2": 10}


def test_a_forgotten_name_does_not_come_back_from_a_pad_that_the_club_had():
    club = RenamePlayer(player=SAM, name="Big Sam").checked(club_of_gran_and_sam("sam"), AS_GRAN)
    club = forgetting(club, "sam")
    for roster in club, RemovePlayer(player=SAM).checked(club, AS_GRAN):
        for name in "Sam", "big sam":
            after, _, totals = play(roster, {"Gran": 5, name: 10})
            assert totals == {"Gran": 5, "A former player": 10}
            assert "sam" not in repr(after).lower()


def test_a_later_pad_can_have_a_new_player_with_a_forgotten_name():
    club = forgetting(club_of_gran_and_sam("sam"), "sam")
    totals = {"Gran": 5, "Sam": 10}
    assert play(club, totals, forgotten_before=len(club.forgotten_names))[2] == totals


def test_a_phone_that_sat_in_for_one_member_and_goes_to_another_does_not_merge_their_names():
    club = club_of_gran_and_sam("sam").with_player(1, guests=("phone",))
    for old, new in ("phone", "sam"), ("sam", "phone"):
        roster = merging_people(club, old, new).roster
        assert [(player.name, player.people) for player in roster] == [("Gran", ("gran",)), ("Sam", (new,))]
