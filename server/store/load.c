// Reads a player with all that must be in memory beside them.
#include "server/store/database.h"

#include <inttypes.h>

static void report_damage(StoreJob *job, PlayerId player, const char *cause) {
    if (job->outcome == STORE_OK) {
        job->outcome = STORE_FAILED;
        problem_set(&job->problem, "The database is damaged: player %" PRId64 " %s.", player, cause);
    }
}

static bool owns_party(const StoredPlayer *player) {
    int found = 0;
    for (int i = 0; i < player->creature_count; i++) {
        found += trainer_party_slot(&player->trainer, player->creatures[i].creature.id) != NOT_IN_PARTY;
    }
    return found > 0 && found == player->trainer.party_count;
}

static const StoredPlayer *read_player(Store *store, StoreJob *job, const Lookup *lookup) {
    StoredPlayer *player = &job->loaded.players[job->loaded.player_count];
    const char *text = lookup->kind == LOOKUP_NAME_KEY ? lookup->name_key : NULL;
    if (!rows_read_one(store, job, (Select)lookup->kind, lookup->number, text, &player->account)) {
        return NULL;
    }
    job->loaded.player_count++;
    rows_read_one(store, job, SELECT_RECEIPT, player->account.id, NULL, &player->receipt);
    player->has_trainer = rows_read_one(store, job, SELECT_TRAINER, player->account.id, NULL, &player->trainer);
    PlayerId id = player->account.id;
    player->standings = standings_create(id);
    rows_read_one(store, job, SELECT_STANDINGS, id, NULL, &player->standings);
    player->creatures = rows_read_all(store, job, SELECT_CREATURES, id, &player->creature_count);
    player->trades = rows_read_all(store, job, SELECT_TRADES, id, &player->trade_count);
    player->contacts = rows_read_all(store, job, SELECT_CONTACTS, id, &player->contact_count);
    if (player->has_trainer && !owns_party(player)) {
        report_damage(job, player->account.id, "has a party of creatures that are missing");
    }
    return player;
}

void load_players(Store *store, StoreJob *job) {
    const StoredPlayer *player = read_player(store, job, &job->lookup);
    if (!player || player->trainer.fight == 0) {
        return;
    }
    PlayerId id = player->account.id;
    Fight *fight = job->loaded.fight = ARENA_ARRAY(&job->arena, Fight, 1);
    rows_read_one(store, job, SELECT_FIGHT, player->trainer.fight, NULL, fight);
    if (fight->seats[SIDE_FIRST].player != id && fight->seats[SIDE_SECOND].player != id) {
        report_damage(job, id, "is in a fight that is missing");
        return;
    }
    PlayerId other_id = fight->seats[fight->seats[SIDE_FIRST].player == id ? SIDE_SECOND : SIDE_FIRST].player;
    if (other_id != 0) {
        const StoredPlayer *other = read_player(store, job, &(Lookup){.kind = LOOKUP_ID, .number = other_id});
        if (!other || other->trainer.fight != fight->id) {
            report_damage(job, id, "is fighting a player who is missing");
        }
    }
}
