// The game menu: looking after the account, and opening one's own game to friends.
#include "client/plain/stages.h"

static void enter_again(Plain *plain, const Pick *pick) {
    Target target = plain->client->link.target;
    target.entrance = (Entrance)pick->value;
    link_open(&plain->client->link, &target);
}

static void set_open(Plain *plain, const Pick *pick) {
    account_open_game(plain->client, pick->value != 0);
}

static void leave_open(Plain *plain, const Pick *pick) {
    account_turn_to(plain->client, CHORE_NONE);
}

void friends_menu(Plain *plain, Menu *menu) {
    menu_line(menu, "Your game is open. Each friend types this:");
    menu_line(menu, "lanternwild %s", plain->client->account.join_address);
    menu_line(menu, ADVICE_ON_FRIENDS_REACH " " ADVICE_ON_FRIENDS_STAY);
    menu_add(menu, set_open, false, "Close it again");
    menu_add_back(menu, leave_open, 0);
}

static void log_out(Plain *plain, const Pick *pick) {
    account_log_out(plain->client);
}

static void log_out_menu(Plain *plain, Menu *menu) {
    menu_confirm(menu, confirm_logging_out(), log_out, &plain->subject);
}

static void ask_to_log_out(Plain *plain, const Pick *pick) {
    open_submenu(plain, log_out_menu, pick);
}

static void change_password(Plain *plain) {
    int first = target_knows_user(&plain->client->link.target) ? 0 : 1;
    if (passwords_agree(plain, first)) {
        account_change_password(plain->client, plain->answers[0], plain->answers[first]);
    }
}

static void ask_password(Plain *plain, const Pick *pick) {
    static const Questions setting = {ADVICE_ON_FIRST_PASSWORD " An empty line goes back.",
                                      change_password,
                                      {{"New password", true}, {"Once more", true}}};
    static const Questions changing = {ADVICE_ON_NEW_PASSWORD " An empty line goes back.",
                                       change_password,
                                       {{"Password now", true}, {"New password", true}, {"Once more", true}}};
    ask(plain, pick->value ? &setting : &changing, pick);
}

static void delete_account(Plain *plain) {
    account_delete(plain->client, plain->answers[0], plain->answers[1]);
    if (!account_is_busy(plain->client)) {
        plain->client->account.problem[0] = '\0'; // it asks for the name again, but the question has gone
        tell(plain, "That is not its name, so nothing was deleted.");
    }
}

static void ask_to_delete(Plain *plain, const Pick *pick) {
    static const char advice[] = ADVICE_ON_DELETING " Or type back.";
    static const Questions by_name = {advice, delete_account, {{"Name"}}};
    static const Questions by_password = {advice, delete_account, {{"Name"}, {"Password", true}}};
    tell(plain, "Delete %s for good?", plain->client->link.player_name);
    ask(plain, pick->value ? &by_name : &by_password, pick);
}

void game_menu(Plain *plain, Menu *menu) {
    const Link *link = &plain->client->link;
    bool knows_user = target_knows_user(&link->target);
    menu_line(menu, "%s, on %s.", link->player_name, link->target.is_local ? "your own game" : link->server_name);
    if (link->target.is_local) {
        menu_add(menu, set_open, true, "Open to friends");
    }
    if (knows_user) {
        menu_add(menu, enter_again, ENTER_ASKING, "Switch trainer");
        menu_add(menu, enter_again, ENTER_NEW, "New trainer");
    } else {
        menu_add(menu, ask_to_log_out, 0, "Log out");
    }
    menu_add(menu, ask_password, knows_user, knows_user ? "Set a password" : "Change password");
    menu_add(menu, ask_to_delete, knows_user, "Delete this %s", knows_user ? "trainer" : "account");
    menu_add(menu, do_quit, 0, "Quit");
    menu_add_back(menu, do_nothing, 0);
}
