// How expeditions, their scores and their fights are stored.
#pragma once

#include "proto/messages.h"
#include "server/store/record.h"

// A run, with what the server keeps beside its rules.
typedef struct Outing {
    Expedition run; // its step is 0 if there has never been one
    int day;        // on which it began
    bool is_scored;
    int64_t fights[LAP_STAGES]; // the serial in the origin of each visit's fight, or 0
} Outing;

// A player's own run, or their last, and their standing on the boards.
typedef struct OwnOuting {
    PlayerId id;
    Outing outing;
    int scored_day; // of their latest scored try
    int week;       // the Monday of `day_scores`
    int day_scores[DAYS_IN_WEEK];
    int64_t week_row;    // the id of that week's WeekScore
    bool has_untold_end; // a change of content ended the run as it was loaded. This is not stored
} OwnOuting;

typedef struct CompanyOuting {
    int64_t id; // the company's
    Outing outing;
    PlayerId members[COMPANY_MAX]; // who have joined it. One who has since left the company does not count
    int member_count;
    int rota; // who is next to fight, when not all can
    int64_t touched_s;
} CompanyOuting;

// A scored run that is over.
typedef struct DayScore {
    int64_t id;
    PlayerId player;
    int day;
    int score;
    int64_t ended_s;
    Outing outing;
} DayScore;

typedef struct WeekScore {
    int64_t id;
    PlayerId player;
    int day; // its Monday
    int score;
    int64_t ended_s;
    int days;
} WeekScore;

// One turn of a scored run's fight: the FightView that a watcher would be sent.
typedef struct RunTurn {
    int64_t id;
    PlayerId player;
    int day;
    int64_t fight;
    int turn;
    Bytes view;
} RunTurn;

extern const RecordType OwnOuting_record;
extern const RecordType CompanyOuting_record;
extern const RecordType DayScore_record;
extern const RecordType WeekScore_record;
extern const RecordType RunTurn_record;
extern const RecordQuery outing_of_player;
