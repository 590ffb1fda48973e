// What the files of the plain front end share: its state, and the ways to tell and to ask.
#pragma once

#include "client/model/world/travel.h"
#include "client/plain/prompt.h"
#include "client/plain/wanted_input.h"
#include "client/text/hints.h"

enum { FORM_FIELDS_MAX = 4, ANSWER_SIZE = TYPED_BYTES_MAX + 1 };

typedef struct FormField {
    const char *label;
    bool is_secret;
    bool may_be_empty;
} FormField;

// Questions that are answered in the player's own words.
typedef struct PlainForm {
    const char *advice;
    void (*on_answered)(Plain *plain);
    FormField fields[FORM_FIELDS_MAX]; // as many as have a label
    void (*on_back)(Client *client);   // optional
} PlainForm;

// How much of a fight has been told.
typedef struct Bookmark {
    FightId id;
    int turn;
    int beats;                       // of that turn
    int mates_turn;                  // the last at which a team-mate's choice was told
    int order_turns[PLACES_MAX + 1]; // likewise in a hollow together, by place
    bool mate_is_covered;
    bool has_ended;
} Bookmark;

// What has been said once, and is not to be said again.
typedef struct Told {
    Bookmark fight;
    Bookmark watched; // live or replayed
    int64_t chat_lines;
    int64_t slowed_until_ms;
    int64_t first_challenge; // the id of the first that was read out since the player last spoke
    int clock_warning;
    bool is_away[SIDE_COUNT];
    bool is_paused;
    bool offers_stand_in;
    bool knows_fight[FIGHT_KIND_COUNT];
    bool knows_hint[HINT_COUNT];
    FightSetting sights; // the last stage and the last portrait
    int map;             // its place in the chart, counted from 1
    int described_map;   // likewise
} Told;

struct Plain {
    Client *client;
    Buffer output;
    WantedInput wanted_input;
    bool has_terminal;
    bool is_prompting; // the output ends in a prompt
    Told told;

    // A step below the stage's own prompt. It is dropped when the stage or the turn changes.
    Stage stage;
    int fight_turn;
    FightId fight_id;
    PromptBuilder subprompt;
    MenuRow subject; // the choice that led to it
    const PlainForm *form;
    Menu asking;           // a menu of the model's that asks for text
    PlainForm asking_form; // and its form
    int answer_count;
    char answers[FORM_FIELDS_MAX][ANSWER_SIZE];
    int first_row;    // of a long list
    Sentence outcome; // said once the calls in flight are answered, unless there is a toast

    Prompt fresh;     // as just built
    Prompt shown;     // as last printed
    Prompt outdated;  // the prompt that `shown` replaced while the player may have been answering it
    Prompt familiar;  // the last PROMPT_FAMILIAR whose choices were read out
    bool is_answered; // since `shown` was printed
    bool must_print;
    bool wants_detail;
    bool has_line; // which waits for its prompt
    char line[ANSWER_SIZE];

    Travel travel;
    bool is_walking;
    char destination_name[NAME_SIZE];
};

// Ends the line that waits for an answer, if one is open.
void end_input_line(Plain *plain);

void tell(Plain *plain, const char *format, ...) __attribute__((format(printf, 2, 3)));

// `subject` may be NULL, to keep the last.
void open_subprompt(Plain *plain, PromptBuilder subprompt, const MenuRow *subject);
void ask_form(Plain *plain, const PlainForm *form, const MenuRow *subject);

// Handlers that many prompts have. The value of the second is the page.
void choose_nothing(Plain *plain, const MenuRow *row);
void choose_turn_to(Plain *plain, const MenuRow *row);
void choose_quit(Plain *plain, const MenuRow *row);

// Does what a row of the model's says. It is the usual handler of such rows.
void choose_row(Plain *plain, const MenuRow *row);

// Adds a menu of the model's: its title and advice as lines, and its rows as choices.
void prompt_add_menu(Plain *plain, Prompt *prompt, MenuBuilder builder, OptionHandler handler);

// Whether that answer and the next are the same. If not, it says so.
bool passwords_agree(Plain *plain, int first);

// A long list is read out a page at a time, from `first_row` to before page_end.
enum { ROWS_AT_ONCE = 10 };
int page_end(Plain *plain, int total);
void prompt_add_paging(Plain *plain, Prompt *prompt, int total);
