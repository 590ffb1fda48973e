// The screens that the game menu leads to.
#include "client/model/accounts/account.h"
#include "client/screens/form.h"
#include "client/ui/widgets.h"

static bool knows_user(const App *app) {
    return target_knows_user(&app->client->link.target);
}

static void turn_to(App *app, int page) {
    account_turn_to(app->client, (AccountPage)page);
}

static void set_open(App *app, int is_open) {
    account_open_game(app->client, is_open);
}

static void draw_account_form(App *app, Canvas *canvas, Form form) {
    form.refusal = client_account(app->client)->problem;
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
    static const Form setting = {
        TEXT_SET_A_PASSWORD, {TEXT_NEW_PASSWORD, TEXT_ONCE_MORE}, TEXT_ADVICE_ON_FIRST_PASSWORD};
    static const Form changing = {
        TEXT_CHANGE_PASSWORD, {TEXT_PASSWORD_NOW, TEXT_NEW_PASSWORD, TEXT_ONCE_MORE}, TEXT_ADVICE_ON_NEW_PASSWORD};
    draw_account_form(app, canvas, knows_user(app) ? setting : changing);
}

static KeyTable password_keys(const App *app) {
    static const Binding rows[] = {FORM_KEYS(submit_password, turn_to)};
    return KEY_TABLE(rows);
}

static bool is_on_password_page(const Client *client) {
    return client_account(client)->page == ACCOUNT_PAGE_PASSWORD;
}

const Screen password_screen = {
    .applies = is_on_password_page,
    .help = HELP_PASSWORD,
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
    Sentence title = say(TEXT_DELETE_FOR_GOOD, app->client->link.player_name);
    draw_account_form(app, canvas, (Form){title.text, {TEXT_NAME, TEXT_PASSWORD}, TEXT_ADVICE_ON_DELETING});
}

static KeyTable delete_keys(const App *app) {
    static const Binding rows[] = {FORM_KEYS(submit_delete, turn_to)};
    return KEY_TABLE(rows);
}

static bool is_on_delete_page(const Client *client) {
    return client_account(client)->page == ACCOUNT_PAGE_DELETE;
}

const Screen delete_screen = {
    .applies = is_on_delete_page,
    .help = HELP_DELETE,
    .draw = draw_delete,
    .keys = delete_keys,
    .field = form_field,
    .on_show = show_delete,
};

// The command has whole rows and no border, so that it can be copied.
static void draw_friends(App *app, Canvas *canvas) {
    const char *address = client_account(app->client)->join_address;
    draw_heading(canvas, TEXT_OPEN_TO_FRIENDS, "");
    draw_paragraph(canvas, (Rect){2, 3, SCREEN_WIDTH - 4, 1}, INK(COLOUR_TEXT), TEXT_GAME_IS_OPEN);
    draw_paragraph(canvas, (Rect){2, 5, SCREEN_WIDTH - 2, 4}, BOLD_INK(COLOUR_LAMP),
                   say("lanternwild %s", address).text);
    draw_paragraph(canvas, (Rect){2, 9, SCREEN_WIDTH - 4, 12}, INK(COLOUR_TEXT),
                   TEXT_HOW_TO_COPY_ADDRESS "\n \n" TEXT_ADVICE_ON_FRIENDS_REACH "\n \n" TEXT_ADVICE_ON_FRIENDS_STAY);
}

static KeyTable friends_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ESCAPE, PRESS_ENTER, 'q'}, {turn_to, ACCOUNT_PAGE_NONE}, IN_FOOTER, "Esc", LEGEND_BACK_LEAVING_IT_OPEN},
        {{'c'}, {set_open, false}, IN_FOOTER, "c", LEGEND_CLOSE_IT_AGAIN},
    };
    return KEY_TABLE(rows);
}

static bool is_on_friends_page(const Client *client) {
    return client_account(client)->page == ACCOUNT_PAGE_FRIENDS;
}

const Screen friends_screen = {
    .applies = is_on_friends_page,
    .help = HELP_FRIENDS,
    .draw = draw_friends,
    .keys = friends_keys,
};
