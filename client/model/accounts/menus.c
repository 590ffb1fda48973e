#include "client/model/accounts/menus.h"

#include "client/model/accounts/account.h"
#include "client/model/accounts/export.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/session/invitation.h"
#include "client/session/login.h"
#include "client/text/accounts.h"
#include "client/text/common.h"
#include "client/text/expedition.h"

// The full screen starts the player's own game behind the title, so it may be open already.
static void play_here(Client *client, const MenuRow *row) {
    if (client->link.state == LINK_CLOSED || !client->link.target.is_local) {
        link_open(&client->link, &(Target){.is_local = true});
    }
}

static void set_out_here(Client *client, const MenuRow *row) {
    play_here(client, row);
    flow_turn_to(client, STAGE_EXPEDITION);
}

static void join_typed(Client *client, const MenuRow *row) {
    Problem problem;
    if (link_join(&client->link, row->name, &problem)) {
        return;
    }
    if (client->is_plain) {
        client_toast(client, "%s", problem.text);
    } else {
        link_close(&client->link, problem.text); // the title shows why
    }
}

// It starts as the last address, with its fingerprint: without that, trying again would take any key.
static void address_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    Address last = client->link.target.address;
    last.secret[0] = '\0';
    menu->title = say(TEXT_ASK_ADDRESS(client->is_plain));
    row_about(menu_ask(menu, TEXT_ADDRESS, (MenuRow){.run = join_typed}),
              last.host[0] != '\0' ? address_join_text(&last).text : "");
}

static void join_shared(Client *client, const MenuRow *row) {
    link_open(&client->link, &(Target){.socket = client->shared_socket});
}

static void join_recent(Client *client, const MenuRow *row) {
    link_open(&client->link, &(Target){.address = client->recents.addresses[row->value]});
}

// What comes and goes is after the first three, so that they keep their numbers. The last row has a letter.
void title_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_add(menu, (MenuRow){.run = play_here}, TEXT_PLAY_ON_THIS_MACHINE);
    menu_add(menu, (MenuRow){.opens = address_menu}, TEXT_JOIN_A_SERVER);
    menu_add(menu, (MenuRow){.quits = true}, TEXT_QUIT);
    if (client->shared_socket) {
        menu_add(menu, (MenuRow){.run = join_shared}, TEXT_JOIN_SERVER_ON_THIS_MACHINE);
    }
    for (int i = 0; i < client->recents.count; i++) {
        menu_add(menu, (MenuRow){.run = join_recent, .value = i}, TEXT_BACK_TO_SERVER,
                 address_text(&client->recents.addresses[i]).text);
    }
    menu_add(menu, (MenuRow){.run = set_out_here, .key = 'e'}, TEXT_TODAYS_EXPEDITION);
}

void login_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    bool is_closed = client->link.registration == REGISTRATION_CLOSED;
    const char *terms = invitation_is_wanted(&client->link) ? TEXT_NEW_HERE_WITH_INVITATION : TEXT_I_AM_NEW_HERE;
    MenuRow *registering =
        menu_add(menu, (MenuRow){.value = LOGIN_NEW, .is_unavailable = is_closed},
                 is_closed ? TEXT_REGISTER_ROW_CLOSED(client->is_plain) : TEXT_REGISTER_ROW(client->is_plain));
    row_advise(registering, "%s", is_closed ? TEXT_CLOSED_ON_THIS_SERVER : terms);
    row_advise(menu_add(menu, (MenuRow){.value = LOGIN_RETURNING}, TEXT_LOG_IN_ROW(client->is_plain)),
               TEXT_I_HAVE_PLAYED_HERE);
}

static void play_as(Client *client, const MenuRow *row) {
    login_locally(&client->link, row->name);
}

static void want_new_trainer(Client *client, const MenuRow *row) {
    login_want_new_trainer(&client->link);
}

void own_trainers_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Link *link = &client->link;
    menu->title = say(TEXT_WHO_IS_PLAYING);
    for (int i = 0; i < link->own_trainer_count; i++) {
        row_about(menu_add(menu, (MenuRow){.run = play_as}, "%s", link->own_trainers[i]), link->own_trainers[i]);
    }
    if (link->own_trainer_count < OWN_TRAINERS_MAX) {
        menu_add(menu, (MenuRow){.run = want_new_trainer}, TEXT_NEW_TRAINER_ROW(client->is_plain));
    }
}

static void toggle_motion(Client *client, const MenuRow *row) {
    client->is_still = !client->is_still;
    client_toast(client, client->is_still ? TEXT_MOTION_IS_OFF : TEXT_MOTION_IS_ON);
}

static void open_to_friends(Client *client, const MenuRow *row) {
    account_open_game(client, true);
}

static void export_trainer(Client *client, const MenuRow *row) {
    export_begin(client);
}

static void enter_again(Client *client, const MenuRow *row) {
    Target target = client->link.target;
    target.entrance = (Entrance)row->value;
    link_open(&client->link, &target);
}

static void show_account_page(Client *client, const MenuRow *row) {
    account_turn_to(client, (AccountPage)row->value);
}

static void log_out(Client *client, const MenuRow *row) {
    account_log_out(client);
}

static void log_out_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, confirm_logging_out(), (MenuRow){.run = log_out});
}

void quit_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){{TEXT_ASK_TO_QUIT}, TEXT_YES_QUIT}, (MenuRow){.quits = true});
    if (flow_stage(client) == STAGE_WORLD) {
        menu_add(menu, (MenuRow){.opens = game_menu, .key = 'm', .names_keys = true}, TEXT_THE_GAME_MENU);
    }
}

// --plain has no motion, and lists these pages in the map's own menu.
static void add_full_screen_rows(const Client *client, Menu *menu) {
    menu_add(menu, (MenuRow){.key = 'b', .is_back = true}, TEXT_BACK_TO_THE_GAME);
    menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_SHEET, .key = 'i'}, TEXT_YOUR_TRAINER_AND_LANTERNS);
    menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_BESTIARY, .key = 'e', .names_keys = true},
             TEXT_BESTIARY_ON_THE_MAP);
    menu_add(menu, (MenuRow){.run = toggle_motion, .key = 'm'},
             client->is_still ? TEXT_TURN_MOTION_ON : TEXT_TURN_MOTION_OFF);
    RUN_CLIENT_HOOK(add_to_game_menu, client, menu);
}

static void add_log_out(Menu *menu) {
    menu_add(menu, (MenuRow){.opens = log_out_menu, .key = 'l'}, TEXT_LOG_OUT);
}

void game_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Link *link = &client->link;
    bool knows_user = target_knows_user(&link->target);
    menu->title = say(TEXT_GAME_MENU_TITLE(client->is_plain), link->player_name,
                      link->target.is_local ? TEXT_YOUR_OWN_GAME : link->server_name);
    if (!client->is_plain) {
        add_full_screen_rows(client, menu);
    }
    if (link->target.is_local) {
        menu_add(menu, (MenuRow){.run = open_to_friends, .key = 'o'}, TEXT_OPEN_TO_FRIENDS);
    }
    if (knows_user) {
        menu_add(menu, (MenuRow){.run = enter_again, .value = ENTER_ASKING, .key = 't'}, TEXT_SWITCH_TRAINER);
        menu_add(menu, (MenuRow){.run = enter_again, .value = ENTER_NEW, .key = 'n'}, TEXT_NEW_TRAINER);
    } else if (client->is_plain) {
        add_log_out(menu);
    }
    menu_add(menu, (MenuRow){.run = show_account_page, .value = ACCOUNT_PAGE_PASSWORD, .key = 'p'},
             knows_user ? TEXT_SET_A_PASSWORD : TEXT_CHANGE_PASSWORD);
    if (!knows_user && !client->is_plain) {
        add_log_out(menu);
    }
    if (client->can_save_files) {
        menu_add(menu, (MenuRow){.run = export_trainer, .key = 's'}, TEXT_EXPORT_YOUR_TRAINER);
    }
    menu_add(menu, (MenuRow){.run = show_account_page, .value = ACCOUNT_PAGE_DELETE, .key = 'd'},
             knows_user ? TEXT_DELETE_THIS_TRAINER : TEXT_DELETE_THIS_ACCOUNT);
    menu_add(menu, (MenuRow){.opens = client->is_plain ? NULL : quit_menu, .quits = client->is_plain, .key = 'x'},
             TEXT_QUIT);
}
