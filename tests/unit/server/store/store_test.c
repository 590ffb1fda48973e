#include "server/store/fields.h"
#include "server/store/postgres/postgres_store.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/trainers/census.h"
#include "tests/stored/stored.h"

#include "tests/harness/postgres.h"
#include "tests/harness/server.h"

// Records are compared as bytes, so that a member which the store's tables forget shows. They are static, which makes
// their padding zero, as a loaded record's is.
static const Account ANA = {
    .id = 1,
    .name = "Ána",
    .name_key = "ana",
    .password_hash = "$argon2id$",
    .unix_name = "ana",
    .is_hosts = true,
    .created_s = INT64_C(5000000000),
    .logins = (Login[]){{{1, 0, 2}, 7}, {{[TOKEN_HASH_BYTES - 1] = 255}, 8}},
    .login_count = 2,
};
static const Account BO = {.id = 2, .name = "Bo", .name_key = "bo"};
static const Receipt RECEIPT = {1, "op-1", "battle.choose", {(const uint8_t *)"\x81\x00\xff", 3}, true};

#define PIP \
    { 11, 4, "Pip", GENDER_MALE, {1, 2, 15}, 12, 34, 5, 255, true }
#define PLAIN \
    { .id = 12, .species = 7, .level = 1 }
static const OwnedCreature CREATURES[] = {{1, PIP, {"Bo", 3}}, {.owner = 2, .creature = PLAIN}};
static const Trade TRADE = {
    7, {1, "Ána", PIP, {"Bo", 3}}, {.owner = 2, .owner_name = "Bo", .creature = PLAIN}, INT64_C(5000000001)};
static const Contact CONTACT = {8, 1, 2, "Bo", RELATION_BLOCKED};
static const Standings STANDINGS = {
    .id = 1,
    .ladders = {{1662311, 290319, 59999, 4, 5, 21530, INT64_C(5000000002)}, {1337689, 80000, 60001, 6, 7, 0, 8}},
    .caught = 9,
    .today = {.day = 20000, .reports = 2, .victories = (WinCount[]){{2, true, 3}, {2, false, 1}}, .victories_count = 2},
};

static const Trainer TRAINERS[] = {
    {
        .id = 1,
        .fighter = {.race = RACE_ORC,
                    .archetype = ARCHETYPE_RANGER,
                    .level = 2,
                    .experience = 41,
                    .life = -1,
                    .max_life = 3,
                    .strength = 4,
                    .defense = 5,
                    .dexterity = 6,
                    .energy = 7},
        .rival = {"Wick", 7, true},
        .lanterns = {LANTERN_PLAIN, LANTERN_STAR},
        .lantern_count = 2,
        .party = {11},
        .party_count = 1,
        .place = {"marsh", {8, 9}},
        .lodge_map = "village",
        .steps_together = 10,
        .fight = 5,
        .seen = {{0x92, 0, 1}},
        .caught = {{0x10}},
        .score = {1, 2, 3, 4, 5},
        .visited = {INT32_MAX, 0, 77},
        .visited_count = 3,
        .was_beaten_by_monsters = true,
    },
    {.id = 2, .rival = {.species = 1}, .party = {12}, .party_count = 1, .fight = 5},
};

static const Fight
    FIGHT =
        {
            .id = 5,
            .kind = FIGHT_BATTLE,
            .turn = 6,
            .seats = {{1,
                       TEAM_FIRST,
                       CONTROLLER_PLAYER,
                       "Ána",
                       false,
                       0,
                       {DEED_purist, {FINERY_SKY_LANTERN, FINERY_GOLD_CLOAK, FINERY_ICE_STAGE}}},
                      {2, TEAM_SECOND, CONTROLLER_RANDOM, "Bo", true, 0, {0}}},
            .seat_count = 2,
            .origin = {ORIGIN_GUARD_POST, 77, 3, {.flag = 4, .coins = 5, .has_lantern = true, .lantern = LANTERN_DEW}},
            .engine_state.battle =
                {
                    .parties =
                        {
                            {
                                .members = {{.creature = PLAIN},
                                            {.creature = PIP,
                                             .status_rounds = {0, 1, 2, 3},
                                             .has_had = {false, true, true, true}}},
                                .count = 2,
                                .item_used = {{true, true, true, true}},
                                .places = {{.active = 1,
                                            .defended_last = true,
                                            .has_choice = true,
                                            .choice = {.action = ACTION_ITEM,
                                                       .item = ITEM_BURN_ANTIDOTE,
                                                       .target.slot = 1,
                                                       .lantern = LANTERN_STAR}}},
                            },
                            {
                                .members = {{.creature = PLAIN}, {.creature = PIP, .is_extra = true}},
                                .count = 2,
                                .friends_from = 1,
                                .places[1] = {.active = 1,
                                              .stint = {2, 1, 2, true, true},
                                              .fuse_rounds = 1,
                                              .fuse_damage = 30,
                                              .has_awning = true,
                                              .defended_last = true,
                                              .has_choice = true,
                                              .choice =
                                                  {.action = ACTION_SPECIAL, .actor_place = 4, .target_place = 2}},
                                .item_used[1] = {true, true, true, true},
                                .habits = {TEAM_PLACES * BATTLE_ROUNDS_MAX},
                            },
                        },
                    .is_double = true,
                    .is_wild = true,
                    .rng = {.key = {9, 8, 7}, .draws = 99},
                    .rounds_played = 4,
                    .verdict = VERDICT_FLED,
                },
            .match = {.is_between_players = true,
                      .is_stand_in = true,
                      .is_unpaid = true,
                      .terms = {.is_rated = true, .is_levelled = true, .is_private = true},
                      .ending = ENDING_ABSENCE,
                      .seats = {{.rating = 1662, .rating_change = -20}, {.rating = 1338, .rating_change = 21}},
                      .clock = {.rules = {.turn_ms = 1000, .return_ms = 3000},
                                .seats = {{.bank_ms = 1500}, {.bank_ms = 700}},
                                .seat_count = 2},
                      .first_frame = 3,
                      .last_frame = 9},
};

static const Fight
    MONSTER_FIGHT =
        {
            .id = 5,
            .kind = FIGHT_MONSTER,
            .turn = 7,
            .seats = {{1,
                       TEAM_FIRST,
                       CONTROLLER_PLAYER,
                       "Ána",
                       false,
                       0,
                       {DEED_purist, {FINERY_SKY_LANTERN, FINERY_GOLD_CLOAK, FINERY_ICE_STAGE}}},
                      {0, TEAM_SECOND, CONTROLLER_RANDOM, "", false, 2, {0}}},
            .seat_count = 2,
            .engine_state.duel =
                {
                    .parties =
                        {
                            {.members = {{.fighter = {RACE_DWARF, ARCHETYPE_WARRIOR, 2, 3, 4, 5, 6, 7, 8, 9},
                                          .is_open = true,
                                          .has_rallied = true,
                                          .has_parried = true,
                                          .stance = STANCE_PRESS}},
                             .count = 1},
                            {.members = {{.is_monster = true, .monster = {"first", FALLEN, 10, 11}},
                                         {.is_monster = true,
                                          .monster = {"second", 12, 13, 14},
                                          .rhythm = {{4, 7}, 2, 3, SPUR_ALONE, {2, 1}},
                                          .leads = true,
                                          .is_parried = true,
                                          .is_delayed = true,
                                          .is_drawn = true}},
                             .count = 2,
                             .front = 1,
                             .is_auto = true},
                        },
                    .is_together = true,
                    .is_warded = true,
                    .striker = SEAT_SECOND,
                    .rng = {.key = {6, 5, 4}, .draws = 98},
                    .strikes = 15,
                    .verdict = VERDICT_FIRST_WON,
                },
};

static const IdSequences IDS = {0, {2, 12, 5, 9, 8, 3}};
static const Census CENSUS = {0, {1, 2, 3, 4}, {5, 6, 7, 8}};

#define assert_record(loaded, expected) assert_memory_equal(loaded, expected, sizeof *(expected))

static void assert_account(Account loaded, const Account *expected) {
    assert_int_equal(loaded.login_count, expected->login_count);
    assert_memory_equal(loaded.logins, expected->logins, (size_t)expected->login_count * sizeof(Login));
    assert_string_equal(loaded.name_key, expected->name_key);
    assert_string_equal(loaded.unix_name, expected->unix_name ? expected->unix_name : "");
    loaded.logins = expected->logins;
    loaded.name_key = expected->name_key;
    loaded.unix_name = expected->unix_name;
    assert_record(&loaded, expected);
}

static void assert_standings(Standings loaded, const Standings *expected) {
    const DailyCounts *today = &expected->today;
    assert_int_equal(loaded.today.victories_count, today->victories_count);
    assert_memory_equal(loaded.today.victories, today->victories, (size_t)today->victories_count * sizeof(WinCount));
    loaded.today.victories = today->victories;
    loaded.proofs = expected->proofs;
    assert_record(&loaded, expected);
}

static bool is_on_postgres;
static TestWorld world;

static int use_postgres(void **state) {
    (void)state;
    is_on_postgres = true;
    world.url[0] = '\0';
    return 0;
}

static int use_sqlite(void **state) {
    (void)state;
    is_on_postgres = false;
    return 0;
}

#define ON_BOTH(test) \
    cmocka_unit_test_setup(test, use_sqlite), { \
#test "_on_postgres", test, use_postgres, use_sqlite, NULL \
    }

// On PostgreSQL any file is the test's one world, and ":memory:" is a new one.
static Store *open_at(const char *path) {
    Problem problem;
    if (is_on_postgres && (world.url[0] == '\0' || strcmp(path, ":memory:") == 0)) {
        world = test_postgres_new_world(test_postgres_shared(), NULL);
    }
    Store *store = is_on_postgres
                       ? postgres_store_open(&(Joining){.url = world.url, .content = test_content()}, &problem)
                       : sqlite_store_open(path, test_content(), &problem);
    if (!store) {
        fail_msg("%s", problem.text);
    }
    return store;
}

static StoreJob *batch_of_everything(void) {
    StoreJob *job = store_job_create(JOB_COMMIT);
    for (int i = 0; i < 2; i++) {
        batch_put(job, RECORD_OF(Account, i == 0 ? &ANA : &BO));
        batch_put(job, RECORD_OF(Trainer, &TRAINERS[i]));
        batch_put(job, RECORD_OF(OwnedCreature, &CREATURES[i]));
    }
    batch_put(job, RECORD_OF(Receipt, &RECEIPT));
    batch_put(job, RECORD_OF(Fight, &FIGHT));
    batch_put(job, RECORD_OF(Standings, &STANDINGS));
    batch_put(job, RECORD_OF(Trade, &TRADE));
    batch_put(job, RECORD_OF(Contact, &CONTACT));
    batch_put(job, RECORD_OF(IdSequences, &IDS));
    batch_put(job, RECORD_OF(Census, &CENSUS));
    return job;
}

static void commit(Store *store, StoreJob *job) {
    store_run(store, job);
    assert_int_equal(job->outcome, STORE_OK);
    assert_null(job->damage);
    store_job_free(job);
}

static Store *store_of_everything(void) {
    Store *store = open_at(":memory:");
    commit(store, batch_of_everything());
    return store;
}

static Loaded loaded; // by the last load

static StoreJob *load(Store *store, Lookup lookup) {
    return stored_load(store, test_content(), lookup, &loaded);
}

// The id of the player that a lookup finds, or 0.
static PlayerId find(Store *store, Lookup lookup) {
    StoreJob *job = load(store, lookup);
    PlayerId id = loaded.player_count > 0 ? loaded.players[0].account.id : 0;
    assert_int_equal(job->outcome, STORE_OK);
    store_job_free(job);
    return id;
}

TEST(every_kind_of_record_comes_back_whole_from_a_durable_file) {
    TestServer *place = test_server_create();
    Path path = path_join(place->folder.text, DATABASE_FILE);
    Store *store = open_at(path.text);
    commit(store, batch_of_everything());
    store_close(store);

    store = open_at(path.text);
    assert_true(is_on_postgres || sqlite_store_is_durable(store));
    IdSequences ids = stored_ids(store);
    assert_record(&ids, &IDS);
    StoreJob *reading = store_job_create(JOB_INQUIRE);
    static const RecordQuery census = {&Census_record, "true", NULL};
    assert_record(reader_one(&(StoreReader){store, reading}, &census, (Bindings){0}), &CENSUS);
    store_job_free(reading);
    StoreJob *job = load(store, (Lookup){.kind = LOOKUP_ID, .number = 1});
    assert_int_equal(job->outcome, STORE_OK);
    assert_int_equal(loaded.player_count, 2);
    assert_record(loaded.fight, &FIGHT);
    for (int i = 0; i < 2; i++) {
        const StoredPlayer *player = &loaded.players[i];
        assert_account(player->account, i == 0 ? &ANA : &BO);
        assert_record(&player->trainer, &TRAINERS[i]);
        assert_int_equal(player->creature_count, 1);
        assert_record(player->creatures, &CREATURES[i]);
        assert_record(player->trades, &TRADE);
    }
    assert_standings(loaded.players[0].standings, &STANDINGS);
    assert_record(loaded.players[0].contacts, &CONTACT);
    const Receipt *receipt = &loaded.players[0].receipt;
    assert_memory_equal(receipt, &RECEIPT, offsetof(Receipt, reply));
    assert_true(receipt->is_provisional);
    assert_int_equal(receipt->reply.length, RECEIPT.reply.length);
    assert_memory_equal(receipt->reply.data, RECEIPT.reply.data, RECEIPT.reply.length);
    store_job_free(job);
    store_close(store);
    test_server_free(place);
}

TEST(a_fight_in_person_comes_back_whole) {
    Store *store = store_of_everything();
    StoreJob *job = store_job_create(JOB_COMMIT);
    batch_put(job, RECORD_OF(Fight, &MONSTER_FIGHT));
    commit(store, job);
    job = load(store, (Lookup){.kind = LOOKUP_ID, .number = 1});
    assert_int_equal(job->outcome, STORE_OK);
    assert_record(loaded.fight, &MONSTER_FIGHT);
    store_job_free(job);
    store_close(store);
}

static int count_accounts_of(Store *store, const char *unix_name, bool is_host) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    int count =
        reader_all(&(StoreReader){store, job}, &accounts_of_unix_user, (Bindings){.number = is_host, .text = unix_name})
            .count;
    assert_int_equal(job->outcome, STORE_OK);
    store_job_free(job);
    return count;
}

TEST(a_player_is_found_by_id_name_key_or_unix_user) {
    Store *store = store_of_everything();
    assert_false(!is_on_postgres && sqlite_store_is_durable(store));
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_NAME, .name = {"BO", "bo"}}), 2);
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_NAME, .name = {"Bo", "ana"}}), 2);
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_NAME, .name = {"B%", "b%"}}), 0);
    assert_int_equal(count_accounts_of(store, "ana", false), 1);
    assert_int_equal(count_accounts_of(store, "bo", true), 1);
    assert_int_equal(count_accounts_of(store, "bo", false), 0);
    assert_int_equal(count_accounts_of(store, "", false), 0);
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_ID, .number = 3}), 0);
    store_close(store);
}

TEST(a_record_that_is_removed_and_put_in_one_batch_survives) {
    Store *store = store_of_everything();
    StoreJob *job = batch_of_everything();
    batch_remove(job, &Fight_record, FIGHT.id);
    commit(store, job);
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_ID, .number = 1}), 1);
    store_close(store);
}

static void put_account(StoreJob *job, PlayerId id, const char *name_key) {
    batch_put(job, RECORD_OF(Account, &(Account){.id = id, .name = "Cy", .name_key = name_key}));
}

typedef struct AccountKey {
    PlayerId id;
    const char *name_key;
} AccountKey;

STORED(AccountKey)
    KEPT(id, id, HOLDS_LONG)
    KEPT(name_key, name_key, HOLDS_TEXT(NAME_KEY_SIZE))
END_STORED

static const RecordType AccountKey_record = {"accounts", AccountKey_type, .is_part = true};

// A batch's puts are written from the newest to the oldest, so of several to one row the first stands.
TEST(changes_to_one_row_in_one_batch_keep_their_order) {
    static const RecordQuery all = {&AccountKey_record, "true", "name_key"};
    static const RecordQuery one = {&AccountKey_record, "id = ?4", NULL};
    static const Amendment renaming = {{&AccountKey_record, "name_key = ?2 AND name_key != '?1'", NULL},
                                       "name_key = ?3"};
    Store *store = open_at(":memory:");
    StoreJob *job = store_job_create(JOB_COMMIT);
    batch_amend(job, &renaming, (Bindings){.text = "five", .other_text = "amended"});
    batch_amend(job, &renaming, (Bindings){.text = "amended", .other_text = "é amended twice"});
    batch_delete(job, &one, (Bindings){.other_number = 6});
    put_account(job, 1, "a first");
    put_account(job, 1, "second");
    batch_put(job, RECORD_OF(AccountKey, &(AccountKey){2, "Z part"}));
    put_account(job, 2, "whole");
    put_account(job, 3, "b whole");
    batch_put(job, RECORD_OF(AccountKey, &(AccountKey){3, "part"}));
    batch_put(job, RECORD_OF(AccountKey, &(AccountKey){4, "of no row"}));
    put_account(job, 5, "five");
    put_account(job, 6, "six");
    batch_remove(job, &Account_record, 5);
    batch_remove(job, &Account_record, 5);
    commit(store, job);

    job = store_job_create(JOB_INQUIRE);
    Rows rows = reader_all(&(StoreReader){store, job}, &all, (Bindings){0});
    static const AccountKey expected[] = {{2, "Z part"}, {1, "a first"}, {3, "b whole"}, {5, "é amended twice"}};
    assert_int_equal(rows.count, COUNT_OF(expected));
    for (int i = 0; i < rows.count; i++) {
        assert_int_equal(((const AccountKey *)rows.items)[i].id, expected[i].id);
        assert_string_equal(((const AccountKey *)rows.items)[i].name_key, expected[i].name_key);
    }
    store_job_free(job);
    store_close(store);
}

TEST(a_record_that_others_need_is_missed) {
    static const struct {
        const RecordType *kind;
        int64_t id;
        const char *cause;
        int player_count;
    } cases[] = {{&OwnedCreature_record, 11, "party", 0},
                 {&Fight_record, 5, "fight that", 1},
                 {&Account_record, 2, "player who", 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Store *store = store_of_everything();
        StoreJob *job = store_job_create(JOB_COMMIT);
        batch_remove(job, cases[i].kind, cases[i].id);
        commit(store, job);
        job = load(store, (Lookup){.kind = LOOKUP_ID, .number = 1});
        assert_int_equal(job->outcome, STORE_OK);
        assert_contains(job->damage->problem.text, cases[i].cause);
        assert_int_equal(loaded.player_count, cases[i].player_count);
        assert_null(loaded.fight);
        store_job_free(job);
        store_close(store);
    }
}

TEST(a_batch_that_does_not_fit_leaves_nothing_and_can_be_run_again) {
    Store *store = open_at(":memory:");
    StoreJob *job = store_job_create(JOB_COMMIT);
    for (OwnedCreature filler = {.owner = BO.id, .creature = PLAIN}; filler.creature.id < 1000; filler.creature.id++) {
        batch_put(job, RECORD_OF(OwnedCreature, &filler));
    }
    batch_put(job, RECORD_OF(Account, &BO));
    sqlite_store_pretend_full(store, true);
    store_run(store, job);
    assert_int_equal(job->outcome, STORE_FULL);
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_ID, .number = BO.id}), 0);

    sqlite_store_pretend_full(store, false);
    commit(store, job);
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_ID, .number = BO.id}), BO.id);
    store_close(store);
}

static const RecordQuery SOME_CONTACTS = {&Contact_record, SOME_OF("contacts", "owner = ?1"), NULL};

static StoreJob *batch_of_contacts(int count) {
    StoreJob *job = store_job_create(JOB_COMMIT);
    for (int id = 1; id <= count; id++) {
        batch_put(job, RECORD_OF(Contact, &(Contact){id, ANA.id, id, "Bo", RELATION_FRIEND}));
    }
    return job;
}

TEST(a_sweep_says_whether_it_may_have_left_some) {
    Store *store = store_of_everything();
    commit(store, batch_of_contacts(2 * SWEEP_ROWS + 1));
    for (int sweep = 0; sweep < 3; sweep++) {
        StoreJob *job = store_job_create(JOB_COMMIT);
        batch_put(job, RECORD_OF(Account, &BO));
        batch_sweep(job, &SOME_CONTACTS, (Bindings){.number = BO.id});
        batch_sweep(job, &SOME_CONTACTS, (Bindings){.number = ANA.id});
        store_run(store, job);
        assert_int_equal(job->batch.deletions->row_count, 0);
        assert_int_equal(batch_has_more_to_sweep(job), sweep < 2);
        store_job_free(job);
    }
    store_close(store);
}

// Between two queries the writer, which is the job's question, commits until the log is long.
static const void *read_amid_commits(StoreReader *reader) {
    enum { COMMITS_MAX = 20, BYTES = 500000 };
    static const uint8_t filling[BYTES];
    Store *writer = *(Store *const *)reader->job->question;
    assert_int_equal(reader_all(reader, &SOME_CONTACTS, (Bindings){.number = ANA.id}).count, 1);
    int commits = 0;
    for (bool is_congested = false; !is_congested; commits++) {
        assert_true(commits < COMMITS_MAX);
        StoreJob *job = batch_of_contacts(2);
        batch_put(job, RECORD_OF(Receipt, &(Receipt){.id = commits, .reply = {filling, sizeof filling}}));
        store_run(writer, job);
        assert_int_equal(job->outcome, STORE_OK);
        is_congested = job->is_congested;
        store_job_free(job);
    }
    assert_true(commits > 1);
    assert_int_equal(reader_all(reader, &SOME_CONTACTS, (Bindings){.number = ANA.id}).count, 1);
    return NULL;
}

TEST(a_long_read_sees_one_moment_and_commits_go_on_but_say_that_they_pile_up) {
    TestServer *place = test_server_create();
    Problem problem;
    Store *writer = sqlite_store_open(path_join(place->folder.text, DATABASE_FILE).text, test_content(), &problem);
    Store *reader = store_open_reader(writer, &problem);
    commit(writer, batch_of_contacts(1));
    StoreJob *job = store_job_create(JOB_INQUIRE);
    job->read = read_amid_commits;
    job->question = (const void *)&writer;
    commit(reader, job);
    job = batch_of_contacts(3);
    store_run(writer, job);
    assert_false(job->is_congested);
    store_job_free(job);
    store_close(reader);
    store_close(writer);
    test_server_free(place);
}

TEST(a_value_out_of_range_is_reported_as_it_is_written) {
    Store *store = store_of_everything();
    OwnedCreature spoiled = CREATURES[0];
    spoiled.creature.friendship = FRIENDSHIP_MAX + 1;
    Fight fight = FIGHT;
    fight.engine_state.battle.parties[SEAT_SECOND].members[0].creature.level = 0;
    StoreJob *job = store_job_create(JOB_COMMIT);
    batch_put(job, RECORD_OF(OwnedCreature, &spoiled));
    batch_put(job, RECORD_OF(Fight, &fight));
    store_run(store, job);
    assert_int_equal(job->outcome, STORE_OK);
    assert_int_equal(job->damage->owner, ANA.id);
    assert_contains(job->damage->problem.text, "row 11 of creatures, 'friendship'");
    assert_int_equal(job->damage->next->owner, 0);
    assert_contains(job->damage->next->problem.text, "row 5 of fights, 'level'");
    store_job_free(job);
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_ID, .number = ANA.id}), 0);
    assert_int_equal(find(store, (Lookup){.kind = LOOKUP_ID, .number = BO.id}), BO.id);
    store_close(store);
}

RUN_TESTS(ON_BOTH(a_value_out_of_range_is_reported_as_it_is_written),
          ON_BOTH(every_kind_of_record_comes_back_whole_from_a_durable_file),
          ON_BOTH(a_fight_in_person_comes_back_whole), ON_BOTH(a_player_is_found_by_id_name_key_or_unix_user),
          ON_BOTH(a_record_that_is_removed_and_put_in_one_batch_survives), ON_BOTH(a_record_that_others_need_is_missed),
          ON_BOTH(changes_to_one_row_in_one_batch_keep_their_order),
          ON_BOTH(a_sweep_says_whether_it_may_have_left_some),
          cmocka_unit_test(a_long_read_sees_one_moment_and_commits_go_on_but_say_that_they_pile_up),
          cmocka_unit_test(a_batch_that_does_not_fit_leaves_nothing_and_can_be_run_again))
