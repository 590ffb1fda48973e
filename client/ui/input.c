#include "client/ui/input.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 0x1B, BELL = 0x07, DELETE = 0x7F, PASTE_BEGINS = 200, PASTE_ENDS = 201 };

static bool emit(const InputParser *parser, Key key, Press *press) {
    *press = (Press){.key = key, .is_pasted = parser->is_pasting};
    return key != 0;
}

static void enter_state(InputParser *parser, InputState state) {
    parser->state = state;
    parser->held_count = 0;
}

static void hold(InputParser *parser, uint8_t byte) {
    if (parser->held_count < SEQUENCE_BYTES_MAX - 1) {
        parser->held[parser->held_count] = (char)byte;
        parser->held[parser->held_count + 1] = '\0';
    }
    parser->held_count += parser->held_count < SEQUENCE_BYTES_MAX;
}

static bool feed_text(InputParser *parser, uint8_t byte, Press *press) {
    if ((byte & 0xC0U) != 0x80) {
        parser->held_count = 0; // the start of a character ends any that was cut short
    }
    switch (byte) {
    case '\r':
    case '\n': return emit(parser, PRESS_ENTER, press);
    case '\t': return emit(parser, PRESS_TAB, press);
    case '\b':
    case DELETE: return emit(parser, PRESS_BACKSPACE, press);
    default: break;
    }
    hold(parser, byte);
    const char *cursor = parser->held;
    Rune rune = text_next(&cursor);
    if (rune == RUNE_INVALID) {
        return false;
    }
    parser->held_count = 0;
    return emit(parser, rune, press);
}

// `parameters` end in the modifiers, if any were held.
static Key key_of_letter(uint8_t letter, const char *parameters) {
    const char *semicolon = strrchr(parameters, ';');
    const char *modifiers = semicolon ? semicolon + 1 : parameters;
    bool is_by_word = text_equal(modifiers, "5") || text_equal(modifiers, "3"); // Ctrl or Alt
    switch (letter) {
    case 'A': return PRESS_UP;
    case 'B': return PRESS_DOWN;
    case 'C': return is_by_word ? PRESS_CONTROL_RIGHT : PRESS_RIGHT;
    case 'D': return is_by_word ? PRESS_CONTROL_LEFT : PRESS_LEFT;
    case 'H': return PRESS_HOME;
    case 'F': return PRESS_END;
    case 'P': return PRESS_F1;
    case 'Q': return PRESS_F2;
    case 'R': return PRESS_F3;
    case 'S': return PRESS_F4;
    case 'Z': return PRESS_BACK_TAB;
    default: return 0;
    }
}

static Key key_of_number(long number) {
    switch (number) {
    case 1:
    case 7: return PRESS_HOME;
    case 3: return PRESS_DELETE;
    case 4:
    case 8: return PRESS_END;
    case 5: return PRESS_PAGE_UP;
    case 6: return PRESS_PAGE_DOWN;
    case 11: return PRESS_F1;
    case 12: return PRESS_F2;
    case 13: return PRESS_F3;
    case 14: return PRESS_F4;
    case 15: return PRESS_F5;
    default: return 0;
    }
}

static bool emit_mouse(const InputParser *parser, const long button_x_y[static 3], Press *press) {
    enum { LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    Key key = button_x_y[0] == LEFT_BUTTON ? PRESS_CLICK : 0;
    key = button_x_y[0] == WHEEL_UP ? PRESS_WHEEL_UP : key;
    key = button_x_y[0] == WHEEL_DOWN ? PRESS_WHEEL_DOWN : key;
    bool is_known = emit(parser, key, press);
    press->x = (int)button_x_y[1] - 1;
    press->y = (int)button_x_y[2] - 1;
    return is_known;
}

// "button;x;y", of an SGR mouse report.
static bool read_mouse(const InputParser *parser, const char *report, Press *press) {
    enum { POSITION_MAX = 10000 };
    long numbers[3] = {0};
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        numbers[i] = strtol(report, &end, 10);
        if (end == report || *end != (i < 2 ? ';' : '\0') || numbers[i] < 0 || numbers[i] > POSITION_MAX) {
            return false;
        }
        report = end + 1;
    }
    return emit_mouse(parser, numbers, press);
}

// "row;column". F3 with a modifier looks the same, but is always on the first row.
static bool read_cursor_report(const char *report, Press *press) {
    enum { POSITION_MAX = 10000 };
    char *end = NULL;
    long row = strtol(report, &end, 10);
    long column = *end == ';' ? strtol(end + 1, NULL, 10) : 0;
    if (row < 2 || row > POSITION_MAX || column < 1 || column > POSITION_MAX) {
        return false;
    }
    *press = (Press){.key = PRESS_CURSOR_REPORT, .x = (int)column - 1, .y = (int)row - 1};
    return true;
}

// A terminal without SGR reports sends the same three numbers as bytes, which would otherwise pass for keys.
static bool feed_old_mouse(InputParser *parser, uint8_t byte, Press *press) {
    hold(parser, byte);
    if (parser->held_count < 3) {
        return false;
    }
    const uint8_t *report = (const uint8_t *)parser->held;
    long numbers[] = {report[0] - ' ', report[1] - ' ', report[2] - ' '};
    enter_state(parser, INPUT_TEXT);
    return emit_mouse(parser, numbers, press);
}

static const char *held_text(const InputParser *parser) {
    return parser->held_count > 0 ? parser->held : "";
}

static bool ends_csi(const char *parameters, uint8_t byte) {
    if (byte == '$') {
        return strspn(parameters, "0123456789") == strlen(parameters); // rxvt's keys with Shift
    }
    // The Linux console's function keys begin with a second bracket.
    return byte < ' ' || (byte >= '@' && !(byte == '[' && parameters[0] == '\0'));
}

static bool feed_csi(InputParser *parser, uint8_t byte, Press *press) {
    const char *parameters = held_text(parser);
    if (!ends_csi(parameters, byte)) {
        hold(parser, byte);
        return false;
    }
    bool is_too_long = parser->held_count == SEQUENCE_BYTES_MAX;
    enter_state(parser, byte == 'M' && parameters[0] == '\0' ? INPUT_OLD_MOUSE : INPUT_TEXT);
    if (is_too_long) {
        return false;
    }
    if (parameters[0] == '<') {
        return byte == 'M' && read_mouse(parser, parameters + 1, press);
    }
    if (strspn(parameters, "0123456789;") != strlen(parameters)) {
        return text_equal(parameters, "[") && byte >= 'A' && byte <= 'E' && emit(parser, PRESS_F1 + byte - 'A', press);
    }
    if (byte == 'R') {
        return !parser->is_pasting && read_cursor_report(parameters, press);
    }
    long number = strtol(parameters, NULL, 10);
    if (byte == '~' && (number == PASTE_BEGINS || number == PASTE_ENDS)) {
        parser->is_pasting = number == PASTE_BEGINS;
    }
    return emit(parser, byte == '~' ? key_of_number(number) : key_of_letter(byte, parameters), press);
}

static bool feed_ss3(InputParser *parser, uint8_t byte, Press *press) {
    if (byte >= ' ' && byte < '@') {
        hold(parser, byte);
        return false;
    }
    Key key = byte == 'M' ? PRESS_ENTER : key_of_letter(byte, held_text(parser));
    enter_state(parser, INPUT_TEXT);
    // In application mode the keypad sends j to y for the characters from * to 9.
    return emit(parser, byte >= 'j' && byte <= 'y' ? byte - 'j' + '*' : key, press);
}

static Key key_with_alt(uint8_t byte) {
    switch (byte) {
    case 'b': return PRESS_ALT_B;
    case 'f': return PRESS_ALT_F;
    case 'd': return PRESS_ALT_D;
    case '\b':
    case DELETE: return PRESS_ALT_BACKSPACE;
    default: return 0;
    }
}

static bool feed_escape(InputParser *parser, uint8_t byte, Press *press) {
    if (byte == '[' || byte == 'O') {
        enter_state(parser, byte == '[' ? INPUT_CSI : INPUT_SS3);
    } else {
        enter_state(parser, byte != 0 && strchr("]P_^X", byte) ? INPUT_STRING : INPUT_TEXT);
    }
    return emit(parser, key_with_alt(byte), press);
}

bool input_feed(InputParser *parser, uint8_t byte, Press *press) {
    if (byte == ESCAPE) {
        bool follows_escape = parser->state == INPUT_ESCAPE;
        enter_state(parser, INPUT_ESCAPE);
        return follows_escape && emit(parser, PRESS_ESCAPE, press);
    }
    switch (parser->state) {
    case INPUT_TEXT: return feed_text(parser, byte, press);
    case INPUT_ESCAPE: return feed_escape(parser, byte, press);
    case INPUT_CSI: return feed_csi(parser, byte, press);
    case INPUT_SS3: return feed_ss3(parser, byte, press);
    case INPUT_OLD_MOUSE: return feed_old_mouse(parser, byte, press);
    case INPUT_STRING:
        hold(parser, byte);
        if (byte == BELL || byte == '\r') {
            enter_state(parser, INPUT_TEXT);
        }
        break;
    }
    return false;
}

// Only an opening can be a key by itself. Once more has come, or within a paste, the rest is on its way.
bool input_is_waiting(const InputParser *parser) {
    return !parser->is_pasting &&
           (parser->state == INPUT_ESCAPE || (parser->state == INPUT_STRING && parser->held_count == 0));
}

bool input_time_out(InputParser *parser, Press *press) {
    if (!input_is_waiting(parser)) {
        return false;
    }
    bool was_escape = parser->state == INPUT_ESCAPE;
    enter_state(parser, INPUT_TEXT);
    return was_escape && emit(parser, PRESS_ESCAPE, press);
}
