#include "common/fight/doubles.h"
#include "server/watching/records.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/rig.h"

#include <string.h>

const Loaded *ledger_find(const Ledger *ledger, const char *name) {
    for (PlayerId id = 1; id <= ledger->ids.last[ID_PLAYER]; id++) {
        if (text_equal(ledger->loaded[id].players[0].account.name, name)) {
            return &ledger->loaded[id];
        }
    }
    return NULL;
}

PlayerId ledger_id(const Ledger *ledger, const char *name) {
    return ledger_find(ledger, name)->players[0].account.id;
}

const Creature *stored_creature(const StoredPlayer *player, CreatureId id) {
    for (int i = 0; i < player->creature_count; i++) {
        if (player->creatures[i].creature.id == id) {
            return &player->creatures[i].creature;
        }
    }
    return NULL;
}

SeatId stored_seat(const Loaded *stored) {
    SeatId seat = 0;
    while (stored->fight->seats[seat].player != stored->players[0].account.id) {
        seat++;
    }
    return seat;
}

bool ledger_has_left(const Ledger *ledger, FightId id, const char *name) {
    bool has_left = false;
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        has_left |= ledger->fights[id].has_left[seat] && text_equal(ledger->fights[id].names[seat], name);
    }
    return has_left;
}

bool ledger_has_op(const Ledger *ledger, const char *op) {
    return ledger->ops.length > 0 && memmem(ledger->ops.data, ledger->ops.length, op, strlen(op) + 1);
}

// Loaded records start zeroed, so their padding is the same each time.
static uint64_t mix(uint64_t hash, const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)data)[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

uint64_t ledger_digest(const Ledger *ledger) {
    uint64_t hash = 1;
    for (PlayerId id = 1; id <= ledger->ids.last[ID_PLAYER]; id++) {
        const Loaded *loaded = &ledger->loaded[id];
        const StoredPlayer *player = &loaded->players[0];
        const char *trainer = (const char *)&player->trainer;
        size_t after_pointer = offsetof(Trainer, flags.count);
        hash = mix(hash, trainer, offsetof(Trainer, flags.ids));
        hash = mix(hash, player->trainer.flags.ids, (size_t)player->trainer.flags.count * sizeof(FlagId));
        hash = mix(hash, trainer + after_pointer, sizeof(Trainer) - after_pointer);
        hash = mix(hash, player->creatures, (size_t)player->creature_count * sizeof(OwnedCreature));
        const DailyCounts *today = &player->standings.today;
        hash = mix(hash, &player->standings, offsetof(Standings, today.victories));
        hash = mix(hash, today->victories, (size_t)today->victories_count * sizeof(WinCount));
        hash = mix(hash, loaded->fight, loaded->fight ? sizeof(Fight) : 0);
    }
    return hash;
}

static void reload(Rig *rig, PlayerId id) {
    Loaded *loaded = &rig->ledger.loaded[id];
    StoreJob *job = stored_load(rig->host.store, sim_content(), (Lookup){.kind = LOOKUP_ID, .number = id}, loaded);
    store_job_free(rig->ledger.loads[id]);
    rig->ledger.loads[id] = job;
    REQUIRE(rig, job->outcome == STORE_OK && loaded->player_count > 0, "Player %d cannot be loaded. %s", (int)id,
            job->problem.text);
}

// Who has each creature now; 0 for nobody.
typedef struct Owners {
    uint8_t of[LEDGER_CREATURES_MAX];
} Owners;

static void find_owners(Rig *rig, Owners *owners) {
    Ledger *ledger = &rig->ledger;
    for (PlayerId owner = 1; owner <= ledger->ids.last[ID_PLAYER]; owner++) {
        const StoredPlayer *player = &ledger->loaded[owner].players[0];
        for (int i = 0; i < player->creature_count; i++) {
            const Creature *creature = &player->creatures[i].creature;
            int id = (int)creature->id;
            REQUIRE(rig, id <= ledger->ids.last[ID_CREATURE], "Creature %d is beyond the last id.", id);
            CreatureEntry *entry = &ledger->creatures[id];
            REQUIRE(rig, owners->of[id] == 0, "Creature %d was duplicated.", id);
            REQUIRE(rig, creature->level >= entry->level, "Creature %d lost a level.", id);
            REQUIRE(rig, entry->level == 0 || creature->is_moonlit == entry->is_moonlit,
                    "Creature %d changed its colours.", id);
            entry->is_moonlit = creature->is_moonlit;
            owners->of[id] = (uint8_t)owner;
            entry->owner = entry->level == 0 ? owner : entry->owner;
            entry->level = creature->level;
        }
        for (int slot = 0; slot < player->trainer.party_count; slot++) {
            REQUIRE(rig, stored_creature(player, player->trainer.party[slot]), "%s's party holds a stranger.",
                    player->account.name);
        }
    }
}

static bool has_moved(const Ledger *ledger, const Owners *owners, CreatureId id, PlayerId from, PlayerId to) {
    const CreatureEntry *entry = &ledger->creatures[id];
    return entry->owner == from && (owners->of[id] == to || (owners->of[id] == 0 && entry->is_let_go_by[to]));
}

static bool is_removed(const Batch *batch, const Trade *trade) {
    const Change *change = batch->removals;
    while (change && !(change->record.type == &Trade_record && change->removed_id == trade->id)) {
        change = change->next;
    }
    return change != NULL;
}

// The offers that a batch closes, as they stood before it.
typedef struct Closed {
    Trade offers[ACCOUNTS_MAX * TRADES_SENT_MAX];
    int count;
} Closed;

static Closed find_closed(const Ledger *ledger, const Batch *batch) {
    Closed closed = {0};
    for (PlayerId id = 1; id <= ledger->ids.last[ID_PLAYER]; id++) {
        const StoredPlayer *player = &ledger->loaded[id].players[0];
        for (int i = 0; i < player->trade_count; i++) {
            const Trade *trade = &player->trades[i];
            if (trade->give.owner == id && is_removed(batch, trade)) {
                closed.offers[closed.count++] = *trade;
            }
        }
    }
    return closed;
}

static void check_creatures(Rig *rig, const Closed *closed) {
    Ledger *ledger = &rig->ledger;
    Owners owners = {0};
    find_owners(rig, &owners);
    for (const Trade *trade = closed->offers; trade < closed->offers + closed->count; trade++) {
        if (has_moved(ledger, &owners, trade->give.creature.id, trade->give.owner, trade->want.owner) &&
            has_moved(ledger, &owners, trade->want.creature.id, trade->want.owner, trade->give.owner)) {
            ledger->creatures[trade->give.creature.id].owner = trade->want.owner;
            ledger->creatures[trade->want.creature.id].owner = trade->give.owner;
            rig->sights.trades++;
        }
    }
    for (int id = 1; id <= ledger->ids.last[ID_CREATURE]; id++) {
        CreatureEntry *entry = &ledger->creatures[id];
        if (owners.of[id] != entry->owner) {
            REQUIRE(rig, owners.of[id] == 0, "Creature %d came back, or changed hands without a whole trade.", id);
            REQUIRE(rig, entry->is_let_go_by[entry->owner], "Creature %d was lost.", id);
            entry->owner = 0;
        }
    }
}

// A fight's end can show in its own record, its replay's, or both: its players may have moved on within the batch.
static void note_end(Rig *rig, const ReplayHead *end) {
    Ledger *ledger = &rig->ledger;
    bool is_news = !ledger->fights[end->id].has_ended;
    ledger->fights[end->id].has_ended = true;
    if (is_news && end->is_rated && end->result != RESULT_FLED) {
        bool first_won = end->result == RESULT_WON;
        ledger->scores[ledger_id(ledger, first_won ? end->first.name : end->second.name)][end->kind].won++;
        ledger->scores[ledger_id(ledger, first_won ? end->second.name : end->first.name)][end->kind].lost++;
        rig->sights.rated_results++;
    }
}

static void describe_fight(FightEntry *entry, const Fight *fight) {
    entry->is_between_players = fight->match.is_between_players;
    entry->is_private = fight->match.terms.is_private;
    entry->is_lent = fight->loan.is_lent;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        text_copy(entry->names[seat], NAME_SIZE, fight->seats[seat].name);
        entry->has_left[seat] |= !entry->has_ended && fight->seats[seat].departed != 0;
        for (int slot = 0; !fight_kind_is_in_person(fight->kind) && slot < PARTY_MAX; slot++) {
            entry->species[seat][slot] = fight_creature(fight, seat, slot)->species;
        }
    }
}

static void note_fight(Rig *rig, const Fight *fight) {
    REQUIRE(rig, fight->id < LEDGER_FIGHTS_MAX, "The run is too long for the ledger.");
    FightEntry *entry = &rig->ledger.fights[fight->id];
    describe_fight(entry, fight);
    if (!fight_is_over(fight)) {
        int chosen = 0;
        for (SeatId seat = 0; seat < fight->seat_count; seat++) {
            chosen += fight_has_chosen(fight, seat);
        }
        REQUIRE(rig, !entry->has_ended, "Fight %d began again.", (int)fight->id);
        rig->sights.secret_choices += entry->is_between_players && chosen > 0 && chosen < fight->seat_count;
        return;
    }
    if (!entry->has_ended) {
        purse_note_end(rig, fight);
        for (SeatId seat = 0; seat < fight->seat_count; seat++) {
            rig->sights.desertions += entry->has_left[seat] && fight->seat_count > TEAM_COUNT;
        }
        rig->sights.shared_hollows += fight_is_group_hollow(fight);
        rig->sights.pair_battles += entry->is_between_players && fight->seat_count == PLACES_MAX;
        rig->sights.double_challenges +=
            fight->origin.kind == ORIGIN_LADDER && fight_is_double(fight) && fight->seat_count == TEAM_COUNT;
        rig->sights.private_fights += entry->is_private;
        rig->sights.deserted_fights += fight->match.ending == ENDING_ABSENCE;
        rig->sights.void_fights += fight->match.ending == ENDING_VOID;
    }
    ReplayHead end = {.id = fight->id,
                      .kind = fight_match_kind(fight),
                      .is_rated = fight->match.terms.is_rated,
                      .result = verdict_result(fight_verdict(fight), TEAM_FIRST)};
    text_copy(end.first.name, sizeof end.first.name, fight->seats[fight_leader(fight, TEAM_FIRST)].name);
    text_copy(end.second.name, sizeof end.second.name, fight->seats[fight_leader(fight, TEAM_SECOND)].name);
    note_end(rig, &end);
}

static void check_scores(Rig *rig) {
    for (PlayerId id = 1; id <= rig->ledger.ids.last[ID_PLAYER]; id++) {
        const StoredPlayer *player = &rig->ledger.loaded[id].players[0];
        for (MatchKind kind = 0; kind < MATCH_KIND_COUNT; kind++) {
            RatedScore fought = rig->ledger.scores[id][kind];
            RatedScore stored = {player->standings.ladders[kind].won, player->standings.ladders[kind].lost};
            REQUIRE(rig, stored.won == fought.won && stored.lost == fought.lost,
                    "%s won %d rated fights and lost %d, but the ladder says %d and %d.", player->account.name,
                    fought.won, fought.lost, stored.won, stored.lost);
        }
    }
}

static void note_receipt(Rig *rig, const Receipt *receipt) {
    const Method *method = method_find((Bytes){(const uint8_t *)receipt->method, strlen(receipt->method)});
    if (method->impact != IMPACT_CHANGE || receipt->op[0] == '\0') {
        return; // a repeated registration is a new login, and is stored again
    }
    REQUIRE(rig, !ledger_has_op(&rig->ledger, receipt->op), "One %s was applied twice.", method->name);
    buffer_append(&rig->ledger.ops, (Bytes){(const uint8_t *)receipt->op, strlen(receipt->op) + 1});
    rig->sights.renames += method->id == METHOD_collection_rename;
    rig->sights.arrangements += method->id == METHOD_trainer_arrange;
    rig->sights.releases += method->id == METHOD_collection_release;
    rig->sights.meetings += method->id == METHOD_world_meet;
    rig->sights.growths += method->id == METHOD_collection_grow;
    purse_note_receipt(rig, receipt);
}

static void note_change(Rig *rig, const Change *change, bool is_changed[static ACCOUNTS_MAX + 1]) {
    const RecordType *type = change->record.type;
    const void *value = change->record.value;
    is_changed[record_owner(change->record)] = true;
    if (type == &Receipt_record) {
        note_receipt(rig, value);
    } else if (type == &Trade_record) {
        const Trade *trade = value;
        is_changed[trade->give.owner] = is_changed[trade->want.owner] = true;
    } else if (type == &Fight_record) {
        const Fight *fight = value;
        note_fight(rig, fight);
        for (SeatId seat = 0; seat < fight->seat_count; seat++) {
            is_changed[fight->seats[seat].player] = true;
        }
    } else if (type == &ReplayHead_record) {
        note_end(rig, value);
    } else if (type == &IdSequences_record) {
        rig->ledger.ids = *(const IdSequences *)value;
    }
}

void ledger_commit(Rig *rig, StoreJob *job) {
    const IdSequences *ids = &rig->ledger.ids;
    Closed closed = find_closed(&rig->ledger, &job->batch);
    store_run(rig->host.store, job);
    REQUIRE(rig, job->outcome == STORE_OK, "%s", job->problem.text);
    rig->sights.commits++;
    bool is_changed[ACCOUNTS_MAX + 1] = {0};
    for (const Change *change = job->batch.puts; change; change = change->next) {
        note_change(rig, change, is_changed);
    }
    REQUIRE(rig, ids->last[ID_CREATURE] < LEDGER_CREATURES_MAX, "The run is too long for the ledger.");
    for (PlayerId id = 1; id <= ids->last[ID_PLAYER]; id++) {
        if (is_changed[id]) {
            rig->ledger.changed_by_commit[id] = rig->sights.commits;
        }
        // A removal does not name its owner.
        if (is_changed[id] || job->batch.removals) {
            reload(rig, id);
            purse_check(rig, &rig->ledger.loaded[id].players[0]);
        }
    }
    check_creatures(rig, &closed);
    check_scores(rig);
}

void ledger_check_recovery(Rig *rig) {
    IdSequences stored = stored_ids(rig->host.store);
    const IdSequences *ids = &stored;
    Ledger *ledger = &rig->ledger;
    REQUIRE(rig,
            ids->last[ID_PLAYER] == ledger->ids.last[ID_PLAYER] &&
                ids->last[ID_CREATURE] == ledger->ids.last[ID_CREATURE] &&
                ids->last[ID_FIGHT] == ledger->ids.last[ID_FIGHT],
            "The ids changed in a restart.");
    uint64_t digest = ledger_digest(ledger);
    for (PlayerId id = 1; id <= ids->last[ID_PLAYER]; id++) {
        reload(rig, id);
    }
    REQUIRE(rig, ledger_digest(ledger) == digest, "The records changed in a restart.");
}

void ledger_free(Ledger *ledger) {
    for (int id = 1; id <= ACCOUNTS_MAX; id++) {
        store_job_free(ledger->loads[id]);
        flags_free(&ledger->purses[id].flags);
    }
    buffer_free(&ledger->ops);
}
