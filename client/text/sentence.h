// Every word that a player reads is in this folder, in a file for each subject. A sentence is kept whole, with
// placeholders for names and numbers. Longer texts are runs of whole sentences, or lists of whole labels.
//
// A fixed text is a macro, so that the compiler checks its placeholders: TEXT_ for a sentence or a label, LEGEND_ for
// what a key does, HELP_ for a screen's help, and TYPED_ for a word that the player types. One that takes `is_plain` is
// worded differently for --plain. A function chooses among sentences by the values that it is given.
#pragma once

typedef struct Sentence {
    char text[640];
} Sentence;

// A question whose yes cannot be taken back.
typedef struct ConfirmWords {
    Sentence question;
    const char *yes;
} ConfirmWords;

// The words of one row of a menu.
typedef struct RowWords {
    Sentence label;
    Sentence advice;
} RowWords;

Sentence say(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Each appends to what is there, after a space or a comma. An empty addition changes nothing.
void add_sentence(Sentence *paragraph, const char *sentence);
void add_to_list(Sentence *list, const char *item);

// A server's refusal without the name of the field at fault, which is for programmers.
const char *without_field_name(const char *refusal);

// As minutes and seconds.
Sentence word_clock(int seconds);
Sentence word_date(long long unix_s);
