// A kept fight, from the server or from a file, and the player's place in it. It is shown from its own turns and cast
// alone, so it stays right whatever has since happened to the rules or the content.
#pragma once

#include "client/model/fights/playback.h"
#include "client/model/file_name.h"
#include "proto/replay_file.h"

typedef struct ReplayPlayer {
    bool is_open;
    bool is_from_file;
    Stage came_from; // unless it is from a file
    Replay replay;
    Arena arena;
    Cast cast;
    Playback fight;
    int step; // among the turns
    bool is_autoplaying;
    bool wants_saving;
    char note[PROBLEM_SIZE]; // where it was saved, or why not
} ReplayPlayer;

static inline ReplayPlayer *client_replay(const Client *client) {
    return client->states[CLIENT_FEATURE_replay];
}

// Each opens it once it has arrived, if the page is still the same. The request is for any method that gives a Replay.
void replay_ask(Client *client, const Request *request);
void replay_fetch(Client *client, FightId id);

// Opens the contents of a file. A problem calls the file by `name`.
bool replay_open_file(Client *client, const char *name, Bytes bytes, Problem *problem);

// Each stops the autoplay. Going on first finishes a turn that is still being told.
void replay_go_on(Client *client);
void replay_go_to(Client *client, int step);
void replay_toggle_autoplay(Client *client);

bool replay_can_be_saved(const Client *client);
void replay_save(Client *client);

// For the I/O layer: when the player has asked to save, appends the file's contents and gives a name for it that has
// only ASCII letters, digits and hyphens. It reports back with a sentence.
bool replay_take_save(Client *client, Buffer *contents, char name[static FILE_NAME_SIZE]);
void replay_on_saved(Client *client, const char *outcome);
