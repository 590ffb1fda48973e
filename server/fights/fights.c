#include "server/fights/fights.h"

#include "common/fight/doubles.h"
#include "common/trainer/aftermath.h"
#include "proto/fight_views.h"
#include "server/fights/clocks.h"
#include "server/fights/setting.h"
#include "server/fights/teammates.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/trainers/levels.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

FightView fights_view(Runtime *runtime, const Player *player, const Happenings *happenings) {
    live_fight_mask_words(runtime, live_fight_of(player));
    Pack pack = trainer_pack(trainer_of(player), collection_of(player));
    return view_fight(runtime->content, &runtime->scratch, &live_fight_of(player)->fight, player_seat(player), &pack,
                      happenings);
}

void fights_send_view(Runtime *runtime, const Player *player, const Happenings *happenings) {
    if (player->connection) {
        connection_send(runtime, player->connection,
                        &(Event){EVENT_battle_update, {.battle_update = fights_view(runtime, player, happenings)}});
    }
}

// The row of the feature that began a fight, if the fight is over. Otherwise a row without hooks.
static const Feature *origin_to_tell(const Runtime *runtime, const Fight *fight) {
    static const Feature NOBODY = {0};
    for (int i = 0; fight->origin.kind != ORIGIN_NONE && i < runtime->features->count; i++) {
        if (runtime->features->rows[i]->origin == fight->origin.kind) {
            return fight_is_over(fight) ? runtime->features->rows[i] : &NOBODY;
        }
    }
    return &NOBODY;
}

static void settle_for(Runtime *runtime, Player *player, const Feature *origin, Happenings *happenings) {
    Fight *fight = &live_fight_of(player)->fight;
    PlayerRecords records = {trainer_of(player), collection_of(player), ids_peek(runtime, ID_CREATURE)};
    Aftermath aftermath = aftermath_apply(fight, player_seat(player), records, runtime->content, happenings);
    if (origin->own_fight_reward) {
        origin->own_fight_reward(runtime, player, happenings);
    }
    if (aftermath.took_id) {
        trainers_save_creature(runtime, player, ids_next(runtime, ID_CREATURE));
    }
    if (aftermath.party_changed) {
        trainers_save_party(runtime, player);
    }
    fights_send_view(runtime, player, happenings);
    RUN_HOOK(runtime->features, fight_stepped, runtime, player, happenings);
    if (aftermath.trainer_changed) {
        // With the fight's stored RNG, a last turn that is played again after a crash brings the same level rolls.
        levels_award_earned(runtime, player, fight_rng(fight));
        trainers_save(runtime, player);
        trainers_send(runtime, player);
    }
    if (fight_is_over(fight)) {
        RUN_HOOK(runtime->features, fight_ended, runtime, player);
    }
}

// Gives watchers and the replay a step of a fight. It comes before anyone's rewards are added.
static void show_in_public(Runtime *runtime, Fight *fight, const Happenings *happenings) {
    FightView view =
        view_fight_in_public(runtime->content, &runtime->scratch, fight, fight_leader(fight, TEAM_FIRST), happenings);
    runtime->encoded.length = 0;
    encode_message(&runtime->encoded, MESSAGE_OF(FightView, &view));
    RUN_HOOK(runtime->features, fight_shown, runtime, fight, buffer_bytes(&runtime->encoded));
}

static void note_who_missed_the_end(LiveFight *live) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        live->fight.match.seats[seat].has_missed_end = live->players[seat] && !live->players[seat]->connection;
    }
}

static void settle_step(Runtime *runtime, LiveFight *live, Happenings *happenings) {
    Fight *fight = &live->fight;
    const Feature *origin = origin_to_tell(runtime, fight);
    clocks_end_turn(runtime, live);
    if (origin->own_fight_ended) {
        origin->own_fight_ended(runtime, fight);
    }
    if (fight_is_over(fight) && fight->match.clock.seat_count > 0) {
        note_who_missed_the_end(live);
    }
    if (fight->match.is_between_players || fight->loan.is_lent || live->watcher_count > 0) {
        live_fight_mask_words(runtime, live);
        show_in_public(runtime, fight, happenings);
    }
    int shared_count = happenings->count;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        if (live->players[seat]) {
            happenings->count = shared_count; // each player is told only their own rewards
            settle_for(runtime, live->players[seat], origin, happenings);
        }
    }
}

static void settle(Runtime *runtime, LiveFight *live, Happenings *happenings) {
    live_fight_save(runtime, live);
    do {
        settle_step(runtime, live, happenings);
        happenings->count = 0;
    } while (fight_continue(&live->fight, runtime->content, happenings));
}

void fights_start(Runtime *runtime, const Fight *fight) {
    LiveFight *live = live_fight_create(runtime, fight);
    live->fight.id = ids_next(runtime, ID_FIGHT);
    int player_count = 0;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        Player *player = players_find_id(runtime, fight->seats[seat].player);
        if (player) {
            player_count++;
            live_fight_leave(runtime, player);
            live_fight_seat(live, seat, player);
            live->fight.seats[seat].attire = trainer_of(player)->attire;
            trainer_of(player)->fight = live->fight.id;
            RUN_HOOK(runtime->features, fight_started, runtime, player);
            trainers_save(runtime, player);
        }
    }
    setting_settle(runtime, &live->fight, live_fight_first_player(live));
    Happenings happenings;
    happenings.count = 0;
    fight_begin(&live->fight, runtime->content, &happenings);
    if (player_count > 1 || fight->match.is_between_players) {
        clocks_start(runtime, live);
    }
    settle(runtime, live, &happenings);
    clocks_note_choice(runtime, live);
}

void fights_play_unattended(Runtime *runtime, Fight *fight) {
    Happenings happenings;
    happenings.count = 0;
    fight->id = ids_next(runtime, ID_FIGHT);
    fight_open(fight, runtime->content, &happenings);
    do {
        show_in_public(runtime, fight, &happenings);
        happenings.count = 0;
    } while (fight_step(fight, runtime->content, &happenings));
}

void fights_meet(Runtime *runtime, Player *player, const Creature *wild) {
    Fight fight = setup_wild_battle(trainers_participant(player), wild, runtime->content, &runtime->rng);
    fights_start(runtime, &fight);
}

void fights_start_wild(Runtime *runtime, Player *player, const Species *species, int level) {
    Creature wild = creature_create_wild(species, level, &runtime->rng);
    fights_meet(runtime, player, &wild);
}

// Opponents and watchers are told nothing until the turn is settled.
static void tell_team(Runtime *runtime, const LiveFight *live, TeamId team) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->players[seat] && live->fight.seats[seat].team == team) {
            fights_send_view(runtime, live->players[seat], NULL);
        }
    }
}

static Refusal apply_choice(Runtime *runtime, Player *player, Choice choice) {
    LiveFight *live = live_fight_of(player);
    Fight *fight = &live->fight;
    SeatId seat = player_seat(player);
    Pack pack = trainer_pack(trainer_of(player), collection_of(player));
    Happenings happenings;
    happenings.count = 0;
    int turn = fight->turn;
    clocks_catch_up(runtime, live);
    Refusal refusal = fight_choose_as_player(fight, runtime->content, seat, choice, &pack, &happenings);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    live_fight_save(runtime, live);
    if (fight->turn != turn) {
        settle(runtime, live, &happenings);
    } else if (fight_is_double(fight) || fight_is_group_hollow(fight)) {
        tell_team(runtime, live, fight->seats[seat].team);
    }
    clocks_note_choice(runtime, live);
    return REFUSAL_NONE;
}

Refusal fights_choose(Runtime *runtime, Player *player, Choice choice) {
    if (choice.action == ACTION_FORFEIT && fights_withdraw(runtime, player)) {
        return REFUSAL_NONE;
    }
    return apply_choice(runtime, player, choice);
}

// After a change of controller, lets the computer choose. If that settles nothing, those teams are still told.
static void go_on(Runtime *runtime, LiveFight *live, const bool changed_teams[static TEAM_COUNT]) {
    Happenings happenings;
    happenings.count = 0;
    live_fight_save(runtime, live);
    if (fight_continue(&live->fight, runtime->content, &happenings)) {
        settle(runtime, live, &happenings);
    } else {
        for (TeamId team = 0; team < TEAM_COUNT; team++) {
            if (changed_teams[team]) {
                tell_team(runtime, live, team);
            }
        }
    }
    clocks_note_seats(runtime, live);
}

void fights_cover(Runtime *runtime, LiveFight *live, const bool seats[static SEATS_MAX]) {
    bool changed_teams[TEAM_COUNT] = {false};
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (seats[seat]) {
            fight_set_controller(&live->fight, seat, COVERING_CONTROLLER);
            changed_teams[live->fight.seats[seat].team] = true;
        }
    }
    go_on(runtime, live, changed_teams);
}

void fights_welcome_back(Runtime *runtime, Player *player) {
    LiveFight *live = live_fight_of(player);
    SeatId seat = player_seat(player);
    clocks_catch_up(runtime, live);
    if (seat_is_covered(live, seat)) {
        fight_set_controller(&live->fight, seat, CONTROLLER_PLAYER);
        live_fight_save(runtime, live);
        tell_team(runtime, live, live->fight.seats[seat].team);
    } else {
        fights_send_view(runtime, player, NULL);
    }
    clocks_note_seats(runtime, live);
}

static void send_farewell(Runtime *runtime, const Player *player) {
    if (!player->connection) {
        return;
    }
    FightView view = fights_view(runtime, player, NULL);
    view.has_result = true;
    view.result = RESULT_FLED;
    view.ending = ENDING_LEFT;
    view.has_clock = false;
    view.choices_count = view.forecasts_count = 0;
    connection_send(runtime, player->connection, &(Event){EVENT_battle_update, {.battle_update = view}});
}

// With nobody at work beside it, the computer would play the fight out unseen.
static void end_covers(LiveFight *live, TeamId team) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->fight.seats[seat].team == team && seat_is_covered(live, seat)) {
            fight_set_controller(&live->fight, seat, CONTROLLER_PLAYER);
        }
    }
}

bool fights_withdraw(Runtime *runtime, Player *player) {
    if (!player_is_fighting(player) || !seat_has_teammate(live_fight_of(player), player_seat(player))) {
        return false;
    }
    LiveFight *live = live_fight_of(player);
    SeatId seat = player_seat(player);
    TeamId team = live->fight.seats[seat].team;
    clocks_catch_up(runtime, live);
    send_farewell(runtime, player);
    if (!seat_has_teammate_at_work(live, seat)) {
        end_covers(live, team);
    }
    fight_set_controller(&live->fight, seat, COVERING_CONTROLLER);
    live_fight_leave(runtime, player);
    clocks_note_leaving(runtime, live, player);
    trainer_of(player)->fight = 0;
    trainers_save(runtime, player);
    trainers_send(runtime, player);
    RUN_HOOK(runtime->features, fight_ended, runtime, player);
    go_on(runtime, live, (bool[TEAM_COUNT]){team == TEAM_FIRST, team == TEAM_SECOND});
    return true;
}

void fights_force_forfeit(Runtime *runtime, LiveFight *live, SeatId loser, Ending ending) {
    live->fight.match.ending = ending;
    apply_choice(runtime, live->players[loser], (Choice){.action = ACTION_FORFEIT});
}

void fights_call_off(Runtime *runtime, LiveFight *live) {
    Happenings none;
    none.count = 0;
    fight_call_off(&live->fight);
    settle(runtime, live, &none);
}

int fights_count_live(const Runtime *runtime) {
    int count = 0;
    for (const Player *player = players_first(runtime); player; player = players_next(player)) {
        count += player_is_fighting(player) && live_fight_first_connected(live_fight_of(player)) == player;
    }
    return count;
}
