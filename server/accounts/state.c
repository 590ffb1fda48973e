#include "server/accounts/state.h"

#include "common/base/memory.h"
#include "server/store/fields.h"

#include <inttypes.h>

STORED(AddressBan)
    KEPT(id, id, HOLDS_LONG)
    KEPT(address, address, HOLDS_CHARS)
    KEPT(until_s, penalty.until_s, HOLDS_LONG)
    KEPT(reason, penalty.reason, HOLDS_CHARS)
END_STORED

STORED(InvitationCode)
    KEPT(id, id, HOLDS_LONG)
    KEPT(uses_left, uses_left, AMOUNT)
    KEPT(expires_s, expires_s, HOLDS_LONG)
END_STORED

STORED(JoinSecret)
    KEPT(id, id, HOLDS_LONG)
    KEPT(join_secret, text, HOLDS_CHARS)
END_STORED

STORED(DeletedCount)
    KEPT(id, id, HOLDS_LONG)
    KEPT(deleted_players, count, HOLDS_LONG)
END_STORED

const RecordType AddressBan_record = {.table = "address_bans", .fields = AddressBan_type};
const RecordType InvitationCode_record = {.table = "invitations", .fields = InvitationCode_type};
const RecordType JoinSecret_record = {"site", JoinSecret_type, .is_part = true};
const RecordType DeletedCount_record = {"tally", DeletedCount_type, .is_part = true};

static const void *read_bans(StoreReader *reader) {
    static const RecordQuery all = {&AddressBan_record, "true", "id LIMIT ?1"};
    const Rows *rows = shared_read_rows(reader, &all, ADDRESS_BANS_MAX);
    for (int i = 0; i < rows->count; i++) {
        AddressBan *ban = (AddressBan *)rows->items + i;
        Problem problem;
        if (!address_range_parse(ban->address, &ban->range, &problem)) {
            problem_set(&problem, "in row %" PRId64 " of address_bans, 'address' is not one.", ban->id);
            store_job_note_damage(reader->job, 0, &problem);
            ban->penalty.until_s = 0;
        }
    }
    return rows;
}

static void adopt_bans(Runtime *runtime, const void *findings) {
    const Rows *rows = findings;
    free(accounts_of(runtime)->bans);
    accounts_of(runtime)->bans = memory_copy(rows->items, rows->count, sizeof(AddressBan));
    accounts_of(runtime)->ban_count = rows->count;
    admission_enforce_bans(runtime);
}

const Shared shared_address_bans = {.name = "address_bans", .read = read_bans, .adopt = adopt_bans};

typedef struct StoredAdmission {
    Rows invitations;
    const JoinSecret *secret;
    const DeletedCount *deleted;
} StoredAdmission;

static const void *read_admission(StoreReader *reader) {
    static const RecordQuery all_invitations = {&InvitationCode_record, "true", "id LIMIT ?1"};
    static const RecordQuery the_secret = {&JoinSecret_record, "id = 0", NULL};
    static const RecordQuery the_count = {&DeletedCount_record, "id = 0", NULL};
    StoredAdmission *stored = ARENA_ARRAY(&reader->job->arena, StoredAdmission, 1);
    stored->invitations = reader_all(reader, &all_invitations, (Bindings){.number = INVITATIONS_MAX});
    stored->secret = reader_one(reader, &the_secret, (Bindings){0});
    stored->deleted = reader_one(reader, &the_count, (Bindings){0});
    return stored;
}

static void adopt_admission(Runtime *runtime, const void *findings) {
    const StoredAdmission *stored = findings;
    Accounts *accounts = accounts_of(runtime);
    free(accounts->invitations);
    accounts->invitations = memory_copy(stored->invitations.items, stored->invitations.count, sizeof(InvitationCode));
    accounts->invitation_count = stored->invitations.count;
    accounts->join_secret = stored->secret ? *stored->secret : (JoinSecret){0};
    accounts->deleted = stored->deleted ? *stored->deleted : (DeletedCount){0};
}

const Shared shared_admission = {.name = "admission", .read = read_admission, .adopt = adopt_admission};
