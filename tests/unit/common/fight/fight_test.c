// Seeded random fights, played through the fight interface and checked at every step.
#include "tests/support/bout.h"

#include <string.h>

// Each round can bring two choices and two replacements.
enum { MOVES_MAX = 4 * 100, HAPPENING_KINDS = HAPPENED_BOLT + 1 };

typedef struct Move {
    SeatId seat;
    Choice choice;
} Move;

typedef struct Play {
    Fight fight;
    Pack pack;
    int told_hp[ENGINE_SEAT_COUNT][PARTY_MAX]; // as the happenings have it
    uint64_t digest;                           // of all the happenings
    int kinds_seen[HAPPENING_KINDS];
    Move moves[MOVES_MAX];
    int move_count;
} Play;

static void enlist_at_random(Play *play, SeatId seat, int count, int level, Rng *rng) {
    const Content *content = specimen_content();
    for (int slot = 0; slot < count; slot++) {
        const Species *species = content->species[rng_between(rng, 0, content->species_count - 1)];
        Creature creature = creature_create(species, level + rng_between(rng, 0, 5), rng);
        if (rng_percent(rng, 25)) {
            creature.hp = rng_between(rng, slot == count - 1 ? 1 : 0, creature.hp);
        }
        battle_add_creature(&play->fight.engine_state.battle, seat, &creature);
        play->told_hp[seat][slot] = creature.hp;
    }
}

static int hp_change(const Happening *happening) {
    switch (happening->kind) {
    case HAPPENED_SPECIAL:
    case HAPPENED_DAMAGE:
    case HAPPENED_BURN: return -happening->amount;
    case HAPPENED_HEAL:
    case HAPPENED_ITEM: return happening->amount;
    default: return 0;
    }
}

// Every change of HP must be told, with its amount, and stay within bounds.
static void follow(Play *play, const Happenings *happenings) {
    for (const Happening *it = happenings->list; it < happenings->list + happenings->count; it++) {
        ContenderId subject = happening_subject(it);
        int *hp = &play->told_hp[subject.seat][subject.slot];
        Contender contender = fight_contender(&play->fight, specimen_content(), subject.seat, subject.slot);
        *hp = it->kind == HAPPENED_CATCH && it->lantern == LANTERN_DEW ? contender.max_hp : *hp + hp_change(it);
        assert_int_equal(it->hp, *hp);
        assert_in_range(*hp, 0, contender.max_hp);
        const int fields[] = {(int)it->kind, subject.seat, subject.slot, it->hp, it->amount, (int)it->status};
        for (int i = 0; i < COUNT_OF(fields); i++) {
            play->digest = play->digest * 1000003 + (uint64_t)fields[i];
        }
        play->kinds_seen[it->kind]++;
    }
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        for (int slot = 0; slot < fight_lineup(&play->fight, seat).size; slot++) {
            assert_int_equal(fight_contender(&play->fight, specimen_content(), seat, slot).hp,
                             play->told_hp[seat][slot]);
        }
    }
}

static void start(Play *play, int seed) {
    static const Controller controllers[] = {
        [FIGHT_RIVAL] = CONTROLLER_RANDOM, [FIGHT_WILD] = CONTROLLER_WILD, [FIGHT_BATTLE] = CONTROLLER_PLAYER};
    Rng rng = rng_from_seed((uint64_t)seed);
    FightKind kind = (FightKind)(seed % COUNT_OF(controllers));
    *play = (Play){.fight = fight_create(kind, &rng)};
    fight_seat_player(&play->fight, TEAM_FIRST, 1, "");
    fight_seat_computer(&play->fight, TEAM_SECOND, controllers[kind], "");
    fight_set_temper(&play->fight, (Temper)rng_between(&rng, 0, TEMPER_COUNT - 1), 0);
    play->pack.lodge_is_full = rng_percent(&rng, 20);
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        play->pack.lanterns[lantern] = rng_percent(&rng, 30);
    }
    int level = rng_between(&rng, 1, 45);
    enlist_at_random(play, SEAT_FIRST, rng_between(&rng, 1, 4), level, &rng);
    enlist_at_random(play, SEAT_SECOND, kind == FIGHT_WILD ? 1 : rng_between(&rng, 1, 4), level, &rng);
    Happenings happenings = {0};
    fight_begin(&play->fight, specimen_content(), &happenings);
    follow(play, &happenings);
}

static void make_move(Play *play, Move move) {
    Happenings happenings = {0};
    int turn = play->fight.turn;
    assert_int_equal(fight_choose(&play->fight, specimen_content(), move.seat, move.choice, &play->pack, &happenings),
                     REFUSAL_NONE);
    assert_in_range(play->fight.turn, turn + (happenings.count > 0), turn + 1);
    follow(play, &happenings);
    assert_true(play->move_count < MOVES_MAX);
    play->moves[play->move_count++] = move;
}

// Some player must always have a choice. Giving up is made rare, so that most fights are fought out.
static Move random_move(const Play *play, Rng *rng) {
    SeatId seat =
        play->fight.seats[SEAT_SECOND].controller == CONTROLLER_PLAYER && rng_coin(rng) ? SEAT_SECOND : SEAT_FIRST;
    Choices choices = fight_choices(&play->fight, specimen_content(), seat, &play->pack);
    if (choices.count == 0) {
        seat = engine_other_seat(seat);
        choices = fight_choices(&play->fight, specimen_content(), seat, &play->pack);
    }
    assert_int_equal(play->fight.seats[seat].controller, CONTROLLER_PLAYER);
    assert_true(choices.count > 0);
    for (;;) {
        Choice choice = choices.list[rng_between(rng, 0, choices.count - 1)];
        if ((choice.action != ACTION_FORFEIT && choice.action != ACTION_RUN) || rng_percent(rng, 3)) {
            return (Move){seat, choice};
        }
    }
}

static void check_choice(const Play *play, SeatId seat, const Choices *listed, Choice choice) {
    Fight copy;
    memcpy(&copy, &play->fight, sizeof copy);
    Happenings happenings;
    happenings.count = 0;
    Refusal refusal = fight_choose(&copy, specimen_content(), seat, choice, &play->pack, &happenings);
    bool may_forfeit = play->fight.kind != FIGHT_WILD && !fight_is_over(&play->fight);
    bool is_legal = choices_find(listed, choice) || (choice.action == ACTION_FORFEIT && may_forfeit);
    assert_int_equal(refusal == REFUSAL_NONE, is_legal);
    if (refusal != REFUSAL_NONE) {
        assert_int_equal(memcmp((const char *)&copy, (const char *)&play->fight, sizeof copy), 0);
        assert_int_equal(happenings.count, 0);
        assert_true(refusal_text(refusal)[0] != '\0');
    }
}

static void check_every_choice(const Play *play) {
    static const int variants[ACTION_COUNT] = {
        [ACTION_ITEM] = 3, [ACTION_SWITCH] = 5, [ACTION_SLIP] = 5, [ACTION_LANTERN] = 7};
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT && play->fight.seats[seat].controller == CONTROLLER_PLAYER; seat++) {
        Choices listed = fight_choices(&play->fight, specimen_content(), seat, &play->pack);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            for (int i = 0; i <= variants[action]; i++) {
                check_choice(
                    play, seat, &listed,
                    (Choice){
                        .action = action, .item = (Item)(i % ITEM_COUNT), .target.slot = i - 1, .lantern = (Lantern)i});
            }
        }
    }
}

static void play_out(Play *play, int seed, void (*check)(const Play *play)) {
    Rng rng = rng_from_seed(~(uint64_t)seed);
    start(play, seed);
    while (!fight_is_over(&play->fight)) {
        make_move(play, random_move(play, &rng));
        if (check) {
            check(play);
        }
    }
}

TEST(random_fights_end_within_a_hundred_rounds_and_tell_every_change_of_hp) {
    int kinds_seen[HAPPENING_KINDS] = {0};
    for (int seed = 0; seed < 3000; seed++) {
        Play play;
        play_out(&play, seed, NULL);
        assert_in_range(play.fight.engine_state.battle.rounds_played, 0, 100);
        for (int kind = 0; kind < HAPPENING_KINDS; kind++) {
            kinds_seen[kind] += play.kinds_seen[kind];
        }
    }
    // Random play seldom lasts until time is up, but must reach everything else.
    for (int kind = 0; kind < HAPPENING_KINDS; kind++) {
        assert_true(kinds_seen[kind] > 0 || (kind >= HAPPENED_TIME_UP && kind < HAPPENED_EFFECT));
    }
}

TEST(exactly_the_listed_choices_are_accepted_and_a_refusal_changes_no_byte) {
    for (int seed = 0; seed < 600; seed++) {
        Play play;
        play_out(&play, seed, check_every_choice);
    }
}

TEST(the_same_seed_and_choices_give_the_same_fight) {
    for (int seed = 0; seed < 1000; seed++) {
        Play play;
        Play replay;
        play_out(&play, seed, NULL);
        start(&replay, seed);
        for (int i = 0; i < play.move_count; i++) {
            make_move(&replay, play.moves[i]);
        }
        assert_int_equal(replay.digest, play.digest);
        assert_int_equal(fight_verdict(&replay.fight), fight_verdict(&play.fight));
        assert_int_equal(replay.fight.engine_state.battle.rng.draws, play.fight.engine_state.battle.rng.draws);
    }
}

TEST(a_secret_choice_tells_nothing_and_the_answer_shows_the_attacks_sentence_and_the_status) {
    Fight fight = {.kind = FIGHT_BATTLE,
                   .turn = 1,
                   .seats = {{.team = TEAM_FIRST}, {.team = TEAM_SECOND}},
                   .seat_count = 2,
                   .engine_state.battle = bout_of(SPECIMENS(EMBER), SPECIMENS(PLODDER), 1).battle};
    Happenings happenings = {0};
    fight_choose(&fight, specimen_content(), SEAT_FIRST, DO(SPECIAL), &(Pack){0}, &happenings);
    assert_int_equal(happenings.count, 0);
    assert_int_equal(fight.turn, 1);
    fight_choose(&fight, specimen_content(), SEAT_SECOND, DO(ATTACK), &(Pack){0}, &happenings);
    assert_int_equal(fight.turn, 2);
    const Happening *special = happening_of(&happenings, SEAT_FIRST, HAPPENED_SPECIAL);
    Contender user = fight_contender(&fight, specimen_content(), special->actor.seat, special->actor.slot);
    assert_string_equal(user.special->description, "It shoves.");
    assert_string_equal(user.normal->description, "It nudges.");
    assert_false(user.statuses[STATUS_BURN]);
    assert_true(fight_contender(&fight, specimen_content(), SEAT_SECOND, 0).statuses[STATUS_BURN]);
}

#define assert_contender(id, seat_, slot_) \
    do { \
        assert_int_equal((id).seat, seat_); \
        assert_int_equal((id).slot, slot_); \
    } while (0)

TEST(choices_and_happenings_name_their_actor_and_their_target) {
    Bout bout = bout_of(SPECIMENS(EMBER, DRIP), SPECIMENS(SPRIG, PLODDER), 1);
    bout_play(&bout, DO(DEFEND), SEND(1));
    Choices choices = battle_choices(&bout.battle, specimen_content(), SEAT_SECOND, &bout.pack);
    assert_contender(choices_find(&choices, DO(ATTACK))->actor, SEAT_SECOND, 1);
    assert_contender(choices_find(&choices, DO(ATTACK))->target, SEAT_FIRST, 0);
    assert_contender(choices_find(&choices, DO(DEFEND))->target, SEAT_SECOND, 1);
    assert_contender(choices_find(&choices, SEND(0))->target, SEAT_SECOND, 0);
    bout_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_story(bout, "1:special 2:damage 2:status 2:attack 1:damage");
    for (int i = 0; i < 3; i++) {
        assert_contender(bout.last.list[i].actor, SEAT_FIRST, 0);
        assert_contender(bout.last.list[i].target, SEAT_SECOND, 1);
    }
    assert_contender(bout.last.list[4].actor, SEAT_SECOND, 1);
    assert_contender(bout.last.list[4].target, SEAT_FIRST, 0);
}

TEST(four_seats_have_two_leaders_and_a_clock_each) {
    Fight fight = {.seats = {{.team = TEAM_FIRST}, {.team = TEAM_FIRST}, {.team = TEAM_SECOND}, {.team = TEAM_SECOND}},
                   .seat_count = 4};
    assert_int_equal(fight_foe_of(&fight, 1), 2);
    assert_int_equal(fight_foe_of(&fight, 3), 0);
    assert_true(fight_are_allies(&fight, 2, 3) && !fight_are_allies(&fight, 1, 2));
    assert_false(fight_reconcile(&fight, specimen_content())); // no engine plays it

    Clock clock = clock_create((ClockRules){.turn_ms = 10, .bank_ms = 100}, fight.seat_count);
    Awaited last = {.seats[3] = true};
    clock_pass(&clock, last, 40);
    assert_int_equal(clock_soonest_ms(&clock, last), 70);
    clock_end_turn(&clock);
    assert_int_equal(clock.seats[2].bank_ms, 100);
    assert_int_equal(clock.seats[3].bank_ms, 70);
}

RUN_TESTS(cmocka_unit_test(choices_and_happenings_name_their_actor_and_their_target),
          cmocka_unit_test(four_seats_have_two_leaders_and_a_clock_each),
          cmocka_unit_test(random_fights_end_within_a_hundred_rounds_and_tell_every_change_of_hp),
          cmocka_unit_test(exactly_the_listed_choices_are_accepted_and_a_refusal_changes_no_byte),
          cmocka_unit_test(the_same_seed_and_choices_give_the_same_fight),
          cmocka_unit_test(a_secret_choice_tells_nothing_and_the_answer_shows_the_attacks_sentence_and_the_status))
