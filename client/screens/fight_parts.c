#include "client/screens/fight_parts.h"

#include "client/model/fights/clocks.h"
#include "client/model/fights/fight.h"
#include "client/screens/fight_talk.h"
#include "client/text/happenings.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

#include <string.h>

enum { LOG_LINES_MAX = 64, PARAGRAPH_SIZE = 4 * sizeof(Sentence), COLOUR_FOES_DOING = 0xF0C8B4 };

// An attack's own sentence recedes and what fired stands out, so that a round can be taken in at a glance.
typedef enum Voice { VOICE_USUAL, VOICE_FLAVOUR, VOICE_KIT } Voice;

typedef struct Paragraph {
    char text[PARAGRAPH_SIZE];
    uint8_t voices[PARAGRAPH_SIZE]; // of each byte
} Paragraph;

typedef struct LogLine {
    char text[WRAPPED_LINE_SIZE];
    uint8_t voices[WRAPPED_LINE_SIZE];
    Colour colour;
} LogLine;

// The last lines of the log, in a ring.
typedef struct LogLines {
    LogLine lines[LOG_LINES_MAX];
    int count;
} LogLines;

static void add_beat(Paragraph *paragraph, const Beat *beat, const FightView *view) {
    const HappeningView *happening = &beat->happening;
    size_t start = strlen(paragraph->text);
    text_append(paragraph->text, sizeof paragraph->text, "%s ", word_beat(beat, view).text);
    size_t end = strlen(paragraph->text);
    bool is_kit =
        happening->effect != EFFECT_NONE || happening->trait != TRAIT_NONE || happening->kind == HAPPENED_GLOW;
    memset(paragraph->voices + start, is_kit ? VOICE_KIT : VOICE_USUAL, end - start);
    const char *flavour = beat->text[0] != '\0' ? strstr(paragraph->text + start, beat->text) : NULL;
    if (flavour) {
        memset(paragraph->voices + (flavour - paragraph->text), VOICE_FLAVOUR, strlen(beat->text));
    }
}

static void add_paragraph(LogLines *log, const Paragraph *paragraph, Colour colour) {
    LogLine line = {.colour = colour};
    for (const char *rest = paragraph->text, *start = rest; wrap_next(&rest, LOG_WIDTH, line.text); start = rest) {
        memcpy(line.voices, paragraph->voices + (start + strspn(start, " ") - paragraph->text), strlen(line.text));
        log->lines[log->count++ % LOG_LINES_MAX] = line;
    }
}

static void gather_log(const Playback *fight, LogLines *log) {
    const Beat *end = fight->beats + fight->played_count;
    log->count = 0;
    for (const Beat *beat = fight->beats; beat < end;) {
        Paragraph paragraph = {.text = ""};
        Colour colour = beat_is_foes_doing(beat) ? COLOUR_FOES_DOING : COLOUR_TEXT;
        colour = beat->turn == end[-1].turn ? colour : COLOUR_FAINT;
        do {
            add_beat(&paragraph, beat++, &fight->view);
        } while (beat < end && happening_runs_on(&beat[-1].happening, &beat->happening));
        add_paragraph(log, &paragraph, colour);
    }
}

static void draw_line(Canvas *canvas, int y, const LogLine *line, bool is_reading_back) {
    if (line->colour == COLOUR_FAINT) { // of an earlier turn
        canvas_text(canvas, 1, y, LOG_WIDTH, INK(is_reading_back ? COLOUR_DIM : COLOUR_FAINT), line->text);
        return;
    }
    const Colour colours[] = {[VOICE_USUAL] = line->colour, [VOICE_FLAVOUR] = COLOUR_DIM, [VOICE_KIT] = COLOUR_MOON};
    for (int start = 0, end = 0, x = 1; line->text[start] != '\0'; start = end) {
        while (line->text[end] != '\0' && line->voices[end] == line->voices[start]) {
            end++;
        }
        x = canvas_print(canvas, x, y, 1 + LOG_WIDTH - x, INK(colours[line->voices[start]]), "%.*s", end - start,
                         line->text + start);
    }
}

void draw_log(App *app, Canvas *canvas, const Playback *fight, int top, int bottom) {
    int rows = bottom - top - draw_talk_under_log(app, canvas, (Rect){0, top, SCREEN_WIDTH, bottom - top});
    LogLines log;
    gather_log(fight, &log);
    app->state.scroll = int_clamp(app->state.scroll, 0, int_max(0, int_min(log.count, LOG_LINES_MAX) - rows));
    int first = int_max(0, log.count - rows - app->state.scroll);
    for (int i = first; i < int_min(log.count, first + rows); i++) {
        draw_line(canvas, top + i - first, &log.lines[i % LOG_LINES_MAX], app->state.scroll > 0);
    }
}

void command_scroll_log(App *app, int change) {
    app->state.scroll += change;
}

static Sentence word_time_left(const ClockReading *reading) {
    if (reading->is_paused) {
        return say(TEXT_CLOCK_STOPPED);
    }
    return reading->turn_s > 0 ? say(TEXT_THIS_TURN, word_clock(reading->turn_s).text) : say(TEXT_EXTRA_TIME);
}

void draw_clocks(FightScene scene, Canvas *canvas, int y) {
    const FightView *view = &scene.fight->view;
    ClockReading reading = clocks_read(scene.client, scene.fight);
    Sentence absence = word_absence(&reading, view);
    Rect row = {0, y, SCREEN_WIDTH, 1};
    if (absence.text[0] != '\0') {
        draw_strip(canvas, y, COLOUR_MOON, say("%s. %s.", absence.text, word_time_left(&reading).text).text);
        return;
    }
    canvas_fill(canvas, row, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    for (Side side = SIDE_YOU; side <= SIDE_FOE; side++) {
        Sentence bank = say(TEXT_BANK, side_name(view, side), word_clock(reading.bank_s[side]).text);
        Style style =
            reading.turn_s > 0 ? INK(COLOUR_DIM) : BOLD_INK(reading.bank_s[side] > HURRY_S ? COLOUR_LAMP : COLOUR_BAD);
        draw_flush_right(canvas, side == SIDE_YOU ? 1 + text_columns(bank.text) : SCREEN_WIDTH - 1, y, style,
                         bank.text);
    }
    draw_centred(canvas, row, BOLD_INK(reading.turn_s > HURRY_S ? COLOUR_TEXT : COLOUR_BAD),
                 word_time_left(&reading).text);
}

Landscape fight_landscape(const Client *client) {
    return landscape_of_fight(client_fight(client));
}
