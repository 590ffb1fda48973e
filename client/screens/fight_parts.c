#include "client/screens/fight_parts.h"

#include "client/model/fights/clocks.h"
#include "client/text/happenings.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { LOG_LINES_MAX = 64 };

typedef struct LogLine {
    char text[WRAPPED_LINE_SIZE];
    Colour colour;
} LogLine;

// The last lines of the log, in a ring.
typedef struct LogLines {
    LogLine lines[LOG_LINES_MAX];
    int count;
} LogLines;

static void add_paragraph(LogLines *log, const char *text, Colour colour) {
    LogLine line = {.colour = colour};
    while (wrap_next(&text, LOG_WIDTH, line.text)) {
        log->lines[log->count++ % LOG_LINES_MAX] = line;
    }
}

static void gather_log(const Playback *fight, LogLines *log) {
    const Beat *end = fight->beats + fight->played_count;
    log->count = 0;
    for (const Beat *beat = fight->beats; beat < end;) {
        char paragraph[4 * sizeof(Sentence)] = "";
        Colour colour = beat_is_foes_doing(beat) ? 0xF0C8B4 : COLOUR_TEXT;
        colour = beat->turn == end[-1].turn ? colour : COLOUR_FAINT;
        do {
            text_append(paragraph, sizeof paragraph, "%s ", word_beat(beat++, &fight->view).text);
        } while (beat < end && happening_runs_on(&beat[-1].happening, &beat->happening));
        add_paragraph(log, paragraph, colour);
    }
}

void draw_log(App *app, Canvas *canvas, const Playback *fight, int top, int bottom) {
    int rows = bottom - top;
    LogLines log;
    gather_log(fight, &log);
    app->state.scroll = int_clamp(app->state.scroll, 0, int_max(0, int_min(log.count, LOG_LINES_MAX) - rows));
    int first = int_max(0, log.count - rows - app->state.scroll);
    for (int i = first; i < int_min(log.count, first + rows); i++) {
        const LogLine *line = &log.lines[i % LOG_LINES_MAX];
        Colour colour = app->state.scroll > 0 && line->colour == COLOUR_FAINT ? COLOUR_DIM : line->colour;
        canvas_text(canvas, 1, top + i - first, LOG_WIDTH, INK(colour), line->text);
    }
}

void command_scroll_log(App *app, int change) {
    app->state.scroll += change;
}

static Sentence word_time_left(const ClockReading *reading) {
    if (reading->is_paused) {
        return say(TEXT_CLOCK_STOPPED);
    }
    return reading->turn_s > 0 ? say(TEXT_THIS_TURN, word_clock(reading->turn_s).text) : say(TEXT_BANKS_ARE_RUNNING);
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
