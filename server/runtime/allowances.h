// What calls cost, and who pays. A call is refused unless its method's cost can be paid at once. If its work then comes
// to more than that, the rest is charged afterwards, and may leave a debt.
//
// A logged-in connection spends its account's allowance, which is remembered until it is full again. Any other has one
// of its own and also spends its address's, which is larger. So reconnecting refills nothing, and no single connection
// can keep its neighbours from logging in. Nothing is charged to the host, or with limits off.
#pragma once

#include "server/runtime/connection.h"

enum {
    WORK_PER_COST = 200 * WORK_US,
    LOAD_COST = 20,       // the least for reading another player from the disk
    ABANDONED_COST = 100, // for hanging up on a job, whose work is then never known

    // An address has one allowance for every so many connections that it may make, and never fewer than the second.
    CONNECTIONS_PER_ALLOWANCE = 10,
    ADDRESS_ALLOWANCES_MIN = 10,

    REMEMBERED_ACCOUNTS_MAX = 16384, // beyond this, the one that left first is forgotten
};

// Takes part of the present call's cost, or takes nothing and returns how many milliseconds to wait.
int allowances_ask(const Runtime *runtime, Connection *connection, int cost);

// The same, but it is never refused.
void allowances_charge(const Runtime *runtime, Connection *connection, int cost);

// Charges for whatever work of the present call has not been paid for.
void allowances_charge_work(const Runtime *runtime, Connection *connection);

// Call as a connection gains its player, and before it loses them.
void allowances_log_in(Runtime *runtime, Connection *connection);
void allowances_log_out(Runtime *runtime, Connection *connection);

// How long until an account that is not logged in has paid off its debt, if it has one.
int allowances_debt_ms(const Runtime *runtime, PlayerId id);

// Adds what the address has regained, which tells addresses_release whether it is worth remembering.
void allowances_refill_address(const Runtime *runtime, KnownAddress *address);

void allowances_free(Runtime *runtime);
