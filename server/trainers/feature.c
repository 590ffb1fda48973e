// Trainers, their creatures and their standings.
#include "common/trainer/reconcile.h"
#include "server/runtime/call.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/runtime/metrics.h"
#include "server/runtime/name_changes.h"
#include "server/runtime/players.h"
#include "server/trainers/census.h"
#include "server/trainers/records.h"
#include "server/trainers/standings.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

static void check_rows(StoreReader *reader, const Content *content, const PlayerRows *rows) {
    const Trainer *trainer = player_row(rows, &trainer_of_player);
    Rows creatures = player_rows(rows, &creatures_of_player);
    const OwnedCreature *owned = creatures.items;
    int in_party = 0;
    bool are_known = true;
    for (int i = 0; i < creatures.count; i++) {
        in_party += trainer && trainer_party_slot(trainer, owned[i].creature.id) != NOT_IN_PARTY;
        are_known &= content_species(content, owned[i].creature.species) != NULL;
    }
    if (!are_known) {
        load_note_damage(reader, rows->account.id, true, "owns a creature of an unknown species");
    } else if (trainer && (in_party == 0 || in_party != trainer->party_count)) {
        load_note_damage(reader, rows->account.id, true, "has a party of creatures that are missing");
    }
}

// The row may have been read just before its catcher's deletion was committed.
static TradeHistory history_now(const Runtime *runtime, TradeHistory history) {
    Lookup lookup = {.kind = LOOKUP_NAME};
    text_copy(lookup.name.text, sizeof lookup.name.text, history.caught_by);
    const Player *catcher = players_find(runtime, &lookup);
    if (catcher && catcher->is_going) {
        text_copy(history.caught_by, sizeof history.caught_by, UNNAMED_PLAYER);
    }
    return history;
}

static void adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    TrainerPart *part = TRAINER_PART(player);
    const Trainer *trainer = player_row(rows, &trainer_of_player);
    const Standings *standings = player_row(rows, &standings_of_player);
    Rows creatures = player_rows(rows, &creatures_of_player);
    const OwnedCreature *owned = creatures.items;
    part->standings = standings ? standings_copy(standings) : standings_create(player->account.id);
    for (int i = 0; i < creatures.count; i++) {
        Creature creature = owned[i].creature;
        reconcile_creature(&creature, runtime->content);
        collection_put(&part->collection, &creature);
        if (owned[i].history.times_traded > 0) {
            TradeHistory history = history_now(runtime, owned[i].history);
            collection_set_history(&part->collection, creature.id, &history);
        }
    }
    if (trainer) {
        part->exists = true;
        part->trainer = *trainer;
        part->trainer.flags = flags_copy(&trainer->flags);
        reconcile_trainer(&part->trainer, runtime->content);
    }
}

static void release(Player *player) {
    collection_free(collection_of(player));
    standings_free(standings_of(player));
    flags_free(&trainer_of(player)->flags);
}

// The standings repeat how many species are caught, so that a leaderboard reads one table.
static void before_save(Runtime *runtime, Player *player, StoreJob *batch) {
    int caught = species_set_count(&trainer_of(player)->caught);
    if (caught != standings_of(player)->caught) {
        standings_of(player)->caught = caught;
        standings_save(runtime, player);
    }
}

static void check_call(Call *call) {
    Access access = call->method->access;
    if (access >= ACCESS_TRAINER && access != ACCESS_ADMIN && !has_trainer(call->player)) {
        call_refuse(call, ERROR_NO_TRAINER, "Create your trainer first.");
    }
}

static void rename_catcher(Player *owner, const char *old_name, const char *name) {
    for (int i = 0; i < collection_of(owner)->count; i++) {
        TradeHistory *history = collection_of(owner)->entries[i].history;
        if (history && text_equal(history->caught_by, old_name)) {
            text_copy(history->caught_by, sizeof history->caught_by, name);
        }
    }
}

static void name_changed(Runtime *runtime, const NameChanged *change) {
    static const Amendment caught = {{&OwnedCreature_record, "caught_by = ?2 AND caught_by != ''", NULL},
                                     "caught_by = ?3"};
    for (Player *owner = players_first(runtime); owner; owner = players_next(owner)) {
        rename_catcher(owner, change->old_name, change->name);
    }
    batch_amend(commits_batch(runtime), &caught, (Bindings){.text = change->old_name, .other_text = change->name});
}

static void account_deleted(Runtime *runtime, Player *player) {
    TRAINER_PART(player)->exists = false;
}

static void account_renamed(Runtime *runtime, Player *player, const char *old_name) {
    if (has_trainer(player)) {
        trainers_send(runtime, player);
    }
}

static void describe_metrics(const Runtime *runtime, Buffer *text) {
    metrics_add(text, "creatures_created_total", "Creatures ever caught or given.", ids_count(runtime, ID_CREATURE));
}

const Feature trainers_feature = {
    .state_size = sizeof(Census),
    .player_size = sizeof(TrainerPart),
    .player_queries =
        (const RecordQuery *const[]){&trainer_of_player, &standings_of_player, &creatures_of_player, NULL},
    .shared = (const Shared *const[]){&shared_census, NULL},
    .check_rows = check_rows,
    .adopt = adopt,
    .release = release,
    .before_save = before_save,
    .check_call = check_call,
    .account_deleted = account_deleted,
    .account_renamed = account_renamed,
    .name_changed = name_changed,
    .describe_metrics = describe_metrics,
};
