#include "common/base/work.h"

static _Thread_local Work done;

void work_count(WorkRate rate, int64_t count) {
    done += (Work)rate * count;
}

Work work_done(void) {
    return done;
}
