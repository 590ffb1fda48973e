#include "server/runtime/allowances.h"

#include "common/base/memory.h"
#include "common/base/number.h"

#include <stdlib.h>

enum { PARTS = 1000 }; // of a call, so that a millisecond regains a whole number of them

struct RememberedAllowance {
    PlayerId id;
    Allowance allowance;
    UT_hash_handle hh; // in the order of leaving
};

typedef struct Rate {
    int64_t most;
    int64_t per_ms;
} Rate;

static Rate usual_rate(const Runtime *runtime) {
    return (Rate){(int64_t)runtime->settings.call_burst * PARTS, runtime->settings.calls_per_second};
}

static Rate address_rate(const Runtime *runtime) {
    int count = int_max(ADDRESS_ALLOWANCES_MIN, runtime->settings.connections_per_address / CONNECTIONS_PER_ALLOWANCE);
    Rate rate = usual_rate(runtime);
    return (Rate){rate.most * count, rate.per_ms * count};
}

static void refill(const Runtime *runtime, Allowance *allowance, Rate rate) {
    int64_t past_ms = runtime->now.monotonic_ms - allowance->at_ms;
    if (past_ms > 0) {
        allowance->spent = past_ms > allowance->spent / rate.per_ms ? 0 : allowance->spent - past_ms * rate.per_ms;
    }
    allowance->at_ms = runtime->now.monotonic_ms;
}

static int wait_ms(const Runtime *runtime, Allowance *allowance, Rate rate, int cost) {
    refill(runtime, allowance, rate);
    int64_t shortfall = allowance->spent + (int64_t)cost * PARTS - rate.most;
    return shortfall > 0 ? (int)(shortfall / rate.per_ms + 1) : 0;
}

static void spend(const Runtime *runtime, Allowance *allowance, Rate rate, int cost) {
    refill(runtime, allowance, rate);
    allowance->spent += (int64_t)cost * PARTS;
}

static bool is_limited(const Runtime *runtime, const Connection *connection) {
    return runtime->settings.limits_enabled && connection->peer.kind != PEER_ADMIN;
}

int allowances_ask(const Runtime *runtime, Connection *connection, int cost) {
    if (!is_limited(runtime, connection)) {
        return 0;
    }
    int wait = wait_ms(runtime, &connection->allowance, usual_rate(runtime), cost);
    if (!connection->player) {
        wait = int_max(wait, wait_ms(runtime, &connection->address->allowance, address_rate(runtime), cost));
    }
    if (wait == 0) {
        allowances_charge(runtime, connection, cost);
    }
    return wait;
}

void allowances_charge(const Runtime *runtime, Connection *connection, int cost) {
    if (!is_limited(runtime, connection)) {
        return;
    }
    connection->answers.paid += cost;
    spend(runtime, &connection->allowance, usual_rate(runtime), cost);
    if (!connection->player) {
        spend(runtime, &connection->address->allowance, address_rate(runtime), cost);
    }
}

void allowances_charge_work(const Runtime *runtime, Connection *connection) {
    int unpaid = (int)(connection->answers.work / WORK_PER_COST) - connection->answers.paid;
    if (unpaid > 0) {
        allowances_charge(runtime, connection, unpaid);
    }
}

static RememberedAllowance *find(const Runtime *runtime, PlayerId id) {
    RememberedAllowance *remembered = NULL;
    HASH_FIND(hh, runtime->allowances, &id, sizeof id, remembered);
    return remembered;
}

// The analyzer cannot see that the table's head follows a deletion.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void forget(Runtime *runtime, RememberedAllowance *remembered) {
    HASH_DEL(runtime->allowances, remembered);
    free(remembered);
}

static bool is_full(const Runtime *runtime, Allowance *allowance) {
    refill(runtime, allowance, usual_rate(runtime));
    return allowance->spent == 0;
}

void allowances_log_in(Runtime *runtime, Connection *connection) {
    RememberedAllowance *remembered = find(runtime, connection->player->account.id);
    connection->allowance = remembered ? remembered->allowance : (Allowance){0};
    if (remembered) {
        forget(runtime, remembered);
    }
}

void allowances_log_out(Runtime *runtime, Connection *connection) {
    if (is_full(runtime, &connection->allowance)) {
        return;
    }
    while (runtime->allowances && (HASH_COUNT(runtime->allowances) == REMEMBERED_ACCOUNTS_MAX ||
                                   is_full(runtime, &runtime->allowances->allowance))) {
        forget(runtime, runtime->allowances);
    }
    RememberedAllowance *remembered = NEW(RememberedAllowance);
    *remembered = (RememberedAllowance){.id = connection->player->account.id, .allowance = connection->allowance};
    HASH_ADD(hh, runtime->allowances, id, sizeof(PlayerId), remembered);
}

void allowances_free(Runtime *runtime) {
    while (runtime->allowances) {
        forget(runtime, runtime->allowances);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

int allowances_debt_ms(const Runtime *runtime, PlayerId id) {
    RememberedAllowance *remembered = find(runtime, id);
    return remembered ? wait_ms(runtime, &remembered->allowance, usual_rate(runtime), 0) : 0;
}

void allowances_refill_address(const Runtime *runtime, KnownAddress *address) {
    refill(runtime, &address->allowance, address_rate(runtime));
}
