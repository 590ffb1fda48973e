// Forecasts are held against what then happens, in random battles between the real species.
#include "common/fight/battle/forecast.h"

#include "common/base/number.h"
#include "tests/support/bout.h"
#include "tests/support/sparring.h"

static const Pack NO_LANTERNS = {0};

// Plays the strike against a foe who is paralysed, so that nothing but the strike happens.
static void check_strike(Battle battle, Choice choice, int roll) {
    const Content *content = test_content();
    BattleCreature *own = &battle.parties[SEAT_FIRST].members[choice.actor.slot];
    BattleCreature *foe = &battle.parties[SEAT_SECOND].members[choice.target.slot];
    for (Status status = 0; status < STATUS_COUNT; status++) {
        own->status_rounds[status] = 0;
        foe->status_rounds[status] = status == STATUS_PARALYSIS;
    }
    foe->trait_uses = 1;
    int foe_hp = foe->creature.hp;
    Forecast forecast = battle_forecast(&battle, content, choice);
    Happenings happenings = {0};
    battle_choose(&battle, content, SEAT_FIRST, choice, &NO_LANTERNS);
    battle_choose(&battle, content, SEAT_SECOND, DO(ATTACK), &NO_LANTERNS);
    battle_play_step(&battle, content, (Dice){.rolls = {roll, roll}}, &happenings);

    const Happening *damage = happening_of(&happenings, SEAT_SECOND, HAPPENED_DAMAGE);
    const Happening *special = happening_of(&happenings, SEAT_FIRST, HAPPENED_SPECIAL);
    const Happening *status = happening_of(&happenings, SEAT_SECOND, HAPPENED_STATUS);
    int expected = roll == DAMAGE_ROLL_LOWEST ? forecast.damage_least : forecast.damage_most;
    assert_int_equal(damage->amount, int_min(expected, foe_hp));
    assert_int_equal(damage->advantage, forecast.advantage);
    assert_int_equal(special ? special->amount : 0, forecast.cost);
    assert_int_equal(status ? status->status : STATUS_NONE, damage->hp > 0 ? forecast.status : STATUS_NONE);
}

static int check_battle(Battle battle, Rng *rng) {
    const Content *content = test_content();
    int checked = 0;
    while (battle.verdict == VERDICT_OPEN) {
        Choices choices = battle_choices(&battle, content, SEAT_FIRST, &NO_LANTERNS);
        for (int i = 0; i < choices.count && choices.list[i].action <= ACTION_SPECIAL; i++, checked++) {
            check_strike(battle, choices.list[i], DAMAGE_ROLL_LOWEST);
            check_strike(battle, choices.list[i], DAMAGE_ROLL_HIGHEST);
        }
        for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
            if (battle_awaits(&battle, seat)) {
                Choice choice = opponent_choice(&battle, content, seat, CONTROLLER_RANDOM, rng);
                battle_choose(&battle, content, seat, choice, &NO_LANTERNS);
            }
        }
        battle_settle(&battle, content, NULL);
    }
    return checked;
}

TEST(a_strike_does_what_its_forecast_said) {
    Entries entries = final_stages(test_content());
    Rng rng = rng_from_seed(1);
    int checked = 0;
    for (int i = 0; i < 200; i++) {
        SparringParty first = random_party(&entries, &rng);
        checked +=
            check_battle(sparring_battle(test_content(), first, random_party(&entries, &rng), false, &rng), &rng);
    }
    assert_true(checked > 5000);
}

TEST(the_threat_is_the_foes_special_unless_it_cannot_use_that) {
    Bout bout = bout_of(SPECIMENS(SPRIG), SPECIMENS(EMBER), 1);
    Choice attack = battle_choices(&bout.battle, specimen_content(), SEAT_FIRST, &NO_LANTERNS).list[0];
    assert_int_equal(battle_forecast(&bout.battle, specimen_content(), attack).threat, 30);
    bout.battle.parties[SEAT_SECOND].places[0].stint.hush_rounds = 1;
    assert_int_equal(battle_forecast(&bout.battle, specimen_content(), attack).threat, 15);
}

TEST(a_reserves_matchup_is_the_harder_attack_each_way) {
    Bout bout = bout_of(SPECIMENS(PLODDER, DRIP, SPRIG), SPECIMENS(STEAM), 1);
    Choices choices = battle_choices(&bout.battle, specimen_content(), SEAT_FIRST, &NO_LANTERNS);
    Forecast drip = battle_forecast(&bout.battle, specimen_content(), *choices_find(&choices, SEND(1)));
    Forecast sprig = battle_forecast(&bout.battle, specimen_content(), *choices_find(&choices, SEND(2)));
    assert_int_equal(drip.reserve_deals, 30);
    assert_int_equal(drip.reserve_takes, 20);
    assert_int_equal(sprig.reserve_takes, 30);
    assert_true(drip.reserve_is_faster);
}

RUN_TESTS(cmocka_unit_test(a_strike_does_what_its_forecast_said),
          cmocka_unit_test(the_threat_is_the_foes_special_unless_it_cannot_use_that),
          cmocka_unit_test(a_reserves_matchup_is_the_harder_attack_each_way))
