#include "server/ladder/matches.h"

#include "common/fight/matchup.h"
#include "server/fights/fights.h"
#include "server/runtime/players.h"
#include "server/trainers/standings.h"
#include "server/trainers/trainers.h"

const Format *matches_ladder_format(const Content *content, MatchKind kind) {
    return kind == MATCH_BATTLE ? content_format(content, LADDER_FORMAT) : NULL;
}

static void level_teams(Runtime *runtime, Fight *fight, SpeciesList teams[static TEAM_COUNT]) {
    const Format *format = content_format_by_id(runtime->content, fight->match.terms.format);
    if (format && format->is_dealt) {
        deal_teams(runtime->content, format, &runtime->rng, teams);
    }
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        if (format) {
            fight_show_team(fight, fight_leader(fight, team), &teams[team], format, runtime->content);
        } else {
            fight_level_seat(fight, fight_leader(fight, team), &teams[team], runtime->content);
        }
    }
}

static Fight set_up(Runtime *runtime, MatchKind kind, Terms terms, MatchPlayer first, Participant second,
                    SpeciesList second_team) {
    Participant participant = trainers_participant(first.player);
    Fight fight = kind == MATCH_DUEL ? setup_player_duel(participant, second, &runtime->rng)
                                     : setup_player_battle(participant, second, runtime->content, &runtime->rng);
    fight.origin.kind = ORIGIN_LADDER;
    fight.match.terms = terms;
    if (terms.is_levelled) {
        level_teams(runtime, &fight, (SpeciesList[]){first.team, second_team});
    }
    return fight;
}

void matches_start(Runtime *runtime, MatchKind kind, Terms terms, MatchPlayer first, MatchPlayer second) {
    terms.is_private = first.wants_privacy || second.wants_privacy;
    Fight fight = set_up(runtime, kind, terms, first, trainers_participant(second.player), second.team);
    for (SeatId seat = 0; seat < fight.seat_count; seat++) {
        const Player *player = players_find_id(runtime, fight.seats[seat].player);
        fight.match.seats[seat].rating = standing_rating(&standings_of(player)->ladders[kind]);
    }
    fights_start(runtime, &fight);
}

void matches_start_double(Runtime *runtime, Terms terms, const MatchPlayer first[], const MatchPlayer second[],
                          int count) {
    Participant teams[TEAM_COUNT][TEAM_PLACES];
    for (int i = 0; i < count; i++) {
        teams[TEAM_FIRST][i] = trainers_participant(first[i].player);
        teams[TEAM_SECOND][i] = trainers_participant(second[i].player);
        terms.is_private |= first[i].wants_privacy || second[i].wants_privacy;
    }
    Fight fight = setup_double_player_battle(teams[TEAM_FIRST], count, teams[TEAM_SECOND], count, runtime->content,
                                             &runtime->rng);
    fight.origin.kind = ORIGIN_LADDER;
    fight.match.terms = terms;
    if (terms.is_levelled && count == 1) {
        level_teams(runtime, &fight, (SpeciesList[]){first->team, second->team});
    }
    for (SeatId seat = 0; seat < fight.seat_count; seat++) {
        const MatchPlayer *seated = seat < count ? &first[seat] : &second[seat - count];
        fight.match.seats[seat].rating = standing_rating(&standings_of(seated->player)->ladders[MATCH_BATTLE]);
        if (terms.is_levelled && count > 1) {
            fight_level_seat(&fight, seat, &seated->team, runtime->content);
        }
    }
    fights_start(runtime, &fight);
}

SpeciesList matches_ready_made_team(Runtime *runtime, const Format *format) {
    const Content *content = runtime->content;
    int start = rng_between(&runtime->rng, 0, content->preset_count - 1);
    for (int i = 0; i < content->preset_count; i++) {
        const PresetParty *preset = &content->presets[(start + i) % content->preset_count];
        SpeciesList team = species_list_of(preset->species, PARTY_MAX + preset->reserve_count);
        if (entries_check_team(content, NULL, format, &team, &(Problem){""})) {
            return team;
        }
    }
    SpeciesList dealt[TEAM_COUNT];
    deal_teams(content, format, &runtime->rng, dealt);
    return dealt[TEAM_SECOND];
}

// Someone who has brought a team to pick from would learn nothing from beating a party that is not even full.
static bool can_stand_in(const Content *content, const Player *owner, MatchPlayer first, const Format *format) {
    return (first.team.count <= format->party_max || trainer_of(owner)->party_count >= format->party_max) &&
           !format->is_dealt && entries_check_team(content, owner, format, &(SpeciesList){0}, &(Problem){""});
}

void matches_start_stand_in(Runtime *runtime, MatchKind kind, MatchPlayer first, const Player *owner) {
    const Format *format = matches_ladder_format(runtime->content, kind);
    if (owner && format && !can_stand_in(runtime->content, owner, first, format)) {
        owner = NULL;
    }
    Trainer stranger = *trainer_of(first.player);
    stranger.fighter.race = (Race)rng_between(&runtime->rng, 0, RACE_COUNT - 1);
    stranger.fighter.archetype = (Archetype)rng_between(&runtime->rng, 0, ARCHETYPE_COUNT - 1);
    SpeciesList team = format && !owner ? matches_ready_made_team(runtime, format) : (SpeciesList){0};
    Participant second =
        owner ? trainers_participant(owner)
              : (Participant){.name = "", .trainer = &stranger, .collection = collection_of(first.player)};
    Fight fight = set_up(runtime, kind, terms_in_format(format), first, second, team);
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
        standings_prove(standings_of(winner), standings_of(loser), fight_match_kind(fight), runtime->now.wall_s);
        standings_rate(standing_in(fight, winner), standing_in(fight, loser), runtime->now.wall_s);
    }
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        assert(live->players[seat]); // a rated fight has one player a side, so nobody is covered for
        MatchSeat *rated = &fight->match.seats[seat];
        rated->rating_change = standing_rating(standing_in(fight, live->players[seat])) - rated->rating;
        standings_save(runtime, live->players[seat]);
    }
}

// A team's first seat may have lost its player, but each team keeps one.
static Player *any_player(const Runtime *runtime, const Fight *fight) {
    const Seat *seat = fight->seats;
    while (seat->player == 0) {
        seat++;
    }
    return players_find_id(runtime, seat->player);
}

void matches_conclude(Runtime *runtime, Fight *fight) {
    Match *match = &fight->match;
    if (!match->is_between_players || match->ending == ENDING_VOID) {
        return;
    }
    TeamId team = fight_verdict(fight) == VERDICT_FIRST_WON ? TEAM_FIRST : TEAM_SECOND;
    LiveFight *live = live_fight_of(any_player(runtime, fight));
    Player *winner = live_fight_leader(live, team);
    Player *loser = live_fight_leader(live, team_other(team));
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        if (live->players[seat] && fight->seats[seat].team == team) {
            DailyCounts *today = standings_today(standings_of(live->players[seat]), runtime->now.wall_s);
            match->is_unpaid |= !daily_count_win(today, loser->account.id, match->terms.is_rated);
            standings_save(runtime, live->players[seat]);
        }
    }
    if (match->terms.is_rated) {
        rate(runtime, live, winner, loser);
    }
}
