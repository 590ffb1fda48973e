// The full-screen front end: it shows the screen for the model's stage, and turns presses into the model's actions.
// It holds only what is about the showing, such as cursors and half-typed text, and needs no terminal.
#pragma once

#include "client/model/client.h"
#include "client/screens/key_guard.h"
#include "client/screens/popup.h"
#include "client/ui/keymap.h"
#include "client/ui/layouts.h"

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24, HOTSPOTS_MAX = 96, FORM_FIELDS_MAX = 4 };

// A place that can be clicked, as last drawn.
typedef struct Hotspot {
    Rect rect;
    Command command;
} Hotspot;

// What the present screen keeps between presses. It starts zeroed with each new screen.
typedef struct ScreenState {
    int cursor;
    int scroll;
    bool is_typing;
    TextField fields[FORM_FIELDS_MAX];
    int field_count;
    int focus;
    char problem[PROBLEM_SIZE];
} ScreenState;

typedef struct Screen Screen;

struct App {
    Client *client; // borrowed
    Canvas canvas;
    Keymap keymap;
    Layout layout; // of the last letter pressed
    bool has_explained_korean;
    bool holds_title; // until a key is pressed, though the game is already starting behind it
    bool shows_help;
    bool is_too_small;
    bool wants_to_quit;
    ScreenState state;
    Popup popup;
    char opponent[TEXT_FIELD_SIZE]; // whom the popups of a challenge are about
    Hotspot hotspots[HOTSPOTS_MAX];
    int hotspot_count;

    // What was last on show, to notice when it changes.
    Stage stage;
    const Screen *screen;
    FightId fight_id;
    int fight_turn;
    bool showed_kindling;
    bool showed_telling;
    KeyMeanings meanings;

    // The last press that was obeyed.
    Key last_key;
    int64_t last_press_ms;
    bool is_in_run;      // it was a step or a letter, on the screen that is still on show
    bool has_just_acted; // the screen has not been looked at since
    KeyGuard guard;
};

// How much of a large terminal a screen takes. It sits in the middle, and all but the last have one surround.
typedef enum Extent {
    EXTENT_USUAL, // 80x24
    EXTENT_TALL,  // for a list: up to TALL_HEIGHT_MAX
    EXTENT_WIDE,  // for a whole party side by side, if that fits
    EXTENT_WHOLE,
} Extent;

enum { TALL_HEIGHT_MAX = 56, WIDE_WIDTH = PARTY_MAX * (FIGURE_WIDTH_MAX + 1) };

struct Screen {
    const char *help; // what the screen is for, with keys in braces
    Extent extent;
    void (*draw)(App *app, Canvas *canvas);
    KeyTable (*keys)(const App *app);
    TextField *(*field)(App *app); // optional: where typing goes, or NULL
    void (*on_edit)(App *app);     // optional
    void (*on_show)(App *app);     // optional: when the screen opens, and in a fight at each new turn
};

App *app_create(Client *client, Look look);
void app_free(App *app);

void app_press(App *app, Press press);

// Draws to app->canvas.
void app_draw(App *app, int width, int height);

// When the picture changes by itself, apart from the model's deadlines; or NEVER.
int64_t app_deadline(const App *app);

// For screens, while drawing. The rect is within the canvas's frame.
void app_add_hotspot(App *app, Rect rect, Command command);

// The game's own words, with each key in braces as this player presses it: "Press {m}."
Sentence with_keys(const App *app, const char *words);

// Commands that many screens bind.
void command_quit(App *app, int unused);
void command_ask_to_quit(App *app, int unused);
void command_game_menu(App *app, int unused);
void command_turn_to(App *app, int page);
