#include "server/core/needs.h"

#include "common/base/memory.h"
#include "server/core/tokens.h"
#include "server/core/trades.h"

#include <stdlib.h>
#include <utlist.h>

enum { BUSY_RETRY_MS = 2000, LOAD_COST = 20 };

static void park(Connection *connection) {
    connection->is_parked = true;
    connection->answers.lookup_found_none = false;
}

static void park_on_load(Call *call, const Lookup *lookup) {
    StoreJob *job = store_job_create(JOB_LOAD);
    job->lookup = *lookup;
    job->waiter = call->connection->id;
    DL_APPEND(call->server->store_jobs, job);
    if (call->player && call->server->settings.limits_enabled) {
        call->connection->allowance -= LOAD_COST * INT64_C(1000); // reading another player is far dearer than a call
    }
    park(call->connection);
}

// True once it is known whether the player exists.
static bool look_up(Call *call, const Lookup *lookup) {
    call->subject = players_find(call->server, lookup);
    if (!call->subject && !call->connection->answers.lookup_found_none) {
        park_on_load(call, lookup);
        return false;
    }
    return true;
}

static bool look_up_name(Call *call, const char *typed) {
    Problem problem;
    if (!names_read(&call->server->names, typed, &call->name, &problem)) {
        call_refuse_field(call, call->method->need_field ? call->method->need_field : "name", &problem);
        return false;
    }
    Lookup lookup = {.kind = LOOKUP_NAME_KEY};
    text_copy(lookup.name_key, sizeof lookup.name_key, call->name.key);
    return look_up(call, &lookup);
}

// True once the password has been hashed, or checked against `hash` if that is not NULL.
static bool work_password(Call *call, const char *password, const char *hash) {
    Server *server = call->server;
    Connection *connection = call->connection;
    PasswordTask task = hash ? PASSWORD_VERIFY : PASSWORD_HASH;
    const PasswordJob *done = connection->answers.password;
    if (done && done->task == task && (!hash || text_equal(done->hash, hash))) {
        return true;
    }
    if (server->settings.limits_enabled && server->password_job_count >= PASSWORD_JOBS_MAX) {
        call_refuse(call, ERROR_RATE_LIMITED, "The server is busy with other logins.");
        call->retry_after_ms = BUSY_RETRY_MS;
        return false;
    }
    PasswordJob *job = connection->queued_password = NEW(PasswordJob);
    *job = (PasswordJob){.waiter = connection->id, .task = task, .memory_kib = server->settings.hash_memory_kib};
    text_copy(job->password, sizeof job->password, password);
    text_copy(job->hash, sizeof job->hash, hash ? hash : "");
    DL_APPEND(server->password_jobs, job);
    server->password_job_count++;
    park(connection);
    return false;
}

static bool check_password(Call *call, const Credentials *credentials) {
    const char *hash = call->subject ? call->subject->account.password_hash : "";
    if (hash[0] != '\0' && !work_password(call, credentials->password, hash)) {
        return false;
    }
    if (hash[0] == '\0' || !call->connection->answers.password->succeeded) {
        call_refuse(call, ERROR_BAD_LOGIN, "That name and password do not match an account here.");
    }
    return !call->is_refused;
}

// Refuses a name that is taken or unfit for a new account.
static bool check_name_is_free(Call *call) {
    Problem problem;
    if (call->subject) {
        call_refuse(call, ERROR_NAME_TAKEN, "That name is taken, or looks too much like %s.",
                    call->subject->account.name);
    } else if (names_is_reserved(&call->server->names, &call->name)) {
        call_refuse(call, ERROR_NAME_TAKEN, "That name could be taken for the server's own.");
    } else if (!names_allow_new(&call->server->names, &call->name, &problem)) {
        call_refuse_field(call, "name", &problem);
    }
    return !call->is_refused;
}

static int count_characters(const char *text) {
    int count = 0;
    while (text_next(&text) != 0) {
        count++;
    }
    return count;
}

static bool need_new_password(Call *call, const Credentials *credentials) {
    if (count_characters(credentials->password) < PASSWORD_CHARACTERS_MIN) {
        call_refuse(call, ERROR_BAD_PARAMS, "'password': A password needs at least %d characters.",
                    PASSWORD_CHARACTERS_MIN);
        return false;
    }
    if (!look_up_name(call, credentials->name)) {
        return false;
    }
    // The reply to a registration holds a token and so was not stored. A repeat proves itself by its password.
    if (call->subject && call->op && text_equal(call->subject->receipt.op, call->op)) {
        return check_password(call, credentials);
    }
    if (!check_name_is_free(call) || !work_password(call, credentials->password, NULL)) {
        return false;
    }
    if (!call->connection->answers.password->succeeded) {
        call_refuse(call, ERROR_RATE_LIMITED, "The server is short of memory for passwords.");
        call->retry_after_ms = BUSY_RETRY_MS;
    }
    return !call->is_refused;
}

// True once it is known which account is the user's first. Memory alone cannot say: it may hold only a later one.
static bool look_up_unix_user(Call *call) {
    Answers *answers = &call->connection->answers;
    Lookup lookup = {.kind = LOOKUP_UNIX_USER, .number = call->connection->peer.unix_user};
    if (answers->unix_user == UNIX_USER_UNASKED) {
        answers->unix_user = UNIX_USER_ASKED;
        park_on_load(call, &lookup);
        return false;
    }
    if (answers->unix_user == UNIX_USER_ASKED) {
        answers->unix_user = UNIX_USER_ANSWERED;
        answers->lookup_found_none = false; // it said nothing of any name
    }
    call->subject = players_find(call->server, &lookup);
    return true;
}

static bool need_unix_user(Call *call, const LocalLogin *login) {
    const Peer *peer = &call->connection->peer;
    if (peer->kind != PEER_UNIX) {
        call_refuse(call, ERROR_NOT_LOCAL, "account.local works on the server's Unix socket only.");
        return false;
    }
    if (!login->name && (!look_up_unix_user(call) || call->subject)) {
        return call->subject != NULL;
    }
    if (!look_up_name(call, login->name ? login->name : peer->unix_name)) {
        return false;
    }
    const Account *account = call->subject ? &call->subject->account : NULL;
    if (account && account->has_unix_user && account->unix_user == peer->unix_user) {
        return true;
    }
    if (login->existing_only) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no account here yet.");
        return false;
    }
    return check_name_is_free(call);
}

static bool need_trainer_named(Call *call, const char *name) {
    if (!name) {
        call->subject = call->player;
    } else if (look_up_name(call, name) && !(call->subject && call->subject->has_trainer)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no trainer called %s.", call->name.text);
    }
    return !call->is_refused && !call->connection->is_parked;
}

// True once the findings are in.
static bool ask(Call *call, Inquiry inquiry) {
    const StoreJob *answered = call->connection->answers.inquiry;
    if (answered) {
        call->findings = &answered->findings;
        return true;
    }
    StoreJob *job = store_job_create(JOB_INQUIRE);
    job->inquiry = inquiry;
    job->waiter = call->connection->id;
    commits_inquire(call->server, job);
    park(call->connection);
    return false;
}

static bool look_up_id(Call *call, PlayerId id) {
    return id == 0 || look_up(call, &(Lookup){.kind = LOOKUP_ID, .number = id});
}

static bool need_trade_partner(Call *call, TradeId id) {
    const Trade *trade = trades_find(call->player, id);
    return look_up_id(call, trade && trade->want.owner == call->player->account.id ? trade->give.owner : 0);
}

// Of a few trainers drawn at random, the nearest in rating; among equals, the one who has caught most.
static bool need_stand_in(Call *call) {
    Server *server = call->server;
    const Player *player = call->player;
    if (!player->seeker) {
        call_refuse(call, ERROR_NOT_FOUND, "You are in no queue. Call ladder.join first.");
        return false;
    }
    uint64_t starts =
        server->tally.last_player > SAMPLE_SIZE ? (uint64_t)server->tally.last_player - SAMPLE_SIZE + 1 : 1;
    if (!ask(call, (Inquiry){INQUIRY_SAMPLE, 1 + (int64_t)(rng_next(&server->rng) % starts)})) {
        return false;
    }
    MatchKind kind = player->seeker->kind;
    PlayerId best = 0;
    int best_distance = INT32_MAX;
    for (int i = 0; i < call->findings->leader_count; i++) {
        const Standings *other = &call->findings->leaders[i].standings;
        int distance =
            abs(other->ladders[kind].rating_milli - player->standings.ladders[kind].rating_milli) - other->caught;
        if (other->id != player->account.id && distance < best_distance) {
            best = other->id;
            best_distance = distance;
        }
    }
    return look_up_id(call, best);
}

static bool need_replays(Call *call, const char *name) {
    return need_trainer_named(call, name) &&
           ask(call, (Inquiry){call->subject == call->player ? INQUIRY_REPLAYS : INQUIRY_OPEN_REPLAYS,
                               call->subject->account.id});
}

bool needs_meet(Call *call, const AnyParams *params) {
    switch (call->method->need) {
    default: break;
    case NEED_TRADE_PARTNER: return need_trade_partner(call, params->trade_accept.id);
    case NEED_STAND_IN: return need_stand_in(call);
    case NEED_LEADERS: return ask(call, (Inquiry){INQUIRY_LEADERS, params->ladder_leaders.board});
    case NEED_REPLAYS: return need_replays(call, params->replay_list.name);
    case NEED_REPLAY: return ask(call, (Inquiry){INQUIRY_REPLAY, params->replay_get.id});
    case NEED_NEW_PASSWORD: return need_new_password(call, &params->account_register);
    case NEED_PASSWORD:
        return look_up_name(call, params->account_login.name) && check_password(call, &params->account_login);
    case NEED_TOKEN:
        return look_up(call, &(Lookup){.kind = LOOKUP_ID, .number = token_player(params->account_resume.token)});
    case NEED_UNIX_USER: return need_unix_user(call, &params->account_local);
    case NEED_TRAINER_NAMED: return need_trainer_named(call, method_needed_name(call->method, params));
    }
    return true;
}
