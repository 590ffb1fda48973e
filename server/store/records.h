// What the core and the store pass between them: records, batches of changes, and loads. Nothing here is SQL.
// A StoreJob belongs to one thread at a time, and everything that it points to lives in its own arena.
#pragma once

#include "common/ladder/standings.h"
#include "common/trainer/trade.h"
#include "common/trainer/trainer.h"
#include "proto/address.h"
#include "proto/messages.h"

enum {
    NAME_KEY_SIZE = 128,
    PASSWORD_HASH_SIZE = 128,
    TOKEN_HASH_BYTES = 32,
    LOGINS_MAX = 8,
    PENALTY_REASON_SIZE = 96,
    ADDRESS_KEY_SIZE = 48,
    UNIX_NAME_SIZE = 96,
};

typedef struct Login {
    uint8_t token_hash[TOKEN_HASH_BYTES];
    int64_t serial; // counts the account's logins, so that an older one cannot displace a newer
} Login;

typedef struct AccountName {
    char text[NAME_SIZE];
    char key[NAME_KEY_SIZE];
} AccountName;

#define FOR_GOOD INT64_MAX

// A ban or a mute.
typedef struct Penalty {
    int64_t until_s; // 0 for none
    char reason[PENALTY_REASON_SIZE];
} Penalty;

typedef struct Account {
    PlayerId id;
    char name[NAME_SIZE];
    char name_key[NAME_KEY_SIZE];           // see name_key.h
    char password_hash[PASSWORD_HASH_SIZE]; // empty for a Unix user's account
    // The Unix user who needs no password. Uids differ between machines and are used again, so none is kept.
    char unix_name[UNIX_NAME_SIZE];
    bool is_hosts; // made by the server's own user, so it is also theirs who runs the server next
    int64_t created_s;
    Login *logins; // oldest first, and at most LOGINS_MAX; the account's holder frees them
    int login_count;
    Penalty ban;
    Penalty mute;
} Account;

// An account's last `op`, with the reply that a repeat gets.
typedef struct Receipt {
    PlayerId id;
    char op[OP_BYTES_MAX + 1]; // empty when there is none
    char method[KEY_SIZE];
    Bytes reply;
    bool has_fight_before; // the call only asked for a fight, which is forgotten when its connection ends
    FightId fight_before;  // the player's last at the time, so any other shows that the request was met
} Receipt;

// The part of a trainer that a plain step changes, which is far cheaper to write than the whole.
typedef struct Footing {
    PlayerId id;
    Point at;
    int steps_together;
} Footing;

typedef struct OwnedCreature {
    PlayerId owner;
    Creature creature;
    Origin origin;
} OwnedCreature;

typedef struct Contact {
    int64_t id;
    PlayerId owner;
    PlayerId other;
    char name[NAME_SIZE];
    Relation relation;
} Contact;

enum { EVIDENCE_LINES_MAX = 5 };

typedef struct EvidenceLine {
    char text[CHAT_SIZE];
} EvidenceLine;

// One player's report of another, for the host.
typedef struct Grievance {
    int64_t id;
    int64_t at_s;
    char reporter[NAME_SIZE];
    char accused[NAME_SIZE];
    char reason[CHAT_SIZE];
    EvidenceLine lines[EVIDENCE_LINES_MAX]; // oldest first
    int line_count;
} Grievance;

// One turn of a replay: the FightView that watchers were sent. Frames are only ever appended, which is the cheapest
// write there is, and each names the one before it in place of an index.
typedef struct Frame {
    int64_t id;
    int64_t previous; // or 0
    int64_t at_s;
    Bytes view;
} Frame;

// An encoded Likeness under its own hash, shared by every replay that shows it.
typedef struct StoredLikeness {
    int64_t id;
    Bytes likeness;
} StoredLikeness;

// Marks a fight whose clocks are running, so that a start finds it without reading every player's last fight.
typedef struct TimedFight {
    FightId id;
    PlayerId player; // either of its two
} TimedFight;

typedef struct ReplaySeat {
    PlayerId player;
    char name[NAME_SIZE];
    int rating;
} ReplaySeat;

typedef struct ReplayHead {
    FightId id;
    MatchKind kind;
    ReplaySeat first;
    ReplaySeat second;
    bool is_rated;
    bool is_private;
    int turn;
    Result result; // the first player's
    int64_t ended_s;
    int64_t first_frame;
    int64_t last_frame;
    int64_t likenesses[CAST_MAX];
    int likeness_count;
} ReplayHead;

enum { ADDRESS_BANS_MAX = 1000, INVITATIONS_MAX = 1000 };

typedef struct AddressBan {
    int64_t id;
    char address[ADDRESS_KEY_SIZE];
    Penalty penalty;
} AddressBan;

typedef struct InvitationCode {
    int64_t id; // the code's hash
    int uses_left;
    int64_t expires_s;
} InvitationCode;

// The one record of what belongs to this server, wherever it is restored.
typedef struct Site {
    int64_t id; // always 0
    char join_secret[JOIN_SECRET_SIZE];
    char name_recipe[NAME_SIZE]; // what the accounts' name keys were made with
    int64_t trusted_s;           // see trusted_time.h
} Site;

// An account whose name came to look like another's only when the keys were made afresh.
typedef struct Namesake {
    PlayerId id;
    AccountName name; // with the key that it shares
} Namesake;

// Who may come in. All of it is kept in memory, in arrays that the holder frees.
typedef struct Door {
    Site site;
    AddressBan *bans;
    int ban_count;
    InvitationCode *invitations;
    int invitation_count;
    Namesake *namesakes; // oldest first
    int namesake_count;
} Door;

void door_free(Door *door);

// Spells the random bytes as a secret.
void site_set_secret(Site *site, const uint8_t drawn[static JOIN_SECRET_LENGTH]);

typedef struct AuditEntry {
    int64_t id;
    int64_t at_s;
    int64_t unix_user;
    char deed[PROBLEM_SIZE];
} AuditEntry;

// The server's one record of totals. Ids are the core's to assign, so that no constraint can fail.
typedef struct Tally {
    int64_t id; // always 0
    PlayerId last_player;
    CreatureId last_creature;
    FightId last_fight;
    int64_t last_frame;
    int64_t last_serial; // for every other kind of record
    int64_t deleted_players;
    int races[RACE_COUNT];
    int archetypes[ARCHETYPE_COUNT];
} Tally;

typedef enum RecordKind {
    RECORD_ACCOUNT,
    RECORD_RECEIPT,
    RECORD_TRAINER,
    RECORD_CREATURE,
    RECORD_FIGHT,
    RECORD_TALLY,
    RECORD_POST,
    RECORD_STANDINGS,
    RECORD_TRADE,
    RECORD_CONTACT,
    RECORD_GRIEVANCE,
    RECORD_FRAME,
    RECORD_LIKENESS,
    RECORD_REPLAY,
    RECORD_ADDRESS_BAN,
    RECORD_INVITATION,
    RECORD_TIMED_FIGHT,
    RECORD_AUDIT,
    RECORD_FOOTING,
    RECORD_SITE,
    RECORD_KIND_COUNT
} RecordKind;

typedef union RecordRef {
    const Account *account;
    const Receipt *receipt;
    const Trainer *trainer;
    const OwnedCreature *creature;
    const Fight *fight;
    const Tally *tally;
    const Post *post;
    const Standings *standings;
    const Trade *trade;
    const Contact *contact;
    const Grievance *grievance;
    const Frame *frame;
    const StoredLikeness *likeness;
    const ReplayHead *replay;
    const AddressBan *address_ban;
    const InvitationCode *invitation;
    const TimedFight *timed_fight;
    const AuditEntry *audit;
    const Footing *footing;
    const Site *site;
    const void *any; // for the store's field tables
} RecordRef;

typedef struct Change {
    struct Change *next;
    RecordKind kind;
    RecordRef record;
    int64_t removed_id; // when there is no record
} Change;

// What has outlived its retention.
typedef struct Sweep {
    int64_t now_s; // 0 for no sweep
    int64_t frames_before_s;
    int64_t frames_through_id;
    int64_t reports_before_s;
    int64_t audit_before_s;
} Sweep;

// One transaction. Removals go first, so a record that changes hands within a batch survives. Erasures go last.
typedef struct Batch {
    Change *removals;
    Change *puts;
    Change *erasures; // of accounts, each with every record that is its own or names it as a contact
    Sweep sweep;
} Batch;

typedef enum LookupKind { LOOKUP_ID, LOOKUP_NAME } LookupKind;

// By name, the account with that very name comes before one that only has its key.
typedef struct Lookup {
    LookupKind kind;
    int64_t number; // the player's id
    AccountName name;
} Lookup;

typedef struct StoredPlayer {
    Account account;
    Receipt receipt;
    bool has_trainer;
    Trainer trainer;
    OwnedCreature *creatures; // in ascending order of id
    int creature_count;
    Standings standings;
    Trade *trades; // to and from the player, oldest first
    int trade_count;
    Contact *contacts;
    int contact_count;
} StoredPlayer;

// A player, with their fight and the other player seated in it: these come and go from memory together.
typedef struct Loaded {
    StoredPlayer players[SIDE_COUNT]; // the one asked for is first
    int player_count;                 // 0 when there is no such account
    Fight *fight;                     // NULL if there is none, or if damage keeps it from going on
} Loaded;

enum { SAMPLE_SIZE = 16 };

typedef enum InquiryKind {
    INQUIRY_LEADERS,      // of a Board
    INQUIRY_SAMPLE,       // a few leaders' rows in order of id, from a given one
    INQUIRY_REPLAYS,      // of a player
    INQUIRY_OPEN_REPLAYS, // the same, without private ones
    INQUIRY_REPLAY,
    INQUIRY_LOCAL_ACCOUNTS, // of `unix_name`, and then the host's if `subject` is 1
    INQUIRY_REPORTS,
    INQUIRY_AUDIT,
} InquiryKind;

// A question about records that are not kept in memory.
typedef struct Inquiry {
    InquiryKind kind;
    int64_t subject;
    char unix_name[UNIX_NAME_SIZE];
} Inquiry;

typedef struct Leader {
    char name[NAME_SIZE];
    Standings standings;
} Leader;

typedef struct Findings {
    Leader *leaders;
    int leader_count;
    ReplayHead *replays;
    int replay_count;
    FightView *turns; // of the one replay; none if some have been swept
    int turn_count;
    Likeness *cast;
    int cast_count;
    Account *accounts;
    int account_count;
    Grievance *grievances; // newest first
    int grievance_count;
    AuditEntry *audit; // newest first
    int audit_count;
} Findings;

// A row that holds a value out of its range. The store leaves it as it is, and goes on without it.
typedef struct Damage {
    struct Damage *next;
    PlayerId owner; // whose account cannot be played without it, or 0
    Problem problem;
} Damage;

typedef enum StoreJobKind {
    JOB_COMMIT,
    JOB_LOAD,
    JOB_INQUIRE,
    JOB_CHECK, // fails if what is committed would be lost at the next start
} StoreJobKind;
typedef enum StoreOutcome { STORE_OK, STORE_FULL, STORE_FAILED } StoreOutcome;

typedef struct StoreJob {
    struct StoreJob *prev, *next; // for whichever queue holds it
    Arena arena;
    StoreJobKind kind;
    Batch batch;
    Lookup lookup;
    uint64_t waiter; // the connection that is parked on a load or an inquiry
    Loaded loaded;
    Inquiry inquiry;
    Findings findings;
    Damage *damage; // met on the way, in rows read or written
    StoreOutcome outcome;
    Problem problem;
} StoreJob;

StoreJob *store_job_create(StoreJobKind kind);
void store_job_free(StoreJob *job);

void store_job_note_damage(StoreJob *job, PlayerId owner, const Problem *problem);

// The player whose account a record is part of, or 0 if it is shared or nobody's.
PlayerId record_owner(RecordKind kind, RecordRef record);
int64_t record_id(RecordKind kind, RecordRef record);

// Adds a copy of the record, or the removal of the one with that id.
void batch_put(StoreJob *job, RecordKind kind, RecordRef record);
void batch_remove(StoreJob *job, RecordKind kind, int64_t id);
void batch_erase_account(StoreJob *job, PlayerId id);

// Takes back any put of that record that the batch holds so far.
void batch_retract(StoreJob *job, RecordKind kind, int64_t id);
