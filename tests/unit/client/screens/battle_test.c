// The player can see why: forecasts, marks, the log, the kits and the party, against the real rules.
#include "client/model/fights/outlook.h"
#include "client/model/hints/hints.h"
#include "client/model/trainers/trainer.h"
#include "client/model/watching/replay.h"
#include "client/model/watching/watch.h"
#include "common/base/number.h"
#include "tests/unit/client/screens/battle_rig.h"

#define PLAIN_ONE test_species("kilnip")

static const FightView *view(void) {
    return &client_fight(client)->view;
}

static void set_hp(Fight *fight, SeatId seat, int hp) {
    BattleParty *party = battle_party(fight, seat);
    party->members[party->places[0].active].creature.hp = hp;
    show_battle(fight, NULL);
}

TEST(both_strikes_show_the_servers_numbers_without_a_key_being_pressed) {
    open_battle(FIGHT_BATTLE, PARTY(species_with(EFFECT_PRY, TRAIT_THRIFTY)), PARTY(PLAIN_ONE));
    const ForecastView *attack = forecast_of_action(view(), ACTION_ATTACK);
    const ForecastView *special = forecast_of_action(view(), ACTION_SPECIAL);
    assert_contains(
        screen(), say("%d-%d damage. Pry: %d if the foe defends.", attack->least, attack->most, attack->if_read).text);
    assert_contains(screen(), say(" %d-%d ", special->least, special->most).text);
    assert_contains(screen(), say("costs %d HP", special_cost(view()->you.max_hp, TRAIT_THRIFTY)).text);
    assert_contains(screen(), "▒");
    assert_lacks(screen(), "Slip");
}

TEST(a_strike_says_whether_it_would_or_might_fell_the_foe) {
    Fight fight = open_battle(FIGHT_WILD, PARTY(PLAIN_ONE), PARTY(test_species("thatchet")));
    ForecastView attack = *forecast_of_action(view(), ACTION_ATTACK);
    static const Felling expected[] = {FELLS_SURELY, FELLS_MAYBE, FELLS_MAYBE, FELLS_NOT};
    const int hps[] = {attack.least, attack.least + 1, attack.most, attack.most + 1};
    for (int i = 0; i < COUNT_OF(hps); i++) {
        set_hp(&fight, SEAT_SECOND, hps[i]);
        assert_int_equal(outlook_of(client, ACTION_ATTACK).felling, expected[i]);
        assert_int_equal(outlook_of(client, ACTION_HOLD_BACK).felling, FELLS_NOT);
    }
    assert_contains(screen(), "would fell it");
    battle_party(&fight, SEAT_SECOND)->members[0].status_rounds[STATUS_BURN] = 1;
    set_hp(&fight, SEAT_SECOND, 2);
    assert_int_equal(outlook_of(client, ACTION_HOLD_BACK).felling, FELLS_LATER);
    fight = open_battle(FIGHT_WILD, PARTY(PLAIN_ONE), PARTY(species_with(EFFECT_NONE, TRAIT_STUBBORN)));
    set_hp(&fight, SEAT_SECOND, 1);
    assert_contains(screen(), "it will hang on");
    assert_lacks(screen(), "fell it");
}

TEST(the_order_of_strikes_heeds_speed_darts_and_heaves) {
    open_battle(FIGHT_BATTLE, PARTY(PLAIN_ONE), PARTY(PLAIN_ONE));
    assert_int_equal(outlook_of(client, ACTION_ATTACK).precedence, PRECEDENCE_TOSS);
    const Species *heaver = species_with(EFFECT_HEAVE, TRAIT_NONE);
    open_battle(FIGHT_BATTLE, PARTY(heaver), PARTY(heaver));
    assert_int_equal(outlook_of(client, ACTION_SPECIAL).precedence, PRECEDENCE_SECOND);
    const Species *darter = species_with(EFFECT_DART, TRAIT_NONE);
    open_battle(FIGHT_BATTLE, PARTY(darter), PARTY(darter));
    assert_int_equal(outlook_of(client, ACTION_ATTACK).precedence, PRECEDENCE_FIRST_UNLESS_DART);
    open_battle(FIGHT_BATTLE, PARTY(darter), PARTY(PLAIN_ONE));
    assert_int_equal(outlook_of(client, ACTION_ATTACK).precedence, PRECEDENCE_FIRST);
}

TEST(a_hush_and_a_tether_say_why_a_choice_is_shut) {
    Fight fight = open_battle(FIGHT_BATTLE, PARTY(PLAIN_ONE, PLAIN_ONE), PARTY(PLAIN_ONE));
    battle_party(&fight, SEAT_FIRST)->places[0].stint = (Stint){.hush_rounds = 2, .tether_rounds = 1};
    show_battle(&fight, NULL);
    assert_contains(screen(), " hushed 2   tethered 1 ");
    press(PRESS_RIGHT);
    assert_contains(screen(), "It is hushed, and has no special for 2 more rounds.");
    press('5');
    assert_contains(client->toast.text, "It is tethered, and cannot leave for one more round.");
}

TEST(slip_has_its_own_key_and_the_attack_still_takes_one) {
    Fight fight = open_battle(FIGHT_WILD, PARTY(species_with(EFFECT_SLIP, TRAIT_NONE), PLAIN_ONE), PARTY(PLAIN_ONE));
    assert_contains(screen(), " 1 Attack 2 Special 3 Defend - Bag 5 Switch 6 Hold back 7 Lantern 8 Run 9 Slip");
    press('1');
    assert_int_equal(choice_sent().action, ACTION_ATTACK);
    show_battle(&fight, NULL);
    press('9');
    assert_contains(screen(), say("deals %d ", forecast_of_action(view(), ACTION_SLIP)->deals).text);
    press('1');
    ChoiceView sent = choice_sent();
    assert_int_equal(sent.action, ACTION_SLIP);
    assert_int_equal(sent.slot, 1);
    battle_party(&fight, SEAT_FIRST)->places[0].active = 1;
    fight.turn++;
    client_trainer(client)->caught = 2; // so that no hint moves the cursor
    show_battle(&fight, NULL);
    assert_contains(screen(), "Cinder Cough"); // and not the advice on running
}

TEST(after_a_faint_the_party_opens_and_waits_for_the_keys_to_stop) {
    Fight fight = open_battle(FIGHT_BATTLE, PARTY(PLAIN_ONE, PLAIN_ONE, test_species("ewerling")), PARTY(PLAIN_ONE));
    set_hp(&fight, SEAT_FIRST, 1);
    play_round(&fight, ACTION_DEFEND, ACTION_ATTACK);
    for (int i = 0; i < 8; i++) {
        press('1'); // the first hurries the round
        assert_contains(screen(), "Send out whom?");
        pass_ms(250);
    }
    assert_false(calls_await(&client->link.calls, METHOD_battle_choose));
    pass_ms(SECOND_MS);
    const ForecastView *matchup = &view()->forecasts[1];
    assert_contains(screen(), say("deals %-3d takes %-3d", matchup->deals, matchup->takes).text);
    assert_true(reserve_has_the_edge(view(), &view()->choices[1]));
    press('2');
    assert_int_equal(choice_sent().slot, 2);
}

TEST(holding_back_and_lanterns_show_the_chance_of_a_bolt) {
    client_trainer(client)->lanterns = &(Lantern){LANTERN_PLAIN}; // so that the cursor starts on holding back
    client_trainer(client)->lanterns_count = 1;
    Fight fight = open_battle(FIGHT_WILD, PARTY(PLAIN_ONE), PARTY(PLAIN_ONE));
    fight_set_temper(&fight, TEMPER_SKITTISH, 1);
    show_battle(&fight, NULL);
    assert_contains(screen(), " skittish ");
    assert_contains(screen(), "It will not bolt this round.");
    fight_set_temper(&fight, TEMPER_SKITTISH, 0);
    show_battle(&fight, NULL);
    assert_contains(screen(), say("%d%% to bolt", forecast_of_action(view(), ACTION_HOLD_BACK)->bolt_percent).text);
    press('7');
    assert_contains(screen(), say("else %d%% to bolt", forecast_of_action(view(), ACTION_LANTERN)->bolt_percent).text);
    assert_lacks(screen(), "100%  else");
    fight.engine_state.battle.has_bolted = true;
    fight.engine_state.battle.verdict = VERDICT_FLED;
    fight.turn++;
    show_battle(&fight, NULL);
    screen();
    catch_up();
    assert_contains(screen(), "Kilnip got away.");
}

TEST(one_key_shows_both_kits_even_while_a_round_is_told) {
    const Species *foe = species_with(EFFECT_FUSE, TRAIT_NONE);
    const Species *reserve = species_with(EFFECT_SIP, TRAIT_NONE);
    Fight fight = open_battle(FIGHT_BATTLE, PARTY(test_species("ewerling"), reserve), PARTY(foe));
    play_round(&fight, ACTION_ATTACK, ACTION_SPECIAL);
    assert_contains(screen(), "Tab details");
    press(PRESS_TAB);
    assert_int_equal(fight_phase(client), PHASE_PLAYING);
    catch_up();
    assert_contains(screen(), effect_text(EFFECT_FUSE)->description);
    assert_contains(screen(), say("speed %d", foe->speed).text);
    assert_contains(screen(), "Ewerling: A fuse bursts on its side");
    press(PRESS_RIGHT);
    assert_contains(screen(), effect_text(EFFECT_SIP)->description);
    press('1');
    assert_false(calls_await(&client->link.calls, METHOD_battle_choose));
    press(PRESS_ESCAPE);
    assert_contains(screen(), "1 Attack");
}

TEST(a_watcher_sees_the_tags_and_the_kits_and_a_replay_needs_no_content_for_its_tags) {
    Arena arena = {0};
    const Species *eager = species_with(EFFECT_NONE, TRAIT_EAGER);
    Fight fight = open_battle(FIGHT_BATTLE, PARTY(eager), PARTY(PLAIN_ONE));
    battle_party(&fight, SEAT_SECOND)->places[0].stint.glow = -2;
    FightView seen = view_fight_in_public(test_content(), &arena, &fight, SEAT_FIRST, NULL);
    seen.has_clock = true;
    seen.clock = (ClockView){30000, 120000, 60000};
    playback_clear(client_fight(client));
    watch_join(client, seen.id);
    answer(METHOD_watch_join, &(AnyResult){.watch_join = seen});
    assert_contains(screen(), " glow -2 ");
    press(PRESS_TAB);
    assert_contains(screen(), trait_text(TRAIT_EAGER)->description);
    assert_contains(screen(), "Kilnip: Its low glow takes 40% off its damage.");
    assert_contains(screen(), " this turn");

    Buffer file = {0};
    encode_message(
        &file,
        MESSAGE_OF(Replay, (&(Replay){REPLAY_FORMAT, {.id = 7, .first = "Ana", .second = "Bo"}, NULL, 0, &seen, 1})));
    assert_true(replay_open_file(client, "The file", buffer_bytes(&file), &(Problem){""}));
    assert_contains(screen(), "Replay");
    assert_contains(screen(), " eager ");
    assert_contains(screen(), " glow -2 ");
    buffer_free(&file);
    arena_free(&arena);
}

TEST(a_taller_window_shows_more_of_the_log) {
    Fight fight = open_battle(FIGHT_BATTLE, PARTY(PLAIN_ONE), PARTY(PLAIN_ONE));
    play_round(&fight, ACTION_SPECIAL, ACTION_SPECIAL);
    catch_up();
    assert_lacks(screen(), "Bo brings out");
    assert_contains(screen_at(100, 40), "Bo brings out");
    assert_contains(screen_at(100, 40), "1 Attack");
}

TEST(the_help_fits_in_every_phase) {
    Fight fight = open_battle(FIGHT_BATTLE, PARTY(PLAIN_ONE, PLAIN_ONE, PLAIN_ONE), PARTY(PLAIN_ONE));
    for (int hp = 1; hp >= 0; hp--) {
        set_hp(&fight, SEAT_FIRST, hp);
        catch_up();
        press('?');
        assert_contains(screen(), "╭─ Help ");
        assert_contains(screen(), "Any key closes this.");
        press(' ');
    }
}

TEST(the_first_battle_shows_none_of_it) {
    client_trainer(client)->rival.battled = false;
    open_battle(FIGHT_RIVAL, PARTY(PLAIN_ONE), PARTY(test_species("ewerling")));
    static const char *const later_things[] = {"details", "costs", "▒", "goes 2nd", "goes 1st"};
    for (int i = 0; i < COUNT_OF(later_things); i++) {
        assert_lacks(screen(), later_things[i]);
    }
    assert_contains(screen(), " damage.");
}

TEST(of_two_with_one_name_your_own_is_marked) {
    open_battle(FIGHT_RIVAL, PARTY(PLAIN_ONE), PARTY(test_species("ewerling")));
    assert_lacks(screen(), " yours ");
    open_battle(FIGHT_RIVAL, PARTY(PLAIN_ONE), PARTY(PLAIN_ONE));
    assert_contains(screen(), "\n  yours ");
}

static void expect_learnt(Lesson lesson) {
    LessonLearnt sent;
    read_params(METHOD_trainer_learn, SLOT_OF(LessonLearnt, &sent));
    assert_int_equal(sent.lesson, lesson);
    ANSWER(trainer_learn, {0});
}

TEST(each_lesson_is_shown_for_one_turn_and_never_again) {
    const Species *kitted = species_with(EFFECT_STOKE, TRAIT_NONE);
    open_battle(FIGHT_BATTLE, PARTY(PLAIN_ONE), PARTY(PLAIN_ONE));
    assert_int_equal(hint_now(client), HINT_NONE);
    Fight fight = open_battle(FIGHT_BATTLE, PARTY(kitted), PARTY(kitted));
    assert_contains(screen(), "Many attacks have an effect");
    pass_ms(SECOND_MS);
    assert_contains(screen(), "Many attacks have an effect");
    play_round(&fight, ACTION_ATTACK, ACTION_DEFEND);
    expect_learnt(LESSON_EFFECTS);
    catch_up();
    assert_contains(screen(), "Each step of glow");
    open_battle(FIGHT_BATTLE, PARTY(kitted), PARTY(kitted));
    expect_learnt(LESSON_GLOW);
    assert_contains(screen(), "A trait is");

    TrainerView returning = {.name = "Ana",
                             .rival = {"Bo", 1, true, NULL},
                             .lessons = (Lesson[]){LESSON_EFFECTS, LESSON_TRAITS},
                             .lessons_count = 2};
    client_trainer_mirror(client)->is_known = false;
    send_event(&(Event){EVENT_trainer_update, {.trainer_update = returning}});
    assert_int_equal(hint_now(client), HINT_NONE);
}

static void expect_in_step(const ShownSide *side, const ContenderView *truth) {
    assert_int_equal(side->hp, truth->hp);
    assert_int_equal(side->marks.glow, truth->glow);
    assert_int_equal(side->marks.awning, truth->awning);
    assert_int_equal(side->marks.fuse_damage, truth->fuse_damage);
    assert_int_equal(side->marks.hushed > 0, truth->hushed > 0);
    assert_int_equal(side->marks.tethered > 0, truth->tethered > 0);
}

// Plays the beats one by one. By the last, they alone must have brought the scene to what the server says.
static void follow_round(bool has_fired[static EFFECT_COUNT + TRAIT_COUNT]) {
    Playback *playback = client_fight(client);
    for (const Beat *beat = NULL; (beat = playback_beat(playback, 0)); pass_ms(2 * SECOND_MS)) {
        const HappeningView *happening = &beat->happening;
        Sentence told = word_beat(beat, view());
        assert_lacks(told.text, "takes effect");
        assert_lacks(told.text, "wears off");
        assert_lacks(told.text, "shows its trait");
        assert_lacks(told.text, " now has ");
        has_fired[happening->effect] = has_fired[EFFECT_COUNT + happening->trait] = true;
        if (playback->played_count == playback->beat_count && !view()->has_result) {
            expect_in_step(&playback->shown[SIDE_YOU], &view()->you);
            expect_in_step(&playback->shown[SIDE_FOE], &view()->foe);
        }
    }
}

static void play_at_random(Fight *fight, Rng *rng) {
    Happenings happenings = {0};
    for (SeatId seat = SEAT_FIRST; seat <= SEAT_SECOND && happenings.count == 0; seat++) {
        Choices choices = fight_choices(fight, test_content(), seat, &PACK);
        if (choices.count > 0) { // the last is to forfeit
            int last = rng_between(rng, 0, 2) > 0 ? int_min(2, choices.count - 2) : choices.count - 2;
            fight_choose(fight, test_content(), seat, choices.list[rng_between(rng, 0, last)], &PACK, &happenings);
        }
    }
    show_battle(fight, &happenings);
}

TEST(the_scene_keeps_step_with_the_rules_and_every_effect_and_trait_has_its_sentence) {
    bool has_fired[EFFECT_COUNT + TRAIT_COUNT] = {[EFFECT_COUNT + TRAIT_THRIFTY] = true}; // it shows in the cost
    Rng rng = rng_from_seed(1);
    for (int battle = 0; battle < 60; battle++) {
        const Species *sides[2][PARTY_MAX + 1] = {0};
        for (int i = 0; i < 2 * PARTY_MAX; i++) {
            sides[i % 2][i / 2] = test_content()->species[rng_between(&rng, 0, test_content()->species_count - 1)];
        }
        for (Fight fight = open_battle(FIGHT_BATTLE, sides[0], sides[1]); !fight_is_over(&fight);) {
            play_at_random(&fight, &rng);
            follow_round(has_fired);
        }
    }
    for (int i = 0; i < COUNT_OF(has_fired); i++) {
        assert_true(has_fired[i]);
    }
}

RUN_TESTS(IN_GAME(both_strikes_show_the_servers_numbers_without_a_key_being_pressed),
          IN_GAME(a_strike_says_whether_it_would_or_might_fell_the_foe),
          IN_GAME(the_order_of_strikes_heeds_speed_darts_and_heaves),
          IN_GAME(a_hush_and_a_tether_say_why_a_choice_is_shut),
          IN_GAME(slip_has_its_own_key_and_the_attack_still_takes_one),
          IN_GAME(after_a_faint_the_party_opens_and_waits_for_the_keys_to_stop),
          IN_GAME(holding_back_and_lanterns_show_the_chance_of_a_bolt),
          IN_GAME(one_key_shows_both_kits_even_while_a_round_is_told),
          IN_GAME(a_watcher_sees_the_tags_and_the_kits_and_a_replay_needs_no_content_for_its_tags),
          IN_GAME(a_taller_window_shows_more_of_the_log), IN_GAME(the_help_fits_in_every_phase),
          IN_GAME(the_first_battle_shows_none_of_it), IN_GAME(of_two_with_one_name_your_own_is_marked),
          IN_GAME(each_lesson_is_shown_for_one_turn_and_never_again),
          IN_GAME(the_scene_keeps_step_with_the_rules_and_every_effect_and_trait_has_its_sentence))
