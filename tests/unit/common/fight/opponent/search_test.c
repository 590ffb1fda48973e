// The search among the real species: what it may know, what it finds, and how strong it is.
#include "common/fight/opponent/guess.h"
#include "tests/support/kit_bout.h"
#include "tests/support/sparring.h"

static const Pack NO_LANTERNS = {0};

// Changes everything about the first seat that the second cannot know.
static Battle with_other_secrets(Battle battle, const Entries *entries, Rng *rng) {
    BattleParty *party = &battle.parties[SEAT_FIRST];
    battle.rng = rng_split(rng);
    for (int slot = 0; slot < party->count; slot++) {
        Creature *creature = &party->members[slot].creature;
        if (slot != party->places[0].active && !party->members[slot].has_been_out) {
            *creature = creature_create(entries->species[rng_between(rng, 0, entries->count - 1)], 30, rng);
        }
        creature->talent.attack = creature->talent.defense = rng_between(rng, 0, TALENT_MAX);
    }
    if (battle_awaits(&battle, SEAT_FIRST)) {
        Choice secret = opponent_choice(&battle, test_content(), SEAT_FIRST, CONTROLLER_RANDOM, rng);
        battle_choose(&battle, test_content(), SEAT_FIRST, secret, &NO_LANTERNS);
    }
    return battle;
}

static Choice choice_blind_to_secrets(const Battle *battle, Controller grade, const Entries *entries, Rng *rng) {
    Battle other = with_other_secrets(*battle, entries, rng);
    Rng same = *rng;
    Choice choice = opponent_choice(battle, test_content(), SEAT_SECOND, grade, rng);
    Choice again = opponent_choice(&other, test_content(), SEAT_SECOND, grade, &same);
    assert_non_null(choices_find(&(Choices){{choice}, 1}, again));
    return choice;
}

TEST(no_secret_changes_what_the_computer_chooses) {
    const Content *content = test_content();
    Entries entries = final_stages(content);
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 16; i++) {
        SparringParty first = random_party(&entries, &rng);
        Battle battle = sparring_battle(content, first, random_party(&entries, &rng), i % 8 < 4, &rng);
        while (battle.verdict == VERDICT_OPEN) {
            if (battle_awaits(&battle, SEAT_SECOND)) {
                Choice choice =
                    choice_blind_to_secrets(&battle, (Controller)(CONTROLLER_GREEDY + i % 4), &entries, &rng);
                assert_int_equal(battle_choose(&battle, content, SEAT_SECOND, choice, &NO_LANTERNS), REFUSAL_NONE);
            }
            if (battle_awaits(&battle, SEAT_FIRST)) {
                Choice choice = opponent_choice(&battle, content, SEAT_FIRST, CONTROLLER_KEEN, &rng);
                battle_choose(&battle, content, SEAT_FIRST, choice, &NO_LANTERNS);
            }
            battle_settle(&battle, content, NULL);
        }
    }
}

TEST(unseen_reserves_are_guessed_from_the_team_that_was_shown) {
    Rng rng = rng_from_seed(1);
    SparringParty party = {{3, 6, 9, 12}};
    Battle battle = sparring_battle(test_content(), party, party, true, &rng);
    Battle guess = guess_battle(&battle, test_content(), SEAT_SECOND, &rng);
    SparringParty guessed;
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        guessed.species[slot] = guess.parties[SEAT_FIRST].members[slot].creature.species;
    }
    assert_int_equal(guessed.species[0], 3);
    assert_true(party_has(&guessed, 6) && party_has(&guessed, 9) && party_has(&guessed, 12));
}

TEST(it_defends_against_a_fuse_that_would_fell_its_last_creature) {
    Bout bout = kit_bout((Kit){0}, (Kit){0});
    BattleParty *party = &bout.battle.parties[SEAT_SECOND];
    party->count = bout.battle.parties[SEAT_FIRST].count = 1;
    party->item_used[0][ITEM_POTION] = true;
    party->places[0].fuse_rounds = 1;
    party->places[0].fuse_damage = 100;
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(opponent_choice(&bout.battle, specimen_content(), SEAT_SECOND, CONTROLLER_MASTER, &rng).action,
                         ACTION_DEFEND);
    }
}

static double percent_against_greedy(Controller grade, int battles) {
    Rng rng = rng_from_seed(1);
    SparringScore score = spar_mirrored(test_content(), (Sparrer){.controller = grade},
                                        (Sparrer){.controller = CONTROLLER_GREEDY}, false, battles, &rng);
    print_message("%s beats greedy in %.0f%%.\n", words_at(&controller_words, (int)grade), score_percent(&score));
    return score_percent(&score);
}

TEST(the_last_keepers_beat_the_greedy_rule_and_the_first_does_not) {
    assert_true(percent_against_greedy(CONTROLLER_MASTER, 80) >= 60);
    assert_true(percent_against_greedy(CONTROLLER_KEEN, 200) >= 55);
    assert_true(percent_against_greedy(CONTROLLER_GENTLE, 200) < 50);
}

RUN_TESTS(cmocka_unit_test(no_secret_changes_what_the_computer_chooses),
          cmocka_unit_test(unseen_reserves_are_guessed_from_the_team_that_was_shown),
          cmocka_unit_test(it_defends_against_a_fuse_that_would_fell_its_last_creature),
          cmocka_unit_test(the_last_keepers_beat_the_greedy_rule_and_the_first_does_not))
