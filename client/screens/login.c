// Saying who you are: with a password on another's server, and by name alone where it knows your Unix user.
#include "client/session/login.h"
#include "client/model/accounts/menus.h"
#include "client/screens/form.h"
#include "client/screens/title_scene.h"
#include "client/session/invitation.h"
#include "client/ui/widgets.h"

typedef enum LoginField { FIELD_NAME, FIELD_PASSWORD, FIELD_AGAIN, FIELD_INVITATION } LoginField;

// The screen's cursor is the kind of login.
static LoginKind kind_of(const App *app) {
    return (LoginKind)app->state.cursor;
}

static void leave(App *app, int unused) {
    link_close(&app->client->link, "");
}

static void start_typing(App *app, int kind) {
    Link *link = &app->client->link;
    if (kind > LOGIN_RETURNING || (kind == LOGIN_NEW && link->registration == REGISTRATION_CLOSED)) {
        return;
    }
    LoginField last = invitation_is_wanted(&app->client->link) ? FIELD_INVITATION : FIELD_AGAIN;
    form_begin(app, 1 + (int)(kind == LOGIN_NEW ? last : FIELD_PASSWORD));
    app->state.cursor = kind;
    app->state.fields[FIELD_PASSWORD].is_secret = app->state.fields[FIELD_AGAIN].is_secret = true;
    link->problem[0] = '\0';
}

static void start_typing_current(App *app, int unused) {
    start_typing(app, app->state.cursor);
}

static void stop_typing(App *app, int unused) {
    app->state.is_typing = false;
    app->client->link.problem[0] = '\0';
}

static void swap_kind(App *app, int unused) {
    app->state.cursor = !app->state.cursor;
}

static void submit(App *app, int unused) {
    const TextField *fields = app->state.fields;
    if (!form_go_on(app) || (kind_of(app) == LOGIN_NEW && !form_passwords_agree(app, FIELD_PASSWORD))) {
        return;
    }
    if (kind_of(app) == LOGIN_NEW) {
        login_register(&app->client->link, (Credentials){fields[FIELD_NAME].text, fields[FIELD_PASSWORD].text,
                                                         fields[FIELD_INVITATION].text});
    } else {
        login_submit(&app->client->link, LOGIN_RETURNING, fields[FIELD_NAME].text, fields[FIELD_PASSWORD].text);
    }
}

// Someone whose remembered login was refused has played here.
static void show_login(App *app) {
    const Link *link = &app->client->link;
    app->state.cursor =
        link->registration == REGISTRATION_CLOSED || link->problem[0] != '\0' ? LOGIN_RETURNING : LOGIN_NEW;
}

static const char *terms_of(const Client *client) {
    const Link *link = &client->link;
    if (link->problem[0] != '\0' && link->state == LINK_OPEN) {
        return link->problem;
    }
    if (link->registration == REGISTRATION_CLOSED) {
        return TEXT_ADVICE_ON_CLOSED_SERVER;
    }
    return invitation_is_wanted(&client->link) ? TEXT_NOTICE_OF_INVITATION : "";
}

static void draw_kinds(App *app, Canvas *canvas) {
    const Trust *trust = &app->client->link.trust;
    const Link *link = &app->client->link;
    Rect box = {FORM_PANEL.x + 8, FORM_PANEL.y + 1, FORM_PANEL.width - 16, 4};
    draw_title_scene(canvas);
    draw_box(canvas, box, COLOUR_RULE, link->server_name);
    draw_menu_rows(app, canvas, box, start_typing);
    Rect note = {FORM_PANEL.x, box.y + box.height, FORM_PANEL.width, 3};
    draw_centred(canvas, note, INK(COLOUR_LAMP), terms_of(app->client));
    note.y += note.height;
    draw_centred(canvas, note, INK(COLOUR_TEXT), word_first_meeting(trust).text);
    note.y += note.height;
    note.height = 2;
    draw_centred(canvas, note, INK(COLOUR_BAD), trust->ca_verdict == CA_VERDICT_EXPIRED ? TEXT_NOTICE_OF_EXPIRY : "");
}

// When the address's secret is refused, the form gains a field, and keeps what has been typed.
static void make_room_for_invitation(App *app) {
    if (app->state.field_count == FIELD_INVITATION && invitation_is_wanted(&app->client->link)) {
        app->state.focus = app->state.field_count++;
    }
}

static void draw_login(App *app, Canvas *canvas) {
    bool is_new = kind_of(app) == LOGIN_NEW;
    if (!app->state.is_typing) {
        draw_kinds(app, canvas);
        return;
    }
    make_room_for_invitation(app);
    const char *advice = app->state.focus == FIELD_INVITATION ? TEXT_ADVICE_ON_INVITATION : TEXT_ADVICE_ON_REGISTERING;
    form_draw(app, canvas,
              &(Form){.title = is_new ? TEXT_REGISTER : TEXT_LOG_IN,
                      .labels = {TEXT_NAME, TEXT_PASSWORD, TEXT_ONCE_MORE, TEXT_INVITATION},
                      .advice = is_new ? advice : "",
                      .refusal = app->client->link.problem,
                      .is_busy = login_is_pending(&app->client->link)});
}

static KeyTable login_keys(const App *app) {
    static const Binding choosing[] = {
        {{PRESS_DOWN, PRESS_UP, 'j', 'k'}, {swap_kind}, IN_FOOTER, "↑↓", LEGEND_MOVE},
        {{PRESS_ENTER, ' '}, {start_typing_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        {{'1'}, {start_typing, ANY_DIGIT}, IN_HELP, "1-2", LEGEND_CHOOSE_AT_ONCE},
        {{PRESS_ESCAPE, 'q'}, {leave}, IN_FOOTER, "Esc", LEGEND_LEAVE},
    };
    static const Binding typing[] = {FORM_KEYS(submit, stop_typing)};
    return app->state.is_typing ? KEY_TABLE(typing) : KEY_TABLE(choosing);
}

const Screen login_screen = {
    .menu = login_menu,
    .help = HELP_LOGIN,
    .draw = draw_login,
    .keys = login_keys,
    .field = form_field,
    .on_show = show_login,
};

static void submit_name(App *app, int unused) {
    login_locally(&app->client->link, app->state.fields[FIELD_NAME].text);
}

static void show_name(App *app) {
    form_begin(app, 1);
}

static void draw_name(App *app, Canvas *canvas) {
    form_draw(app, canvas,
              &(Form){.title = TEXT_A_NEW_TRAINER,
                      .labels = {TEXT_NAME},
                      .advice = TEXT_WHAT_IS_YOUR_NAME "\n" TEXT_ADVICE_ON_NAME,
                      .refusal = app->client->link.problem,
                      .is_busy = login_is_pending(&app->client->link)});
}

static KeyTable name_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER}, {submit_name}, IN_FOOTER, "Enter", LEGEND_GO_ON},
        {{PRESS_ESCAPE}, {leave}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen name_screen = {
    .help = HELP_NAME,
    .draw = draw_name,
    .keys = name_keys,
    .field = form_field,
    .on_show = show_name,
};

static void draw_own_trainers(App *app, Canvas *canvas) {
    const Link *link = &app->client->link;
    Menu menu;
    screen_menu(app, &menu);
    Rect box = {34, 10, 30, menu.count + 2};
    draw_title_scene(canvas);
    draw_box(canvas, box, COLOUR_RULE, menu.title.text);
    draw_menu_rows(app, canvas, box, command_choose_index);
    draw_centred(canvas, (Rect){FORM_PANEL.x, box.y + box.height, FORM_PANEL.width, 3}, INK(COLOUR_BAD), link->problem);
}

static KeyTable own_trainers_keys(const App *app) {
    static const Binding rows[] = {
        MENU_KEYS,
        {{PRESS_ESCAPE, 'q'}, {leave}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

static bool has_own_trainers(const Client *client) {
    return client->link.own_trainer_count > 0;
}

const Screen own_trainers_screen = {
    .applies = has_own_trainers,
    .menu = own_trainers_menu,
    .help = HELP_OWN_TRAINERS,
    .draw = draw_own_trainers,
    .keys = own_trainers_keys,
};
