#include "proto/methods.h"

#include <string.h>

DEFINE_WORDS(access_words, "anyone", "greeted", "account", "moderator", "trainer", "idle", "fighting", "admin");

DEFINE_WORDS(block_treatment_words, "", "refuses", "hides", "ignored", "");
DEFINE_WORDS(mute_treatment_words, "", "refuses", "masks", "");

const Method methods[METHOD_COUNT] = {
#define TREATS(blocked, muted) .block = BLOCK_##blocked, .mute = MUTE_##muted
#define NAMES(param) .names = #param
#define EVEN_DELETED .finds_deleted = true
#define NOBODY_ELSE TREATS(MOOT, MOOT)
#define METHOD(method, wire, Params, Reply, who, what, rate_cost, ...) \
    {.id = METHOD_##method, \
     .name = (wire), \
     .params = Params##_type, \
     .result = Reply##_type, \
     .access = ACCESS_##who, \
     .impact = IMPACT_##what, \
     .cost = (rate_cost), \
     .about = __VA_ARGS__},
#include "proto/methods.def"
};

const EventRow events[EVENT_COUNT] = {
#define EVENT(name, wire, Params, about) {EVENT_##name, wire, Params##_type, about},
#include "proto/events.def"
};

const ErrorRow errors[ERROR_COUNT] = {
#define ERROR(NAME, code, about) {code, about},
#include "proto/errors.def"
};

static bool is_named(const char *name, Bytes wanted) {
    return strlen(name) == wanted.length && memcmp(name, wanted.data, wanted.length) == 0;
}

const Method *method_find(Bytes name) {
    for (int i = 0; i < METHOD_COUNT; i++) {
        if (is_named(methods[i].name, name)) {
            return &methods[i];
        }
    }
    return NULL;
}

const EventRow *event_find(Bytes name) {
    for (int i = 0; i < EVENT_COUNT; i++) {
        if (is_named(events[i].name, name)) {
            return &events[i];
        }
    }
    return NULL;
}

ErrorCode error_find(const char *code) {
    ErrorCode found = 0;
    while (found < ERROR_COUNT && !text_equal(errors[found].code, code)) {
        found++;
    }
    return found;
}

bool method_takes_op(const Method *method) {
    return method->impact == IMPACT_CHANGE || method->id == METHOD_account_register;
}
