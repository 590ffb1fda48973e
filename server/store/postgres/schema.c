// The stored format in PostgreSQL. Formats are numbered as SQLite's are, and have the same tables and indexes, which a
// test checks. A step that has been released never changes: add another.
//
// A boolean is a bigint, as the features' SQL expects. An index ends with the id, as SQLite's do by themselves. Text is
// made to compare by its bytes, whatever the database's locale.
#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/store/postgres/database.h"

#include <sodium.h>

enum { FIRST_FORMAT = 8 };

// In pieces, since C limits a string's length. A name may change hands anywhere in a batch, so its key is checked last.
static const char *const game_tables[] = {
    "CREATE TABLE accounts (id bigint PRIMARY KEY, name text NOT NULL,"
    "  name_key text NOT NULL UNIQUE INITIALLY DEFERRED, password_hash text NOT NULL, unix_user bigint,"
    "  created_s bigint NOT NULL, logins bytea NOT NULL, ban bytea, mute bytea,"
    "  unix_name text NOT NULL DEFAULT '', is_hosts bigint NOT NULL DEFAULT 0,"
    "  is_moderator bigint NOT NULL DEFAULT 0, deleted_s bigint NOT NULL DEFAULT 0,"
    "  is_brought_in bigint NOT NULL DEFAULT 0, welcome_read bigint NOT NULL DEFAULT 0);"
    "CREATE INDEX accounts_by_unix_user ON accounts (unix_user, id) WHERE unix_user IS NOT NULL;"
    "CREATE INDEX accounts_by_name ON accounts (name, id);"
    "CREATE INDEX accounts_by_unix_name ON accounts (unix_name, id) WHERE unix_name != '';"
    "CREATE INDEX accounts_of_host ON accounts (is_hosts, id) WHERE is_hosts = 1;"
    "CREATE INDEX accounts_deleted ON accounts (deleted_s, id) WHERE deleted_s > 0;"
    "CREATE INDEX accounts_muted ON accounts (id) WHERE mute IS NOT NULL;"
    "CREATE TABLE receipts (id bigint PRIMARY KEY, op text NOT NULL, method text NOT NULL,"
    "  reply bytea NOT NULL, is_provisional bigint NOT NULL DEFAULT 0);"
    "CREATE TABLE trainers (id bigint PRIMARY KEY, fighter bytea NOT NULL, rival bytea NOT NULL,"
    "  lanterns bytea NOT NULL, party bytea NOT NULL, map text NOT NULL, x bigint NOT NULL, y bigint NOT NULL,"
    "  lodge_map text NOT NULL, steps_together bigint NOT NULL, fight bigint NOT NULL, seen bytea NOT NULL,"
    "  caught bytea NOT NULL, score bytea, visited bytea NOT NULL DEFAULT '\\x90',"
    "  was_beaten_by_monsters bigint NOT NULL DEFAULT 0, coins bigint NOT NULL DEFAULT 0,"
    "  spares bytea NOT NULL DEFAULT '\\x90', flags bytea, lessons bigint NOT NULL DEFAULT 0, wildlife bytea,"
    "  keeps_private bigint NOT NULL DEFAULT 0, moonlit bytea NOT NULL DEFAULT '\\xc400',"
    "  deeds bytea NOT NULL DEFAULT '\\xc400', finery bigint NOT NULL DEFAULT 0, attire bytea);"
    "CREATE TABLE creatures (id bigint PRIMARY KEY, owner bigint NOT NULL, species bigint NOT NULL,"
    "  nickname text NOT NULL, gender text NOT NULL, talent_hp bigint NOT NULL,"
    "  talent_attack bigint NOT NULL, talent_defense bigint NOT NULL, level bigint NOT NULL,"
    "  experience bigint NOT NULL, hp bigint NOT NULL, friendship bigint NOT NULL,"
    "  caught_by text NOT NULL DEFAULT '', times_traded bigint NOT NULL DEFAULT 0,"
    "  is_moonlit bigint NOT NULL DEFAULT 0);"
    "CREATE INDEX creatures_by_owner ON creatures (owner, id);"
    "CREATE INDEX creatures_by_catcher ON creatures (caught_by, id) WHERE caught_by != '';",

    "CREATE TABLE fights (id bigint PRIMARY KEY, kind text NOT NULL, turn bigint NOT NULL, seats bytea NOT NULL,"
    "  battle bytea, duel bytea, prize bytea, origin_id bigint NOT NULL DEFAULT 0,"
    "  origin_serial bigint NOT NULL DEFAULT 0, terms bytea, origin text NOT NULL DEFAULT 'none', setting bytea,"
    "  loan bytea);"
    "CREATE TABLE tally (id bigint PRIMARY KEY, last_player bigint NOT NULL, last_creature bigint NOT NULL,"
    "  last_fight bigint NOT NULL, dwarves bigint NOT NULL, elves bigint NOT NULL, halflings bigint NOT NULL,"
    "  orcs bigint NOT NULL, mages bigint NOT NULL, necromancers bigint NOT NULL, warriors bigint NOT NULL,"
    "  rangers bigint NOT NULL, last_frame bigint NOT NULL DEFAULT 0, last_serial bigint NOT NULL DEFAULT 0,"
    "  deleted_players bigint NOT NULL DEFAULT 0, last_surplus_frame bigint NOT NULL DEFAULT 0);"
    "CREATE TABLE species (number bigint PRIMARY KEY, key text NOT NULL);"
    "CREATE TABLE posts (id bigint PRIMARY KEY, serial bigint NOT NULL, owner bigint NOT NULL,"
    "  owner_name text NOT NULL, since_s bigint NOT NULL, party bytea NOT NULL, record_holder text NOT NULL,"
    "  record_s bigint NOT NULL, news bytea NOT NULL);"
    "CREATE TABLE standings (id bigint PRIMARY KEY, battle_rating_milli bigint NOT NULL DEFAULT 1500000,"
    "  battle_deviation_milli bigint NOT NULL DEFAULT 350000, battle_volatility_micro bigint NOT NULL DEFAULT 60000,"
    "  battle_won bigint NOT NULL DEFAULT 0, battle_lost bigint NOT NULL DEFAULT 0,"
    "  battle_rated_s bigint NOT NULL DEFAULT 0, duel_rating_milli bigint NOT NULL DEFAULT 1500000,"
    "  duel_deviation_milli bigint NOT NULL DEFAULT 350000, duel_volatility_micro bigint NOT NULL DEFAULT 60000,"
    "  duel_won bigint NOT NULL DEFAULT 0, duel_lost bigint NOT NULL DEFAULT 0,"
    "  duel_rated_s bigint NOT NULL DEFAULT 0, caught bigint NOT NULL, today bytea,"
    "  proofs bytea NOT NULL DEFAULT '\\x90', battle_merit bigint NOT NULL DEFAULT 0,"
    "  duel_merit bigint NOT NULL DEFAULT 0);"
    "CREATE INDEX standings_by_caught ON standings (caught DESC, id);"
    "CREATE INDEX standings_by_battle ON standings (battle_merit DESC, battle_rating_milli DESC, id) WHERE battle_won"
    "  + battle_lost > 0;"
    "CREATE INDEX standings_by_duel ON standings (duel_merit DESC, duel_rating_milli DESC, id) WHERE duel_won +"
    "  duel_lost > 0;"
    "CREATE TABLE trades (id bigint PRIMARY KEY, offerer bigint NOT NULL, receiver bigint NOT NULL,"
    "  give bytea NOT NULL, want bytea NOT NULL, expires_s bigint NOT NULL);"
    "CREATE INDEX trades_by_offerer ON trades (offerer, id);"
    "CREATE INDEX trades_by_receiver ON trades (receiver, id);"
    "CREATE INDEX trades_by_expiry ON trades (expires_s, id);",

    "CREATE TABLE contacts (id bigint PRIMARY KEY, owner bigint NOT NULL, other bigint NOT NULL,"
    "  name text NOT NULL, relation text NOT NULL);"
    "CREATE INDEX contacts_by_owner ON contacts (owner, id);"
    "CREATE INDEX contacts_by_other ON contacts (other, id);"
    "CREATE TABLE reports (id bigint PRIMARY KEY, at_s bigint NOT NULL, reporter text NOT NULL,"
    "  accused text NOT NULL, reason text NOT NULL, lines bytea NOT NULL,"
    "  reporter_id bigint NOT NULL DEFAULT 0, accused_id bigint NOT NULL DEFAULT 0,"
    "  closed_s bigint NOT NULL DEFAULT 0, closed_by text NOT NULL DEFAULT '',"
    "  outcome text NOT NULL DEFAULT '');"
    "CREATE INDEX reports_by_time ON reports (at_s, id);"
    "CREATE TABLE frames (id bigint PRIMARY KEY, previous bigint NOT NULL, at_s bigint NOT NULL,"
    "  scene bytea NOT NULL);"
    "CREATE TABLE likenesses (id bigint PRIMARY KEY, likeness bytea NOT NULL);"
    "CREATE TABLE replays (id bigint PRIMARY KEY, kind text NOT NULL, first_player bigint NOT NULL,"
    "  first_name text NOT NULL, first_rating bigint NOT NULL, second_player bigint NOT NULL,"
    "  second_name text NOT NULL, second_rating bigint NOT NULL, is_rated bigint NOT NULL,"
    "  is_private bigint NOT NULL, turn bigint NOT NULL, result text NOT NULL, ended_s bigint NOT NULL,"
    "  first_frame bigint NOT NULL, last_frame bigint NOT NULL, likenesses bytea NOT NULL,"
    "  first_mate_player bigint NOT NULL DEFAULT 0, first_mate_name text NOT NULL DEFAULT '',"
    "  second_mate_player bigint NOT NULL DEFAULT 0, second_mate_name text NOT NULL DEFAULT '');"
    "CREATE INDEX replays_by_first ON replays (first_player, id);"
    "CREATE INDEX replays_by_second ON replays (second_player, id);"
    "CREATE INDEX replays_by_frame ON replays (first_frame, id);"
    "CREATE INDEX replays_by_first_mate ON replays (first_mate_player, id) WHERE first_mate_player != 0;"
    "CREATE INDEX replays_by_second_mate ON replays (second_mate_player, id) WHERE second_mate_player != 0;"
    "CREATE TABLE address_bans (id bigint PRIMARY KEY, address text NOT NULL, until_s bigint NOT NULL,"
    "  reason text NOT NULL);"
    "CREATE TABLE invitations (id bigint PRIMARY KEY, uses_left bigint NOT NULL, expires_s bigint NOT NULL);"
    "CREATE TABLE audit (id bigint PRIMARY KEY, at_s bigint NOT NULL, unix_user bigint NOT NULL,"
    "  deed text NOT NULL, moderator text NOT NULL DEFAULT '');"
    "CREATE INDEX audit_by_time ON audit (at_s, id);"
    "CREATE TABLE timed_fights (id bigint PRIMARY KEY, player bigint NOT NULL);"
    "CREATE TABLE site (id bigint PRIMARY KEY, join_secret text NOT NULL, name_recipe text NOT NULL,"
    "  trusted_s bigint NOT NULL, doubted_ms bigint NOT NULL);",

    "CREATE TABLE former_names (id bigint PRIMARY KEY, player bigint NOT NULL, name_key text NOT NULL,"
    "  until_s bigint NOT NULL);"
    "CREATE INDEX former_names_by_key ON former_names (name_key, id);"
    "CREATE TABLE cautions (id bigint PRIMARY KEY, player bigint NOT NULL, at_s bigint NOT NULL,"
    "  kind text NOT NULL, detail text NOT NULL);"
    "CREATE INDEX cautions_by_player ON cautions (player, id);"
    "CREATE TABLE user_penalties (id bigint PRIMARY KEY, unix_name text NOT NULL, kind text NOT NULL,"
    "  until_s bigint NOT NULL, reason text NOT NULL);"
    "CREATE TABLE teams (id bigint PRIMARY KEY, owner bigint NOT NULL, name text NOT NULL,"
    "  species bytea NOT NULL);"
    "CREATE INDEX teams_by_owner ON teams (owner, id);"
    "CREATE TABLE announcements (id bigint PRIMARY KEY, message text NOT NULL);"
    "CREATE TABLE company_members (id bigint PRIMARY KEY, company bigint NOT NULL, joined bigint NOT NULL,"
    "  name text NOT NULL);"
    "CREATE INDEX company_members_by_company ON company_members (company, joined, id);"
    "CREATE TABLE tournaments (id bigint PRIMARY KEY, terms bytea NOT NULL, weekly bigint NOT NULL,"
    "  holder bigint NOT NULL, holder_name text NOT NULL, state text NOT NULL, called_off bigint NOT NULL,"
    "  seeds bigint NOT NULL, winner bigint NOT NULL, created_s bigint NOT NULL, ended_s bigint NOT NULL);"
    "CREATE TABLE tournament_entries (id bigint PRIMARY KEY, tournament bigint NOT NULL, player bigint NOT NULL,"
    "  name text NOT NULL, computer bigint NOT NULL, status text NOT NULL, rating bigint NOT NULL,"
    "  seed bigint NOT NULL, rest_s bigint NOT NULL, team bytea NOT NULL, race text NOT NULL,"
    "  archetype text NOT NULL);"
    "CREATE INDEX entries_by_tournament ON tournament_entries (tournament, seed, id);"
    "CREATE TABLE tournament_matches (id bigint PRIMARY KEY, tournament bigint NOT NULL, number bigint NOT NULL,"
    "  pairing bytea NOT NULL, games bytea NOT NULL, live bigint NOT NULL);"
    "CREATE INDEX matches_by_tournament ON tournament_matches (tournament, number, id);"
    "CREATE TABLE trophies (id bigint PRIMARY KEY, winner bigint NOT NULL, holder bigint NOT NULL,"
    "  name text NOT NULL, players bigint NOT NULL, won_s bigint NOT NULL);"
    "CREATE INDEX trophies_by_winner ON trophies (winner, won_s, id);"
    "CREATE INDEX trophies_by_holder ON trophies (holder, id);"
    "CREATE TABLE expeditions (id bigint PRIMARY KEY, outing bytea NOT NULL, scored_day bigint NOT NULL,"
    "  week bigint NOT NULL, day_scores bytea NOT NULL, week_row bigint NOT NULL);",

    "CREATE TABLE company_expeditions (id bigint PRIMARY KEY, outing bytea NOT NULL, members bytea NOT NULL,"
    "  rota bigint NOT NULL, touched_s bigint NOT NULL);"
    "CREATE TABLE expedition_days (id bigint PRIMARY KEY, player bigint NOT NULL, day bigint NOT NULL,"
    "  score bigint NOT NULL, ended_s bigint NOT NULL, outing bytea NOT NULL);"
    "CREATE INDEX expedition_days_by_score ON expedition_days (day, score DESC, ended_s, id);"
    "CREATE INDEX expedition_days_by_player ON expedition_days (player, day, id);"
    "CREATE TABLE expedition_weeks (id bigint PRIMARY KEY, player bigint NOT NULL, day bigint NOT NULL,"
    "  score bigint NOT NULL, ended_s bigint NOT NULL, days bigint NOT NULL);"
    "CREATE INDEX expedition_weeks_by_score ON expedition_weeks (day, score DESC, ended_s, id);"
    "CREATE INDEX expedition_weeks_by_player ON expedition_weeks (player, id);"
    "CREATE TABLE expedition_turns (id bigint PRIMARY KEY, player bigint NOT NULL, day bigint NOT NULL,"
    "  fight bigint NOT NULL, turn bigint NOT NULL, scene bytea NOT NULL);"
    "CREATE INDEX expedition_turns_by_fight ON expedition_turns (player, fight, turn, id);"
    "CREATE INDEX expedition_turns_by_day ON expedition_turns (day, id);",
};

static const char SHARED_TABLES[] =
    "CREATE TABLE world (name text NOT NULL, format bigint NOT NULL, tls_key bytea,"
    "  bus_secret text NOT NULL DEFAULT gen_random_uuid());"
    "CREATE TABLE servers (id bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY, slot bigint NOT NULL UNIQUE,"
    "  address text NOT NULL DEFAULT '', version text NOT NULL, content text NOT NULL, format bigint NOT NULL,"
    "  name_recipe text NOT NULL, batch bigint NOT NULL DEFAULT 0, started_s bigint NOT NULL,"
    "  players bigint NOT NULL DEFAULT 0, fights bigint NOT NULL DEFAULT 0, is_draining bigint NOT NULL DEFAULT 0);"
    "CREATE TABLE claims (id bigint PRIMARY KEY, server bigint NOT NULL, token bigint NOT NULL);"
    "CREATE INDEX claims_by_server ON claims (server);"
    "CREATE TABLE letters (id bigint PRIMARY KEY, server bigint NOT NULL, body bytea NOT NULL);"
    "CREATE INDEX letters_by_server ON letters (server, id);"

    // A check that merely matched no row would let the rest of the batch commit. The row stays locked until it has.
    "CREATE FUNCTION fence(me bigint, next_batch bigint, new_address text) RETURNS void LANGUAGE plpgsql AS $$ BEGIN"
    "  UPDATE servers SET batch = next_batch, address = new_address WHERE id = me AND batch = next_batch - 1;"
    "  IF NOT FOUND THEN"
    "    RAISE 'server % may not save batch %', me, next_batch USING ERRCODE = '" SQLSTATE_FENCED "';"
    "  END IF;"
    "END $$;"

    // The holder is looked for in a later statement than the one that locks the claim, and so in a later snapshot. In
    // one statement, a server that had joined and taken the claim meanwhile would seem to be absent.
    "CREATE FUNCTION take_claim(me bigint, least_batch bigint, wanted bigint, new_token bigint,"
    "  OUT holder bigint, OUT old_token bigint) LANGUAGE plpgsql AS $$ BEGIN"
    "  IF NOT EXISTS (SELECT FROM servers WHERE id = me AND batch >= least_batch) THEN"
    "    RAISE 'server % may not take claims', me USING ERRCODE = '" SQLSTATE_FENCED "';"
    "  END IF;"
    "  LOOP"
    "    INSERT INTO claims VALUES (wanted, me, new_token) ON CONFLICT DO NOTHING;"
    "    IF FOUND THEN holder := me; old_token := -1; RETURN; END IF;"
    "    SELECT server, token INTO holder, old_token FROM claims WHERE id = wanted FOR UPDATE;"
    "    EXIT WHEN FOUND;"
    "  END LOOP;"
    "  IF holder != me THEN"
    "    old_token := -1;"
    "    IF EXISTS (SELECT FROM servers WHERE id = holder) THEN RETURN; END IF;"
    "  END IF;"
    "  UPDATE claims SET server = me, token = new_token WHERE id = wanted;"
    "  holder := me;"
    "END $$";

// The step from FIRST_FORMAT to the next comes first.
static const char *const migrations[] = {
    "DROP INDEX replays_by_first;"
    "DROP INDEX replays_by_second;"
    "DROP INDEX replays_by_first_mate;"
    "DROP INDEX replays_by_second_mate;"
    "CREATE INDEX replays_by_first ON replays (first_player, is_private, ended_s, id);"
    "CREATE INDEX replays_by_second ON replays (second_player, is_private, ended_s, id);"
    "CREATE INDEX replays_by_first_mate ON replays (first_mate_player, is_private, ended_s, id)"
    "  WHERE first_mate_player != 0;"
    "CREATE INDEX replays_by_second_mate ON replays (second_mate_player, is_private, ended_s, id)"
    "  WHERE second_mate_player != 0;"
    "CREATE INDEX accounts_banned ON accounts (id) WHERE ban IS NOT NULL;"
    "CREATE INDEX contacts_blocking ON contacts (other, owner, id) WHERE relation = 'blocked';"
    "CREATE INDEX former_names_by_player ON former_names (player, id);"
    "CREATE INDEX former_names_by_expiry ON former_names (until_s, id);"
    "CREATE INDEX reports_by_reporter ON reports (reporter_id, id);"
    "CREATE INDEX reports_by_accused ON reports (accused_id, id);"
    "CREATE INDEX reports_open ON reports (at_s, id) WHERE closed_s = 0;"
    "CREATE INDEX reports_closed ON reports (at_s, id) WHERE closed_s != 0;"
    "CREATE INDEX company_expeditions_by_touch ON company_expeditions (touched_s, id);"
    "CREATE TABLE id_marks (id bigint PRIMARY KEY, last bigint NOT NULL, given bigint NOT NULL);",
};

int schema_latest(void) {
    return FIRST_FORMAT + COUNT_OF(migrations);
}

bool schema_read(Pipeline *pipeline, WorldFacts *facts) {
    *facts = (WorldFacts){0};
    if (!pipeline_ask(pipeline,
                      "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename IN ('world', 'claims')",
                      WITH_NONE)) {
        return false;
    }
    if (pipeline_row_count(pipeline) < 2) {
        return true;
    }
    if (!pipeline_ask(pipeline, "SELECT format, name FROM world", WITH_NONE)) {
        return false;
    }
    int64_t format = pipeline_cell(pipeline, 0, 0).number;
    if (format < FIRST_FORMAT) {
        return pipeline_fail(pipeline, FAULT_LASTING, "its table `world` is damaged, or is still being restored");
    }
    if (format > schema_latest()) {
        return pipeline_fail(pipeline, FAULT_LASTING,
                             "it is from a newer version of Lanternwild (format %lld, not %d): upgrade this one",
                             (long long)format, schema_latest());
    }
    facts->format = (int)format;
    text_copy(facts->name.text, sizeof facts->name.text, pipeline_text(pipeline, 0, 1));
    return true;
}

bool schema_check_latest(Pipeline *pipeline, WorldFacts facts) {
    return facts.format == schema_latest() ||
           pipeline_fail(pipeline, FAULT_LASTING,
                         facts.format == 0 ? "it holds no world"
                                           : "its world is from an older version. Start a server once, to upgrade it");
}

bool schema_check_same(Pipeline *pipeline, WorldFacts facts, WorldName expected) {
    return expected.text[0] == '\0' || text_equal(expected.text, facts.name.text) ||
           pipeline_fail(pipeline, FAULT_LASTING,
                         "it holds %s, but this data folder has served a world. Check store.url, or restore that "
                         "world's database. To leave that world, run: lanternwild-server new-game",
                         facts.format == 0 ? "no world" : "another world");
}

bool schema_begin_alone(Pipeline *pipeline) {
    pipeline->patience_ms = PATIENCE_MS;
    bool has_begun = pipeline_run_script(
        pipeline, "BEGIN; SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 30000;"
                  "SET LOCAL enable_seqscan = on; SET LOCAL enable_hashjoin = on");
    pipeline->patience_ms = LONG_PATIENCE_MS;
    return has_begun &&
           pipeline_ask(pipeline, "SELECT pg_advisory_xact_lock(x'4C574C44'::bigint)", WITH_NONE); // "LWLD"
}

static bool run_step(Pipeline *pipeline, const char *step) {
    static const char TEXT[] = " text";
    Buffer sql = {0};
    for (const char *found = NULL; (found = strstr(step, TEXT)); step = found + strlen(TEXT)) {
        buffer_append(&sql, (Bytes){(const uint8_t *)step, (size_t)(found - step)});
        buffer_append(&sql, bytes_of_text(" text COLLATE \"C\""));
    }
    buffer_append(&sql, (Bytes){(const uint8_t *)step, strlen(step) + 1});
    bool is_done = pipeline_run_script(pipeline, (const char *)sql.data);
    buffer_free(&sql);
    return is_done;
}

// The game's tables have common names, and may not be mixed with another program's.
bool schema_check_empty(Pipeline *pipeline) {
    if (pipeline_ask(pipeline, "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
                     WITH_NONE) &&
        pipeline_row_count(pipeline) > 0) {
        return pipeline_fail(pipeline, FAULT_LASTING,
                             "it has tables that are not Lanternwild's, such as '%s', so it is left as it is. Give the "
                             "game an empty database",
                             pipeline_text(pipeline, 0, 0));
    }
    return pipeline->connection != NULL;
}

static bool create(Pipeline *pipeline, WorldFacts *facts) {
    if (!schema_check_empty(pipeline)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(game_tables); i++) {
        run_step(pipeline, game_tables[i]);
    }
    uint8_t drawn[sizeof facts->name.text / 2];
    randombytes_buf(drawn, sizeof drawn);
    sodium_bin2hex(facts->name.text, sizeof facts->name.text, drawn, sizeof drawn);
    facts->format = FIRST_FORMAT;
    pipeline_run_script(pipeline, SHARED_TABLES);
    pipeline_queue(pipeline, "INSERT INTO tally VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)", WITH_NONE);
    return pipeline_ask(pipeline, "INSERT INTO world VALUES ($1, $2)",
                        WITH(cell_text(facts->name.text), cell_integer(facts->format)));
}

bool schema_migrate(Pipeline *pipeline, WorldFacts *facts) {
    bool is_sound = facts->format != 0 || create(pipeline, facts);
    for (; is_sound && facts->format >= FIRST_FORMAT && facts->format < schema_latest(); facts->format++) {
        is_sound = run_step(pipeline, migrations[facts->format - FIRST_FORMAT]) &&
                   pipeline_ask(pipeline, "UPDATE world SET format = format + 1", WITH_NONE);
    }
    return is_sound;
}
