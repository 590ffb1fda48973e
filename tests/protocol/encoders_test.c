// Whatever a real MessagePack encoder may send. The bytes are written here, from the format's specification.
#include "common/base/rng.h"
#include "common/base/text.h"
#include "tests/harness/outsider.h"

#include <string.h>

enum { NIL = 0xC0, FALSE_TAG = 0xC2, INT8 = 0xD0, FLOAT32 = 0xCA, FLOAT64 = 0xCB, FIX_NEGATIVES = 32 };

// A tag, and how many bytes of number or length follow it. With none, the number is a part of the tag.
typedef struct Form {
    uint8_t tag;
    int width;
    int packed_max;
} Form;

static const Form numbers[] = {{0x00, 0, 127}, {0xCC, 1, 0}, {0xCD, 2, 0}, {0xCE, 4, 0}, {0xCF, 8, 0}, {0xD0, 1, 0},
                               {0xD1, 2, 0},   {0xD2, 4, 0}, {0xD3, 8, 0}, {0xCA, 4, 0}, {0xCB, 8, 0}};
static const Form strings[] = {{0xA0, 0, 31}, {0xD9, 1, 0}, {0xDA, 2, 0}, {0xDB, 4, 0},
                               {0xC4, 1, 0},  {0xC5, 2, 0}, {0xC6, 4, 0}};
static const Form arrays[] = {{0x90, 0, 15}, {0xDC, 2, 0}, {0xDD, 4, 0}};
static const Form maps[] = {{0x80, 0, 15}, {0xDE, 2, 0}, {0xDF, 4, 0}};

// Each is a place in its list above. A zeroed Style is the shortest.
typedef struct Style {
    int number;
    int string;
    int array;
    int map;
    Rng *shuffle; // of keys; NULL keeps their order
} Style;

static void put(Buffer *out, Form form, uint64_t bits) {
    uint8_t bytes[9] = {(uint8_t)(form.tag | (form.width == 0 ? bits : 0))};
    for (int i = 0; i < form.width; i++) {
        bytes[form.width - i] = (uint8_t)(bits >> (8U * (unsigned)i));
    }
    buffer_append(out, (Bytes){bytes, 1 + (size_t)form.width});
}

static void put_length(Buffer *out, const Form *form, size_t length) {
    put(out, form[form->width == 0 && length > (size_t)form->packed_max], length);
}

static bool can_hold(Form form, int64_t value) {
    if (form.width == 0) {
        return value >= -FIX_NEGATIVES && value <= form.packed_max;
    }
    if (form.tag == FLOAT32 || form.tag == FLOAT64) {
        return form.tag == FLOAT64 || (int64_t)(float)value == value;
    }
    int64_t half = form.width == 8 ? INT64_MAX : INT64_C(1) << (8U * (unsigned)form.width - 1);
    return form.tag >= INT8 ? value >= -half && value < half : value >= 0 && value / 2 < half;
}

// Takes the first form from this one on that can hold the number.
static void put_number(Buffer *out, const Form *form, int64_t value) {
    while (!can_hold(*form, value)) {
        form++;
    }
    union {
        float single;
        double twice;
        uint32_t bits32;
        uint64_t bits64;
    } number = {.bits64 = (uint64_t)value};
    if (form->tag == FLOAT32) {
        number.single = (float)value;
    } else if (form->tag == FLOAT64) {
        number.twice = (double)value;
    }
    put(out, *form, form->tag == FLOAT32 ? number.bits32 : number.bits64);
}

static void put_text(Buffer *out, const char *text, Style style) {
    put_length(out, &strings[style.string], strlen(text));
    buffer_append(out, (Bytes){(const uint8_t *)text, strlen(text)});
}

static void put_value(Buffer *out, json_t *value, Style style);

static void put_map(Buffer *out, json_t *map, Style style) {
    const char *keys[15];
    int count = 0;
    for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at), count++) {
        assert_true(count < COUNT_OF(keys));
        int place = style.shuffle ? rng_between(style.shuffle, 0, count) : count;
        keys[count] = place < count ? keys[place] : NULL;
        keys[place] = json_object_iter_key(at);
    }
    put_length(out, &maps[style.map], (size_t)count);
    for (int i = 0; i < count; i++) {
        put_text(out, keys[i], style);
        put_value(out, json_object_get(map, keys[i]), style);
    }
}

static void put_value(Buffer *out, json_t *value, Style style) {
    if (json_is_integer(value)) {
        put_number(out, &numbers[style.number], json_integer_value(value));
    } else if (json_is_string(value)) {
        put_text(out, json_string_value(value), style);
    } else if (json_is_object(value)) {
        put_map(out, value, style);
    } else if (json_is_array(value)) {
        put_length(out, &arrays[style.array], json_array_size(value));
        for (size_t i = 0; i < json_array_size(value); i++) {
            put_value(out, json_array_get(value, i), style);
        }
    } else {
        put(out, (Form){.tag = json_is_null(value) ? NIL : FALSE_TAG}, json_is_true(value));
    }
}

static json_t *await_any_reply(Outsider *outsider) {
    json_t *frame = NULL;
    while (!frame || number_at(frame, "0") != 1) {
        frame = await_frame(outsider, "a reply");
    }
    return frame;
}

static json_t *ask(Outsider *outsider, json_t *frame, Style style) {
    Buffer bytes = {0};
    put_value(&bytes, frame, style);
    send_bytes(outsider, buffer_bytes(&bytes));
    buffer_free(&bytes);
    return await_any_reply(outsider);
}

// Between them these hold every kind of value, and each reply depends on what was sent.
static void expect_understood(Outsider *ana, Style style) {
    static const char *const cases[][3] = {
        {"bestiary.get", "{'number':4}", "'*',{'number':4}"},
        {"bestiary.get", "{'number':-3}", "{'code':'not_found'},'*'"},
        {"collection.rename", "{'id':1,'name':'Füchsin 火','unknown':[true,null]}", "'*',{}"},
        {"collection.list", "{'search':'火','sort':'name','offset':0,'limit':1,'owner':'Ana'}",
         "'*',{'total':1,'creatures':[{'name':'Füchsin 火'}]}"},
        {"collection.list", "{'type':'water'}", "'*',{'total':0}"},
        {"collection.rename", "{'id':1,'name':''}", "'*',{}"},
        {"trainer.arrange", "{'party':[1]}", "'*',{}"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_fits(ask(ana, json_of("[0,%d,'%s',[%s]]", i, cases[i][0], cases[i][1]), style), "[1,%d,%s]", i,
                    cases[i][2]);
    }
}

SERVER_TEST(every_width_is_understood_with_keys_in_any_order) {
    Outsider *ana = join(server, "Ana");
    Rng rng = rng_from_seed(1);
    for (int number = 0; number < COUNT_OF(numbers); number++) {
        for (int string = 0; string < COUNT_OF(strings); string++) {
            expect_understood(ana, (Style){number, string, string % COUNT_OF(arrays), number % COUNT_OF(maps), &rng});
        }
    }
}

SERVER_TEST(a_whole_battle_can_be_played_in_floats_and_bin) {
    Style style = {COUNT_OF(numbers) - 1, COUNT_OF(strings) - 1, COUNT_OF(arrays) - 1, COUNT_OF(maps) - 1, NULL};
    Outsider *ana = join(server, "Ana");
    call(ana, "battle.rival", "{}");
    for (json_t *fight = NULL; !json_at(fight = call(ana, "battle.get", "{}"), "result");) {
        json_t *frame = json_of("[0,7,'battle.choose',[{'id':%d,'turn':%d,'choice':%s}]]", number_at(fight, "id"),
                                number_at(fight, "turn"), json_text(json_at(fight, "choices.0")));
        assert_fits(ask(ana, frame, style), "[1,7,'*',{}]");
    }
}

SERVER_TEST(any_id_comes_back_in_any_width) {
    static const long long ids[] = {0, 127, 128, 255, 256, 65535, 65536, INT32_MAX, INT32_MAX + 1LL, UINT32_MAX};
    Outsider *ana = connect_tcp(server);
    for (int number = 0; number < COUNT_OF(numbers); number++) {
        for (int i = 0; i < COUNT_OF(ids); i++) {
            assert_same(ask(ana, json_of("[0,%lld,'ping',[]]", ids[i]), (Style){.number = number}),
                        json_of("[1,%lld,null,{}]", ids[i]));
        }
    }
    send_bytes(ana, (Bytes){(const uint8_t *)"\x94\x00\xcf\x00\x00\x00\x01\x00\x00\x00\x00\xa4ping\x90", 17});
    assert_fits(await_farewell(ana), "{'reason':'bad_frame'}");
}

SERVER_TEST(empty_params_have_several_spellings) {
    static const char *const spellings[] = {"[]", "[null]", "[{}]", "[[]]"};
    Outsider *ana = join(server, "Ana");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        for (int width = 0; width < COUNT_OF(arrays); width++) {
            Style style = {.array = width, .map = width};
            assert_fits(ask(ana, json_of("[0,1,'collection.list',%s]", spellings[i]), style), "[1,1,'*',{'total':1}]");
            assert_fits(ask(ana, json_of("[0,2,'world.step',%s]", spellings[i]), style),
                        "[1,2,{'code':'bad_params'},'*']");
        }
    }
}

static json_t *least_params(json_t *schema, const char *type, bool has_nils);

static json_t *least_value(json_t *schema, json_t *field, bool has_nils) {
    if (json_at(field, "max_items")) {
        return json_of("[]");
    }
    if (json_at(field, "of")) {
        return least_params(schema, text_at(field, "of"), has_nils);
    }
    if (json_at(field, "words")) {
        return json_at(field, "words.0");
    }
    const char *type = text_at(field, "type");
    return json_of("%s", text_equal(type, "string") ? "'Somebody'" : text_equal(type, "boolean") ? "false" : "1");
}

// The required fields, and the others as nil or not at all.
static json_t *least_params(json_t *schema, const char *type, bool has_nils) {
    json_t *fields = json_at(json_find(json_at(schema, "types"), json_of("{'name':'%s'}", type)), "fields");
    json_t *params = json_of("%s", has_nils ? "{'op':null}" : "{}");
    for (size_t i = 0; i < json_array_size(fields); i++) {
        json_t *field = json_array_get(fields, i);
        bool is_required = json_is_true(json_at(field, "required"));
        if (is_required || has_nils) {
            json_object_set(params, text_at(field, "name"),
                            is_required ? least_value(schema, field, has_nils) : json_null());
        }
    }
    return params;
}

// Calls every method on a fresh server. Returns each error, with each result's keys: values hold tokens and times.
static json_t *call_everything(bool has_nils) {
    TestServer *server = test_server_create();
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    json_t *schema = call(ana, "schema", "{}");
    json_t *outcomes = json_of("[]");
    for (int i = 0; i < count_at(schema, "methods"); i++) {
        json_t *method = json_array_get(json_at(schema, "methods"), (size_t)i);
        Outsider *caller = json_fits(method, json_of("{'access':'greeted'}"))        ? greet(server)
                           : json_fits(method, json_of("{'name':'account.logout'}")) ? sign_up(server, "Bo")
                                                                                     : ana;
        json_t *params = least_params(schema, text_at(method, "params"), has_nils);
        json_t *reply = ask(caller, json_of("[0,1,'%s',[%s]]", text_at(method, "name"), json_text(params)), (Style){0});
        json_t *result = json_at(reply, "3");
        for (void *at = json_object_iter(result); at; at = json_object_iter_next(result, at)) {
            json_object_iter_set(result, at, json_true());
        }
        json_array_append(outcomes, reply);
    }
    test_server_free(server);
    return outcomes;
}

TEST(nil_for_every_optional_field_is_the_same_as_leaving_it_out) {
    assert_same(call_everything(true), call_everything(false));
    outsiders_free();
}

SERVER_TEST(a_frame_may_be_split_at_any_byte) {
    Outsider *ana = join(server, "Ana");
    Outsider *pacer = connect_tcp(server);
    Buffer frame = {0};
    put_value(&frame, json_of("[0,9,'bestiary.get',[{'number':4,'x':['火']}]]"), (Style){4, 3, 2, 2, NULL});
    for (size_t cut = 1; cut < frame.length; cut++) {
        send_bytes(ana, (Bytes){frame.data, cut});
        call(pacer, "ping", "{}"); // so that the server reads the first part by itself
        send_bytes(ana, bytes_after(buffer_bytes(&frame), cut));
        assert_fits(await_any_reply(ana), "[1,9,'*',{'number':4}]");
    }
    buffer_free(&frame);
}

SERVER_TEST(many_frames_in_one_write_are_answered_in_order) {
    enum { FRAMES = 3000 }; // more than one read takes
    Outsider *ana = join(server, "Ana");
    Rng rng = rng_from_seed(2);
    Buffer frames = {0};
    for (int id = 0; id < FRAMES; id++) {
        Style style = {rng_between(&rng, 0, COUNT_OF(numbers) - 1), rng_between(&rng, 0, COUNT_OF(strings) - 1),
                       id % COUNT_OF(arrays), rng_between(&rng, 0, COUNT_OF(maps) - 1), NULL};
        put_value(&frames, json_of("[0,%d,'collection.list',[{'limit':0}]]", id), style);
    }
    send_bytes(ana, buffer_bytes(&frames));
    buffer_free(&frames);
    for (int id = 0; id < FRAMES; id++) {
        assert_fits(await_any_reply(ana), "[1,%d,'*',{'total':1,'creatures':[]}]", id);
    }
}

RUN_TESTS(cmocka_unit_test(every_width_is_understood_with_keys_in_any_order),
          cmocka_unit_test(a_whole_battle_can_be_played_in_floats_and_bin),
          cmocka_unit_test(any_id_comes_back_in_any_width), cmocka_unit_test(empty_params_have_several_spellings),
          cmocka_unit_test(nil_for_every_optional_field_is_the_same_as_leaving_it_out),
          cmocka_unit_test(a_frame_may_be_split_at_any_byte),
          cmocka_unit_test(many_frames_in_one_write_are_answered_in_order))
