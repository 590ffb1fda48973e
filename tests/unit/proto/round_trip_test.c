// Fills each message at random by walking its table, so a new message or field is covered as soon as it is defined.
#include "common/base/rng.h"
#include "tests/unit/proto/wire.h"

enum { ROUNDS = 40, LIST_ITEMS_MAX = 4 };

static void fill(const MessageType *type, char *owner, Rng *rng);

// Each end of the range comes up a third of the time.
static int64_t draw(Rng *rng, int64_t lowest, int64_t highest) {
    switch (rng_between(rng, 0, 2)) {
    case 0: return lowest;
    case 1: return highest;
    default: return lowest + (int64_t)(rng_next(rng) % ((uint64_t)(highest - lowest) + 1));
    }
}

static const char *draw_text(Rng *rng, int64_t bytes_max) {
    static const char *const characters[] = {"a", "Z", " ", "é", "火", "🏮"};
    size_t length = (size_t)draw(rng, 0, bytes_max);
    char *text = arena_zeroed(test_arena(), length + 1);
    for (size_t used = 0; used < length; used += strlen(text + used)) {
        const char *character = characters[rng_between(rng, 0, COUNT_OF(characters) - 1)];
        text_copy(text + used, length - used + 1, strlen(character) <= length - used ? character : "x");
    }
    return text;
}

static void fill_item(const Field *field, void *item, Rng *rng) {
    switch (field->kind) {
    case FIELD_BOOL: *(bool *)item = rng_coin(rng); break;
    case FIELD_INT:
    case FIELD_TENTHS: *(int *)item = (int)draw(rng, field->lowest, field->highest); break;
    case FIELD_LONG: *(int64_t *)item = draw(rng, field->lowest, field->highest); break;
    case FIELD_WORD: *(int *)item = rng_between(rng, 0, field->words->count - 1); break;
    case FIELD_TEXT: *(Text *)item = draw_text(rng, field->highest); break;
    case FIELD_MESSAGE:
    case FIELD_TUPLE: fill(field->message(), item, rng); break;
    default: fail_msg("The field %s has a kind that the schema cannot describe", field->name);
    }
}

static void fill(const MessageType *type, char *owner, Rng *rng) {
    for (int i = 0; i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        if (field->presence != PRESENCE_REQUIRED && rng_coin(rng)) {
            continue;
        }
        if (field->presence == PRESENCE_FLAGGED) {
            *(bool *)(owner + field->flag_offset) = true;
        }
        char *items = owner + field->offset;
        int count = 1;
        if (field->shape == SHAPE_LIST) {
            count = rng_between(rng, 0, field->count_max < LIST_ITEMS_MAX ? field->count_max : LIST_ITEMS_MAX);
            items = arena_zeroed(test_arena(), (size_t)count * field->size);
            memcpy(owner + field->offset, &items, sizeof items);
            memcpy(owner + field->count_offset, &count, sizeof count);
        }
        for (int k = 0; k < count; k++) {
            fill_item(field, items + (size_t)k * field->size, rng);
        }
    }
}

static bool is_same(const MessageType *type, const char *a, const char *b);

static bool is_same_item(const Field *field, const void *a, const void *b) {
    if (field->message) {
        return is_same(field->message(), a, b);
    }
    if (field->kind == FIELD_TEXT && *(const Text *)a && *(const Text *)b) {
        return text_equal(*(const Text *)a, *(const Text *)b);
    }
    return memcmp(a, b, field->size) == 0;
}

static bool is_same(const MessageType *type, const char *a, const char *b) {
    bool same = true;
    for (int i = 0; same && i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        int a_count = 0;
        int b_count = 0;
        const char *a_items = field_items(field, a, &a_count);
        const char *b_items = field_items(field, b, &b_count);
        same = a_count == b_count && field_is_present(field, a) == field_is_present(field, b);
        for (size_t k = 0; same && k < (size_t)a_count; k++) {
            same = is_same_item(field, a_items + k * field->size, b_items + k * field->size);
        }
        if (!same) {
            print_error("%s.%s changed on the way\n", type->name, field->name);
        }
    }
    return same;
}

static void expect_round_trips(const MessageType *type) {
    assert_in_range(type->field_count, 0, 64);
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Rng rng = rng_from_seed(seed);
        char *sent = arena_zeroed(test_arena(), type->size);
        char *received = memset(arena_zeroed(test_arena(), type->size), 0xAA, type->size);
        fill(type, sent, &rng);
        transmit((Message){type, sent}, (MessageSlot){type, received});
        assert_true(is_same(type, sent, received));
        arena_clear(test_arena());
    }
}

TEST(every_message_comes_back_as_it_was_sent) {
#define MESSAGE(Name) expect_round_trips(Name##_type());
#define FIELD(...)
#define LIST(...)
#define END_MESSAGE
#include "proto/expand_messages.h"
}

// Frees the frame, after opening it and checking that no shorter part of it passes for whole.
static Rpc open_frame(Buffer *frame, Rng *rng) {
    Bytes bytes = padded(buffer_bytes(frame), 0, 0);
    Bytes part = {bytes.data, (size_t)rng_between(rng, 0, (int)bytes.length - 1)};
    Rpc rpc;
    buffer_free(frame);
    assert_int_equal(rpc_read(test_unpacker(), part, REPLY_BYTES_MAX, &rpc), FRAME_PARTIAL);
    assert_int_equal(rpc_read(test_unpacker(), bytes, REPLY_BYTES_MAX, &rpc), FRAME_WHOLE);
    assert_int_equal(rpc.length, bytes.length);
    return rpc;
}

static void expect_params(const Rpc *rpc, Message sent) {
    Problem problem;
    char *received = arena_zeroed(test_arena(), sent.type->size);
    assert_true(rpc_decode_params(rpc, (MessageSlot){sent.type, received}, strictly(&problem)));
    assert_true(is_same(sent.type, sent.value, received));
}

TEST(every_request_comes_back_with_its_id_and_op_and_fits_a_frame) {
    Rng rng = rng_from_seed(1);
    for (int round = 0; round < ROUNDS * METHOD_COUNT; round++) {
        Request *request = ARENA_ARRAY(test_arena(), Request, 1);
        const Method *method = &methods[round % METHOD_COUNT];
        CallId id = (CallId)draw(&rng, 0, UINT32_MAX);
        Envelope envelope = {0};
        Buffer frame = {0};
        request->method = method->id;
        fill(method->params(), (char *)&request->params, &rng);
        fill(Envelope_type(), (char *)&envelope, &rng);
        rpc_write_request(&frame, id, request, envelope.op);
        Rpc rpc = open_frame(&frame, &rng);
        assert_true(rpc.kind == RPC_REQUEST && rpc.id == id && rpc.length <= REQUEST_BYTES_MAX);
        assert_ptr_equal(method_find(rpc.name), method);
        expect_params(&rpc, (Message){method->params(), &request->params});
        expect_params(&rpc, MESSAGE_OF(Envelope, &envelope));
        arena_clear(test_arena());
    }
}

TEST(every_event_comes_back_under_its_name) {
    Rng rng = rng_from_seed(2);
    for (int round = 0; round < ROUNDS * EVENT_COUNT; round++) {
        Event *event = ARENA_ARRAY(test_arena(), Event, 1);
        const EventRow *row = &events[round % EVENT_COUNT];
        Buffer frame = {0};
        event->id = row->id;
        fill(row->params(), (char *)&event->params, &rng);
        rpc_write_event(&frame, event);
        Rpc rpc = open_frame(&frame, &rng);
        assert_int_equal(rpc.kind, RPC_NOTIFICATION);
        assert_ptr_equal(event_find(rpc.name), row);
        expect_params(&rpc, (Message){row->params(), &event->params});
        arena_clear(test_arena());
    }
}

RUN_TESTS(cmocka_unit_test(every_message_comes_back_as_it_was_sent),
          cmocka_unit_test(every_request_comes_back_with_its_id_and_op_and_fits_a_frame),
          cmocka_unit_test(every_event_comes_back_under_its_name))
