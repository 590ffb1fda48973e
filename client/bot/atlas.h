// What a bot has learnt of the valley by walking it, and where it should go next. It sees only what any client is sent.
// A zeroed Atlas is empty.
#pragma once

#include "client/model/client.h"
#include "common/model/route.h"

enum { ATLAS_PAGES_MAX = 128, RECENT_PAGES = 7 };

typedef struct AtlasPage {
    char key[KEY_SIZE];
    int leads_to[MAP_EXITS_MAX]; // pages, counted from 1, for the exits that were ever within reach
    PeopleSet heard;
    bool has_work; // it is unseen, or the story has moved on since
    int last_visit;
} AtlasPage;

typedef struct Atlas {
    AtlasPage pages[ATLAS_PAGES_MAX];
    int page_count;
    int visits;
    int searches; // times that there was nowhere left to go, since the story last moved on
} Atlas;

// To the nearest person who is unheard or wants a fight; or else toward the nearest map with work. With
// `wants_practice`, to and fro on wild ground where the map has any.
bool atlas_plan(Atlas *atlas, const Client *client, bool wants_practice, PeopleSet shunned, Route *route);

void atlas_note_heard(Atlas *atlas, const char *map, int person);

// The maps lately walked are worth another look.
void atlas_note_progress(Atlas *atlas);
