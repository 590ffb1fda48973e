#include "server/ladder/matches.h"

#include "server/fights/fights.h"
#include "server/runtime/players.h"
#include "server/trainers/standings.h"
#include "server/trainers/trainers.h"

static Fight muster(Runtime *runtime, MatchKind kind, Terms terms, Contestant first, Entrant second, const Loan *loan) {
    Entrant entrant = trainers_entrant(first.player);
    Fight fight = kind == MATCH_DUEL ? muster_duel(entrant, second, &runtime->rng)
                                     : muster_battle(entrant, second, runtime->content, &runtime->rng);
    fight.match.terms = terms;
    if (terms.is_levelled) {
        muster_level(&fight, SIDE_FIRST, first.loan, runtime->content, &runtime->rng);
        muster_level(&fight, SIDE_SECOND, loan, runtime->content, &runtime->rng);
    }
    return fight;
}

void matches_start(Runtime *runtime, MatchKind kind, Terms terms, Contestant first, Contestant second) {
    terms.is_private = first.wants_privacy || second.wants_privacy;
    Fight fight = muster(runtime, kind, terms, first, trainers_entrant(second.player), second.loan);
    fight.match.sides[SIDE_FIRST].rating = standing_rating(&standings_of(first.player)->ladders[kind]);
    fight.match.sides[SIDE_SECOND].rating = standing_rating(&standings_of(second.player)->ladders[kind]);
    fights_start(runtime, &fight);
}

void matches_start_stand_in(Runtime *runtime, MatchKind kind, Contestant first, const Player *owner) {
    const Content *content = runtime->content;
    Trainer stranger = *trainer_of(first.player);
    stranger.fighter.race = (Race)rng_between(&runtime->rng, 0, RACE_COUNT - 1);
    stranger.fighter.archetype = (Archetype)rng_between(&runtime->rng, 0, ARCHETYPE_COUNT - 1);
    const Loan *loan = owner ? NULL : &content->loans[rng_between(&runtime->rng, 0, content->loan_count - 1)];
    Entrant second = owner ? trainers_entrant(owner) : (Entrant){"", &stranger, collection_of(first.player)};
    Fight fight = muster(runtime, kind, (Terms){.is_levelled = true}, first, second, loan);
    muster_stand_in(&fight, owner ? owner->account.name : NULL);
    fights_start(runtime, &fight);
}

static void rate(Runtime *runtime, LiveFight *live, Side winner) {
    Match *match = &live->fight.match;
    Standing *standings[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        standings[side] = &standings_of(live->players[side])->ladders[fight_match_kind(&live->fight)];
        standings_save(runtime, live->players[side]);
    }
    standings[winner]->won++;
    standings[side_other(winner)]->lost++;
    if (!match->is_unpaid) {
        standings_rate(standings[winner], standings[side_other(winner)], runtime->now.wall_s);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        match->sides[side].rating_change = standing_rating(standings[side]) - match->sides[side].rating;
    }
}

void matches_conclude(Runtime *runtime, Fight *fight) {
    LiveFight *live = live_fight_of(players_find_id(runtime, fight->seats[SIDE_FIRST].player));
    Match *match = &live->fight.match;
    if (match->ending == ENDING_VOID) {
        return;
    }
    Side side = fight_verdict(&live->fight) == VERDICT_FIRST_WON ? SIDE_FIRST : SIDE_SECOND;
    Player *winner = live->players[side];
    match->is_unpaid = !today_count_win(standings_today(standings_of(winner), runtime->now.wall_s),
                                        live->players[side_other(side)]->account.id, match->terms.is_rated);
    standings_save(runtime, winner);
    if (match->terms.is_rated) {
        rate(runtime, live, side);
    }
}

bool matches_find_loan(Call *call, const char *key, const Loan **loan) {
    bool is_wanted = key && key[0] != '\0';
    *loan = is_wanted ? content_loan(call->runtime->content, key) : NULL;
    if (is_wanted && !*loan) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no party '%s' to borrow.", key);
    }
    return !call->is_refused;
}
