// Battles with the rival, whom the computer plays.
#include "client/bot/conform/checks.h"

enum { TURNS_MAX = 300 };

static const FightView *begin(Probe *player) {
    CALL(player, battle_rival, {0});
    return CALL(player, battle_get, {0});
}

static void an_event_comes_before_the_reply_that_caused_it(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    CALL(ana, battle_rival, {0});
    const AnyEvent *update = probe_take(ana, EVENT_battle_update);
    EXPECT(exam, update, "No battle.update came before the reply to battle.rival.");
    expect_text(exam, "The kind", fight_kind_words.list[update->battle_update.kind], "rival");
    expect_number(exam, "The turn", update->battle_update.turn, 1);
    expect_number(exam, "The id in battle.get", CALL(ana, battle_get, {0})->id, update->battle_update.id);
}

static void a_choice_for_another_turn_is_stale(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    const FightView *first = begin(ana);
    REFUSED(STALE_TURN, ana, battle_choose, {first->id, 2, {.action = ACTION_ATTACK}});
    player_act(ana, first, ACTION_DEFEND);
    REFUSED(STALE_TURN, ana, battle_choose, {first->id, 1, {.action = ACTION_ATTACK}});
}

static void a_choice_that_is_not_offered_is_illegal(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    const FightView *fight = begin(ana);
    EXPECT(exam, !fight_offers(fight, ACTION_LANTERN), "A lantern is offered against the rival.");
    REFUSED(ILLEGAL_CHOICE, ana, battle_choose,
            {fight->id, fight->turn, {.action = ACTION_LANTERN, .has_lantern = true, .lantern = LANTERN_STAR}});
    expect_number(exam, "After a refusal, the turn", CALL(ana, battle_get, {0})->turn, fight->turn);
}

static void a_fighter_neither_walks_nor_begins_another(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    begin(ana);
    REFUSED(IN_FIGHT, ana, world_step, {.direction = NORTH});
    REFUSED(IN_FIGHT, ana, battle_rival, {0});
}

static void a_resume_returns_to_the_fight(Exam *exam) {
    const FightView *fight = begin(player_trainer(exam, ANA));
    Probe *again = player_account(exam, ANA);
    probe_await_event(again, EVENT_world_entered);
    expect_number(exam, "The fight's id", probe_await_event(again, EVENT_battle_update)->battle_update.id, fight->id);
}

static void a_choice_retried_with_its_op_is_made_once(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    const FightView *fight = begin(ana);
    const char *op = exam_fresh_op(exam);
    FightChoice choice = {fight->id, fight->turn, {.action = ACTION_DEFEND}};
    CALL_ONCE(ana, op, battle_choose, choice);
    Probe *again = player_account(exam, ANA);
    CALL_ONCE(again, op, battle_choose, choice);
    expect_number(exam, "The turn", CALL(again, battle_get, {0})->turn, 2);
}

static void attacks_settle_turns_until_one_side_falls(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    const FightView *fight = begin(ana);
    for (int turn = 1; !fight->has_result; turn++) {
        expect_number(exam, "The turn", fight->turn, turn);
        EXPECT(exam, turn < TURNS_MAX, "The battle has not ended after %d turns.", turn);
        fight = player_act(ana, fight, ACTION_ATTACK);
        expect_between(exam, "Your HP", fight->you.hp, 0, fight->you.max_hp);
        expect_between(exam, "The foe's HP", fight->foe.hp, 0, fight->foe.max_hp);
    }
    EXPECT(exam, fight->result == RESULT_WON || fight->result == RESULT_LOST, "It was neither won nor lost.");
    expect_number(exam, "The loser's HP", fight->result == RESULT_WON ? fight->foe.hp : fight->you.hp, 0);
    expect_number(exam, "Once it is over, the count of choices", fight->choices_count, 0);
}

DEFINE_TOPIC(battle, CHECK(an_event_comes_before_the_reply_that_caused_it), CHECK(a_choice_for_another_turn_is_stale),
             CHECK(a_choice_that_is_not_offered_is_illegal), CHECK(a_fighter_neither_walks_nor_begins_another),
             CHECK(a_resume_returns_to_the_fight), CHECK(a_choice_retried_with_its_op_is_made_once),
             CHECK(attacks_settle_turns_until_one_side_falls));
