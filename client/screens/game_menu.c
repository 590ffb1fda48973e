// The menu that Esc opens on the map, and the screens that it leads to.
#include "client/screens/form.h"
#include "client/ui/question_wording.h"

static bool knows_user(const App *app) {
    return target_knows_user(&app->client->link.target);
}

static void turn_to(App *app, int chore) {
    account_turn_to(app->client, (Chore)chore);
}

static void enter_again(App *app, int entrance) {
    Target target = app->client->link.target;
    target.entrance = (Entrance)entrance;
    link_open(&app->client->link, &target);
}

static void set_open(App *app, int is_open) {
    account_open_game(app->client, is_open);
}

static void log_out(App *app, int unused) {
    account_log_out(app->client);
}

static void ask_to_log_out(App *app, int unused) {
    popup_ask(app, confirm_logging_out(), (Command){log_out});
}

static void toggle_motion(App *app, int unused) {
    Client *client = app->client;
    client->is_still = !client->is_still;
    client_toast(client, "Motion is %s until you quit. To keep it so, put the line \"motion = %s\" in %s.",
                 client->is_still ? "off" : "on", client->is_still ? "off" : "on",
                 "~/.config/lanternwild/preferences.ini");
}

void command_game_menu(App *app, int unused) {
    const Link *link = &app->client->link;
    Popup *popup =
        popup_open(app, "%s · %s", link->player_name, link->target.is_local ? "your own game" : link->server_name);
    popup_add(popup, 'b', (Command){0}, "Back to the game");
    popup_add(popup, 'i', (Command){command_turn_to, PAGE_SHEET}, "Your trainer and lanterns");
    popup_add(popup, 'e', (Command){command_turn_to, PAGE_BESTIARY}, "Bestiary (%s on the map)",
              with_keys(app, "{b}").text);
    popup_add(popup, 'm', (Command){toggle_motion}, "Turn motion %s", app->client->is_still ? "on" : "off");
    if (link->target.is_local) {
        popup_add(popup, 'o', (Command){set_open, true}, "Open to friends");
    }
    if (knows_user(app)) {
        popup_add(popup, 't', (Command){enter_again, ENTER_ASKING}, "Switch trainer");
        popup_add(popup, 'n', (Command){enter_again, ENTER_NEW}, "New trainer");
        popup_add(popup, 'p', (Command){turn_to, CHORE_PASSWORD}, "Set a password");
    } else {
        popup_add(popup, 'p', (Command){turn_to, CHORE_PASSWORD}, "Change password");
        popup_add(popup, 'l', (Command){ask_to_log_out}, "Log out");
    }
    popup_add(popup, 'd', (Command){turn_to, CHORE_DELETE}, "Delete this %s", knows_user(app) ? "trainer" : "account");
    popup_add(popup, 'x', (Command){command_ask_to_quit}, "Quit");
}

static void draw_chore(App *app, Canvas *canvas, Form form) {
    form.refusal = app->client->account.problem;
    form.is_busy = account_is_busy(app->client);
    form_draw(app, canvas, &form);
}

static void show_password(App *app) {
    form_begin(app, knows_user(app) ? 2 : 3);
    for (int i = 0; i < app->state.field_count; i++) {
        app->state.fields[i].is_secret = true;
    }
}

static void submit_password(App *app, int unused) {
    int new_field = app->state.field_count - 2;
    if (form_go_on(app) && form_passwords_agree(app, new_field)) {
        account_change_password(app->client, app->state.fields[0].text, app->state.fields[new_field].text);
    }
}

static void draw_password(App *app, Canvas *canvas) {
    static const Form setting = {"Set a password", {"New password", "Once more"}, ADVICE_ON_FIRST_PASSWORD};
    static const Form changing = {
        "Change password", {"Password now", "New password", "Once more"}, ADVICE_ON_NEW_PASSWORD};
    draw_chore(app, canvas, knows_user(app) ? setting : changing);
}

static KeyTable password_keys(const App *app) {
    static const Binding rows[] = {FORM_KEYS(submit_password, turn_to)};
    return KEY_TABLE(rows);
}

const Screen password_screen = {
    .help = "A new password ends every login but this one, so it is also the cure for a lost laptop.",
    .draw = draw_password,
    .keys = password_keys,
    .field = form_field,
    .on_show = show_password,
};

static void show_delete(App *app) {
    form_begin(app, knows_user(app) ? 1 : 2);
    app->state.fields[1].is_secret = true;
}

static void submit_delete(App *app, int unused) {
    if (form_go_on(app)) {
        account_delete(app->client, app->state.fields[0].text, app->state.fields[1].text);
    }
}

static void draw_delete(App *app, Canvas *canvas) {
    Sentence title = say("Delete %s for good", app->client->link.player_name);
    draw_chore(app, canvas, (Form){title.text, {"Name", "Password"}, ADVICE_ON_DELETING});
}

static KeyTable delete_keys(const App *app) {
    static const Binding rows[] = {FORM_KEYS(submit_delete, turn_to)};
    return KEY_TABLE(rows);
}

const Screen delete_screen = {
    .help = "This removes the account with all that it owns, and frees its name for someone else.",
    .draw = draw_delete,
    .keys = delete_keys,
    .field = form_field,
    .on_show = show_delete,
};

// The command has whole rows and no border, so that it can be copied.
static void draw_friends(App *app, Canvas *canvas) {
    const char *address = app->client->account.join_address;
    draw_heading(canvas, "Open to friends", "");
    draw_paragraph(canvas, (Rect){2, 3, SCREEN_WIDTH - 4, 1}, INK(COLOUR_TEXT),
                   "Your game is open. Each friend types this, all on one line:");
    draw_paragraph(canvas, (Rect){2, 5, SCREEN_WIDTH - 2, 4}, BOLD_INK(COLOUR_LAMP),
                   say("lanternwild %s", address).text);
    draw_paragraph(canvas, (Rect){2, 9, SCREEN_WIDTH - 4, 12}, INK(COLOUR_TEXT),
                   "Hold Shift to select it with the mouse. The part after # proves to them that the game is yours.\n "
                   "\n" ADVICE_ON_FRIENDS_REACH "\n \n" ADVICE_ON_FRIENDS_STAY);
}

static KeyTable friends_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ESCAPE, PRESS_ENTER, 'q'}, {turn_to, CHORE_NONE}, IN_FOOTER, "Esc", "back, leaving it open"},
        {{'c'}, {set_open, false}, IN_FOOTER, "c", "close it again"},
    };
    return KEY_TABLE(rows);
}

const Screen friends_screen = {
    .help = "Your own game now listens on the network. Choose Open to friends again to see this, or to close it.",
    .draw = draw_friends,
    .keys = friends_keys,
};
