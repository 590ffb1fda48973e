// lanternwild-bot conform passes our server, and fails the right check when a proxy makes that server break a rule.
#include "tests/harness/meddler.h"
#include "tests/harness/postgres.h"
#include "tests/harness/secure.h"
#include "tests/harness/upkeep.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define BOT (PROGRAMS_FOLDER "/lanternwild-bot")

// With a NULL address it goes through the proxy.
static Finished conform(const TestServer *server, const char *address, Spoiler spoiler, const char *const flags[]) {
    enum { FIXED = 3, GIVEN_MAX = 7 };
    Meddler meddler = meddler_open(server, spoiler);
    const char *arguments[FIXED + GIVEN_MAX + 1] = {BOT, "conform", address ? address : meddler.address};
    for (int i = 0; flags && flags[i]; i++) {
        assert_true(i < GIVEN_MAX);
        arguments[FIXED + i] = flags[i];
    }
    int out[2];
    int err = capture_open();
    assert_int_equal(pipe2(out, O_CLOEXEC), 0);
    pid_t pid = process_start((Launch){.arguments = arguments, .out = out[1], .err = err});
    close(out[1]);
    Finished finished = {.out = meddler_serve(&meddler, out[0])};
    finished.status = process_wait(pid);
    finished.err = capture_read(err);
    close(out[0]);
    close(err);
    meddler_close(&meddler);
    assert_lacks(finished.err.text, "Sanitizer");
    assert_lacks(finished.err.text, "runtime error");
    return finished;
}

// Holds the output to TAP's grammar and its plan, and returns the count of checks.
static int expect_tap(const char *text) {
    static const char HEAD[] = "TAP version 13\n1..";
    char *line = NULL;
    int count = 0;
    assert_memory_equal(text, HEAD, strlen(HEAD));
    long planned = strtol(text + strlen(HEAD), &line, 10);
    for (line++; *line != '\0'; line = strchr(line, '\n') + 1) {
        if (strncmp(line, "# ", 2) != 0) {
            line += strncmp(line, "not ", 4) == 0 ? 4 : 0;
            assert_memory_equal(line, "ok ", 3);
            assert_int_equal(strtol(line + 3, NULL, 10), ++count);
        }
    }
    assert_int_equal(count, planned);
    return count;
}

static int expect_pass(Finished finished) {
    assert_lacks(finished.out.text, "not ok");
    assert_lacks(finished.out.text, "#");
    assert_int_equal(finished.status, 0);
    return expect_tap(finished.out.text);
}

static void expect_bail_out(Finished finished, const char *cause) {
    const char *last = strstr(finished.out.text, "\nBail out! ");
    assert_non_null(last);
    assert_contains(last, cause);
    assert_int_equal(finished.status, 1);
}

static const char *pinned(const TestServer *server, const char *fingerprint) {
    return json_string_value(json_keep(json_sprintf("%s#%s", server->address, fingerprint)));
}

static void expect_no_accounts(TestServer *server) {
    test_server_stop(server);
    Path database = path_join(server->data.text, "lanternwild.db");
    assert_string_equal(run_sql_on(database.text, "SELECT count(*) FROM accounts WHERE deleted_s = 0").text, "0|");
}

FOLDER_TEST(a_server_with_default_settings_passes_over_tls_and_keeps_no_account) {
    server->is_bare = true;
    test_server_start(server, NULL);
    const char *address = pinned(server, fingerprint_seen(secure(connect_tcp(server))));
    assert_true(expect_pass(conform(server, address, (Spoiler){0}, NULL)) >= 50);
    expect_no_accounts(server);
}

FOLDER_TEST(a_server_on_postgres_passes) {
    test_server_set_world(server, test_postgres_new_world(test_postgres_shared(), NULL).url);
    test_server_start(server, NULL);
    assert_true(expect_pass(conform(server, server->address, (Spoiler){0}, ARGS("--no-tls"))) >= 50);
    expect_no_accounts(server);
}

SERVER_TEST(a_real_player_in_the_queue_is_left_alone) {
    Outsider *ana = join(server, "Ana");
    call(ana, "ladder.join", "{}");
    expect_pass(conform(server, server->address, (Spoiler){0}, ARGS("--no-tls", "--only", "ladder")));
    assert_fits(call(ana, "player.profile", "{}"), "{'player':{'activity':'queued'},'battle':{'rating':1500,'won':0}}");
}

SERVER_TEST(a_proxy_that_spoils_nothing_passes) {
    expect_pass(conform(server, NULL, (Spoiler){0}, ARGS("--no-tls")));
}

FOLDER_TEST(it_waits_as_rate_limits_ask) {
    server->is_bare = true;
    test_server_start(server, ARGS("--set", "limits.call_burst=100"));
    expect_pass(conform(server, server->address, (Spoiler){0}, ARGS("--only", "each species")));
}

FOLDER_TEST(it_bails_out_when_it_cannot_go_on) {
    test_server_start(server, ARGS("--set", "accounts.registration=invite"));
    const char *address = server->address;
    const char *code = last_word(admin(server, "invite 4"));
    expect_bail_out(conform(server, address, (Spoiler){0}, ARGS("--only", "account:")), "bad_invitation");
    expect_pass(conform(server, address, (Spoiler){0}, ARGS("--only", "account:", "--invitation", code)));
    expect_bail_out(conform(server, pinned(server, "aaaaaaaaaaaaaaaaaaaaaaaaaa"), (Spoiler){0}, NULL), "key is");
    test_server_stop(server);
    expect_bail_out(conform(server, address, (Spoiler){0}, NULL), "Cannot reach");
}

static bool is_reply(json_t *frame) {
    return number_at(frame, "0") == 1;
}

static bool cut_ids_to_16_bits(Relay *relay, json_t *frame) {
    (void)relay;
    json_t *id = json_at(frame, "1");
    if (is_reply(frame)) {
        json_integer_set(id, json_integer_value(id) % 65536);
    }
    return true;
}

static bool let_a_reply_overtake(Relay *relay, json_t *frame) {
    if (json_at(frame, "3.races")) {
        relay->memo = frame;
    } else {
        relay_send(relay, frame);
        if (relay->memo) {
            relay_send(relay, relay->memo);
        }
    }
    return false;
}

static bool drop_a_field(Relay *relay, json_t *frame) {
    (void)relay;
    json_object_del(json_at(frame, "3"), "catch_rate");
    return true;
}

static bool send_nil_for_empty(Relay *relay, json_t *frame) {
    (void)relay;
    if (json_is_object(json_at(frame, "3")) && json_object_size(json_at(frame, "3")) == 0) {
        json_array_set_new(frame, 3, json_null());
    }
    return true;
}

// Its message tries to drive the terminal, and to forge a line of TAP.
static bool change_an_error(Relay *relay, json_t *frame) {
    (void)relay;
    if (is_reply(frame) && json_fits(json_at(frame, "2"), json_of("{'code':'stale_turn'}"))) {
        json_array_set_new(frame, 2, json_pack("{ssss}", "code", "not_allowed", "message", "\x1B[2J\nok 2"));
    }
    return true;
}

static bool remember_updates(Relay *relay, json_t *frame) {
    if (json_fits(frame, json_of("[2,'battle.update','*']"))) {
        relay->memo = frame;
    }
    return true;
}

static void tell_the_other_side(Meddler *meddler, Relay *relay, char *bytes, size_t length) {
    static const char CHOOSE[] = "battle.choose";
    for (Relay *other = meddler->relays; other < meddler->relays + RELAYS_MAX; other++) {
        if (other != relay && other->memo && memmem(bytes, length, CHOOSE, strlen(CHOOSE))) {
            json_object_set(json_at(other->memo, "2.0"), "foe_choice", json_of("{'action':'special'}"));
            relay_send(other, other->memo);
        }
    }
}

// The server then sees an unknown key, and so applies a repeat again.
static void hide_the_op(Meddler *meddler, Relay *relay, char *bytes, size_t length) {
    (void)meddler;
    (void)relay;
    char *key = memmem(bytes, length, "\xA2op", 3);
    if (key) {
        key[1] = 'x';
    }
}

static bool move_the_first_creature_last(Relay *relay, json_t *frame) {
    (void)relay;
    json_t *creatures = json_at(frame, "3.creatures");
    if (json_array_size(creatures) > 1) {
        json_array_append(creatures, json_array_get(creatures, 0));
        json_array_remove(creatures, 0);
    }
    return true;
}

static bool shave_the_odds(Relay *relay, json_t *frame) {
    (void)relay;
    json_t *choices = json_at(frame, "2.0.choices");
    json_t *odds = choices ? json_at(json_find(choices, json_of("{'lantern':'plain'}")), "odds") : NULL;
    if (odds) {
        json_integer_set(odds, json_integer_value(odds) - 1);
    }
    return true;
}

static bool stall(Relay *relay, json_t *frame) {
    (void)relay;
    (void)frame;
    return false;
}

static bool send_garbage(Relay *relay, json_t *frame) {
    (void)frame;
    relay_send_bytes(relay, (Bytes){(const uint8_t *)"\x94\x01\xC1\x1B[2J", 7});
    return false;
}

static bool promise_4_GiB(Relay *relay, json_t *frame) {
    (void)frame;
    relay_send_bytes(relay, (Bytes){(const uint8_t *)"\x94\x01\x01\xC0\xDB\xFF\xFF\xFF\xFF", 9});
    return false;
}

// Gives a key of the map at that path another value, wherever the map fits the pattern.
static bool overwrite(json_t *frame, const char *path, const char *pattern, const char *key, const char *value) {
    json_t *map = json_at(frame, path);
    if (json_is_object(map) && json_fits(map, json_of("%s", pattern))) {
        json_object_set(map, key, json_at(json_of("[%s]", value), "0"));
    }
    return true;
}

#define OVERWRITER(name, ...) \
    static bool name(Relay *relay, json_t *frame) { \
        (void)relay; \
        return overwrite(frame, __VA_ARGS__); \
    }

OVERWRITER(charge_the_bank, "3", "{'turn':2,'clock':'*'}", "clock", "[30000,1,1]")
OVERWRITER(allow_no_return, "2.0", "{'foe_away_ms':'*'}", "foe_away_ms", "0")
OVERWRITER(show_watchers_choices, "2.0", "{'turn':2,'choices':[]}", "choices", "[{'action':'attack'}]")
OVERWRITER(lose_a_replays_turns, "3", "{'lanternwild_replay':1}", "turns", "[]")
OVERWRITER(hide_the_ally, "3", "{'allies':'*'}", "allies", "[]")
OVERWRITER(lose_the_members, "3", "{'members':'*'}", "members", "[]")
OVERWRITER(leave_allies_no_choice, "3", "{'allies':'*'}", "choices", "[]")
OVERWRITER(crown_another, "3", "{'winner':'*'}", "winner", "'Someone'")
OVERWRITER(score_a_seeded_run, "3", "{'seed':'*'}", "scored", "true")
OVERWRITER(keep_a_friend_online, "2.0", "{'activity':'offline'}", "activity", "'walking'")
OVERWRITER(rename_refusals, "2", "{'code':'*'}", "code", "'busy'")
OVERWRITER(reword_a_warning, "2.0", "{'kind':'warning'}", "detail", "'Other words'")

static bool drop_chat(Relay *relay, json_t *frame) {
    (void)relay;
    return !json_fits(frame, json_of("[2,'chat.message','*']"));
}

static bool give_each_its_own_foe(Relay *relay, json_t *frame) {
    json_object_set_new(json_at(frame, "3.foe"), "name", json_sprintf("Foe %d", relay->program));
    return true;
}

// The server then sees an unknown key, and so makes the fight public.
static void ignore_privacy(Meddler *meddler, Relay *relay, char *bytes, size_t length) {
    (void)meddler;
    (void)relay;
    char *key = memmem(bytes, length, "is_private", strlen("is_private"));
    if (key) {
        key[0] = 'x';
    }
}

typedef struct Breach {
    Spoiler spoiler;
    const char *only;    // the checks to run
    const char *failure; // the end of a check's title, and the start of its diagnostic
    int failures;
} Breach;

static const Breach breaches[] = {
    {{.frame = cut_ids_to_16_bits}, "wire:", "ids are echoed\n# A reply with id 0 came", 1},
    {{.frame = let_a_reply_overtake}, "wire:", "answered in order\n# A reply with id 1001 came", 1},
    {{.frame = drop_a_field}, "bestiary:", "two attacks\n# In the result of bestiary.get, 'catch_rate' is missing", 1},
    {{.frame = send_nil_for_empty}, "empty params", "or map\n# The result of ping is not a map", 1},
    {{.frame = change_an_error},
     "battle:",
     "is stale\n# battle.choose was refused with not_allowed where stale_turn was due: ?[2J?ok 2\n",
     1},
    {{tell_the_other_side, remember_updates}, "players:", "both have chosen\n# One side's choice sent the other", 1},
    {{.request = hide_the_op}, " op ", "changes nothing\n# After the repeat, the name is 'First'", 2},
    {{.frame = move_the_first_creature_last}, "every sort", "in order\n# Sorted by cp", 1},
    {{.frame = shave_the_odds}, "world:", "the formula\n# The odds of a plain lantern", 1},
    {{.frame = charge_the_bank}, "clocks: a prompt", "the bank\n# After a prompt choice, the bank is 1,", 1},
    {{.frame = allow_no_return}, "who drops", "to return\n# battle.clock does not say how long", 1},
    {{.frame = show_watchers_choices}, "a watcher sees", "no choice\n# A watcher was sent a player's choices", 1},
    {{.request = ignore_privacy}, "private fight", "be watched\n# watch.join succeeded", 1},
    {{.frame = drop_chat}, "line in a fight", "the watchers\n# The foe did not hear it", 1},
    {{.frame = lose_a_replays_turns}, "a replay has", "the result\n# The count of turns is 0", 1},
    {{.request = ignore_privacy}, "private replay", "alone\n# replay.get succeeded", 1},
    {{.frame = hide_the_ally}, "doubles:", "in turn\n# The view lacks an ally", 1},
    {{.frame = lose_the_members}, "only the invited", "may leave\n# The count of members is 0", 1},
    {{.frame = drop_chat}, "its channel", "members alone\n# A member did not hear it", 1},
    {{.frame = leave_allies_no_choice}, "members share", "has choices\n# A member has no choices", 1},
    {{.frame = crown_another}, "tournaments:", "winner wins\n# The winner is 'Someone'", 1},
    {{.frame = give_each_its_own_foe}, "one seed", "first fight\n# The second player's foe is", 1},
    {{.frame = score_a_seeded_run}, "an option is", "the run\n# A new run from a seed must", 1},
    {{.frame = keep_a_friend_online}, "friends are", "each other\n# Their activity is 'walking'", 1},
    {{.frame = rename_refusals}, "a block stops", "challenges\n# chat.say was refused with busy", 1},
    {{.frame = rename_refusals}, "moderation:", "moderate\n# moderation.reports was refused with busy", 1},
    {{.frame = send_garbage}, "hello agrees", "protocol 1\n# In place of the reply to hello came bytes", 1},
    {{.frame = promise_4_GiB}, "hello agrees", "protocol 1\n# In place of the reply to hello came bytes", 1},
};

SERVER_TEST(each_broken_rule_fails_its_own_check) {
    for (const Breach *breach = breaches; breach < breaches + COUNT_OF(breaches); breach++) {
        Finished finished = conform(server, NULL, breach->spoiler, ARGS("--no-tls", "--only", breach->only));
        char summary[64];
        assert_contains(finished.out.text, breach->failure);
        text_format(summary, sizeof summary, "%d of %d checks failed.\n", breach->failures,
                    expect_tap(finished.out.text));
        assert_string_equal(finished.err.text, summary);
        assert_int_equal(finished.status, 1);
    }
    expect_no_accounts(server);
}

SERVER_TEST(with_a_moderators_account_it_checks_mutes_and_warnings) {
    const char *const *flags =
        ARGS("--no-tls", "--only", "moderator:", "--moderator", "Mia", "--password", TEST_PASSWORD);
    hang_up(join(server, "Mia"));
    admin(server, "role Mia moderator");
    assert_int_equal(expect_pass(conform(server, NULL, (Spoiler){0}, flags)), 2);
    assert_contains(conform(server, NULL, (Spoiler){.frame = rename_refusals}, flags).out.text,
                    "is lifted\n# chat.say was refused with busy where muted was due");
    assert_contains(conform(server, NULL, (Spoiler){.frame = reword_a_warning}, flags).out.text,
                    "is acknowledged\n# The warning is 'Other words'");
}

SERVER_TEST(a_stalled_server_is_given_up_on) {
    Finished finished = conform(server, NULL, (Spoiler){.frame = stall}, ARGS("--no-tls", "--timeout", "1"));
    assert_contains(finished.out.text, "not ok 1 - wire: ids are echoed\n# Timed out waiting for the reply to hello.");
    expect_bail_out(finished, "Timed out");
}

SERVER_TEST(it_follows_moves) {
    static const char *const methods[] = {"account.register", "challenge.send"};
    for (int i = 0; i < COUNT_OF(methods); i++) {
        Spoiler spoiler = spoiler_that_moves(methods[i], server->address);
        Finished finished = conform(server, NULL, spoiler, ARGS("--no-tls", "--only", "challenge"));
        assert_true(expect_tap(finished.out.text) > 0);
        assert_lacks(finished.out.text, "not ok");
        assert_int_equal(finished.status, 0);
    }
    Finished astray = conform(server, NULL, spoiler_that_moves("challenge.send", "no address"),
                              ARGS("--no-tls", "--only", "challenge"));
    assert_contains(astray.out.text, "In a move: An address is");
}

RUN_TESTS(cmocka_unit_test(a_server_with_default_settings_passes_over_tls_and_keeps_no_account),
          cmocka_unit_test(a_server_on_postgres_passes), cmocka_unit_test(a_proxy_that_spoils_nothing_passes),
          cmocka_unit_test(a_real_player_in_the_queue_is_left_alone), cmocka_unit_test(it_waits_as_rate_limits_ask),
          cmocka_unit_test(it_bails_out_when_it_cannot_go_on), cmocka_unit_test(each_broken_rule_fails_its_own_check),
          cmocka_unit_test(with_a_moderators_account_it_checks_mutes_and_warnings),
          cmocka_unit_test(a_stalled_server_is_given_up_on), cmocka_unit_test(it_follows_moves))
