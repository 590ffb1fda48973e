#include "common/fight/opponent/double_search.h"

#include "common/base/work.h"
#include "common/fight/battle/spots.h"
#include "common/fight/opponent/options.h"

// A choice that was made less than this often, beside the commonest, is noise from the early draws.
static const float TRACE = 0.4F;

// What has been learnt about one place's choices.
typedef struct Learner {
    SearchOptions options;
    float regrets[MATRIX_MOVES_MAX]; // never below 0
    float chosen[MATRIX_MOVES_MAX];  // the sum of its mixes, with the later ones counting for more
    float habits[MATRIX_MOVES_MAX];  // of a foe
    float trust;                     // how likely it is to choose by them
    int drawn;
} Learner;

typedef struct DoubleSearch {
    const Battle *battle;
    const Content *content;
    SearchPlan plan;
    Rng *rng;
    Evaluator evaluator;
    Learner learners[PLACES_MAX];
    Dice dice;
    int rounds_played;
} DoubleSearch;

static void read_habits(Learner *learner, const BattleParty *party) {
    const SearchOptions *options = &learner->options;
    int ways[ACTION_COUNT] = {0};
    for (int i = 0; i < options->count; i++) {
        ways[options->list[i].action]++;
    }
    for (int i = 0; i < options->count; i++) {
        Action action = options->list[i].action;
        if (action <= ACTION_DEFEND && party->habits[action] > 0) {
            learner->habits[i] = (float)party->habits[action] / (float)ways[action];
            learner->trust = habit_trust(party);
        }
    }
}

// A seat's second place can be listed only once its first has chosen, so the first is given its plainest choice.
static void list_all_options(DoubleSearch *search, TeamId own_team) {
    Battle listed = *search->battle;
    for (SpotId spot = 0; spot < PLACES_MAX; spot++) {
        Learner *learner = &search->learners[spot];
        bool is_own = spot_team(spot) == own_team;
        SeatId seat = battle_seat_at(&listed, spot);
        if (!battle_awaits_spot(&listed, spot)) {
            continue;
        }
        list_options(&listed, search->content, seat, !is_own || !search->plan.never_switches, &learner->options);
        battle_choose(&listed, search->content, seat, learner->options.list[0], &(Pack){0});
        if (!is_own && search->plan.reads_habits) {
            read_habits(learner, PARTY_AT(&listed, spot));
        }
    }
}

// Plays the drawn choices, and gives their worth to the first team.
static float play_drawn(DoubleSearch *search) {
    Battle outcome = *search->battle;
    for (SpotId spot = 0; spot < PLACES_MAX; spot++) {
        const Learner *learner = &search->learners[spot];
        if (learner->options.count > 0) {
            const Choice *choice = &learner->options.list[learner->drawn];
            PLACE_AT(&outcome, spot)->choice =
                battle_is_claimed(&outcome, spot, choice) ? learner->options.list[0] : *choice;
            PLACE_AT(&outcome, spot)->has_choice = true;
        }
    }
    battle_play_step(&outcome, search->content, search->dice, NULL);
    search->rounds_played++;
    return evaluator_value(&search->evaluator, &outcome, search->plan.weights);
}

// Each choice's share is in proportion to its regret.
static void find_mix(const Learner *learner, float mix[static MATRIX_MOVES_MAX]) {
    float total = 0;
    for (int i = 0; i < learner->options.count; i++) {
        total += learner->regrets[i];
    }
    for (int i = 0; i < learner->options.count; i++) {
        mix[i] = total > 0 ? learner->regrets[i] / total : 1 / (float)learner->options.count;
    }
}

static void draw_choice(Learner *learner, Rng *rng) {
    float mix[MATRIX_MOVES_MAX] = {0};
    find_mix(learner, mix);
    bool is_by_habit = rng_percent(rng, (int)(100 * learner->trust));
    learner->drawn = matrix_draw(is_by_habit ? learner->habits : mix, learner->options.count, rng);
}

static void learn(DoubleSearch *search, SpotId spot, int pass) {
    Learner *learner = &search->learners[spot];
    float mix[MATRIX_MOVES_MAX] = {0};
    float values[MATRIX_MOVES_MAX] = {0};
    float expected = 0;
    find_mix(learner, mix);
    for (int i = 0; i < learner->options.count; i++) {
        learner->drawn = i;
        values[i] = spot_team(spot) == TEAM_FIRST ? play_drawn(search) : -play_drawn(search);
        expected += mix[i] * values[i];
    }
    for (int i = 0; i < learner->options.count; i++) {
        float regret = learner->regrets[i] + values[i] - expected;
        learner->regrets[i] = regret > 0 ? regret : 0;
    }
    find_mix(learner, mix);
    for (int i = 0; i < learner->options.count; i++) {
        learner->chosen[i] += (float)pass * mix[i];
    }
    draw_choice(learner, search->rng);
}

static Choice settle_on_choice(Learner *learner, Rng *rng) {
    float most = 0;
    for (int i = 0; i < learner->options.count; i++) {
        most = learner->chosen[i] > most ? learner->chosen[i] : most;
    }
    for (int i = 0; i < learner->options.count; i++) {
        learner->chosen[i] *= learner->chosen[i] < TRACE * most ? 0 : 1;
    }
    return learner->options.list[matrix_draw(learner->chosen, learner->options.count, rng)];
}

Choice double_search_choice(const Battle *battle, const Content *content, SeatId seat, SearchPlan plan, Rng *rng) {
    SpotId own = battle_awaited_spot(battle, seat);
    DoubleSearch search = {.battle = battle, .content = content, .plan = plan, .rng = rng};
    evaluator_prepare(&search.evaluator, battle, content);
    list_all_options(&search, spot_team(own));
    // The foes go first in each pass, so that its own last thought is an answer to theirs.
    SpotId order[PLACES_MAX] = {spot_first_foe(own), spot_partner(spot_first_foe(own)), spot_partner(own), own};
    for (int pass = 1; pass == 1 || search.rounds_played < plan.rounds; pass++) {
        search.dice = battle_roll_dice(battle, rng);
        for (int i = 0; i < PLACES_MAX; i++) {
            if (search.learners[order[i]].options.count > 0) {
                learn(&search, order[i], pass);
            }
        }
    }
    work_count(WORK_OF_ROUND_SEARCHED, search.rounds_played);
    return settle_on_choice(&search.learners[own], rng);
}
