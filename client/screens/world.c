// Walking the valley.
#include "client/model/world/world.h"
#include "client/model/accounts/menus.h"
#include "client/model/company/company.h"
#include "client/model/fights/challenge_menus.h"
#include "client/model/social/emotes.h"
#include "client/model/versus/menus.h"
#include "client/model/world/goal.h"
#include "client/model/world/menus.h"
#include "client/model/world/roamers.h"
#include "client/model/world/stroll.h"
#include "client/screens/beacon_scene.h"
#include "client/screens/chat.h"
#include "client/screens/chrome.h"
#include "client/screens/company.h"
#include "client/screens/pending.h"
#include "client/screens/screens.h"
#include "client/screens/surroundings.h"
#include "client/text/attire.h"
#include "client/text/common.h"
#include "client/text/company.h"
#include "client/text/emotes.h"
#include "client/text/roamers.h"
#include "client/text/valley.h"
#include "client/text/world.h"
#include "client/ui/widgets.h"

enum { DESCRIBED_WITHIN_STEPS = 4 };

static void walk(App *app, int direction) {
    app->is_in_run = true;
    stroll_stop(app->client);
    roamers_walk(app->client, (Direction)direction);
}

static void walk_to_click(App *app, int unused) {
    stroll_to_tile(app->client, app_clicked_square(app));
}

static void walk_to_goal(App *app, int unused) {
    stroll_to_goal(app->client);
}

static void go_on(App *app, int unused) {
    stroll_go_on(app->client);
}

static void stop(App *app, int unused) {
    stroll_stop(app->client);
}

// False unless the player is bound for somewhere with a name.
static bool draw_stroll(App *app, Canvas *canvas, int y) {
    const Stroll *stroll = client_stroll(app->client);
    Answer stopping = {{TEXT_HOW_TO_STOP}, {stop}};
    if (stroll->is_halted) {
        draw_action_strip(
            app, canvas, y,
            &(ActionStrip){say(TEXT_ON_THE_WAY_TO, stroll->name), {{{TEXT_HOW_TO_GO_ON}, {go_on}}, stopping}});
    } else if (stroll->name[0] != '\0') {
        draw_action_strip(app, canvas, y, &(ActionStrip){say(TEXT_WALKING_TO, stroll->name), {stopping}});
    }
    return stroll->name[0] != '\0';
}

static void challenge_beside(App *app, int unused) {
    if (world_beside(app->client)) {
        popup_show(app, challenge_terms_menu, row_about(&(MenuRow){0}, world_beside(app->client)->name));
    }
}

static bool may_invite_beside(const Client *client) {
    return world_beside(client) && company_may_invite(client, world_beside(client)->name);
}

static void invite_beside(App *app, int unused) {
    if (may_invite_beside(app->client)) {
        company_invite(app->client, world_beside(app->client)->name);
    }
}

static void ask_opponent(App *app, int unused) {
    popup_show(app, opponents_menu, NULL);
}

static void open_game_menu(App *app, int unused) {
    popup_show(app, game_menu, NULL);
}

static void ask_friend(App *app, int unused) {
    popup_show(app, join_friend_menu, NULL);
}

static void offer_emotes(App *app, int unused) {
    popup_show(app, emote_menu, NULL);
}

static void draw_roamer_strip(App *app, Canvas *canvas, int y) {
    const Roamers *roamers = client_roamers(app->client);
    int near = roamers_nearest(app->client, DESCRIBED_WITHIN_STEPS);
    int rare = roamers_sighting(app->client);
    if (rare != NO_ROAMER && near == NO_ROAMER) {
        draw_strip(canvas, y, COLOUR_FLAME,
                   word_rare_sight(&roamers->views[rare], roamers->player, roamers->herd[rare].at).text);
    } else if (near != NO_ROAMER) {
        draw_strip(canvas, y, roamers->views[near].rare ? COLOUR_FLAME : COLOUR_DIM,
                   word_roamer(&roamers->views[near]).text);
    }
}

// At the end of the goal line, where that leaves room.
static void draw_goal_key(const App *app, Canvas *canvas, int y) {
    enum { MARGINS = 6 };
    const GuideView *guide = goal_guide(app->client);
    Sentence key = with_keys(app, TEXT_HOW_TO_REACH_GOAL);
    if (guide && guide->has_next && client_stroll(app->client)->bound == BOUND_NOWHERE &&
        text_columns(goal_line(app->client).text) + text_columns(key.text) + MARGINS <= canvas->frame.width) {
        draw_flush_right(canvas, canvas->frame.width - 1, y, INK(COLOUR_DIM), key.text);
    }
}

static void draw_world(App *app, Canvas *canvas) {
    const Client *client = app->client;
    if (client_world(client)->beacon_scene == BEACON_SCENE_SHOWN) {
        draw_beacon_scene(app, canvas);
        return;
    }
    Rect map = draw_surroundings(app, canvas, canvas->frame.height);
    if (app->grid.width > 0) {
        app_add_hotspot(app, map, (Command){walk_to_click});
    }
    int strip_y = map.y + map.height - 1;
    map.height = map.width < canvas->frame.width ? 1 : map.height - 1; // with chat beside it, only the badges
    int player_y = app->grid.origin.y - canvas->frame.y + (world_position(client).y + 1) * app->grid.height - 1;
    draw_recent_chat(app, canvas, map, player_y);
    int note_rows = note_beside_goal(client)[0] != '\0';
    draw_badges(app, canvas, (Rect){map.x, map.y + note_rows, map.width, map.height});
    draw_company_roster(app, canvas, map);
    app_add_hotspot(app, (Rect){0, strip_y + 1, canvas->frame.width, 1}, (Command){command_turn_to, STAGE_COLLECTION});
    app_add_hotspot(app, (Rect){0, strip_y + 2, canvas->frame.width, 1}, (Command){walk_to_goal});
    draw_goal_key(app, canvas, strip_y + 2);
    if (draw_pending(app, canvas, strip_y) || draw_stroll(app, canvas, strip_y) || draw_hint(app, canvas, strip_y)) {
        return;
    }
    if (world_beside(client) && !company_member(client, world_beside(client)->name)) {
        draw_action_strip(app, canvas, strip_y,
                          &(ActionStrip){say(TEXT_PLAYER_IS_HERE,
                                             word_titled(world_beside(client)->name, world_beside(client)->title).text),
                                         {{{TEXT_HOW_TO_CHALLENGE}, {challenge_beside}},
                                          {{TEXT_HOW_TO_INVITE}, {may_invite_beside(client) ? invite_beside : NULL}}}});
    } else {
        draw_roamer_strip(app, canvas, strip_y);
    }
}

static KeyTable world_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_UP, 'w', 'k', '8'}, {walk, NORTH}, IN_FOOTER, "←↑↓→", LEGEND_GO},
        {{PRESS_DOWN, 's', 'j', '2'}, {walk, SOUTH}, IN_HELP, "wasd hjkl", LEGEND_WALK},
        {{PRESS_RIGHT, 'd', 'l', '6'}, {walk, EAST}, UNLISTED},
        {{PRESS_LEFT, 'a', 'h', '4'}, {walk, WEST}, UNLISTED},
        {{PRESS_TAB}, {walk_to_goal}, IN_HELP, "Tab", LEGEND_WALK_TO_GOAL},
        {{'c'}, {command_turn_to, STAGE_COLLECTION}, IN_FOOTER, "c", LEGEND_COLLECTION},
        {{'b'}, {command_turn_to, STAGE_BESTIARY}, IN_HELP, "b", LEGEND_BESTIARY},
        {{'p'}, {ask_opponent}, IN_HELP, "p", LEGEND_CHALLENGE_SOMEONE},
        {{'i'}, {command_turn_to, STAGE_SHEET}, IN_HELP, "i", LEGEND_YOUR_TRAINER},
        {{'m'}, {command_turn_to, STAGE_VALLEY}, IN_FOOTER, "m", LEGEND_MAP},
        {{'v'}, {command_turn_to, STAGE_VERSUS}, IN_FOOTER, "v", LEGEND_VERSUS},
        {{'t'}, {command_turn_to, STAGE_CHAT}, IN_FOOTER, "t", LEGEND_CHAT},
        {{'o'}, {command_turn_to, STAGE_PLAYERS}, IN_HELP, "o", LEGEND_WHO_IS_ONLINE},
    };
    static const Binding among_others[] = {
        {{'e'}, {challenge_beside}, IN_HELP, "e", LEGEND_FIGHT_WHO_IS_HERE},
        {{'+'}, {invite_beside}, IN_HELP, "+", LEGEND_INVITE_WHO_IS_HERE},
        {{'f'}, {ask_friend}, IN_HELP, "f", LEGEND_JOIN_A_FRIEND},
        {{':', PRESS_F4}, {offer_emotes}, IN_HELP, ":", LEGEND_EMOTE},
    };
    static const Binding answers[] = {PENDING_KEYS};
    static const Binding last_rows[] = {
        {{PRESS_ESCAPE}, {open_game_menu}, IN_FOOTER, "Esc", LEGEND_MENU},
        {{'q'}, {command_ask_to_quit}, IN_FOOTER, "q", LEGEND_QUIT},
    };
    static const Binding strolling[] = {{{PRESS_ENTER}, {go_on}, UNLISTED}, {{PRESS_ESCAPE}, {stop}, UNLISTED}};
    if (client_world(app->client)->beacon_scene == BEACON_SCENE_SHOWN) {
        return beacon_scene_keys(app);
    }
    KeyTable table = KEY_TABLE(rows);
    if (client_stroll(app->client)->bound != BOUND_NOWHERE) {
        keys_add(&table, strolling, COUNT_OF(strolling));
    }
    keys_add_shortcuts(&table, app->client);
    keys_add_listed_if(&table, among_others, COUNT_OF(among_others), client_world(app->client)->neighbour_count > 0);
    keys_add_listed_if(&table, answers, COUNT_OF(answers), false); // the row that asks names its own keys
    keys_add(&table, last_rows, COUNT_OF(last_rows));
    return table;
}

const Screen world_screen = {
    .walks = true,
    .help = HELP_WORLD,
    .extent = EXTENT_WHOLE,
    .draw = draw_world,
    .keys = world_keys,
};
