#include "server/runtime/players.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/runtime/name_changes.h"
#include "server/runtime/names.h"
#include "server/runtime/reads.h"
#include "server/runtime/receipts.h"
#include "server/runtime/servers.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

static size_t aligned(size_t size) {
    return (size + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
}

void players_start(Runtime *runtime) {
    Players *players = runtime->players = NEW(Players);
    players->player_size = aligned(sizeof(Player));
    for (int i = 0; i < runtime->features->count; i++) {
        players->part_offsets[i] = players->player_size;
        players->player_size += aligned(runtime->features->rows[i]->player_size);
    }
}

Player *players_find(const Runtime *runtime, const Lookup *lookup) {
    Player *player = NULL;
    if (lookup->kind == LOOKUP_ID) {
        player = players_find_id(runtime, lookup->number);
    } else {
        HASH_FIND(by_name, runtime->players->by_name, lookup->name.text, (unsigned)strlen(lookup->name.text), player);
    }
    if (lookup->kind == LOOKUP_NAME && !player) {
        HASH_FIND(by_key, runtime->players->by_key, lookup->name.key, (unsigned)strlen(lookup->name.key), player);
    }
    return player;
}

Player *players_find_id(const Runtime *runtime, PlayerId id) {
    Player *player = NULL;
    HASH_FIND(by_id, runtime->players->by_id, &id, sizeof id, player);
    return player;
}

Player *players_first(const Runtime *runtime) {
    return runtime->players->by_id;
}

int players_count_online(const Runtime *runtime) {
    return runtime->players->online;
}

int players_count_set_aside(const Runtime *runtime) {
    return runtime->players->set_aside_count;
}

Player *players_make_snapshot(const Runtime *runtime, const PlayerRows *rows) {
    const Receipt *receipt = player_row(rows, &receipt_of_player);
    Player *player = (Player *)NEW_ARRAY(char, runtime->players->player_size);
    player->part_offsets = runtime->players->part_offsets;
    player->next_in_group = player;
    player->account = account_copy(&rows->account);
    player->is_deleted = rows->account.deleted_s != 0;
    if (receipt) {
        receipt_set(player, receipt);
    }
    RUN_HOOK(runtime->features, adopt, runtime, player, rows);
    return player;
}

void players_free_snapshot(const Runtime *runtime, Player *snapshot) {
    if (snapshot) {
        RUN_HOOK(runtime->features, release, snapshot);
        account_free(&snapshot->account);
        free((uint8_t *)snapshot->receipt.reply.data);
        free(snapshot);
    }
}

static void list_by_name(Players *players, Player *player) {
    HASH_ADD(by_name, players->by_name, account.name[0], (unsigned)strlen(player->account.name), player);
    HASH_ADD_KEYPTR(by_key, players->by_key, player->account.name_key, (unsigned)strlen(player->account.name_key),
                    player);
}

static Player *add_to_memory(Runtime *runtime, const PlayerRows *rows) {
    Players *players = runtime->players;
    Player *player = players_make_snapshot(runtime, rows);
    HASH_ADD(by_id, players->by_id, account.id, sizeof(PlayerId), player);
    list_by_name(players, player);
    players_consider_evicting(runtime, player);
    return player;
}

static void copy_account(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(Account, &((const Player *)holder)->account));
}

void players_save_account(Runtime *runtime, Player *player) {
    commits_touch(runtime, player); // not commits_mark_player, because a deleted account is saved too
    commits_mark(runtime, &player->unsaved, copy_account, player, 0);
}

Player *players_create(Runtime *runtime, const Account *account) {
    PlayerRows rows = {.account = *account};
    rows.account.id = ids_next(runtime, ID_PLAYER);
    rows.account.created_s = runtime->now.wall_s;
    runtime->players->names_given++;
    Player *player = add_to_memory(runtime, &rows);
    claims_found(runtime, player->account.id);
    players_save_account(runtime, player);
    return player;
}

void players_delete(Runtime *runtime, Player *player) {
    const FeatureList *features = runtime->features;
    Bindings own = {.number = player->account.id};
    RUN_HOOK(features, account_deleted, runtime, player);
    name_changes_note_deletion(runtime, player);
    commits_cancel(&player->unsaved);
    player->is_deleted = player->is_going = true;
    player->account.deleted_s = runtime->now.wall_s;
    player->account.login_count = 0;
    player->account.is_moderator = false;
    players_save_account(runtime, player);
    batch_delete(commits_batch(runtime), &receipt_of_player, own);
    for (int i = 0; i < features->count; i++) {
        for (const RecordQuery *const *query = features->rows[i]->player_queries; query && *query; query++) {
            batch_delete(commits_batch(runtime), *query, own);
        }
    }
}

void players_adopt(Runtime *runtime, const Load *load) {
    // A copy in memory is at least as new as any load: one that changed cannot leave while the load is out.
    if (players_find_id(runtime, load->players[0]->account.id)) {
        return;
    }
    Player *players[GROUP_MAX] = {0};
    for (int i = 0; i < load->player_count; i++) {
        players[i] = add_to_memory(runtime, load->players[i]);
    }
    RUN_HOOK(runtime->features, adopt_group, runtime, load, players);
}

void players_join_group(Player *player, Player *other) {
    player->next_in_group = other->next_in_group;
    other->next_in_group = player;
}

void players_leave_group(Runtime *runtime, Player *player) {
    Player *before = player;
    while (before->next_in_group != player) {
        before = before->next_in_group;
    }
    before->next_in_group = player->next_in_group;
    player->next_in_group = player;
    if (before != player) {
        players_consider_evicting(runtime, before);
        players_consider_evicting(runtime, player);
    }
}

static void remember_set_aside(Players *players, PlayerId id) {
    for (int i = 0; i < players->set_aside_count; i++) {
        if (players->set_aside[i] == id) {
            return;
        }
    }
    players->set_aside = memory_resize(players->set_aside, (size_t)players->set_aside_count + 1, sizeof id);
    players->set_aside[players->set_aside_count++] = id;
}

Player *players_set_aside(Runtime *runtime, PlayerId id) {
    Player *player = players_find_id(runtime, id);
    remember_set_aside(runtime->players, id);
    if (player) {
        player->is_set_aside = true;
    }
    return player;
}

void players_consider_evicting(Runtime *runtime, Player *player) {
    if (!player->idle_prev) {
        DL_APPEND2(runtime->players->idle, player, idle_prev, idle_next);
    }
}

// The analyzer cannot see that a player is in every table, and that their links agree with the heads.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void stop_considering(Runtime *runtime, Player *player) {
    if (player->idle_prev) {
        DL_DELETE2(runtime->players->idle, player, idle_prev, idle_next);
        player->idle_prev = NULL;
    }
}

void players_set_name(Runtime *runtime, Player *player, const AccountName *name) {
    Players *players = runtime->players;
    HASH_DELETE(by_name, players->by_name, player);
    HASH_DELETE(by_key, players->by_key, player);
    text_copy(player->account.name, sizeof player->account.name, name->text);
    account_set_text(&player->account.name_key, name->key);
    list_by_name(players, player);
    players->names_given++;
    names_forget_namesake(runtime, player->account.id);
    players_save_account(runtime, player);
}

static void unlist(Runtime *runtime, Player *player) {
    stop_considering(runtime, player);
    HASH_DELETE(by_id, runtime->players->by_id, player);
    HASH_DELETE(by_name, runtime->players->by_name, player);
    HASH_DELETE(by_key, runtime->players->by_key, player);
}

static void let_go(Runtime *runtime, Player *player, ServerId to) {
    unlist(runtime, player);
    RUN_HOOK(runtime->features, evicted, runtime, player);
    if (to != 0) {
        claims_send(runtime, player->account.id, to);
    } else if (servers_share_store(runtime)) {
        claims_release(runtime, player->account.id);
    }
}

void players_send_off(Runtime *runtime, Player *player, ServerId to) {
    let_go(runtime, player, to);
    LL_PREPEND2(runtime->players->sent_off, player, idle_next);
}

void players_free_sent_off(Runtime *runtime) {
    while (runtime->players->sent_off) {
        Player *player = runtime->players->sent_off;
        runtime->players->sent_off = player->idle_next;
        players_free_snapshot(runtime, player);
    }
}

static void evict_group(Runtime *runtime, Player *first) {
    Player *next = first->next_in_group;
    first->next_in_group = NULL;
    for (Player *player = next; player; player = next) {
        next = player->next_in_group;
        let_go(runtime, player, 0);
        players_free_snapshot(runtime, player);
    }
}

typedef enum GroupState { GROUP_COMMITTED, GROUP_UNCOMMITTED, GROUP_IN_USE } GroupState;

static GroupState state_of_group(const Runtime *runtime, const Player *first) {
    GroupState state = GROUP_COMMITTED;
    const Player *player = first;
    do {
        if (player->connection || player->is_pinned || player->is_expected) {
            return GROUP_IN_USE;
        }
        state = player->unsaved.last_batch > reads_seen_by_all(runtime) ? GROUP_UNCOMMITTED : state;
        player = player->next_in_group;
    } while (player != first);
    return state;
}

void players_evict(Runtime *runtime) {
    for (Player *player = runtime->players->idle, *next = NULL; player; player = next) {
        GroupState state = state_of_group(runtime, player);
        for (Player *other = player->next_in_group; other != player; other = other->next_in_group) {
            stop_considering(runtime, other); // one entry in the idle list covers the whole group
        }
        next = player->idle_next;
        if (state == GROUP_IN_USE) {
            stop_considering(runtime, player);
        } else if (state == GROUP_COMMITTED) {
            evict_group(runtime, player);
        }
    }
}

void players_free(Runtime *runtime) {
    while (runtime->players->by_id) {
        Player *player = runtime->players->by_id;
        unlist(runtime, player);
        players_free_snapshot(runtime, player);
    }
    free(runtime->players->set_aside);
    free(runtime->players);
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
