#include "server/core/state.h"

#include "common/base/memory.h"
#include "common/trainer/mending.h"
#include "server/core/contacts.h"
#include "server/core/trades.h"

#include <inttypes.h>
#include <utlist.h>

Player *players_find(const Server *server, const Lookup *lookup) {
    Player *player = NULL;
    if (lookup->kind == LOOKUP_ID) {
        player = players_find_id(server, lookup->number);
    } else {
        HASH_FIND(by_name, server->players.by_name, lookup->name.text, (unsigned)strlen(lookup->name.text), player);
    }
    if (lookup->kind == LOOKUP_NAME && !player) {
        HASH_FIND(by_key, server->players.by_key, lookup->name.key, (unsigned)strlen(lookup->name.key), player);
    }
    return player;
}

Player *players_find_id(const Server *server, PlayerId id) {
    Player *player = NULL;
    HASH_FIND(by_id, server->players.by_id, &id, sizeof id, player);
    return player;
}

static Player *enrol(Server *server, const Account *account) {
    Player *player = NEW(Player);
    player->account = *account;
    player->account.logins = memory_copy(account->logins, account->login_count, sizeof(Login));
    player->standings = standings_create(account->id);
    HASH_ADD(by_id, server->players.by_id, account.id, sizeof(PlayerId), player);
    HASH_ADD(by_name, server->players.by_name, account.name[0], (unsigned)strlen(account->name), player);
    HASH_ADD(by_key, server->players.by_key, account.name_key[0], (unsigned)strlen(account->name_key), player);
    players_consider_evicting(server, player);
    return player;
}

Player *players_create(Server *server, const Account *account) {
    Account numbered = *account;
    numbered.id = ++server->tally.last_player;
    numbered.created_s = server->now.wall_s;
    Player *player = enrol(server, &numbered);
    save_tally(server);
    save_account(server, player);
    return player;
}

void player_set_receipt(Player *player, const char *op, const char *method, Bytes reply) {
    Receipt *receipt = &player->receipt;
    free((uint8_t *)receipt->reply.data);
    *receipt =
        (Receipt){.id = player->account.id, .reply = {memory_copy(reply.data, (int)reply.length, 1), reply.length}};
    text_copy(receipt->op, sizeof receipt->op, op);
    text_copy(receipt->method, sizeof receipt->method, method);
}

static Player *adopt_player(Server *server, const StoredPlayer *stored) {
    Player *player = enrol(server, &stored->account);
    player_set_receipt(player, stored->receipt.op, stored->receipt.method, stored->receipt.reply);
    player->receipt.has_fight_before = stored->receipt.has_fight_before;
    player->receipt.fight_before = stored->receipt.fight_before;
    player->has_trainer = stored->has_trainer;
    player->trainer = stored->trainer;
    player->trainer.flags = flags_copy(&stored->trainer.flags);
    player->standings = standings_copy(&stored->standings);
    trades_adopt(server, player, stored);
    contacts_adopt(player, stored);
    for (int i = 0; i < stored->creature_count; i++) {
        Creature creature = stored->creatures[i].creature;
        mend_creature(&creature, server->content); // the store has seen to it that its species is known
        collection_put(&player->collection, &creature);
        collection_set_origin(&player->collection, creature.id, &stored->creatures[i].origin);
    }
    if (player->has_trainer) {
        mend_trainer(&player->trainer, server->content);
    }
    return player;
}

static void adopt_fight(Server *server, const Fight *stored, Player *const players[], int player_count) {
    LiveFight *live = NEW(LiveFight);
    live->fight = *stored;
    bool can_go_on = mend_fight(&live->fight, server->content);
    for (int i = 0; i < player_count; i++) {
        if (can_go_on) {
            players[i]->fight = live;
            live->players[stored->seats[SIDE_FIRST].player == players[i]->account.id ? SIDE_FIRST : SIDE_SECOND] =
                players[i];
        } else {
            players[i]->trainer.fight = 0;
            save_trainer(server, players[i]);
        }
    }
    if (!can_go_on) {
        save_removal(server, RECORD_TIMED_FIGHT, live->fight.id);
        erase_fight(server, live);
    } else if (player_count == SIDE_COUNT && !fight_is_over(&live->fight)) {
        clocks_resume(server, live);
    }
}

Player *players_adopt(Server *server, const Loaded *loaded) {
    // A copy in memory is at least as new as any load: it could have left only after a commit queued behind this one.
    Player *resident = players_find_id(server, loaded->players[0].account.id);
    if (resident) {
        return resident;
    }
    Player *players[SIDE_COUNT] = {adopt_player(server, &loaded->players[0])};
    for (int i = 1; i < loaded->player_count; i++) {
        players[i] = adopt_player(server, &loaded->players[i]);
    }
    if (loaded->fight) {
        adopt_fight(server, loaded->fight, players, loaded->player_count);
    } else if (players[0]->trainer.fight != 0) {
        save_removal(server, RECORD_TIMED_FIGHT, players[0]->trainer.fight);
        players[0]->trainer.fight = 0;
        save_trainer(server, players[0]);
    }
    return players[0];
}

static void count_set_aside(Players *players, PlayerId id) {
    for (int i = 0; i < players->set_aside_count; i++) {
        if (players->set_aside[i] == id) {
            return;
        }
    }
    players->set_aside = memory_resize(players->set_aside, (size_t)players->set_aside_count + 1, sizeof id);
    players->set_aside[players->set_aside_count++] = id;
}

void players_set_aside(Server *server, const Damage *damage) {
    for (; damage; damage = damage->next) {
        if (damage->owner == 0) {
            log_line(server, "Passed over what is damaged: %s", damage->problem.text);
            continue;
        }
        log_line(server, "Account %" PRId64 " is set aside, with its data, because it is damaged: %s", damage->owner,
                 damage->problem.text);
        count_set_aside(&server->players, damage->owner);
        Player *player = players_find_id(server, damage->owner);
        if (player) {
            player->is_set_aside = true;
        }
        if (player && player->connection) {
            connection_close(server, player->connection, PARTING_KICKED, SET_ASIDE_MESSAGE);
        }
    }
}

void players_consider_evicting(Server *server, Player *player) {
    if (!player->idle_prev) {
        DL_APPEND2(server->players.idle, player, idle_prev, idle_next);
    }
}

// The analyzer cannot see that a player is in every table, and that their links agree with the heads.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void stop_considering(Server *server, Player *player) {
    if (player->idle_prev) {
        DL_DELETE2(server->players.idle, player, idle_prev, idle_next);
        player->idle_prev = NULL;
    }
}

static void free_player(Server *server, Player *player) {
    stop_considering(server, player);
    HASH_DELETE(by_id, server->players.by_id, player);
    HASH_DELETE(by_name, server->players.by_name, player);
    HASH_DELETE(by_key, server->players.by_key, player);
    collection_free(&player->collection);
    standings_free(&player->standings);
    free(player->account.logins);
    free((uint8_t *)player->receipt.reply.data);
    free(player->unsaved.belongings);
    flags_free(&player->trainer.flags);
    free(player->trades);
    free(player->contacts);
    free(player);
}

static void free_group(Server *server, Player *player) {
    Player *opponent = player_opponent(player);
    free(player->fight);
    free_player(server, player);
    if (opponent) {
        free_player(server, opponent);
    }
}

void players_evict(Server *server) {
    BatchNumber committed = server->commits.committed;
    for (Player *player = server->players.idle, *next = NULL; player; player = next) {
        Player *opponent = player_opponent(player);
        next = player->idle_next;
        if (player->connection || (opponent && (opponent->connection || player_is_fighting(player)))) {
            stop_considering(server, player);
        } else if (player->last_batch <= committed && (!opponent || opponent->last_batch <= committed) &&
                   (!player->fight || player->fight->last_batch <= committed)) {
            next = next && next == opponent ? next->idle_next : next;
            free_group(server, player);
        }
    }
}

void players_free(Server *server) {
    while (server->players.by_id) {
        free_group(server, server->players.by_id);
    }
    free(server->players.set_aside);
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
