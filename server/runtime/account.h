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

// A ban or a mute.
typedef struct Penalty {
    int64_t until_s; // 0 for none
    char reason[PENALTY_REASON_SIZE];
} Penalty;

typedef struct Account {
    PlayerId id;
    char name[NAME_SIZE];
    char name_key[NAME_KEY_SIZE];           // see store/name_key.h
    char password_hash[PASSWORD_HASH_SIZE]; // empty for a Unix user's account
    // The Unix user who needs no password. It is a name, because uids differ between machines and are used again.
    char unix_name[UNIX_NAME_SIZE];
    bool is_hosts; // made by the server's own user, so whichever user runs the server owns it
    bool is_moderator;
    int64_t created_s;
    Login *logins; // oldest first, and at most LOGINS_MAX; the account's holder frees them
    int login_count;
    int welcome_read; // the version of the host's welcome that the player last read, or 0
    Penalty ban;
    Penalty mute;
} Account;

static inline AccountRole account_role(const Account *account) {
    return account->is_moderator ? ACCOUNT_MODERATOR : ACCOUNT_PLAYER;
}

extern const RecordType Account_record;
extern const RecordQuery account_by_id;

// The one account whose name is ?2, or else whose key is ?3, or else that had a name with that key until lately.
extern const RecordQuery account_by_name;

// Up to 100 accounts of the Unix user named ?2, oldest first. If ?1 is 1, those marked is_hosts come after them.
extern const RecordQuery accounts_of_unix_user;
