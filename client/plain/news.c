// What is said without being asked for: refusals, chat, and fights as they go on.
#include "client/plain/stages.h"
#include "client/ui/hint_wording.h"

#include <inttypes.h>
#include <string.h>

// A screen shows these for a while. Here each is said once, and cleared.
static void tell_once(Plain *plain, char *remark) {
    if (remark[0] != '\0') {
        tell(plain, "%s", plain_refusal(remark));
        remark[0] = '\0';
    }
}

static void tell_refusals(Plain *plain) {
    Client *client = plain->client;
    Link *link = &client->link;
    if (link->slowed_until_ms > client->now_ms && plain->told.slowed_until_ms != link->slowed_until_ms) {
        tell(plain, "Too many tries. Wait %" PRId64 " seconds before the next password.",
             (link->slowed_until_ms - client->now_ms + SECOND_MS - 1) / SECOND_MS);
    }
    plain->told.slowed_until_ms = link->slowed_until_ms;
    if (link->state == LINK_OPEN && link->asks_who) {
        tell_once(plain, link->problem);
    }
    tell_once(plain, client->account.problem);
}

static void tell_chat(Plain *plain) {
    const Chat *chat = &plain->client->social.chat;
    int64_t *told = &plain->told.chat_lines;
    for (*told = *told <= chat->line_count ? *told : 0; *told < chat->line_count; ++*told) {
        const HeardLine *line = chat_line(chat, *told);
        if (line) {
            tell_heard(plain, line);
        }
    }
}

static void tell_standing_news(Plain *plain) {
    const Client *client = plain->client;
    bool is_paused = client->link.pause[0] != '\0';
    bool offers_stand_in = client->ladder.is_queued && client->ladder.offers_stand_in;
    if (is_paused != plain->told.is_paused) {
        tell(plain, "%s", is_paused ? client->link.pause : "Play goes on.");
    }
    if (offers_stand_in && !plain->told.offers_stand_in && plain->stage != STAGE_VERSUS) {
        tell(plain, "Nobody has come yet. Under Versus you can play the computer instead, unrated.");
    }
    plain->told.is_paused = is_paused;
    plain->told.offers_stand_in = offers_stand_in;
}

void tell_news(Plain *plain) {
    static const char pointer_to_chat[] = "A private message from"; // the message itself is printed
    Client *client = plain->client;
    if (strncmp(client->toast.text, pointer_to_chat, strlen(pointer_to_chat)) == 0) {
        client->toast.text[0] = '\0';
    }
    if (client->toast.text[0] != '\0') {
        plain->outcome.text[0] = '\0';
    } else if (client->link.calls.count == 0) {
        tell_once(plain, plain->outcome.text);
    }
    tell_once(plain, client->toast.text);
    tell_once(plain, client->flow.opening.problem);
    tell_once(plain, client->replay.note);
    tell_refusals(plain);
    tell_chat(plain);
    tell_standing_news(plain);
    if (plain->stage == STAGE_FIGHT) {
        tell_fight(plain, &client->fight, &plain->told.fight);
        tell_clock(plain);
    } else if (plain->stage == STAGE_WATCH && client->watch.fight.is_open) {
        tell_fight(plain, &client->watch.fight, &plain->told.watched);
    } else if (plain->stage == STAGE_REPLAY) {
        tell_fight(plain, &client->replay.fight, &plain->told.replay);
    }
}

void tell_hint(Plain *plain) {
    static const char *const ways[HINT_COUNT] = {
        [HINT_WALKING] = " Pick a place, or type go and its name, and you walk there.",
        [HINT_RESTOCKING] = " Type go lodge.",
        [HINT_RESTING] = " Type go lodge.",
        [HINT_COLLECTION] = " Type collection, or bestiary.",
        [HINT_WILDS] = " Type search.",
        [HINT_JOURNAL] = " Type journal.",
        [HINT_OTHERS] = " Type versus, or chat.",
    };
    Hint hint = hint_now(plain->client);
    if (hint != HINT_NONE && !plain->told.knows_hint[hint]) {
        tell(plain, "Hint: %s%s", word_hint(hint).idea, ways[hint] ? ways[hint] : "");
    }
    plain->told.knows_hint[hint] = true;
    hints_learn(plain->client, hint); // so that the next can fall due
}
