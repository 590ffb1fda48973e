#include "proto/substitutes.h"

#include "common/base/memory.h"
#include "proto/messages.h"

#include <msgpack.h>
#include <string.h>

// Each is the value that promises least.
static const struct {
    const Words *words;
    int value;
} substitutes[] = {
    {&fight_kind_words, FIGHT_BATTLE},
    {&result_words, RESULT_FLED},
    {&status_words, STATUS_NONE},
    {&type_words, TYPE_NORMAL},
    {&gender_words, GENDER_NONE},
    {&race_words, DEFAULT_RACE},
    {&archetype_words, DEFAULT_ARCHETYPE},
    {&energy_type_words, ENERGY_STAMINA},
    {&ground_words, GROUND_OPEN},                  // the server refuses a step that it does not allow
    {&challenge_state_words, CHALLENGE_WITHDRAWN}, // every state but open is final
    {&queue_state_words, QUEUE_WAITING},
    {&tournament_state_words, TOURNAMENT_RUNNING},
    {&tournament_system_words, SYSTEM_SWISS}, // its matches are shown a round at a time, which suits any system
    {&entry_status_words, ENTRY_ENTERED},
    {&pairing_outcome_words, PAIRING_OPEN},
    {&activity_words, ACTIVITY_WALKING},
    {&channel_words, CHANNEL_SERVER}, // never shown as more private than it may be
    {&notice_words, NOTICE_ANNOUNCEMENT},
    {&close_reason_words, CLOSE_KICKED}, // final, and keeps the login
};

const char *substitute_word(const MessageType *owner, const Field *field) {
    // A replay or a tournament can be watched whatever its kind. A challenge has no substitute, or it would be agreed
    // to under a wrong name.
    if ((owner == MatchView_type() || owner == TournamentView_type()) && field->words == &match_kind_words) {
        return words_at(field->words, MATCH_BATTLE);
    }
    // A result is optional, but a fight without one is not over.
    bool is_needed = field->presence == PRESENCE_REQUIRED || field->words == &result_words;
    for (int i = 0; i < COUNT_OF(substitutes) && is_needed && field->shape == SHAPE_ONE; i++) {
        if (substitutes[i].words == field->words) {
            return words_at(field->words, substitutes[i].value);
        }
    }
    return NULL;
}

static bool substitute_in_item(Packed *item, const MessageType *owner, const Field *field) {
    Bytes text = {0};
    if (field->kind == FIELD_MESSAGE || field->kind == FIELD_TUPLE) {
        return substitute_in_message(item, field->message());
    }
    if (field->kind != FIELD_WORD || !decode_bytes(item, &text) ||
        words_find(field->words, (const char *)text.data, text.length) != WORD_UNKNOWN) {
        return true;
    }
    const char *word = substitute_word(owner, field);
    if (word) {
        *item = (Packed){MSGPACK_OBJECT_STR, {.str = {(uint32_t)strlen(word), word}}};
    }
    return word != NULL;
}

static bool substitute_in_field(Packed *value, const MessageType *owner, const Field *field) {
    if (field->shape == SHAPE_ONE) {
        return substitute_in_item(value, owner, field) || field->presence != PRESENCE_REQUIRED;
    }
    for (uint32_t i = 0; value->type == MSGPACK_OBJECT_ARRAY && i < value->via.array.size; i++) {
        substitute_in_item(&value->via.array.ptr[i], owner, field);
    }
    return true;
}

static bool is_key_of(const Packed *key, const Field *field) {
    Bytes name = {0};
    return decode_bytes(key, &name) && name.length == field->name_length &&
           memcmp(name.data, field->name, name.length) == 0;
}

bool substitute_in_message(const Packed *packed, const MessageType *type) {
    bool is_readable = true;
    for (int index = 0; index < type->field_count; index++) {
        const Field *field = &type->fields[index];
        if (packed->type == MSGPACK_OBJECT_ARRAY && (uint32_t)index < packed->via.array.size) {
            is_readable &= substitute_in_field(&packed->via.array.ptr[index], type, field);
        }
        for (uint32_t i = 0; packed->type == MSGPACK_OBJECT_MAP && i < packed->via.map.size; i++) {
            msgpack_object_kv *entry = &packed->via.map.ptr[i];
            is_readable &= !is_key_of(&entry->key, field) || substitute_in_field(&entry->val, type, field);
        }
    }
    return is_readable;
}

bool substitute_in_params(const Rpc *rpc, const MessageType *type) {
    return rpc->body->type != MSGPACK_OBJECT_ARRAY || rpc->body->via.array.size != 1 ||
           substitute_in_message(rpc->body->via.array.ptr, type);
}
