#include "client/library/inbox.h"

#include "common/base/memory.h"

struct Letter {
    lw_value *message;
    bool is_event;
    STAILQ_ENTRY(Letter) link;
};

void inbox_init(Inbox *inbox) {
    *inbox = (Inbox){0};
    STAILQ_INIT(&inbox->letters);
}

static void add(Inbox *inbox, lw_value *message, bool is_event) {
    Letter *letter = NEW(Letter);
    *letter = (Letter){.message = message, .is_event = is_event};
    inbox->event_bytes += is_event ? value_bytes(message) : 0;
    inbox->answer_count += !is_event;
    STAILQ_INSERT_TAIL(&inbox->letters, letter, link);
}

static lw_value *take(Inbox *inbox, Letter *letter) {
    lw_value *message = letter->message;
    inbox->event_bytes -= letter->is_event ? value_bytes(message) : 0;
    inbox->answer_count -= !letter->is_event;
    STAILQ_REMOVE(&inbox->letters, letter, Letter, link);
    free(letter);
    return message;
}

static void drop_oldest_event(Inbox *inbox) {
    Letter *letter = STAILQ_FIRST(&inbox->letters);
    while (!letter->is_event) {
        letter = STAILQ_NEXT(letter, link);
    }
    lw_value_free(take(inbox, letter));
    inbox->dropped_count++;
}

static lw_value *event_message(json_t *name, json_t *params) {
    return value_of_tree(json_pack("{soso}", "event", name, "params", params));
}

void inbox_add_event(Inbox *inbox, json_t *name, json_t *params) {
    add(inbox, event_message(name, params), true);
    while (inbox->event_bytes > INBOX_EVENT_BYTES_MAX) {
        drop_oldest_event(inbox);
    }
}

void inbox_add_answer(Inbox *inbox, int64_t id, const char *key, json_t *body) {
    add(inbox, value_of_tree(json_pack("{sIso}", "id", (json_int_t)id, key, body)), false);
}

bool inbox_is_empty(const Inbox *inbox) {
    return STAILQ_EMPTY(&inbox->letters) && inbox->dropped_count == 0;
}

lw_value *inbox_take(Inbox *inbox) {
    json_int_t dropped = inbox->dropped_count;
    inbox->dropped_count = 0;
    return dropped > 0 ? event_message(json_string("connection.overflow"), json_pack("{sI}", "dropped", dropped))
                       : take(inbox, STAILQ_FIRST(&inbox->letters));
}

void inbox_free(Inbox *inbox) {
    while (!inbox_is_empty(inbox)) {
        lw_value_free(inbox_take(inbox));
    }
}
