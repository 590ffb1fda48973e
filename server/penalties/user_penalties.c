#include "server/penalties/user_penalties.h"

#include "common/base/memory.h"
#include "server/features.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/store/fields.h"

static const char *const kind_list[] = {[PENALTY_BAN] = "ban", [PENALTY_MUTE] = "mute"};
static const Words kind_words = {kind_list, COUNT_OF(kind_list)};

STORED(UserPenalty)
    KEPT(id, id, HOLDS_LONG)
    KEPT(unix_name, unix_name, HOLDS_CHARS)
    KEPT(kind, kind, HOLDS_WORD(kind_words))
    KEPT(until_s, penalty.until_s, HOLDS_LONG)
    KEPT(reason, penalty.reason, HOLDS_CHARS)
END_STORED

const RecordType UserPenalty_record = {.table = "user_penalties", .fields = UserPenalty_type};

typedef struct UserPenalties {
    UserPenalty *all; // owned
    int count;
} UserPenalties;

static UserPenalties *list_of(const Runtime *runtime) {
    return runtime->states[FEATURE_penalties];
}

static void stop(Runtime *runtime) {
    free(list_of(runtime)->all);
}

static const void *read_all(StoreReader *reader) {
    static const RecordQuery all = {&UserPenalty_record, "true", "id LIMIT ?1"};
    return shared_read_rows(reader, &all, USER_PENALTIES_MAX);
}

static void adopt_all(Runtime *runtime, const void *findings) {
    const Rows *rows = findings;
    free(list_of(runtime)->all);
    *list_of(runtime) = (UserPenalties){memory_copy(rows->items, rows->count, sizeof(UserPenalty)), rows->count};
}

const Shared shared_user_penalties = {.name = "user_penalties", .read = read_all, .adopt = adopt_all};

const Penalty *user_penalty_find(const Runtime *runtime, const char *unix_name, PenaltyKind kind) {
    const UserPenalties *list = list_of(runtime);
    for (int i = 0; unix_name && i < list->count; i++) {
        const UserPenalty *each = &list->all[i];
        if (each->kind == kind && each->penalty.until_s > runtime->now.wall_s &&
            text_equal(each->unix_name, unix_name)) {
            return &each->penalty;
        }
    }
    return NULL;
}

bool user_penalty_set(Runtime *runtime, const char *unix_name, PenaltyKind kind, Penalty penalty) {
    UserPenalties *list = list_of(runtime);
    shared_note_change(runtime, &shared_user_penalties);
    for (int i = list->count - 1; i >= 0; i--) {
        UserPenalty *each = &list->all[i];
        if (each->penalty.until_s <= runtime->trusted_s ||
            (each->kind == kind && text_equal(each->unix_name, unix_name))) {
            commits_remove(runtime, &UserPenalty_record, each->id);
            *each = list->all[--list->count];
        }
    }
    if (penalty.until_s == 0 || list->count == USER_PENALTIES_MAX) {
        return penalty.until_s == 0;
    }
    list->all = memory_resize(list->all, (size_t)list->count + 1, sizeof(UserPenalty));
    UserPenalty *added = &list->all[list->count++];
    *added = (UserPenalty){.id = ids_next(runtime, ID_OTHER), .kind = kind, .penalty = penalty};
    text_copy(added->unix_name, sizeof added->unix_name, unix_name);
    commits_replace(runtime, RECORD_OF(UserPenalty, added));
    return true;
}

const Feature penalties_feature = {
    .state_size = sizeof(UserPenalties),
    .shared = (const Shared *const[]){&shared_user_penalties, NULL},
    .stop = stop,
};
