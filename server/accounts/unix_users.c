#include "server/accounts/unix_users.h"

#include "server/accounts/new_names.h"
#include "server/accounts/registration.h"
#include "server/runtime/names.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"

bool unix_user_owns(const Call *call, const Player *player) {
    return player && !player->is_deleted && call_is_from_owner(call, &player->account);
}

bool unix_user_need_accounts(Call *call, Rows *accounts) {
    if (!call_is_from_unix_user(call)) {
        call_refuse(call, ERROR_NOT_LOCAL, "%s works on the server's Unix socket only, and not through a gateway.",
                    call->method->name);
        return false;
    }
    return need_rows(call, &accounts_of_unix_user,
                     (Bindings){.number = call_is_from_own_user(call), .text = call->connection->peer.unix_name},
                     accounts);
}

// The Unix user's own name, unless it is one that nobody may have, such as admin.
static AccountName default_name_of(const Peer *peer) {
    char start[NAME_COLUMNS + 1];
    AccountName name;
    text_copy(start, sizeof start, peer->unix_name);
    bool is_fit = names_read(start, &name, &(Problem){""}) && !names_is_reserved(&name);
    return is_fit ? name : (AccountName){.text = "Wayfarer"};
}

bool unix_user_need_login(Call *call, const LocalLogin *login, Player **player) {
    Rows own;
    if (!unix_user_need_accounts(call, &own)) {
        return false;
    }
    if (!login->name && call->connection->answers.inquiry->damage) { // the damaged account may be the usual one
        call_refuse(call, ERROR_ACCOUNT_DAMAGED, "%s", SET_ASIDE_MESSAGE);
        return false;
    }
    AccountName first = default_name_of(&call->connection->peer);
    const char *usual = own.count > 0 ? ((const Account *)own.items)->name : first.text;
    const char *name = login->name ? login->name : usual;
    AccountAlone holder;
    if (!need_account_alone_named(call, "name", name, &holder)) {
        return false;
    }
    bool is_anothers = holder.account && holder.account->deleted_s == 0 && !call_is_from_owner(call, holder.account);
    if (!is_anothers && (!need_player_named(call, "name", name, player) || unix_user_owns(call, *player))) {
        return unix_user_owns(call, *player);
    }
    if (login->existing_only) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no account here yet.");
    } else if (own.count >= LOCAL_ACCOUNTS_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d trainers here already. Delete one first.",
                    LOCAL_ACCOUNTS_MAX);
    }
    return !call->is_refused && registration_check_not_closed(call) &&
           (is_anothers ? registration_refuse_taken(call, holder.account)
                        : registration_need_name(call, *player, NULL));
}
