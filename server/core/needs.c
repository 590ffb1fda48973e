#include "server/core/needs.h"

#include "common/base/memory.h"
#include "server/core/logins.h"
#include "server/core/tokens.h"
#include "server/core/trades.h"

#include <stdlib.h>
#include <utlist.h>

enum { LOAD_COST = 20 };

void needs_park(Connection *connection) {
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
    needs_park(call->connection);
}

// True once it is known whether the player exists. One who is set aside does not.
static bool find(Call *call, const Lookup *lookup) {
    const Answers *answers = &call->connection->answers;
    call->subject = players_find(call->server, lookup);
    if (!call->subject && !answers->lookup_found_none) {
        park_on_load(call, lookup);
        return false;
    }
    call->is_subject_damaged = call->subject ? call->subject->is_set_aside : answers->lookup_found_damage;
    call->subject = call->is_subject_damaged ? NULL : call->subject;
    return true;
}

// The same, but it refuses the call if the player is set aside.
static bool look_up(Call *call, const Lookup *lookup) {
    bool is_known = find(call, lookup);
    if (is_known && call->is_subject_damaged) {
        call_refuse(call, call->method->id == METHOD_account_register ? ERROR_NAME_TAKEN : ERROR_ACCOUNT_DAMAGED, "%s",
                    SET_ASIDE_MESSAGE);
    }
    return is_known && !call->is_refused;
}

bool needs_look_up_name(Call *call, const char *typed) {
    Problem problem;
    if (!names_read(typed, &call->name, &problem)) {
        call_refuse_field(call, call->method->need_field ? call->method->need_field : "name", &problem);
        return false;
    }
    Lookup lookup = names_lookup(&call->server->door, &call->name);
    return look_up(call, &lookup);
}

static bool need_trainer_named(Call *call, const char *name) {
    if (!name) {
        call->subject = call->player;
    } else if (needs_look_up_name(call, name) && !(call->subject && call->subject->has_trainer)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no trainer called %s.", call->name.text);
    } else if (call->subject && call->player) {
        call_check_spelling(call, call->subject);
    }
    return !call->is_refused && !call->connection->is_parked;
}

// True once the findings are in.
bool needs_ask(Call *call, Inquiry inquiry) {
    const StoreJob *answered = call->connection->answers.inquiry;
    if (answered) {
        call->findings = &answered->findings;
        return true;
    }
    StoreJob *job = store_job_create(JOB_INQUIRE);
    job->inquiry = inquiry;
    job->waiter = call->connection->id;
    commits_inquire(call->server, job);
    needs_park(call->connection);
    return false;
}

static bool look_up_id(Call *call, PlayerId id) {
    return id == 0 || look_up(call, &(Lookup){.kind = LOOKUP_ID, .number = id});
}

// A commit in flight makes the same check, and the host must not wait for it, since the disk may be full or hung.
static bool need_store_check(Call *call) {
    if (call->connection->answers.inquiry || call->server->commits.is_in_flight) {
        return true;
    }
    StoreJob *job = store_job_create(JOB_CHECK);
    job->waiter = call->connection->id;
    DL_APPEND(call->server->store_jobs, job);
    needs_park(call->connection);
    return false;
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
    if (!needs_ask(call,
                   (Inquiry){.kind = INQUIRY_SAMPLE, .subject = 1 + (int64_t)(rng_next(&server->rng) % starts)})) {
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
    bool is_known = best == 0 || find(call, &(Lookup){.kind = LOOKUP_ID, .number = best});
    call->subject = call->subject && call->subject->has_trainer ? call->subject : NULL; // it may just have been deleted
    return is_known;
}

static bool need_replays(Call *call, const char *name) {
    return need_trainer_named(call, name) &&
           needs_ask(call, (Inquiry){.kind = call->subject == call->player ? INQUIRY_REPLAYS : INQUIRY_OPEN_REPLAYS,
                                     .subject = call->subject->account.id});
}

static bool need_account_named(Call *call, const char *name) {
    if (needs_look_up_name(call, name) && (!call->subject || call->subject->is_deleted)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no account called %s.", call->name.text);
    }
    return !call->is_refused && !call->connection->is_parked;
}

// An IP address leaves no subject, unless an account from before such names were refused has that very name.
static bool need_ban_target(Call *call, const char *name) {
    if (!address_key_parse(name, &(AddressKey){""})) {
        return need_account_named(call, name);
    }
    if (!names_read(name, &call->name, &(Problem){""})) {
        return true;
    }
    Lookup lookup = names_lookup(&call->server->door, &call->name);
    bool is_known = find(call, &lookup);
    if (call->subject && (call->subject->is_deleted || !text_equal(call->subject->account.name, name))) {
        call->subject = NULL;
    }
    return is_known;
}

static bool need_errand(Call *call, ErrandKind kind) {
    Connection *connection = call->connection;
    const Errand *done = connection->answers.errand;
    if (connection->peer.kind != PEER_ADMIN && !logins_is_own_user(call)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Only the server's own user can do that, on its Unix socket.");
    } else if (!done) {
        Errand *errand = NEW(Errand);
        *errand = (Errand){.kind = kind, .waiter = connection->id};
        DL_APPEND(call->server->errands, errand);
        needs_park(connection);
    } else if (!done->succeeded) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s", done->problem.text);
    }
    return done && !call->is_refused;
}

static ErrandKind errand_for(const Call *call, const AnyParams *params) {
    if (call->method->id == METHOD_admin_reload) {
        return ERRAND_RELOAD;
    }
    return params->server_open.open ? ERRAND_OPEN : ERRAND_CLOSE;
}

bool needs_meet(Call *call, const AnyParams *params) {
    switch (call->method->need) {
    case NEED_NOTHING: break;
    case NEED_NEW_PASSWORD: return logins_need_new_account(call, &params->account_register);
    case NEED_PASSWORD: return logins_need_password(call, &params->account_login);
    case NEED_TOKEN:
        return look_up(call, &(Lookup){.kind = LOOKUP_ID, .number = token_player(params->account_resume.token)});
    case NEED_UNIX_USER: return logins_need_unix_user(call, &params->account_local);
    case NEED_LOCAL_ACCOUNTS: return logins_need_local_accounts(call);
    case NEED_CONFIRMATION: return logins_need_confirmation(call, params->account_delete.password);
    case NEED_PASSWORD_CHANGE:
        return logins_need_confirmation(call, params->account_password.password) &&
               logins_need_hash(call, "new_password", params->account_password.new_password);
    case NEED_PASSWORD_RESET:
        return need_account_named(call, params->admin_reset_password.name) &&
               logins_need_hash(call, "password", params->admin_reset_password.password);
    case NEED_ACCOUNT_NAMED: return need_account_named(call, params->admin_kick.name);
    case NEED_BAN_TARGET: return need_ban_target(call, params->admin_ban.name);
    case NEED_TRAINER_NAMED: return need_trainer_named(call, method_needed_name(call->method, params));
    case NEED_TRADE_PARTNER: return need_trade_partner(call, params->trade_accept.id);
    case NEED_STAND_IN: return need_stand_in(call);
    case NEED_LEADERS:
        return needs_ask(call, (Inquiry){.kind = INQUIRY_LEADERS, .subject = params->ladder_leaders.board});
    case NEED_REPLAYS: return need_replays(call, params->replay_list.name);
    case NEED_REPLAY: return needs_ask(call, (Inquiry){.kind = INQUIRY_REPLAY, .subject = params->replay_get.id});
    case NEED_REPORTS: return needs_ask(call, (Inquiry){.kind = INQUIRY_REPORTS});
    case NEED_AUDIT: return needs_ask(call, (Inquiry){.kind = INQUIRY_AUDIT});
    case NEED_STORE_CHECK: return need_store_check(call);
    case NEED_ERRAND: return need_errand(call, errand_for(call, params));
    }
    return true;
}
