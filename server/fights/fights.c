#include "server/fights/fights.h"

#include "common/base/memory.h"
#include "common/trainer/aftermath.h"
#include "server/fights/clocks.h"
#include "server/fights/views.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/trainers/levels.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

void fights_send_view(Runtime *runtime, const Player *player, const Happenings *happenings) {
    if (player->connection) {
        connection_send(
            runtime, player->connection,
            &(Event){EVENT_battle_update,
                     {.battle_update = view_fight(runtime->content, &runtime->scratch, player, happenings)}});
    }
}

// A level that a fight earns is rolled with the fight's own stored RNG, so a last turn that is played again after a
// crash brings the same rolls.
static Rng *rng_of(Fight *fight) {
    return fight_kind_is_in_person(fight->kind) ? &fight->duel.rng : &fight->battle.rng;
}

static void settle_for(Runtime *runtime, Player *player, Happenings *happenings) {
    Fight *fight = &live_fight_of(player)->fight;
    Stakes stakes = {trainer_of(player), collection_of(player), ids_peek(runtime, ID_CREATURE)};
    Aftermath aftermath = aftermath_apply(fight, player_side(player), stakes, runtime->content, happenings);
    if (aftermath.took_id) {
        trainers_save_creature(runtime, player, ids_next(runtime, ID_CREATURE));
    }
    if (aftermath.party_changed) {
        trainers_save_party(runtime, player);
    }
    fights_send_view(runtime, player, happenings);
    if (aftermath.trainer_changed) {
        levels_award_earned(runtime, player, rng_of(fight));
        trainers_save(runtime, player);
        trainers_send(runtime, player);
    }
    if (fight_is_over(fight)) {
        RUN_HOOK(runtime->features, fight_ended, runtime, player, fight);
    }
}

// The part of a step that only a fight between players has. It comes before either side's rewards are added.
static void settle_match(Runtime *runtime, LiveFight *live, const Happenings *happenings) {
    clocks_end_turn(runtime, live);
    if (fight_is_over(&live->fight)) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            live->fight.match.sides[side].has_missed_end = !live->players[side]->connection;
        }
        RUN_HOOK(runtime->features, fight_decided, runtime, &live->fight);
    }
    FightView view = view_fight_in_public(runtime->content, &runtime->scratch, &live->fight, SIDE_FIRST, happenings);
    runtime->encoded.length = 0;
    encode_message(&runtime->encoded, MESSAGE_OF(FightView, &view));
    RUN_HOOK(runtime->features, fight_shown, runtime, &live->fight, buffer_bytes(&runtime->encoded));
}

static void settle(Runtime *runtime, LiveFight *live, Happenings *happenings) {
    live_fight_save(runtime, live);
    do {
        if (live->fight.match.is_between_players) {
            settle_match(runtime, live, happenings);
        }
        int shared_count = happenings->count;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (live->players[side]) {
                happenings->count = shared_count; // one side's rewards are not the other's news
                settle_for(runtime, live->players[side], happenings);
            }
        }
        happenings->count = 0;
    } while (fight_go_on(&live->fight, runtime->content, happenings));
}

void fights_start(Runtime *runtime, const Fight *mustered) {
    LiveFight *live = NEW(LiveFight);
    live->fight = *mustered;
    live->fight.id = ids_next(runtime, ID_FIGHT);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Player *player = players_find_id(runtime, mustered->seats[side].player);
        if (player) {
            live_fight_leave(runtime, player);
            live_fight_seat(live, side, player);
            trainer_of(player)->fight = live->fight.id;
            RUN_HOOK(runtime->features, fight_started, runtime, player);
            trainers_save(runtime, player);
        }
    }
    Happenings happenings;
    happenings.count = 0;
    fight_begin(&live->fight, runtime->content, &happenings);
    if (live->players[SIDE_FIRST] && live->players[SIDE_SECOND]) {
        clocks_start(runtime, live);
    }
    settle(runtime, live, &happenings);
}

void fights_start_wild(Runtime *runtime, Player *player, const Species *species, int level) {
    Creature wild = creature_create(species, level, &runtime->rng);
    Fight fight = muster_wild(trainers_entrant(player), &wild, &runtime->rng);
    fights_start(runtime, &fight);
}

Refusal fights_choose(Runtime *runtime, Player *player, Choice choice) {
    LiveFight *live = live_fight_of(player);
    Pack pack = trainer_pack(trainer_of(player), collection_of(player));
    Happenings happenings;
    happenings.count = 0;
    int turn = live->fight.turn;
    clocks_catch_up(runtime, live);
    Refusal refusal = fight_choose(&live->fight, runtime->content, player_side(player), choice, &pack, &happenings);
    if (refusal == REFUSAL_NONE) {
        live_fight_save(runtime, live);
    }
    if (live->fight.turn != turn) {
        settle(runtime, live, &happenings);
    }
    return refusal;
}

void fights_rule_out(Runtime *runtime, LiveFight *live, Side loser, Ending ending) {
    live->fight.match.ending = ending;
    fights_choose(runtime, live->players[loser], (Choice){.action = ACTION_FORFEIT});
}

void fights_call_off(Runtime *runtime, LiveFight *live) {
    Happenings none;
    none.count = 0;
    fight_call_off(&live->fight);
    settle(runtime, live, &none);
}

// Each fight once, by the first of its players who is connected.
int fights_count_live(const Runtime *runtime) {
    int count = 0;
    for (const Player *player = runtime->players->by_id; player; player = player->by_id.next) {
        const Player *opponent = player_opponent(player);
        count += player->connection && player_is_fighting(player) &&
                 !(opponent && opponent->connection && player_side(player) == SIDE_SECOND);
    }
    return count;
}
