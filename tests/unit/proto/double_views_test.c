// What each seat, and a watcher, is shown of a double battle between two pairs of friends.
#include "proto/codec.h"
#include "proto/fight_views.h"
#include "tests/support/specimens.h"

static Fight fight;
static Arena arena;
static Happenings last;

static int begin(void **state) {
    (void)state;
    Rng rng = rng_from_seed(1);
    Keeper one = keeper_of(SPECIMENS(PLODDER));
    Keeper other = keeper_of(SPECIMENS(SPRIG));
    Participant pair[] = {keeper_participant(&one), keeper_participant(&other)};
    fight = setup_double_player_battle(pair, 2, pair, 2, specimen_content(), &rng);
    last.count = 0;
    fight_begin(&fight, specimen_content(), &last);
    collection_free(&one.collection);
    collection_free(&other.collection);
    return 0;
}

static int end(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}

#define TOGETHER(name) cmocka_unit_test_setup_teardown(name, begin, end)

static FightView seen_by(SeatId seat) {
    return view_fight(specimen_content(), &arena, &fight, seat, &(Pack){0}, &last);
}

static void send_choice(SeatId seat, ChoiceView view) {
    Choice choice;
    assert_true(choice_from_view(&view, &choice, &(Problem){""}));
    last.count = 0;
    assert_int_equal(
        fight_choose(&fight, specimen_content(), seat, choice_in_fight(choice, &fight, seat), &(Pack){0}, &last),
        REFUSAL_NONE);
}

static Buffer all_that_outsiders_see(void) {
    FightView views[] = {seen_by(2), seen_by(3), view_fight_in_public(specimen_content(), &arena, &fight, 0, &last)};
    Buffer bytes = {0};
    for (int i = 0; i < COUNT_OF(views); i++) {
        encode_message(&bytes, MESSAGE_OF(FightView, &views[i]));
    }
    return bytes;
}

TEST(a_choice_is_shown_to_the_friend_and_to_nobody_else) {
    last.count = 0;
    Buffer before = all_that_outsiders_see();
    send_choice(1, (ChoiceView){.action = ACTION_SPECIAL, .target = 4});
    FightView friend = seen_by(0);
    assert_true(friend.turn == 1 && !friend.you.has_chosen && friend.allies[0].has_chosen);
    assert_true(friend.allies[0].chosen.action == ACTION_SPECIAL && friend.allies[0].chosen.target == 4);
    Buffer after = all_that_outsiders_see();
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.data, before.data, before.length);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(you_is_the_viewers_own_and_each_target_has_its_forecast) {
    FightView view = seen_by(3);
    assert_true(view.you.place == 4 && view.you.species == SPRIG && view.allies[0].place == 3);
    assert_true(view.foe.place == 1 && view.other_foes[0].place == 2);
    assert_true(view.choices[0].action == ACTION_ATTACK && view.choices[0].actor == 4 && view.choices[0].target == 1);
    assert_true(view.choices[1].action == ACTION_ATTACK && view.choices[1].target == 2);
    assert_true(view.forecasts[0].first && !view.forecasts[1].first);
}

TEST(bare_choices_strike_the_first_foe_and_foe_is_one_who_stands) {
    fight.engine_state.battle.parties[TEAM_SECOND].members[0].creature.hp = 1;
    for (SeatId seat = 0; seat < PLACES_MAX; seat++) {
        send_choice(seat, (ChoiceView){.action = seat == 3 ? ACTION_DEFEND : ACTION_ATTACK});
    }
    FightView view = seen_by(0);
    const HappeningView *strike = &view.events[1];
    assert_true(strike->kind == HAPPENED_ATTACK && strike->place == 2 && strike->other_place == 3);
    assert_true(view.foe.place == 4 && view.other_foes[0].hp == 0);
    assert_int_equal(view.choices[0].target, 4);
    assert_int_equal(seen_by(2).choices_count, 0);
}

RUN_TESTS(TOGETHER(a_choice_is_shown_to_the_friend_and_to_nobody_else),
          TOGETHER(you_is_the_viewers_own_and_each_target_has_its_forecast),
          TOGETHER(bare_choices_strike_the_first_foe_and_foe_is_one_who_stands))
