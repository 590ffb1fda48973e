#include "server/accounts/registration.h"

#include "common/base/pace.h"
#include "server/accounts/admission.h"
#include "server/accounts/held_names.h"
#include "server/accounts/new_names.h"
#include "server/accounts/passwords.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/ids.h"
#include "server/runtime/needs.h"

bool registration_refuse_taken(Call *call, const Account *holder) {
    call_refuse(call, ERROR_NAME_TAKEN, "That name is taken, or looks too much like %s.", holder->name);
    return false;
}

bool registration_check_name(Call *call, const Player *holder) {
    Problem problem;
    if (holder) {
        registration_refuse_taken(call, &holder->account);
    } else if (names_is_reserved(&call->name)) {
        call_refuse(call, ERROR_NAME_TAKEN,
                    "That name could be taken for the server's own, its host's or a moderator's.");
    } else if (!names_allow_new(&call->name, &problem)) {
        call_refuse_field(call, "name", &problem);
    }
    return !call->is_refused;
}

bool registration_need_claim(Call *call) {
    return need_claim(call, claim_key(CLAIM_NAME, id_of_contents(bytes_of_text(call->name.key))));
}

bool registration_need_name(Call *call, const Player *holder, const char *password) {
    if (!registration_need_claim(call)) {
        return false;
    }
    if (holder && holder->is_deleted) {
        return registration_check_name(call, NULL) && held_name_need_claim(call, holder, password);
    }
    return registration_check_name(call, holder);
}

bool registration_check_not_closed(Call *call) {
    if (call->runtime->settings.registration == POLICY_CLOSED && !call_is_from_own_user(call)) {
        call_refuse(call, ERROR_REGISTRATION_CLOSED, "This server takes no new players.");
    }
    return !call->is_refused;
}

// A gateway's player counts as being at the address that the gateway forwarded.
static bool is_on_this_machine(const Connection *connection) {
    return connection->is_gateway ? address_is_loopback(connection->peer.address)
                                  : connection->peer.kind != PEER_REMOTE;
}

Registration registration_for(const Call *call) {
    switch (call->runtime->settings.registration) {
    case POLICY_SECRET: return is_on_this_machine(call->connection) ? REGISTRATION_OPEN : REGISTRATION_INVITE;
    case POLICY_OPEN: return REGISTRATION_OPEN;
    case POLICY_INVITE: return REGISTRATION_INVITE;
    case POLICY_CLOSED: break;
    }
    return REGISTRATION_CLOSED;
}

static bool check_invitation(Call *call, const char *code) {
    const Runtime *runtime = call->runtime;
    bool takes_secret = runtime->settings.registration == POLICY_SECRET;
    if (registration_for(call) != REGISTRATION_INVITE) {
        return true;
    }
    if (!passwords_may_guess(call, NULL)) {
        return false;
    }
    if ((takes_secret && admission_is_secret(runtime, code)) || admission_is_invited(runtime, code)) {
        return passwords_pass_guess(call, NULL);
    }
    if (code && code[0] != '\0' && !need_fresh(call, &shared_admission)) { // it may be only a moment old
        return false;
    }
    if (code && code[0] != '\0') {
        return passwords_fail_guess(
            call, NULL, ERROR_BAD_INVITATION,
            takes_secret ? "That secret or code is wrong or out of date. Ask the host for the whole join address."
                         : "That invitation code is wrong, used up or out of date.");
    }
    return passwords_fail_guess(
        call, NULL, ERROR_BAD_INVITATION,
        takes_secret ? "Registering here needs the secret in the join address. Ask the host for the whole address."
                     : "This server needs an invitation code. Ask its host for one.");
}

static bool is_live(const AccountAlone *holder) {
    return holder->account && holder->account->deleted_s == 0;
}

// A player who has the name is not loaded just to say so.
static bool need_holder(Call *call, const char *name, AccountAlone *holder, Player **deleted) {
    return need_account_alone_named(call, "name", name, holder) &&
           (is_live(holder) || need_player_named(call, "name", name, deleted));
}

bool registration_need_approval(Call *call, const Credentials *credentials, Player **existing, const char **hash) {
    const Pace pace = {REGISTRATION_BURST, REGISTRATION_GAP_MS};
    int64_t *paid_ms = &call->connection->address->registrations_paid_ms;
    int64_t now_ms = call->runtime->now.monotonic_ms;
    AccountAlone holder;
    if (!passwords_check_length(call, "password", credentials->password) ||
        !need_holder(call, credentials->name, &holder, existing)) {
        call->error = call->error == ERROR_ACCOUNT_DAMAGED ? ERROR_NAME_TAKEN : call->error;
        return false;
    }
    // The reply to a registration holds a token and so was not stored. A repeat proves itself by its password.
    if (is_live(&holder) && call->op && text_equal(holder.last_op, call->op)) {
        return passwords_need_login(call, credentials, existing);
    }
    if (!registration_check_not_closed(call) || !check_invitation(call, credentials->invitation) ||
        (is_live(&holder) && !registration_refuse_taken(call, holder.account)) ||
        !registration_need_name(call, *existing, credentials->password) ||
        !call_check_wait(call, pace_wait_ms(pace, *paid_ms, now_ms),
                         "Too many accounts have been made from your address.")) {
        return false;
    }
    bool is_same_password = *existing && !held_name_is_free(call->runtime, *existing);
    *hash = is_same_password ? (*existing)->account.password_hash
                             : passwords_need_hash(call, "password", credentials->password);
    bool spends_code =
        registration_for(call) == REGISTRATION_INVITE && admission_is_invited(call->runtime, credentials->invitation);
    if (*hash && spends_code && !need_invitations(call)) {
        return false;
    }
    if (*hash && call->runtime->settings.limits_enabled) {
        pace_spend(pace, paid_ms, now_ms);
    }
    return *hash != NULL;
}
