#include "server/core/fights.h"

#include "common/base/memory.h"
#include "common/trainer/aftermath.h"
#include "proto/codec.h"
#include "server/core/guards.h"
#include "server/core/levels.h"
#include "server/core/state.h"
#include "server/core/trades.h"
#include "server/core/views.h"
#include "server/core/watchers.h"

Entrant fights_entrant(const Player *player) {
    return (Entrant){player->account.name, &player->trainer, &player->collection};
}

void fights_send_view(Server *server, const Player *player, const Happenings *happenings) {
    if (player->connection) {
        connection_send(server, player->connection,
                        &(Event){EVENT_battle_update, {.battle_update = view_fight(server, player, happenings)}});
    }
}

// A level that a fight earns is rolled with the fight's own stored RNG, so a last turn that is played again after a
// crash brings the same rolls.
static Rng *rng_of(Fight *fight) {
    return fight_kind_is_in_person(fight->kind) ? &fight->duel.rng : &fight->battle.rng;
}

static void settle_for(Server *server, Player *player, Happenings *happenings) {
    Fight *fight = &player->fight->fight;
    Stakes stakes = {&player->trainer, &player->collection, server->tally.last_creature + 1};
    Aftermath aftermath = aftermath_apply(fight, player_side(player), stakes, server->content, happenings);
    if (aftermath.took_id) {
        save_creature(server, player, ++server->tally.last_creature);
        save_tally(server);
    }
    if (aftermath.party_changed) {
        save_party(server, player);
    }
    fights_send_view(server, player, happenings);
    if (aftermath.trainer_changed) {
        levels_award_earned(server, player, rng_of(fight));
        save_trainer(server, player);
        send_trainer(server, player);
    }
    if (fight_is_over(fight) && fight->post != 0) {
        guards_settle(server, fight);
    }
    if (fight_is_over(fight) && player->connection) {
        rooms_enter(server, player);
    }
}

// The part of a step that only a fight between players has. It comes before either side's rewards are added.
static void settle_match(Server *server, LiveFight *live, const Happenings *happenings) {
    clocks_end_turn(server, live);
    if (fight_is_over(&live->fight)) {
        matches_conclude(server, live);
    }
    FightView view = view_fight_in_public(server, &live->fight, SIDE_FIRST, happenings);
    server->encoded.length = 0;
    encode_message(&server->encoded, MESSAGE_OF(FightView, &view));
    replays_record(server, live, buffer_bytes(&server->encoded));
    watchers_tell(server, live, buffer_bytes(&server->encoded));
}

static void settle(Server *server, LiveFight *live, Happenings *happenings) {
    save_fight(server, live);
    do {
        if (live->fight.match.is_between_players) {
            settle_match(server, live, happenings);
        }
        int shared_count = happenings->count;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (live->players[side]) {
                happenings->count = shared_count; // one side's rewards are not the other's news
                settle_for(server, live->players[side], happenings);
            }
        }
        happenings->count = 0;
    } while (fight_go_on(&live->fight, server->content, happenings));
}

void fights_leave_ended(Server *server, Player *player) {
    LiveFight *live = player->fight;
    if (!live) {
        return;
    }
    Player *opponent = player_opponent(player);
    Side side = player_side(player);
    live->players[side] = NULL;
    live->fight.seats[side].departed = player->account.id;
    live->fight.seats[side].player = 0;
    player->fight = NULL;
    if (opponent) {
        save_fight(server, live);
        players_consider_evicting(server, opponent);
        players_consider_evicting(server, player); // may be away, when the host begins the fight
    } else {
        erase_fight(server, live);
    }
}

void fights_start(Server *server, const Fight *mustered) {
    LiveFight *live = NEW(LiveFight);
    live->fight = *mustered;
    live->fight.id = ++server->tally.last_fight;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Player *player = players_find_id(server, mustered->seats[side].player);
        if (player) {
            fights_leave_ended(server, player);
            challenges_lapse(server, player);
            queue_leave(server, player, QUEUE_LEFT);
            watchers_leave(player);
            live->players[side] = player;
            player->fight = live;
            player->trainer.fight = live->fight.id;
            trades_lapse_fighting(server, player);
            save_trainer(server, player);
        }
    }
    Happenings happenings;
    happenings.count = 0;
    fight_begin(&live->fight, server->content, &happenings);
    if (live->players[SIDE_FIRST] && live->players[SIDE_SECOND]) {
        clocks_start(server, live);
    }
    save_tally(server);
    settle(server, live, &happenings);
}

void fights_start_wild(Server *server, Player *player, const Species *species, int level) {
    Creature wild = creature_create(species, level, &server->rng);
    Fight fight = muster_wild(fights_entrant(player), &wild, &server->rng);
    fights_start(server, &fight);
}

Refusal fights_choose(Server *server, Player *player, Choice choice) {
    LiveFight *live = player->fight;
    Pack pack = trainer_pack(&player->trainer, &player->collection);
    Happenings happenings;
    happenings.count = 0;
    int turn = live->fight.turn;
    clocks_catch_up(server, live);
    Refusal refusal = fight_choose(&live->fight, server->content, player_side(player), choice, &pack, &happenings);
    if (refusal == REFUSAL_NONE) {
        save_fight(server, live);
    }
    if (live->fight.turn != turn) {
        settle(server, live, &happenings);
    }
    return refusal;
}

void fights_rule_out(Server *server, LiveFight *live, Side loser, Ending ending) {
    live->fight.match.ending = ending;
    fights_choose(server, live->players[loser], (Choice){.action = ACTION_FORFEIT});
}

void fights_call_off(Server *server, LiveFight *live) {
    Happenings none;
    none.count = 0;
    fight_call_off(&live->fight);
    settle(server, live, &none);
}
