#include "server/world/walking.h"

#include "server/runtime/commits.h"
#include "server/store/fields.h"
#include "server/trainers/trainers.h"
#include "server/world/state.h"

#include <utlist.h>

STORED(StoredPosition)
    KEPT(id, id, HOLDS_LONG)
    KEPT(x, at.x, AMOUNT)
    KEPT(y, at.y, AMOUNT)
    KEPT(steps_together, steps_together, AMOUNT)
END_STORED

const RecordType StoredPosition_record = {"trainers", StoredPosition_type, .is_part = true,
                                          OWNED_BY(StoredPosition, id)};

static int shift_of(const Player *player) {
    return (int)(player->account.id / WALKING_NEIGHBOURS % WALKING_SHIFTS);
}

void walking_save_later(Runtime *runtime, Player *player) {
    World *world = world_of(runtime);
    Visitor *visitor = visitor_of(player);
    if (!visitor->unsaved_prev) {
        int shift = shift_of(player);
        int64_t latest_ms = runtime->now.monotonic_ms + WALKING_SAVED_MS;
        visitor->save_due_ms = latest_ms - (latest_ms - shift * WALKING_SAVED_MS / WALKING_SHIFTS) % WALKING_SAVED_MS;
        world->save_due_ms = earlier(world->save_due_ms, visitor->save_due_ms);
        DL_APPEND2(world->unsaved[shift], visitor, unsaved_prev, unsaved_next);
    }
}

// False if the position was saved already.
static bool take_from_shift(Runtime *runtime, Player *player) {
    Visitor *visitor = visitor_of(player);
    if (!visitor->unsaved_prev) {
        return false;
    }
    DL_DELETE2(world_of(runtime)->unsaved[shift_of(player)], visitor, unsaved_prev, unsaved_next);
    visitor->unsaved_prev = NULL;
    return true;
}

static void copy_position(StoreJob *batch, const void *holder, int64_t id) {
    const Trainer *trainer = trainer_of((const Player *)holder);
    StoredPosition position = {trainer->id, trainer->place.at, trainer->steps_together};
    batch_put(batch, RECORD_OF(StoredPosition, &position));
}

void walking_save_now(Runtime *runtime, Player *player) {
    if (take_from_shift(runtime, player)) {
        commits_mark_player(runtime, player, copy_position, 0);
    }
}

void walking_copy(Runtime *runtime, Player *player, StoreJob *batch) {
    if (take_from_shift(runtime, player)) {
        copy_position(batch, player, 0);
    }
}

int64_t walking_save_due(Runtime *runtime) {
    World *world = world_of(runtime);
    int64_t now_ms = runtime->now.monotonic_ms;
    if (world->save_due_ms <= now_ms) {
        world->save_due_ms = NEVER;
        for (Visitor **shift = world->unsaved; shift < world->unsaved + WALKING_SHIFTS; shift++) {
            while (*shift && (*shift)->save_due_ms <= now_ms) {
                walking_save_now(runtime, (*shift)->player);
            }
            world->save_due_ms = earlier(world->save_due_ms, *shift ? (*shift)->save_due_ms : NEVER);
        }
    }
    return world->save_due_ms;
}
