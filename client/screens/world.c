// Walking the valley.
#include "client/screens/world_parts.h"

#include "client/screens/chrome.h"
#include "client/screens/social.h"
#include "client/screens/versus.h"

static void walk(App *app, int direction) {
    app->is_in_run = true;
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

static void draw_world(App *app, Canvas *canvas) {
    const Client *client = app->client;
    if (client->world.kindling == KINDLING_SHOWN) {
        draw_kindling(app, canvas);
        return;
    }
    Rect map = draw_surroundings(app, canvas);
    int strip_y = map.y + map.height - 1;
    map.height = map.width < canvas->frame.width ? 1 : map.height - 1; // with chat beside it, only the badges
    draw_chatter(app, canvas, map);
    app_add_hotspot(app, (Rect){0, strip_y + 1, canvas->frame.width, 1}, (Command){command_turn_to, PAGE_COLLECTION});
    app_add_hotspot(app, (Rect){0, strip_y + 2, canvas->frame.width, 1}, (Command){command_turn_to, PAGE_JOURNAL});
    if (draw_prospects(app, canvas, strip_y)) {
        return;
    }
    if (!draw_hint(app, canvas, strip_y) && world_beside(client)) {
        draw_prompt(app, canvas, strip_y,
                    &(Prompt){say("%s is here.", world_beside(client)->name), {{"{e} challenge", {challenge_beside}}}});
    }
}

static KeyTable world_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_UP, 'w', 'k', '8'}, {walk, NORTH}, IN_FOOTER, "←↑↓→", "go"},
        {{PRESS_DOWN, 's', 'j', '2'}, {walk, SOUTH}, IN_HELP, "wasd hjkl", "walk"},
        {{PRESS_RIGHT, 'd', 'l', '6'}, {walk, EAST}, UNLISTED},
        {{PRESS_LEFT, 'a', 'h', '4'}, {walk, WEST}, UNLISTED},
        {{'c'}, {command_turn_to, PAGE_COLLECTION}, IN_FOOTER, "c", "collection"},
        {{'b'}, {command_turn_to, PAGE_BESTIARY}, IN_HELP, "b", "bestiary"},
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
        {{PRESS_ESCAPE}, {command_game_menu}, IN_FOOTER, "Esc", "menu"},
        {{'q'}, {command_ask_to_quit}, IN_FOOTER, "q", "quit"},
    };
    return app->client->world.kindling == KINDLING_SHOWN ? kindling_keys(app) : KEY_TABLE(rows);
}

const Screen world_screen = {
    .help = "You are the bright @. Other players are blue, and the valley's people are &; &! wants a battle. Walk into "
            "a person, a sign or a door to hear it.\n"
            "Wild creatures hide in reeds and other rough ground. The lodge heals your creatures and restocks your "
            "lanterns, for nothing.",
    .extent = EXTENT_WHOLE,
    .draw = draw_world,
    .keys = world_keys,
};
