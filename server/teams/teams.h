// The teams that a player has saved. Each is only a named list of species: it is checked against a format when it is
// brought to a fight.
#pragma once

#include "server/features.h"
#include "server/runtime/call.h"

typedef struct SavedTeam {
    int64_t id;
    PlayerId owner;
    char name[NAME_SIZE];
    char species[TEAM_SPECIES_MAX][KEY_SIZE]; // by key, so that a host's renumbering cannot change who is in it
    int count;
} SavedTeam;

extern const RecordType SavedTeam_record;
extern const RecordQuery teams_of_player;

typedef struct SavedTeams {
    SavedTeam *all; // owned; oldest first
    int count;
} SavedTeams;

#define teams_of(player) PLAYER_PART(player, SavedTeams, FEATURE_teams)

// NULL if the player has none with that id.
SavedTeam *teams_find(const Player *player, int64_t id);

// Replaces the team that has this one's id, or else adds it. The caller has checked SAVED_TEAMS_MAX.
void teams_save(Runtime *runtime, Player *player, const SavedTeam *team);
void teams_delete(Runtime *runtime, Player *player, SavedTeam *team);
