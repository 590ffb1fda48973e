#include "client/plain/news.h"

#include "client/model/accounts/account.h"
#include "client/model/hints/hints.h"
#include "client/model/ladder/ladder.h"
#include "client/model/trainers/opening.h"
#include "client/model/watching/replay.h"
#include "client/plain/chat.h"
#include "client/plain/stages.h"
#include "client/text/plain.h"

// A screen shows these for a while. Here each is said once, and cleared.
static void tell_once(Plain *plain, char *remark) {
    if (remark[0] != '\0') {
        tell(plain, "%s", without_field_name(remark));
        remark[0] = '\0';
    }
}

static void tell_refusals(Plain *plain) {
    Client *client = plain->client;
    Link *link = &client->link;
    if (link->slowed_until_ms > client->now_ms && plain->told.slowed_until_ms != link->slowed_until_ms) {
        tell(plain, TEXT_TOO_MANY_TRIES_PLAIN,
             (long long)(link->slowed_until_ms - client->now_ms + SECOND_MS - 1) / SECOND_MS);
    }
    plain->told.slowed_until_ms = link->slowed_until_ms;
    if (link->state == LINK_OPEN && link->asks_who) {
        tell_once(plain, link->problem);
    }
    tell_once(plain, client_account(client)->problem);
}

static void tell_chat(Plain *plain) {
    const Chat *chat = client_chat(plain->client);
    int64_t *told = &plain->told.chat_lines;
    for (*told = *told <= chat->line_count ? *told : 0; *told < chat->line_count; ++*told) {
        const HeardLine *line = chat_line(chat, *told);
        if (line) {
            tell_chat_line(plain, line);
        }
    }
}

// A screen that hides the chat shows some notes as a toast too. Here the chat is always told.
static bool is_toast_in_untold_chat(const Plain *plain) {
    const Chat *chat = client_chat(plain->client);
    for (int64_t i = plain->told.chat_lines; i < chat->line_count; i++) {
        const HeardLine *line = chat_line(chat, i);
        if (line && line->kind == LINE_NOTE && text_equal(line->text, plain->client->toast.text)) {
            return true;
        }
    }
    return false;
}

static void tell_standing_news(Plain *plain) {
    const Client *client = plain->client;
    bool is_paused = client->link.pause[0] != '\0';
    bool offers_stand_in = client_ladder(client)->is_queued && client_ladder(client)->offers_stand_in;
    if (is_paused != plain->told.is_paused) {
        tell(plain, "%s", is_paused ? client->link.pause : TEXT_PLAY_GOES_ON);
    }
    if (offers_stand_in && !plain->told.offers_stand_in && plain->stage != STAGE_VERSUS) {
        tell(plain, TEXT_NOBODY_HAS_COME_YET);
    }
    plain->told.is_paused = is_paused;
    plain->told.offers_stand_in = offers_stand_in;
}

void tell_news(Plain *plain) {

    Client *client = plain->client;

    if (client->toast.text[0] != '\0') {
        plain->outcome.text[0] = '\0';
    } else if (client->link.calls.count == 0) {
        tell_once(plain, plain->outcome.text);
    }
    if (is_toast_in_untold_chat(plain)) {
        client->toast.text[0] = '\0';
    }
    tell_once(plain, client->toast.text);
    tell_once(plain, client_opening(client)->problem);
    tell_once(plain, client_replay(client)->note);
    tell_refusals(plain);
    tell_chat(plain);
    tell_standing_news(plain);
    if (plain_stage(plain->stage)->narrate) {
        plain_stage(plain->stage)->narrate(plain);
    }
}

void tell_hint(Plain *plain) {

    Hint hint = hint_now(plain->client);
    if (hint != HINT_NONE && !plain->told.knows_hint[hint]) {
        tell(plain, "%s", word_plain_hint(hint).text);
    }
    plain->told.knows_hint[hint] = true;
    hints_learn(plain->client, hint); // so that the next can fall due
}
