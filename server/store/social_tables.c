// How the records of playing one another are stored: matches, standings, replays, trades, contacts and reports.
#include "server/store/stored.h"

#define RATING_MILLI HOLDS_INT(RATING_LOWEST *INT64_C(1000), RATING_HIGHEST *INT64_C(1000))
#define POSITIVE HOLDS_INT(1, INT32_MAX)

STORED(MatchSide)
    SPARSE(loan, loan, AMOUNT)
    SPARSE(rating, rating, AMOUNT)
    SPARSE(change, rating_change, HOLDS_INT(-RATING_HIGHEST, RATING_HIGHEST))
    SPARSE(missed_end, has_missed_end, HOLDS_BOOL)
END_STORED

// Who is away is not stored, since after a restart both are. Nor is the time spent on this turn, which begins afresh:
// time saved along with a secret choice would show that one has been made.
STORED(SideClock)
    SPARSE(bank_ms, bank_ms, AMOUNT)
END_STORED

STORED(Clock)
    SPARSE(turn_ms, rules.turn_ms, AMOUNT)
    SPARSE(return_ms, rules.return_ms, AMOUNT)
    FIXED(sides, HOLDS_MESSAGE(SideClock))
END_STORED

SHARED_STORED(Match)
    SPARSE(players, is_between_players, HOLDS_BOOL)
    SPARSE(stand_in, is_stand_in, HOLDS_BOOL)
    SPARSE(unpaid, is_unpaid, HOLDS_BOOL)
    SPARSE(rated, terms.is_rated, HOLDS_BOOL)
    SPARSE(levelled, terms.is_levelled, HOLDS_BOOL)
    SPARSE(is_private, terms.is_private, HOLDS_BOOL)
    SPARSE(ending, ending, HOLDS_WORD(ending_words))
    FIXED(sides, HOLDS_MESSAGE(MatchSide))
    SPARSE(clock, clock, HOLDS_MESSAGE(Clock))
    SPARSE(first_frame, first_frame, HOLDS_LONG)
    SPARSE(last_frame, last_frame, HOLDS_LONG)
END_STORED

STORED(Victories)
    KEPT(opponent, opponent, HOLDS_LONG)
    SPARSE(is_rated, is_rated, HOLDS_BOOL)
    KEPT(count, count, AMOUNT)
END_STORED

STORED(Today)
    KEPT(day, day, HOLDS_LONG)
    SPARSE(reports, reports, AMOUNT)
    LISTED(victories, victories_count, VICTORIES_KEPT_MAX, HOLDS_MESSAGE(Victories))
END_STORED

#define STANDING_FIELDS(ladder, kind) \
    KEPT(ladder##_rating_milli, ladders[kind].rating_milli, RATING_MILLI) \
    KEPT(ladder##_deviation_milli, ladders[kind].deviation_milli, POSITIVE) \
    KEPT(ladder##_volatility_micro, ladders[kind].volatility_micro, POSITIVE) \
    KEPT(ladder##_won, ladders[kind].won, AMOUNT) \
    KEPT(ladder##_lost, ladders[kind].lost, AMOUNT) \
    KEPT(ladder##_rated_s, ladders[kind].rated_s, HOLDS_LONG)

SHARED_STORED(Standings)
    KEPT(id, id, HOLDS_LONG)
    STANDING_FIELDS(battle, MATCH_BATTLE)
    STANDING_FIELDS(duel, MATCH_DUEL)
    KEPT(caught, caught, AMOUNT)
    SPARSE(today, today, HOLDS_MESSAGE(Today))
END_STORED

STORED(Lot)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(owner_name, owner_name, HOLDS_CHARS)
    KEPT(id, creature.id, HOLDS_LONG)
    CREATURE_FIELDS(creature.)
    SPARSE(caught_by, origin.caught_by, HOLDS_CHARS)
    SPARSE(times_traded, origin.times_traded, AMOUNT)
END_STORED

// The two owners are columns too, to be found by.
SHARED_STORED(Trade)
    KEPT(id, id, HOLDS_LONG)
    KEPT(offerer, give.owner, HOLDS_LONG)
    KEPT(receiver, want.owner, HOLDS_LONG)
    KEPT(give, give, HOLDS_MESSAGE(Lot))
    KEPT(want, want, HOLDS_MESSAGE(Lot))
    KEPT(expires_s, expires_s, HOLDS_LONG)
END_STORED

SHARED_STORED(Contact)
    KEPT(id, id, HOLDS_LONG)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(other, other, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(relation, relation, HOLDS_WORD(relation_words))
END_STORED

STORED(EvidenceLine)
    KEPT(text, text, HOLDS_CHARS)
END_STORED

SHARED_STORED(Grievance)
    KEPT(id, id, HOLDS_LONG)
    KEPT(at_s, at_s, HOLDS_LONG)
    KEPT(reporter, reporter, HOLDS_CHARS)
    KEPT(accused, accused, HOLDS_CHARS)
    KEPT(reason, reason, HOLDS_CHARS)
    ARRAY(lines, line_count, HOLDS_MESSAGE(EvidenceLine))
END_STORED

SHARED_STORED(Frame)
    KEPT(id, id, HOLDS_LONG)
    KEPT(previous, previous, HOLDS_LONG)
    KEPT(at_s, at_s, HOLDS_LONG)
    KEPT(scene, view, HOLDS_BLOB)
END_STORED

SHARED_STORED(StoredLikeness)
    KEPT(id, id, HOLDS_LONG)
    KEPT(likeness, likeness, HOLDS_BLOB)
END_STORED

SHARED_STORED(ReplayHead)
    KEPT(id, id, HOLDS_LONG)
    KEPT(kind, kind, HOLDS_WORD(match_kind_words))
    KEPT(first_player, first.player, HOLDS_LONG)
    KEPT(first_name, first.name, HOLDS_CHARS)
    KEPT(first_rating, first.rating, AMOUNT)
    KEPT(second_player, second.player, HOLDS_LONG)
    KEPT(second_name, second.name, HOLDS_CHARS)
    KEPT(second_rating, second.rating, AMOUNT)
    KEPT(is_rated, is_rated, HOLDS_BOOL)
    KEPT(is_private, is_private, HOLDS_BOOL)
    KEPT(turn, turn, AMOUNT)
    KEPT(result, result, HOLDS_WORD(result_words))
    KEPT(ended_s, ended_s, HOLDS_LONG)
    KEPT(first_frame, first_frame, HOLDS_LONG)
    KEPT(last_frame, last_frame, HOLDS_LONG)
    ARRAY(likenesses, likeness_count, HOLDS_LONG)
END_STORED
