#include "proto/net/handshakes.h"

#include "common/base/memory.h"

struct HandshakeStep {
    WorkItem work;
    Workers *workers;
    HandshakeStepped *stepped; // NULL once abandoned
    void *subject;

    // The worker's while it runs.
    Tls *tls;
    Buffer input;
    Buffer reply;
    HandshakeOutcome outcome;
};

static void run(WorkItem *work) {
    HandshakeStep *step = (HandshakeStep *)work;
    HandshakeOutcome *outcome = &step->outcome;
    Bytes plain;
    outcome->unread = buffer_bytes(&step->input);
    outcome->event = tls_advance(step->tls, &outcome->unread, &plain);
    buffer_append(&step->reply, tls_output());
    tls_clear_output();
    outcome->reply = buffer_bytes(&step->reply);
}

static void finish(WorkItem *work, bool is_wanted) {
    HandshakeStep *step = (HandshakeStep *)work;
    if (step->stepped) {
        step->stepped(step->subject, is_wanted ? &step->outcome : &(HandshakeOutcome){.event = TLS_FAILED});
    } else {
        tls_free(step->tls);
    }
    buffer_free(&step->input);
    buffer_free(&step->reply);
    free(step);
}

HandshakeStep *handshake_step_begin(Workers *workers, Tls *tls, Bytes input, HandshakeStepped *stepped, void *subject) {
    HandshakeStep *step = NEW(HandshakeStep);
    *step = (HandshakeStep){
        .work = {.run = run, .finish = finish}, .workers = workers, .stepped = stepped, .subject = subject, .tls = tls};
    buffer_append(&step->input, input);
    workers_add(workers, &step->work);
    return step;
}

void handshake_step_abandon(HandshakeStep *step) {
    step->stepped = NULL;
    if (workers_withdraw(step->workers, &step->work)) {
        finish(&step->work, false);
    }
}
