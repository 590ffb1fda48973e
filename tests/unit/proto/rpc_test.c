#include "tests/unit/proto/wire.h"

static Rpc opened(const char *notation) {
    Rpc rpc;
    assert_int_equal(rpc_read(test_unpacker(), wire(notation), REQUEST_BYTES_MAX, &rpc), FRAME_WHOLE);
    return rpc;
}

static FrameState state_of(Bytes input) {
    Rpc rpc;
    return rpc_read(test_unpacker(), input, REQUEST_BYTES_MAX, &rpc);
}

TEST(each_envelope_is_written_as_the_specification_has_it) {
    Buffer out = {0};
    rpc_write_request(&out, 7, REQUEST(hello, {.protocol = 1}), NULL);
    expect_written(&out, "94 00 07 'hello' 91 81 'protocol' 01");
    rpc_write_event(&out, EVENT_OF(world_left, {.id = 9}));
    expect_written(&out, "93 02 'world.left' 91 81 'id' 09");
    rpc_write_result(&out, UINT32_MAX, wire("80"));
    expect_written(&out, "94 01 ce ff ff ff ff c0 80");
    rpc_write_error(&out, 7, &(ErrorBody){.code = "not_found", .message = "No."});
    expect_written(&out, "94 01 07 82 'code' 'not_found' 'message' 'No.' c0");
}

TEST(an_op_travels_among_the_params) {
    Buffer out = {0};
    rpc_write_request(&out, 1, REQUEST(collection_release, {.id = 4}), "once");
    expect_written(&out, "94 00 01 'collection.release' 91 82 'id' 04 'op' 'once'");
}

TEST(a_request_is_read_up_to_its_end) {
    Rpc rpc = opened("94 00 07 'hello' 91 81 'protocol' 01 94 00");
    Hello hello;
    Problem problem;
    assert_int_equal(rpc.kind, RPC_REQUEST);
    assert_int_equal(rpc.id, 7);
    assert_int_equal(rpc.length, 21);
    assert_ptr_equal(method_find(rpc.name), &methods[METHOD_hello]);
    assert_true(rpc_decode_params(&rpc, SLOT_OF(Hello, &hello), strictly(&problem)));
    assert_int_equal(hello.protocol, 1);
}

TEST(a_response_has_an_error_only_when_refused) {
    Rpc rpc = opened("94 01 ce ff ff ff ff c0 80");
    assert_int_equal(rpc.kind, RPC_RESPONSE);
    assert_int_equal(rpc.id, UINT32_MAX);
    assert_null(rpc.error);

    ErrorBody error;
    Problem problem;
    rpc = opened("94 01 07 82 'code' 'not_found' 'message' 'No.' c0");
    assert_true(decode_message(rpc.error, SLOT_OF(ErrorBody, &error), strictly(&problem)));
    assert_int_equal(error_find(error.code), ERROR_NOT_FOUND);
}

TEST(other_libraries_ways_of_writing_are_understood) {
    Rpc rpc = opened("dc 00 04 ca 00 00 00 00 ca 40 a0 00 00 c4 04 70 69 6e 67 90");
    assert_int_equal(rpc.id, 5);
    assert_ptr_equal(method_find(rpc.name), &methods[METHOD_ping]);
    rpc = opened("dd 00 00 00 03 02 'world.left' 90");
    assert_int_equal(rpc.kind, RPC_NOTIFICATION);
    assert_ptr_equal(event_find(rpc.name), &events[EVENT_world_left]);
}

TEST(anything_but_the_three_envelopes_is_malformed) {
    const char *const frames[] = {
        "47 45 54 20 2f",
        "16",
        "81",
        "90",
        "92 00 01",
        "93 00 01 'ping'",
        "95 00 01 'ping' 90 90",
        "94 02 'world.left' 90 90",
        "93 01 01 c0",
        "94 03 01 'ping' 90",
        "94 ff 01 'ping' 90",
        "94 c0 01 'ping' 90",
        "94 00 ff 'ping' 90",
        "94 00 'id' 'ping' 90",
        "94 00 cf 00 00 00 01 00 00 00 00 'ping' 90",
        "94 00 01 05 90",
        "94 01 c0 c0 80",
        "93 02 05 90",
        "94 cf 00 00 00 01 00 00 00 00 01 'ping' 90",
    };
    for (int i = 0; i < COUNT_OF(frames); i++) {
        if (state_of(wire(frames[i])) != FRAME_MALFORMED) {
            fail_msg("%s was not called malformed", frames[i]);
        }
    }
}

TEST(a_frame_is_scanned_before_it_is_unpacked) {
    Bytes frame = wire("94 00 07 'hello' 91 81 'protocol' 01");
    for (size_t length = 0; length < frame.length; length++) {
        assert_int_equal(state_of((Bytes){frame.data, length}), FRAME_PARTIAL);
    }
    Unpacker unused = {0};
    Rpc rpc;
    assert_int_equal(rpc_read(&unused, wire("dd 01 00 00 00"), REPLY_BYTES_MAX, &rpc), FRAME_TOO_LARGE);
    assert_int_equal(rpc_read(&unused, padded(wire("94"), 0x91, 40), REPLY_BYTES_MAX, &rpc), FRAME_TOO_DEEP);
    assert_null(unused.zone);
    unpacker_free(&unused);
}

static bool takes_params(const char *notation) {
    Rpc rpc = opened(notation);
    Problem problem;
    return rpc_decode_params(&rpc, SLOT_OF(Empty, &(Empty){0}), strictly(&problem));
}

TEST(params_are_an_array_of_at_most_one_map) {
    assert_true(takes_params("94 00 01 'ping' 90"));
    assert_true(takes_params("94 00 01 'ping' 91 80"));
    assert_true(takes_params("94 00 01 'ping' 91 90"));
    assert_false(takes_params("94 00 01 'ping' 80"));
    assert_false(takes_params("94 00 01 'ping' 91 05"));
    assert_false(takes_params("94 00 01 'ping' 92 80 80"));
}

static Bytes name_of(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

TEST(each_row_is_found_by_its_own_whole_name) {
    for (int i = 0; i < METHOD_COUNT; i++) {
        assert_ptr_equal(method_find(name_of(methods[i].name)), &methods[i]);
    }
    for (int i = 0; i < EVENT_COUNT; i++) {
        assert_ptr_equal(event_find(name_of(events[i].name)), &events[i]);
    }
    for (int i = 0; i < ERROR_COUNT; i++) {
        assert_int_equal(error_find(errors[i].code), i);
    }
    assert_null(method_find(name_of("pin")));
    assert_null(method_find(name_of("pings")));
    assert_null(event_find(name_of("")));
    assert_int_equal(error_find("from_the_future"), ERROR_COUNT);
}

RUN_TESTS(cmocka_unit_test(each_envelope_is_written_as_the_specification_has_it),
          cmocka_unit_test(an_op_travels_among_the_params), cmocka_unit_test(a_request_is_read_up_to_its_end),
          cmocka_unit_test(a_response_has_an_error_only_when_refused),
          cmocka_unit_test(other_libraries_ways_of_writing_are_understood),
          cmocka_unit_test(anything_but_the_three_envelopes_is_malformed),
          cmocka_unit_test(a_frame_is_scanned_before_it_is_unpacked),
          cmocka_unit_test(params_are_an_array_of_at_most_one_map),
          cmocka_unit_test(each_row_is_found_by_its_own_whole_name))
