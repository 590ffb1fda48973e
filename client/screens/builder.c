// Building a team: the species that can be added, the one under the cursor, and how the team stands by type.
#include "client/model/teams/builder.h"
#include "client/model/teams/menus.h"
#include "client/screens/hour.h"
#include "client/screens/list.h"
#include "client/screens/team_parts.h"
#include "client/text/creatures.h"
#include "client/text/teams.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

enum {
    LIST_WIDTH = 20,
    FIGURE_X = LIST_WIDTH,
    FACTS_X = FIGURE_X + FIGURE_WIDTH_MAX + 1,
    FACTS_WIDTH = SCREEN_WIDTH - FACTS_X,
    TEAM_Y = 7,
    RULES_Y = TEAM_Y + TEAM_SPECIES_MAX + 3,
    COVERAGE_Y = RULES_Y + KIT_RULE_ROWS,
};

static const CandidateView *under_cursor(const Client *client) {
    return builder_found(client, client_builder(client)->cursor);
}

static void move(App *app, int change) {
    builder_move(app->client, client_builder(app->client)->cursor + change);
}

static void toggle_current(App *app, int unused) {
    if (under_cursor(app->client)) {
        builder_toggle(app->client, under_cursor(app->client)->number);
    }
}

static void click_row(App *app, int index) {
    if (index == client_builder(app->client)->cursor) {
        toggle_current(app, 0);
    }
    builder_move(app->client, index);
}

static void remove_member(App *app, int slot) {
    builder_remove(app->client, slot);
}

static void search(App *app) {
    builder_search(app->client, app->state.fields[0].text);
}

static void begin_search(App *app, int unused) {
    app->state.is_typing = true;
}

static void end_search(App *app, int unused) {
    app->state.is_typing = false;
    text_field_set(&app->state.fields[0], "");
    search(app);
}

// The field is left empty and open, since the next thing wanted is most often another search.
static void take_found(App *app, int unused) {
    toggle_current(app, 0);
    end_search(app, 0);
    app->state.is_typing = client_builder(app->client)->team.count < builder_format(app->client)->team;
}

static void draw_row(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const CandidateView *candidate = builder_found(app->client, row.index);
    bool is_in = species_list_has(&client_builder(app->client)->team, candidate->number);
    canvas_text(canvas, 1, row.rect.y, 1, row_style(row, INK(COLOUR_LAMP)), is_in ? "●" : "");
    canvas_text(canvas, 3, row.rect.y, SPECIES_NAME_COLUMNS,
                row_style(row, INK(candidate->grows ? COLOUR_DIM : COLOUR_TEXT)), candidate->name);
    for (int i = 0; i < candidate->types_count; i++) {
        canvas_text(canvas, 4 + SPECIES_NAME_COLUMNS + i, row.rect.y, 1,
                    row_style(row, INK(colour_of_type(candidate->types[i]))), "■");
    }
}

static void draw_found(App *app, Canvas *canvas) {
    const TeamBuilder *builder = client_builder(app->client);
    Rect field = {1, 1, LIST_WIDTH - 2, 1};
    if (app->state.is_typing) {
        text_field_draw(&app->state.fields[0], canvas, field, true);
    } else {
        canvas_text(canvas, field.x, field.y, field.width, INK(COLOUR_DIM), with_keys(app, TEXT_SEARCH_HINT).text);
    }
    app_add_hotspot(app, field, (Command){begin_search});
    draw_list(app, canvas,
              &(List){.rect = {0, 2, LIST_WIDTH - 1, RULES_Y - 3},
                      .count = builder->found_count,
                      .cursor = builder->cursor,
                      .if_empty = builder->candidates.species_count > 0 ? TEXT_NOTHING_FITS : NULL,
                      .draw_row = draw_row,
                      .on_click = click_row});
}

static void draw_species(Canvas *canvas, const KnownSpecies *known, bool grows) {
    const SpeciesView *view = &known->view;
    draw_figure(canvas, (Rect){FIGURE_X, 2, FIGURE_WIDTH_MAX, FIGURE_ROWS}, &known->figure, (Pose){0});
    canvas_text(canvas, FACTS_X, 1, FACTS_WIDTH, BOLD_INK(COLOUR_LAMP), view->name);
    draw_flush_right(canvas, SCREEN_WIDTH - 1, 1, INK(COLOUR_DIM), grows ? TEXT_GROWS_MARK : "");
    draw_types(canvas, (Rect){FACTS_X, 2, FACTS_WIDTH, 1}, 0, view->types, view->types_count);
    canvas_print(canvas, FACTS_X, 3, FACTS_WIDTH, INK(COLOUR_TEXT), TEXT_BASE_HP_SPEED, view->base.hp, view->speed);
    canvas_print(canvas, FACTS_X, 4, FACTS_WIDTH, INK(COLOUR_TEXT), TEXT_BASE_ATTACK_DEFENSE, view->base.attack,
                 view->base.defense);
    for (int is_special = 0; is_special <= 1; is_special++) {
        canvas_text(canvas, FACTS_X, 5 + is_special, FACTS_WIDTH, INK(COLOUR_DIM),
                    is_special ? TEXT_SPECIAL : TEXT_NORMAL_HEAD);
        draw_attack_briefly(canvas, (Rect){FACTS_X + 8, 5 + is_special, FACTS_WIDTH - 8, 1},
                            is_special ? &view->special : &view->normal);
    }
    draw_kit_rules(canvas, RULES_Y, view);
}

static void draw_team(App *app, Canvas *canvas) {
    enum { TYPES_AT = SPECIES_NAME_COLUMNS + 4 };
    const TeamBuilder *builder = client_builder(app->client);
    Rect box = {FACTS_X - 1, TEAM_Y, FACTS_WIDTH + 1, TEAM_SPECIES_MAX + 2};
    draw_box(canvas, box, COLOUR_RULE, builder->name);
    for (int slot = 0; slot < builder->team.count || slot < builder_format(app->client)->team; slot++) {
        const CandidateView *member =
            slot < builder->team.count ? candidate_of(&builder->candidates, builder->team.species[slot]) : NULL;
        int y = box.y + 1 + slot;
        if (!member) {
            canvas_text(canvas, box.x + 3, y, SPECIES_NAME_COLUMNS, INK(COLOUR_FAINT), TEXT_EMPTY_PLACE);
            continue;
        }
        canvas_text(canvas, box.x + 1, y, 1, BOLD_INK(COLOUR_LAMP),
                    keymap_show(&app->keymap, say("%d", slot + 1).text).text);
        canvas_text(canvas, box.x + 3, y, SPECIES_NAME_COLUMNS, INK(member->barred ? COLOUR_BAD : COLOUR_TEXT),
                    member->name);
        draw_types(canvas, (Rect){box.x + TYPES_AT, y, box.width - TYPES_AT - 1, 1}, 0, member->types,
                   member->types_count);
        app_add_hotspot(app, (Rect){box.x, y, box.width, 1}, (Command){remove_member, slot});
    }
}

static void draw_builder(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const TeamBuilder *builder = client_builder(client);
    const FormatView *format = builder_format(client);
    const CandidateView *candidate = under_cursor(client);
    const KnownSpecies *known = candidate ? catalog_species(client_catalog(client), candidate->number) : NULL;
    draw_heading(canvas, TEXT_BUILDER_TITLE,
                 say(TEXT_BUILDER_HEADING, format->name, builder->team.count, format->team).text);
    draw_found(app, canvas);
    draw_landscape(canvas, (Rect){FIGURE_X, 1, FIGURE_WIDTH_MAX, FIGURE_ROWS + 1}, 1, plain_landscape(app->client));
    if (known) {
        draw_species(canvas, known, candidate->grows);
    }
    draw_team(app, canvas);
    bool could_join =
        candidate && builder->team.count < format->team && !species_list_has(&builder->team, candidate->number);
    Coverage coverage = coverage_of(&builder->candidates, &builder->team);
    Coverage added = coverage_of(&builder->candidates, &(SpeciesList){{could_join ? candidate->number : 0}, 1});
    draw_coverage(canvas, COVERAGE_Y, &coverage, &added,
                  word_team_fault(&builder->candidates, format, &builder->team).text);
}

static KeyTable builder_keys(const App *app) {
    static const Binding browsing[] = {
        {{PRESS_ENTER, ' '}, {toggle_current}, IN_FOOTER, "Enter", LEGEND_ADD_OR_REMOVE},
        {{'/'}, {begin_search}, IN_FOOTER, "/", LEGEND_FIND_SPECIES},
        {{'1'}, {remove_member, ANY_DIGIT}, IN_HELP, "1 2 3…", LEGEND_REMOVE_THAT_ONE},
        LIST_KEYS(move),
        {{'r'}, {command_choose_key, 'r'}, IN_FOOTER, "r", LEGEND_RENAME_TEAM},
        {{'f'}, {command_choose_key, 'f'}, IN_HELP, "f", LEGEND_OTHER_FORMAT},
        {{'x'}, {command_choose_key, 'x'}, IN_HELP, "x", LEGEND_DISCARD},
        {{PRESS_ESCAPE, 's', 'q'}, {command_choose_key, 's'}, IN_FOOTER, "Esc", LEGEND_SAVE_TEAM},
    };
    static const Binding searching[] = {
        {{PRESS_ENTER}, {take_found}, IN_FOOTER, "Enter", LEGEND_ADD_OR_REMOVE},
        {{PRESS_DOWN, PRESS_TAB, PRESS_WHEEL_DOWN}, {move, 1}, IN_FOOTER, "↑↓", LEGEND_MOVE},
        {{PRESS_UP, PRESS_BACK_TAB, PRESS_WHEEL_UP}, {move, -1}, UNLISTED},
        {{PRESS_ESCAPE}, {end_search}, IN_FOOTER, "Esc", LEGEND_END_SEARCH},
    };
    return app->state.is_typing ? KEY_TABLE(searching) : KEY_TABLE(browsing);
}

static TextField *builder_field(App *app) {
    return app->state.is_typing ? &app->state.fields[0] : NULL;
}

const Screen builder_screen = {
    .menu = builder_menu,
    .help = HELP_BUILDER,
    .draw = draw_builder,
    .keys = builder_keys,
    .field = builder_field,
    .on_edit = search,
    .on_show = search,
};
