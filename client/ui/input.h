// Turns a terminal's bytes into keys and clicks. ncurses' own decoding blocks, loses clicks and splits characters, so
// it is not used. Sequences that are not known are dropped whole. A zeroed InputParser is ready.
#pragma once

#include "common/base/buffer.h"
#include "common/base/text.h"

// Beyond Unicode, so that a Key is either one of these or a character.
typedef enum SpecialKey {
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_LEFT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE,
    PRESS_BACKSPACE,
    PRESS_ENTER,
    PRESS_TAB,
    PRESS_BACK_TAB,
    PRESS_ESCAPE,
    PRESS_F1,
    PRESS_F2,
    PRESS_F3,
    PRESS_F4,
    PRESS_F5,
    PRESS_CLICK,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_CONTROL_LEFT, // or with Alt, as some terminals have it
    PRESS_CONTROL_RIGHT,
    PRESS_ALT_B,
    PRESS_ALT_F,
    PRESS_ALT_D,
    PRESS_ALT_BACKSPACE,
    PRESS_CURSOR_REPORT, // no key, but the terminal's answer to where its cursor is
} SpecialKey;

typedef int32_t Key;

#define CONTROL(letter) ((letter) - 'a' + 1)

typedef struct Press {
    Key key;
    bool is_pasted; // text for a field, and never a command
    int x;          // of a click or the cursor, from 0
    int y;
} Press;

enum { SEQUENCE_BYTES_MAX = 32, ESCAPE_WAIT_MS = 25 };

typedef enum InputState { INPUT_TEXT, INPUT_ESCAPE, INPUT_CSI, INPUT_SS3, INPUT_STRING, INPUT_OLD_MOUSE } InputState;

typedef struct InputParser {
    InputState state;
    char held[SEQUENCE_BYTES_MAX];
    int held_count; // may pass the array's size, for a sequence that is too long to mean anything
    bool is_pasting;
} InputParser;

// Takes one byte. True when it completes a press.
bool input_feed(InputParser *parser, uint8_t byte, Press *press);

// An escape with nothing after it is the Esc key. While this is true, call input_time_out after ESCAPE_WAIT_MS.
bool input_is_waiting(const InputParser *parser);
bool input_time_out(InputParser *parser, Press *press);
