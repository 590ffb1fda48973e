// A newer server may add words, error codes and events. The client skips what it does not know, and plays on.
#include "client/model/fights/challenges.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "proto/substitutes.h"
#include "tests/unit/client/screens/rig.h"

#include <stdio.h>
#include <string.h>

// Respells every string in the frame that is the word and follows the key, so that no table has it. `key` may be empty.
static void make_unknown(Buffer *frame, const char *key, const char *word) {
    enum { FIXSTR = 0xA0 };
    char wanted[64];
    size_t length = (size_t)snprintf(wanted, sizeof wanted, "%s%c%s", key, (int)(FIXSTR + strlen(word)), word);
    int count = 0;
    for (uint8_t *at = NULL; (at = memmem(frame->data, frame->length, wanted, length)); count++) {
        at[length - 1] = 'z';
    }
    assert_true(count > 0);
}

static void send_with_unknown(const Event *event, const char *key, const char *word) {
    Buffer frame = {0};
    rpc_write_event(&frame, event);
    make_unknown(&frame, key, word);
    deliver(&frame);
    assert_int_equal(client->link.state, LINK_READY);
}

static void play_out(void) {
    fight_hurry(client);
    pass_ms(5 * SECOND_MS);
}

enum { CHOICE_COUNT = 6, HAPPENING_COUNT = 4 };

static const ChoiceView *const choices = (const ChoiceView[CHOICE_COUNT]){
    {.action = ACTION_ATTACK},
    {.action = ACTION_DEFEND},
    {.action = ACTION_ITEM, .has_item = true, .item = ITEM_POTION},
    {.action = ACTION_LANTERN, .has_lantern = true, .lantern = LANTERN_BRIGHT, .odds = 64},
    {.action = ACTION_LANTERN, .has_lantern = true, .lantern = LANTERN_IRON, .odds = 128},
    {.action = ACTION_RUN},
};

static const HappeningView *const happenings = (const HappeningView[HAPPENING_COUNT]){
    {.kind = HAPPENED_STATUS, .side = SIDE_FOE, .name = "Thatchet", .hp = 9, .status = STATUS_BURN},
    {.kind = HAPPENED_ITEM, .name = "Kilnip", .hp = 2, .has_item = true, .item = ITEM_POTION},
    {.kind = HAPPENED_THROW,
     .side = SIDE_FOE,
     .name = "Thatchet",
     .hp = 9,
     .has_lantern = true,
     .lantern = LANTERN_BRIGHT},
    {.kind = HAPPENED_BREAK_FREE, .side = SIDE_FOE, .name = "Thatchet", .hp = 9},
};

static Event wild_fight(int id) {
    static const Status statuses[] = {STATUS_BURN};
    FightView view = rival_fight();
    view.id = id;
    view.kind = FIGHT_WILD;
    view.foe.trainer = NULL;
    view.foe.status = STATUS_BURN;
    view.foe.statuses = statuses;
    view.foe.statuses_count = 1;
    view.choices = choices;
    view.choices_count = CHOICE_COUNT;
    view.events = happenings;
    view.events_count = HAPPENING_COUNT;
    return (Event){EVENT_battle_update, {.battle_update = view}};
}

TEST(a_fight_with_an_unknown_word_in_each_place_is_played) {
    static const struct {
        const char *key;
        const char *word;
        const char *not_shown;
    } places[] = {
        {"kind", "wild", "A wild"},   {"action", "defend", "3 Defend"}, {"kind", "break_free", "slips out"},
        {"", "burn", "It is "},       {"item", "potion", "potion"},     {"lantern", "bright", "throw your plain"},
        {"side", "foe", "slips out"},
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        Event event = wild_fight(i + 1);
        send_with_unknown(&event, places[i].key, places[i].word);
        play_out();
        assert_contains(screen(), "1 Attack");
        assert_contains(screen(), "Lantern");
        assert_contains(screen(), "Run");
        assert_null(strstr(screen(), places[i].not_shown));
        pass_ms(5 * SECOND_MS);
        press('1');
        answer(METHOD_battle_choose, &(AnyResult){0});
        assert_int_equal(fight_phase(client), PHASE_WAITING);
    }
}

TEST(an_unknown_effect_trait_or_temper_is_passed_over) {
    static const HappeningView told[] = {
        {.kind = HAPPENED_EFFECT, .name = "Kilnip", .hp = 2, .effect = EFFECT_HUSH},
        {.kind = HAPPENED_TRAIT, .name = "Kilnip", .hp = 2, .trait = TRAIT_EAGER},
        {.kind = HAPPENED_GLOW, .name = "Kilnip", .hp = 2, .effect = EFFECT_HUSH, .glow = 1},
    };
    static const ForecastView forecasts[CHOICE_COUNT] = {
        {.has_least = true, .least = 3, .most = 4, .effect = EFFECT_HUSH}};
    static const char *const words[] = {"hush", "eager", "wary"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        Event event = wild_fight(i + 1);
        FightView *view = &event.params.battle_update;
        view->events = told;
        view->events_count = COUNT_OF(told);
        view->forecasts = forecasts;
        view->forecasts_count = CHOICE_COUNT;
        view->foe.has_temper = view->you.trait_ready = true;
        view->foe.temper = TEMPER_WARY;
        view->you.trait = TRAIT_EAGER;
        send_with_unknown(&event, "", words[i]);
        play_out();
        for (int other = 0; other < COUNT_OF(words); other++) {
            assert_int_equal(strstr(screen(), words[other]) != NULL, other != i);
        }
        assert_contains(screen(), "+1 glow.");
        assert_contains(screen(), "3-4");
    }
}

TEST(an_unknown_action_does_not_lend_its_forecast_to_the_next) {
    static const ChoiceView offered[] = {{.action = ACTION_DEFEND}, {.action = ACTION_ATTACK}};
    static const ForecastView forecasts[] = {{.has_least = true, .least = 77, .most = 78},
                                             {.has_least = true, .least = 3, .most = 4}};
    FightView view = rival_fight();
    view.choices = offered;
    view.forecasts = forecasts;
    view.choices_count = view.forecasts_count = COUNT_OF(offered);
    send_with_unknown(&(Event){EVENT_battle_update, {.battle_update = view}}, "action", "defend");
    assert_contains(screen(), "1 Attack");
    assert_lacks(screen(), "77");
}

TEST(an_unknown_lantern_is_not_offered_as_a_plain_one) {
    Event event = wild_fight(1);
    send_with_unknown(&event, "lantern", "bright");
    play_out();
    press('7');
    assert_contains(screen(), "Iron");
    assert_null(strstr(screen(), "Plain"));
}

TEST(a_species_with_an_unknown_type_and_status_is_shown) {
    Arena arena = {0};
    Buffer encoded = {0};
    Buffer frame = {0};
    const Type types[] = {TYPE_FIRE};
    AttackView attack = {.name = "Scorch", .type = TYPE_FIRE, .power = 40, .description = ""};
    SpeciesView species = {.number = 1,
                           .name = "Kilnip",
                           .lore = "",
                           .types = types,
                           .types_count = 1,
                           .normal = attack,
                           .special = attack,
                           .inflicts = STATUS_BURN,
                           .catch_rate = 1,
                           .weight_kg = 10,
                           .speed = 1,
                           .base = {1, 1, 1},
                           .figure = figure_to_view(test_content()->species[0]->figure, &arena)};
    Event event = wild_fight(1);
    send_event(&event);
    encode_message(&encoded, MESSAGE_OF(SpeciesView, &species));
    make_unknown(&encoded, "", "fire");
    make_unknown(&encoded, "", "burn");
    rpc_write_result(&frame, call_of(METHOD_bestiary_get), buffer_bytes(&encoded));
    deliver(&frame);
    buffer_free(&encoded);
    arena_free(&arena);
    play_out();
    press(PRESS_RIGHT);
    assert_string_equal(client->link.problem, "");
    assert_contains(screen(), "Scorch");
    assert_null(strstr(screen(), "leaves it"));
}

TEST(an_unknown_error_or_event_leaves_the_choice_open) {
    Buffer frame = {0};
    Event event = wild_fight(1);
    send_event(&event);
    play_out();
    press('1');
    rpc_write_error(&frame, call_of(METHOD_battle_choose), &(ErrorBody){.code = "new_moon", .message = "Not tonight."});
    deliver(&frame);
    event = wild_fight(2);
    send_with_unknown(&event, "", "battle.update");
    assert_contains(screen(), "Not tonight.");
    assert_int_equal(client_fight(client)->view.id, 1);
    assert_int_equal(fight_phase(client), PHASE_CHOOSING);
}

TEST(an_unknown_result_ends_the_fight) {
    FightView view = rival_fight();
    view.has_result = true;
    view.choices_count = 0;
    send_with_unknown(&(Event){EVENT_battle_update, {.battle_update = view}}, "result", "won");
    play_out();
    assert_contains(screen(), "The fight is over.");
    press(PRESS_ENTER);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(a_challenge_is_not_offered_in_an_unknown_state_or_of_an_unknown_kind) {
    const Event *open =
        EVENT_OF(challenge_update, {.from = "Bo", .to = "Ana", .kind = MATCH_DUEL, .state = CHALLENGE_OPEN});
    send_event(open);
    assert_non_null(challenges_from(client, "Bo"));
    send_with_unknown(open, "state", "open");
    assert_null(challenges_from(client, "Bo"));
    send_with_unknown(open, "kind", "duel");
    assert_null(challenges_from(client, "Bo"));
}

// The decoder drops a list's item or an optional field. Any other word needs a substitute.
static void expect_substitutes(const MessageType *type) {
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (field->presence != PRESENCE_REQUIRED || field->shape != SHAPE_ONE) {
            continue;
        }
        if (field->kind == FIELD_WORD && !substitute_word(type, field)) {
            fail_msg("A new word in %s.%s would end the game", type->name, field->name);
        } else if (field->kind == FIELD_MESSAGE || field->kind == FIELD_TUPLE) {
            expect_substitutes(field->message());
        }
    }
}

TEST(no_new_word_can_cost_the_game_a_whole_result) {
    for (int i = 0; i < METHOD_COUNT; i++) {
        expect_substitutes(methods[i].result());
    }
}

RUN_TESTS(IN_GAME(a_fight_with_an_unknown_word_in_each_place_is_played),
          IN_GAME(an_unknown_effect_trait_or_temper_is_passed_over),
          IN_GAME(an_unknown_action_does_not_lend_its_forecast_to_the_next),
          IN_GAME(an_unknown_lantern_is_not_offered_as_a_plain_one),
          IN_GAME(a_species_with_an_unknown_type_and_status_is_shown),
          IN_GAME(an_unknown_error_or_event_leaves_the_choice_open), IN_GAME(an_unknown_result_ends_the_fight),
          IN_GAME(a_challenge_is_not_offered_in_an_unknown_state_or_of_an_unknown_kind),
          IN_GAME(no_new_word_can_cost_the_game_a_whole_result))
