// A player's account. All of the player's other records refer to its id.
#pragma once

#include "proto/messages.h"
#include "server/store/name_key.h"
#include "server/store/record.h"

enum { PASSWORD_HASH_SIZE = 128, TOKEN_HASH_BYTES = 32, LOGINS_MAX = 8, PENALTY_REASON_SIZE = 96 };

typedef struct Login {
    uint8_t token_hash[TOKEN_HASH_BYTES];
    int64_t serial; // counts the account's logins, so that an older one cannot displace a newer
} Login;

#define FOR_GOOD INT64_MAX

// Stands for a player whose name is withheld. No new account may have it.
#define UNNAMED_PLAYER "Someone"

// With a number after it, this names an entrant that the computer plays. No new account may have it either.
#define COMPUTER_PLAYER "Computer"

typedef enum PenaltyKind { PENALTY_BAN, PENALTY_MUTE } PenaltyKind;

// A ban or a mute.
typedef struct Penalty {
    int64_t until_s; // 0 for none
    char reason[PENALTY_REASON_SIZE];
} Penalty;

// The same, as an account keeps it.
typedef struct KeptPenalty {
    int64_t until_s;
    const char *reason; // or NULL
} KeptPenalty;

// Every player in memory has one, so the texts that are mostly short or absent are kept out of line.
typedef struct Account {
    PlayerId id;
    char name[NAME_SIZE];
    const char *name_key;                   // see store/name_key.h
    char password_hash[PASSWORD_HASH_SIZE]; // empty for a Unix user's account
    // The Unix user who needs no password. It is a name, because uids differ between machines and are used again.
    const char *unix_name; // NULL or empty for none
    bool is_hosts;         // made by the server's own user, so whichever user runs the server owns it
    bool is_moderator;
    bool is_brought_in; // its trainer was imported
    int64_t created_s;
    int64_t deleted_s; // 0 unless it has been deleted, and is kept only to hold its name
    Login *logins;     // oldest first, and at most LOGINS_MAX
    int login_count;
    int welcome_read; // the version of the host's welcome that the player last read, or 0
    KeptPenalty ban;
    KeptPenalty mute;
} Account;

// A copy that owns its logins and its texts, as a Player's does.
Account account_copy(const Account *account);
void account_free(Account *account);

// Each replaces a part of such a copy. `text` may be NULL.
void account_set_text(const char **member, const char *text);
void account_set_penalty(KeptPenalty *member, const Penalty *penalty);

static inline bool account_has_unix_user(const Account *account) {
    return account->unix_name && account->unix_name[0] != '\0';
}

static inline AccountRole account_role(const Account *account) {
    return account->is_moderator ? ACCOUNT_MODERATOR : ACCOUNT_PLAYER;
}

extern const RecordType Account_record;
extern const RecordQuery account_by_id;

// The one account whose name is ?2, or else whose key is ?3, or else that had a name with that key until lately.
extern const RecordQuery account_by_name;

// Up to 100 accounts of the Unix user named ?2, oldest first. If ?1 is 1, those marked is_hosts come after them.
extern const RecordQuery accounts_of_unix_user;
