#include "tests/stored/stored.h"

static StoredPlayer player_from(const PlayerRows *rows) {
    const Receipt *receipt = player_row(rows, &receipt_of_player);
    const Trainer *trainer = player_row(rows, &trainer_of_player);
    const Standings *standings = player_row(rows, &standings_of_player);
    Rows creatures = player_rows(rows, &creatures_of_player);
    Rows trades = player_rows(rows, &trades_of_player);
    Rows contacts = player_rows(rows, &contacts_of_player);
    StoredPlayer player;
    // Tests compare and hash records as bytes, so their padding is copied too.
    memset(&player, 0, sizeof player);
    memcpy(&player.account, &rows->account, sizeof player.account);
    player.standings = standings_create(rows->account.id);
    if (receipt) {
        memcpy(&player.receipt, receipt, sizeof *receipt);
    }
    if (trainer) {
        memcpy(&player.trainer, trainer, sizeof *trainer);
    }
    if (standings) {
        memcpy(&player.standings, standings, sizeof *standings);
    }
    player.has_trainer = trainer != NULL;
    player.creatures = creatures.items;
    player.creature_count = creatures.count;
    player.trades = trades.items;
    player.trade_count = trades.count;
    player.contacts = contacts.items;
    player.contact_count = contacts.count;
    return player;
}

StoreJob *stored_load(Store *store, const Content *content, Lookup lookup, Loaded *loaded) {
    StoreJob *job = load_job_create((LoadQuestion){&all_features, content, lookup, .is_snapshot = false});
    store_run(store, job);
    const Load *load = job->findings;
    *loaded = (Loaded){.player_count = load->player_count, .fight = load->shared.value};
    for (int i = 0; i < load->player_count; i++) {
        loaded->players[i] = player_from(load->players[i]);
    }
    return job;
}

IdSequences stored_ids(Store *store) {
    static const RecordQuery query = {&IdSequences_record, "true", NULL};
    StoreJob *job = store_job_create(JOB_INQUIRE);
    IdSequences ids = *(const IdSequences *)reader_one(&(StoreReader){store, job}, &query, (Bindings){0});
    store_job_free(job);
    return ids;
}

static Rows select_nothing(Store *store, StoreJob *job, const RecordQuery *query, Bindings bindings) {
    (void)store, (void)job, (void)query, (void)bindings;
    return (Rows){0};
}

Store *empty_store(void) {
    static const StoreBackEnd back_end = {.select = select_nothing};
    static Store store = {.back_end = &back_end};
    return &store;
}
