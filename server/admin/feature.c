// The host's commands.
#include "server/admin/audit.h"
#include "server/admin/sanctions.h"
#include "server/penalties/user_penalties.h"

static void shared_refreshed(Runtime *runtime, const Shared *shared) {
    if (shared == &shared_user_penalties) {
        sanctions_enforce_bans(runtime);
    }
}

const Feature admin_feature = {
    .sweep = audit_sweep,
    .shared_refreshed = shared_refreshed,
};
