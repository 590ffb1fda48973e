// Envelopes, framing and encodings. The frames are spelled out, since our own encoder would send only one form.
#include "client/bot/conform/checks.h"

#include <uv.h>

#define PING \
    "\xA4" \
    "ping"
#define PROTOCOL \
    "\xA8" \
    "protocol"
#define HELLO_PARAMS "\x91\x81" PROTOCOL

static void expect_answer(Probe *probe, Bytes frame, CallId id, const char *method) {
    probe_send(probe, frame);
    reply_result(probe_await(probe, id, method));
}

static void expect_welcome(Exam *exam, Bytes params) {
    reply_result(probe_ask_raw(probe_connect(exam), "hello", params));
}

static void expect_bad_frame(Exam *exam, Bytes bytes) {
    Probe *probe = probe_greet(exam);
    probe_send(probe, bytes);
    probe_await_farewell(probe, CLOSE_BAD_FRAME);
}

static void ids_are_echoed(Exam *exam) {
    static const CallId ids[] = {0, 127, 128, 65535, 65536, INT32_MAX, UINT32_MAX, 7};
    Probe *probe = probe_greet(exam);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        exam->draft.length = 0;
        rpc_write_request(&exam->draft, ids[i], REQUEST(ping, {0}), NULL);
        expect_answer(probe, buffer_bytes(&exam->draft), ids[i], "ping");
    }
}

// A ping needs no disk and a census may, which tempts a server to let one overtake the other.
static void batched_calls_are_answered_in_order(Exam *exam) {
    enum { FIRST_ID = 1000, CALLS = 40 };
    static const Request requests[] = {{.method = METHOD_server_census}, {.method = METHOD_ping}};
    Probe *probe = probe_greet(exam);
    for (CallId i = 0; i < CALLS; i++) {
        rpc_write_request(&exam->draft, FIRST_ID + i, &requests[i % 2], NULL);
    }
    probe_send(probe, buffer_bytes(&exam->draft));
    for (CallId i = 0; i < CALLS; i++) {
        reply_result(probe_await(probe, FIRST_ID + i, methods[requests[i % 2].method].name));
    }
}

static void a_frame_may_be_split_at_every_byte(Exam *exam) {
    Bytes frame = LITERAL("\x94\x00\xCD\x01\x02\xA5"
                          "hello" HELLO_PARAMS "\x01");
    Probe *probe = probe_connect(exam);
    for (size_t i = 0; i < frame.length; i++) {
        probe_send(probe, (Bytes){frame.data + i, 1});
        uv_sleep(1); // or the server would most likely read them together
    }
    reply_result(probe_await(probe, 0x102, "hello"));
}

static void a_read_may_end_within_the_next_frame(Exam *exam) {
    Probe *probe = probe_greet(exam);
    expect_answer(probe, LITERAL("\x94\x00\x05" PING "\x90\x94\x00\x06\xA4p"), 5, "ping");
    expect_answer(probe, LITERAL("ing\x90"), 6, "ping");
}

static void numbers_may_have_any_width(Exam *exam) {
    expect_welcome(exam, LITERAL(HELLO_PARAMS "\xCC\x01"));
    expect_welcome(exam, LITERAL(HELLO_PARAMS "\xD1\x00\x01"));
    expect_welcome(exam, LITERAL(HELLO_PARAMS "\xCF\0\0\0\0\0\0\0\x01"));
    expect_answer(probe_greet(exam), LITERAL("\x94\xD0\x00\xD3\0\0\0\0\0\0\0\x09" PING "\x90"), 9, "ping");
}

static void whole_numbers_may_be_floats(Exam *exam) {
    expect_welcome(exam, LITERAL(HELLO_PARAMS "\xCA\x3F\x80\0\0"));
    expect_welcome(exam, LITERAL(HELLO_PARAMS "\xCB\x3F\xF0\0\0\0\0\0\0"));
}

static void strings_and_containers_may_have_any_width(Exam *exam) {
    expect_welcome(exam, LITERAL("\xDC\x00\x01\xDE\x00\x01\xD9\x08protocol\x01"));
    expect_welcome(exam, LITERAL("\xDD\0\0\0\x01\xDF\0\0\0\x01\xDB\0\0\0\x08protocol\x01"));
    expect_answer(probe_greet(exam), LITERAL("\xDC\x00\x04\x00\x09\xDA\x00\x04ping\x90"), 9, "ping");
}

static void bin_may_stand_for_str(Exam *exam) {
    expect_answer(probe_connect(exam), LITERAL("\x94\x00\x09\xC4\x05hello\x91\x81\xC4\x08protocol\x01"), 9, "hello");
}

static void empty_params_may_be_an_empty_array_or_map(Exam *exam) {
    Probe *probe = probe_greet(exam);
    reply_result(probe_ask_raw(probe, "ping", LITERAL("\x90")));
    reply_result(probe_ask_raw(probe, "ping", LITERAL("\x91\x80")));
}

static void nil_may_stand_for_an_optional_field(Exam *exam) {
    expect_welcome(exam, LITERAL("\x91\x82\xAD"
                                 "forwarded_for\xC0" PROTOCOL "\x01"));
}

static void unknown_keys_are_ignored(Exam *exam) {
    expect_welcome(exam, LITERAL("\x91\x83\xA1x\x92\x01\x80" PROTOCOL "\x01\xA1y\xC3"));
}

static void unknown_notifications_are_ignored(Exam *exam) {
    Probe *probe = probe_greet(exam);
    probe_send(probe, LITERAL("\x93\x02\xA7no.such\x91\x80"));
    CALL(probe, ping, {0});
}

static void an_unknown_method_is_refused_with_a_message(Exam *exam) {
    Probe *probe = probe_greet(exam);
    const ErrorBody *error = reply_refusal(probe_ask_raw(probe, "no.such", LITERAL("\x90")), ERROR_UNKNOWN_METHOD);
    EXPECT(exam, error->message[0] != '\0', "The error's message is empty.");
    CALL(probe, ping, {0});
}

static void wrong_params_are_refused(Exam *exam) {
    const Bytes wrongs[] = {
        LITERAL("\x90"),                          // missing
        LITERAL(HELLO_PARAMS "\xA3one"),          // a string
        LITERAL(HELLO_PARAMS "\xCA\x3F\xC0\0\0"), // 1.5
        LITERAL("\x91\x01"),                      // not in a map
    };
    Probe *probe = probe_connect(exam);
    for (int i = 0; i < COUNT_OF(wrongs); i++) {
        reply_refusal(probe_ask_raw(probe, "hello", wrongs[i]), ERROR_BAD_PARAMS);
    }
}

// A ping of exactly this many bytes, most of them under an unknown key.
static Bytes padded_ping(Exam *exam, size_t length) {
    Bytes head = LITERAL("\x94\x00\x09" PING "\x91\x81\xA1x\xC5");
    size_t padding = length - head.length - 2;
    buffer_append(&exam->draft, head);
    buffer_append(&exam->draft, (Bytes){(uint8_t[]){(uint8_t)(padding >> 8U), (uint8_t)padding}, 2});
    buffer_append(&exam->draft, (Bytes){arena_zeroed(&exam->arena, padding), padding});
    return exam_keep(exam, buffer_bytes(&exam->draft));
}

static void a_frame_of_16_KiB_is_answered(Exam *exam) {
    Bytes frame = padded_ping(exam, REQUEST_BYTES_MAX);
    expect_answer(probe_greet(exam), frame, 9, "ping");
}

static void a_larger_frame_closes_the_connection(Exam *exam) {
    expect_bad_frame(exam, padded_ping(exam, REQUEST_BYTES_MAX + 1));
}

static void a_frame_nested_too_deep_closes_the_connection(Exam *exam) {
    expect_bad_frame(exam, LITERAL("\x94\x00\x09" PING "\x91\x81\xA1x"
                                   "\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x01"));
}

static void a_malformed_frame_closes_the_connection(Exam *exam) {
    expect_bad_frame(exam, LITERAL("\x94\x00\x09" PING "\xC1"));
    expect_bad_frame(exam, LITERAL("\x94\x07\x09" PING "\x90"));
}

DEFINE_TOPIC(wire, CHECK(ids_are_echoed), CHECK(batched_calls_are_answered_in_order),
             CHECK(a_frame_may_be_split_at_every_byte), CHECK(a_read_may_end_within_the_next_frame),
             CHECK(numbers_may_have_any_width), CHECK(whole_numbers_may_be_floats),
             CHECK(strings_and_containers_may_have_any_width), CHECK(bin_may_stand_for_str),
             CHECK(empty_params_may_be_an_empty_array_or_map), CHECK(nil_may_stand_for_an_optional_field),
             CHECK(unknown_keys_are_ignored), CHECK(unknown_notifications_are_ignored),
             CHECK(an_unknown_method_is_refused_with_a_message), CHECK(wrong_params_are_refused),
             CHECK(a_frame_of_16_KiB_is_answered), CHECK(a_larger_frame_closes_the_connection),
             CHECK(a_frame_nested_too_deep_closes_the_connection), CHECK(a_malformed_frame_closes_the_connection));
