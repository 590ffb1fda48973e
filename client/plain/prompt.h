// What the player is asked: some lines, then choices. A prompt is built afresh from the model whenever that may have
// changed. Its choices come from the model's menus, and from what only this front end has, such as paging.
#pragma once

#include "client/model/menu.h"

enum { PROMPT_OPTIONS_MAX = 2 * LISTED_MAX, PROMPT_LINES_SIZE = 8192 };

typedef struct Plain Plain;
typedef void (*OptionHandler)(Plain *plain, const MenuRow *row);

// One choice. It can also be picked by its row's label.
typedef struct Option {
    OptionHandler handler;
    MenuRow row;
} Option;

typedef enum PromptKind {
    PROMPT_ORDINARY,
    PROMPT_FAMILIAR, // its choices are not read out again while they stay the same
    PROMPT_TERSE,    // its advice is given only on request
    PROMPT_STALLED,  // the server is not answering, so answers wait
} PromptKind;

typedef struct Prompt {
    PromptKind kind;
    char lines[PROMPT_LINES_SIZE];
    Option options[PROMPT_OPTIONS_MAX];
    int count;
    int listed_count; // the rest have no number, and are picked by name
    Option back;      // what `back` does; without a handler, it does nothing
} Prompt;

typedef void (*PromptBuilder)(Plain *plain, Prompt *prompt);

void prompt_clear(Prompt *prompt);
void prompt_line(Prompt *prompt, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The result is the prompt's own row, for a name or advice to be added.
MenuRow *prompt_add(Prompt *prompt, OptionHandler handler, int64_t value, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Makes the last choice the one that the word `back` picks.
void prompt_mark_back(Prompt *prompt);

// A last choice, which the word `back` also picks.
void prompt_add_back(Prompt *prompt, OptionHandler handler, int64_t value);

bool options_agree(const Option *a, const Option *b);
bool prompts_agree(const Prompt *a, const Prompt *b);

// How well typed words name something, whatever the case and accents.
typedef enum Fit { FIT_NONE, FIT_WITHIN, FIT_START, FIT_WHOLE } Fit;
Fit name_fit(const char *name, const char *typed);

// Counts the labels that fit best, and gives the first.
int prompt_find(const Prompt *prompt, const char *typed, const Option **found);
