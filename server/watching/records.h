// How replays are stored.
#pragma once

#include "proto/messages.h"
#include "server/store/record.h"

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

typedef struct ReplaySeat {
    PlayerId player; // 0 once they have deleted their account
    char name[NAME_SIZE];
    int rating;
} ReplaySeat;

typedef struct ReplayHead {
    FightId id;
    MatchKind kind;
    ReplaySeat first; // each team's leader
    ReplaySeat second;
    ReplaySeat first_mate; // without a name unless that team had two players
    ReplaySeat second_mate;
    bool is_rated;
    bool is_private;
    int turn;
    Result result; // the first team's
    int64_t ended_s;
    int64_t first_frame;
    int64_t last_frame;
    int64_t likenesses[CAST_MAX];
    int likeness_count;
} ReplayHead;

// The condition that player ?1 had that seat. Its second half lets SQLite use the indexes that leave out empty seats.
#define PLAYED_AS(seat) "(" #seat "_player = ?1 AND " #seat "_player != 0)"

extern const RecordType Frame_record;
extern const RecordType StoredLikeness_record;
extern const RecordType ReplayHead_record;
