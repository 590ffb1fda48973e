// What the files of the plain front end share: its state, and the ways to tell and to ask.
#pragma once

#include "client/model/travel.h"
#include "client/plain/menu.h"
#include "client/ui/question_wording.h"

enum { FORM_FIELDS_MAX = 4, ANSWER_SIZE = TYPED_BYTES_MAX + 1 };

typedef struct FormField {
    const char *prompt;
    bool is_secret;
    bool may_be_empty;
} FormField;

// Questions that are answered in the player's own words.
typedef struct Questions {
    const char *advice;
    void (*on_answered)(Plain *plain);
    FormField fields[FORM_FIELDS_MAX]; // as many as have a prompt
    void (*on_back)(Client *client);   // optional
} Questions;

// How much of a fight has been told.
typedef struct Bookmark {
    FightId id;
    int turn;
    int beats; // of that turn
    bool has_ended;
} Bookmark;

// What has been said once, and is not to be said again.
typedef struct Told {
    Bookmark fight;
    Bookmark watched;
    Bookmark replay;
    int64_t chat_lines;
    int64_t slowed_until_ms;
    int64_t first_challenge; // the id of the first that was read out since the player last spoke
    int clock_warning;
    bool is_away[SIDE_COUNT];
    bool is_paused;
    bool offers_stand_in;
    bool knows_fight[FIGHT_KIND_COUNT];
    bool knows_hint[HINT_COUNT];
    int map; // its place in the chart, counted from 1
} Told;

struct Plain {
    Client *client;
    Buffer output;
    Appetite appetite;
    bool has_terminal;
    bool is_prompting; // the output ends in a prompt
    Told told;

    // A step below the stage's own menu. It is dropped when the stage or the turn changes.
    Stage stage;
    int fight_turn;
    FightId fight_id;
    MenuBuilder submenu;
    Pick subject; // the choice that led to it
    const Questions *questions;
    int answer_count;
    char answers[FORM_FIELDS_MAX][ANSWER_SIZE];
    int first_row;    // of a long list
    Sentence outcome; // of the calls in flight; said when they end, unless the server has had something else to say

    Menu fresh;
    Menu shown;
    Menu outdated; // what `shown` replaced unasked, until the player next speaks
    Menu familiar;
    bool is_answered; // since `shown` was printed
    bool must_print;
    bool wants_detail;
    bool has_line; // which waits for its menu
    char line[ANSWER_SIZE];

    Travel travel;
    bool is_walking;
    char destination_name[NAME_SIZE];
};

void tell(Plain *plain, const char *format, ...) __attribute__((format(printf, 2, 3)));

// `subject` may be NULL, to keep the last.
void open_submenu(Plain *plain, MenuBuilder submenu, const Pick *subject);
void ask(Plain *plain, const Questions *questions, const Pick *subject);

// Deeds that many menus have. The value of the second is a Page.
void do_nothing(Plain *plain, const Pick *pick);
void do_turn_to(Plain *plain, const Pick *pick);
void do_quit(Plain *plain, const Pick *pick);

// No is first, where a hasty answer lands.
void menu_confirm(Menu *menu, Caution caution, Deed deed, const Pick *subject);

// A long list is read out a page at a time, from `first_row` to before page_end.
enum { ROWS_AT_ONCE = 10 };
int page_end(Plain *plain, int total);
void menu_add_paging(Plain *plain, Menu *menu, int total);

// Acts on `line`. False if it has to wait for another menu.
bool answer_line(Plain *plain);

// Says what has happened unasked.
void tell_news(Plain *plain);

// Gives the hint that is due, unless it has been given.
void tell_hint(Plain *plain);
