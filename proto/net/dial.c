#include "proto/net/dial.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <errno.h>
#include <fcntl.h>

typedef struct Attempt {
    const struct sockaddr *address; // within the lookup's result
    uv_connect_t request;
    Stream *stream; // while it is connecting
} Attempt;

struct Dial {
    DialEnded *ended; // NULL once the owner has let go
    void *owner;
    DialScope scope;
    uv_getaddrinfo_t lookup;
    uv_timer_t timer; // for the lookup's limit, and then for the next attempt
    Attempt attempts[DIAL_ADDRESSES_MAX];
    int attempt_count;
    int started_count;
    int error;          // the most telling one so far
    int callbacks_owed; // by libuv, each of which needs this memory
};

bool socket_address_is_loopback(const struct sockaddr *address) {
    if (address->sa_family == AF_INET6) {
        return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address)->sin6_addr);
    }
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

static void release(Dial *dial) {
    if (--dial->callbacks_owed == 0) {
        uv_freeaddrinfo(dial->lookup.addrinfo);
        free(dial);
    }
}

static void on_timer_closed(uv_handle_t *timer) {
    release(timer->data);
}

void dial_cancel(Dial *dial) {
    dial->ended = NULL;
    if (dial->lookup.data) {
        uv_cancel((uv_req_t *)&dial->lookup);
    }
    for (int i = 0; i < dial->started_count; i++) {
        if (dial->attempts[i].stream) {
            stream_close(dial->attempts[i].stream);
        }
    }
    uv_close((uv_handle_t *)&dial->timer, on_timer_closed);
}

static void finish(Dial *dial, Stream *winner) {
    DialEnded *ended = dial->ended;
    dial_cancel(dial);
    ended(dial->owner, winner, winner ? 0 : dial->error);
}

// A refusal shows that the machine is there, which says more than that some other address has no route.
static void give_up_on(Dial *dial, Attempt *attempt, int error) {
    dial->error = dial->error == UV_ECONNREFUSED ? dial->error : error;
    stream_close(attempt->stream);
    attempt->stream = NULL;
}

static bool is_connecting(const Dial *dial) {
    for (int i = 0; i < dial->started_count; i++) {
        if (dial->attempts[i].stream) {
            return true;
        }
    }
    return false;
}

static void on_connect(uv_connect_t *request, int error);

static void try_next(uv_timer_t *timer) {
    Dial *dial = timer->data;
    while (dial->started_count < dial->attempt_count) {
        Attempt *attempt = &dial->attempts[dial->started_count++];
        attempt->stream = stream_create(timer->loop, TRANSPORT_TCP);
        attempt->request.data = dial;
        int error =
            uv_tcp_connect(&attempt->request, (uv_tcp_t *)stream_handle(attempt->stream), attempt->address, on_connect);
        if (error == 0) {
            dial->callbacks_owed++;
            uv_timer_start(timer, try_next, DIAL_STAGGER_MS, 0);
            return;
        }
        give_up_on(dial, attempt, error);
    }
    if (!is_connecting(dial)) {
        finish(dial, NULL);
    }
}

static void on_connect(uv_connect_t *request, int error) {
    Dial *dial = request->data;
    Attempt *attempt = (Attempt *)((char *)request - offsetof(Attempt, request));
    if (dial->ended && error == 0) {
        Stream *winner = attempt->stream;
        attempt->stream = NULL;
        finish(dial, winner);
    } else if (dial->ended) {
        give_up_on(dial, attempt, error);
        try_next(&dial->timer);
    }
    release(dial);
}

// Adds the next address in scope that is of the family, or that is not. Returns where to go on from.
static const struct addrinfo *list_next(Dial *dial, const struct addrinfo *next, int family, bool is_of_family) {
    for (; next && dial->attempt_count < DIAL_ADDRESSES_MAX; next = next->ai_next) {
        if ((next->ai_family == family) == is_of_family &&
            (dial->scope == DIAL_ANYWHERE || socket_address_is_loopback(next->ai_addr))) {
            dial->attempts[dial->attempt_count++].address = next->ai_addr;
            return next->ai_next;
        }
    }
    return NULL;
}

// IPv6 and IPv4 take turns, because it is usually a whole family that is broken.
static void list_addresses(Dial *dial, const struct addrinfo *found) {
    for (const struct addrinfo *preferred = found, *other = found; preferred || other;) {
        preferred = list_next(dial, preferred, found->ai_family, true);
        other = list_next(dial, other, found->ai_family, false);
    }
}

static void on_lookup(uv_getaddrinfo_t *lookup, int error, struct addrinfo *found) {
    Dial *dial = lookup->data;
    lookup->data = NULL;
    if (dial->ended) {
        dial->error = error != 0 ? error : DIAL_NOT_LOOPBACK;
        list_addresses(dial, error == 0 ? found : NULL);
        try_next(&dial->timer);
    }
    release(dial);
}

Dial *dial_start(uv_loop_t *loop, const Address *address, DialScope scope, DialEnded *ended, void *owner) {
    char port[8];
    Dial *dial = NEW(Dial);
    *dial = (Dial){.ended = ended, .owner = owner, .scope = scope, .callbacks_owed = 1};
    uv_timer_init(loop, &dial->timer);
    dial->timer.data = dial;
    text_format(port, sizeof port, "%d", address->port);
    int error = uv_getaddrinfo(loop, &dial->lookup, on_lookup, address->host, port,
                               &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    if (error == 0) {
        dial->lookup.data = dial;
        dial->callbacks_owed++;
    }
    // With no address yet to try, the timer ends the dial with this error.
    dial->error = error == 0 ? UV_EAI_AGAIN : error;
    uv_timer_start(&dial->timer, try_next, error == 0 ? DIAL_LOOKUP_MS : 0, 0);
    return dial;
}

typedef struct Waiter {
    Dial *dial;
    uv_timer_t deadline;
    int outcome;
} Waiter;

static void on_waited(void *owner, Stream *stream, int error) {
    Waiter *waiter = owner;
    uv_os_fd_t fd = -1;
    waiter->outcome = error;
    if (stream) {
        uv_fileno((uv_handle_t *)stream_handle(stream), &fd);
        int copy = fcntl(fd, F_DUPFD_CLOEXEC, 0);
        waiter->outcome = copy >= 0 ? copy : uv_translate_sys_error(errno);
        stream_close(stream);
    }
    uv_close((uv_handle_t *)&waiter->deadline, NULL);
}

static void on_deadline(uv_timer_t *deadline) {
    Waiter *waiter = deadline->data;
    bool is_looking_up = waiter->dial->lookup.data != NULL;
    dial_cancel(waiter->dial);
    on_waited(waiter, NULL, is_looking_up ? UV_EAI_AGAIN : UV_ETIMEDOUT);
}

int dial_and_wait(const Address *address, DialScope scope, int timeout_ms) {
    uv_loop_t loop;
    Waiter waiter = {.outcome = uv_loop_init(&loop)};
    if (waiter.outcome != 0) {
        return waiter.outcome;
    }
    uv_timer_init(&loop, &waiter.deadline);
    waiter.deadline.data = &waiter;
    uv_timer_start(&waiter.deadline, on_deadline, timeout_ms > 0 ? (uint64_t)timeout_ms : 0, 0);
    waiter.dial = dial_start(&loop, address, scope, on_waited, &waiter);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return waiter.outcome;
}

static const char *cause_of(int error) {
    switch (error) {
    case UV_EAI_NONAME:
    case UV_EAI_NODATA: return "that host name is not known";
    case UV_EAI_AGAIN:
    case UV_EAI_FAIL: return "its name cannot be looked up at the moment, so check your network";
    case UV_ECONNREFUSED:
    case UV_ENOENT: return "no server is listening there";
    case DIAL_NOT_LOOPBACK: return "only loopback may be joined without TLS";
    default: return uv_strerror(error);
    }
}

void dial_explain(int error, const char *place, Problem *problem) {
    problem_set(problem, "Cannot reach %s: %s.", place, cause_of(error));
}
