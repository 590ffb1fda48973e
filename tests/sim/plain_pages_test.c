// What one player hears in plain text: hints, the pages, and fights in person.
#include "tests/sim/rig/typist.h"

#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/motion.h"
#include "client/model/world/roamers.h"
#include "client/text/sentence.h"
#include "tests/support/test.h"

static Typist *arrive(void) {
    return typist_arrive(bare_create(REGISTRATION_OPEN), "Ana");
}

static void finish(Typist *typist) {
    Bare *bare = typist->bare;
    typist_leave(typist);
    bare_free(bare);
}

static Typist *arrive_with_three(void) {
    Typist *ana = arrive();
    bare_order(ana->bare,
               REQUEST(admin_give_creature, {.name = "Ana", .species = test_species("bellowox")->number, .level = 7}));
    bare_order(ana->bare,
               REQUEST(admin_give_creature, {.name = "Ana", .species = test_species("vanehart")->number, .level = 9}));
    assert_contains(type_lines(ana, "collection"), "3 in all, sorted by oldest.\n1. Ewerling: ");
    return ana;
}

TEST(each_hint_is_said_once) {
    Typist *ana = typist_register(bare_create(REGISTRATION_OPEN), "Ana");
    assert_contains(ana->heard, "Hint: You both choose in secret. Attack is a good start.\n1. Attack");
    assert_lacks(type_lines(ana, "look"), "Hint");
    assert_contains(type_lines(ana, "defend"), "Hint: Special beats Attack");
    assert_contains(type_lines(ana, "forfeit\nyes"), "Hint: The road east leads to the reeds. Pick a place");
    assert_lacks(type_lines(ana, "look"), "The road east");
    assert_contains(type_lines(ana, "go reeds\nsearch"), "Hint: To catch it, tire it first.");
    assert_lacks(type_lines(ana, "defend"), "To catch it");
    finish(ana);
}

TEST(news_of_a_trade_is_said_once) {
    static const char NEWS[] = "Offer sent to Bo";
    Typist *ana = arrive_with_three();
    typist_leave(typist_arrive(ana->bare, "Bo"));
    assert_contains(type_lines(ana, "back\ntrades\nmake\nBo\n1\nbellowox\nsend"), NEWS);
    assert_lacks(strstr(ana->heard, NEWS) + 1, NEWS);
    finish(ana);
}

TEST(a_creature_in_sight_is_described_and_can_be_walked_up_to) {
    Typist *ana = arrive();
    type_lines(ana, "go reeds");
    const Roamers *roamers = client_roamers(ana->client);
    RoamerView chosen = roamers->views[0];
    Sentence row = say("1. %s: level %d, ", chosen.name, chosen.level);
    for (int tries = 0; roamers->views[0].id == chosen.id; tries++) {
        assert_in_range(tries, 0, 9);
        assert_contains(type_lines(ana, "approach"), row.text);
        assert_contains(ana->heard, "not yet caught, ");
        type_lines(ana, "1");
        ContenderView foe = client_fight(ana->client)->view.foe;
        while (flow_stage(ana->client) == STAGE_FIGHT) {
            type_lines(ana, "run");
        }
        bool was_hidden = roamers->views[0].id == chosen.id;
        assert_true(was_hidden || (foe.species == chosen.species && foe.level == chosen.level));
    }
    assert_true(ana->due_ms > ana->client->now_ms + ROAMING_BEAT_MS);
    finish(ana);
}

TEST(a_fight_does_not_wake_it_for_frames) {
    Typist *ana = typist_register(bare_create(REGISTRATION_OPEN), "Ana");
    assert_contains(type_lines(ana, "attack"), "Rook's Thatchet, level 5 plant: ");
    assert_true(ana->due_ms > ana->client->now_ms + FRAME_MS);
    finish(ana);
}

TEST(a_collection_is_sorted_searched_and_filtered) {
    Typist *ana = arrive_with_three();
    assert_contains(type_lines(ana, "sort\nspeed"), "sorted by speed.\n1. Vanehart: speed 130, level 9");
    assert_contains(type_lines(ana, "search\nELLO"), "1 found, named like ELLO, sorted by speed.\n1. Bellowox: ");
    assert_contains(type_lines(ana, "filter\ntype"), "Which type?\n1. any");
    assert_contains(type_lines(ana, "water"), "0 found, named like ELLO, of type water,");
    assert_contains(type_lines(ana, "search\n"), "1 found, of type water, sorted by speed.\n1. Ewerling: ");
    assert_contains(type_lines(ana, "show all\nfilter\nweakness\nwater"), "2 found, weak to water,");
    assert_contains(type_lines(ana, "filter\ngender\ngenderless"), "weak to water, genderless,");
    assert_contains(type_lines(ana, "show all"), "3 in all, sorted by speed.");
    finish(ana);
}

TEST(a_change_to_a_creature_is_said_only_if_it_was_made) {
    Typist *ana = arrive_with_three();
    assert_contains(type_lines(ana, "vanehart\nlead"), "Vanehart leads your party.");
    assert_contains(type_lines(ana, "bellowox\nrelease"), "Release Bellowox for good?\n1. No");
    assert_contains(type_lines(ana, "1"), "3 in all");
    assert_contains(type_lines(ana, "bellowox\nrelease\nyes"), "You let Bellowox go.\nYour collection.\n2 in all");
    assert_contains(type_lines(ana, "ewerling\nrelease\nyes"), "You let Ewerling go.");
    assert_lacks(type_lines(ana, "vanehart\nrelease\nyes"), "You let");
    assert_contains(ana->heard, "1 in all");
    finish(ana);
}

TEST(the_bestiary_trainer_and_journal_are_read_out) {
    Typist *ana = arrive();
    assert_contains(type_lines(ana, "bestiary"), "4. Ewerling: water; caught");
    assert_contains(type_lines(ana, "next"), "These are 11 to 20 of 151.");
    assert_contains(type_lines(ana, "look one up\nkiln"), "Kilnip grows into Glazehob at level 16.");
    assert_contains(type_lines(ana, "back\nlook one up\n151"), "Found at Sailcloth Hill.");
    assert_contains(type_lines(ana, "back\nlook one up\n152"), "No species has that name or number.");
    assert_contains(type_lines(ana, "back\ntrainer"), "Ana, a level 1 elf mage");
    assert_contains(ana->heard, "hearth, dew. Spare at the lodge: 0. Coins: 0.");
    assert_contains(type_lines(ana, "back\njournal"), "Tallow Fen: dark; you are here.");
    assert_lacks(ana->heard, "Travel to");
    finish(ana);
}

static const Species *species_with(Effect effect) {
    int i = 0;
    while (species_attack(test_content()->species[i], effect_is_special(effect))->effect != effect) {
        assert_true(++i < test_content()->species_count);
    }
    return test_content()->species[i];
}

static const char *meet(Typist *ana, const Species *species, int level) {
    bare_order(ana->bare, REQUEST(admin_encounter, {.name = "Ana", .species = species->number, .level = level}));
    return typist_listen(ana, 0);
}

TEST(a_battle_tells_what_each_strike_will_do_and_the_kits_on_request) {
    Typist *ana = arrive_with_three();
    const Species *foe = species_with(EFFECT_FUSE);
    assert_contains(meet(ana, foe, 2), " damage, ");
    assert_contains(ana->heard, "costs 3 HP, confuses");
    assert_contains(ana->heard, "Hint: Hold back or miss a throw");
    assert_contains(ana->heard, "% to bolt");
    assert_contains(type_lines(ana, " DETAILS"), effect_text(EFFECT_FUSE)->description);
    assert_contains(ana->heard, temper_text(foe->temper)->description);
    assert_contains(ana->heard, "Ana's Ewerling, level 5: water, speed ");
    assert_lacks(ana->heard, "Vanehart");
    assert_contains(type_lines(ana, "details all"), "In reserve, Vanehart, level 9: ");
    assert_contains(type_lines(ana, "switch"), " HP, deals ");
    type_lines(ana, "back\nrun");
    assert_contains(type_lines(ana, "details"), "No choice has that name");
    assert_lacks(meet(ana, foe, 2), "Hint: Hold back or miss a throw");
    finish(ana);
}

TEST(after_a_faint_each_reserve_is_set_against_the_foe) {
    Typist *ana = arrive_with_three();
    meet(ana, test_species("thatchet"), LEVEL_MAX);
    for (int turn = 0; !has_heard(ana, "Send out whom?"); turn++) {
        assert_true(turn < 20);
        type_lines(ana, "attack");
    }
    assert_contains(ana->heard, ", takes ");
    assert_contains(ana->heard, ", faster\n");
    assert_contains(type_lines(ana, "vanehart"), "Vanehart steps into the light.");
    finish(ana);
}

TEST(the_bestiary_and_an_offer_of_growth_give_the_rules_of_a_kit) {
    Typist *ana = arrive();
    const Species *grown = test_species("glazehob");
    assert_contains(type_lines(ana, "bestiary\nlook one up\nglazehob"),
                    effect_text(grown->special.effect)->description);
    assert_contains(ana->heard, trait_text(grown->trait)->description);
    assert_contains(ana->heard, temper_text(grown->temper)->description);
    type_lines(ana, "back\nback");
    bare_order(ana->bare,
               REQUEST(admin_give_creature, {.name = "Ana", .species = test_species("kilnip")->number, .level = 16}));
    assert_contains(typist_listen(ana, 0), say("New! %s: ", trait_text(grown->trait)->name).text);
    finish(ana);
}

TEST(a_moonlit_creature_is_told_apart_and_described) {
    Typist *ana = arrive();
    assert_lacks(type_lines(ana, "bestiary\nkilnip"), "moonlit");
    type_lines(ana, "back\nback");
    bare_order(ana->bare, REQUEST(admin_encounter, {.name = "Ana", .species = 1, .level = 2, .moonlit = true}));
    assert_contains(typist_listen(ana, 0), "a wild Kilnip! It is moonlit: a rare sight!");
    assert_contains(ana->heard, "level 2 fire, moonlit: ");
    assert_contains(type_lines(ana, "lantern\nstar\nyes\ncollection"), " HP, moonlit, party place 2");
    assert_contains(type_lines(ana, "kilnip"), "A moonlit Kilnip is indigo and gold.");
    assert_contains(type_lines(ana, "back\nback\nbestiary"), "1. Kilnip: fire; caught, and moonlit");
    assert_contains(type_lines(ana, "kilnip"), "A moonlit Kilnip is indigo and gold.");
    finish(ana);
}

TEST(a_deed_is_told_and_its_title_worn) {
    Typist *ana = arrive();
    bare_order(ana->bare, REQUEST(admin_give_creature, {.name = "Ana", .species = 1, .level = 2, .moonlit = true}));
    assert_contains(typist_listen(ana, 0), "Deed done! Own a moonlit creature. You may wear the title Moongazer.");
    assert_contains(type_lines(ana, "deeds"), "Moongazer: done. Own a moonlit creature.");
    assert_contains(type_lines(ana, "magpie"), "That title is yet to be earned. Pick up");
    assert_lacks(ana->heard, "Others now know");
    assert_contains(type_lines(ana, "moongazer"), "Others now know you as Ana the Moongazer.");
    assert_contains(type_lines(ana, "back\ntrainer"), "You bear the title Moongazer.");
    assert_contains(type_lines(ana, "back\nwardrobe"), "1. rose lantern: 400 coins. Its glass");
    assert_contains(type_lines(ana, "aurora"), "You need 9000 more coins for that.");
    finish(ana);
}

TEST(a_monster_is_fought_in_person) {
    Typist *ana = arrive();
    bare_order(ana->bare, REQUEST(admin_monster, {.name = "Ana"}));
    assert_contains(typist_listen(ana, 0), "Ember Warden: ");
    assert_contains(ana->heard, "Hint: Here you fight in person.");
    assert_contains(ana->heard, "Ember Warden will strike you for ");
    assert_contains(ana->heard, "2. Special, not now");
    assert_contains(ana->heard, "3. Parry, not now");
    assert_contains(type_lines(ana, "special"), "You lack the energy");
    assert_contains(type_lines(ana, "auto"), "Defeat. The dark wins this one.");
    finish(ana);
}

TEST(the_computer_stands_in_when_nobody_comes) {
    Typist *ana = arrive();
    assert_lacks(type_lines(ana, "versus\nrated duel"), "computer");
    assert_contains(typist_listen(ana, (int64_t)settings_default().stand_in_s * SECOND_MS), "Type computer to play");
    assert_contains(type_lines(ana, "computer"), "Unrated, played by the computer");
    assert_contains(type_lines(ana, "special"), "2. Press: if they attack, they lose 13");
    assert_contains(type_lines(ana, "press"), "Hint: They guess at you, too.");
    assert_contains(type_lines(ana, "auto"), " falls.");
    assert_contains(ana->heard, "Your battle rating is 1500");
    finish(ana);
}

RUN_TESTS(cmocka_unit_test(a_creature_in_sight_is_described_and_can_be_walked_up_to),
          cmocka_unit_test(each_hint_is_said_once), cmocka_unit_test(a_fight_does_not_wake_it_for_frames),
          cmocka_unit_test(a_collection_is_sorted_searched_and_filtered),
          cmocka_unit_test(a_change_to_a_creature_is_said_only_if_it_was_made),
          cmocka_unit_test(the_bestiary_trainer_and_journal_are_read_out),
          cmocka_unit_test(a_battle_tells_what_each_strike_will_do_and_the_kits_on_request),
          cmocka_unit_test(after_a_faint_each_reserve_is_set_against_the_foe),
          cmocka_unit_test(news_of_a_trade_is_said_once),
          cmocka_unit_test(the_bestiary_and_an_offer_of_growth_give_the_rules_of_a_kit),
          cmocka_unit_test(a_moonlit_creature_is_told_apart_and_described),
          cmocka_unit_test(a_deed_is_told_and_its_title_worn), cmocka_unit_test(a_monster_is_fought_in_person),
          cmocka_unit_test(the_computer_stands_in_when_nobody_comes))
