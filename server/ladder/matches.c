#include "server/ladder/matches.h"

#include "server/fights/fights.h"
#include "server/runtime/players.h"
#include "server/trainers/standings.h"
#include "server/trainers/trainers.h"

static Fight set_up(Runtime *runtime, MatchKind kind, Terms terms, MatchPlayer first, Participant second,
                    const PresetParty *preset) {
    Participant participant = trainers_participant(first.player);
    Fight fight = kind == MATCH_DUEL ? setup_player_duel(participant, second, &runtime->rng)
                                     : setup_player_battle(participant, second, runtime->content, &runtime->rng);
    fight.origin.kind = ORIGIN_LADDER;
    fight.match.terms = terms;
    if (terms.is_levelled) {
        fight_level_seat(&fight, fight_leader(&fight, TEAM_FIRST), first.preset, runtime->content, &runtime->rng);
        fight_level_seat(&fight, fight_leader(&fight, TEAM_SECOND), preset, runtime->content, &runtime->rng);
    }
    return fight;
}

void matches_start(Runtime *runtime, MatchKind kind, Terms terms, MatchPlayer first, MatchPlayer second) {
    terms.is_private = first.wants_privacy || second.wants_privacy;
    Fight fight = set_up(runtime, kind, terms, first, trainers_participant(second.player), second.preset);
    for (SeatId seat = 0; seat < fight.seat_count; seat++) {
        const Player *player = players_find_id(runtime, fight.seats[seat].player);
        fight.match.seats[seat].rating = standing_rating(&standings_of(player)->ladders[kind]);
    }
    fights_start(runtime, &fight);
}

void matches_start_stand_in(Runtime *runtime, MatchKind kind, MatchPlayer first, const Player *owner) {
    const Content *content = runtime->content;
    Trainer stranger = *trainer_of(first.player);
    stranger.fighter.race = (Race)rng_between(&runtime->rng, 0, RACE_COUNT - 1);
    stranger.fighter.archetype = (Archetype)rng_between(&runtime->rng, 0, ARCHETYPE_COUNT - 1);
    const PresetParty *preset =
        owner ? NULL : &content->presets[rng_between(&runtime->rng, 0, content->preset_count - 1)];
    Participant second =
        owner ? trainers_participant(owner) : (Participant){"", &stranger, collection_of(first.player)};
    Fight fight = set_up(runtime, kind, (Terms){.is_levelled = true}, first, second, preset);
    setup_stand_in(&fight, owner ? owner->account.name : NULL);
    fights_start(runtime, &fight);
}

static Standing *standing_in(const Fight *fight, Player *player) {
    return &standings_of(player)->ladders[fight_match_kind(fight)];
}

static void rate(Runtime *runtime, LiveFight *live, Player *winner, Player *loser) {
    Fight *fight = &live->fight;
    standing_in(fight, winner)->won++;
    standing_in(fight, loser)->lost++;
    if (!fight->match.is_unpaid) {
        standings_rate(standing_in(fight, winner), standing_in(fight, loser), runtime->now.wall_s);
    }
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        MatchSeat *rated = &fight->match.seats[seat];
        rated->rating_change = standing_rating(standing_in(fight, live->players[seat])) - rated->rating;
        standings_save(runtime, live->players[seat]);
    }
}

void matches_conclude(Runtime *runtime, Fight *fight) {
    Match *match = &fight->match;
    if (!match->is_between_players || match->ending == ENDING_VOID) {
        return;
    }
    TeamId team = fight_verdict(fight) == VERDICT_FIRST_WON ? TEAM_FIRST : TEAM_SECOND;
    Player *winner = players_find_id(runtime, fight->seats[fight_leader(fight, team)].player);
    Player *loser = live_fight_leader(live_fight_of(winner), team_other(team));
    match->is_unpaid = !daily_count_win(standings_today(standings_of(winner), runtime->now.wall_s), loser->account.id,
                                        match->terms.is_rated);
    standings_save(runtime, winner);
    if (match->terms.is_rated) {
        rate(runtime, live_fight_of(winner), winner, loser);
    }
}

bool matches_find_preset(Call *call, const char *key, const PresetParty **preset) {
    bool is_wanted = key && key[0] != '\0';
    *preset = is_wanted ? content_preset(call->runtime->content, key) : NULL;
    if (is_wanted && !*preset) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no party '%s' to borrow.", key);
    }
    return !call->is_refused;
}
