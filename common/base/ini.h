// Reads INI files: the server's settings and a player's preferences. The usual libraries will not do, because these
// files may quote a value, have long lines, and use any character as a name, such as `;` or `=`.
#pragma once

#include "common/base/buffer.h"

#include <stdbool.h>

enum { INI_LINE_SIZE = 1024 }; // a longer line is cut, which harms only a comment

typedef enum IniLineKind {
    INI_SECTION,
    INI_ENTRY,
    INI_SECTION_AND_MORE, // something other than a comment follows the bracket
    INI_MALFORMED,
    INI_NOT_UTF8,
} IniLineKind;

typedef struct IniText {
    char text[INI_LINE_SIZE];
} IniText;

// Start one as {.rest = text}. It borrows the text.
typedef struct IniReader {
    Bytes rest;
    int line; // the number of the last that was read
    IniLineKind kind;
    IniText section; // the latest; empty before any
    IniText name;
    IniText after_name; // all that follows the = or the :
} IniReader;

// Reads the next line that is not blank or a comment. False at the end.
bool ini_next(IniReader *reader);

// The entry's value, which may hold spaces: what is in its quotes, or all up to a comment that follows a blank.
IniText ini_value(const IniReader *reader);

// The same for a value that is one word or one character, which may be # or ;. False if more follows it.
bool ini_word(const IniReader *reader, IniText *word);
