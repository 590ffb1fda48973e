// The screen for each stage. To add one: a Stage in the model, a file here, and a row in app.c.
#pragma once

#include "client/screens/app.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "client/ui/wording.h"

extern const Screen title_screen;
extern const Screen connecting_screen;
extern const Screen login_screen;
extern const Screen name_screen;
extern const Screen own_trainers_screen;
extern const Screen doubt_screen;
extern const Screen password_screen;
extern const Screen delete_screen;
extern const Screen friends_screen;
extern const Screen calling_screen; // race and archetype
extern const Screen starter_screen;
extern const Screen rival_screen;
extern const Screen world_screen;
extern const Screen talk_screen;
extern const Screen fight_screen;
extern const Screen level_up_screen;
extern const Screen sheet_screen;
extern const Screen journal_screen;
extern const Screen digest_screen;
extern const Screen growth_screen;
extern const Screen collection_screen;
extern const Screen bestiary_screen;
extern const Screen versus_screen;
extern const Screen leaders_screen;
extern const Screen live_screen;
extern const Screen watch_screen;
extern const Screen replays_screen;
extern const Screen replay_screen;

// The sky, the lantern and the game's name, over which the first screens put their own panel.
void draw_title_scene(Canvas *canvas);

// The map around the player, with everyone on it.
void draw_map(const Client *client, Canvas *canvas, Rect rect);

// The next thing to do, in one line.
void draw_goal(const Client *client, Canvas *canvas, int y);

// The hint that is due, across one row. False if there is none.
bool draw_hint(const App *app, Canvas *canvas, int y);

// A fight that is fought, watched or replayed.
typedef struct FightScene {
    const Client *client;
    const FightMirror *fight;
} FightScene;

// Both sides of a fight: their plates and figures.
void draw_arena(FightScene scene, Canvas *canvas, Rect rect);

// An attack's name, type and power, then its sentence.
void draw_attack(Canvas *canvas, Rect rect, const char *kind, const AttackView *attack);

// NULL while it is being fetched.
const Figure *species_figure(const Client *client, int number);

// The rows that move through a long list, by a command that takes the distance.
#define LIST_KEYS(move) \
    {{PRESS_DOWN, 'j', PRESS_WHEEL_DOWN}, {move, 1}, IN_FOOTER, "↑↓", "move"}, \
        {{PRESS_UP, 'k', PRESS_WHEEL_UP}, {move, -1}, UNLISTED}, \
        {{PRESS_PAGE_DOWN, PRESS_RIGHT}, {move, 18}, IN_HELP, "PgUp PgDn", "a page at a time"}, \
        {{PRESS_PAGE_UP, PRESS_LEFT}, {move, -18}, UNLISTED}, \
        {{PRESS_END}, {move, VALUE_MAX}, IN_HELP, "Home End", "first or last"}, { \
        {PRESS_HOME}, {move, -VALUE_MAX}, UNLISTED \
    }
