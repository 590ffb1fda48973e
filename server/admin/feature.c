// The host's commands.
#include "server/admin/audit.h"

const Feature admin_feature = {
    .sweep = audit_sweep,
};
