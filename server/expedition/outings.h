// The runs in memory. A player's own comes and goes with the player, and a company's with the company.
#pragma once

#include "server/expedition/records.h"
#include "server/features.h"

enum {
    COMPANY_OUTING_DAYS = 7, // for which a company's run is kept untouched
    IDLE_FIGHT_S = 120,      // without a turn, after which another member may take up its fight
};

typedef struct SharedOuting {
    CompanyOuting record;
    Unsaved unsaved;
    UT_hash_handle by_company;
    int64_t idles_ms;                 // when its fight will count as idle. This is not stored
    struct SharedOuting *prev, *next; // among the busy; `prev` is NULL for one that is not
} SharedOuting;

typedef struct Outings {
    SharedOuting *shared;
    SharedOuting *busy; // those whose fight has had a turn lately, in the order of `idles_ms`
} Outings;

typedef struct OutingPart {
    OwnOuting *own; // NULL until it is needed, since it would be a fifth of every player's memory
} OutingPart;

// The first is all zeros for one who has never set out. The second makes the record if need be.
const OwnOuting *own_outing_of(const Player *player);
OwnOuting *own_outing_to_change(Player *player);

// An outing, with whichever of the two holds it.
typedef struct HeldOuting {
    Outing *outing; // NULL for none
    Player *owner;
    SharedOuting *shared;
} HeldOuting;

static inline bool outing_is_under_way(const Outing *outing) {
    return outing && outing->run.step > 0 && outing->run.phase != RUN_OVER;
}

// The one that the player's calls are about: their company's if they have joined that, and otherwise their own.
HeldOuting outings_current(const Runtime *runtime, Player *player);
HeldOuting outings_own(Player *player);

// Their company's, whether or not they have joined it.
HeldOuting outings_of_company(const Runtime *runtime, PlayerId id);

// The one whose latest fight that is.
HeldOuting outings_of_fight(const Runtime *runtime, const Fight *fight);

// Replaces any that the player's company had. The player is its one member.
HeldOuting outings_share(Runtime *runtime, const Player *player, const Outing *outing);
void outings_join(Runtime *runtime, SharedOuting *shared, PlayerId id);

// Frees a run that is left with no members, and then gives false.
bool outings_part(Runtime *runtime, SharedOuting *shared, PlayerId id);

bool outings_has_member(const Runtime *runtime, const SharedOuting *shared, PlayerId id);

// Those whose run it is, who are online.
int outings_list_online(const Runtime *runtime, HeldOuting held, Player *online[static COMPANY_MAX]);
bool outings_is_in_fight(HeldOuting held, const Player *player);

// Whether the run waits for a fight that nobody who is online is in, or for a company's fight that is idle.
bool outings_is_stranded(const Runtime *runtime, HeldOuting held);

// Call whenever someone is seen to be playing its fight. It is then not idle for IDLE_FIGHT_S.
void outings_note_play(Runtime *runtime, SharedOuting *shared);

// Takes one run off the busy list if its time has come. Otherwise its outing is NULL.
HeldOuting outings_take_idle(Runtime *runtime);

void outings_save(Runtime *runtime, HeldOuting held);

// These are hooks.
void outings_load(StoreReader *reader, Load *load);
void outings_adopt_loaded(Runtime *runtime, const Load *load, Player *const players[]);
void outings_note_eviction(Runtime *runtime, int64_t company);
void outings_stop(Runtime *runtime);
void outings_adopt(const Runtime *runtime, Player *player, const PlayerRows *rows);
void outings_release(Player *player);
void outings_sweep(Runtime *runtime, StoreJob *batch);
int64_t outings_due_ms(Runtime *runtime);
