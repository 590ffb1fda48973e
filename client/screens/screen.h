// What a screen is, and the state that screens are handed. That is only what is about the showing, such as cursors and
// half-typed text.
#pragma once

#include "client/screens/key_filter.h"
#include "client/screens/popup.h"
#include "client/ui/keymap.h"
#include "client/ui/landscape.h"
#include "client/ui/layouts.h"

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24, HOTSPOTS_MAX = 160, FORM_FIELDS_MAX = 4 };

// A place that can be clicked, as last drawn.
typedef struct Hotspot {
    Rect rect;
    Command command;
} Hotspot;

// Where a screen last drew a grid of tiles or squares, so that one hotspot serves for all of them.
typedef struct Grid {
    Point origin; // of its first, on the whole canvas; this may be out of view
    int width;    // of each
    int height;
} Grid;

// What the present screen keeps between presses. It starts zeroed with each new screen.
typedef struct ScreenState {
    int cursor;
    int scroll;
    bool is_typing;
    bool shows_kits;  // in a battle, or on a species' card
    bool shows_teams; // to a watcher
    TextField fields[FORM_FIELDS_MAX];
    int field_count;
    int focus;
    char problem[PROBLEM_SIZE];
} ScreenState;

// What `y` last stood for on the strip of things that wait for an answer.
typedef struct PendingQuestion {
    RowAction accept; // NULL for nothing
    int64_t settles_ms;
    char name[NAME_SIZE];
} PendingQuestion;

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
    bool has_drawn_talk;
    ScreenState state;
    Popup popup;
    TextField line; // of chat at a fight, which outlasts a change of screen

    Hotspot hotspots[HOTSPOTS_MAX];
    int hotspot_count;
    Grid grid;
    Point click; // the last

    // What was last on show, to notice when it changes.
    Stage stage;
    const Screen *screen;
    FightId fight_id;
    int fight_turn;
    bool was_in_game;
    bool showed_beacon_scene;
    bool showed_playback;
    KeyMeanings meanings;
    PendingQuestion question;

    // The last press that was obeyed.
    Key last_key;
    int64_t last_press_ms;
    bool is_in_run;      // it was a step or a typed letter, so more may follow
    bool has_just_acted; // nothing has been drawn since
    KeyFilter key_filter;
};

// How much of a large terminal a screen takes. It sits in the middle, with a backdrop round it.
typedef enum Extent {
    EXTENT_USUAL, // 80x24
    EXTENT_LOG,   // for a fight, whose log can use a few more rows: up to LOG_HEIGHT_MAX
    EXTENT_TALL,  // for a list: up to TALL_HEIGHT_MAX
    EXTENT_WIDE,  // for a whole party side by side, if that fits
    EXTENT_WHOLE,
} Extent;

enum { LOG_HEIGHT_MAX = 30, TALL_HEIGHT_MAX = 56, WIDE_WIDTH = PARTY_MAX * (FIGURE_WIDTH_MAX + 1) };

struct Screen {
    const char *help; // what the screen is for, with keys in braces
    Extent extent;
    void (*draw)(App *app, Canvas *canvas);
    KeyTable (*keys)(const App *app);
    TextField *(*field)(App *app); // optional: where typing goes, or NULL
    void (*on_edit)(App *app);     // optional
    void (*on_show)(App *app);     // optional: when the screen opens, and in a fight at each new turn

    // All of these are optional.
    bool (*applies)(const Client *client);        // for one of several screens of a stage
    Landscape (*landscape)(const Client *client); // round it on a large terminal, in place of the plain one
    MenuBuilder menu;                             // whose rows it shows, and command_choose_key picks from
    bool interrupts;                              // the game puts it up unasked
    bool walks;                                   // its arrow keys walk, so the wheel does not stand in for them
    bool has_talk;                                // its letters are chat: see fight_talk.h
    Binding shortcut;                             // opens it from the map and from the list of players
    bool (*is_offered)(const Client *client);     // if not, it has no shortcut
    Sentence (*badge)(const App *app);            // at the top of the map, unless it is empty; a click opens the screen
};

// For screens, while drawing. The rect is within the canvas's frame.
void app_add_hotspot(App *app, Rect rect, Command command);

// The tile or square of `grid` that was last clicked.
Point app_clicked_square(const App *app);

// The game's own words, with each key in braces as this player presses it: "Press {m}."
Sentence with_keys(const App *app, const char *words);

// Commands that many screens bind.
void command_quit(App *app, int unused);
void command_ask_to_quit(App *app, int unused);

void command_turn_to(App *app, int page);
void command_go_home(App *app, int unused); // the map, or the versus page if the player came from there
void command_choose_key(App *app, int key); // the row of the screen's menu that has the key

// Builds the menu of the screen that is on show.
void screen_menu(const App *app, Menu *menu);

// Does what a row of one of the model's menus says.
void app_choose_row(App *app, const MenuRow *row);

// Binds each row of the screen's menu to its own key.
void keys_add_menu(KeyTable *table, const App *app, Prominence prominence);
