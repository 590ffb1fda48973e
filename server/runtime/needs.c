#include "server/runtime/needs.h"

#include "server/runtime/allowances.h"
#include "server/runtime/commits.h"
#include "server/runtime/detour.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/names.h"
#include "server/runtime/players.h"
#include "server/runtime/reads.h"

void need_park(Connection *connection) {
    connection->is_parked = true;
    connection->answers.lookup_found_none = false;
}

static void park_on_load(Call *call, const Lookup *lookup, bool is_snapshot, BatchNumber after) {
    Runtime *runtime = call->runtime;
    StoreJob *job =
        load_job_create((LoadQuestion){runtime->features, runtime->content, *lookup, .is_snapshot = is_snapshot});
    job->waiter = call->connection->id;
    if (after > 0) {
        reads_add_after(runtime, job, after);
    } else {
        jobs_add(runtime, job);
    }
    if (call->player && !call->connection->answers.detour) { // it is not the caller's doing that it is made again
        allowances_charge(runtime, call->connection, LOAD_COST);
    }
    need_park(call->connection);
}

typedef enum LookupState { LOOKUP_PENDING, LOOKUP_DONE, LOOKUP_DAMAGED } LookupState;

// False if the last load found the player on another server, or if they are still on their way from one.
static bool need_to_be_here(Call *call, const Player *player) {
    Detour *detour = call->connection->answers.detour;
    if (!player && detour && detour->holder != 0) {
        call_follow_player(call);
        return false;
    }
    if (detour) {
        detour->holder = 0;
    }
    if (player && player->is_expected && call->method->access != ACCESS_GREETED) {
        call_wait(call, 0);
    }
    return !call->connection->is_parked;
}

static LookupState find(Call *call, const Lookup *lookup, bool is_snapshot, Player **found) {
    const Answers *answers = &call->connection->answers;
    Player *player = players_find(call->runtime, lookup);
    if (!player && lookup->kind == LOOKUP_NAME && answers->looked_up == name_hash(lookup->name.key)) {
        player = players_find_id(call->runtime, answers->found_id);
    }
    player = !player && is_snapshot ? answers->snapshot : player;
    *found = NULL;
    if (!is_snapshot && !need_to_be_here(call, player)) {
        return LOOKUP_PENDING;
    }
    // Its deletion has been confirmed, so the caller must find what is stored, and not a copy that stays for a slow
    // read.
    bool is_gone = player && player->is_going && player->unsaved.last_batch <= call->runtime->commits->committed;
    if (is_gone || (!player && !answers->lookup_found_none)) {
        park_on_load(call, lookup, is_snapshot, is_gone ? player->unsaved.last_batch : 0);
        return LOOKUP_PENDING;
    }
    if (player ? player->is_set_aside : answers->lookup_found_damage) {
        return LOOKUP_DAMAGED;
    }
    *found = player;
    return LOOKUP_DONE;
}

static bool find_whole(Call *call, const Lookup *lookup, bool is_snapshot, Player **found) {
    LookupState state = find(call, lookup, is_snapshot, found);
    if (state == LOOKUP_DAMAGED) {
        call_refuse(call, ERROR_ACCOUNT_DAMAGED, "%s", SET_ASIDE_MESSAGE);
    }
    return state == LOOKUP_DONE;
}

bool need_player(Call *call, const Lookup *lookup, Player **found) {
    return find_whole(call, lookup, false, found);
}

bool need_player_named(Call *call, const char *field, const char *typed, Player **found) {
    Lookup lookup;
    return call_read_name(call, field, typed, &lookup) && need_player(call, &lookup, found);
}

bool need_account_alone(Call *call, const Lookup *lookup, AccountAlone *found) {
    const StoreJob *read = call->connection->answers.account;
    const Player *player = players_find(call->runtime, lookup);
    if (!player && !read) {
        StoreJob *job = load_job_create_of_account(lookup);
        job->waiter = call->connection->id;
        jobs_add(call->runtime, job);
        need_park(call->connection);
        return false;
    }
    if (!player) {
        *found = read->findings ? *(const AccountAlone *)read->findings : (AccountAlone){NULL, ""};
        player = found->account ? players_find_id(call->runtime, found->account->id) : NULL; // by a former name
    }
    if (player) {
        *found = (AccountAlone){&player->account, player->receipt.op};
    } else if (!found->account && read->damage) {
        call_refuse(call, ERROR_ACCOUNT_DAMAGED, "%s", SET_ASIDE_MESSAGE);
    }
    return !call->is_refused;
}

bool need_account_alone_named(Call *call, const char *field, const char *typed, AccountAlone *found) {
    Lookup lookup;
    return call_read_name(call, field, typed, &lookup) && need_account_alone(call, &lookup, found);
}

bool need_proven_player(Call *call, PlayerId id, Player **found) {
    int debt_ms = players_find_id(call->runtime, id) ? 0 : allowances_debt_ms(call->runtime, id);
    if (call_check_wait(call, debt_ms, "That account has made too many calls.") &&
        need_player(call, &(Lookup){.kind = LOOKUP_ID, .number = id}, found) && !*found) {
        call_refuse(call, ERROR_BAD_LOGIN, "That account has gone.");
    }
    return !call->is_refused && !call->connection->is_parked;
}

bool need_snapshot(Call *call, const Lookup *lookup, const Player **found) {
    Player *player = NULL;
    bool is_known = find_whole(call, lookup, true, &player);
    *found = player;
    return is_known;
}

bool need_player_or_snapshot(Call *call, const Lookup *lookup, const Player **found) {
    Detour *detour = call->connection->answers.detour;
    if (detour) {
        detour->only_looks |= detour->holder != 0;
    }
    Player *player = NULL;
    bool is_known = find_whole(call, lookup, detour && detour->only_looks, &player);
    *found = player;
    return is_known;
}

bool need_snapshot_if_whole(Call *call, const Lookup *lookup, const Player **found) {
    Player *player = NULL;
    bool is_known = find(call, lookup, true, &player) != LOOKUP_PENDING;
    *found = player;
    return is_known;
}

static const void *inquire(Call *call, ReadFunction *read, const void *question, Bindings bindings) {
    const StoreJob *answered = call->connection->answers.inquiry;
    if (answered) {
        return answered->findings;
    }
    StoreJob *job = store_job_create(JOB_INQUIRE);
    job->read = read;
    job->question = question;
    job->bindings = bindings_keep(job, bindings);
    job->waiter = call->connection->id;
    commits_inquire(call->runtime, job);
    need_park(call->connection);
    return NULL;
}

const void *need_findings(Call *call, ReadFunction *read, Bindings bindings) {
    return inquire(call, read, NULL, bindings);
}

static const void *read_rows(StoreReader *reader) {
    Rows rows = reader_all(reader, reader->job->question, reader->job->bindings);
    return arena_copy(&reader->job->arena, &rows, 1, sizeof rows);
}

bool need_rows(Call *call, const RecordQuery *query, Bindings bindings, Rows *rows) {
    const Rows *found = inquire(call, read_rows, query, bindings);
    *rows = found ? *found : (Rows){0};
    return !call->connection->is_parked;
}

bool need_name_rival(Call *call, const Player *player, const AccountName *name, const char **rival) {
    Runtime *runtime = call->runtime;
    Answers *answers = &call->connection->answers;
    if (answers->inquiry && answers->inquiry->bindings.number != runtime->players->names_given) {
        store_job_free(answers->inquiry); // whoever took a name since then may have left memory again
        answers->inquiry = NULL;
    }
    Rows rows;
    if (!need_rows(call, &account_by_name, (Bindings){runtime->players->names_given, name->text, name->key, 0},
                   &rows)) {
        return false;
    }
    const Account *holder = rows.count > 0 ? rows.items : NULL;
    if (holder) {
        *rival = holder->id != player->account.id ? holder->name : NULL;
    } else {
        *rival = answers->inquiry->damage || names_lookup(runtime, name).kind == LOOKUP_ID ? name->text : NULL;
    }
    return true;
}

const IoRequest *need_io(Call *call, IoRequestKind kind) {
    const IoRequest *done = call->connection->answers.request;
    if (!done) {
        jobs_request(call->runtime, kind, call->connection->id);
        need_park(call->connection);
    } else if (!done->succeeded) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s", done->problem.text);
    }
    return call->is_refused ? NULL : done;
}

// A commit in flight makes the same check, and the host must not wait for it, since the disk may be full or hung.
bool need_store_check(Call *call) {
    if (call->connection->answers.inquiry || call->runtime->commits->is_in_flight) {
        return true;
    }
    StoreJob *job = store_job_create(JOB_CHECK);
    job->waiter = call->connection->id;
    jobs_add(call->runtime, job);
    need_park(call->connection);
    return false;
}
