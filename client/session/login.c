#include "client/session/login.h"

#include "client/session/invitation.h"
#include "client/session/link_private.h"
#include "common/base/number.h"
#include "common/base/text.h"

void login_set_token(Link *link, const char *token) {
    text_copy(link->token, sizeof link->token, token);
    link_remember_token(link, token);
}

bool login_note_slowing(Link *link, const Reply *reply) {
    enum { SLOWED_MS_MIN = 1000 };
    bool is_slowed = reply->error == ERROR_RATE_LIMITED;
    if (is_slowed) {
        link->slowed_until_ms = link_now_ms(link) + int_max(reply->retry_after_ms, SLOWED_MS_MIN);
    }
    return is_slowed;
}

static void become_ready(Link *link, const Session *session) {
    link->state = LINK_READY;
    link->asks_who = false;
    link->retry_ms = 0;
    link->problem[0] = '\0';
    link->lacks_trainer = !session->has_trainer;
    login_set_token(link, session->token);
    text_copy(link->player_name, sizeof link->player_name, session->name);
    if (link->venues.listed_count == 0) {
        link_remember_others(link);
    }
    link_watch_again(link);
    link_tell(link, link->owner.hooks->on_logged_in);
    link_settle(link);
}

static void on_login(Link *link, const Reply *reply) {
    if (reply->result) {
        become_ready(link, &reply->result->account_login);
    } else if (link_has_logged_in(link) || (reply->error == ERROR_BANNED && !link->asks_who)) {
        link_close(link, reply->message);
    } else {
        bool is_explained = reply->error == ERROR_NOT_FOUND || login_note_slowing(link, reply);
        link->asks_who = true;
        text_copy(link->problem, sizeof link->problem, is_explained ? "" : reply->message);
    }
}

static void on_resume(Link *link, const Reply *reply) {
    if (!reply->result && reply->error == ERROR_STORAGE_UNAVAILABLE) {
        link_on_lost(link, reply->message); // the token may be good, here later or elsewhere now
        return;
    }
    if (!reply->result && reply->error == ERROR_BAD_LOGIN) {
        link_remember_token(link, "");
    }
    on_login(link, reply);
}

bool login_is_pending(const Link *link) {
    const Calls *calls = &link->calls;
    return calls_await(calls, METHOD_account_register) || calls_await(calls, METHOD_account_login) ||
           calls_await(calls, METHOD_account_local);
}

static void ask_to_log_in(Link *link, const Request *request) {
    if (!login_is_pending(link)) {
        link->problem[0] = '\0';
        link_call_internally(link, request, on_login, 0);
    }
}

static void on_registered(Link *link, const Reply *reply) {
    const LinkHooks *hooks = link->owner.hooks;
    Reply explained = *reply;
    if (!reply->result && reply->error == ERROR_BAD_INVITATION) {
        InvitationKind sent = (InvitationKind)reply->tag;
        invitation_on_refused(link, sent);
        explained.message = hooks->explain_bad_invitation ? hooks->explain_bad_invitation(sent) : reply->message;
    }
    on_login(link, &explained);
}

void login_register(Link *link, Credentials credentials) {
    const char *typed = credentials.invitation ? credentials.invitation : "";
    Problem problem;
    if (login_is_pending(link)) {
        return;
    }
    if (!invitation_choose(link, typed, &credentials.invitation, &problem)) {
        text_copy(link->problem, sizeof link->problem, problem.text);
        return;
    }
    InvitationKind kind = credentials.invitation == typed ? INVITATION_CODE : INVITATION_SECRET;
    link->problem[0] = '\0';
    link_call_internally(link, &(Request){METHOD_account_register, {.account_register = credentials}}, on_registered,
                         credentials.invitation ? kind : INVITATION_NONE);
}

void login_submit(Link *link, LoginKind kind, const char *name, const char *password) {
    if (kind == LOGIN_NEW) {
        login_register(link, (Credentials){.name = name, .password = password});
    } else {
        ask_to_log_in(link, REQUEST(account_login, {.name = name, .password = password}));
    }
}

void login_locally(Link *link, const char *name) {
    ask_to_log_in(link, REQUEST(account_local, {.name = name}));
}

void login_want_new_trainer(Link *link) {
    link->own_trainer_count = 0;
    link->problem[0] = '\0';
}

static void on_own_trainers(Link *link, const Reply *reply) {
    if (!reply->result) {
        on_login(link, reply);
        return;
    }
    const LocalAccounts *own = &reply->result->account_list_local;
    if (own->names_count == 1 && link->target.entrance == ENTER_AS_BEFORE) {
        ask_to_log_in(link, REQUEST(account_local, {.existing_only = true}));
        return;
    }
    link->asks_who = true;
    link->own_trainer_count = int_min(own->names_count, OWN_TRAINERS_MAX);
    for (int i = 0; i < link->own_trainer_count; i++) {
        text_copy(link->own_trainers[i], sizeof link->own_trainers[i], own->names[i]);
    }
}

void login_begin(Link *link) {
    const char *remembered = link->trust.known.token;
    if (link_has_logged_in(link)) {
        link_call_internally(link, REQUEST(account_resume, {link->token}), on_resume, 0);
        return;
    }
    link->problem[0] = '\0';
    if (link->asks_who || login_is_pending(link)) {
        return; // it was asked, or answered, before the connection was lost
    }
    if (target_knows_user(&link->target) && link->target.entrance != ENTER_NEW) {
        link_call_internally(link, REQUEST(account_list_local, {0}), on_own_trainers, 0);
    } else if (remembered[0] != '\0' && link->target.entrance == ENTER_AS_BEFORE) {
        link_call_internally(link, REQUEST(account_resume, {remembered}), on_resume, 0);
    } else {
        link->asks_who = true;
    }
}
