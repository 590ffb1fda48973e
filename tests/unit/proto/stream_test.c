// Each test holds the far end of a socket pair, and turns the loop itself.
#include "proto/net/stream.h"
#include "tests/support/test.h"

#include <netinet/tcp.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 * 1024, BACKLOG_CHUNKS = 8, PATTERN_PERIOD = 251 };

struct StreamOwner {
    uv_loop_t loop;
    Stream *stream;
    int peer;
    size_t sent;
    Buffer received;
    int endings;
    int error;
};

static void on_received(StreamOwner *owner, Bytes bytes) {
    buffer_append(&owner->received, bytes);
}

static void on_ended(StreamOwner *owner, int error) {
    owner->endings++;
    owner->error = error;
}

static const StreamEvents events = {on_received, on_ended};

static void connect_pair(StreamOwner *owner) {
    int pair[2];
    assert_true(signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair), 0);
    assert_int_equal(setsockopt(pair[0], SOL_SOCKET, SO_SNDBUF, &(int){CHUNK_BYTES}, sizeof(int)), 0);
    *owner = (StreamOwner){.peer = pair[1]};
    assert_int_equal(uv_loop_init(&owner->loop), 0);
    owner->stream = stream_create(&owner->loop, TRANSPORT_UNIX);
    assert_int_equal(uv_pipe_open((uv_pipe_t *)stream_handle(owner->stream), pair[0]), 0);
    stream_start(owner->stream, &events, owner);
}

// Runs the loop until the stream has freed itself.
static void run_out(StreamOwner *owner) {
    uv_run(&owner->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&owner->loop), 0);
    buffer_free(&owner->received);
    close(owner->peer);
}

// Each byte follows from its place in the stream, so a loss or a swap shows.
static void write_chunks(StreamOwner *owner, int count) {
    static uint8_t chunk[CHUNK_BYTES];
    for (int i = 0; i < count; i++) {
        for (size_t k = 0; k < sizeof chunk; k++) {
            chunk[k] = (uint8_t)(owner->sent++ % PATTERN_PERIOD);
        }
        stream_write(owner->stream, (Bytes){chunk, sizeof chunk});
    }
}

// Reads as the peer until the stream ends, and counts the bytes.
static size_t read_to_end(StreamOwner *owner) {
    static uint8_t chunk[CHUNK_BYTES];
    size_t total = 0;
    for (ssize_t length = -1; length != 0;) {
        uv_run(&owner->loop, UV_RUN_NOWAIT);
        length = read(owner->peer, chunk, sizeof chunk);
        for (ssize_t i = 0; i < length; i++) {
            assert_int_equal(chunk[i], total++ % PATTERN_PERIOD);
        }
    }
    return total;
}

TEST(the_owner_gets_the_bytes_and_then_the_end) {
    StreamOwner owner;
    connect_pair(&owner);
    assert_int_equal(write(owner.peer, "wick", 4), 4);
    shutdown(owner.peer, SHUT_WR);
    uv_run(&owner.loop, UV_RUN_DEFAULT);
    assert_int_equal(owner.received.length, 4);
    assert_memory_equal(owner.received.data, "wick", 4);
    assert_int_equal(owner.endings, 1);
    assert_int_equal(owner.error, UV_EOF);
    run_out(&owner);
}

TEST(a_peer_that_does_not_read_is_dropped_at_the_bound) {
    StreamOwner owner;
    connect_pair(&owner);
    write_chunks(&owner, STREAM_QUEUE_BYTES_MAX / CHUNK_BYTES);
    uv_run(&owner.loop, UV_RUN_NOWAIT);
    assert_int_equal(owner.endings, 0);
    write_chunks(&owner, BACKLOG_CHUNKS);
    assert_int_equal(owner.endings, 0); // never from within a write
    uv_run(&owner.loop, UV_RUN_NOWAIT);
    assert_int_equal(owner.endings, 1);
    assert_int_equal(owner.error, UV_ENOBUFS);
    run_out(&owner);
}

TEST(a_failed_write_ends_the_stream) {
    StreamOwner owner;
    connect_pair(&owner);
    shutdown(owner.peer, SHUT_RD);
    write_chunks(&owner, 2);
    run_out(&owner);
    assert_int_equal(owner.endings, 1);
    assert_int_equal(owner.error, UV_EPIPE);
}

TEST(no_callback_follows_a_close_even_when_an_end_was_due) {
    StreamOwner owner;
    connect_pair(&owner);
    shutdown(owner.peer, SHUT_RD);
    write_chunks(&owner, 1);
    stream_close(owner.stream);
    run_out(&owner);
    assert_int_equal(owner.endings, 0);
}

TEST(finishing_delivers_the_queue_in_order_and_calls_nobody) {
    StreamOwner owner;
    connect_pair(&owner);
    write_chunks(&owner, BACKLOG_CHUNKS);
    assert_true(uv_stream_get_write_queue_size(stream_handle(owner.stream)) > 0);
    stream_finish(owner.stream);
    assert_int_equal(write(owner.peer, "late", 4), 4);
    assert_int_equal(read_to_end(&owner), owner.sent);
    assert_int_equal(owner.received.length, 0);
    shutdown(owner.peer, SHUT_WR);
    run_out(&owner);
    assert_int_equal(owner.endings, 0);
}

TEST(finishing_delivers_to_a_peer_that_has_stopped_writing) {
    StreamOwner owner;
    connect_pair(&owner);
    write_chunks(&owner, BACKLOG_CHUNKS);
    stream_finish(owner.stream);
    shutdown(owner.peer, SHUT_WR);
    assert_int_equal(read_to_end(&owner), owner.sent);
    run_out(&owner);
}

TEST(finishing_gives_up_on_a_peer_that_never_reads) {
    StreamOwner owner;
    connect_pair(&owner);
    write_chunks(&owner, BACKLOG_CHUNKS);
    uint64_t start = uv_now(&owner.loop);
    stream_finish(owner.stream);
    uv_run(&owner.loop, UV_RUN_DEFAULT);
    assert_true(uv_now(&owner.loop) - start >= STREAM_FINISH_MS);
    assert_true(read_to_end(&owner) < owner.sent);
    run_out(&owner);
}

TEST(when_all_queues_are_too_much_together_the_longest_goes) {
    enum {
        CHUNKS = STREAM_QUEUE_BYTES_MAX / CHUNK_BYTES,
        COUNT = STREAM_QUEUES_BYTES_MAX / STREAM_QUEUE_BYTES_MAX + 2
    };
    static StreamOwner owners[COUNT];
    for (int i = 0; i < COUNT; i++) {
        connect_pair(&owners[i]);
        write_chunks(&owners[i], i == 1 ? CHUNKS : CHUNKS - 3);
    }
    for (int i = 0; i < COUNT; i++) {
        uv_run(&owners[i].loop, UV_RUN_NOWAIT);
        assert_int_equal(owners[i].error, i == 1 ? UV_ENOBUFS : 0);
        if (owners[i].endings == 0) {
            stream_close(owners[i].stream);
        }
        run_out(&owners[i]);
    }
}

static int option_of(Stream *stream, int level, int name) {
    uv_os_fd_t fd = -1;
    int value = 0;
    assert_int_equal(uv_fileno((uv_handle_t *)stream_handle(stream), &fd), 0);
    assert_int_equal(getsockopt(fd, level, name, &value, &(socklen_t){sizeof value}), 0);
    return value;
}

TEST(the_kernel_is_told_to_give_up_on_a_silent_peer_in_two_minutes) {
    StreamOwner owner = {.peer = -1};
    assert_int_equal(uv_loop_init(&owner.loop), 0);
    Stream *stream = stream_create(&owner.loop, TRANSPORT_TCP);
    assert_int_equal(uv_tcp_open((uv_tcp_t *)stream_handle(stream), socket(AF_INET, SOCK_STREAM, 0)), 0);
    stream_start(stream, &events, &owner);
    assert_true(option_of(stream, SOL_SOCKET, SO_KEEPALIVE));
    int probing_s = option_of(stream, IPPROTO_TCP, TCP_KEEPCNT) * option_of(stream, IPPROTO_TCP, TCP_KEEPINTVL);
    assert_int_equal(option_of(stream, IPPROTO_TCP, TCP_KEEPIDLE) + probing_s, 120);
    assert_int_equal(option_of(stream, IPPROTO_TCP, TCP_USER_TIMEOUT), 120 * 1000);
    stream_close(stream);
    run_out(&owner);
}

RUN_TESTS(cmocka_unit_test(the_owner_gets_the_bytes_and_then_the_end),
          cmocka_unit_test(a_peer_that_does_not_read_is_dropped_at_the_bound),
          cmocka_unit_test(a_failed_write_ends_the_stream),
          cmocka_unit_test(no_callback_follows_a_close_even_when_an_end_was_due),
          cmocka_unit_test(finishing_delivers_the_queue_in_order_and_calls_nobody),
          cmocka_unit_test(finishing_delivers_to_a_peer_that_has_stopped_writing),
          cmocka_unit_test(finishing_gives_up_on_a_peer_that_never_reads),
          cmocka_unit_test(when_all_queues_are_too_much_together_the_longest_goes),
          cmocka_unit_test(the_kernel_is_told_to_give_up_on_a_silent_peer_in_two_minutes))
