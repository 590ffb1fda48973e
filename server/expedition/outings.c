#include "server/expedition/outings.h"

#include "common/base/memory.h"
#include "common/ladder/standings.h"
#include "server/company/company.h"
#include "server/fights/live_fight.h"
#include "server/runtime/commits.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"

#include <stdlib.h>
#include <utlist.h>

static Outings *outings_of(const Runtime *runtime) {
    return runtime->states[FEATURE_expedition];
}

// The analyzer cannot follow uthash's lists.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static HeldOuting find_shared(const Runtime *runtime, int64_t company) {
    SharedOuting *shared = NULL;
    HASH_FIND(by_company, outings_of(runtime)->shared, &company, sizeof company, shared);
    return (HeldOuting){.outing = shared ? &shared->record.outing : NULL, .shared = shared};
}

static void list(Runtime *runtime, SharedOuting *shared) {
    HASH_ADD(by_company, outings_of(runtime)->shared, record.id, sizeof shared->record.id, shared);
}

static void unlist(Runtime *runtime, SharedOuting *shared) {
    HASH_DELETE(by_company, outings_of(runtime)->shared, shared);
}

static void make_idle(Runtime *runtime, SharedOuting *shared) {
    if (shared->prev) {
        DL_DELETE(outings_of(runtime)->busy, shared);
        shared->prev = NULL;
    }
}

void outings_note_play(Runtime *runtime, SharedOuting *shared) {
    make_idle(runtime, shared);
    shared->idles_ms = runtime->now.monotonic_ms + IDLE_FIGHT_S * INT64_C(1000);
    DL_APPEND(outings_of(runtime)->busy, shared);
}

int64_t outings_due_ms(Runtime *runtime) {
    return outings_of(runtime)->busy ? outings_of(runtime)->busy->idles_ms : NEVER;
}

HeldOuting outings_take_idle(Runtime *runtime) {
    SharedOuting *first = outings_of(runtime)->busy;
    if (!first || first->idles_ms > runtime->now.monotonic_ms) {
        return (HeldOuting){0};
    }
    make_idle(runtime, first);
    return (HeldOuting){.outing = &first->record.outing, .shared = first};
}

static void forget(Runtime *runtime, SharedOuting *shared) {
    make_idle(runtime, shared);
    commits_cancel(&shared->unsaved);
    unlist(runtime, shared);
    free(shared);
}

void outings_stop(Runtime *runtime) {
    while (outings_of(runtime)->shared) {
        forget(runtime, outings_of(runtime)->shared);
    }
}

void outings_note_eviction(Runtime *runtime, int64_t company) {
    SharedOuting *shared = find_shared(runtime, company).shared;
    if (shared && shared->unsaved.marks) {
        commits_replace(runtime, RECORD_OF(CompanyOuting, &shared->record));
    }
    if (shared) {
        forget(runtime, shared);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

static int64_t oldest_kept_s(const Runtime *runtime) {
    return runtime->trusted_s - (int64_t)COMPANY_OUTING_DAYS * DAY_S;
}

// One that is in memory stays there until its company leaves, but is no longer found.
void outings_sweep(Runtime *runtime, StoreJob *batch) {
    static const RecordQuery old = {&CompanyOuting_record, SOME_OF("company_expeditions", "touched_s < ?1"), NULL};
    batch_sweep(batch, &old, (Bindings){.number = oldest_kept_s(runtime)});
}

void outings_load(StoreReader *reader, Load *load) {
    static const RecordQuery of_company = {&CompanyOuting_record, "id = ?1", NULL};
    Rows *found = load->parts[FEATURE_expedition] = ARENA_ARRAY(&reader->job->arena, Rows, GROUP_MAX);
    for (int i = 0; i < load->player_count; i++) {
        if (company_in_load(load, i) != 0) {
            found[i] = reader_all(reader, &of_company, (Bindings){.number = company_in_load(load, i)});
        }
    }
}

void outings_adopt_loaded(Runtime *runtime, const Load *load, Player *const players[]) {
    const Rows *found = load->parts[FEATURE_expedition];
    for (int i = 0; i < load->player_count; i++) {
        const CompanyOuting *stored = found[i].count > 0 ? found[i].items : NULL;
        if (stored && company_adopted_from(load, i) != 0 && stored->touched_s >= oldest_kept_s(runtime)) {
            SharedOuting *shared = NEW(SharedOuting);
            shared->record = *stored;
            expedition_reconcile(&shared->record.outing.run, runtime->content);
            list(runtime, shared);
        }
    }
}

#define part_of(player) PLAYER_PART(player, OutingPart, FEATURE_expedition)

const OwnOuting *own_outing_of(const Player *player) {
    static const OwnOuting NONE = {0};
    return part_of(player)->own ? part_of(player)->own : &NONE;
}

OwnOuting *own_outing_to_change(Player *player) {
    OutingPart *part = part_of(player);
    if (!part->own) {
        part->own = NEW(OwnOuting);
        part->own->id = player->account.id;
    }
    return part->own;
}

void outings_adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    const OwnOuting *stored = player_row(rows, &outing_of_player);
    if (stored) {
        OwnOuting *own = own_outing_to_change(player);
        *own = *stored;
        expedition_reconcile(&own->outing.run, runtime->content);
        own->has_untold_end = outing_is_under_way(&stored->outing) && !outing_is_under_way(&own->outing);
    }
}

void outings_release(Player *player) {
    free(part_of(player)->own);
}

static int64_t company_id(const Runtime *runtime, PlayerId id) {
    const Company *company = company_of(runtime, id);
    return company ? company->members[0].company : 0;
}

HeldOuting outings_of_company(const Runtime *runtime, PlayerId id) {
    HeldOuting held = find_shared(runtime, company_id(runtime, id));
    return held.shared && held.shared->record.touched_s >= oldest_kept_s(runtime) ? held : (HeldOuting){0};
}

bool outings_has_member(const Runtime *runtime, const SharedOuting *shared, PlayerId id) {
    bool has_joined = false;
    for (int i = 0; i < shared->record.member_count; i++) {
        has_joined |= shared->record.members[i] == id;
    }
    return has_joined && company_id(runtime, id) == shared->record.id;
}

HeldOuting outings_own(Player *player) {
    return (HeldOuting){.outing = &own_outing_to_change(player)->outing, .owner = player};
}

HeldOuting outings_current(const Runtime *runtime, Player *player) {
    HeldOuting held = outings_of_company(runtime, player->account.id);
    return held.shared && outings_has_member(runtime, held.shared, player->account.id) ? held : outings_own(player);
}

static bool is_latest_fight(const Outing *outing, const Fight *fight) {
    return outing && fight->origin.kind == ORIGIN_EXPEDITION && outing->run.visit_count > 0 &&
           outing->fights[outing->run.visit_count - 1] == fight->origin.serial;
}

HeldOuting outings_of_fight(const Runtime *runtime, const Fight *fight) {
    if (fight->origin.kind != ORIGIN_EXPEDITION) {
        return (HeldOuting){0};
    }
    Player *first = players_find_id(runtime, fight->seats[0].player);
    HeldOuting held = fight->origin.id == 0 && first ? outings_own(first) : find_shared(runtime, fight->origin.id);
    return is_latest_fight(held.outing, fight) ? held : (HeldOuting){0};
}

HeldOuting outings_share(Runtime *runtime, const Player *player, const Outing *outing) {
    int64_t company = company_id(runtime, player->account.id);
    SharedOuting *shared = find_shared(runtime, company).shared;
    if (!shared) {
        shared = NEW(SharedOuting);
        shared->record.id = company;
        list(runtime, shared);
    }
    shared->record = (CompanyOuting){.id = company,
                                     .outing = *outing,
                                     .touched_s = runtime->trusted_s,
                                     .members = {player->account.id},
                                     .member_count = 1};
    return (HeldOuting){.outing = &shared->record.outing, .shared = shared};
}

// Those who have left the company go too.
static void remove_member(const Runtime *runtime, CompanyOuting *record, PlayerId id) {
    int kept = 0;
    for (int i = 0; i < record->member_count; i++) {
        record->members[kept] = record->members[i];
        kept += record->members[i] != id && company_id(runtime, record->members[i]) == record->id;
    }
    record->member_count = kept;
}

void outings_join(Runtime *runtime, SharedOuting *shared, PlayerId id) {
    remove_member(runtime, &shared->record, id);
    shared->record.members[shared->record.member_count++] = id;
}

bool outings_part(Runtime *runtime, SharedOuting *shared, PlayerId id) {
    remove_member(runtime, &shared->record, id);
    if (shared->record.member_count > 0) {
        return true;
    }
    commits_remove(runtime, &CompanyOuting_record, shared->record.id);
    forget(runtime, shared);
    return false;
}

int outings_list_online(const Runtime *runtime, HeldOuting held, Player *online[static COMPANY_MAX]) {
    online[0] = held.owner;
    int count = trainer_is_online(held.owner);
    for (int i = 0; held.shared && i < held.shared->record.member_count; i++) {
        PlayerId id = held.shared->record.members[i];
        online[count] = players_find_id(runtime, id);
        count += trainer_is_online(online[count]) && outings_has_member(runtime, held.shared, id);
    }
    return count;
}

bool outings_is_in_fight(HeldOuting held, const Player *player) {
    return player && player_is_fighting(player) && is_latest_fight(held.outing, &live_fight_of(player)->fight);
}

bool outings_is_stranded(const Runtime *runtime, HeldOuting held) {
    Player *online[COMPANY_MAX] = {0};
    int count = outings_list_online(runtime, held, online);
    bool is_stranded = held.outing->run.phase == RUN_FIGHTING;
    bool is_idle = held.shared && !held.shared->prev;
    for (int i = 0; i < count && !is_idle; i++) {
        is_stranded &= !outings_is_in_fight(held, online[i]);
    }
    return is_stranded;
}

static void copy_own(StoreJob *batch, const void *holder, int64_t id) {
    const Player *player = holder;
    batch_put(batch, RECORD_OF(OwnOuting, own_outing_of(player)));
}

static void copy_shared(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(CompanyOuting, holder));
}

void outings_save(Runtime *runtime, HeldOuting held) {
    if (!held.shared) {
        commits_mark_player(runtime, held.owner, copy_own, 0);
        return;
    }
    held.shared->record.touched_s = runtime->now.wall_s;
    commits_mark(runtime, &held.shared->unsaved, copy_shared, &held.shared->record, 0);
}
