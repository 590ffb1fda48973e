#include "server/runtime/password_queue.h"

#include <utlist.h>

static int compare_ranks(const PasswordJob *queued, const PasswordJob *added) {
    return queued->rank > added->rank ? 1 : -1;
}

PasswordJob *password_queue_take(Runtime *runtime, Connection *connection) {
    PasswordJob *job = connection->queued_password;
    if (job) {
        DL_DELETE(runtime->jobs->passwords, job);
        runtime->jobs->password_count--;
        connection->address->passwords_waiting--;
        connection->queued_password = NULL;
    }
    return job;
}

// Each address's first job goes ahead of any other's second.
void password_queue_add(Runtime *runtime, Connection *connection, PasswordJob *job) {
    job->rank = connection->address->passwords_waiting++;
    connection->queued_password = job;
    runtime->jobs->password_count++;
    if (runtime->jobs->passwords && runtime->jobs->passwords->prev->rank > job->rank) {
        DL_INSERT_INORDER(runtime->jobs->passwords, job, compare_ranks);
    } else {
        DL_APPEND(runtime->jobs->passwords, job);
    }
}

// If a few addresses could take every place, a stranger could keep all players from logging in.
bool password_queue_has_room(const Runtime *runtime, const KnownAddress *address) {
    return address->passwords_waiting < PASSWORD_JOBS_PER_ADDRESS &&
           runtime->jobs->password_count < (address->passwords_waiting == 0 ? PASSWORD_JOBS_MAX : PASSWORD_JOBS_SHARED);
}
