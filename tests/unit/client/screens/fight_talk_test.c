// Chat at a fight never takes a choice's key, and a choice never takes a letter. Also emotes, and a watcher's log.
#include "client/model/flow.h"
#include "client/model/social/fight_talk.h"
#include "client/model/watching/watch.h"
#include "client/text/happenings.h"
#include "tests/unit/client/screens/battle_rig.h"

#include <string.h>

static void type_text(const char *text) {
    while (*text != '\0') {
        Rune rune = text_next(&text);
        press(rune == '\r' ? PRESS_ENTER : rune);
        screen();
    }
}

static void assert_said(const char *text) {
    const Chat *chat = client_chat(client);
    assert_int_equal(chat->unanswered_count, 1);
    assert_string_equal(chat->unanswered[0].text, text);
    ANSWER(chat_say, {0});
}

static void assert_nothing_was_done(void) {
    assert_false(calls_await(&client->link.calls, METHOD_battle_choose));
    assert_false(calls_await(&client->link.calls, METHOD_battle_forfeit));
    assert_false(app->wants_to_quit || app->state.shows_kits || app->shows_help);
    assert_int_equal(app->state.cursor, 0);
    assert_int_equal(flow_stage(client), STAGE_FIGHT);
}

static void hear(Channel channel, const char *text) {
    send_event(EVENT_OF(chat_message, {.from = "Bo", .text = text, .channel = channel}));
}

static FightView begin_fight(void) {
    FightView view = rival_fight();
    send_fight(&view);
    pass_ms(2000);
    screen();
    return view;
}

TEST(every_letter_begins_a_line_and_does_nothing_else) {
    begin_fight();
    for (const char *first = "abcdefghijklmnopqrstuvwxyzQé:ж한"; *first != '\0';) {
        char line[32];
        rune_encode(text_next(&first), line);
        text_append(line, sizeof line, "l hf 1 6 0?");
        type_text(line);
        press(PRESS_ENTER);
        assert_said(line);
        assert_nothing_was_done();
        assert_false(app->popup.is_open);
    }
    press('1');
    assert_int_equal(choice_sent().action, ACTION_ATTACK);
}

TEST(a_line_that_is_opened_first_can_begin_with_a_digit) {
    begin_fight();
    press(PRESS_F3);
    type_text("1 more\r");
    assert_said("1 more");
    type_text("no");
    press(PRESS_ESCAPE);
    assert_int_equal(client_chat(client)->unanswered_count, 0);
    assert_false(fight_talk_is_open(client) || app->popup.is_open);
    assert_nothing_was_done();
}

TEST(a_letter_does_not_answer_a_question_or_obey_the_players_own_keys) {
    app->keymap = (Keymap){.remaps = {{'u', '1'}, {'o', PRESS_RIGHT}, {U'é', '1'}}, .count = 3};
    begin_fight();
    press('6');
    assert_contains(screen(), "0 ");
    type_text("you ok\r");
    assert_said("you ok");
    press(PRESS_ESCAPE);
    app->state.cursor = 0; // from Forfeit
    type_text("oh\r");
    assert_said("oh");
    assert_nothing_was_done();
    press(U'é');
    assert_int_equal(choice_sent().action, ACTION_ATTACK);
}

TEST(a_turn_a_faint_and_the_end_in_mid_sentence_lose_nothing) {
    static const ChoiceView reserve[] = {{.action = ACTION_SWITCH, .has_slot = true, .slot = 1}};
    FightView view = begin_fight();
    type_text("that was");
    view.turn++;
    view.events = &(HappeningView){.kind = HAPPENED_FAINT, .name = "Kilnip"};
    view.events_count = 1;
    view.you.hp = 0;
    view.choices = reserve;
    view.choices_count = 1;
    send_fight(&view);
    for (int i = 0; i < 6; i++) {
        type_text(" 1");
        pass_ms(300);
    }
    view.turn++;
    view.has_result = true;
    view.choices_count = 0;
    send_fight(&view);
    for (int i = 0; i < 4; i++) {
        type_text(" 2");
        pass_ms(300);
    }
    press(PRESS_ENTER);
    assert_said("that was 1 1 1 1 1 1 2 2 2 2");
    assert_nothing_was_done();
}

TEST(a_greeting_gets_through_while_the_choices_are_held) {
    FightView view = rival_fight();
    view.has_clock = true;
    send_fight(&view);
    assert_true(fight_is_held(client));
    type_text("gl hf");
    assert_contains(screen(), "To this fight gl hf");
    press(PRESS_ENTER);
    assert_said("gl hf");
}

TEST(steps_into_a_fight_are_not_chat) {
    press('w');
    FightView view = rival_fight();
    send_fight(&view);
    for (int i = 0; i < 30; i++) {
        pass_ms(100);
        press('w');
    }
    type_text("ha ha\r");
    assert_false(fight_talk_is_open(client));
    assert_nothing_was_done();
    type_text("gl hf\r");
    assert_said("gl hf");
}

TEST(the_rest_of_a_private_message_does_not_go_to_a_fight) {
    type_text("t/w Bo the key is");
    pass_ms(5000);
    FightView view = rival_fight();
    send_fight(&view);
    type_text(" under the mat\r");
    assert_int_equal(client_chat(client)->unanswered_count, 0);
    pass_ms(2000);
    type_text("hi\r");
    assert_said("hi");
    assert_string_equal(client_chat(client)->draft, "/w Bo the key is");
}

TEST(a_refused_line_does_not_open_again_over_the_choices) {
    begin_fight();
    type_text("hello\r");
    link_on_lost(&client->link, "It broke.");
    chat_advance(client);
    assert_false(fight_talk_is_open(client));
    assert_string_equal(client_chat(client)->draft, "");
    assert_contains(chat_line(client_chat(client), 0)->text, "You wrote: hello");
    assert_contains(screen(), "may not have been heard");
}

TEST(lines_leave_the_choices_and_the_log_in_view_and_then_go) {
    Fight fight = open_battle(FIGHT_BATTLE, PARTY(test_content()->species[0]), PARTY(test_content()->species[3]));
    play_round(&fight, ACTION_DEFEND, ACTION_DEFEND);
    catch_up();
    hear(CHANNEL_FIGHT, "one");
    hear(CHANNEL_FIGHT, "two");
    hear(CHANNEL_TEAM, "three");
    hear(CHANNEL_SERVER, "for sale");
    type_text("ok");
    static const char *const in_view[] = {"braces itself", "Bo │ two", "team Bo │ three", "1 Attack", "ok"};
    for (int i = 0; i < COUNT_OF(in_view); i++) {
        assert_contains(screen(), in_view[i]);
    }
    assert_lacks(screen(), "for sale");
    press(PRESS_ESCAPE);
    assert_int_not_equal(client_advance(client), NEVER);
    pass_ms(CHAT_RECENT_MS);
    assert_lacks(screen(), "three");
}

TEST(an_emote_shows_beside_its_player_and_in_a_fight) {
    type_text(":2");
    Gesture sent;
    read_params(METHOD_chat_emote, SLOT_OF(Gesture, &sent));
    assert_int_equal(sent.emote, EMOTE_CHEER);
    send_event(EVENT_OF(chat_message, {.from = "Ana", .text = "*cheer*", .has_emote = true, .emote = EMOTE_CHEER}));
    assert_contains(screen(), "@•\\o/");
    begin_fight();
    assert_contains(screen(), "Ana │ \\o/ cheers");
}

TEST(a_watchers_log_never_says_you) {
    static const FightKind kinds[] = {FIGHT_WILD, FIGHT_MONSTER};
    static const HappeningKind told[] = {HAPPENED_ENTER, HAPPENED_DEFEND, HAPPENED_THROW, HAPPENED_RUN,
                                         HAPPENED_FORFEIT};
    FightView view = rival_fight();
    view.you.trainer = "Cy";
    view.foe.trainer = NULL;
    for (int i = 0; i < COUNT_OF(kinds) * COUNT_OF(told); i++) {
        view.kind = kinds[i % COUNT_OF(kinds)];
        const char *name = view.kind == FIGHT_WILD ? "Kilnip" : "Cy";
        Sentence words = word_happening(&(HappeningView){.kind = told[i / COUNT_OF(kinds)], .name = name}, &view, true);
        assert_int_equal(strncmp(words.text, "Cy", 2), 0);
    }
}

TEST(a_watcher_who_is_sent_away_in_mid_sentence_keeps_the_words_and_takes_no_step) {
    FightView view = rival_fight();
    watch_player(client, "Bo");
    answer(METHOD_watch_player, &(AnyResult){.watch_player = view});
    type_text("quite go");
    assert_int_equal(flow_stage(client), STAGE_WATCH);
    send_event(EVENT_OF(watch_ended, {view.id}));
    type_text("od");
    assert_false(calls_await(&client->link.calls, METHOD_world_step));
    assert_int_equal(flow_stage(client), STAGE_WORLD);
    assert_contains(screen(), "You wrote: quite go");
}

RUN_TESTS(IN_GAME(every_letter_begins_a_line_and_does_nothing_else),
          IN_GAME(a_line_that_is_opened_first_can_begin_with_a_digit),
          IN_GAME(a_letter_does_not_answer_a_question_or_obey_the_players_own_keys),
          IN_GAME(a_turn_a_faint_and_the_end_in_mid_sentence_lose_nothing),
          IN_GAME(a_greeting_gets_through_while_the_choices_are_held), IN_GAME(steps_into_a_fight_are_not_chat),
          IN_GAME(the_rest_of_a_private_message_does_not_go_to_a_fight),
          IN_GAME(a_refused_line_does_not_open_again_over_the_choices),
          IN_GAME(lines_leave_the_choices_and_the_log_in_view_and_then_go),
          IN_GAME(an_emote_shows_beside_its_player_and_in_a_fight), IN_GAME(a_watchers_log_never_says_you),
          IN_GAME(a_watcher_who_is_sent_away_in_mid_sentence_keeps_the_words_and_takes_no_step))
