// Walking the valley, and talking to those in it.
#include "client/screens/screens.h"

#include "client/screens/social.h"
#include "client/screens/versus.h"
#include "common/base/number.h"

enum { STATUS_ROWS = 2 }; // the party, and the goal

static void walk(App *app, int direction) {
    world_walk(app->client, (Direction)direction);
}

static void challenge_beside(App *app, int unused) {
    if (world_beside(app->client)) {
        ask_challenge(app, world_beside(app->client)->name);
    }
}

static void join_friend(App *app, const char *name) {
    world_join(app->client, name);
}

static void ask_friend(App *app, int unused) {
    popup_open(app, "A crowded map has copies. Join whose?")->on_submit = join_friend;
}

static void draw_party(const TrainerView *trainer, Canvas *canvas, int y) {
    enum { METER_WIDTH = 4 };
    int width = canvas->frame.width / PARTY_MAX;
    for (int slot = 0; slot < trainer->companions_count; slot++) {
        const CreatureView *creature = &trainer->companions[slot];
        int x = canvas_text(canvas, 1 + slot * width, y, width - METER_WIDTH - 5,
                            BOLD_INK(creature->hp > 0 ? COLOUR_TEXT : COLOUR_FAINT), creature->name);
        x = canvas_print(canvas, x + 1, y, 2, INK(COLOUR_DIM), "%d", creature->level);
        draw_hp_meter(canvas, (Rect){x + 1, y, METER_WIDTH, 1}, creature->hp, creature->max_hp);
    }
}

void draw_goal(const Client *client, Canvas *canvas, int y) {
    const char *goal =
        client->trainer.goal ? client->trainer.goal : "The valley is lit. There is still the bestiary to fill.";
    canvas_print(canvas, 1, y, canvas->frame.width - 1, INK(COLOUR_LAMP), "→ %s", goal);
}

static void draw_surroundings(const Client *client, Canvas *canvas) {
    const TrainerView *trainer = &client->trainer;
    const Map *map = world_map(client);
    Rect frame = canvas->frame;
    char remark[160];
    text_format(remark, sizeof remark, "%s · %d coins · %d lantern%s · %d kind%s caught", trainer->name, trainer->coins,
                trainer->lanterns_count, trainer->lanterns_count == 1 ? "" : "s", trainer->caught,
                trainer->caught == 1 ? "" : "s");
    draw_heading(canvas, map ? map->name : "", remark);
    draw_map(client, canvas, (Rect){0, 1, frame.width, frame.height - 2 - STATUS_ROWS});
    draw_party(trainer, canvas, frame.height - 1 - STATUS_ROWS);
    draw_goal(client, canvas, frame.height - 2);
}

static void draw_world(App *app, Canvas *canvas) {
    const Client *client = app->client;
    Rect strip = {0, canvas->frame.height - 2 - STATUS_ROWS, canvas->frame.width, 1};
    draw_surroundings(client, canvas);
    draw_chatter(app, canvas, (Rect){0, 1, strip.width, strip.y - 1});
    if (!draw_prospects(client, canvas, strip.y) && world_beside(client)) {
        draw_strip(canvas, strip.y, COLOUR_MOON, say("%s is here.  e challenge", world_beside(client)->name).text);
    }
}

static KeyTable world_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_UP, 'w', 'k', '8'}, {walk, NORTH}, IN_FOOTER, "←↑↓→", "go"},
        {{PRESS_DOWN, 's', 'j', '2'}, {walk, SOUTH}, IN_HELP, "wasd hjkl", "walk"},
        {{PRESS_RIGHT, 'd', 'l', '6'}, {walk, EAST}, UNLISTED},
        {{PRESS_LEFT, 'a', 'h', '4'}, {walk, WEST}, UNLISTED},
        {{'c'}, {command_turn_to, PAGE_COLLECTION}, IN_FOOTER, "c", "collection"},
        {{'b'}, {command_turn_to, PAGE_BESTIARY}, IN_FOOTER, "b", "bestiary"},
        {{'p'}, {command_list_opponents}, IN_HELP, "p", "challenge someone"},
        {{'i'}, {command_turn_to, PAGE_SHEET}, IN_HELP, "i", "your trainer"},
        {{'m'}, {command_turn_to, PAGE_JOURNAL}, IN_FOOTER, "m", "journal"},
        {{'v'}, {command_turn_to, PAGE_VERSUS}, IN_FOOTER, "v", "versus"},
        {{'t'}, {command_turn_to, PAGE_CHAT}, IN_FOOTER, "t", "chat"},
        {{'o'}, {command_turn_to, PAGE_PEOPLE}, IN_HELP, "o", "who is online"},
        {{'r'}, {command_turn_to, PAGE_TRADES}, IN_HELP, "r", "trades"},
        {{'e'}, {challenge_beside}, IN_HELP, "e", "fight who is here"},
        {{'f'}, {ask_friend}, IN_HELP, "f", "join a friend"},
        PROSPECT_KEYS,
        {{PRESS_ESCAPE}, {command_game_menu}, IN_HELP, "Esc", "game menu"},
        {{'q'}, {command_ask_to_quit}, IN_FOOTER, "q", "quit"},
    };
    return KEY_TABLE(rows);
}

const Screen world_screen = {
    .help = "You are the bright @. Other players are blue, and the valley's people are &; &! wants a battle. Walk into "
            "a person, a sign "
            "or a door to hear it.\n"
            "Wild creatures hide in reeds and other rough ground. The lodge heals your creatures and restocks your "
            "lanterns, for nothing.",
    .fills_terminal = true,
    .draw = draw_world,
    .keys = world_keys,
};

static void take_offer(App *app, int offer) {
    story_take_offer(app->client, offer);
}

static void skip(App *app, int unused) {
    story_skip(app->client);
}

static void list_wares(App *app, int cursor);

static void buy(App *app, int index) {
    story_buy(app->client, app->client->flow.story.wares[index].lantern);
    list_wares(app, index + 1);
}

static void list_wares(App *app, int cursor) {
    const Story *story = &app->client->flow.story;
    Popup *popup = popup_open(app, "Lanterns; what you cannot carry goes to the lodge");
    popup->cursor = cursor;
    popup_add(popup, 'n', (Command){skip}, "No more, thank you");
    for (int i = 0; i < story->ware_count; i++) {
        const Ware *ware = &story->wares[i];
        popup_add(popup, '1' + i, (Command){buy, i}, "%-7s %3d coins  %s", lantern_label(ware->lantern), ware->price,
                  lantern_advice(ware->lantern));
    }
}

// A fight that the story asks for is the likely answer. Any other is more likely to have been walked into.
static void list_offers(App *app) {
    const Story *story = &app->client->flow.story;
    Popup *popup = popup_open(app, "Take it on?");
    popup->cursor = story->leads_on;
    popup_add(popup, 'n', (Command){skip}, "Not now");
    for (int i = 0; i < story->offer_count; i++) {
        popup_add(popup, i < 9 ? '1' + i : 'a' + i - 9, (Command){take_offer, i}, "%s", story->offers[i]);
    }
}

static void turn_page(App *app, int unused) {
    const Story *story = &app->client->flow.story;
    if (!story_is_offering(story)) {
        story_turn_page(app->client);
    } else if (story->offer_count > 0) {
        list_offers(app);
    } else {
        list_wares(app, 0);
    }
}

static void draw_talk(App *app, Canvas *canvas) {
    const Story *story = &app->client->flow.story;
    const StoryPage *page = story_page(story);
    Rect box = {(canvas->frame.width - SCREEN_WIDTH) / 2, canvas->frame.height - 7, SCREEN_WIDTH, 6};
    draw_surroundings(app->client, canvas);
    draw_box(canvas, box, COLOUR_LAMP, page->speaker);
    draw_paragraph(canvas, (Rect){box.x + 3, box.y + 1, box.width - 6, 4},
                   INK(page->speaker[0] != '\0' ? COLOUR_TEXT : COLOUR_GOOD), page->text);
    canvas_print(canvas, box.x + box.width - 8, box.y + box.height - 1, 5, INK(COLOUR_DIM), " %d/%d ", story->page + 1,
                 story->page_count);
    app_add_hotspot(app, box, (Command){turn_page});
}

static KeyTable talk_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {turn_page}, IN_FOOTER, "Enter", "go on"},
        {{PRESS_ESCAPE}, {skip}, IN_FOOTER, "Esc", "skip"},
    };
    return KEY_TABLE(rows);
}

const Screen talk_screen = {
    .help = "Someone is talking to you.", .fills_terminal = true, .draw = draw_talk, .keys = talk_keys};
