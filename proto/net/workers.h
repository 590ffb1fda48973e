// Threads for work that strangers can ask for and that is slow: a server's handshakes and password hashes. Work begins
// in the order in which it was added. A thread starts only when there is work for it, gives way to the loop when both
// want one core, and ends after WORKERS_LINGER_MS with nothing to do.
//
// libuv's own pool would not serve: its threads never end, and a handshake would wait there behind every hash.
#pragma once

#include <stdbool.h>
#include <sys/queue.h>
#include <uv.h>

enum { WORKERS_MAX = 8, WORKERS_LINGER_MS = 1000 };

typedef struct Workers Workers;

// The first member of whatever holds the work's input and output. It is lent from workers_add until `finish`, and the
// loop must not touch meanwhile what `run` does.
typedef struct WorkItem WorkItem;
struct WorkItem {
    void (*run)(WorkItem *work); // on a worker's thread
    void (*finish)(WorkItem *work,
                   bool is_wanted); // on the loop. Unwanted work may not have run, and is only to be freed
    bool is_waiting;
    TAILQ_ENTRY(WorkItem) link;
};

// All these are for the loop's thread. `threads_max` is cut to WORKERS_MAX. The workers keep the loop open only while
// they have work.
Workers *workers_create(uv_loop_t *loop, int threads_max);
void workers_add(Workers *workers, WorkItem *work);

// Takes back work that no thread has begun. False if it is too late, and then `finish` still comes.
bool workers_withdraw(Workers *workers, WorkItem *work);

// Waits for what is running, and finishes all work as unwanted. The loop must run once more, to free the workers.
void workers_close(Workers *workers);
