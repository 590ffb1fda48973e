#include "common/fight/opponent/search.h"

#include "common/base/number.h"
#include "common/base/work.h"
#include "common/fight/battle/spots.h"
#include "common/fight/opponent/options.h"

enum { NODES_MAX = 32, QUICK_ITERATIONS = 10, FINAL_ITERATIONS = 32 };

// How much of the search goes to choices that look bad at first.
static const float EXPLORATION = 0.15F;

// A mix may give a bad choice a trace of weight, which is dropped.
static const float TRACE = 0.03F;

// Rows are the searching seat's choices, and columns the foe's. A seat that is not awaited counts as having one.
typedef struct Node {
    Battle battle;
    SearchOptions own;
    SearchOptions foes;
    MatrixGame game;
    MatrixSolution solution;
    uint8_t children[MATRIX_MOVES_MAX][MATRIX_MOVES_MAX]; // 0 until the outcome has a node
} Node;

typedef struct Search {
    const Content *content;
    SeatId seat;
    SearchPlan plan;
    Rng *rng;
    Evaluator evaluator;
    float habits[ACTION_DEFEND + 1]; // the foe's
    float trust;                     // how likely the foe is to choose by them
    int rounds_played;
    int node_count;
    Node nodes[NODES_MAX];
} Search;

static void set_choice(BattlePlace *place, const SearchOptions *options, int index) {
    place->has_choice = options->count > 0;
    if (place->has_choice) {
        place->choice = options->list[index];
    }
}

// Damage rolls are even, and every coin falls for `lucky`.
static void play(Search *search, const Node *node, int row, int column, SeatId lucky, Battle *outcome) {
    Dice dice = {.rolls = {100, 100}, .strikes_first = lucky, .wins_draw = lucky};
    dice.confusion_spoils[engine_other_seat(lucky)] = true;
    *outcome = node->battle;
    set_choice(PLACE_AT(outcome, search->seat), &node->own, row);
    set_choice(PLACE_AT(outcome, engine_other_seat(search->seat)), &node->foes, column);
    battle_play_step(outcome, search->content, dice, NULL);
    search->rounds_played++;
}

static float value_of(const Search *search, const Battle *battle) {
    float value = evaluator_value(&search->evaluator, battle, search->plan.weights);
    return search->seat == SEAT_FIRST ? value : -value;
}

// Whether confusion or equal speeds may decide the round.
static bool hangs_on_a_coin(const Search *search, const Battle *battle) {
    return CREATURE_AT(battle, SEAT_FIRST)->status_rounds[STATUS_CONFUSION] > 0 ||
           CREATURE_AT(battle, SEAT_SECOND)->status_rounds[STATUS_CONFUSION] > 0 ||
           search->evaluator.species[SEAT_FIRST][PLACE_AT(battle, SEAT_FIRST)->active]->speed ==
               search->evaluator.species[SEAT_SECOND][PLACE_AT(battle, SEAT_SECOND)->active]->speed;
}

// Solves the node as if the foe chose by habit with the chance `trust`, and as well as it can otherwise.
static void solve(const Search *search, Node *node, int iterations) {
    float shares[MATRIX_MOVES_MAX] = {0};
    float total = 0;
    for (int column = 0; column < node->foes.count; column++) {
        Action action = node->foes.list[column].action;
        shares[column] = action <= ACTION_DEFEND ? search->habits[action] : 0;
        total += shares[column];
    }
    if (total <= 0 || search->trust <= 0) {
        node->solution = matrix_solve(&node->game, iterations);
        return;
    }
    MatrixGame blend = node->game;
    for (int row = 0; row < blend.rows; row++) {
        float against_habit = 0;
        for (int column = 0; column < blend.columns; column++) {
            against_habit += blend.gains[row][column] * shares[column] / total;
        }
        for (int column = 0; column < blend.columns; column++) {
            blend.gains[row][column] += search->trust * (against_habit - blend.gains[row][column]);
        }
    }
    node->solution = matrix_solve(&blend, iterations);
    for (int column = 0; column < blend.columns; column++) {
        node->solution.columns[column] += search->trust * (shares[column] / total - node->solution.columns[column]);
    }
}

// Fills in the table of a node whose battle has been set.
static void open_node(Search *search, Node *node) {
    list_options(&node->battle, search->content, search->seat, !search->plan.never_switches, &node->own);
    list_options(&node->battle, search->content, engine_other_seat(search->seat), true, &node->foes);
    node->game.rows = int_max(1, node->own.count);
    node->game.columns = int_max(1, node->foes.count);
    int tosses = hangs_on_a_coin(search, &node->battle) ? ENGINE_SEAT_COUNT : 1;
    for (int row = 0; row < node->game.rows; row++) {
        for (int column = 0; column < node->game.columns; column++) {
            float total = 0;
            for (SeatId lucky = 0; lucky < tosses; lucky++) {
                Battle outcome;
                play(search, node, row, column, lucky, &outcome);
                total += value_of(search, &outcome);
            }
            node->game.gains[row][column] = total / (float)tosses;
            node->children[row][column] = 0;
        }
    }
    search->node_count++;
}

static int draw_exploring(const Search *search, const float mix[], int count) {
    float shares[MATRIX_MOVES_MAX];
    for (int move = 0; move < count; move++) {
        shares[move] = mix[move] + EXPLORATION / (float)count;
    }
    return matrix_draw(shares, count, search->rng);
}

// Follows likely choices down to an outcome that has no node, opens that, and revises the tables on the way back.
static void deepen(Search *search, Node *node) {
    int row = draw_exploring(search, node->solution.rows, node->game.rows);
    int column = draw_exploring(search, node->solution.columns, node->game.columns);
    bool is_new = node->children[row][column] == 0;
    Node *child = &search->nodes[is_new ? search->node_count : node->children[row][column]];
    if (is_new) {
        play(search, node, row, column, rng_between(search->rng, SEAT_FIRST, SEAT_SECOND), &child->battle);
        if (child->battle.verdict != VERDICT_OPEN) {
            search->rounds_played += node->game.rows; // a search that keeps reaching the end stops sooner
            return;
        }
        node->children[row][column] = (uint8_t)search->node_count;
        child->solution.value = value_of(search, &child->battle);
    }
    float old_value = child->solution.value;
    if (is_new) {
        open_node(search, child);
        solve(search, child, QUICK_ITERATIONS);
    } else {
        deepen(search, child);
    }
    // Where a coin is tossed, the child is only one of two outcomes.
    float share = hangs_on_a_coin(search, &node->battle) ? 0.5F : 1;
    node->game.gains[row][column] += share * (child->solution.value - old_value);
    solve(search, node, QUICK_ITERATIONS);
}

static void read_habits(Search *search, const BattleParty *foes) {
    for (Action action = 0; action <= ACTION_DEFEND; action++) {
        search->habits[action] = (float)foes->habits[action];
    }
    search->trust = search->plan.reads_habits ? habit_trust(foes) : 0;
}

Choice search_choice(const Battle *battle, const Content *content, SeatId seat, SearchPlan plan, Rng *rng) {
    Search search; // not zeroed, because it is large and few of its nodes may be used
    search.content = content;
    search.seat = seat;
    search.plan = plan;
    search.rng = rng;
    search.rounds_played = 0;
    search.node_count = 0;
    evaluator_prepare(&search.evaluator, battle, content);
    read_habits(&search, &battle->parties[engine_other_seat(seat)]);

    Node *root = &search.nodes[0];
    root->battle = *battle;
    open_node(&search, root);
    if (search.rounds_played < plan.rounds) {
        solve(&search, root, QUICK_ITERATIONS);
    }
    while (search.rounds_played < plan.rounds && search.node_count < NODES_MAX) {
        deepen(&search, root);
    }
    work_count(WORK_OF_ROUND_SEARCHED, search.rounds_played);
    solve(&search, root, FINAL_ITERATIONS);
    for (int row = 0; row < root->game.rows; row++) {
        root->solution.rows[row] *= root->solution.rows[row] < TRACE ? 0 : 1;
    }
    return root->own.list[matrix_draw(root->solution.rows, root->game.rows, rng)];
}
