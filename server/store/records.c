#include "server/store/records.h"

#include "common/base/memory.h"
#include "server/store/tables.h"

void door_free(Door *door) {
    free(door->bans);
    free(door->invitations);
    free(door->namesakes);
    *door = (Door){0};
}

void site_set_secret(Site *site, const uint8_t drawn[static JOIN_SECRET_LENGTH]) {
    for (int i = 0; i < JOIN_SECRET_LENGTH; i++) {
        site->join_secret[i] = FINGERPRINT_DIGITS[drawn[i] % (sizeof FINGERPRINT_DIGITS - 1)];
    }
}

StoreJob *store_job_create(StoreJobKind kind) {
    StoreJob *job = NEW(StoreJob);
    job->kind = kind;
    return job;
}

void store_job_free(StoreJob *job) {
    if (job) {
        arena_free(&job->arena);
        free(job);
    }
}

static void push(StoreJob *job, Change **list, Change change) {
    change.next = *list;
    *list = ARENA_ARRAY(&job->arena, Change, 1);
    **list = change;
}

static void keep_blob(Arena *arena, Bytes *blob) {
    blob->data = (const uint8_t *)arena_text(arena, (const char *)blob->data, blob->length);
}

static void keep_flags(Arena *arena, FlagSet *flags) {
    flags->ids = arena_copy(arena, flags->ids, flags->count, sizeof(FlagId));
}

static void keep_logins(Arena *arena, Account *account) {
    account->logins = arena_copy(arena, account->logins, account->login_count, sizeof(Login));
}

static void keep_victories(Arena *arena, Today *today) {
    today->victories = arena_copy(arena, today->victories, today->victories_count, sizeof(Victories));
}

// Copies the part of a record that lies outside it, if there is one.
static void keep_rest(Arena *arena, RecordKind kind, void *record) {
    switch (kind) {
    case RECORD_RECEIPT: keep_blob(arena, &((Receipt *)record)->reply); break;
    case RECORD_FRAME: keep_blob(arena, &((Frame *)record)->view); break;
    case RECORD_LIKENESS: keep_blob(arena, &((StoredLikeness *)record)->likeness); break;
    case RECORD_TRAINER: keep_flags(arena, &((Trainer *)record)->flags); break;
    case RECORD_ACCOUNT: keep_logins(arena, record); break;
    case RECORD_STANDINGS: keep_victories(arena, &((Standings *)record)->today); break;
    default: break;
    }
}

int64_t record_id(RecordKind kind, RecordRef record) {
    return *(const int64_t *)((const char *)record.any + tables[kind].type()->fields[0].offset);
}

PlayerId record_owner(RecordKind kind, RecordRef record) {
    switch (kind) {
    case RECORD_ACCOUNT:
    case RECORD_RECEIPT:
    case RECORD_TRAINER:
    case RECORD_FOOTING:
    case RECORD_STANDINGS: return record_id(kind, record);
    case RECORD_CREATURE: return record.creature->owner;
    case RECORD_CONTACT: return record.contact->owner;
    default: return 0;
    }
}

void store_job_note_damage(StoreJob *job, PlayerId owner, const Problem *problem) {
    Damage *damage = ARENA_ARRAY(&job->arena, Damage, 1);
    *damage = (Damage){job->damage, owner, *problem};
    job->damage = damage;
}

void batch_put(StoreJob *job, RecordKind kind, RecordRef record) {
    void *copy = arena_copy(&job->arena, record.any, 1, tables[kind].type()->size);
    keep_rest(&job->arena, kind, copy);
    push(job, &job->batch.puts, (Change){.kind = kind, .record.any = copy});
}

void batch_remove(StoreJob *job, RecordKind kind, int64_t id) {
    push(job, &job->batch.removals, (Change){.kind = kind, .removed_id = id});
}

void batch_erase_account(StoreJob *job, PlayerId id) {
    push(job, &job->batch.erasures, (Change){.kind = RECORD_ACCOUNT, .removed_id = id});
}

void batch_retract(StoreJob *job, RecordKind kind, int64_t id) {
    for (Change **link = &job->batch.puts; *link;) {
        if ((*link)->kind == kind && record_id(kind, (*link)->record) == id) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
}
