#include "server/runtime/name_changes.h"

#include "server/runtime/claims.h"
#include "server/runtime/feature.h"
#include "server/runtime/letters.h"
#include "server/runtime/names.h"
#include "server/store/fields.h"

SHARED_STORED(NameChanged)
    KEPT(player, player, HOLDS_LONG)
    KEPT(old_name, old_name, HOLDS_CHARS)
    KEPT(name, name, HOLDS_CHARS)
    SPARSE(deleted, is_deleted, HOLDS_BOOL)
END_STORED

static void apply(Runtime *runtime, const NameChanged *change) {
    names_forget_namesake(runtime, change->player);
    RUN_HOOK(runtime->features, name_changed, runtime, change);
}

// The hooks amend the store again, since this server may have written the old name back in the meantime.
static void receive_change(Runtime *runtime, const void *value, ServerId from) {
    apply(runtime, value);
    claims_outdate_loads(runtime);
}

const Topic NameChanged_topic = {"name", NameChanged_type, receive_change};

static void spread(Runtime *runtime, NameChanged change, const char *old_name, const char *name) {
    text_copy(change.old_name, sizeof change.old_name, old_name);
    text_copy(change.name, sizeof change.name, name);
    apply(runtime, &change);
    RUN_HOOK(runtime->features, own_name_changed, runtime, &change);
    letters_post_to_others(runtime, NOTE_OF(NameChanged, &change));
}

void name_changes_note_renaming(Runtime *runtime, const Player *player, const char *old_name) {
    spread(runtime, (NameChanged){.player = player->account.id}, old_name, player->account.name);
}

void name_changes_note_deletion(Runtime *runtime, const Player *player) {
    spread(runtime, (NameChanged){.player = player->account.id, .is_deleted = true}, player->account.name,
           UNNAMED_PLAYER);
}
