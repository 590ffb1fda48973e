#include "tests/bench/stock.h"

#include "server/runtime/names.h"
#include "server/runtime/password.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/trainers/census.h"
#include "tests/bench/bench.h"
#include "tests/stored/stored.h"

#include <sodium.h>
#include <time.h>

#define NAME_FORMAT "Keeper%d"

enum { KEEPERS_PER_BATCH = 1000, LEVEL = 30 };

typedef struct Stocker {
    const Content *content;
    Rng rng;
    PasswordJob password;
    IdSequences ids;
    Census census;
    StoreJob *job;
    Dress *dress; // or NULL
} Stocker;

const char *keeper_name(int number) {
    return json_string_value(json_of("'" NAME_FORMAT "'", number));
}

static void put_account(Stocker *stocker, Account account, int number) {
    AccountName name;
    Problem problem;
    text_format(account.name, sizeof account.name, NAME_FORMAT, number);
    assert_true(names_read(account.name, &name, &problem));
    account.name_key = name.key;
    text_copy(account.password_hash, sizeof account.password_hash, stocker->password.hash);
    batch_put(stocker->job, RECORD_OF(Account, &account));
}

static void put_trainer(Stocker *stocker, Trainer trainer, int creatures) {
    const Content *content = stocker->content;
    Rng *rng = &stocker->rng;
    Collection collection = {0};
    for (int i = 0; i < creatures; i++) {
        const Species *species = content->species[rng_between(rng, 0, content->species_count - 1)];
        OwnedCreature owned = {.owner = trainer.id, .creature = creature_create(species, LEVEL, rng)};
        owned.creature.id = ++stocker->ids.last[ID_CREATURE];
        trainer_keep(&trainer, &collection, &owned.creature);
        batch_put(stocker->job, RECORD_OF(OwnedCreature, &owned));
    }
    batch_put(stocker->job, RECORD_OF(Trainer, &trainer));
    collection_free(&collection);
    stocker->census.races[DEFAULT_RACE]++;
    stocker->census.archetypes[DEFAULT_ARCHETYPE]++;
}

static void put_standings(Stocker *stocker, PlayerId id, int number) {
    Rng pair = rng_from_seed((uint64_t)number / 2);
    Standings standings = standings_create(id);
    standings.caught = rng_between(&pair, 1, 100);
    for (int kind = 0; kind < MATCH_KIND_COUNT; kind++) {
        standings.ladders[kind].rating_milli = rng_between(&pair, 1000 * 1000, 2000 * 1000);
        standings.ladders[kind].won = rng_between(&pair, 1, 50);
        standings.ladders[kind].lost = rng_between(&pair, 1, 50);
    }
    batch_put(stocker->job, RECORD_OF(Standings, &standings));
}

static void commit_keepers(Stocker *stocker, Store *store, int count, int creatures_each) {
    stocker->job = store_job_create(JOB_COMMIT);
    for (int i = 0; i < count; i++) {
        int number = (int)stocker->ids.last[ID_PLAYER];
        PlayerId id = ++stocker->ids.last[ID_PLAYER];
        Account account = {.id = id, .created_s = time(NULL)};
        Trainer trainer = trainer_create(id, fighter_create(DEFAULT_RACE, DEFAULT_ARCHETYPE, &stocker->rng), "Wick",
                                         stocker->content, &stocker->rng);
        Stocking keeper = {number, &account, &trainer, creatures_each, stocker->job, &stocker->ids};
        if (stocker->dress) {
            stocker->dress(&keeper);
        }
        put_account(stocker, account, number);
        put_trainer(stocker, trainer, keeper.creatures);
        put_standings(stocker, id, number);
    }
    batch_put(stocker->job, RECORD_OF(IdSequences, &stocker->ids));
    batch_put(stocker->job, RECORD_OF(Census, &stocker->census));
    store_run(store, stocker->job);
    assert_int_equal(stocker->job->outcome, STORE_OK);
    store_job_free(stocker->job);
}

TestServer *stocked_server(int keepers, int creatures_each) {
    return dressed_server(keepers, creatures_each, NULL);
}

TestServer *dressed_server(int keepers, int creatures_each, Dress *dress) {
    TestServer *server = server_on_disk();
    Stocker stocker = {.content = test_content(),
                       .rng = rng_from_seed(1),
                       .dress = dress,
                       .password = {.task = PASSWORD_HASH, .memory_kib = 8, .password = TEST_PASSWORD}};
    assert_true(sodium_init() >= 0);
    password_job_run(&stocker.password);
    assert_int_equal(stocker.password.outcome, PASSWORD_OK);

    Problem problem;
    assert_true(path_make_folder(server->data.text, &problem));
    Store *store = sqlite_store_open(path_join(server->data.text, DATABASE_FILE).text, stocker.content, &problem);
    assert_non_null(store);
    assert_true(sqlite_store_is_durable(store));
    for (int left = keepers; left > 0; left -= KEEPERS_PER_BATCH) {
        commit_keepers(&stocker, store, left < KEEPERS_PER_BATCH ? left : KEEPERS_PER_BATCH, creatures_each);
    }
    store_close(store);
    return server;
}
