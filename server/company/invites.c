#include "server/company/invites.h"

#include "common/base/memory.h"
#include "server/company/state.h"
#include "server/runtime/connections.h"

#include <utlist.h>

static bool is_between(const Invite *invite, const Player *from, const Player *to) {
    return (!from || invite->from == from) && (!to || invite->to == to);
}

Invite *invites_find(const Runtime *runtime, const Player *from, const Player *to) {
    Invite *invite = companies_of(runtime)->invites;
    while (invite && !is_between(invite, from, to)) {
        invite = invite->next;
    }
    return invite;
}

int invites_count(const Runtime *runtime, const Player *from, const Player *to) {
    int count = 0;
    for (const Invite *invite = companies_of(runtime)->invites; invite; invite = invite->next) {
        count += is_between(invite, from, to);
    }
    return count;
}

// The analyzer cannot see that the list's head changes when an entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void tell(Runtime *runtime, const Invite *invite, ChallengeState state) {
    const Event *event = EVENT_OF(company_invitation, {invite->from->account.name, invite->to->account.name, state,
                                                       state == CHALLENGE_OPEN ? INVITE_OPEN_MS / 1000 : 0});
    connection_send(runtime, invite->from->connection, event);
    connection_send(runtime, invite->to->connection, event);
}

void invites_open(Runtime *runtime, Player *from, Player *to) {
    Invite *invite = NEW(Invite);
    *invite = (Invite){.from = from, .to = to, .due_ms = runtime->now.monotonic_ms + INVITE_OPEN_MS};
    DL_APPEND(companies_of(runtime)->invites, invite);
    tell(runtime, invite, CHALLENGE_OPEN);
}

static void forget(Runtime *runtime, Invite *invite) {
    DL_DELETE(companies_of(runtime)->invites, invite);
    free(invite);
}

void invites_end(Runtime *runtime, Invite *invite, ChallengeState state) {
    tell(runtime, invite, state);
    forget(runtime, invite);
}

void invites_end_all(Runtime *runtime, const Player *from, const Player *to, ChallengeState state) {
    for (Invite *invite = invites_find(runtime, from, to); invite; invite = invites_find(runtime, from, to)) {
        invites_end(runtime, invite, state);
    }
}

void invites_lapse(Runtime *runtime, Player *player) {
    invites_end_all(runtime, player, NULL, CHALLENGE_LAPSED);
    invites_end_all(runtime, NULL, player, CHALLENGE_LAPSED);
}

int64_t invites_due_ms(const Runtime *runtime) {
    return companies_of(runtime)->invites ? companies_of(runtime)->invites->due_ms : NEVER;
}

void invites_expire(Runtime *runtime) {
    while (invites_due_ms(runtime) <= runtime->now.monotonic_ms) {
        invites_end(runtime, companies_of(runtime)->invites, CHALLENGE_EXPIRED);
    }
}

void invites_free(Runtime *runtime) {
    while (companies_of(runtime)->invites) {
        forget(runtime, companies_of(runtime)->invites);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
