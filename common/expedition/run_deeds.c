#include "common/expedition/run_deeds.h"

enum { STAGES_PAST_THE_KEEPER = 3 };

DeedSet run_deeds(const Expedition *run) {
    DeedSet done = {0};
    bool is_won = run->phase == RUN_OVER && run->result == RUN_WON;
    if (is_won) {
        deed_set_add(&done, DEED_pathfinder);
    }
    if (is_won && run->party_count < PARTY_MAX) {
        deed_set_add(&done, DEED_light_packer);
    }
    if (run->stage >= LAP_STAGES + STAGES_PAST_THE_KEEPER) {
        deed_set_add(&done, DEED_night_walker);
    }
    return done;
}
