#include "server/runtime/jobs.h"

#include "common/base/memory.h"

#include <stdlib.h>
#include <utlist.h>

void jobs_add(Runtime *runtime, StoreJob *job) {
    DL_APPEND(runtime->jobs->for_store, job);
}

void jobs_request(Runtime *runtime, IoRequestKind kind, ConnectionId waiter) {
    IoRequest *request = NEW(IoRequest);
    *request = (IoRequest){.kind = kind, .waiter = waiter};
    DL_APPEND(runtime->jobs->requests, request);
}

StoreJob *jobs_take(Jobs *jobs) {
    StoreJob *job = jobs->for_store;
    if (job) {
        DL_DELETE(jobs->for_store, job);
    }
    return job;
}

IoRequest *jobs_take_request(Jobs *jobs) {
    IoRequest *request = jobs->requests;
    if (request) {
        DL_DELETE(jobs->requests, request);
    }
    return request;
}

void jobs_free(Jobs *jobs) {
    while (jobs->for_store) {
        store_job_free(jobs_take(jobs));
    }
    while (jobs->requests) {
        free(jobs_take_request(jobs));
    }
    free(jobs);
}
