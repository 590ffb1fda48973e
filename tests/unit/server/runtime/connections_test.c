#include "server/runtime/drive.h"
#include "tests/stored/stored.h"

#include "tests/harness/json.h"

// Tests stay on loopback, so only the runtime can be shown a peer from elsewhere.
TEST(a_plain_connection_from_another_machine_is_told_to_use_tls) {
    Now now = {0};
    Runtime *runtime = runtime_create(
        &(RuntimeSetup){.features = &all_features, .content = test_content(), .settings = settings_default()},
        empty_store(), now, &(Problem){""});
    Buffer bytes = {0};
    json_to_msgpack(json_of("[0,1,'hello',[{'protocol':1}]]"), &bytes);
    runtime_accept(runtime, 1, &(Peer){.kind = PEER_REMOTE, .address = "192.0.2.1"}, now);
    runtime_receive(runtime, 1, buffer_bytes(&bytes), now);
    runtime_advance(runtime, now);

    Output output;
    assert_true(runtime_take_output(runtime, &output));
    assert_true(output.is_final);
    bytes.length = 0;
    buffer_append(&bytes, output.bytes);
    json_t *farewell = json_take_msgpack(&bytes);
    assert_fits(farewell, "[2,'session.closed',[{'reason':'not_local'}]]");
    assert_contains(text_at(farewell, "2.0.message"), "use TLS");
    assert_int_equal(bytes.length, 0);
    buffer_free(&bytes);
    runtime_free(runtime);
}

RUN_TESTS(cmocka_unit_test(a_plain_connection_from_another_machine_is_told_to_use_tls))
