#include "client/plain/stages.h"

#include "common/base/memory.h"

#include <string.h>

// A stage that is missing here is read out, waited through, or left by its one choice.
static const MenuBuilder builders[STAGE_COUNT] = {
    [STAGE_TITLE] = title_menu,     [STAGE_LOGIN] = login_menu,           [STAGE_NAME] = name_menu,
    [STAGE_RACE] = calling_menu,    [STAGE_ARCHETYPE] = calling_menu,     [STAGE_STARTER] = starter_menu,
    [STAGE_RIVAL] = rival_menu,     [STAGE_WORLD] = world_menu,           [STAGE_TALK] = talk_menu,
    [STAGE_FIGHT] = battle_menu,    [STAGE_GROWTH] = growth_menu,         [STAGE_SHEET] = sheet_menu,
    [STAGE_JOURNAL] = journal_menu, [STAGE_COLLECTION] = collection_menu, [STAGE_BESTIARY] = bestiary_menu,
    [STAGE_CHAT] = chat_menu,       [STAGE_PEOPLE] = people_menu,         [STAGE_PROFILE] = profile_menu,
    [STAGE_TRADES] = trades_menu,   [STAGE_BARTER] = barter_menu,         [STAGE_VERSUS] = versus_menu,
    [STAGE_LEADERS] = leaders_menu, [STAGE_LIVE] = matches_menu,          [STAGE_WATCH] = watch_menu,
    [STAGE_REPLAYS] = matches_menu, [STAGE_REPLAY] = replay_menu,
};

Plain *plain_create(Client *client, bool has_terminal) {
    Plain *plain = NEW(Plain);
    plain->client = client;
    client->is_still = true; // nothing is drawn, so no frame is worth waking for
    plain->has_terminal = has_terminal;
    plain->is_answered = plain->must_print = true;
    tell(plain, "Lanternwild. Answer with a choice's number or its name. Type help to hear more.");
    return plain;
}

void plain_free(Plain *plain) {
    buffer_free(&plain->output);
    explicit_bzero(plain->answers, sizeof plain->answers);
    free(plain);
}

Buffer *plain_output(Plain *plain) {
    return &plain->output;
}

Appetite plain_appetite(const Plain *plain) {
    return plain->appetite;
}

static void write_text(Plain *plain, const char *text) {
    buffer_append(&plain->output, bytes_of_text(text));
}

void plain_end(Plain *plain) {
    write_text(plain, plain->is_prompting ? "\n" : "");
    plain->is_prompting = false;
}

void plain_take_line(Plain *plain, Bytes line) {
    line.length -= line.length > 0 && line.data[line.length - 1] == '\r';
    const char *text = line.length > 0 ? (const char *)line.data : "";
    bool is_secret = plain->appetite == WANTS_SECRET;
    plain->appetite = WANTS_NOTHING;
    plain->has_line = line.length < sizeof plain->line && text_is_valid(text, line.length);
    text_format(plain->line, sizeof plain->line, "%.*s", plain->has_line ? (int)line.length : 0, text);
    plain->is_prompting = false;
    if (is_secret || !plain->has_terminal) {
        write_text(plain, "\n"); // no echo has ended the prompt's line
    }
    if (!plain->has_line) {
        tell(plain, "That was not taken: a line is UTF-8 text of up to %d bytes.", TYPED_BYTES_MAX);
    }
}

// Drops whatever belonged to the last stage or turn.
static void follow_stage(Plain *plain) {
    const Client *client = plain->client;
    const FightView *view = &client->fight.view;
    Stage stage = flow_stage(client);
    bool is_new_turn = stage == STAGE_FIGHT && (view->id != plain->fight_id || view->turn != plain->fight_turn ||
                                                (view->has_result && !plain->told.fight.has_ended));
    if (stage == plain->stage && !is_new_turn) {
        return;
    }
    plain->stage = stage;
    plain->fight_id = view->id;
    plain->fight_turn = view->turn;
    plain->submenu = NULL;
    plain->questions = NULL;
    plain->outcome.text[0] = '\0';
    plain->first_row = plain->told.clock_warning = 0;
    plain->must_print = true;
    plain->is_walking = false;
    if (!client->has_trainer) { // the next server may have another valley
        memset(&plain->travel, 0, sizeof plain->travel);
        plain->told.map = plain->familiar.count = 0;
        plain->told.fight = (Bookmark){0};
    }
}

static bool is_stalled(const Client *client) {
    const Link *link = &client->link;
    bool is_mending = link->was_greeted && link->state != LINK_CLOSED &&
                      link->state < (link_has_logged_in(link) ? LINK_READY : LINK_OPEN);
    return is_mending || (client->link.calls.count > 0 && link_is_slow(&client->link) &&
                          client->link.calls.paused_until_ms <= client->now_ms);
}

static void print_choices(Plain *plain, const Menu *menu) {
    if (menu->kind == MENU_FAMILIAR && !plain->wants_detail && menus_agree(menu, &plain->familiar)) {
        tell(plain, "The choices here are as before. An empty line lists them.");
        return;
    }
    if (menu->kind == MENU_FAMILIAR) {
        plain->familiar = *menu;
    }
    for (int i = 0; i < menu->listed_count; i++) {
        const Pick *pick = &menu->picks[i];
        bool advises = pick->advice[0] != '\0' && (menu->kind != MENU_TERSE || plain->wants_detail);
        tell(plain, "%d. %s%s%s", i + 1, pick->label, advises ? ": " : "", advises ? pick->advice : "");
    }
}

static void show_menu(Plain *plain) {
    const Menu *menu = &plain->fresh;
    bool is_same = menus_agree(menu, &plain->shown);
    if (!is_same && plain->is_answered) {
        menu_clear(&plain->outdated);
    } else if (!is_same && plain->outdated.count == 0) {
        plain->outdated = plain->shown;
    }
    if (plain->must_print || !is_same) {
        plain_end(plain);
        write_text(plain, menu->lines);
        if (menu->kind == MENU_FAMILIAR || menu->kind == MENU_TERSE) { // the map, or a turn's choices
            tell_hint(plain);
        }
        print_choices(plain, menu);
        plain->shown = *menu;
    }
    plain->is_answered = plain->must_print = plain->wants_detail = false;
}

static void prompt(Plain *plain) {
    const FormField *field = plain->questions ? &plain->questions->fields[plain->answer_count] : NULL;
    int count = plain->shown.listed_count;
    if (!plain->is_prompting) {
        Sentence choose = count > 1 ? say("Choose 1 to %d", count) : say(count == 1 ? "Choose 1" : "Waiting");
        write_text(plain, say("%s> ", field ? field->prompt : choose.text).text);
    }
    plain->is_prompting = true;
    plain->appetite = field && field->is_secret ? WANTS_SECRET : WANTS_LINE;
}

// False if the model is waiting for something that the menu needs.
static bool build_menu(Plain *plain) {
    Client *client = plain->client;
    Menu *menu = &plain->fresh;
    MenuBuilder builder = plain->submenu ? plain->submenu : builders[plain->stage];
    menu_clear(menu);
    if (is_stalled(client) && !plain->questions) {
        menu->kind = MENU_STALLED;
        menu_line(menu, "Waiting for the server. %s", client->link.problem);
        return true;
    }
    if (client->link.calls.count > 0 || plain->stage == STAGE_CONNECTING ||
        (plain->stage == STAGE_WORLD && !travel_survey(&plain->travel, client))) {
        return false;
    }
    if (plain->is_walking) {
        walk_on(plain);
    }
    if (plain->is_walking || plain->questions || client->link.calls.count > 0) {
        return plain->questions != NULL;
    }
    if (builder) {
        builder(plain, menu);
    } else {
        menu_add_back(menu, do_turn_to, PAGE_MAP);
    }
    return client->link.calls.count == 0;
}

// True if it changed the model, which must then advance before anything else is said.
static bool take_turn(Plain *plain) {
    Client *client = plain->client;
    CallId last_call = client->link.calls.last_id;
    follow_stage(plain);
    tell_news(plain);
    if (client->link.calls.count == 0 && read_out(plain)) {
        return true;
    }
    if (!build_menu(plain)) {
        plain->appetite = WANTS_NOTHING;
        return client->link.calls.last_id != last_call;
    }
    show_menu(plain);
    if (!plain->has_line) {
        prompt(plain);
        return false;
    }
    if (!answer_line(plain)) {
        return client->link.calls.last_id != last_call;
    }
    plain->has_line = false;
    explicit_bzero(plain->line, sizeof plain->line);
    return true;
}

int64_t plain_advance(Plain *plain) {
    Client *client = plain->client;
    int64_t deadline_ms = NEVER;
    do {
        deadline_ms = client_advance(client);
    } while (plain->appetite != WANTS_TO_QUIT && take_turn(plain));
    bool awaits_step = plain->is_walking && plain->travel.next_step_ms > client->now_ms;
    return sooner(deadline_ms, awaits_step ? plain->travel.next_step_ms : NEVER);
}
