// What only PostgreSQL's store does: leases, claims and the bus, and commits while the database fails.
#include "server/store/fields.h"
#include "server/store/postgres/bus.h"
#include "server/store/sqlite/sqlite_store.h"

#include "common/base/text.h"
#include "tests/harness/postgres.h"
#include "tests/harness/server.h"

#include <pthread.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct Letter {
    int64_t id;
    ServerId server;
    Bytes body;
} Letter;

STORED(Letter)
    KEPT(id, id, HOLDS_LONG)
    KEPT(server, server, HOLDS_LONG)
    KEPT(body, body, HOLDS_BLOB)
END_STORED

static const RecordType Letter_record = {.table = "letters", .fields = Letter_type};
static const RecordQuery ALL_LETTERS = {&Letter_record, "true", "id"};

static TestPostgres *postgres;
static TestWorld world;
static Problem problem;

static void use_shared_postgres(void) {
    postgres = test_postgres_shared();
    world = test_postgres_new_world(postgres, NULL);
}

static Store *try_to_join(const Content *content, Membership former) {
    return postgres_store_open(&(Joining){world.url, content, former, 300, NULL}, &problem);
}

static Store *opened(Store *store) {
    if (!store) {
        fail_msg("%s", problem.text);
    }
    return store;
}

static Store *join(void) {
    return opened(try_to_join(test_content(), (Membership){0}));
}

#define assert_answer(expected, ...) \
    assert_string_equal(test_postgres_ask(postgres, &world, __VA_ARGS__).text, expected)

// It counts in the census, so that doing it twice would show.
static StoreJob *batch_that_counts(void) {
    static const RecordType tally = {.table = "tally", .fields = Letter_type};
    static const Amendment counting = {{&tally, "id = 0", NULL}, "elves = elves + 1"};
    StoreJob *job = store_job_create(JOB_COMMIT);
    batch_amend(job, &counting, (Bindings){0});
    return job;
}

static StoreOutcome run(Store *store, StoreJob *job) {
    store_run(store, job);
    problem = job->problem;
    return job->outcome;
}

static StoreOutcome run_once(Store *store, StoreJob *job) {
    StoreOutcome outcome = run(store, job);
    store_job_free(job);
    return outcome;
}

static Claimed claim(Store *store, int64_t key, int64_t token) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    Claimed claimed = reader_claim(&(StoreReader){store, job}, key, token);
    store_job_free(job);
    return claimed;
}

#define assert_claimed(claimed, expected_holder, expected_token) \
    do { \
        Claimed found = claimed; \
        assert_int_equal(found.holder, expected_holder); \
        assert_int_equal(found.old_token, expected_token); \
    } while (0)

static void expel(Store *store, const Store *other, int64_t batch) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    reader_expel(&(StoreReader){store, job}, other->lease.id, batch);
    assert_int_equal(job->outcome, STORE_OK);
    store_job_free(job);
}

TEST(an_expelled_server_loses_its_claims_and_never_writes_again) {
    use_shared_postgres();
    Store *first = join();
    Store *second = join();
    Store *reader = opened(store_open_reader(second, &problem));
    postgres_store_set_address(first, "marsh.example:7451");
    assert_int_equal(run_once(first, store_job_create(JOB_COMMIT)), STORE_OK);
    assert_answer("1|0|1|marsh.example:7451\n2|1|0|", "SELECT id, slot, batch, address FROM servers ORDER BY id");
    assert_claimed(claim(first, 7, 70), 1, -1);
    assert_claimed(claim(first, 7, 71), 1, 70);
    assert_claimed(claim(reader, 7, 72), 1, -1);

    expel(reader, first, 0);
    assert_int_equal(run_once(first, batch_that_counts()), STORE_OK);
    assert_claimed(claim(reader, 7, 72), 1, -1);
    expel(reader, first, 2);
    assert_claimed(claim(reader, 7, 72), 2, -1);
    assert_claimed(claim(first, 8, 80), 0, -1);
    assert_int_equal(run_once(first, batch_that_counts()), STORE_FAILED);
    assert_contains(problem.text, "no longer part of its world");
    assert_answer("1|7|2|72", "SELECT elves, claims.* FROM tally, claims");

    Store *third = join();
    assert_int_equal(third->lease.id, 3);
    assert_int_equal(third->lease.slot, 0);
    // With its sessions still open, nothing but the fence stops it.
    test_postgres_ask(postgres, &world, "DELETE FROM servers WHERE id = 3");
    assert_int_equal(run_once(third, batch_that_counts()), STORE_FAILED);
    store_close(reader);
    store_close(first);
    store_close(second);
    store_close(third);
    assert_answer("1|0", "SELECT elves, (SELECT count(*) FROM servers) FROM tally");
}

static Store *other_writer;

static void write_letter(int64_t id) {
    StoreJob *job = store_job_create(JOB_COMMIT);
    batch_put(job, RECORD_OF(Letter, &(Letter){id, 1, {0}}));
    assert_int_equal(run_once(other_writer, job), STORE_OK);
}

static const void *read_around_a_claim(StoreReader *reader) {
    assert_int_equal(reader_all(reader, &ALL_LETTERS, (Bindings){0}).count, 0);
    write_letter(1);
    assert_int_equal(reader_all(reader, &ALL_LETTERS, (Bindings){0}).count, 0);
    assert_int_equal(reader_claim(reader, 1, 1).holder, reader->store->lease.id);
    assert_int_equal(reader_all(reader, &ALL_LETTERS, (Bindings){0}).count, 1);
    return NULL;
}

TEST(a_job_reads_one_moment_until_it_takes_a_claim) {
    use_shared_postgres();
    Store *store = join();
    other_writer = join();
    StoreJob *job = store_job_create(JOB_LOAD);
    job->read = read_around_a_claim;
    assert_int_equal(run_once(store, job), STORE_OK);
    store_close(store);
    store_close(other_writer);
}

static atomic_bool must_stop;

static void *keep_beating(void *store) {
    while (!must_stop) {
        StoreJob *job = store_job_create(JOB_COMMIT);
        store_run(store, job);
        store_job_free(job);
        usleep(10 * 1000);
    }
    return NULL;
}

TEST(a_server_that_differs_is_refused_only_by_a_live_one) {
    static const char *const differences[][2] = {{"content = 'abc'", "has other content (abc, and"},
                                                 {"format = 3", "stores format 3, and"},
                                                 {"name_recipe = 'old'", "other Unicode tables (old, and"}};
    use_shared_postgres();
    Store *first = join();
    pthread_t thread;
    must_stop = false;
    assert_int_equal(pthread_create(&thread, NULL, keep_beating, first), 0);
    for (int i = COUNT_OF(differences) - 1; i >= 0; i--) {
        test_postgres_ask(postgres, &world, "UPDATE servers SET format = (SELECT format FROM world)");
        test_postgres_ask(postgres, &world, "UPDATE servers SET %s", differences[i][0]);
        assert_null(postgres_store_open(&(Joining){.url = world.url, .content = test_content()}, &problem));
        assert_contains(problem.text, differences[i][1]);
    }
    must_stop = true;
    pthread_join(thread, NULL);
    Store *second = join();
    assert_answer("2|0", "SELECT id, slot FROM servers");

    Store *reborn = opened(try_to_join(test_content(), postgres_store_membership(second)));
    assert_answer("3|0", "SELECT id, slot FROM servers");
    Membership before_a_restore = postgres_store_membership(reborn);
    before_a_restore.started_s--;
    store_close(opened(try_to_join(test_content(), before_a_restore)));
    assert_answer("3|0", "SELECT id, slot FROM servers");
    assert_null(try_to_join(test_content(), (Membership){{"0123456789abcdef"}, 3, 0}));
    assert_contains(problem.text, "another world");
    store_close(first);
    store_close(second);
    store_close(reborn);
}

TEST(a_database_that_is_not_fit_is_refused_and_left_alone) {
    use_shared_postgres();
    test_postgres_ask(postgres, &world, "CREATE TABLE invoices (id int)");
    assert_null(try_to_join(test_content(), (Membership){0}));
    assert_contains(problem.text, "such as 'invoices'");
    test_postgres_ask(postgres, &world, "DROP TABLE invoices");
    store_close(join());

    test_postgres_ask(postgres, &world,
                      "UPDATE species SET key = 'gone' WHERE number = 4; INSERT INTO creatures"
                      " VALUES (1, 1, 4, '', 'male', 0, 0, 0, 1, 0, 1, 0)");
    assert_null(try_to_join(test_content(), (Membership){0}));
    assert_contains(problem.text, "Players own 1 of species 4, but another species now has its number");
    test_postgres_ask(postgres, &world,
                      "DELETE FROM creatures; UPDATE site SET name_recipe = 'old'; INSERT INTO accounts"
                      " (id, name, name_key, password_hash, created_s, logins) SELECT id, name, id, '', 0, '' FROM"
                      " (VALUES (1, 'Ana'), (2, 'ÁNA'), (3, 'Bo')) AS given (id, name)");
    store_close(join());
    assert_answer(" 1\n 2\nbo", "SELECT name_key FROM accounts ORDER BY id");
    assert_answer("0", "SELECT count(*) FROM species WHERE key = 'gone'");

    test_postgres_ask(postgres, &world, "UPDATE world SET format = 999");
    assert_null(try_to_join(test_content(), (Membership){0}));
    assert_contains(problem.text, "newer version");
}

static void *join_on_a_thread(void *unused) {
    (void)unused;
    return postgres_store_open(&(Joining){.url = world.url, .content = test_content()}, &(Problem){""});
}

TEST(servers_that_start_at_once_make_one_world) {
    use_shared_postgres();
    test_content();
    pthread_t threads[3];
    void *stores[COUNT_OF(threads)];
    for (int i = 0; i < COUNT_OF(threads); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, join_on_a_thread, NULL), 0);
    }
    for (int i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], &stores[i]);
    }
    assert_answer("0\n1\n2", "SELECT slot FROM servers, world ORDER BY slot");
    for (int i = 0; i < COUNT_OF(threads); i++) {
        store_close(stores[i]);
    }
}

static int add_line(void *lines, int count, char *values[], char *names[]) {
    (void)count;
    (void)names;
    Captured *captured = lines;
    text_append(captured->text, sizeof captured->text, "%s%s", captured->text[0] != '\0' ? "\n" : "", values[0]);
    return 0;
}

static Captured ask_sqlite(sqlite3 *db, const char *sql) {
    Captured lines = {""};
    assert_int_equal(sqlite3_exec(db, sql, add_line, &lines, NULL), SQLITE_OK);
    assert_in_range(strlen(lines.text), 1, CAPTURED_SIZE - 2);
    return lines;
}

#define GAME_TABLE(column) column " NOT IN ('world', 'servers', 'claims', 'letters')"

// Each question is short enough for a Captured. An index's condition is compared without brackets, casts and spaces.
TEST(both_stores_have_the_same_tables_and_indexes) {
    use_shared_postgres();
    store_close(join());
    TestServer *place = test_server_create();
    Path path = path_join(place->folder.text, DATABASE_FILE);
    store_close(opened(sqlite_store_open(path.text, test_content(), &problem)));
    sqlite3 *db = NULL;
    assert_int_equal(sqlite3_open(path.text, &db), SQLITE_OK);
    assert_answer(ask_sqlite(db, "PRAGMA user_version").text, "SELECT format FROM world");
    assert_answer(ask_sqlite(db, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1").text,
                  "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND " GAME_TABLE(
                      "tablename") " ORDER BY 1");
    for (int half = 0; half < 2; half++) {
        char *sql = sqlite3_mprintf(
            "SELECT m.name || '.' || c.name || ' ' || substr(c.type, 1, 1) || (c.\"notnull\" OR pk) ||"
            " coalesce(replace(dflt_value, 'x''', '''\\x'), '') FROM sqlite_master m, pragma_table_info(m.name) c"
            " WHERE m.type = 'table' AND (m.name < 'p') = %d ORDER BY 1",
            half);
        assert_answer(ask_sqlite(db, sql).text,
                      "SELECT table_name || '.' || column_name || ' ' || CASE WHEN data_type = 'bigint' THEN 'I'"
                      " WHEN data_type = 'bytea' THEN 'B' WHEN collation_name = 'C' THEN 'T' END ||"
                      " (is_nullable = 'NO')::int || coalesce(split_part(column_default, '::', 1), '')"
                      " FROM information_schema.columns WHERE table_schema = current_schema()"
                      " AND (table_name < 'p')::int = %d AND " GAME_TABLE("table_name") " ORDER BY 1",
                      half);
        sqlite3_free(sql);
    }
    assert_answer(
        ask_sqlite(db, "SELECT name || replace(replace(replace(replace(replace(substr(sql, instr(sql, ' ON ')),"
                       " ', id)', ''), '(', ''), ')', ''), ' ', ''), '!=', '<>') FROM sqlite_master"
                       " WHERE type = 'index' AND sql IS NOT NULL ORDER BY 1")
            .text,
        "SELECT indexname || regexp_replace(substr(indexdef, strpos(indexdef, ' ON ')),"
        " ', id\\)|USING btree|::text|%s\\.|[() ]', '', 'g') FROM pg_indexes WHERE schemaname = current_schema()"
        " AND indexdef NOT LIKE '%%UNIQUE%%' AND " GAME_TABLE("tablename") " ORDER BY 1",
        world.schema);
    sqlite3_close(db);
    test_server_free(place);
}

static const void *count_letters(StoreReader *reader) {
    if (reader_all(reader, &ALL_LETTERS, (Bindings){0}).count == 0) {
        store_job_note_damage(reader->job, 1, &(Problem){"a letter is missing."});
    }
    return reader;
}

TEST(a_commit_is_done_once_though_the_database_freezes_or_dies) {
    postgres = test_postgres_create();
    world = test_postgres_new_world(postgres, NULL);
    Store *store = join();
    Store *reader = opened(store_open_reader(store, &problem));
    StoreJob *job = batch_that_counts();
    test_postgres_freeze(postgres);
    assert_int_equal(run(store, job), STORE_AWAY);
    assert_contains(problem.text, "did not answer within 2 seconds");
    test_postgres_thaw(postgres);
    test_postgres_await(postgres, &world, "elves = 1 FROM tally"); // it commits what it had been sent
    assert_int_equal(run_once(store, job), STORE_OK);
    assert_answer("1|1", "SELECT elves, batch FROM tally, servers");

    test_postgres_kill(postgres);
    job = batch_that_counts();
    assert_int_equal(run(store, job), STORE_AWAY);
    StoreJob *reading = store_job_create(JOB_INQUIRE);
    reading->read = count_letters;
    assert_int_equal(run(reader, reading), STORE_AWAY);
    assert_null(reading->damage);
    test_postgres_start(postgres);
    assert_int_equal(run_once(store, job), STORE_OK);
    assert_int_equal(run(reader, reading), STORE_OK);
    assert_non_null(reading->damage);
    store_job_free(reading);
    assert_answer("2|2", "SELECT elves, batch FROM tally, servers");

    test_postgres_ask(postgres, &world,
                      "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
                      "CREATE TRIGGER no_room AFTER UPDATE ON tally EXECUTE FUNCTION no_room()");
    job = batch_that_counts();
    assert_int_equal(run(store, job), STORE_FULL);
    test_postgres_ask(postgres, &world,
                      "CREATE SEQUENCE tries; CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS"
                      " $$ BEGIN IF nextval('tries') < 3 THEN RAISE deadlock_detected; END IF; RETURN NULL; END $$");
    assert_int_equal(run_once(store, job), STORE_OK);
    assert_answer("3|3", "SELECT elves, batch FROM tally, servers");

    test_postgres_ask(postgres, &world, "UPDATE servers SET batch = 2");
    assert_int_equal(run_once(store, batch_that_counts()), STORE_FAILED);
    assert_contains(problem.text, "gone back from this server's save 3 to 2");
    store_close(reader);
    store_close(store);

    test_postgres_ask(postgres, NULL, "ALTER SYSTEM SET fsync = off");
    test_postgres_ask(postgres, NULL, "SELECT pg_reload_conf()");
    test_postgres_await(postgres, NULL, "current_setting('fsync') = 'off'");
    assert_null(try_to_join(test_content(), (Membership){0}));
    assert_contains(problem.text, "fsync is off");
    test_postgres_free(postgres);
}

// Cancels the first wait for the standby, which makes COMMIT succeed with a warning.
static void *cancel_the_wait(void *unused) {
    test_postgres_await(postgres, NULL,
                        "bool_or(pg_cancel_backend(pid)) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
    return unused;
}

TEST(a_commit_counts_only_once_the_standby_has_it) {
    postgres = test_postgres_create();
    TestPostgres *primary = postgres;
    TestPostgres *standby = test_postgres_add_standby(primary);
    world = test_postgres_new_world(primary, standby);
    Store *store = join();
    test_postgres_kill(standby);
    StoreJob *job = batch_that_counts();
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, cancel_the_wait, NULL), 0);
    assert_int_equal(run(store, job), STORE_AWAY);
    pthread_join(thread, NULL);
    assert_contains(problem.text, "standby has not confirmed");
    assert_answer("1", "SELECT elves FROM tally");
    assert_int_equal(run(store, job), STORE_AWAY);

    test_postgres_kill(primary);
    test_postgres_start(standby);
    test_postgres_promote(standby);
    postgres = standby;
    assert_answer("0", "SELECT elves FROM tally");
    assert_int_equal(run_once(store, job), STORE_OK);
    assert_answer("1", "SELECT elves FROM tally");

    // The old primary comes back, and is the first of the hosts.
    assert_int_equal(run_once(store, batch_that_counts()), STORE_OK);
    test_postgres_start(primary);
    test_postgres_kill(standby);
    assert_int_equal(run_once(store, batch_that_counts()), STORE_FAILED);
    assert_contains(problem.text, "an old primary that has come back");
    store_close(store);
    test_postgres_free(primary);
    test_postgres_free(standby);
}

typedef struct Ear {
    PostgresBus *bus;
    int bell[2];
    int connections;
    int packet_count;
    ServerId sender;
    Buffer heard; // every packet, with a | after it
} Ear;

static void ring(void *ear) {
    if (write(((Ear *)ear)->bell[1], "", 1) != 1) {
        abort();
    }
}

static void on_received(void *context, ServerId sender, Bytes packet) {
    Ear *ear = context;
    ear->packet_count++;
    ear->sender = sender;
    buffer_append(&ear->heard, packet);
    buffer_append(&ear->heard, bytes_of_text("|"));
}

static void on_connected(void *ear) {
    ((Ear *)ear)->connections++;
}

static void listen_until(Ear *ear, const int *count, int wanted) {
    for (char rung = 0; *count < wanted;) {
        await_input(ear->bell[0], "news from the bus");
        assert_int_equal(read(ear->bell[0], &rung, 1), 1);
        postgres_bus_take(ear->bus, &(BusListener){on_received, on_connected, ear});
    }
}

TEST(the_bus_carries_whole_packets_in_order_to_the_others_and_reconnects) {
    use_shared_postgres();
    Store *stores[2];
    Ear ears[2] = {0};
    for (int i = 0; i < 2; i++) {
        stores[i] = join();
        assert_int_equal(pipe(ears[i].bell), 0);
        ears[i].bus = postgres_bus_open(stores[i], ring, &ears[i]);
        listen_until(&ears[i], &ears[i].connections, 1);
    }
    static uint8_t bytes[PACKET_BYTES_MAX];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(i * i / 7);
    }
    static const size_t lengths[] = {3, 3, 0, 5885, 5886, PACKET_BYTES_MAX, 1};
    Ear expected = {0};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        postgres_bus_send(ears[0].bus, (Bytes){bytes, lengths[i]});
        on_received(&expected, 1, (Bytes){bytes, lengths[i]});
    }
    listen_until(&ears[1], &ears[1].packet_count, COUNT_OF(lengths));
    assert_int_equal(ears[1].sender, 1);
    assert_int_equal(ears[1].heard.length, expected.heard.length);
    assert_memory_equal(ears[1].heard.data, expected.heard.data, expected.heard.length);

    test_postgres_ask(postgres, NULL,
                      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE '%%listens'");
    listen_until(&ears[0], &ears[0].connections, 2);
    listen_until(&ears[1], &ears[1].connections, 2);
    // Any user of the database can notify, so what the world's secret has not sealed is passed over.
    test_postgres_ask(postgres, &world,
                      "SELECT pg_notify('lanternwild_' || name, '2 99 0 1 ' || repeat('AAAA', size))"
                      " FROM world, (VALUES (0), (1), (20)) AS sizes (size)");
    postgres_bus_send(ears[1].bus, bytes_of_text("again"));
    listen_until(&ears[0], &ears[0].packet_count, 1);
    assert_int_equal(ears[0].heard.length, strlen("again|"));
    assert_memory_equal(ears[0].heard.data, "again|", ears[0].heard.length);
    buffer_free(&expected.heard);
    for (int i = 0; i < 2; i++) {
        postgres_bus_close(ears[i].bus);
        store_close(stores[i]);
        buffer_free(&ears[i].heard);
    }
}

RUN_TESTS(cmocka_unit_test(an_expelled_server_loses_its_claims_and_never_writes_again),
          cmocka_unit_test(a_job_reads_one_moment_until_it_takes_a_claim),
          cmocka_unit_test(a_server_that_differs_is_refused_only_by_a_live_one),
          cmocka_unit_test(a_database_that_is_not_fit_is_refused_and_left_alone),
          cmocka_unit_test(servers_that_start_at_once_make_one_world),
          cmocka_unit_test(both_stores_have_the_same_tables_and_indexes),
          cmocka_unit_test(a_commit_is_done_once_though_the_database_freezes_or_dies),
          cmocka_unit_test(a_commit_counts_only_once_the_standby_has_it),
          cmocka_unit_test(the_bus_carries_whole_packets_in_order_to_the_others_and_reconnects))
