// Sharp's inner loops. These are the entries, which src/ohhell/bots/kernel/ calls once it has checked
// their inputs. Nothing here allocates or keeps any state, so any number of threads may call at once.

#include "rounding.h"
#include "search.h"
#include "training/imitation.h"
#include "training/poll.h"

// What Python needs to know of the networks, and the sizes to which it holds its copies of the records.
typedef struct {
    Shape deep[2], quick[2];
    int quick_size, pair_size, sizes[5];
} Layout;

ENTRY bool ohhell_runs_fast_build(void) { return runs_fast_build(); }

ENTRY void ohhell_layout(Layout *out) {
    *out = (Layout){
        {DEEP_BIDDING, DEEP_PLAYING}, {QUICK_BIDDING, QUICK_PLAYING},
        sizeof(Quick), sizeof(QuickPair),
        {sizeof(Root), sizeof(Chain), sizeof(PracticeTable), sizeof(Demonstration), sizeof(Example)},
    };
}

ENTRY void ohhell_round_pair(Quick *quick, int pair, const float *weights, const Position *openings,
                             int deals) {
    round_pair(quick, pair, weights, openings, deals);
}

// Searching

ENTRY bool ohhell_catch_up(Root *root, const int *moves_made, int number, const float *weights) {
    return catch_up(root, moves_made, number, weights);
}

ENTRY bool ohhell_try_moves(const Root *root, const Quick *quick, Chain *chains, int number, Moves moves,
                            int guesses) {
    for (int each = 0; each < number; each++) {
        if (!try_moves(root, quick, &chains[each], moves, guesses)) return false;
    }
    return true;
}

ENTRY bool ohhell_explain(float *totals, const Knowledge *knowledge, const int *moves, int number,
                          const Quick *quick) {
    return explain(totals, knowledge, moves, number, quick);
}

// Training

ENTRY int ohhell_practise(Example *examples, const PracticeTable *tables, int number, const Quick *quick,
                          int deals, uint64_t seed) {
    Rng rng = hashed(seed);
    int written = 0;
    while (deals--) written += practise(examples + written, &tables[random_below(&rng, number)], quick, &rng);
    return written;
}

ENTRY void ohhell_imitate(Example *examples, int wanted, const Demonstration *deals, int number,
                          uint64_t seed) {
    Rng rng = hashed(seed);
    for (int each = 0; each < wanted; each++) {
        imitate(&examples[each], &deals[random_below(&rng, number)], &rng);
    }
}

ENTRY void ohhell_poll(Example *examples, int wanted, const PracticeTable *tables, int number,
                       const Quick *quick, int voters, uint64_t seed) {
    Rng rng = hashed(seed);
    for (int written = 0; written < wanted;) {
        written += poll(&examples[written], &tables[random_below(&rng, number)], quick, voters, &rng);
    }
}

// NumPy's own spellings of the next three would take longer than all of a batch's products.
// `cards` and `hands` have rows of `width`, and `owners` gives each card's hand.

ENTRY void ohhell_add_to_hands(float *restrict hands, const float *cards, const int *owners, int number,
                               int width) {
    for (int card = 0; card < number; card++, cards += width) {
        float *hand = hands + owners[card] * width;
        for (int unit = 0; unit < width; unit++) hand[unit] += cards[unit];
    }
}

ENTRY void ohhell_add_to_cards(float *restrict cards, const float *hands, const int *owners, int number,
                               int width, bool rectified) {
    float floor = rectified ? 0 : -INFINITY;
    for (int card = 0; card < number; card++, cards += width) {
        const float *hand = hands + owners[card] * width;
        for (int unit = 0; unit < width; unit++) cards[unit] = most(cards[unit] + hand[unit], floor);
    }
}

ENTRY void ohhell_keep_active(float *restrict gradients, const float *activations, int number) {
    for (int each = 0; each < number; each++) gradients[each] *= activations[each] > 0;
}

// Single steps, which the tests hold to the rules engine and to the trainer's model

ENTRY Moves ohhell_make_move(Position *position, int move) {
    make_move(position, move);
    return legal_moves(position);
}

ENTRY void ohhell_begin_example(Example *example, const Position *position) {
    begin_example(example, position);
}

ENTRY void ohhell_rate_quickly(Ratings *ratings, const Quick *quick, int network, const Position *position) {
    rate_quickly(ratings, quick, network, position, legal_moves(position));
}
