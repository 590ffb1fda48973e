// Each deed is given when it is done, and not for the nearest miss.
#include "common/expedition/run_deeds.h"
#include "common/fight/doubles.h"
#include "common/story/progress.h"
#include "common/trainer/feats.h"
#include "common/trainer/milestones.h"
#include "tests/support/kit_bout.h"

static const Kit NO_KIT = {0};

static Fight fight_of(const Bout *bout) {
    Fight fight = {.kind = bout->battle.is_wild ? FIGHT_WILD : FIGHT_TRAINER, .seat_count = TEAM_COUNT};
    fight.seats[SEAT_SECOND] = (Seat){.team = TEAM_SECOND, .controller = CONTROLLER_GREEDY};
    fight.engine_state.battle = bout->battle;
    return fight;
}

static const char *keys_of(DeedSet deeds) {
    static char keys[1024];
    keys[0] = '\0';
    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        if (deed_set_has(&deeds, deed)) {
            text_append(keys, sizeof keys, "%s%s", keys[0] != '\0' ? " " : "", words_at(&deed_words, (int)deed));
        }
    }
    return keys;
}

static const char *feats_of(const Fight *fight, const Happenings *happenings) {
    return keys_of(feats_in_step(fight, SEAT_FIRST, happenings, specimen_content()));
}

static const char *feats(const Bout *bout) {
    Fight fight = fight_of(bout);
    return feats_of(&fight, &bout->last);
}

static Creature *member(Bout *bout, SeatId seat, int slot) {
    return &bout->battle.parties[seat].members[slot].creature;
}

static Bout wild_bout(const char *key, int level) {
    Bout bout = bout_with_wild(SPECIMENS(PLODDER), DRIP, 1);
    Rng rng = rng_from_seed(1);
    *bout_creature(&bout, SEAT_SECOND) = creature_create(test_species(key), level, &rng);
    return bout;
}

static const char *throw_with(Bout bout, Choice throw, int draw) {
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, throw), REFUSAL_NONE);
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, DO(DEFEND)), REFUSAL_NONE);
    bout.last.count = 0;
    battle_play_step(&bout.battle, specimen_content(), (Dice){.catch_draw = draw}, &bout.last);
    return feats(&bout);
}

TEST(catches) {
    Bout bout = wild_bout("kilnip", SPECIMEN_LEVEL + 4);
    assert_string_equal(throw_with(bout, THROW(IRON), 0), "");
    assert_string_equal(throw_with(bout, THROW(SWIFT), 0), "");
    bout_creature(&bout, SEAT_SECOND)->hp = 2;
    assert_string_equal(throw_with(bout, THROW(DEW), 0), "");
    bout_creature(&bout, SEAT_SECOND)->hp = 1;
    assert_string_equal(throw_with(bout, THROW(DEW), 0), "light_hand");
    assert_string_equal(throw_with(bout, THROW(DEW), 255), "");

    bout = wild_bout("kilnip", SPECIMEN_LEVEL + 5);
    assert_string_equal(throw_with(bout, THROW(PLAIN), 0), "overreacher");
    bout.battle.parties[SEAT_SECOND].places[0].stint = (Stint){.glow = 2};
    assert_string_equal(throw_with(bout, THROW(STAR), 0), "");
    bout.battle.parties[SEAT_SECOND].places[0].stint = (Stint){.glow = 3, .tether_rounds = LASTING_ROUNDS};
    assert_string_equal(throw_with(bout, THROW(STAR), 0), "snare_setter fire_walker");
    assert_string_equal(throw_with(wild_bout("vanehart", 5), THROW(SWIFT), 0), "quick_wick");
    assert_string_equal(throw_with(wild_bout("vanehart", 5), THROW(PLAIN), 0), "");
    assert_string_equal(throw_with(wild_bout("thunderkeel", 5), THROW(IRON), 0), "heavy_lifter");
}

static const char *after_round(Kit kit, int foe_hp, Choice own, Choice foes) {
    Bout bout = kit_bout(kit, NO_KIT);
    bout_creature(&bout, SEAT_SECOND)->hp = foe_hp;
    member(&bout, SEAT_SECOND, 1)->hp = foe_hp;
    kit_play(&bout, own, foes);
    return feats(&bout);
}

TEST(blows) {
    assert_string_equal(after_round((Kit){.effect = EFFECT_RETORT}, 12, DO(ATTACK), DO(SPECIAL)), "mind_reader");
    assert_string_equal(after_round((Kit){.effect = EFFECT_RETORT}, 90, DO(ATTACK), DO(SPECIAL)), "");
    assert_string_equal(after_round((Kit){.effect = EFFECT_RETORT}, 5, DO(ATTACK), DO(ATTACK)), "");
    assert_string_equal(after_round((Kit){.effect = EFFECT_WAYLAY}, 5, DO(ATTACK), SEND(1)), "footpad");
    assert_string_equal(after_round((Kit){.effect = EFFECT_WAYLAY}, 5, DO(ATTACK), DO(ATTACK)), "");
    assert_string_equal(after_round((Kit){.trait = TRAIT_BRISTLE}, 5, DO(DEFEND), DO(ATTACK)), "thornhedge");
    assert_string_equal(after_round((Kit){.trait = TRAIT_BRISTLE}, 50, DO(DEFEND), DO(ATTACK)), "");

    Bout bout = kit_bout((Kit){.effect = EFFECT_FUSE}, NO_KIT);
    bout_creature(&bout, SEAT_SECOND)->hp = 60;
    for (int round = 0; round <= LASTING_ROUNDS; round++) {
        kit_play(&bout, round == 0 ? DO(SPECIAL) : DO(ATTACK), DO(ATTACK));
        assert_string_equal(feats(&bout), round == LASTING_ROUNDS ? "fuse_layer" : "");
    }
    bout = kit_bout((Kit){.effect = EFFECT_STOKE}, NO_KIT);
    for (int glow = 1; glow <= GLOW_HIGHEST; glow++) {
        kit_play(&bout, DO(ATTACK), DO(ATTACK));
        assert_string_equal(feats(&bout), glow == GLOW_HIGHEST ? "bright_spark" : "");
    }
    member(&bout, SEAT_FIRST, 2)->level = SPECIMEN_LEVEL + FAIR_LEVELS;
    assert_string_equal(feats(&bout), "bright_spark");
    member(&bout, SEAT_FIRST, 2)->level++;
    assert_string_equal(feats(&bout), "");

    (void)kit_bout(NO_KIT, NO_KIT);
    bout = bout_of(SPECIMENS(EMBER, DRIP), SPECIMENS(PLODDER), 1);
    bout_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_string_equal(feats(&bout), "");
    bout_play(&bout, SEND(1), DO(ATTACK));
    bout_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_string_equal(feats(&bout), "hedge_witch");
}

// The foe is down to its last HP, and is felled by that choice.
static Bout won_bout(Specimens own, Specimens foes, Choice last) {
    Bout bout = bout_of(own, foes, 1);
    for (int slot = 0; slot < bout.battle.parties[SEAT_SECOND].count; slot++) {
        member(&bout, SEAT_SECOND, slot)->hp = slot == 0;
    }
    bout_play(&bout, last, DO(ATTACK));
    assert_int_equal(bout.battle.verdict, VERDICT_FIRST_WON);
    return bout;
}

TEST(wins) {
    const Specimens three = SPECIMENS(PLODDER, PLODDER, PLODDER);
    Bout bout = won_bout(SPECIMENS(EMBER), three, DO(ATTACK));
    assert_string_equal(feats(&bout), "lone_flame long_shot plain_dealer");
    bout.battle.parties[SEAT_FIRST].item_used[0][ITEM_POTION] = true;
    assert_string_equal(feats(&bout), "lone_flame long_shot");
    bout = won_bout(SPECIMENS(EMBER, STEAM, EMBER), three, DO(SPECIAL));
    assert_string_equal(feats(&bout), "lone_flame purist");

    bout = won_bout(SPECIMENS(EMBER, STEAM, DRIP), SPECIMENS(PLODDER, PLODDER, PLODDER, PLODDER), DO(SPECIAL));
    bout.battle.parties[SEAT_FIRST].members[1].has_been_out = true;
    member(&bout, SEAT_SECOND, 1)->level += 2;
    assert_string_equal(feats(&bout), "");
    member(&bout, SEAT_SECOND, 1)->level++;
    bout.battle.is_double = true;
    Fight fight = fight_of(&bout);
    fight.seats[SEAT_SECOND].controller = CONTROLLER_MASTER;
    fight.origin.kind = ORIGIN_GUARD_POST;
    fight.match = (Match){.terms.is_rated = true, .seats = {{.rating = 1500}, {.rating = 1600}}};
    assert_string_equal(feats_of(&fight, &bout.last), "underdog two_hander grandmaster usurper upstart");
    assert_string_equal(feats_of(&fight, &(Happenings){{{.kind = HAPPENED_FORFEIT}}, 1}), "");
    fight.match.seats[SEAT_SECOND].rating--;
    fight.engine_state.battle.parties[SEAT_FIRST].members[2].creature.hp = 0;
    assert_string_equal(feats_of(&fight, &bout.last), "underdog usurper");
    fight.seats[SEAT_FIRST].controller = CONTROLLER_KEEN;
    assert_string_equal(feats_of(&fight, &bout.last), "");

    bout = won_bout(SPECIMENS(EMBER), SPECIMENS(PLODDER), DO(ATTACK));
    bout_creature(&bout, SEAT_FIRST)->hp = 11;
    assert_string_equal(feats(&bout), "");
    bout_creature(&bout, SEAT_FIRST)->hp = 10;
    assert_string_equal(feats(&bout), "last_ember");
}

// Makes any choice but to give up or hand over, mostly at the first monster. Counts how often each deed was done.
static void play_at_random(Fight fight, Rng *rng, int counts[static DEED_COUNT]) {
    Happenings happenings = {0};
    fight_begin(&fight, test_content(), &happenings);
    for (SeatId seat = 0; !fight_is_over(&fight); seat = (seat + 1) % fight.seat_count) {
        Choices choices = fight_choices(&fight, test_content(), seat, &(Pack){0});
        Choice choice = choices.count > 0 ? choices.list[rng_between(rng, 0, choices.count - 1)] : DO(AUTO);
        happenings.count = 0;
        bool strays =
            choice.is_aimed && choice.action != ACTION_PARRY && choice.target.slot > 0 && rng_percent(rng, 90);
        if (choice.action != ACTION_AUTO && choice.action != ACTION_FORFEIT && !strays) {
            fight_choose(&fight, test_content(), seat, choice, &(Pack){0}, &happenings);
        } else {
            fight_continue(&fight, test_content(), &happenings);
        }
        DeedSet done = feats_in_step(&fight, SEAT_FIRST, &happenings, test_content());
        int life = fight_contender(&fight, test_content(), SEAT_FIRST, 0).hp;
        bool has_won = fight_verdict(&fight) == VERDICT_FIRST_WON;
        assert_int_equal(deed_set_has(&done, DEED_survivor), has_won && fight.kind == FIGHT_DUEL && life <= 5);
        if (fight.kind == FIGHT_DUEL && has_won) {
            const Happening *before_fall = &happenings.list[happenings.count - 1];
            while (before_fall->kind != HAPPENED_FAINT) {
                before_fall--;
            }
            assert_int_equal(deed_set_has(&done, DEED_face_reader),
                             before_fall[-2].stance == STANCE_PRESS && before_fall[-2].advantage);
        }
        for (Deed deed = 0; deed < DEED_COUNT; deed++) {
            counts[deed] += deed_set_has(&done, deed);
        }
    }
}

TEST(deeds_in_person_are_done_in_some_of_the_valleys_fights_and_not_in_most) {
    int counts[DEED_COUNT] = {0};
    int fights = 0;
    Rng rng = rng_from_seed(1);
    Trainer trainers[] = {{.id = 1}, {.id = 2}};
    const Participant friends[] = {{.name = "Ana", .trainer = trainers}, {.name = "Bo", .trainer = trainers + 1}};
    for (const Map *map = test_content()->maps; map < test_content()->maps + test_content()->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            const Scene *scene = person->scenes;
            for (int i = 0; scene->fight_count > 0 && scene->fights->monsters.count > 0 && i < 16; i++, fights++) {
                trainers[0].fighter = fighter_at_level((Race)(i % 4), (Archetype)(i / 4), 8, &rng);
                trainers[1].fighter = fighter_at_level(RACE_ELF, ARCHETYPE_MAGE, 8, &rng);
                Fight hollow = setup_group_hollow(friends, 1 + i % 2, scene->fights, i % 3 == 0, &rng);
                if (i < 2) { // random play seldom fells a leader
                    hollow.engine_state.duel.parties[SEAT_SECOND].members[0].monster.life = 1;
                }
                play_at_random(hollow, &rng, counts);
                play_at_random(setup_player_duel(friends[0], friends[1], &rng), &rng, counts);
            }
        }
    }
    for (Deed deed = DEED_unsinged; deed <= DEED_steady_arm; deed++) {
        print_message("%s: %d in %d fights\n", words_at(&deed_words, (int)deed), counts[deed], fights);
        assert_in_range(counts[deed], 1, fights / 2);
    }
}

static void own(Trainer *trainer, const char *key) {
    trainer_record_catch(trainer, test_species(key)->number);
}

// Those that are new, which the trainer then has.
static const char *reached(Keeper *keeper, const Standings *standings) {
    DeedSet deeds = milestones_reached(&(Career){&keeper->trainer, &keeper->collection, standings, test_content()});
    for (int i = 0; i < COUNT_OF(deeds.bits); i++) {
        keeper->trainer.deeds.bits[i] |= deeds.bits[i];
    }
    return keys_of(deeds);
}

TEST(milestones_of_the_bestiary_and_of_other_players) {
    Keeper keeper = keeper_of(SPECIMENS(EMBER));
    Trainer *trainer = &keeper.trainer;
    Standings standings = {.ladders[MATCH_BATTLE].won = 9, .ladders[MATCH_DUEL].lost = 1};
    own(trainer, "kilnip");
    own(trainer, "kilnarch");
    own(trainer, "ewerling");
    assert_string_equal(reached(&keeper, &standings), "");
    own(trainer, "glazehob");
    assert_string_equal(reached(&keeper, &standings), "genealogist");
    trainer_record_owning(trainer, &(Creature){.species = test_species("thatchet")->number, .is_moonlit = true});
    assert_string_equal(reached(&keeper, &standings), "moongazer foster_parent");
    own(trainer, "vanehart");
    assert_string_equal(reached(&keeper, &standings), "myth_keeper");
    for (int number = 1; number < test_content()->species_count - 1; number++) {
        trainer_record_catch(trainer, number);
    }
    assert_string_equal(reached(&keeper, &standings), "naturalist fast_friend");
    own(trainer, "orrowl");
    standings.ladders[MATCH_DUEL].won = 1;
    collection_set_history(&keeper.collection, 1, &(TradeHistory){"Bo", 1});
    assert_string_equal(reached(&keeper, &standings), "curator fair_trader all_rounder");
    collection_free(&keeper.collection);
}

TEST(the_valleys_milestones_come_with_its_own_prizes) {
    const Content *content = test_content();
    Keeper keeper = keeper_of(SPECIMENS(EMBER));
    keeper.trainer.visited_count = 0;
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
            if (map->region != region) {
                continue;
            }
            keeper.trainer.place = map_place(map, (Point){0});
            trainer_explore(&keeper.trainer);
            for (const Person *person = map->people; person < map->people + map->person_count; person++) {
                for (int i = 0; i < person->scene_count; i++) {
                    trainer_take_prize(&keeper.trainer, person->scenes[i].prize);
                }
            }
        }
        const char *expected =
            region == content->regions ? "giant_feller lamplighter good_neighbour magpie antiquary" : "";
        bool is_last = region == content->regions + content->region_count - 1;
        assert_string_equal(reached(&keeper, &(Standings){0}),
                            is_last ? "dawnbringer tale_bearer wayfarer cabinet_keeper" : expected);
    }
    flags_free(&keeper.trainer.flags);
    collection_free(&keeper.collection);
}

TEST(expeditions) {
    Expedition run = {.phase = RUN_AT_FORK, .stage = LAP_STAGES + 2, .party_count = 3};
    assert_string_equal(keys_of(run_deeds(&run)), "");
    run = (Expedition){.phase = RUN_OVER, .result = RUN_LOST, .stage = LAP_STAGES + 3};
    assert_string_equal(keys_of(run_deeds(&run)), "night_walker");
    run = (Expedition){.phase = RUN_OVER, .result = RUN_WON, .stage = LAP_STAGES, .party_count = 4};
    assert_string_equal(keys_of(run_deeds(&run)), "pathfinder");
    run.party_count--;
    assert_string_equal(keys_of(run_deeds(&run)), "pathfinder light_packer");
}

TEST(every_title_and_task_fits_its_place) {
    for (Deed deed = DEED_NONE + 1; deed < DEED_COUNT; deed++) {
        assert_in_range(text_columns(deed_facts(deed)->title), 1, TITLE_COLUMNS);
        assert_in_range(text_columns(deed_facts(deed)->task), 1, 78);
    }
}

RUN_TESTS(cmocka_unit_test(expeditions), cmocka_unit_test(catches), cmocka_unit_test(blows), cmocka_unit_test(wins),
          cmocka_unit_test(deeds_in_person_are_done_in_some_of_the_valleys_fights_and_not_in_most),
          cmocka_unit_test(milestones_of_the_bestiary_and_of_other_players),
          cmocka_unit_test(the_valleys_milestones_come_with_its_own_prizes),
          cmocka_unit_test(every_title_and_task_fits_its_place))
