// What a bot has learnt of the valley by walking it, and where it should go next. It sees only what any client is sent.
// A zeroed Atlas is empty.
#pragma once

#include "client/model/client.h"
#include "common/model/chart.h"
#include "common/model/route.h"

enum { RECENT_PAGES = 9 };

// The bot's notes on one map.
typedef struct AtlasPage {
    PeopleSet heard;
    int note_hash; // when the map's note changes, whoever was heard may have more to say
    // By the place of a map that leads here: coming from there it would find nothing to do, unless the story moves on.
    // A map may be in parts, so having finished one side says nothing of the other.
    bool is_done_from[CHARTED_MAX];
    bool is_visited;
    int crossings; // times that it has left this map since it last spoke to anyone
} AtlasPage;

typedef struct Atlas {
    Chart chart;                  // with the exits that were ever within reach
    AtlasPage pages[CHARTED_MAX]; // by place in the chart
    int here;                     // where it last planned
    int came_from;
    int searches; // times that there was nowhere left to go, since the story last moved on
} Atlas;

// To the nearest person who is unheard or wants a fight; or else toward the nearest map with work. With
// `wants_practice`, to and fro on wild ground where the map has any.
bool atlas_plan(Atlas *atlas, const Client *client, bool wants_practice, PeopleSet avoided, Route *route);

void atlas_note_heard(Atlas *atlas, const char *map, int person);

// The maps lately found are worth another look.
void atlas_note_progress(Atlas *atlas);
