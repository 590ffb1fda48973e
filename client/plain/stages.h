// What --plain does at each stage. To add one, define a PlainStage and give it a row in stages.def.
#pragma once

#include "client/plain/state.h"

// Any member may be left out.
typedef struct PlainStage {
    PromptBuilder build;
    void (*narrate)(Plain *plain);  // tells what has happened there since it was last called
    bool (*read_out)(Plain *plain); // tells and closes what needs no answer; true if there was any

    const char *name;                                     // under which the map offers this page
    bool (*is_offered)(const Client *client);             // for a page that not everyone has
    void (*remind)(const Client *client, Prompt *prompt); // adds a line to the map's prompt if something waits there
} PlainStage;

#define STAGE(stage, name) extern const PlainStage name;
#include "client/plain/stages.def"
#undef STAGE

typedef struct PlainStageRow {
    Stage stage;
    const PlainStage *does;
} PlainStageRow;

extern const PlainStageRow plain_stage_rows[];
extern const int plain_stage_row_count;

// Never NULL.
const PlainStage *plain_stage(Stage stage);
