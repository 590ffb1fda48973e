// Where the player is in the game. The stage is worked out from the rest of the model each time, so no front end can
// be left on a screen that no longer applies.
#pragma once

#include "client/model/growth.h"
#include "client/model/hints.h"
#include "client/model/opening.h"
#include "client/model/story.h"

typedef enum Stage {
    STAGE_TITLE,
    STAGE_CONNECTING,
    STAGE_LOGIN, // on another's server
    STAGE_NAME,  // on the player's own
    STAGE_RACE,
    STAGE_ARCHETYPE,
    STAGE_STARTER,
    STAGE_RIVAL,
    STAGE_WORLD,
    STAGE_TALK,
    STAGE_FIGHT,
    STAGE_LEVEL_UP,
    STAGE_GROWTH,
    STAGE_SHEET,
    STAGE_JOURNAL,
    STAGE_DIGEST,
    STAGE_COLLECTION,
    STAGE_BESTIARY,
    STAGE_CHAT,
    STAGE_PEOPLE,
    STAGE_PROFILE,
    STAGE_TRADES,
    STAGE_BARTER,
    STAGE_VERSUS,
    STAGE_LEADERS,
    STAGE_LIVE,
    STAGE_WATCH,
    STAGE_REPLAYS,
    STAGE_REPLAY,
    STAGE_COUNT
} Stage;

// What the player has chosen to look at, when nothing more pressing is going on.
typedef enum Page {
    PAGE_MAP,
    PAGE_COLLECTION,
    PAGE_BESTIARY,
    PAGE_SHEET,
    PAGE_JOURNAL,
    PAGE_CHAT,
    PAGE_PEOPLE,
    PAGE_PROFILE,
    PAGE_TRADES,
    PAGE_BARTER,
    PAGE_VERSUS,
    PAGE_LEADERS,
    PAGE_LIVE,
    PAGE_WATCH,
    PAGE_REPLAYS,
    PAGE_REPLAY,
} Page;

typedef struct Flow {
    Page page;
    Page home; // the map or the versus page, whichever was last turned to
    Opening opening;
    Story story;
    GrowthOffer growth;
    Hints hints;
    int bestiary_cursor;
    LevelUpView level_ups[FIGHTER_LEVEL_MAX]; // not yet seen, oldest first
    int level_up_count;
} Flow;

Stage flow_stage(const Client *client);
void flow_turn_to(Client *client, Page page);
void flow_move_in_bestiary(Client *client, int index);

void flow_on_level_up(Client *client, const LevelUpView *level_up);
void flow_close_level_up(Client *client);

// Called when the trainer is first known.
void flow_note_arrival(Client *client);

// Starts what comes next by itself, and fetches the content that the stage shows.
void flow_advance(Client *client);
