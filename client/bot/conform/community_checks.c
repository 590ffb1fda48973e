// Friends, blocks, and what only a moderator may do. Nothing here touches a real player.
#include "client/bot/conform/checks.h"
#include "client/bot/conform/pairs.h"

static Relation relation_to(Probe *player, const char *name) {
    const People *contacts = CALL(player, player_contacts, {0});
    for (int i = 0; i < contacts->players_count; i++) {
        if (text_equal(contacts->players[i].name, name)) {
            return contacts->players[i].relation;
        }
    }
    return RELATION_NONE;
}

static void friends_are_listed_and_hear_of_each_other(Exam *exam) {
    Pair pair = pair_up(exam);
    CALL(pair.ana, player_relate, {pair.bo->name, RELATION_FRIEND});
    CALL(pair.bo, player_relate, {pair.ana->name, RELATION_FRIEND});
    EXPECT(exam, relation_to(pair.ana, pair.bo->name) == RELATION_FRIEND, "player.contacts lacks a friend.");
    pair.ana->heard_count = 0;
    socket_close(&pair.bo->socket);
    const PresenceView *news = &probe_await_event(pair.ana, EVENT_friend_update)->friend_update;
    expect_text(exam, "The friend in friend.update", news->name, pair.bo->name);
    expect_text(exam, "Their activity", activity_words.list[news->activity], "offline");
    CALL(pair.ana, player_relate, {pair.bo->name, RELATION_NONE});
    EXPECT(exam, relation_to(pair.ana, pair.bo->name) == RELATION_NONE, "player.contacts keeps a former friend.");
}

// The block is lifted before anything is judged, so that a failure does not spoil later checks.
static void a_block_stops_lines_and_challenges(Exam *exam) {
    Pair pair = pair_up(exam);
    CALL(pair.ana, player_relate, {pair.bo->name, RELATION_BLOCKED});
    Relation listed = relation_to(pair.ana, pair.bo->name);
    const Response *line = probe_ask(pair.bo, REQUEST(chat_say, {.text = "Hello?", .to = pair.ana->name}), NULL);
    const Response *challenge = probe_ask(pair.bo, REQUEST(challenge_send, {.to = pair.ana->name}), NULL);
    CALL(pair.ana, player_relate, {pair.bo->name, RELATION_NONE});
    EXPECT(exam, listed == RELATION_BLOCKED, "player.contacts lacks the block.");
    EXPECT(exam, !player_take_line_from(pair.ana, pair.bo->name) && !probe_take(pair.ana, EVENT_challenge_update),
           "A blocked player's line or challenge came through.");
    reply_refusal(line, ERROR_NOT_ALLOWED);
    reply_refusal(challenge, ERROR_NOT_ALLOWED);
}

DEFINE_TOPIC(contacts, CHECK(friends_are_listed_and_hear_of_each_other), CHECK(a_block_stops_lines_and_challenges));

static void a_player_cannot_moderate(Exam *exam) {
    Pair pair = pair_up(exam);
    const char *bo = pair.bo->name;
    REFUSED(NOT_ALLOWED, pair.ana, moderation_reports, {0});
    REFUSED(NOT_ALLOWED, pair.ana, moderation_warn, {bo, "A check."});
    REFUSED(NOT_ALLOWED, pair.ana, moderation_mute, {.name = bo, .duration_s = 1});
    REFUSED(NOT_ALLOWED, pair.ana, moderation_kick, {.name = bo});
    REFUSED(NOT_ALLOWED, pair.ana, moderation_ban, {.name = bo, .duration_s = 1});
}

DEFINE_TOPIC(moderation, CHECK(a_player_cannot_moderate));

static Probe *moderator(Exam *exam) {
    Probe *probe = probe_greet(exam);
    CALL(probe, account_login, exam->moderator);
    return probe;
}

static void a_mute_silences_until_it_is_lifted(Exam *exam) {
    Pair pair = pair_up(exam);
    Probe *judge = moderator(exam);
    const Saying line = {.text = "Hello?", .to = pair.ana->name};
    CALL(judge, moderation_mute, {pair.bo->name, .duration_s = 60, "A conformance check."});
    const Response *muted = probe_ask(pair.bo, REQUEST(chat_say, line), NULL);
    CALL(judge, moderation_unmute, {pair.bo->name});
    reply_refusal(muted, ERROR_MUTED);
    CALL(pair.bo, chat_say, line);
}

static void a_warning_comes_again_until_it_is_acknowledged(Exam *exam) {
    const char *name = player_trainer(exam, BO)->name;
    CALL(moderator(exam), moderation_warn, {name, "A conformance check."});
    Probe *bo = player_account(exam, BO);
    const CautionView *caution = &probe_await_event(bo, EVENT_moderation_caution)->moderation_caution;
    expect_text(exam, "The warning", caution->detail, "A conformance check.");
    CALL(bo, moderation_acknowledge, {caution->id});
    EXPECT(exam, !probe_take(player_account(exam, BO), EVENT_moderation_caution), "It came after being acknowledged.");
}

DEFINE_TOPIC(moderator, CHECK(a_mute_silences_until_it_is_lifted),
             CHECK(a_warning_comes_again_until_it_is_acknowledged));
