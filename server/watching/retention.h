// Which replays are kept. Frames go oldest first once there are too many, so those who fight all day could push out
// everyone else's. Instead each player has a daily share. A fight whose players have all used theirs is still recorded,
// but among the surplus frames, which have their own range of ids and push out only each other.
#pragma once

#include "server/runtime/runtime.h"
#include "server/store/job.h"

enum {
    DAILY_SHARE_DIVISOR = 250, // of `replays.turns`
    SURPLUS_DIVISOR = 4,       // likewise, for all the surplus frames
};

// All of one fight's frames are in the same range.
int64_t retention_next_frame_id(Runtime *runtime, const Fight *fight);

// Counts a fight that is over against its players' shares.
void retention_charge(Runtime *runtime, const Fight *fight);

void retention_sweep(Runtime *runtime, StoreJob *batch);
