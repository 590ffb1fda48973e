#include "server/teams/teams.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/store/fields.h"

#include <string.h>

STORED(SavedTeam)
    KEPT(id, id, HOLDS_LONG)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    ARRAY(species, count, HOLDS_CHARS)
END_STORED

const RecordType SavedTeam_record = {"teams", SavedTeam_type, OWNED_BY(SavedTeam, owner)};
const RecordQuery teams_of_player = {&SavedTeam_record, "owner = ?1", "id"};

SavedTeam *teams_find(const Player *player, int64_t id) {
    for (int i = 0; i < teams_of(player)->count; i++) {
        if (teams_of(player)->all[i].id == id) {
            return &teams_of(player)->all[i];
        }
    }
    return NULL;
}

static void copy_team(StoreJob *batch, const void *holder, int64_t id) {
    const SavedTeam *team = teams_find(holder, id);
    if (team) {
        batch_put(batch, RECORD_OF(SavedTeam, team));
    } else {
        batch_remove(batch, &SavedTeam_record, id);
    }
}

void teams_save(Runtime *runtime, Player *player, const SavedTeam *team) {
    SavedTeams *teams = teams_of(player);
    SavedTeam *kept = teams_find(player, team->id);
    if (!kept) {
        teams->all = memory_resize(teams->all, (size_t)teams->count + 1, sizeof(SavedTeam));
        kept = &teams->all[teams->count++];
    }
    *kept = *team;
    commits_mark_player(runtime, player, copy_team, team->id);
}

void teams_delete(Runtime *runtime, Player *player, SavedTeam *team) {
    SavedTeams *teams = teams_of(player);
    commits_mark_player(runtime, player, copy_team, team->id);
    teams->count--;
    memmove(team, team + 1, (size_t)(teams->all + teams->count - team) * sizeof *team);
}
