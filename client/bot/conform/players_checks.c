// What takes two players: fights, the ladder, trades and chat. Nothing here is said or offered to anyone else.
#include "client/bot/conform/checks.h"
#include "client/bot/conform/pairs.h"

#include <string.h>

static Pair begin_match(Exam *exam, MatchKind kind) {
    return pair_begin(exam, (ChallengeOffer){.kind = kind, .is_private = true});
}

static Bytes encoded(Exam *exam, const FightView *fight) {
    exam->draft.length = 0;
    encode_message(&exam->draft, MESSAGE_OF(FightView, fight));
    return exam_keep(exam, buffer_bytes(&exam->draft));
}

static void only_a_challenge_that_was_sent_can_be_accepted(Exam *exam) {
    Pair pair = pair_up(exam);
    REFUSED(NOT_FOUND, pair.bo, challenge_accept, {.from = pair.ana->name});
}

static void a_choice_is_secret_until_both_have_chosen(Exam *exam) {
    Pair pair = begin_match(exam, MATCH_BATTLE);
    const Response *before = probe_ask(pair.bo, REQUEST(battle_get, {0}), NULL);
    const FightView *waiting = player_act(pair.ana, CALL(pair.ana, battle_get, {0}), ACTION_SPECIAL);
    expect_number(exam, "While waiting, the count of choices", waiting->choices_count, 0);
    const Response *after = probe_ask(pair.bo, REQUEST(battle_get, {0}), NULL);
    EXPECT(exam, !probe_take(pair.bo, EVENT_battle_update), "One side's choice sent the other a battle.update.");
    Bytes was = encoded(exam, &reply_result(before)->battle_get);
    Bytes is = encoded(exam, &reply_result(after)->battle_get);
    EXPECT(exam,
           before->result_length == after->result_length && was.length == is.length &&
               memcmp(was.data, is.data, is.length) == 0,
           "One side's choice changed what battle.get shows the other.");
}

static void both_sides_see_the_same_turn(Exam *exam) {
    Pair pair = begin_match(exam, MATCH_BATTLE);
    player_act(pair.ana, CALL(pair.ana, battle_get, {0}), ACTION_ATTACK);
    const FightView *his = player_act(pair.bo, CALL(pair.bo, battle_get, {0}), ACTION_ATTACK);
    const FightView *hers = CALL(pair.ana, battle_get, {0});
    expect_number(exam, "One side's turn", his->turn, 2);
    expect_number(exam, "The other side's turn", hers->turn, 2);
    expect_number(exam, "One side's HP as the other sees it", hers->foe.hp, his->you.hp);
    expect_number(exam, "One side's HP as the other sees it", his->foe.hp, hers->you.hp);
}

static void duellists_strike_in_turn(Exam *exam) {
    Pair pair = begin_match(exam, MATCH_DUEL);
    const FightView *hers = CALL(pair.ana, battle_get, {0});
    const FightView *his = CALL(pair.bo, battle_get, {0});
    expect_text(exam, "The kind", fight_kind_words.list[hers->kind], "duel");
    EXPECT(exam, (hers->choices_count > 0) != (his->choices_count > 0), "Exactly one side must have choices.");
    REFUSED(ILLEGAL_CHOICE, hers->choices_count > 0 ? pair.bo : pair.ana, battle_choose,
            {hers->id, hers->turn, {.action = ACTION_ATTACK}});
}

static void the_ladder_pairs_two_and_rates_the_result(Exam *exam) {
    Pair pair = pair_up(exam);
    int rating = CALL(pair.bo, trainer_get, {0})->rating;
    // They borrow, because what they have caught may break the ladder's format.
    const Loans *loans = CALL(pair.ana, ladder_parties, {0});
    const char *borrowed = loans->parties_count > 0 ? loans->parties[0].key : NULL;
    // Her name is new for each run, so no real player is in this pool. A server that has no pools may still pair one.
    const LadderEntry entry = {.borrow = borrowed, .is_private = true, .pool = pair.ana->name};
    CALL(pair.ana, ladder_join, entry);
    CALL(pair.bo, ladder_join, entry);
    const FightView *fight = player_await_update(pair.ana);
    EXPECT(exam, fight->rated && fight->foe.trainer, "The fight is not a rated one against a trainer.");
    if (!text_equal(fight->foe.trainer, pair.bo->name)) {
        player_leave_fight(pair.ana);
        player_leave_fight(pair.bo);
        exam_stop(exam, OUTCOME_SKIPPED, "someone else was in the queue");
    }
    CALL(pair.ana, battle_forfeit, {fight->id});
    const FightView *end = CALL(pair.bo, battle_get, {0});
    EXPECT(exam, end->has_result && end->result == RESULT_WON, "One side's forfeit was not the other's win.");
    expect_number(exam, "The winner's rating", CALL(pair.bo, trainer_get, {0})->rating,
                  (int64_t)rating + end->rating_change);
}

static int64_t leader_of(Probe *player) {
    const TrainerView *trainer = CALL(player, trainer_get, {0});
    EXPECT(player->exam, trainer->party_count > 0, "The party is empty.");
    return trainer->party[0];
}

static int times_owned(Probe *player, int64_t id) {
    const CollectionPage *page = CALL(player, collection_list, {0});
    int times = 0;
    for (int i = 0; i < page->creatures_count; i++) {
        times += page->creatures[i].id == id;
    }
    return times;
}

static TradeOffer leader_for_leader(Pair pair) {
    return (TradeOffer){pair.bo->name, leader_of(pair.ana), leader_of(pair.bo)};
}

static void only_its_owner_offers_a_creature(Exam *exam) {
    Pair pair = pair_up(exam);
    TradeOffer offer = leader_for_leader(pair);
    REFUSED(NOT_FOUND, pair.ana, trade_offer, {offer.to, offer.want, offer.want});
}

static void an_offer_is_for_its_receiver_alone(Exam *exam) {
    Pair pair = pair_up(exam);
    TradeRef trade = *CALL(pair.ana, trade_offer, leader_for_leader(pair));
    REFUSED(NOT_ALLOWED, pair.ana, trade_accept, trade);
    REFUSED(NOT_FOUND, player_trainer(exam, CY), trade_accept, trade);
    CALL(pair.bo, trade_decline, trade);
}

static void a_trade_swaps_two_creatures_once(Exam *exam) {
    Pair pair = pair_up(exam);
    TradeOffer offer = leader_for_leader(pair);
    TradeRef trade = *CALL(pair.ana, trade_offer, offer);
    expect_number(exam, "The id in trade.update", probe_await_event(pair.bo, EVENT_trade_update)->trade_update.id,
                  trade.id);
    CALL(pair.bo, trade_accept, trade);
    REFUSED(NOT_FOUND, pair.bo, trade_accept, trade);
    EXPECT(exam, times_owned(pair.ana, offer.want) == 1 && times_owned(pair.bo, offer.give) == 1,
           "A creature did not reach its new owner exactly once.");
    EXPECT(exam, times_owned(pair.ana, offer.give) == 0 && times_owned(pair.bo, offer.want) == 0,
           "A creature stayed with its old owner.");
}

static void a_private_line_reaches_its_receiver_alone(Exam *exam) {
    Pair pair = pair_up(exam);
    Probe *cy = player_trainer(exam, CY);
    CALL(pair.ana, chat_say, {.text = "100%s café 灯", .to = pair.bo->name});
    const ChatLine *line = player_take_line_from(pair.bo, pair.ana->name);
    EXPECT(exam, line, "No chat.message came.");
    expect_text(exam, "The text", line->text, "100%s café 灯");
    EXPECT(exam, !player_take_line_from(cy, pair.ana->name), "A third player heard it.");
}

// A server may refuse the line or clean it.
static void chat_carries_no_control_characters(Exam *exam) {
    Pair pair = pair_up(exam);
    probe_ask(pair.ana, REQUEST(chat_say, {.text = "one\x1B[1m\ntwo", .to = pair.bo->name}), NULL);
    const ChatLine *line = player_take_line_from(pair.bo, pair.ana->name);
    EXPECT(exam, !line || !strpbrk(line->text, "\x1B\n"), "An escape or a line break was passed on.");
}

static void a_line_over_200_columns_is_refused(Exam *exam) {
    Pair pair = pair_up(exam);
    char text[CHAT_COLUMNS + 2] = "";
    memset(text, 'a', CHAT_COLUMNS + 1);
    REFUSED(BAD_PARAMS, pair.ana, chat_say, {.text = text, .to = pair.bo->name});
}

DEFINE_TOPIC(players, CHECK(only_a_challenge_that_was_sent_can_be_accepted),
             CHECK(a_choice_is_secret_until_both_have_chosen), CHECK(both_sides_see_the_same_turn),
             CHECK(duellists_strike_in_turn), CHECK(the_ladder_pairs_two_and_rates_the_result),
             CHECK(only_its_owner_offers_a_creature), CHECK(a_trade_swaps_two_creatures_once),
             CHECK(an_offer_is_for_its_receiver_alone), CHECK(a_private_line_reaches_its_receiver_alone),
             CHECK(chat_carries_no_control_characters), CHECK(a_line_over_200_columns_is_refused));
