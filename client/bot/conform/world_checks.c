// Walking, and the wild creatures that it finds.
#include "client/bot/conform/checks.h"

static void a_step_moves_one_tile_and_others_see_it(Exam *exam) {
    Probe *cy = player_trainer(exam, CY);
    Probe *bo = player_trainer(exam, BO);
    int64_t id = CALL(bo, trainer_get, {0})->id;
    const WorldView *world = CALL(bo, world_get, {0});
    const Map *map = player_map(bo, world);
    Direction way = NORTH;
    Step step;
    while (!(step = walk_step(map, (Point){world->x, world->y}, way)).moved || step.exit) {
        EXPECT(exam, ++way < DIRECTION_COUNT, "A new trainer has nowhere to walk.");
    }
    const Position *position = CALL(bo, world_step, {.direction = way});
    expect_number(exam, "x", position->x, step.to.x);
    expect_number(exam, "y", position->y, step.to.y);

    // A crowded map has copies, and the two may be on different ones.
    bool is_awaited = false;
    for (int i = 0; i < world->players_count; i++) {
        is_awaited |= text_equal(world->players[i].name, cy->name);
    }
    for (int64_t deadline_ms = exam_step_deadline(exam); is_awaited;) {
        EXPECT(exam, socket_now_ms() < deadline_ms, "No world.moved told of the step.");
        const Moves *moved = &probe_await_event(cy, EVENT_world_moved)->world_moved;
        for (int i = 0; i < moved->moves_count; i++) {
            const Move *move = &moved->moves[i];
            is_awaited &= move->id != id || !point_equal((Point){move->x, move->y}, step.to);
        }
    }
}

static void an_unknown_word_is_refused(Exam *exam) {
    Bytes upward = LITERAL("\x91\x81\xA9"
                           "direction\xA2up");
    reply_refusal(probe_ask_raw(player_trainer(exam, BO), "world.step", upward), ERROR_BAD_PARAMS);
}

static int iron_rate(const SpeciesView *species) {
    static const int by_hundreds_of_kg[] = {-20, 0, 20, 30};
    int hundreds = species->weight_kg / 1000; // it is held in tenths
    int rate = species->catch_rate + by_hundreds_of_kg[hundreds < 3 ? hundreds : 3];
    return rate < 1 ? 1 : rate;
}

// Worked from the written rules rather than by catch_odds, so that it is a second opinion on our own server too.
static int64_t odds_by_the_rules(Lantern lantern, const SpeciesView *species, int64_t hp, int64_t max_hp) {
    int bonus_halves = 2;
    int rate = species->catch_rate;
    switch (lantern) {
    case LANTERN_STAR: return CATCH_DRAWS;
    case LANTERN_BRIGHT: bonus_halves = 3; break;
    case LANTERN_RADIANT: bonus_halves = 4; break;
    case LANTERN_SWIFT: bonus_halves = species->speed >= 100 ? 8 : 2; break;
    case LANTERN_IRON: rate = iron_rate(species); break;
    default: break;
    }
    int64_t alpha = (3 * max_hp - 2 * hp) * rate * bonus_halves / (3 * max_hp * 2);
    alpha = alpha < 1 ? 1 : alpha;
    return alpha < CATCH_DRAWS ? alpha + 1 : CATCH_DRAWS; // a draw of 0 wins too
}

static void expect_odds(Probe *player, const FightView *fight) {
    const ContenderView *foe = &fight->foe;
    const SpeciesView *species = CALL(player, bestiary_get, {foe->species});
    int lanterns = 0;
    expect_between(player->exam, "The wild creature's HP", foe->hp, 1, foe->max_hp);
    for (int i = 0; i < fight->choices_count; i++) {
        const ChoiceView *choice = &fight->choices[i];
        if (choice->action == ACTION_LANTERN) {
            int64_t odds = odds_by_the_rules(choice->lantern, species, foe->hp, foe->max_hp);
            EXPECT(player->exam, choice->odds == odds, "The odds of a %s lantern on %s at %d/%d HP are %d, not %d.",
                   lantern_words.list[choice->lantern], species->name, foe->hp, foe->max_hp, choice->odds, (int)odds);
            lanterns++;
        }
    }
    expect_number(player->exam, "The count of lanterns on offer", lanterns, LANTERN_COUNT);
}

static void the_odds_of_a_catch_follow_the_formula(Exam *exam) {
    Probe *bo = player_trainer(exam, BO);
    const FightView *fight = player_meet_wild(bo);
    expect_number(exam, "A wild creature's HP at first", fight->foe.hp, fight->foe.max_hp);
    expect_odds(bo, fight);
    fight = player_act(bo, fight, ACTION_HOLD_BACK);
    if (!fight->has_result) {
        expect_odds(bo, fight);
    }
}

static void a_star_lantern_catches_and_is_used_up(Exam *exam) {
    Probe *cy = player_trainer(exam, CY);
    const FightView *wild = player_meet_wild(cy);
    ChoiceView star = {.action = ACTION_LANTERN, .has_lantern = true, .lantern = LANTERN_STAR};
    const FightView *end = player_choose(cy, wild, &star);
    EXPECT(exam, end->has_result && end->result == RESULT_CAUGHT, "The creature was not caught.");
    const TrainerView *trainer = CALL(cy, trainer_get, {0});
    expect_number(exam, "The count of lanterns", trainer->lanterns_count, LANTERN_COUNT - 1);
    expect_number(exam, "The size of the party", trainer->companions_count, 2);
    expect_number(exam, "The newcomer's species", trainer->companions[1].species, wild->foe.species);
}

DEFINE_TOPIC(world, CHECK(a_step_moves_one_tile_and_others_see_it), CHECK(an_unknown_word_is_refused),
             CHECK(the_odds_of_a_catch_follow_the_formula), CHECK(a_star_lantern_catches_and_is_used_up));
