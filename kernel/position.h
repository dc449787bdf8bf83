// The rules of one deal, on bits. Seats count from the first bidder, so the hook falls on the last.
#pragma once

#include "rng.h"

enum {
    MAX_SEATS = 10,
    MAX_CARDS = 17,
    MAX_MOVES = MAX_SEATS + 52,
    MOVES = 64,  // every bid and every card's place is below this
    NO_BID = -1,
    INCENTIVES = 11,
};

typedef struct {
    int players, cards, first_leader;
    float incentives[INCENTIVES];  // how the scoring differs from the standard one
    bool hook, at_once, blind, must_trump;
    bool trump_locked;  // trump may not be led yet
    Cards trumps;       // every card of the trump suit

    Cards hands[MAX_SEATS];
    Cards lacks[MAX_SEATS];     // cards that the play has shown a seat not to hold
    Cards unlikely[MAX_SEATS];  // cards that it would probably have played, had it held them
    Cards played[MAX_SEATS], leads[MAX_SEATS];
    int bids[MAX_SEATS], taken[MAX_SEATS];
    Cards seen;  // the turned card, every card played, and those that a short deck leaves out
    int bids_left, tricks_left;
    int seat;  // to move

    int on_table;  // how many cards the trick has
    Cards led;     // every card of the suit led
    int best, winner;
} Position;

static int seat_after(const Position *position, int seat, int steps) {
    seat += steps;
    return seat >= position->players ? seat - position->players : seat;
}

// What the mover can see of its own cards.
static Cards visible_hand(const Position *position) {
    return position->blind ? 0 : position->hands[position->seat];
}

static Cards unseen_by_mover(const Position *position) {
    return DECK & ~position->seen & ~visible_hand(position);
}

// The tricks that a seat still wants. It is negative past the bid, or if no bid has been heard.
static int need_of(const Position *position, int seat) {
    if (position->bids_left && position->at_once) return NO_BID;
    return position->bids[seat] - position->taken[seat];
}

// The cards that take the trick from this one.
static Cards beating(int card, Cards trumps) { return above(card) | (trumps & ~suit_of(card)); }

static Moves legal_bids(const Position *position) {
    Moves bids = up_to(position->cards);
    if (!position->hook || position->bids_left > 1) return bids;
    int barred = position->cards;
    for (int seat = 0; seat < position->players - 1; seat++) barred -= position->bids[seat];
    return barred >= 0 ? bids & ~only(barred) : bids;
}

static Cards legal_cards(const Position *position) {
    Cards hand = position->hands[position->seat], trumps = position->trumps;
    if (!position->on_table) return position->trump_locked && hand & ~trumps ? hand & ~trumps : hand;
    if (hand & position->led) return hand & position->led;
    return position->must_trump && hand & trumps ? hand & trumps : hand;
}

static Moves legal_moves(const Position *position) {
    return position->bids_left ? legal_bids(position) : legal_cards(position);
}

// The legal moves, with only the lowest of each run of cards that no live card separates.
static Moves distinct_moves(const Position *position) {
    Moves legal = legal_moves(position);
    if (position->bids_left) return legal;
    Cards gone = position->on_table ? position->seen & ~only(position->best) : position->seen;
    // The addition carries each card up through the cards that are gone, to the next live one.
    return legal & ~((legal << 1) + gone);
}

// The one of the distinct moves that does the same as this legal move.
static int stand_in(Moves distinct, int move) { return highest(distinct & up_to(move)); }

// The run of legal moves that do the same as this one.
static Moves equals(const Position *position, Moves distinct, int move) {
    Moves higher = distinct & ~up_to(move);
    return legal_moves(position) & -only(stand_in(distinct, move)) & ((higher & -higher) - 1);
}

static Cards shown_to_lack(const Position *position, int card) {
    bool is_trump = holds(position->trumps, card);
    if (!position->on_table) return position->trump_locked && is_trump ? DECK & ~position->trumps : 0;
    if (holds(position->led, card)) return 0;
    return position->led | (position->must_trump && !is_trump ? position->trumps : 0);
}

// The cards that would have served the mover's bid better than this one.
static Cards passed_over(const Position *position, int card) {
    int need = need_of(position, position->seat);
    if (!position->on_table) return need == 0 ? below(card) : 0;
    Cards winners = beating(position->best, position->trumps);
    Cards playable = holds(position->led, card) ? position->led : DECK;
    if (need == 0) return (holds(winners, card) ? playable : above(card)) & ~winners;
    return need > 0 && !holds(winners, card) ? (playable & winners) | below(card) : 0;
}

static void make_bid(Position *position, int bid) {
    position->bids[position->seat] = bid;
    position->bids_left--;
    position->seat = position->bids_left ? 0 : position->first_leader;
    while (position->bids_left && position->bids[position->seat] != NO_BID) position->seat++;
}

static void play_card(Position *position, int card) {
    int seat = position->seat;
    position->lacks[seat] |= shown_to_lack(position, card);
    position->unlikely[seat] |= passed_over(position, card);
    position->played[seat] |= only(card);
    position->hands[seat] &= ~only(card);
    position->seen |= only(card);
    if (holds(position->trumps, card)) position->trump_locked = false;
    if (!position->on_table) {
        position->led = suit_of(card);
        position->leads[seat] |= only(card);
    }
    if (!position->on_table || holds(beating(position->best, position->trumps), card)) {
        position->best = card;
        position->winner = seat;
    }
    position->seat = seat_after(position, seat, 1);
    if (++position->on_table == position->players) {
        position->taken[position->winner]++;
        position->tricks_left--;
        position->seat = position->winner;
        position->on_table = 0;
        position->led = 0;
    }
}

static void make_move(Position *position, int move) {
    if (position->bids_left) make_bid(position, move);
    else play_card(position, move);
}

// Give every seat of an opening position a random hand.
static void deal_out(Position *position, Rng *rng) {
    Cards stock = DECK & ~position->seen;
    for (int seat = 0; seat < position->players; seat++) {
        position->hands[seat] = draw(rng, stock, position->cards);
        stock &= ~position->hands[seat];
    }
}
