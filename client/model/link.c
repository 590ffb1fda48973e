#include "client/model/client.h"

#include "common/base/number.h"

static void dial(Client *client) {
    Link *link = &client->link;
    link->state = LINK_DIALLING;
    link->order = ORDER_DIAL;
    link->due_ms = client->now_ms + DIAL_TIMEOUT_MS;
}

void link_open(Client *client, const Target *target) {
    link_close(client, "");
    client->link.target = *target;
    client->trust = (Trust){0};
    dial(client);
}

bool link_join(Client *client, const char *typed, Problem *problem) {
    const Address *last = &client->link.target.address;
    Target target = {0};
    Address *address = &target.address;
    if (!invitation_read_address(typed, address, problem)) {
        return false;
    }
    if (address->secret[0] == '\0' && address_same_place(address, last) &&
        text_equal(address->fingerprint, last->fingerprint)) {
        text_copy(address->secret, sizeof address->secret, last->secret);
    }
    link_open(client, &target);
    return true;
}

void link_close(Client *client, const char *why) {
    Link closed = {.order = ORDER_HANG_UP, .target = client->link.target};
    text_copy(closed.problem, sizeof closed.problem, why);
    buffer_free(&client->link.input);
    client->link = closed;
    client_forget_game(client);
}

LinkOrder link_take_order(Client *client) {
    LinkOrder order = client->link.order;
    client->link.order = ORDER_NOTHING;
    return order;
}

void link_on_lost(Client *client, const char *why) {
    Link *link = &client->link;
    if (link->state == LINK_CLOSED || link->state == LINK_WAITING) {
        return;
    }
    if (!link->was_greeted) {
        link_close(client, why);
        return;
    }
    text_copy(link->problem, sizeof link->problem, why);
    link->state = LINK_WAITING;
    link->order = ORDER_HANG_UP;
    link->retry_ms = int_clamp(2 * link->retry_ms, RETRY_FIRST_MS, RETRY_LONGEST_MS);
    // A random part keeps a restarted server's players from all arriving at once.
    link->due_ms = client->now_ms + rng_between(&client->rng, link->retry_ms / 2, link->retry_ms);
    link->pause[0] = '\0';
    buffer_free(&link->input);
    calls_on_disconnect(&client->calls);
    clocks_on_disconnect(client);
    client->world.step_count = 0;
    client->challenges = (ChallengeMirror){0};
}

static void on_trainer(Client *client, const Reply *reply) {
    if (reply->result) {
        client_set_trainer(client, &reply->result->trainer_get, reply->arena);
    } else {
        link_close(client, reply->message);
    }
}

void link_set_token(Client *client, const char *token) {
    text_copy(client->link.token, sizeof client->link.token, token);
    trust_keep_token(client, token);
}

bool link_note_slowing(Client *client, const Reply *reply) {
    bool is_slowed = reply->error == ERROR_RATE_LIMITED;
    if (is_slowed) {
        client->link.slowed_until_ms = client->now_ms + int_max(reply->retry_after_ms, SECOND_MS);
    }
    return is_slowed;
}

static void enter_game(Client *client, const Session *session) {
    Link *link = &client->link;
    link->state = LINK_READY;
    link->asks_who = false;
    link->retry_ms = 0;
    link->problem[0] = '\0';
    link->lacks_trainer = !session->has_trainer;
    link_set_token(client, session->token);
    text_copy(link->player_name, sizeof link->player_name, session->name);
    if (!session->has_trainer) {
        opening_begin(client);
    } else if (!calls_await(&client->calls, METHOD_trainer_get)) {
        calls_make(client, REQUEST(trainer_get, {0}), on_trainer, 0);
    }
    fight_catch_up(client);
    ladder_on_login(client);
    watch_on_login(client);
    social_on_login(client);
}

static void on_login(Client *client, const Reply *reply) {
    Link *link = &client->link;
    if (reply->result) {
        enter_game(client, &reply->result->account_login);
    } else if (link_has_logged_in(link) || (reply->error == ERROR_BANNED && !link->asks_who)) {
        link_close(client, reply->message);
    } else {
        bool is_explained = reply->error == ERROR_NOT_FOUND || link_note_slowing(client, reply);
        link->asks_who = true;
        text_copy(link->problem, sizeof link->problem, is_explained ? "" : reply->message);
    }
}

static void on_resume(Client *client, const Reply *reply) {
    if (!reply->result && reply->error == ERROR_BAD_LOGIN) {
        trust_keep_token(client, "");
    }
    on_login(client, reply);
}

bool link_is_logging_in(const Client *client) {
    const Calls *calls = &client->calls;
    return calls_await(calls, METHOD_account_register) || calls_await(calls, METHOD_account_login) ||
           calls_await(calls, METHOD_account_local);
}

static void ask_to_log_in(Client *client, const Request *request) {
    if (!link_is_logging_in(client)) {
        client->link.problem[0] = '\0';
        calls_make(client, request, on_login, 0);
    }
}

static void on_registered(Client *client, const Reply *reply) {
    Reply explained = *reply;
    if (!reply->result && reply->error == ERROR_BAD_INVITATION) {
        explained.message = invitation_on_refused(client, (InvitationKind)reply->tag);
    }
    on_login(client, &explained);
}

void link_register(Client *client, Credentials credentials) {
    const char *typed = credentials.invitation ? credentials.invitation : "";
    Problem problem;
    if (link_is_logging_in(client)) {
        return;
    }
    if (!invitation_choose(client, typed, &credentials.invitation, &problem)) {
        text_copy(client->link.problem, sizeof client->link.problem, problem.text);
        return;
    }
    InvitationKind kind = credentials.invitation == typed ? INVITATION_CODE : INVITATION_SECRET;
    client->link.problem[0] = '\0';
    calls_make(client, &(Request){METHOD_account_register, {.account_register = credentials}}, on_registered,
               credentials.invitation ? kind : INVITATION_NONE);
}

void link_log_in(Client *client, LoginKind kind, const char *name, const char *password) {
    if (kind == LOGIN_NEW) {
        link_register(client, (Credentials){.name = name, .password = password});
    } else {
        ask_to_log_in(client, REQUEST(account_login, {.name = name, .password = password}));
    }
}

void link_log_in_locally(Client *client, const char *name) {
    ask_to_log_in(client, REQUEST(account_local, {.name = name}));
}

void link_want_new_trainer(Client *client) {
    client->link.own_trainer_count = 0;
    client->link.problem[0] = '\0';
}

static void on_own_trainers(Client *client, const Reply *reply) {
    Link *link = &client->link;
    const LocalAccounts *own = reply->result ? &reply->result->account_list_local : NULL;
    // A refusal may come from an older server, which knows of one trainer.
    if (!own || (own->names_count == 1 && link->target.entrance == ENTER_AS_BEFORE)) {
        ask_to_log_in(client, REQUEST(account_local, {.existing_only = true}));
        return;
    }
    link->asks_who = true;
    link->own_trainer_count = int_min(own->names_count, OWN_TRAINERS_MAX);
    for (int i = 0; i < link->own_trainer_count; i++) {
        text_copy(link->own_trainers[i], sizeof link->own_trainers[i], own->names[i]);
    }
}

static void identify(Client *client) {
    Link *link = &client->link;
    const char *remembered = client->trust.known.token;
    bool knows_user = target_knows_user(&link->target);
    link->problem[0] = '\0';
    if (link->asks_who || link_is_logging_in(client)) {
        return; // the question outlasted a lost connection
    }
    if (knows_user && link->target.entrance != ENTER_NEW) {
        calls_make(client, REQUEST(account_list_local, {0}), on_own_trainers, 0);
    } else if (remembered[0] != '\0' && link->target.entrance == ENTER_AS_BEFORE) {
        calls_make(client, REQUEST(account_resume, {remembered}), on_resume, 0);
    } else {
        link->asks_who = true;
    }
}

static void on_welcome(Client *client, const Reply *reply) {
    Link *link = &client->link;
    if (!reply->result) {
        link_close(client, reply->message);
        return;
    }
    link->state = LINK_OPEN;
    link->was_greeted = true;
    text_copy(link->server_name, sizeof link->server_name, reply->result->hello.name);
    catalog_set_hash(&client->catalog, reply->result->hello.content);
    link->registration = reply->result->hello.registration;
    if (link_has_logged_in(link)) {
        calls_make(client, REQUEST(account_resume, {link->token}), on_resume, 0);
    } else {
        identify(client);
    }
}

void link_on_connected(Client *client) {
    client->link.state = LINK_GREETING;
    calls_make(client,
               REQUEST(hello, {.protocol = PROTOCOL_VERSION, .forwarded_for = client->link.target.forwarded_for}),
               on_welcome, 0);
}

void link_on_farewell(Client *client, const Farewell *farewell) {
    // Coming back would let a stranger who never logs in keep a gateway's process for ever.
    bool is_loitering = link_is_gateway(&client->link) && !link_has_logged_in(&client->link);
    bool may_pass = farewell->reason == PARTING_STOPPING || (farewell->reason == PARTING_TOO_SLOW && !is_loitering) ||
                    farewell->reason == PARTING_SERVER_FULL;
    bool has_left = client->account.is_leaving && farewell->reason == PARTING_LOGGED_OUT;
    if (farewell->reason == PARTING_LOGGED_OUT) {
        trust_keep_token(client, "");
    }
    (may_pass ? link_on_lost : link_close)(client, farewell->message);
    client->link.has_left = has_left;
}

void link_on_notice(Client *client, const Notice *notice) {
    if (notice->kind == NOTICE_ANNOUNCEMENT) {
        client_toast(client, "%s", notice->message);
        chat_note(client, notice->message);
        return;
    }
    bool is_paused = notice->kind == NOTICE_STORAGE_UNAVAILABLE;
    text_copy(client->link.pause, sizeof client->link.pause, is_paused ? notice->message : "");
    if (!is_paused) {
        client_toast(client, "%s", notice->message);
    }
}

int64_t link_advance(Client *client) {
    Link *link = &client->link;
    // With a full disk even hello waits, and the server has said why.
    bool is_timed = link->state == LINK_DIALLING || (link->state == LINK_GREETING && link->pause[0] == '\0');
    if (is_timed && link->due_ms <= client->now_ms) {
        link_on_lost(client, "The server did not answer.");
    } else if (link->state == LINK_WAITING && link->due_ms <= client->now_ms) {
        dial(client);
    }
    bool has_deadline =
        link->state == LINK_WAITING || link->state == LINK_DIALLING || (is_timed && link->state != LINK_CLOSED);
    int64_t slowed_ms = link->slowed_until_ms - client->now_ms;
    return sooner(has_deadline ? link->due_ms : NEVER,
                  slowed_ms > 0 ? client->now_ms + (slowed_ms - 1) % SECOND_MS + 1 : NEVER);
}
