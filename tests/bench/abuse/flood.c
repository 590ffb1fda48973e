#include "tests/bench/abuse/flood.h"

#include "proto/rpc.h"
#include "tests/harness/secure.h"

#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

Outsider *greet_securely(const TestServer *server) {
    Outsider *outsider = secure(connect_tcp(server));
    call(outsider, "hello", "{'protocol':1}");
    return outsider;
}

Outsider *log_in_securely(const TestServer *server, const char *name) {
    Outsider *outsider = greet_securely(server);
    outsider->token =
        text_at(call(outsider, "account.login", "{'name':'%s','password':'" TEST_PASSWORD "'}", name), "token");
    return outsider;
}

void flood_send(Outsider *outsider, const Flood *flood) {
    json_t *params[] = {flood->params, flood->second_params ? flood->second_params : flood->params};
    Buffer frames[COUNT_OF(params)] = {0};
    Buffer all = {0};
    for (int i = 0; i < COUNT_OF(params); i++) {
        json_to_msgpack(json_keep(json_pack("[iis[O]]", 0, 0, flood->method, params[i])), &frames[i]);
    }
    for (int i = 0; i < flood->count; i++) {
        buffer_append(&all, buffer_bytes(&frames[i % COUNT_OF(params)]));
    }
    if (outsider->fd >= 0 && (outsider->tls ? SSL_write(outsider->tls, all.data, (int)all.length)
                                            : send(outsider->fd, all.data, all.length, MSG_NOSIGNAL)) <= 0) {
        hang_up(outsider);
    }
    buffer_free(&frames[0]);
    buffer_free(&frames[1]);
    buffer_free(&all);
}

// Takes all that has come, so that a long reply is not scanned again for each TLS record.
static void read_more(Outsider *outsider) {
    uint8_t chunk[64 * 1024];
    await_input(outsider->fd, "the replies to a flood");
    do {
        ssize_t length =
            outsider->tls ? SSL_read(outsider->tls, chunk, sizeof chunk) : read(outsider->fd, chunk, sizeof chunk);
        if (length <= 0) {
            hang_up(outsider);
            return;
        }
        buffer_append(&outsider->input, (Bytes){chunk, (size_t)length});
    } while (recv(outsider->fd, chunk, 1, MSG_PEEK | MSG_DONTWAIT) > 0);
}

int flood_await(Outsider *outsider, const Flood *flood) {
    enum { FRAME_BYTES_MAX = 8 * 1024 * 1024, REPLY_START = 0x94, NIL = 0xC0 }; // a reply is [1, 0, error, result]
    int replies = 0;
    int served = 0;
    while (outsider->fd >= 0 && replies < flood->count) {
        read_more(outsider);
        Bytes rest = buffer_bytes(&outsider->input);
        for (size_t length = 0; rest.length > 0 && frame_scan(rest, FRAME_BYTES_MAX, &length) == FRAME_WHOLE;) {
            replies += rest.data[0] == REPLY_START;
            served += rest.data[0] == REPLY_START && rest.data[3] == NIL;
            rest = bytes_after(rest, length);
        }
        buffer_consume(&outsider->input, outsider->input.length - rest.length);
    }
    return served;
}
