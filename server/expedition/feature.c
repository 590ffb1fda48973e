// Expeditions: runs with borrowed creatures, alone or as a company, and the boards of the day's scored ones.
#include "server/directory/directory.h"
#include "server/expedition/boards.h"
#include "server/expedition/progress.h"
#include "server/fights/live_fight.h"

static void sweep(Runtime *runtime, StoreJob *batch) {
    outings_sweep(runtime, batch);
    boards_sweep(runtime, batch);
}

// The others are shown who is away, and may take over a fight that has been left.
static void tell_company_of(Runtime *runtime, PlayerId id) {
    HeldOuting held = outings_of_company(runtime, id);
    if (outing_is_under_way(held.outing)) {
        progress_tell(runtime, held);
    }
}

static void note_presence(Runtime *runtime, Player *player) {
    tell_company_of(runtime, player->account.id);
}

static void seen_elsewhere(Runtime *runtime, const Sighting *sighting) {
    tell_company_of(runtime, sighting->id);
}

// The others lose their offer to take it up.
static void fight_stepped(Runtime *runtime, Player *player, const Happenings *happenings) {
    HeldOuting held = outings_of_fight(runtime, &live_fight_of(player)->fight);
    if (held.shared) {
        bool was_stranded = outings_is_stranded(runtime, held);
        outings_note_play(runtime, held.shared);
        if (was_stranded) {
            progress_tell(runtime, held);
        }
    }
}

static void login(Runtime *runtime, Player *player) {
    if (own_outing_of(player)->has_untold_end) {
        own_outing_to_change(player)->has_untold_end = false;
        progress_note_change(runtime, outings_own(player));
    }
    HeldOuting held = outings_of_company(runtime, player->account.id);
    if (held.shared && outings_has_member(runtime, held.shared, player->account.id) &&
        outings_is_in_fight(held, player)) {
        outings_note_play(runtime, held.shared);
    }
    note_presence(runtime, player);
}

// One player's fight has no clock, so without this a member who had left the keyboard would hold everyone up.
static void run_timers(Runtime *runtime) {
    for (HeldOuting held = outings_take_idle(runtime); held.outing; held = outings_take_idle(runtime)) {
        if (held.outing->run.phase == RUN_FIGHTING) {
            progress_tell(runtime, held);
        }
    }
}

const Feature expedition_feature = {
    .state_size = sizeof(Outings),
    .player_size = sizeof(OutingPart),
    .player_queries = (const RecordQuery *const[]){&outing_of_player, NULL},
    .stop = outings_stop,
    .load_group = outings_load,
    .adopt = outings_adopt,
    .release = outings_release,
    .adopt_group = outings_adopt_loaded,
    .record_evicted = outings_note_eviction,
    .sweep = sweep,
    .login = login,
    .logout = note_presence,
    .seen_elsewhere = seen_elsewhere,
    .account_deleted = boards_forget,
    .origin = ORIGIN_EXPEDITION,
    .own_fight_ended = progress_conclude_fight,
    .fight_shown = boards_keep_turn,
    .fight_stepped = fight_stepped,
    .run_timers = run_timers,
    .deadline = outings_due_ms,
};
