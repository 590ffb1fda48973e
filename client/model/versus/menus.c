#include "client/model/versus/menus.h"

#include "client/model/feature.h"
#include "client/model/fights/challenge_menus.h"
#include "client/model/fights/fight.h"
#include "client/model/ladder/ladder.h"
#include "client/model/ladder/menus.h"
#include "client/model/trainers/trainer.h"
#include "client/model/watching/watch.h"
#include "client/model/world/world.h"
#include "client/text/common.h"
#include "client/text/ladder.h"
#include "client/text/teams.h"
#include "common/base/number.h"

static void battle_rival(Client *client, const MenuRow *row) {
    fight_battle_rival(client);
}

static void opponent_name_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_OPPONENT_NAME(client->is_plain));
    menu_ask(menu, TEXT_PLAYER, (MenuRow){.opens = challenge_terms_menu});
}

void opponents_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    enum { NEIGHBOURS_SHOWN = 9 };
    menu->title = say(TEXT_CHALLENGE_WHOM);
    for (int i = 0; i < int_min(client_world(client)->neighbour_count, NEIGHBOURS_SHOWN); i++) {
        const char *name = client_world(client)->neighbours[i].name;
        row_about(menu_add(menu, (MenuRow){.opens = challenge_terms_menu, .tone = TONE_PLAYER}, "%s", name), name);
    }
    menu_add(menu, (MenuRow){.run = battle_rival, .key = 'r'}, TEXT_YOUR_RIVAL, client_trainer(client)->rival.name);
    menu_add(menu, (MenuRow){.opens = opponent_name_menu, .key = 'n'}, TEXT_PLAYER_ELSEWHERE_BY_NAME);
}

static void list_live(Client *client, const MenuRow *row) {
    watch_list_live(client);
}

static void list_replays(Client *client, const MenuRow *row) {
    watch_list_kept(client, "");
}

static void list_leaders(Client *client, const MenuRow *row) {
    ladder_show_board(client, client_ladder(client)->board);
}

static void set_private(Client *client, const MenuRow *row) {
    ladder_set_private(client, row->value != 0);
}

void versus_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    bool is_private = client_ladder(client)->is_private;
    add_rated_rows(client, menu);
    row_advise(menu_add(menu, (MenuRow){.opens = client->is_plain ? opponent_name_menu : opponents_menu},
                        TEXT_CHALLENGE_A_PLAYER),
               TEXT_ADVICE_ON_CHALLENGING);
    if (client->is_plain) {
        menu_add(menu, (MenuRow){.run = battle_rival}, TEXT_BATTLE_YOUR_RIVAL, client_trainer(client)->rival.name);
    }
    row_advise(menu_add(menu, (MenuRow){.run = list_live}, TEXT_WATCH_LIVE_FIGHTS), TEXT_ADVICE_ON_LIVE_FIGHTS);
    row_advise(menu_add(menu, (MenuRow){.run = list_replays}, TEXT_YOUR_REPLAYS), TEXT_ADVICE_ON_REPLAYS);
    row_advise(menu_add(menu, (MenuRow){.run = list_leaders}, TEXT_LEADERBOARDS), TEXT_ADVICE_ON_LEADERBOARDS);
    if (client->is_plain) { // it has the other pages in the map's menu, and the full screen has keys for these
        menu_add(menu, (MenuRow){.run = set_private, .value = !is_private},
                 is_private ? TEXT_MAKE_YOUR_FIGHTS_PUBLIC : TEXT_MAKE_YOUR_FIGHTS_PRIVATE);
        menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_TEAMS}, TEXT_TEAMS);
    } else {
        row_advise(menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_PLAYERS}, TEXT_WHO_IS_ONLINE),
                   TEXT_ADVICE_ON_PLAYERS);
        row_advise(menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_CHAT}, TEXT_CHAT), TEXT_ADVICE_ON_CHAT);
    }
    RUN_CLIENT_HOOK(add_to_versus, client, menu);
}
