#include "client/offline/params.h"

#include "client/json/json_wire.h"
#include "proto/frame.h"

enum { FIELDS_MAX = 64 };

static bool check_keys(json_t *object, const MessageType *type, Failure *failure);

static bool check_member(json_t *member, const Field *field, Failure *failure) {
    if (field->shape == SHAPE_LIST && json_is_array(member) && json_array_size(member) == 0) {
        return REFUSE(failure, BAD_PARAMS, "'%s' is empty.", field->name);
    }
    // A choice is sent back as it came, and may have come from a newer server.
    if (field->kind != FIELD_MESSAGE || field->message == ChoiceView_type) {
        return true;
    }
    bool is_valid = check_keys(member, field->message(), failure);
    for (size_t i = 0; is_valid && i < json_array_size(member); i++) {
        is_valid = check_keys(json_array_get(member, i), field->message(), failure);
    }
    return is_valid;
}

static bool check_keys(json_t *object, const MessageType *type, Failure *failure) {
    const char *names[1 + FIELDS_MAX] = {"op"}; // which a program written for servers adds to anything
    for (int i = 0; i < type->field_count; i++) {
        names[i + 1] = type->fields[i].name;
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(object, key, member) {
        int index = 0;
        while (index <= type->field_count && !text_equal(names[index], key)) {
            index++;
        }
        if (index > type->field_count) {
            return type->field_count == 0 ? REFUSE(failure, BAD_PARAMS, "'%.64s' is not a param: there are none.", key)
                                          : REFUSE(failure, BAD_PARAMS, "'%.64s' is not a param. Did you mean '%s'?",
                                                   key, words_nearest(&(Words){names + 1, type->field_count}, key));
        }
        if (index > 0 && !check_member(member, &type->fields[index - 1], failure)) {
            return false;
        }
    }
    return true;
}

bool params_read(json_t *params, MessageSlot slot, UnknownKeys unknown, Arena *arena, Failure *failure) {
    if (unknown == KEYS_REFUSED && !check_keys(params, slot.type, failure)) {
        return false;
    }
    Buffer frame = {0};
    Unpacker unpacker = {0};
    size_t length = 0;
    wire_from_json(&frame, params ? params : json_null());
    failure->code = errors[ERROR_BAD_PARAMS].code;
    bool is_read = frame_scan(buffer_bytes(&frame), REQUEST_BYTES_MAX, &length) == FRAME_WHOLE
                       ? decode_message(unpacker_read(&unpacker, buffer_bytes(&frame)), slot,
                                        (Decoding){arena, DECODE_STRICT, &failure->problem})
                       : FAIL(&failure->problem, "'params' is over %d bytes, or nested more than %d deep.",
                              REQUEST_BYTES_MAX, FRAME_DEPTH_MAX);
    unpacker_free(&unpacker);
    buffer_free(&frame);
    return is_read;
}

json_t *params_parse(const char *text, Failure *failure) {
    json_error_t error;
    json_t *params = text && text[0] != '\0' ? json_loads(text, JSON_DECODE_ANY, &error) : json_object();
    if (json_is_object(params)) {
        return params;
    }
    (void)(params ? REFUSE(failure, BAD_PARAMS, "The params must be a JSON object.")
                  : REFUSE(failure, BAD_PARAMS, "The params are not JSON: %s.", error.text));
    json_decref(params);
    return NULL;
}
