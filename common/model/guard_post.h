// The guard post at a beacon: a copy of one player's party that others may challenge, the record for holding it, and
// news for owners who were away. A plain value; times are wall-clock seconds, given by the caller.
#pragma once

#include "common/base/words.h"
#include "common/model/creature.h"

enum { GUARD_RETIRES_S = 14 * 24 * 60 * 60, POST_NEWS_MAX = 24 }; // beyond that, the oldest news is dropped

typedef enum GuardNews { GUARD_HELD, GUARD_BEATEN, GUARD_RETIRED } GuardNews;
extern const Words guard_news_words;

typedef struct PostNews {
    int64_t owner;
    GuardNews kind;
    char challenger[NAME_SIZE]; // empty for a retirement
    int64_t held_s;             // for how long, when the guard's time ended
} PostNews;

typedef struct GuardPost {
    int64_t id;     // name_hash of its region's key
    int64_t serial; // rises with each new guard, so that a fight can tell whether its guard is still there
    int64_t owner;  // 0 while it is empty
    char owner_name[NAME_SIZE];
    int64_t since_s;
    Creature party[PARTY_MAX];
    int party_count;
    char record_holder[NAME_SIZE];
    int64_t record_s;
    PostNews news[POST_NEWS_MAX]; // oldest first
    int news_count;
} GuardPost;

// For an empty post. The caller then fills in the party.
void guard_post_take(GuardPost *post, int64_t owner, const char *name, int64_t now_s);

// Settles a challenge to the present guard.
void guard_post_settle(GuardPost *post, const char *challenger, bool challenger_won, int64_t now_s);
void guard_post_retire(GuardPost *post, int64_t now_s);
bool guard_post_is_overdue(const GuardPost *post, int64_t now_s);

// 0 for an empty post, and never more than GUARD_RETIRES_S.
int64_t guard_post_held_s(const GuardPost *post, int64_t now_s);

// Moves this owner's news out of the post, and returns how much there was.
int guard_post_take_news(GuardPost *post, int64_t owner, PostNews taken[static POST_NEWS_MAX]);
