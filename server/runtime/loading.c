#include "server/runtime/loading.h"

#include "server/runtime/ids.h"
#include "server/runtime/receipts.h"
#include "server/store/fields.h"

#include <assert.h>
#include <inttypes.h>

Rows player_rows(const PlayerRows *rows, const RecordQuery *query) {
    for (int i = 0; i < rows->count; i++) {
        if (rows->queries[i] == query) {
            return rows->rows[i];
        }
    }
    return (Rows){0};
}

const void *player_row(const PlayerRows *rows, const RecordQuery *query) {
    Rows found = player_rows(rows, query);
    return found.count > 0 ? found.items : NULL;
}

void load_note_damage(StoreReader *reader, PlayerId id, bool is_fatal, const char *cause) {
    Problem problem;
    problem_set(&problem, "player %" PRId64 " %s.", id, cause);
    store_job_note_damage(reader->job, is_fatal ? id : 0, &problem);
}

static void add_queries(PlayerRows *rows, const RecordQuery *const *queries) {
    for (const RecordQuery *const *query = queries; query && *query; query++) {
        assert(rows->count < PLAYER_QUERIES_MAX);
        rows->queries[rows->count++] = *query;
    }
}

static const PlayerRows *read_rest(StoreReader *reader, const Account *account) {
    const LoadQuestion *question = reader->job->question;
    const FeatureList *features = question->features;
    if (!account) {
        return NULL;
    }
    PlayerRows *rows = ARENA_ARRAY(&reader->job->arena, PlayerRows, 1);
    rows->account = *account;
    add_queries(rows, (const RecordQuery *const[]){&receipt_of_player, NULL});
    for (int i = 0; i < features->count; i++) {
        add_queries(rows, features->rows[i]->player_queries);
        add_queries(rows, features->rows[i]->mention_queries);
    }
    reader_each(reader, (QueryList){rows->queries, rows->count, {.number = account->id}, rows->rows});
    if (!store_job_has_damage(reader->job, account->id)) {
        RUN_HOOK(features, check_rows, reader, question->content, rows);
    }
    return store_job_has_damage(reader->job, account->id) ? NULL : rows;
}

static bool is_shared(const StoreReader *reader) {
    return reader->store->lease.id != 0;
}

bool load_claim(StoreReader *reader, ClaimKey key, PlayerId player) {
    Load *load = (Load *)reader->job->findings;
    for (int i = 0; i < load->claim_count; i++) {
        if (load->claims[i].key == key) {
            return true;
        }
    }
    if (load->holder != 0) {
        return false;
    }
    Claimed claimed = is_shared(reader) ? reader_claim(reader, key, CLAIM_TAKEN) : (Claimed){0, CLAIM_TAKEN};
    if (claimed.holder != reader->store->lease.id) {
        load->holder = claimed.holder;
        load->held_player = player;
        return false;
    }
    load->claims[load->claim_count++] = (LoadedClaim){key, claimed.old_token == CLAIM_SENT};
    return true;
}

const PlayerRows *load_player(StoreReader *reader, PlayerId id) {
    return !is_shared(reader) || load_claim(reader, id, id)
               ? read_rest(reader, reader_one(reader, &account_by_id, (Bindings){.number = id}))
               : NULL;
}

static const Account *read_account(StoreReader *reader, const Lookup *lookup) {
    const AccountName *name = &lookup->name;
    return lookup->kind == LOOKUP_ID
               ? reader_one(reader, &account_by_id, (Bindings){.number = lookup->number})
               : reader_one(reader, &account_by_name, (Bindings){.text = name->text, .other_text = name->key});
}

static const void *read_account_alone(StoreReader *reader) {
    const Lookup *lookup = reader->job->question;
    const Account *account = read_account(reader, lookup);
    bool needs_op = account && lookup->kind == LOOKUP_NAME;
    const Receipt *receipt =
        needs_op ? reader_one(reader, &receipt_of_player, (Bindings){.number = account->id}) : NULL;
    return arena_copy(&reader->job->arena, &(AccountAlone){account, receipt ? receipt->op : ""}, 1,
                      sizeof(AccountAlone));
}

// A row that was read before its claim was taken may be out of date, so the account is then read again.
static const void *read_load(StoreReader *reader) {
    const LoadQuestion *question = reader->job->question;
    bool takes_claims = is_shared(reader) && !question->is_snapshot;
    Load *load = ARENA_ARRAY(&reader->job->arena, Load, 1);
    reader->job->findings = load;
    const Account *account = read_account(reader, &question->lookup);
    load->players[0] = account && takes_claims ? load_player(reader, account->id) : read_rest(reader, account);
    load->player_count = load->players[0] != NULL;
    if (load->player_count > 0 && !question->is_snapshot) {
        RUN_HOOK(question->features, load_group, reader, load);
    }
    if (load->holder != 0) {
        load->player_count = 0;
        reader->job->damage = NULL; // a player who could not be claimed looked as if they were missing
    } else if (load->player_count > 0 && takes_claims) {
        load->id_marks = ids_read_marks(reader);
    }
    return load;
}

StoreJob *load_job_create(LoadQuestion question) {
    static const Load NOBODY = {0};
    StoreJob *job = store_job_create(JOB_LOAD);
    job->read = read_load;
    job->findings = &NOBODY;
    job->question = arena_copy(&job->arena, &question, 1, sizeof question);
    return job;
}

StoreJob *load_job_create_of_account(const Lookup *lookup) {
    StoreJob *job = store_job_create(JOB_LOAD);
    job->question = arena_copy(&job->arena, lookup, 1, sizeof *lookup);
    job->read = read_account_alone;
    return job;
}

bool load_job_is_of_account(const StoreJob *job) {
    return job->read == read_account_alone;
}

// An account's id alone, which can be read whatever is wrong with the rest.
typedef struct AccountId {
    PlayerId id;
} AccountId;

STORED(AccountId)
    KEPT(id, id, HOLDS_LONG)
END_STORED

static const RecordType AccountId_record = {"accounts", AccountId_type, .is_part = true};

bool load_player_exists(StoreReader *reader, PlayerId id) {
    static const RecordQuery by_id = {&AccountId_record, "id = ?1 AND deleted_s = 0", NULL};
    return reader_one(reader, &by_id, (Bindings){.number = id}) != NULL;
}

bool load_check_all(Store *store, const FeatureList *features, const Content *content, Problem *problem) {
    static const RecordQuery all = {&AccountId_record, "true", "id"};
    StoreJob *listing = store_job_create(JOB_INQUIRE);
    Rows rows = reader_all(&(StoreReader){store, listing}, &all, (Bindings){0});
    const AccountId *accounts = rows.items;
    bool is_read = listing->outcome == STORE_OK || FAIL(problem, "%s", listing->problem.text);
    int damaged = 0;
    for (int i = 0; is_read && i < rows.count; i++) {
        Lookup lookup = {.kind = LOOKUP_ID, .number = accounts[i].id};
        StoreJob *job = load_job_create((LoadQuestion){features, content, lookup, .is_snapshot = true});
        store_run(store, job);
        is_read = job->outcome == STORE_OK || FAIL(problem, "%s", job->problem.text);
        if (is_read && store_job_has_damage(job, accounts[i].id) && damaged++ == 0) {
            *problem = job->damage->problem;
        }
        store_job_free(job);
    }
    store_job_free(listing);
    return is_read &&
           (damaged == 0 || FAIL(problem, "Damaged accounts, which a server sets aside: %d. For the first, %s", damaged,
                                 problem->text));
}
