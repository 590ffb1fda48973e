#include "client/screens/chat.h"

#include "client/model/social/chat.h"
#include "client/screens/moderator_mark.h"
#include "client/text/chat.h"
#include "client/text/common.h"
#include "client/text/emotes.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { LABEL_COLUMNS = 5, NOTE_INDENT = 2, PAGE_LINES = 10, RECENT_WIDTH_MAX = 100 };

// Some of the scrollback, and how it is to be drawn.
typedef struct Excerpt {
    const Chat *chat;
    int64_t first;
    int64_t last;
    int64_t faded_until_ms; // lines heard by then are faint
    bool omits_server;      // whose chatter would crowd out a fight's log
    int name_columns;
    int margin; // left of everything, for the mark, while a moderator's line is among them
} Excerpt;

static int indent_of(const Excerpt *excerpt, const HeardLine *line) {
    return excerpt->margin + (line->kind == LINE_NOTE ? NOTE_INDENT : LABEL_COLUMNS + excerpt->name_columns + 3);
}

static Sentence text_of(const HeardLine *line) {
    if (line->is_emote) {
        return say("%s %s", emote_wording(line->emote).sign, line->text);
    }
    return say("%s", line->kind == LINE_NOTE ? without_field_name(line->text) : line->text);
}

static bool is_shown(const Excerpt *excerpt, const HeardLine *line) {
    return !excerpt->omits_server || line->kind != LINE_SERVER;
}

static int rows_of(const char *text, int width) {
    char row[WRAPPED_LINE_SIZE];
    int count = 0;
    while (wrap_next(&text, width, row)) {
        count++;
    }
    return int_max(1, count);
}

// From row `y` down, leaving out the rows above the rect.
static void draw_line(Canvas *canvas, Rect rect, int y, const Excerpt *excerpt, const HeardLine *line) {
    static const Colour colours[] = {
        [LINE_NOTE] = COLOUR_GOOD,      [LINE_MAP] = COLOUR_MOON,    [LINE_SERVER] = COLOUR_LAMP,
        [LINE_FIGHT] = COLOUR_FLAME,    [LINE_TEAM] = COLOUR_GOOD,   [LINE_COMPANY] = COLOUR_GOOD,
        [LINE_PRIVATE_FROM] = 0xE6A8F0, [LINE_PRIVATE_TO] = 0xE6A8F0};
    bool is_faded = line->heard_ms <= excerpt->faded_until_ms;
    bool is_public = line->kind == LINE_MAP || line->kind == LINE_SERVER || line->kind == LINE_FIGHT;
    Colour colour = is_faded ? COLOUR_DIM : colours[line->kind];
    int x = rect.x + 1 + indent_of(excerpt, line);
    int width = rect.x + rect.width - 1 - x;
    Sentence words = text_of(line);
    const char *rest = words.text;
    char row[WRAPPED_LINE_SIZE];
    for (int top = y; wrap_next(&rest, width, row); y++) {
        if (y < rect.y) {
            continue;
        }
        canvas_fill(canvas, (Rect){rect.x, y, x - rect.x + text_columns(row) + 1, 1},
                    (Style){COLOUR_TEXT, COLOUR_NIGHT, PLAIN});
        if (y == top || y == rect.y) {
            int left = rect.x + 1 + excerpt->margin;
            if (line->is_moderators) {
                draw_moderator_mark(canvas, rect.x, y);
            }
            canvas_text(canvas, left, y, LABEL_COLUMNS, INK(is_public ? COLOUR_DIM : colour), line_label(line->kind));
            canvas_text(canvas, left + LABEL_COLUMNS, y, excerpt->name_columns, BOLD_INK(colour), line->name);
        }
        if (line->kind != LINE_NOTE) {
            canvas_rune(canvas, x - 2, y, U'│', INK(COLOUR_RULE));
        }
        canvas_text(canvas, x, y, width, INK(is_public && !is_faded && !line->is_emote ? COLOUR_TEXT : colour), row);
    }
}

// Sets the columns by the last lines, as many as there are rows.
static void fit_columns(Excerpt *excerpt, int rows) {
    for (int64_t number = excerpt->last; number >= excerpt->first && rows > 0; number--) {
        const HeardLine *line = chat_line(excerpt->chat, number);
        if (is_shown(excerpt, line)) {
            excerpt->name_columns = int_clamp(text_columns(line->name), excerpt->name_columns, NAME_COLUMNS);
            excerpt->margin = line->is_moderators ? MODERATOR_MARK_COLUMNS : excerpt->margin;
            rows--;
        }
    }
}

static int rows_in(const Excerpt *excerpt, const HeardLine *line, int width) {
    return is_shown(excerpt, line) ? rows_of(text_of(line).text, width - 2 - indent_of(excerpt, line)) : 0;
}

// The last line goes at the foot of the rect, and as many as fit above it.
static void draw_excerpt(Canvas *canvas, Rect rect, Excerpt excerpt) {
    fit_columns(&excerpt, rect.height);
    int y = rect.y + rect.height;
    for (int64_t number = excerpt.last; number >= excerpt.first && y > rect.y; number--) {
        const HeardLine *line = chat_line(excerpt.chat, number);
        if (is_shown(&excerpt, line)) {
            y -= rows_in(&excerpt, line, rect.width);
            draw_line(canvas, rect, y, &excerpt, line);
        }
    }
}

static Sentence unread_badge(const App *app) {
    int unread = client_chat(app->client)->unread_count;
    return unread > 0 ? say(TEXT_UNREAD, with_keys(app, "{t}").text, unread) : (Sentence){""};
}

static Excerpt recent_lines(const Client *client) {
    const Chat *chat = client_chat(client);
    Excerpt recent = {chat, chat->line_count, chat->line_count - 1, client->now_ms - CHAT_BRIGHT_MS};
    while (chat_line(chat, recent.first - 1) &&
           chat_line(chat, recent.first - 1)->heard_ms > client->now_ms - CHAT_RECENT_MS) {
        recent.first--;
    }
    return recent;
}

void draw_recent_chat(const App *app, Canvas *canvas, Rect rect, int player_y) {
    enum { CLEARANCE = 2 };
    int rows = rect.height / 4;
    int top = rect.y + rect.height - rows;
    top -= player_y >= top ? rows + CLEARANCE : 0;
    draw_excerpt(canvas, (Rect){rect.x, top, int_min(rect.width, RECENT_WIDTH_MAX), rows}, recent_lines(app->client));
}

// The model has the draft, and may clear it or give a refused line back.
static TextField *draft_field(App *app) {
    TextField *field = &app->state.fields[0];
    if (!text_equal(field->text, client_chat(app->client)->draft)) {
        text_field_set(field, client_chat(app->client)->draft);
    }
    return field;
}

static void keep_draft(App *app) {
    chat_set_draft(app->client, app->state.fields[0].text);
}

static int64_t oldest_kept(const Chat *chat) {
    return chat->line_count > CHAT_LINES_MAX ? chat->line_count - CHAT_LINES_MAX : 0;
}

int draw_fight_chat(const App *app, Canvas *canvas, Rect rect, int usual_rows) {
    const Chat *chat = client_chat(app->client);
    Excerpt excerpt = recent_lines(app->client);
    excerpt.omits_server = true;
    excerpt.first = chat->is_writing_at_fight ? oldest_kept(chat) : excerpt.first;
    excerpt.last -= chat->newer_count;
    fit_columns(&excerpt, rect.height);
    int rows = 0;
    for (int64_t number = excerpt.last; number >= excerpt.first; number--) {
        int more = rows_in(&excerpt, chat_line(chat, number), rect.width);
        if (rows > 0 && rows + more > usual_rows) {
            break;
        }
        rows += more;
    }
    rows = int_min(rows, rect.height);
    Rect foot = {rect.x, rect.y + rect.height - rows, rect.width, rows};
    canvas_fill(canvas, foot, (Style){COLOUR_TEXT, COLOUR_NIGHT, PLAIN});
    draw_excerpt(canvas, foot, excerpt);
    return rows;
}

static void scroll(App *app, int change) {
    chat_look_back(app->client, -change);
}

static void send(App *app, int unused) {
    chat_send(app->client);
}

static void next_channel(App *app, int unused) {
    chat_next_channel(app->client);
}

static void draw_chat(App *app, Canvas *canvas) {
    const Chat *chat = client_chat(app->client);
    Rect frame = canvas->frame;
    Rect history = {0, 1, frame.width, frame.height - 4};
    int y = frame.height - 2;
    draw_heading(canvas, TEXT_CHAT, TEXT_CHAT_COMMANDS);
    draw_excerpt(canvas, history,
                 (Excerpt){chat, oldest_kept(chat), chat->line_count - 1 - chat->newer_count, INT64_MIN});
    if (chat->line_count == 0) {
        draw_empty(canvas, history, TEXT_CHAT_IS_EMPTY);
    }
    for (int x = 0; x < frame.width; x++) {
        canvas_rune(canvas, x, y - 1, U'─', INK(COLOUR_RULE));
    }
    if (chat->newer_count > 0) {
        canvas_print(canvas, 2, y - 1, 20, BOLD_INK(COLOUR_LAMP), TEXT_NEWER, chat->newer_count);
    }
    int columns = text_columns(chat->draft);
    if (columns > CHAT_COLUMNS * 3 / 4) {
        canvas_print(canvas, frame.width - 11, y - 1, 10, INK(columns > CHAT_COLUMNS ? COLOUR_BAD : COLOUR_DIM),
                     " %d/%d ", columns, CHAT_COLUMNS);
    }
    Sentence audience = chat_audience(app->client);
    int x = canvas_text(canvas, 1, y, 8 + NAME_COLUMNS, BOLD_INK(COLOUR_LAMP), audience.text) + 1;
    app_add_hotspot(app, (Rect){0, y, x, 1}, (Command){next_channel});
    text_field_draw(draft_field(app), canvas, (Rect){x, y, frame.width - x - 1, 1}, true);
}

static KeyTable chat_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER}, {send}, IN_FOOTER, "Enter", LEGEND_SAY_IT},
        {{PRESS_TAB}, {next_channel}, IN_FOOTER, "Tab", LEGEND_WHO_HEARS},
        {{PRESS_UP, PRESS_WHEEL_UP}, {scroll, -1}, IN_FOOTER, "↑↓", LEGEND_SCROLL},
        {{PRESS_DOWN, PRESS_WHEEL_DOWN}, {scroll, 1}, UNLISTED},
        {{PRESS_PAGE_UP}, {scroll, -PAGE_LINES}, IN_HELP, "PgUp PgDn", LEGEND_TEN_LINES_AT_TIME},
        {{PRESS_PAGE_DOWN}, {scroll, PAGE_LINES}, UNLISTED},
        {{PRESS_ESCAPE}, {command_go_home}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen chat_screen = {
    .badge = unread_badge,
    .help = HELP_CHAT,
    .extent = EXTENT_WHOLE,
    .draw = draw_chat,
    .keys = chat_keys,
    .field = draft_field,
    .on_edit = keep_draft,
};
