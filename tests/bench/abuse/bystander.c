#include "tests/bench/abuse/bystander.h"

#include "common/base/histogram.h"
#include "tests/bench/abuse/flood.h"
#include "tests/bench/bench.h"
#include "tests/bench/stock.h"
#include "tests/harness/play.h"

#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CALL_GAP_US = 1500 };

struct Bystander {
    pid_t pid;
    int orders; // a byte begins, a byte ends, and a Felt comes back
};

typedef struct Caller {
    Outsider *outsider;
    int creature;
} Caller;

static bool await_order(int orders, double wait_ms) {
    struct timespec wait = {.tv_nsec = wait_ms > 0 ? (long)(wait_ms * 1e6) : 0};
    char order = 0;
    return ppoll(&(struct pollfd){.fd = orders, .events = POLLIN}, 1, &wait, NULL) > 0 && read(orders, &order, 1) >= 0;
}

static double p99_ms(const Histogram *delays_us) {
    return (double)histogram_percentile(delays_us, 99) / 1000;
}

// One call is out at a time, so a long pause is one slow sample among fewer.
static Felt feel(const Caller callers[static BYSTANDERS], int orders) {
    Histogram *delays_us = NEW_ARRAY(Histogram, 2);
    double due_ms = now_ms();
    for (int count = 0; count < 2 || !await_order(orders, due_ms - now_ms()); count++) {
        const Caller *caller = &callers[count % BYSTANDERS];
        double start_ms = now_ms();
        if (count % 2 == 0) {
            call(caller->outsider, "ping", "{}");
        } else {
            call(caller->outsider, "collection.rename", "{'id':%d,'name':'Tick %d'}", caller->creature, count);
        }
        histogram_add(&delays_us[count % 2], (int64_t)((now_ms() - start_ms) * 1000));
        due_ms = start_ms + CALL_GAP_US / 1000.0;
    }
    Felt felt = {p99_ms(&delays_us[0]), p99_ms(&delays_us[1])};
    free(delays_us);
    return felt;
}

static _Noreturn void stand_by(const TestServer *server, int orders) {
    Caller callers[BYSTANDERS];
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int i = 0; i < BYSTANDERS; i++) {
        Outsider *outsider = log_in_securely(server, keeper_name(i));
        callers[i] = (Caller){outsider, leader_of(outsider)};
    }
    for (char order = 0; read(orders, &order, 1) == 1;) {
        Felt felt = feel(callers, orders);
        assert_int_equal(write(orders, &felt, sizeof felt), sizeof felt);
    }
    _exit(0);
}

Bystander *bystander_start(const TestServer *server) {
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), 0);
    Bystander *bystander = NEW(Bystander);
    *bystander = (Bystander){fork(), ends[0]};
    assert_true(bystander->pid >= 0);
    if (bystander->pid == 0) {
        close(ends[0]);
        stand_by(server, ends[1]);
    }
    close(ends[1]);
    bystander_begin(bystander);
    bystander_end(bystander); // by which time they have logged in
    return bystander;
}

void bystander_free(Bystander *bystander) {
    close(bystander->orders);
    assert_int_equal(process_wait(bystander->pid), 0);
    free(bystander);
}

void bystander_begin(const Bystander *bystander) {
    assert_int_equal(write(bystander->orders, "!", 1), 1);
}

Felt bystander_end(const Bystander *bystander) {
    Felt felt;
    assert_int_equal(write(bystander->orders, "!", 1), 1);
    await_input(bystander->orders, "the bystanders' figures");
    assert_int_equal(read(bystander->orders, &felt, sizeof felt), sizeof felt);
    return felt;
}
