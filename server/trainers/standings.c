#include "server/trainers/standings.h"

#include "server/runtime/commits.h"
#include "server/store/fields.h"
#include "server/trainers/trainers.h"

#define RATING_MILLI HOLDS_INT(RATING_LOWEST *INT64_C(1000), RATING_HIGHEST *INT64_C(1000))
#define POSITIVE HOLDS_INT(1, INT32_MAX)

STORED(WinCount)
    KEPT(opponent, opponent, HOLDS_LONG)
    SPARSE(is_rated, is_rated, HOLDS_BOOL)
    KEPT(count, count, AMOUNT)
END_STORED

STORED(DailyCounts)
    KEPT(day, day, HOLDS_LONG)
    SPARSE(reports, reports, AMOUNT)
    SPARSE(replay_turns, replay_turns, AMOUNT)
    LISTED(victories, victories_count, VICTORIES_KEPT_MAX, HOLDS_MESSAGE(WinCount))
END_STORED

STORED(Proof)
    ARRAY(beaten, beaten_count, HOLDS_LONG)
    SPARSE(days, days, HOLDS_INT(0, DAYS_FOR_A_GRADE))
    SPARSE(last_day, last_day, HOLDS_LONG)
    SPARSE(stars, stars, HOLDS_INT(0, STARS_MAX))
    FIXED(gains, HOLDS_INT(-SCORE_START, SCORE_MAX - SCORE_START))
END_STORED

#define STANDING_FIELDS(ladder, kind) \
    KEPT(ladder##_rating_milli, ladders[kind].rating_milli, RATING_MILLI) \
    KEPT(ladder##_deviation_milli, ladders[kind].deviation_milli, POSITIVE) \
    KEPT(ladder##_volatility_micro, ladders[kind].volatility_micro, POSITIVE) \
    KEPT(ladder##_won, ladders[kind].won, AMOUNT) \
    KEPT(ladder##_lost, ladders[kind].lost, AMOUNT) \
    KEPT(ladder##_merit, ladders[kind].merit, HOLDS_INT(0, STARS_MAX *(SCORE_MAX + 1) + SCORE_MAX)) \
    KEPT(ladder##_rated_s, ladders[kind].rated_s, HOLDS_LONG)

STORED(Standings)
    KEPT(id, id, HOLDS_LONG)
    STANDING_FIELDS(battle, MATCH_BATTLE)
    STANDING_FIELDS(duel, MATCH_DUEL)
    KEPT(caught, caught, AMOUNT)
    SPARSE(today, today, HOLDS_MESSAGE(DailyCounts))
    LISTED(proofs, proof_count, MATCH_KIND_COUNT, HOLDS_MESSAGE(Proof))
END_STORED

static void keep_lists(Arena *arena, void *record) {
    Standings *standings = record;
    DailyCounts *today = &standings->today;
    standings->proofs = arena_copy(arena, standings->proofs, standings->proof_count, sizeof(Proof));
    today->victories = arena_copy(arena, today->victories, today->victories_count, sizeof(WinCount));
}

const RecordType Standings_record = {"standings", Standings_type, OWNED_BY(Standings, id), .keep = keep_lists};
const RecordQuery standings_of_player = {&Standings_record, "id = ?1", NULL};

static void copy_standings(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(Standings, standings_of((const Player *)holder)));
}

void standings_save(Runtime *runtime, Player *player) {
    commits_mark_player(runtime, player, copy_standings, 0);
}
