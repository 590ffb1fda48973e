// One seeded run is repeated with each choice that Ash could make, and with none. Until the round is settled, her
// opponent and a watcher must be sent the very same bytes, whatever they ask for.
#include "client/model/fights/fight.h"
#include "client/model/watching/watch.h"
#include "tests/sim/rig/script.h"

#include <string.h>

enum { NO_CHOICE = -1 };

typedef struct Overheard {
    int choice_count;
    Buffer secret;  // what Bryn and Cora were sent before Bryn chose
    Buffer settled; // and by the end of the round
} Overheard;

static void pry(Rig *rig, FightId id) {
    rig_run(rig, 7000);
    fight_of(rig, BRYN);
    ask(rig, CORA, REQUEST(watch_join, {id}));
    denial(rig, CORA, REQUEST(replay_get, {id}));
    for (int who = BRYN; who <= CORA; who++) {
        ask(rig, who, REQUEST(watch_list, {0}));
        ask(rig, who, REQUEST(player_online, {0}));
        ask(rig, who, REQUEST(player_profile, {.name = "Ash"}));
        ask(rig, who, REQUEST(collection_list, {.owner = "Ash"}));
        ask(rig, who, REQUEST(replay_list, {.name = "Ash"}));
    }
}

static Buffer overheard_so_far(const Rig *rig) {
    Buffer bytes = {0};
    buffer_append(&bytes, buffer_bytes(&rig->devices[BRYN].heard));
    buffer_append(&bytes, buffer_bytes(&rig->devices[CORA].heard));
    return bytes;
}

static Overheard overhear(int choice, bool ash_is_first) {
    Rig *rig = script_begin(1, 3);
    const Request *joining[] = {
        [ASH] = REQUEST(ladder_join, {.team = (int[]){1, 4, 7}, .team_count = 3}), [BRYN] = REQUEST(ladder_join, {0})};
    for (int turn = 0; turn < 2; turn++) {
        int who = ash_is_first == (turn == 0) ? ASH : BRYN;
        ask(rig, who, joining[who]);
    }
    FightId id = number_at(fight_of(rig, ASH), "id");
    script_choose(rig, ASH, (ChoiceView){.action = ACTION_ATTACK});
    script_choose(rig, BRYN, (ChoiceView){.action = ACTION_ATTACK});
    pry(rig, id);

    const FightView *view = &client_fight(rig->devices[ASH].client)->view;
    assert_int_equal(view->choices[view->choices_count - 1].action, ACTION_FORFEIT); // which is no secret
    Overheard overheard = {.choice_count = view->choices_count - 1};
    if (choice != NO_CHOICE) {
        script_choose(rig, ASH, view->choices[choice]);
    }
    // Long enough for a side that has not chosen to be spending its bank.
    for (int i = 0; i < 7; i++) {
        pry(rig, id);
    }
    for (int who = ASH; who <= BRYN; who++) {
        script_drop(rig, who);
        rig_run(rig, 3000);
        script_return(rig, who);
        pry(rig, id);
    }
    rig->rng = rng_from_seed(2); // Ash's call has drawn from it
    script_restart(rig);
    pry(rig, id);
    overheard.secret = overheard_so_far(rig);
    script_choose(rig, BRYN, (ChoiceView){.action = ACTION_ATTACK});
    overheard.settled = overheard_so_far(rig);
    script_end(rig);
    return overheard;
}

static bool is_same(const Buffer *one, const Buffer *other) {
    return one->length == other->length && memcmp(one->data, other->data, one->length) == 0;
}

static void overheard_free(Overheard *overheard) {
    buffer_free(&overheard->secret);
    buffer_free(&overheard->settled);
}

static void compare_every_choice(bool ash_is_first) {
    Overheard before = overhear(NO_CHOICE, ash_is_first);
    assert_true(before.choice_count >= 5);
    for (int choice = 0; choice < before.choice_count; choice++) {
        Overheard after = overhear(choice, ash_is_first);
        if (!is_same(&before.secret, &after.secret)) {
            fail_msg("Choice %d showed before the round was settled.", choice);
        }
        assert_false(is_same(&before.settled, &after.settled));
        overheard_free(&before);
        before = after;
    }
    overheard_free(&before);
}

// What Bryn and Cora are sent while Ash makes all four picks, beginning at that slot, and Bryn three.
static Overheard overhear_picks(int first_slot) {
    static const int team[] = {1, 2, 3, 4, 5, 6};
    Rig *rig = script_begin(1, 3);
    for (int who = ASH; who <= BRYN; who++) {
        ask(rig, who, REQUEST(ladder_join, {.team = team, .team_count = COUNT_OF(team)}));
    }
    FightId id = number_at(fight_of(rig, BRYN), "id");
    Overheard overheard = {0};
    for (int pick = 0; pick < PARTY_MAX; pick++) {
        int slot = (first_slot + pick) % TEAM_SPECIES_MAX;
        script_choose(rig, ASH, (ChoiceView){.action = ACTION_PICK, .has_slot = true, .slot = slot});
        pry(rig, id);
        if (pick == PARTY_MAX - 1) {
            script_restart(rig);
            pry(rig, id);
            overheard.secret = overheard_so_far(rig);
        }
        script_choose(rig, BRYN, (ChoiceView){.action = ACTION_PICK, .has_slot = true, .slot = pick});
    }
    overheard.settled = overheard_so_far(rig);
    script_end(rig);
    return overheard;
}

TEST(picks_stay_secret_until_the_leads_come_out) {
    Overheard one = overhear_picks(1);
    Overheard other = overhear_picks(4);
    assert_true(is_same(&one.secret, &other.secret));
    assert_false(is_same(&one.settled, &other.settled));
    overheard_free(&one);
    overheard_free(&other);
}

TEST(the_first_sides_choice_stays_secret) {
    compare_every_choice(true);
}

TEST(the_second_sides_choice_stays_secret) {
    compare_every_choice(false);
}

// The same for a duel, in which Ash strikes with a stance and Bryn then strikes back.
static Overheard overhear_duel(Stance stance) {
    Rig *rig = script_begin(1, 3);
    ask(rig, ASH, REQUEST(challenge_send, {.to = "Bryn", .kind = MATCH_DUEL, .levelled = true}));
    ask(rig, BRYN, REQUEST(challenge_accept, {.from = "Ash"}));
    const FightView *view = &client_fight(rig->devices[ASH].client)->view;
    FightId id = view->id;
    pry(rig, id);
    if (view->choices_count == 0) {
        script_choose(rig, BRYN, (ChoiceView){.action = ACTION_ATTACK});
    }
    script_choose(rig, ASH, (ChoiceView){.action = ACTION_ATTACK, .stance = stance});
    assert_int_equal(view->stance, stance);
    pry(rig, id);
    rig->rng = rng_from_seed(2); // the length of Ash's call has changed how it drew
    script_restart(rig);
    pry(rig, id);
    Overheard overheard = {.secret = overheard_so_far(rig)};
    script_choose(rig, BRYN, (ChoiceView){.action = ACTION_ATTACK});
    overheard.settled = overheard_so_far(rig);
    script_end(rig);
    return overheard;
}

TEST(a_stance_stays_secret_until_the_foe_strikes) {
    Overheard none = overhear_duel(STANCE_NONE);
    for (Stance stance = STANCE_BRACE; stance < STANCE_COUNT; stance++) {
        Overheard held = overhear_duel(stance);
        assert_true(is_same(&none.secret, &held.secret));
        assert_false(is_same(&none.settled, &held.settled));
        overheard_free(&held);
    }
    overheard_free(&none);
}

RUN_TESTS(cmocka_unit_test(a_stance_stays_secret_until_the_foe_strikes),
          cmocka_unit_test(picks_stay_secret_until_the_leads_come_out),
          cmocka_unit_test(the_first_sides_choice_stays_secret), cmocka_unit_test(the_second_sides_choice_stays_secret))
