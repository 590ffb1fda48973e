// One player: their portrait, standing and record, and all that can be done about them.
#include "client/model/contacts/profile.h"
#include "client/model/catalog/catalog.h"
#include "client/model/contacts/menus.h"
#include "client/model/fights/challenges.h"
#include "client/screens/hour.h"
#include "client/screens/moderator_mark.h"
#include "client/screens/screen.h"
#include "client/text/attire.h"
#include "client/text/common.h"
#include "client/text/contacts.h"
#include "client/text/tournaments.h"
#include "client/text/trainers.h"
#include "client/ui/attire.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

enum { TEXT_X = 28, TEXT_WIDTH = SCREEN_WIDTH - TEXT_X - 1, ACTIONS_Y = 18 };

static void go_back(App *app, int unused) {
    profile_close(app->client);
}

static KeyTable profile_keys(const App *app) {
    static const Binding rows[] = {{{PRESS_ESCAPE, 'q'}, {go_back}, IN_FOOTER, "Esc", LEGEND_BACK}};
    KeyTable table = KEY_TABLE(rows);
    keys_add_menu(&table, app, IN_HELP);
    return table;
}

// They are too many for the footer.
static void draw_actions(App *app, Canvas *canvas) {
    enum { COLUMNS = 3, WIDTH = 25 };
    Menu menu;
    screen_menu(app, &menu);

    draw_box(canvas, (Rect){0, ACTIONS_Y - 1, SCREEN_WIDTH, menu.count > 3 * COLUMNS ? 6 : 5}, COLOUR_RULE, "");
    for (int i = 0; i < menu.count; i++) {
        const MenuRow *action = &menu.rows[i];
        Rect place = {3 + i % COLUMNS * WIDTH, ACTIONS_Y + i / COLUMNS, WIDTH - 1, 1};
        bool is_faint = action->is_unavailable;
        canvas_text(canvas, place.x, place.y, 1, is_faint ? INK(COLOUR_FAINT) : BOLD_INK(COLOUR_LAMP),
                    is_faint ? "-" : keymap_show(&app->keymap, say("%c", action->key).text).text);
        canvas_text(canvas, place.x + 3, place.y, place.width - 3, INK(is_faint ? COLOUR_FAINT : COLOUR_TEXT),
                    action->label);
        app_add_hotspot(app, place, (Command){command_choose_key, action->key});
    }
}

static void draw_standing(Canvas *canvas, int y, const char *label, const StandingView *standing, int won, int lost) {
    canvas_text(canvas, TEXT_X, y, 9, INK(COLOUR_DIM), label);
    canvas_print(canvas, TEXT_X + 10, y, 4, BOLD_INK(COLOUR_LAMP), "%4d", standing->rating);
    canvas_print(canvas, TEXT_X + 15, y, 7, INK(COLOUR_DIM), "±%d", standing->deviation);
    canvas_print(canvas, TEXT_X + 24, y, 12, INK(COLOUR_TEXT), "%d-%d", standing->won, standing->lost);
    canvas_print(canvas, TEXT_X + 38, y, 12, INK(COLOUR_TEXT), "%d-%d", won, lost);
}

static void draw_facts(Canvas *canvas, const Profile *profile, bool is_challenged) {
    const ScoreView *record = &profile->record;
    Style plain = INK(COLOUR_TEXT);
    bool is_online = profile->player.activity != ACTIVITY_OFFLINE;
    canvas_print(canvas, TEXT_X, 2, TEXT_WIDTH, BOLD_INK(COLOUR_TEXT), TEXT_PROFILE_TITLE, profile->level,
                 race_label(profile->race), archetype_label(profile->archetype));
    canvas_print(canvas, TEXT_X, 3, TEXT_WIDTH, INK(is_online ? COLOUR_GOOD : COLOUR_DIM), "%s %s",
                 is_online ? "●" : "○", word_presence(&profile->player).text);
    canvas_text(canvas, TEXT_X + 10, 5, TEXT_WIDTH, INK(COLOUR_DIM), TEXT_RATING_RATED_ALL_FIGHTS);
    draw_standing(canvas, 6, TEXT_BATTLES, &profile->battle, record->battles_won, record->battles_lost);
    draw_standing(canvas, 7, TEXT_DUELS, &profile->duel, record->duels_won, record->duels_lost);
    canvas_text(canvas, TEXT_X, 8, 9, INK(COLOUR_DIM), profile->trophies_count > 0 ? TEXT_TROPHIES : "");
    canvas_text(canvas, TEXT_X + 10, 8, TEXT_WIDTH - 10, BOLD_INK(COLOUR_LAMP), word_latest_trophy(profile).text);
    draw_paragraph(canvas, (Rect){TEXT_X, 9, 9, 4}, INK(COLOUR_DIM), TEXT_BESTIARY_CREATURES_MONSTERS_JOINED);
    canvas_print(canvas, TEXT_X + 10, 9, TEXT_WIDTH - 10, plain, TEXT_CAUGHT_SEEN, profile->caught, profile->seen);
    canvas_print(canvas, TEXT_X + 10, 10, TEXT_WIDTH - 10, plain, TEXT_OWNED, profile->owned);
    canvas_print(canvas, TEXT_X + 10, 11, TEXT_WIDTH - 10, plain, TEXT_BEATEN, record->monsters_beaten);
    canvas_print(canvas, TEXT_X + 10, 12, TEXT_WIDTH - 10, plain, profile->brought_in ? TEXT_BROUGHT_IN_ON : "%s",
                 word_date(profile->since_s).text);
    // They give way to what is drawn below, which is seldom there.
    bool has_room = word_penalties(profile)[0] == '\0' && !is_challenged;
    draw_paragraph(canvas, (Rect){TEXT_X, 13, TEXT_WIDTH, has_room ? 3 : 1}, INK(COLOUR_LAMP),
                   word_keepsakes(profile->keepsakes, profile->keepsakes_count).text);
    canvas_text(canvas, TEXT_X, 15, TEXT_WIDTH, BOLD_INK(COLOUR_BAD), word_penalties(profile));
    if (profile->player.role == ACCOUNT_MODERATOR) {
        draw_moderator_mark(canvas, TEXT_X, 16);
        canvas_text(canvas, TEXT_X + MODERATOR_MARK_COLUMNS + 1, 16, TEXT_WIDTH - MODERATOR_MARK_COLUMNS - 1,
                    INK(COLOUR_GOOD), TEXT_IS_A_MODERATOR);
    }
}

static void draw_profile(App *app, Canvas *canvas) {
    const ProfileMirror *mirror = client_profile(app->client);
    const Profile *profile = &mirror->view;
    if (!mirror->has_view) {
        draw_heading(canvas, mirror->name, "");
        return;
    }
    draw_heading(canvas, word_titled(profile->player.name, profile->attire.title).text,
                 relation_label(profile->player.relation));
    if (profile->player.deleted) {
        draw_paragraph(canvas, (Rect){2, 2, TEXT_X + TEXT_WIDTH - 2, 4}, INK(COLOUR_TEXT),
                       say(TEXT_ACCOUNT_IS_DELETED, profile->player.name).text);
        draw_actions(app, canvas);
        return;
    }
    draw_dressed_portrait(canvas, (Rect){0, 1, TEXT_X - 2, FIGURE_ROWS + 2}, plain_landscape(app->client),
                          catalog_figure(client_catalog(app->client), portrait_key(profile->race, profile->archetype)),
                          &profile->attire);
    canvas_print(canvas, 1, FIGURE_ROWS + 3, TEXT_X - 2, INK(COLOUR_DIM), TEXT_DEED_COUNT, profile->deeds);
    bool is_challenged = text_equal(client_challenges(app->client)->sent_to, profile->player.name);
    draw_facts(canvas, profile, is_challenged);
    draw_actions(app, canvas);
    if (is_challenged) {
        canvas_text(canvas, TEXT_X, 14, TEXT_WIDTH, BOLD_INK(COLOUR_MOON), TEXT_CHALLENGE_AWAITS_ANSWER);
    }
}

const Screen profile_screen = {
    .menu = profile_menu,
    .help = HELP_PROFILE,
    .draw = draw_profile,
    .keys = profile_keys,
};
