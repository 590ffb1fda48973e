// Someone talks, and at their last page may offer fights or wares.
#include "client/model/world/dialogue.h"
#include "client/model/world/menus.h"
#include "client/model/world/world.h"
#include "client/screens/list.h"
#include "client/screens/portrait_view.h"
#include "client/screens/surroundings.h"
#include "client/text/world.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

#include <assert.h>

enum { FOCUS_SPEECH, FOCUS_MENU, DIGITS = 9, SPEECH_ROWS = 6, ADVICE_ROWS = 2 };

// Wares are laid out at once, with the cursor on leaving, so that one key gets out of a shop.
static bool has_menu(const App *app) {
    const Dialogue *dialogue = client_dialogue(app->client);
    return (app->state.focus == FOCUS_MENU || dialogue->offer_count == 0) && dialogue_is_offering(dialogue);
}

static void leave(App *app, int unused) {
    app->state.focus = FOCUS_SPEECH;
    dialogue_skip(app->client);
}

// The menu's last row walks away. Here it stands at the top, as option -1.
static void pick(App *app, int option) {
    Menu menu;
    screen_menu(app, &menu);
    if (option < 0) {
        leave(app, 0);
    } else if (option < menu.count - 1) {
        app->state.cursor = option + 1;
        app_choose_row(app, &menu.rows[option]);
    }
}

static void pick_current(App *app, int unused) {
    pick(app, app->state.cursor - 1);
}

// The cursor starts on a fight that the story asks for. Otherwise it starts on declining, since the player may have
// walked into this character by accident.
static void turn_page(App *app, int unused) {
    const Dialogue *dialogue = client_dialogue(app->client);
    if (dialogue_is_offering(dialogue)) {
        app->state.focus = FOCUS_MENU;
        app->state.cursor = dialogue->leads_on && dialogue->offer_count > 0;
    } else {
        dialogue_turn_page(app->client);
    }
}

// At the end of its row.
static void draw_danger(Canvas *canvas, Rect row, const Dialogue *dialogue, int offer, bool is_current) {
    static const Colour colours[] = {COLOUR_GOOD, COLOUR_TEXT, COLOUR_LAMP, COLOUR_BAD};
    const OfferTerms *terms = &dialogue->terms[offer];
    if (terms->has_danger) {
        Sentence tag =
            say(dialogue->homes[offer][0] != '\0' ? TEXT_DANGER_FROM_LATER : " %s ", danger_label(terms->danger));
        draw_flush_right(canvas, row.x + row.width, row.y,
                         is_current ? STYLE_SELECTED : BOLD_INK(colours[terms->danger]), tag.text);
    }
}

static int menu_height(App *app) {
    Menu menu;
    screen_menu(app, &menu);
    return menu.count + 2 + (client_dialogue(app->client)->offer_count > 0 ? ADVICE_ROWS : 0);
}

// It stands on the speech. Under its offers it explains the one at the cursor. Returns its top row.
static int draw_menu(App *app, Canvas *canvas, Rect speech) {
    const Dialogue *dialogue = client_dialogue(app->client);
    Menu menu;
    screen_menu(app, &menu);
    int width = dialogue->offer_count > 0 ? speech.width : text_columns(menu.title.text) + 6;
    for (int i = 0; i < menu.count; i++) {
        width = int_clamp(text_columns(menu.rows[i].label) + 7, width, speech.width);
    }
    int height = menu_height(app);
    Rect box = {speech.x + speech.width - width, speech.y - height, width, height};
    draw_box(canvas, box, COLOUR_LAMP, menu.title.text);
    for (int line = 0; line < menu.count; line++) {
        Rect row = {box.x + 1, box.y + 1 + line, width - 2, 1};
        MenuItem item = menu_item(&menu, int_wrap(line - 1, menu.count), pick);
        item.command.argument = line - 1;
        draw_menu_item(app, canvas, row, item, line == app->state.cursor);
        if (line > 0 && line <= dialogue->offer_count) {
            draw_danger(canvas, row, dialogue, line - 1, line == app->state.cursor);
        }
    }
    if (dialogue->offer_count > 0) {
        draw_paragraph(canvas, (Rect){box.x + 2, box.y + 1 + menu.count, width - 4, ADVICE_ROWS}, INK(COLOUR_DIM),
                       menu.rows[int_wrap(app->state.cursor - 1, menu.count)].advice);
    }
    return box.y;
}

// It stands on the left end of what is below it, unless the player is by the map's western edge. Where a menu leaves it
// no room, it is left out.
static void draw_speaker(const App *app, Canvas *canvas, Rect below, const char *portrait) {
    const Map *map = world_map(app->client);
    Rect rect = portrait_size(app->client, portrait);
    bool is_on_right = map && world_position(app->client).x * TILE_COLUMNS < rect.width + 4;
    rect.x = is_on_right ? below.x + below.width - rect.width : below.x;
    rect.y = below.y - rect.height;
    if (rect.width > 0 && rect.y > 0) {
        draw_portrait(app->client, canvas, rect, portrait, is_on_right);
    }
}

static void draw_talk(App *app, Canvas *canvas) {
    const Dialogue *dialogue = client_dialogue(app->client);
    const DialoguePage *page = dialogue_page(dialogue);
    Rect box = {0, canvas->frame.height - 1 - SPEECH_ROWS, SCREEN_WIDTH, SPEECH_ROWS};
    box.y -=
        canvas->frame.width > SCREEN_WIDTH && canvas->frame.height > SCREEN_HEIGHT + 2 ? 2 : 0; // clear of the party
    Rect map = draw_surroundings(app, canvas, box.y - (has_menu(app) ? menu_height(app) : 0));
    box.x = (map.width - SCREEN_WIDTH) / 2;
    draw_box(canvas, box, COLOUR_LAMP, page->speaker);
    draw_paragraph(canvas, (Rect){box.x + 3, box.y + 1, box.width - 6, 4},
                   INK(page->speaker[0] != '\0' ? COLOUR_TEXT : COLOUR_GOOD), page->text);
    if (dialogue->page_count > 1) {
        draw_flush_right(canvas, box.x + box.width - 3, box.y + box.height - 1, INK(COLOUR_DIM),
                         say(" %d/%d ", dialogue->page + 1, dialogue->page_count).text);
    }
    if (has_menu(app)) {
        box.y = draw_menu(app, canvas, box);
    } else {
        app_add_hotspot(app, box, (Command){turn_page});
    }
    draw_speaker(app, canvas, box, page->portrait);
}

static KeyTable talk_keys(const App *app) {
    static const Binding listening[] = {
        {{PRESS_ENTER, ' '}, {turn_page}, IN_FOOTER, "Enter", LEGEND_GO_ON},
        {{PRESS_ESCAPE}, {leave}, IN_FOOTER, "Esc", LEGEND_SKIP},
    };
    static const Binding choosing[] = {
        {{PRESS_DOWN, 'j', PRESS_WHEEL_DOWN, PRESS_TAB}, {command_move_in_menu, 1}, IN_FOOTER, "↑↓", LEGEND_MOVE},
        {{PRESS_UP, 'k', PRESS_WHEEL_UP, PRESS_BACK_TAB}, {command_move_in_menu, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {pick_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        {{'1'}, {pick, ANY_DIGIT}, IN_HELP, "1-9", LEGEND_CHOOSE_AT_ONCE},
        {{'a'}, {pick, DIGITS}, UNLISTED},
        {{'b'}, {pick, DIGITS + 1}, UNLISTED},
        {{'c'}, {pick, DIGITS + 2}, UNLISTED},
        {{PRESS_ESCAPE, 'n', 'q', PRESS_BACKSPACE}, {leave}, IN_FOOTER, "Esc", LEGEND_LEAVE},
    };
    static_assert(OFFERS_MAX <= DIGITS + 3, "every offer needs a key");
    return has_menu(app) ? KEY_TABLE(choosing) : KEY_TABLE(listening);
}

const Screen talk_screen = {
    .menu = dialogue_menu, .help = HELP_TALK, .extent = EXTENT_WHOLE, .draw = draw_talk, .keys = talk_keys};
