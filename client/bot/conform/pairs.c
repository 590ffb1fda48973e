#include "client/bot/conform/pairs.h"

Pair pair_up(Exam *exam) {
    Probe *ana = player_trainer(exam, ANA);
    Probe *bo = player_trainer(exam, BO);
    CALL(ana, trainer_get, {0}); // Bo may just have left a fight with her
    ana->heard_count = 0;
    return (Pair){ana, bo};
}

const FightView *player_await_update(Probe *player) {
    return &probe_await_event(player, EVENT_battle_update)->battle_update;
}

Pair pair_begin(Exam *exam, ChallengeOffer terms) {
    Pair pair = pair_up(exam);
    terms.to = pair.bo->name;
    CALL(pair.ana, challenge_send, terms);
    expect_text(exam, "The challenger", probe_await_event(pair.bo, EVENT_challenge_update)->challenge_update.from,
                pair.ana->name);
    CALL(pair.bo, challenge_accept, {.from = pair.ana->name, .borrow = terms.borrow});
    expect_number(exam, "The other side's fight", player_await_update(pair.bo)->id, player_await_update(pair.ana)->id);
    return pair;
}

// Strangers may be talking too.
const ChatLine *player_take_line_from(Probe *listener, const char *speaker) {
    CALL(listener, trainer_get, {0});
    const AnyEvent *event = probe_take(listener, EVENT_chat_message);
    while (event && !text_equal(event->chat_message.from, speaker)) {
        event = probe_take(listener, EVENT_chat_message);
    }
    return event ? &event->chat_message : NULL;
}
