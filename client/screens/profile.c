// One player: their portrait, standing and record, and all that can be done about them.
#include "client/screens/social.h"

#include "client/screens/screens.h"
#include "client/screens/versus.h"
#include "client/ui/question_wording.h"
#include "client/ui/social_wording.h"

enum { TEXT_X = 28, TEXT_WIDTH = SCREEN_WIDTH - TEXT_X - 1, ACTIONS_Y = 18 };

void show_profile(App *app, const char *name) {
    if (name[0] != '\0') {
        profile_open(app->client, name);
    }
}

static const PresenceView *player_of(const App *app) {
    return &app->client->social.profile.view.player;
}

static void go_back(App *app, int unused) {
    profile_close(app->client);
}

static void message(App *app, int unused) {
    chat_open_with(app->client, player_of(app)->name);
}

static void challenge(App *app, int unused) {
    ask_challenge(app, player_of(app)->name);
}

static void watch(App *app, int unused) {
    if (player_of(app)->fight != 0) {
        show_live_fight(app, player_of(app)->fight);
    } else {
        client_toast(app->client, "They are in no fight that can be watched.");
    }
}

static void list_replays(App *app, int unused) {
    show_replays(app, player_of(app)->name);
}

static void trade(App *app, int unused) {
    barter_begin(app->client, player_of(app)->name);
}

static void toggle(App *app, int relation) {
    profile_relate(app->client, player_of(app)->relation == (Relation)relation ? RELATION_NONE : (Relation)relation);
}

static void report(App *app, const char *reason) {
    profile_report(app->client, reason);
}

static void ask_reason(App *app, int unused) {
    popup_open(app, "%s", word_report_question(player_of(app)->name).text)->on_submit = report;
}

static KeyTable profile_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ESCAPE, 'q'}, {go_back}, IN_FOOTER, "Esc", "back"},
        {{'m'}, {message}, IN_HELP, "m", "message"},
        {{'c'}, {challenge}, IN_HELP, "c", "challenge"},
        {{'t'}, {trade}, IN_HELP, "t", "trade"},
        {{'w'}, {watch}, IN_HELP, "w", "watch their fight"},
        {{'v'}, {list_replays}, IN_HELP, "v", "their replays"},
        {{'f'}, {toggle, RELATION_FRIEND}, IN_HELP, "f", "add as a friend"},
        {{'b'}, {toggle, RELATION_BLOCKED}, IN_HELP, "b", "block"},
        {{'r'}, {ask_reason}, IN_HELP, "r", "report"},
    };
    static const Binding own[] = {
        {{PRESS_ESCAPE, 'q'}, {go_back}, IN_FOOTER, "Esc", "back"},
        {{'v'}, {list_replays}, IN_HELP, "v", "your replays"},
    };
    if (!app->client->social.profile.has_view) {
        return (KeyTable){rows, 1};
    }
    return text_equal(player_of(app)->name, app->client->link.player_name) ? KEY_TABLE(own) : KEY_TABLE(rows);
}

static const char *label_of(const Binding *action, const PresenceView *player) {
    if (action->command.run == toggle && action->command.argument == (int)player->relation) {
        return player->relation == RELATION_FRIEND ? "drop as a friend" : "unblock";
    }
    return action->label;
}

static bool is_in_vain(const Binding *action, const PresenceView *player) {
    if (action->command.run == message || action->command.run == challenge) {
        return player->activity == ACTIVITY_OFFLINE;
    }
    return action->command.run == watch && player->fight == 0;
}

// They are too many for the footer.
static void draw_actions(App *app, Canvas *canvas) {
    enum { COLUMNS = 3, WIDTH = 25 };
    KeyTable keys = profile_keys(app);
    draw_box(canvas, (Rect){0, ACTIONS_Y - 1, SCREEN_WIDTH, 5}, COLOUR_RULE, "");
    for (int i = 0; i < keys.count - 1; i++) {
        const Binding *action = &keys.rows[i + 1];
        Rect place = {3 + i % COLUMNS * WIDTH, ACTIONS_Y + i / COLUMNS, WIDTH - 1, 1};
        bool is_faint = is_in_vain(action, player_of(app));
        canvas_text(canvas, place.x, place.y, 1, is_faint ? INK(COLOUR_FAINT) : BOLD_INK(COLOUR_LAMP),
                    is_faint ? "-" : keymap_show(&app->keymap, action->shown_keys).text);
        canvas_text(canvas, place.x + 3, place.y, place.width - 3, INK(is_faint ? COLOUR_FAINT : COLOUR_TEXT),
                    label_of(action, player_of(app)));
        app_add_hotspot(app, place, action->command);
    }
}

static void draw_standing(Canvas *canvas, int y, const char *label, const StandingView *standing, int won, int lost) {
    canvas_text(canvas, TEXT_X, y, 9, INK(COLOUR_DIM), label);
    canvas_print(canvas, TEXT_X + 10, y, 4, BOLD_INK(COLOUR_LAMP), "%4d", standing->rating);
    canvas_print(canvas, TEXT_X + 15, y, 7, INK(COLOUR_DIM), "±%d", standing->deviation);
    canvas_print(canvas, TEXT_X + 24, y, 12, INK(COLOUR_TEXT), "%d-%d", standing->won, standing->lost);
    canvas_print(canvas, TEXT_X + 38, y, 12, INK(COLOUR_TEXT), "%d-%d", won, lost);
}

static void draw_facts(Canvas *canvas, const Profile *profile) {
    const ScoreView *record = &profile->record;
    Style plain = INK(COLOUR_TEXT);
    bool is_online = profile->player.activity != ACTIVITY_OFFLINE;
    canvas_print(canvas, TEXT_X, 2, TEXT_WIDTH, BOLD_INK(COLOUR_TEXT), "Level %d %s %s", profile->level,
                 words_at(&race_words, (int)profile->race), words_at(&archetype_words, (int)profile->archetype));
    canvas_print(canvas, TEXT_X, 3, TEXT_WIDTH, INK(is_online ? COLOUR_GOOD : COLOUR_DIM), "%s %s",
                 is_online ? "●" : "○", word_presence(&profile->player).text);
    canvas_text(canvas, TEXT_X + 10, 5, TEXT_WIDTH, INK(COLOUR_DIM), "Rating        Rated         All fights");
    draw_standing(canvas, 6, "Battles", &profile->battle, record->battles_won, record->battles_lost);
    draw_standing(canvas, 7, "Duels", &profile->duel, record->duels_won, record->duels_lost);
    draw_paragraph(canvas, (Rect){TEXT_X, 9, 9, 4}, INK(COLOUR_DIM), "Bestiary\nCreatures\nMonsters\nJoined");
    canvas_print(canvas, TEXT_X + 10, 9, TEXT_WIDTH - 10, plain, "%d caught, %d seen", profile->caught, profile->seen);
    canvas_print(canvas, TEXT_X + 10, 10, TEXT_WIDTH - 10, plain, "%d owned", profile->owned);
    canvas_print(canvas, TEXT_X + 10, 11, TEXT_WIDTH - 10, plain, "%d beaten", record->monsters_beaten);
    canvas_text(canvas, TEXT_X + 10, 12, TEXT_WIDTH - 10, plain, word_date(profile->since_s).text);
}

static void draw_profile(App *app, Canvas *canvas) {
    const ProfileMirror *mirror = &app->client->social.profile;
    const Profile *profile = &mirror->view;
    if (!mirror->has_view) {
        draw_heading(canvas, mirror->name, "");
        return;
    }
    draw_heading(canvas, profile->player.name, relation_label(profile->player.relation));
    draw_dusk(canvas, (Rect){0, 1, TEXT_X - 2, FIGURE_ROWS + 2}, 2);
    draw_glow(canvas, (Rect){0, 2, TEXT_X - 2, FIGURE_ROWS + 1}, 30);
    draw_figure(canvas, (Rect){4, 2, TEXT_X - 10, FIGURE_ROWS},
                catalog_figure(&app->client->catalog, portrait_key(profile->race, profile->archetype)), (Pose){0});
    draw_facts(canvas, profile);
    draw_actions(app, canvas);
    if (text_equal(app->client->challenges.sent_to, profile->player.name)) {
        canvas_text(canvas, TEXT_X, 14, TEXT_WIDTH, BOLD_INK(COLOUR_MOON),
                    "Your challenge is waiting for their answer.");
    }
}

const Screen profile_screen = {
    .help = "A player's ratings, with how unsure each still is, and their fights won and lost.\n"
            "Someone whom you block cannot reach you with chat, challenges or offers. A report goes to this server's "
            "host, with the last lines that you could hear from them.",
    .draw = draw_profile,
    .keys = profile_keys,
};
