// Reads a player with all that must be in memory beside them. Damage costs only the account that it is in.
#include "server/store/database.h"

#include <inttypes.h>

static void note_missing(StoreJob *job, PlayerId owner, PlayerId player, const char *cause) {
    Problem problem;
    problem_set(&problem, "player %" PRId64 " %s.", player, cause);
    store_job_note_damage(job, owner, &problem);
}

static bool is_damaged(const StoreJob *job, PlayerId id) {
    const Damage *damage = job->damage;
    while (damage && damage->owner != id) {
        damage = damage->next;
    }
    return damage != NULL;
}

static void check_creatures(const Store *store, StoreJob *job, const StoredPlayer *player) {
    PlayerId id = player->account.id;
    int in_party = 0;
    bool are_known = true;
    for (int i = 0; i < player->creature_count; i++) {
        const Creature *creature = &player->creatures[i].creature;
        in_party += trainer_party_slot(&player->trainer, creature->id) != NOT_IN_PARTY;
        are_known &= content_species(store->content, creature->species) != NULL;
    }
    if (!are_known) {
        note_missing(job, id, id, "owns a creature of an unknown species");
    } else if (player->has_trainer && (in_party == 0 || in_party != player->trainer.party_count)) {
        note_missing(job, id, id, "has a party of creatures that are missing");
    }
}

// NULL if there is no such player, or none that is whole.
static const StoredPlayer *read_player(Store *store, StoreJob *job, const Lookup *lookup) {
    StoredPlayer *player = &job->loaded.players[job->loaded.player_count];
    if (!rows_read_one(store, job, (Select)lookup->kind,
                       (Bindings){lookup->number, lookup->name.text, lookup->name.key}, &player->account)) {
        return NULL;
    }
    Bindings own = {.number = player->account.id};
    rows_read_one(store, job, SELECT_RECEIPT, own, &player->receipt);
    player->has_trainer = rows_read_one(store, job, SELECT_TRAINER, own, &player->trainer);
    player->standings = standings_create(own.number);
    rows_read_one(store, job, SELECT_STANDINGS, own, &player->standings);
    player->creatures = rows_read_all(store, job, SELECT_CREATURES, own, &player->creature_count);
    player->trades = rows_read_all(store, job, SELECT_TRADES, own, &player->trade_count);
    player->contacts = rows_read_all(store, job, SELECT_CONTACTS, own, &player->contact_count);
    if (!is_damaged(job, own.number)) {
        check_creatures(store, job, player);
    }
    if (is_damaged(job, own.number)) {
        return NULL;
    }
    job->loaded.player_count++;
    return player;
}

void load_players(Store *store, StoreJob *job) {
    const StoredPlayer *player = read_player(store, job, &job->lookup);
    if (!player || player->trainer.fight == 0) {
        return;
    }
    PlayerId id = player->account.id;
    Fight *fight = ARENA_ARRAY(&job->arena, Fight, 1);
    if (!rows_read_one(store, job, SELECT_FIGHT, (Bindings){.number = player->trainer.fight}, fight) ||
        (fight->seats[SIDE_FIRST].player != id && fight->seats[SIDE_SECOND].player != id)) {
        note_missing(job, 0, id, "is in a fight that is missing");
        return;
    }
    PlayerId other_id = fight->seats[fight->seats[SIDE_FIRST].player == id ? SIDE_SECOND : SIDE_FIRST].player;
    if (other_id != 0) {
        const StoredPlayer *other = read_player(store, job, &(Lookup){.kind = LOOKUP_ID, .number = other_id});
        if (!other || other->trainer.fight != fight->id) {
            job->loaded.player_count = 1;
            note_missing(job, 0, id, "is fighting a player who is missing");
            return;
        }
    }
    job->loaded.fight = fight;
}
