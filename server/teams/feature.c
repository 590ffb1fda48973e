// Saved teams, and what a team builder needs to know.
#include "common/base/memory.h"
#include "common/base/number.h"
#include "server/teams/teams.h"

#include <stdlib.h>

static void adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    Rows stored = player_rows(rows, &teams_of_player);
    int count = int_min(stored.count, SAVED_TEAMS_MAX);
    *teams_of(player) = (SavedTeams){memory_copy(stored.items, count, sizeof(SavedTeam)), count};
}

static void release(Player *player) {
    free(teams_of(player)->all);
}

const Feature teams_feature = {
    .player_size = sizeof(SavedTeams),
    .player_queries = (const RecordQuery *const[]){&teams_of_player, NULL},
    .adopt = adopt,
    .release = release,
};
