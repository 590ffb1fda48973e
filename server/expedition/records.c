#include "server/expedition/records.h"

#include "server/fights/records.h"
#include "server/trainers/records.h"

#define DAY HOLDS_INT(0, DAY_MAX)
#define POINTS HOLDS_INT(0, RUN_SCORE_MAX)

STORED(Creature)
    CREATURE_FIELDS()
END_STORED

STORED(Visit)
    KEPT(lane, lane, HOLDS_INT(0, LANES - 1))
    KEPT(outcome, outcome, HOLDS_WORD(visit_outcome_words))
END_STORED

STORED(Tiding)
    KEPT(kind, kind, HOLDS_WORD(tiding_words))
    SPARSE(amount, amount, HOLDS_INT(-VALUE_MAX, VALUE_MAX))
    SPARSE(species, species, SPECIES)
END_STORED

STORED(Expedition)
    KEPT(seed, seed.text, HOLDS_CHARS)
    SPARSE(endless, is_endless, HOLDS_BOOL)
    SPARSE(dice, dice, HOLDS_MESSAGE(Rng))
    KEPT(phase, phase, HOLDS_WORD(run_phase_words))
    KEPT(result, result, HOLDS_WORD(run_result_words))
    KEPT(step, step, AMOUNT)
    KEPT(stage, stage, HOLDS_INT(0, STAGE_MAX))
    KEPT(score, score, POINTS)
    KEPT(coins, coins, HOLDS_INT(0, RUN_COINS_MAX))
    KEPT(lanterns, lanterns, HOLDS_INT(0, UINT8_MAX))
    ARRAY(party, party_count, HOLDS_MESSAGE(Creature))
    SPARSE(newcomer, newcomer, HOLDS_MESSAGE(Creature))
    ARRAY(charms, charm_count, AMOUNT)
    SPARSE(charms_on_arrival, charms_on_arrival, HOLDS_INT(0, RUN_CHARMS_MAX))
    SPARSE(wares_taken, wares_taken, AMOUNT)
    ARRAY(visits, visit_count, HOLDS_MESSAGE(Visit))
    ARRAY(tidings, tiding_count, HOLDS_MESSAGE(Tiding))
END_STORED

STORED(Outing)
    KEPT(run, run, HOLDS_MESSAGE(Expedition))
    KEPT(day, day, DAY)
    SPARSE(scored, is_scored, HOLDS_BOOL)
    FIXED(fights, HOLDS_LONG)
END_STORED

STORED(OwnOuting)
    KEPT(id, id, HOLDS_LONG)
    KEPT(outing, outing, HOLDS_MESSAGE(Outing))
    KEPT(scored_day, scored_day, DAY)
    KEPT(week, week, DAY)
    FIXED(day_scores, POINTS)
    KEPT(week_row, week_row, HOLDS_LONG)
END_STORED

STORED(CompanyOuting)
    KEPT(id, id, HOLDS_LONG)
    KEPT(outing, outing, HOLDS_MESSAGE(Outing))
    ARRAY(members, member_count, HOLDS_LONG)
    KEPT(rota, rota, AMOUNT)
    KEPT(touched_s, touched_s, HOLDS_LONG)
END_STORED

STORED(DayScore)
    KEPT(id, id, HOLDS_LONG)
    KEPT(player, player, HOLDS_LONG)
    KEPT(day, day, DAY)
    KEPT(score, score, POINTS)
    KEPT(ended_s, ended_s, HOLDS_LONG)
    KEPT(outing, outing, HOLDS_MESSAGE(Outing))
END_STORED

STORED(WeekScore)
    KEPT(id, id, HOLDS_LONG)
    KEPT(player, player, HOLDS_LONG)
    KEPT(day, day, DAY)
    KEPT(score, score, AMOUNT)
    KEPT(ended_s, ended_s, HOLDS_LONG)
    KEPT(days, days, HOLDS_INT(0, DAYS_IN_WEEK))
END_STORED

STORED(RunTurn)
    KEPT(id, id, HOLDS_LONG)
    KEPT(player, player, HOLDS_LONG)
    KEPT(day, day, DAY)
    KEPT(fight, fight, HOLDS_LONG)
    KEPT(turn, turn, AMOUNT)
    KEPT(scene, view, HOLDS_BLOB)
END_STORED

static void keep_view(Arena *arena, void *record) {
    RunTurn *turn = record;
    turn->view = arena_bytes(arena, turn->view);
}

const RecordType OwnOuting_record = {"expeditions", OwnOuting_type, OWNED_BY(OwnOuting, id)};
const RecordType CompanyOuting_record = {.table = "company_expeditions", .fields = CompanyOuting_type};
const RecordType DayScore_record = {.table = "expedition_days", .fields = DayScore_type};
const RecordType WeekScore_record = {.table = "expedition_weeks", .fields = WeekScore_type};
const RecordType RunTurn_record = {"expedition_turns", RunTurn_type, .keep = keep_view};
const RecordQuery outing_of_player = {&OwnOuting_record, "id = ?1", NULL};
