#include "server/core/matches.h"

#include "server/core/fights.h"
#include "server/core/state.h"

static Fight muster(Server *server, MatchKind kind, Terms terms, Contestant first, Entrant second, const Loan *loan) {
    Entrant entrant = fights_entrant(first.player);
    Fight fight = kind == MATCH_DUEL ? muster_duel(entrant, second, &server->rng)
                                     : muster_battle(entrant, second, server->content, &server->rng);
    fight.match.terms = terms;
    if (terms.is_levelled) {
        muster_level(&fight, SIDE_FIRST, first.loan, server->content, &server->rng);
        muster_level(&fight, SIDE_SECOND, loan, server->content, &server->rng);
    }
    return fight;
}

void matches_start(Server *server, MatchKind kind, Terms terms, Contestant first, Contestant second) {
    terms.is_private = first.wants_privacy || second.wants_privacy;
    Fight fight = muster(server, kind, terms, first, fights_entrant(second.player), second.loan);
    fight.match.sides[SIDE_FIRST].rating = standing_rating(&first.player->standings.ladders[kind]);
    fight.match.sides[SIDE_SECOND].rating = standing_rating(&second.player->standings.ladders[kind]);
    fights_start(server, &fight);
}

void matches_start_stand_in(Server *server, MatchKind kind, Contestant first, const Player *owner) {
    const Content *content = server->content;
    Trainer stranger = first.player->trainer;
    stranger.fighter.race = (Race)rng_between(&server->rng, 0, RACE_COUNT - 1);
    stranger.fighter.archetype = (Archetype)rng_between(&server->rng, 0, ARCHETYPE_COUNT - 1);
    const Loan *loan = owner ? NULL : &content->loans[rng_between(&server->rng, 0, content->loan_count - 1)];
    Entrant second = owner ? fights_entrant(owner) : (Entrant){"", &stranger, &first.player->collection};
    Fight fight = muster(server, kind, (Terms){.is_levelled = true}, first, second, loan);
    muster_stand_in(&fight, owner ? owner->account.name : NULL);
    fights_start(server, &fight);
}

static void rate(Server *server, LiveFight *live, Side winner) {
    Match *match = &live->fight.match;
    Standing *standings[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        standings[side] = &live->players[side]->standings.ladders[fight_match_kind(&live->fight)];
        save_standings(server, live->players[side]);
    }
    standings[winner]->won++;
    standings[side_other(winner)]->lost++;
    if (!match->is_unpaid) {
        standings_rate(standings[winner], standings[side_other(winner)], server->now.wall_s);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        match->sides[side].rating_change = standing_rating(standings[side]) - match->sides[side].rating;
    }
}

void matches_conclude(Server *server, LiveFight *live) {
    Match *match = &live->fight.match;
    players_consider_evicting(server, live->players[SIDE_FIRST]); // the clock kept both, though they may be away
    for (Side side = 0; side < SIDE_COUNT; side++) {
        match->sides[side].has_missed_end = !live->players[side]->connection;
    }
    if (match->ending == ENDING_VOID) {
        return;
    }
    Side side = fight_verdict(&live->fight) == VERDICT_FIRST_WON ? SIDE_FIRST : SIDE_SECOND;
    Player *winner = live->players[side];
    match->is_unpaid = !today_count_win(standings_today(&winner->standings, server->now.wall_s),
                                        live->players[side_other(side)]->account.id, match->terms.is_rated);
    save_standings(server, winner);
    if (match->terms.is_rated) {
        rate(server, live, side);
    }
}

void matches_tell_missed_end(Server *server, Player *player) {
    MatchSide *side = player->fight ? &player->fight->fight.match.sides[player_side(player)] : NULL;
    if (side && side->has_missed_end) {
        side->has_missed_end = false;
        save_fight(server, player->fight);
        fights_send_view(server, player, NULL);
    }
}
