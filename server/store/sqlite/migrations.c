// The stored format, as the steps that build it. A database's user_version says how many it has had. A step that has
// been released never changes: add another, with a sample of the new version in tests/samples/.
#include "server/store/sqlite/database.h"

#include "common/base/memory.h"

#include <inttypes.h>
#include <msgpack.h>

enum { APPLICATION_ID = 0x4C574C44 }; // "LWLD"

static const char *const migrations[] = {
    "CREATE TABLE accounts ("
    "  id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE, password_hash TEXT NOT NULL,"
    "  unix_user INTEGER, created_s INTEGER NOT NULL, logins BLOB NOT NULL);"
    "CREATE INDEX accounts_by_unix_user ON accounts (unix_user) WHERE unix_user IS NOT NULL;"
    "CREATE TABLE receipts (id INTEGER PRIMARY KEY, op TEXT NOT NULL, method TEXT NOT NULL, reply BLOB NOT NULL);"
    "CREATE TABLE trainers ("
    "  id INTEGER PRIMARY KEY, fighter BLOB NOT NULL, rival BLOB NOT NULL, lanterns BLOB NOT NULL,"
    "  party BLOB NOT NULL, map TEXT NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, lodge_map TEXT NOT NULL,"
    "  steps_together INTEGER NOT NULL, rating INTEGER NOT NULL, fight INTEGER NOT NULL, seen BLOB NOT NULL,"
    "  caught BLOB NOT NULL);"
    "CREATE TABLE creatures ("
    "  id INTEGER PRIMARY KEY, owner INTEGER NOT NULL, species INTEGER NOT NULL, nickname TEXT NOT NULL,"
    "  gender TEXT NOT NULL, talent_hp INTEGER NOT NULL, talent_attack INTEGER NOT NULL,"
    "  talent_defense INTEGER NOT NULL, level INTEGER NOT NULL, experience INTEGER NOT NULL, hp INTEGER NOT NULL,"
    "  friendship INTEGER NOT NULL);"
    "CREATE INDEX creatures_by_owner ON creatures (owner);"
    "CREATE TABLE fights ("
    "  id INTEGER PRIMARY KEY, kind TEXT NOT NULL, turn INTEGER NOT NULL, seats BLOB NOT NULL, battle BLOB);"
    "CREATE TABLE tally ("
    "  id INTEGER PRIMARY KEY, last_player INTEGER NOT NULL, last_creature INTEGER NOT NULL,"
    "  last_fight INTEGER NOT NULL, dwarves INTEGER NOT NULL, elves INTEGER NOT NULL, halflings INTEGER NOT NULL,"
    "  orcs INTEGER NOT NULL, mages INTEGER NOT NULL, necromancers INTEGER NOT NULL, warriors INTEGER NOT NULL,"
    "  rangers INTEGER NOT NULL);"
    "CREATE TABLE species (number INTEGER PRIMARY KEY, key TEXT NOT NULL);",

    "ALTER TABLE trainers ADD COLUMN score BLOB;"
    "ALTER TABLE trainers ADD COLUMN visited BLOB NOT NULL DEFAULT x'90';" // an empty array
    "ALTER TABLE trainers ADD COLUMN was_beaten_by_monsters INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE fights ADD COLUMN duel BLOB;",

    "ALTER TABLE trainers ADD COLUMN coins INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE trainers ADD COLUMN spares BLOB NOT NULL DEFAULT x'90';"
    "ALTER TABLE trainers ADD COLUMN flags BLOB;"
    "ALTER TABLE fights ADD COLUMN prize BLOB;"
    "ALTER TABLE fights ADD COLUMN post INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE fights ADD COLUMN post_serial INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE posts ("
    "  id INTEGER PRIMARY KEY, serial INTEGER NOT NULL, owner INTEGER NOT NULL, owner_name TEXT NOT NULL,"
    "  since_s INTEGER NOT NULL, party BLOB NOT NULL, record_holder TEXT NOT NULL, record_s INTEGER NOT NULL,"
    "  news BLOB NOT NULL);",

    "ALTER TABLE trainers DROP COLUMN rating;" // it was 1500 for everyone
    "ALTER TABLE creatures ADD COLUMN caught_by TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE creatures ADD COLUMN times_traded INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE fights ADD COLUMN terms BLOB;"
    "ALTER TABLE tally ADD COLUMN last_frame INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE tally ADD COLUMN last_serial INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE standings (id INTEGER PRIMARY KEY,"
    "  battle_rating_milli INTEGER NOT NULL DEFAULT 1500000, battle_deviation_milli INTEGER NOT NULL DEFAULT 350000,"
    "  battle_volatility_micro INTEGER NOT NULL DEFAULT 60000, battle_won INTEGER NOT NULL DEFAULT 0,"
    "  battle_lost INTEGER NOT NULL DEFAULT 0, battle_rated_s INTEGER NOT NULL DEFAULT 0,"
    "  duel_rating_milli INTEGER NOT NULL DEFAULT 1500000, duel_deviation_milli INTEGER NOT NULL DEFAULT 350000,"
    "  duel_volatility_micro INTEGER NOT NULL DEFAULT 60000, duel_won INTEGER NOT NULL DEFAULT 0,"
    "  duel_lost INTEGER NOT NULL DEFAULT 0, duel_rated_s INTEGER NOT NULL DEFAULT 0,"
    "  caught INTEGER NOT NULL, today BLOB);"
    "INSERT INTO standings (id, caught) SELECT id, count_species(caught) FROM trainers;"
    "CREATE INDEX standings_by_battle ON standings (battle_rating_milli DESC) WHERE battle_won + battle_lost > 0;"
    "CREATE INDEX standings_by_duel ON standings (duel_rating_milli DESC) WHERE duel_won + duel_lost > 0;"
    "CREATE INDEX standings_by_caught ON standings (caught DESC);"
    "CREATE TABLE trades ("
    "  id INTEGER PRIMARY KEY, offerer INTEGER NOT NULL, receiver INTEGER NOT NULL, give BLOB NOT NULL,"
    "  want BLOB NOT NULL, expires_s INTEGER NOT NULL);"
    "CREATE INDEX trades_by_offerer ON trades (offerer);"
    "CREATE INDEX trades_by_receiver ON trades (receiver);"
    "CREATE INDEX trades_by_expiry ON trades (expires_s);"
    "CREATE TABLE contacts ("
    "  id INTEGER PRIMARY KEY, owner INTEGER NOT NULL, other INTEGER NOT NULL, name TEXT NOT NULL,"
    "  relation TEXT NOT NULL);"
    "CREATE INDEX contacts_by_owner ON contacts (owner);"
    "CREATE TABLE reports ("
    "  id INTEGER PRIMARY KEY, at_s INTEGER NOT NULL, reporter TEXT NOT NULL, accused TEXT NOT NULL,"
    "  reason TEXT NOT NULL, lines BLOB NOT NULL);"
    "CREATE INDEX reports_by_time ON reports (at_s);"
    "CREATE TABLE frames ("
    "  id INTEGER PRIMARY KEY, previous INTEGER NOT NULL, at_s INTEGER NOT NULL, scene BLOB NOT NULL);"
    "CREATE TABLE likenesses (id INTEGER PRIMARY KEY, likeness BLOB NOT NULL);"
    "CREATE TABLE replays ("
    "  id INTEGER PRIMARY KEY, kind TEXT NOT NULL, first_player INTEGER NOT NULL, first_name TEXT NOT NULL,"
    "  first_rating INTEGER NOT NULL, second_player INTEGER NOT NULL, second_name TEXT NOT NULL,"
    "  second_rating INTEGER NOT NULL, is_rated INTEGER NOT NULL, is_private INTEGER NOT NULL, turn INTEGER NOT NULL,"
    "  result TEXT NOT NULL, ended_s INTEGER NOT NULL, first_frame INTEGER NOT NULL, last_frame INTEGER NOT NULL,"
    "  likenesses BLOB NOT NULL);"
    "CREATE INDEX replays_by_first ON replays (first_player);"
    "CREATE INDEX replays_by_second ON replays (second_player);"
    "CREATE INDEX replays_by_frame ON replays (first_frame);",

    "ALTER TABLE accounts ADD COLUMN ban BLOB;"
    "ALTER TABLE accounts ADD COLUMN mute BLOB;"
    "ALTER TABLE tally ADD COLUMN deleted_players INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX contacts_by_other ON contacts (other);"
    "CREATE TABLE address_bans ("
    "  id INTEGER PRIMARY KEY, address TEXT NOT NULL, until_s INTEGER NOT NULL, reason TEXT NOT NULL);"
    "CREATE TABLE invitations (id INTEGER PRIMARY KEY, uses_left INTEGER NOT NULL, expires_s INTEGER NOT NULL);"
    "CREATE TABLE audit ("
    "  id INTEGER PRIMARY KEY, at_s INTEGER NOT NULL, unix_user INTEGER NOT NULL, deed TEXT NOT NULL);"
    "CREATE INDEX audit_by_time ON audit (at_s);"
    "CREATE TABLE timed_fights (id INTEGER PRIMARY KEY, player INTEGER NOT NULL);",

    // An account's unix_user stays only until sqlite_store_name_unix_users has put a name in its place.
    "ALTER TABLE accounts ADD COLUMN unix_name TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE accounts ADD COLUMN is_hosts INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX accounts_by_name ON accounts (name);"
    "CREATE INDEX accounts_by_unix_name ON accounts (unix_name) WHERE unix_name != '';"
    "CREATE INDEX accounts_of_host ON accounts (is_hosts) WHERE is_hosts = 1;"
    "ALTER TABLE receipts ADD COLUMN is_provisional INTEGER NOT NULL DEFAULT 0;"
    "INSERT OR IGNORE INTO tally VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);"
    // Before format 4 a fight between two players had no clock. One whose verdict is open gets the default one.
    "INSERT INTO timed_fights SELECT fights.id, min(trainers.id) FROM fights JOIN trainers ON fight = fights.id"
    "  WHERE terms IS NULL AND instr(coalesce(battle, duel), x'a776657264696374a46f70656e')"
    "  GROUP BY fights.id HAVING count(*) = 2;"
    // {players: true, sides: [{}, {}], clock: {turn_ms: 45000, return_ms: 60000, sides: [{bank_ms: 120000}, ...]}}
    "UPDATE fights SET terms = x'83a7706c6179657273c3a57369646573928080a5636c6f636b83a77475726e5f6d73cdafc8"
    "a972657475726e5f6d73cdea60a573696465739281a762616e6b5f6d73ce0001d4c081a762616e6b5f6d73ce0001d4c0'"
    "  WHERE terms IS NULL AND id IN (SELECT id FROM timed_fights);"
    "UPDATE fights SET seats = add_teams(seats);"
    "ALTER TABLE fights RENAME COLUMN post TO origin_id;"
    "ALTER TABLE fights RENAME COLUMN post_serial TO origin_serial;"
    "ALTER TABLE fights ADD COLUMN origin TEXT NOT NULL DEFAULT 'none';"
    "UPDATE fights SET origin = 'scene' WHERE prize IS NOT NULL;"
    "UPDATE fights SET origin = 'guard_post' WHERE origin_id != 0;"
    "UPDATE fights SET origin = 'ladder' WHERE terms IS NOT NULL;"
    "CREATE TABLE site ("
    "  id INTEGER PRIMARY KEY, join_secret TEXT NOT NULL, name_recipe TEXT NOT NULL, trusted_s INTEGER NOT NULL,"
    "  doubted_ms INTEGER NOT NULL);",

    "ALTER TABLE trainers ADD COLUMN lessons INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE accounts ADD COLUMN is_moderator INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE audit ADD COLUMN moderator TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE accounts ADD COLUMN deleted_s INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX accounts_deleted ON accounts (deleted_s) WHERE deleted_s > 0;"
    // Accounts that were deleted before format 7 left their names behind.
    "UPDATE creatures SET caught_by = 'Someone' WHERE caught_by != '' AND caught_by NOT IN (SELECT name FROM accounts);"
    "UPDATE posts SET record_holder = 'Someone'"
    "  WHERE record_holder != '' AND record_holder NOT IN (SELECT name FROM accounts);"
    "UPDATE replays SET first_name = 'Someone', first_player = 0 WHERE first_player NOT IN (SELECT id FROM accounts);"
    "UPDATE replays SET second_name = 'Someone', second_player = 0"
    "  WHERE second_player NOT IN (SELECT id FROM accounts);"
    "ALTER TABLE tally ADD COLUMN last_surplus_frame INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE standings ADD COLUMN proofs BLOB NOT NULL DEFAULT x'90';"
    "ALTER TABLE standings ADD COLUMN battle_merit INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE standings ADD COLUMN duel_merit INTEGER NOT NULL DEFAULT 0;"
    // A rating that many fights have settled becomes two stars with that score.
    "UPDATE standings SET battle_merit = 20000 + battle_rating_milli / 1000"
    "  WHERE battle_won >= 3 AND battle_deviation_milli < 125000;"
    "UPDATE standings SET duel_merit = 20000 + duel_rating_milli / 1000"
    "  WHERE duel_won >= 3 AND duel_deviation_milli < 125000;"
    "DROP INDEX standings_by_battle;"
    "DROP INDEX standings_by_duel;"
    "CREATE INDEX standings_by_battle ON standings (battle_merit DESC, battle_rating_milli DESC)"
    "  WHERE battle_won + battle_lost > 0;"
    "CREATE INDEX standings_by_duel ON standings (duel_merit DESC, duel_rating_milli DESC)"
    "  WHERE duel_won + duel_lost > 0;"
    "CREATE INDEX accounts_muted ON accounts (id) WHERE mute IS NOT NULL;"
    "CREATE TABLE former_names ("
    "  id INTEGER PRIMARY KEY, player INTEGER NOT NULL, name_key TEXT NOT NULL, until_s INTEGER NOT NULL);"
    "CREATE INDEX former_names_by_key ON former_names (name_key);"
    "CREATE TABLE cautions ("
    "  id INTEGER PRIMARY KEY, player INTEGER NOT NULL, at_s INTEGER NOT NULL, kind TEXT NOT NULL,"
    "  detail TEXT NOT NULL);"
    "CREATE INDEX cautions_by_player ON cautions (player);"
    "ALTER TABLE accounts ADD COLUMN is_brought_in INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE user_penalties ("
    "  id INTEGER PRIMARY KEY, unix_name TEXT NOT NULL, kind TEXT NOT NULL, until_s INTEGER NOT NULL,"
    "  reason TEXT NOT NULL);"
    "CREATE TABLE teams (id INTEGER PRIMARY KEY, owner INTEGER NOT NULL, name TEXT NOT NULL, species BLOB NOT NULL);"
    "CREATE INDEX teams_by_owner ON teams (owner);"
    "ALTER TABLE reports ADD COLUMN reporter_id INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE reports ADD COLUMN accused_id INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE reports ADD COLUMN closed_s INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE reports ADD COLUMN closed_by TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE reports ADD COLUMN outcome TEXT NOT NULL DEFAULT '';"
    "UPDATE reports SET"
    "  reporter_id = coalesce((SELECT id FROM accounts WHERE name = reporter AND created_s <= at_s), 0),"
    "  accused_id = coalesce((SELECT id FROM accounts WHERE name = accused AND created_s <= at_s), 0);"
    "ALTER TABLE accounts ADD COLUMN welcome_read INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE announcements (id INTEGER PRIMARY KEY, message TEXT NOT NULL);"
    "CREATE INDEX creatures_by_catcher ON creatures (caught_by) WHERE caught_by != '';",

    "ALTER TABLE replays ADD COLUMN first_mate_player INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE replays ADD COLUMN first_mate_name TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE replays ADD COLUMN second_mate_player INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE replays ADD COLUMN second_mate_name TEXT NOT NULL DEFAULT '';"
    "CREATE INDEX replays_by_first_mate ON replays (first_mate_player) WHERE first_mate_player != 0;"
    "CREATE INDEX replays_by_second_mate ON replays (second_mate_player) WHERE second_mate_player != 0;"
    "ALTER TABLE fights ADD COLUMN setting BLOB;"
    "ALTER TABLE trainers ADD COLUMN wildlife BLOB;"
    "CREATE TABLE company_members ("
    "  id INTEGER PRIMARY KEY, company INTEGER NOT NULL, joined INTEGER NOT NULL, name TEXT NOT NULL);"
    "CREATE INDEX company_members_by_company ON company_members (company, joined);"
    "CREATE TABLE tournaments ("
    "  id INTEGER PRIMARY KEY, terms BLOB NOT NULL, weekly INTEGER NOT NULL, holder INTEGER NOT NULL,"
    "  holder_name TEXT NOT NULL, state TEXT NOT NULL, called_off INTEGER NOT NULL, seeds INTEGER NOT NULL,"
    "  winner INTEGER NOT NULL, created_s INTEGER NOT NULL, ended_s INTEGER NOT NULL);"
    "CREATE TABLE tournament_entries ("
    "  id INTEGER PRIMARY KEY, tournament INTEGER NOT NULL, player INTEGER NOT NULL, name TEXT NOT NULL,"
    "  computer INTEGER NOT NULL, status TEXT NOT NULL, rating INTEGER NOT NULL, seed INTEGER NOT NULL,"
    "  rest_s INTEGER NOT NULL, team BLOB NOT NULL, race TEXT NOT NULL, archetype TEXT NOT NULL);"
    "CREATE INDEX entries_by_tournament ON tournament_entries (tournament, seed);"
    "CREATE TABLE tournament_matches ("
    "  id INTEGER PRIMARY KEY, tournament INTEGER NOT NULL, number INTEGER NOT NULL, pairing BLOB NOT NULL,"
    "  games BLOB NOT NULL, live INTEGER NOT NULL);"
    "CREATE INDEX matches_by_tournament ON tournament_matches (tournament, number);"
    "CREATE TABLE trophies ("
    "  id INTEGER PRIMARY KEY, winner INTEGER NOT NULL, holder INTEGER NOT NULL, name TEXT NOT NULL,"
    "  players INTEGER NOT NULL, won_s INTEGER NOT NULL);"
    "CREATE INDEX trophies_by_winner ON trophies (winner, won_s);"
    "CREATE INDEX trophies_by_holder ON trophies (holder);"
    "ALTER TABLE fights ADD COLUMN loan BLOB;"
    "CREATE TABLE expeditions ("
    "  id INTEGER PRIMARY KEY, outing BLOB NOT NULL, scored_day INTEGER NOT NULL, week INTEGER NOT NULL,"
    "  day_scores BLOB NOT NULL, week_row INTEGER NOT NULL);"
    "CREATE TABLE company_expeditions ("
    "  id INTEGER PRIMARY KEY, outing BLOB NOT NULL, members BLOB NOT NULL, rota INTEGER NOT NULL,"
    "  touched_s INTEGER NOT NULL);"
    "CREATE TABLE expedition_days ("
    "  id INTEGER PRIMARY KEY, player INTEGER NOT NULL, day INTEGER NOT NULL, score INTEGER NOT NULL,"
    "  ended_s INTEGER NOT NULL, outing BLOB NOT NULL);"
    "CREATE INDEX expedition_days_by_score ON expedition_days (day, score DESC, ended_s);"
    "CREATE INDEX expedition_days_by_player ON expedition_days (player, day);"
    "CREATE TABLE expedition_weeks ("
    "  id INTEGER PRIMARY KEY, player INTEGER NOT NULL, day INTEGER NOT NULL, score INTEGER NOT NULL,"
    "  ended_s INTEGER NOT NULL, days INTEGER NOT NULL);"
    "CREATE INDEX expedition_weeks_by_score ON expedition_weeks (day, score DESC, ended_s);"
    "CREATE INDEX expedition_weeks_by_player ON expedition_weeks (player);"
    "CREATE TABLE expedition_turns ("
    "  id INTEGER PRIMARY KEY, player INTEGER NOT NULL, day INTEGER NOT NULL, fight INTEGER NOT NULL,"
    "  turn INTEGER NOT NULL, scene BLOB NOT NULL);"
    "CREATE INDEX expedition_turns_by_fight ON expedition_turns (player, fight, turn);"
    "CREATE INDEX expedition_turns_by_day ON expedition_turns (day);"
    "ALTER TABLE trainers ADD COLUMN keeps_private INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE creatures ADD COLUMN is_moonlit INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE trainers ADD COLUMN moonlit BLOB NOT NULL DEFAULT x'c400';"
    "ALTER TABLE trainers ADD COLUMN deeds BLOB NOT NULL DEFAULT x'c400';"
    "ALTER TABLE trainers ADD COLUMN finery INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE trainers ADD COLUMN attire BLOB;",

    "DROP INDEX replays_by_first;"
    "DROP INDEX replays_by_second;"
    "DROP INDEX replays_by_first_mate;"
    "DROP INDEX replays_by_second_mate;"
    "CREATE INDEX replays_by_first ON replays (first_player, is_private, ended_s);"
    "CREATE INDEX replays_by_second ON replays (second_player, is_private, ended_s);"
    "CREATE INDEX replays_by_first_mate ON replays (first_mate_player, is_private, ended_s)"
    "  WHERE first_mate_player != 0;"
    "CREATE INDEX replays_by_second_mate ON replays (second_mate_player, is_private, ended_s)"
    "  WHERE second_mate_player != 0;"
    "CREATE INDEX accounts_banned ON accounts (id) WHERE ban IS NOT NULL;"
    "CREATE INDEX contacts_blocking ON contacts (other, owner) WHERE relation = 'blocked';"
    "CREATE INDEX former_names_by_player ON former_names (player);"
    "CREATE INDEX former_names_by_expiry ON former_names (until_s);"
    "CREATE INDEX reports_by_reporter ON reports (reporter_id);"
    "CREATE INDEX reports_by_accused ON reports (accused_id);"
    "CREATE INDEX reports_open ON reports (at_s) WHERE closed_s = 0;"
    "CREATE INDEX reports_closed ON reports (at_s) WHERE closed_s != 0;"
    "CREATE INDEX company_expeditions_by_touch ON company_expeditions (touched_s);"
    "CREATE TABLE id_marks (id INTEGER PRIMARY KEY, last INTEGER NOT NULL, given INTEGER NOT NULL);",
};

bool migrations_check(sqlite3 *db, const char *path, Problem *problem) {
    int64_t application = 0;
    int64_t version = 0;
    int64_t table_count = 0;
    if (database_integer(db, "PRAGMA application_id", &application) != SQLITE_OK ||
        database_integer(db, "PRAGMA user_version", &version) != SQLITE_OK ||
        database_integer(db, "SELECT count(*) FROM sqlite_master", &table_count) != SQLITE_OK) {
        return FAIL(problem, "Cannot read %s, so it is left as it is: %s.", path, database_error(db));
    }
    if (version < 0 || (application != APPLICATION_ID && (table_count > 0 || application != 0))) {
        return FAIL(problem, "%s is not a Lanternwild database, so it is left as it is.", path);
    }
    if (version > COUNT_OF(migrations)) {
        return FAIL(problem,
                    "%s is from a newer version of Lanternwild (format %" PRId64 ", not %d): upgrade this one.", path,
                    version, COUNT_OF(migrations));
    }
    return true;
}

// For format 4: the size of a SpeciesSet, which is stored as MessagePack bin 8.
static void count_species(sqlite3_context *context, int count, sqlite3_value *values[]) {
    enum { HEADER_BYTES = 2 };
    (void)count;
    const uint8_t *bytes = sqlite3_value_blob(values[0]);
    int species = 0;
    for (int i = HEADER_BYTES; i < sqlite3_value_bytes(values[0]); i++) {
        species += __builtin_popcount(bytes[i]);
    }
    sqlite3_result_int(context, species);
}

// For format 6: adds `team: 1` to the second of a fight's two seats, which are a MessagePack array of small maps.
// Damaged bytes are left as they are.
static void add_teams(sqlite3_context *context, int count, sqlite3_value *values[]) {
    enum { ARRAY_OF_TWO = 0x92, SMALL_MAP = 0x80, SMALL_MAP_FULL = 0x8F };
    static const uint8_t ENTRY[] = {0xA4, 't', 'e', 'a', 'm', 1};
    (void)count;
    Bytes seats = {.data = sqlite3_value_blob(values[0])};
    seats.length = (size_t)sqlite3_value_bytes(values[0]);
    msgpack_unpacked first;
    size_t second_at = 1;
    msgpack_unpacked_init(&first);
    bool is_whole =
        seats.length > 0 && seats.data[0] == ARRAY_OF_TWO &&
        msgpack_unpack_next(&first, (const char *)seats.data, seats.length, &second_at) == MSGPACK_UNPACK_SUCCESS &&
        second_at < seats.length && seats.data[second_at] >= SMALL_MAP && seats.data[second_at] < SMALL_MAP_FULL;
    msgpack_unpacked_destroy(&first);
    if (!is_whole) {
        sqlite3_result_value(context, values[0]);
        return;
    }
    Buffer changed = {0};
    buffer_append(&changed, seats);
    buffer_append(&changed, (Bytes){ENTRY, sizeof ENTRY});
    changed.data[second_at]++; // the map's count of entries
    sqlite3_result_blob64(context, changed.data, changed.length, SQLITE_TRANSIENT);
    buffer_free(&changed);
}

int migrations_apply(sqlite3 *db) {
    sqlite3_create_function(db, "add_teams", 1, SQLITE_UTF8, NULL, add_teams, NULL, NULL);
    sqlite3_create_function(db, "count_species", 1, SQLITE_UTF8, NULL, count_species, NULL, NULL);
    int64_t version = 0;
    int code = database_integer(db, "PRAGMA user_version", &version);
    for (; code == SQLITE_OK && version < COUNT_OF(migrations); version++) {
        char stamp[128];
        text_format(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %" PRId64, APPLICATION_ID,
                    version + 1);
        code = sqlite3_exec(db, migrations[version], NULL, NULL, NULL);
        code = code != SQLITE_OK ? code : sqlite3_exec(db, stamp, NULL, NULL, NULL);
    }
    return code;
}

int migrations_latest(void) {
    return COUNT_OF(migrations);
}
