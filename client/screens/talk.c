// Someone talks, and at their last page may offer fights or wares.
#include "client/screens/world_parts.h"

#include "client/screens/list.h"
#include "common/base/number.h"

#include <assert.h>

enum { FOCUS_SPEECH, FOCUS_MENU, DIGITS = 9, SPEECH_ROWS = 6 };

static bool has_menu(const App *app) {
    return app->state.focus == FOCUS_MENU && story_is_offering(&app->client->flow.story);
}

// The menu has one row more, at its top, which declines.
static int option_count(const Story *story) {
    return story->offer_count > 0 ? story->offer_count : story->ware_count;
}

static void leave(App *app, int unused) {
    app->state.focus = FOCUS_SPEECH;
    story_skip(app->client);
}

static void pick(App *app, int option) {
    const Story *story = &app->client->flow.story;
    if (option < 0) {
        leave(app, 0);
    } else if (option < story->offer_count) {
        story_take_offer(app->client, option);
    } else if (option < option_count(story)) {
        app->state.cursor = option + 1;
        story_buy(app->client, story->wares[option].lantern);
    }
}

static void pick_current(App *app, int unused) {
    pick(app, app->state.cursor - 1);
}

static void move(App *app, int change) {
    app->state.cursor = int_wrap(app->state.cursor + change, option_count(&app->client->flow.story) + 1);
}

// A fight that the story asks for is the likely answer. Any other is more likely to have been walked into.
static void turn_page(App *app, int unused) {
    const Story *story = &app->client->flow.story;
    if (story_is_offering(story)) {
        app->state.focus = FOCUS_MENU;
        app->state.cursor = story->leads_on && story->offer_count > 0;
    } else {
        story_turn_page(app->client);
    }
}

static Key key_of_option(int option) {
    if (option < 0) {
        return 'n';
    }
    return option < DIGITS ? '1' + option : 'a' + option - DIGITS;
}

static Sentence word_option(const Story *story, int option) {
    if (option < 0) {
        return say("%s", story->offer_count > 0 ? "Not now" : "No more, thank you");
    }
    if (story->offer_count > 0) {
        return say("%s", story->offers[option]);
    }
    const Ware *ware = &story->wares[option];
    return say("%-7s %3d coins  %s", lantern_label(ware->lantern), ware->price, lantern_advice(ware->lantern));
}

// It stands on the speech.
static void draw_menu(App *app, Canvas *canvas, Rect speech) {
    const Story *story = &app->client->flow.story;
    const char *title = story->offer_count > 0 ? "Take it on?" : "Lanterns; what you cannot carry goes to the lodge";
    int count = option_count(story);
    int width = text_columns(title) + 6;
    for (int option = -1; option < count; option++) {
        width = int_clamp(text_columns(word_option(story, option).text) + 7, width, speech.width);
    }
    Rect box = {speech.x + speech.width - width, speech.y - count - 3, width, count + 3};
    draw_box(canvas, box, COLOUR_LAMP, title);
    for (int option = -1; option < count; option++) {
        Rect row = {box.x + 1, box.y + 2 + option, width - 2, 1};
        bool is_too_dear =
            option >= 0 && story->offer_count == 0 && story->wares[option].price > app->client->trainer.coins;
        Sentence label = word_option(story, option);
        draw_menu_item(
            app, canvas, row,
            (MenuItem){key_of_option(option), label.text, is_too_dear ? COLOUR_DIM : COLOUR_TEXT, {pick, option}},
            option + 1 == app->state.cursor);
    }
}

static void draw_talk(App *app, Canvas *canvas) {
    const Story *story = &app->client->flow.story;
    const StoryPage *page = story_page(story);
    Rect map = draw_surroundings(app, canvas);
    Rect box = {(map.width - SCREEN_WIDTH) / 2, canvas->frame.height - 1 - SPEECH_ROWS, SCREEN_WIDTH, SPEECH_ROWS};
    box.y -=
        canvas->frame.width > SCREEN_WIDTH && canvas->frame.height > SCREEN_HEIGHT + 2 ? 2 : 0; // clear of the party
    draw_box(canvas, box, COLOUR_LAMP, page->speaker);
    draw_paragraph(canvas, (Rect){box.x + 3, box.y + 1, box.width - 6, 4},
                   INK(page->speaker[0] != '\0' ? COLOUR_TEXT : COLOUR_GOOD), page->text);
    if (story->page_count > 1) {
        draw_flush_right(canvas, box.x + box.width - 3, box.y + box.height - 1, INK(COLOUR_DIM),
                         say(" %d/%d ", story->page + 1, story->page_count).text);
    }
    if (has_menu(app)) {
        draw_menu(app, canvas, box);
    } else {
        app_add_hotspot(app, box, (Command){turn_page});
    }
}

static KeyTable talk_keys(const App *app) {
    static const Binding listening[] = {
        {{PRESS_ENTER, ' '}, {turn_page}, IN_FOOTER, "Enter", "go on"},
        {{PRESS_ESCAPE}, {leave}, IN_FOOTER, "Esc", "skip"},
    };
    static const Binding choosing[] = {
        {{PRESS_DOWN, 'j', PRESS_WHEEL_DOWN, PRESS_TAB}, {move, 1}, IN_FOOTER, "↑↓", "move"},
        {{PRESS_UP, 'k', PRESS_WHEEL_UP, PRESS_BACK_TAB}, {move, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {pick_current}, IN_FOOTER, "Enter", "choose"},
        {{'1'}, {pick, ANY_DIGIT}, IN_HELP, "1-9", "choose at once"},
        {{'a'}, {pick, DIGITS}, UNLISTED},
        {{'b'}, {pick, DIGITS + 1}, UNLISTED},
        {{'c'}, {pick, DIGITS + 2}, UNLISTED},
        {{PRESS_ESCAPE, 'n', 'q', PRESS_BACKSPACE}, {leave}, IN_FOOTER, "Esc", "leave"},
    };
    static_assert(OFFERS_MAX <= DIGITS + 3, "every offer needs a key");
    return has_menu(app) ? KEY_TABLE(choosing) : KEY_TABLE(listening);
}

const Screen talk_screen = {
    .help = "Someone is talking to you.", .extent = EXTENT_WHOLE, .draw = draw_talk, .keys = talk_keys};
