// Walking the valley, and talking to those in it.
#include "client/screens/screens.h"

#include "client/screens/social.h"
#include "common/base/number.h"

enum { STATUS_ROWS = 2 }; // the party, and the goal

static void walk(App *app, int direction) {
    world_walk(app->client, (Direction)direction);
}

static void answer(App *app, int accepts) {
    challenges_answer(app->client, accepts != 0);
}

static void withdraw(App *app, int unused) {
    challenges_withdraw(app->client);
}

static void spar(App *app, int unused) {
    story_battle_rival(app->client);
}

static void send_challenge(App *app, int kind) {
    challenges_send(app->client, app->state.fields[0].text, (MatchKind)kind);
}

static void challenge_by_name(App *app, const char *name) {
    text_field_set(&app->state.fields[0], name);
    Popup *popup = popup_open(app, "Challenge %s to", name);
    popup_add(popup, 'b', (Command){send_challenge, MATCH_BATTLE}, "A battle, between your creatures");
    popup_add(popup, 'd', (Command){send_challenge, MATCH_DUEL}, "A duel, in person");
}

// The item's label is the name, as it was when the list was made.
static void challenge_listed(App *app, int item) {
    challenge_by_name(app, app->popup.items[item].label);
}

static void ask_name(App *app, int unused) {
    popup_open(app, "Their name")->on_submit = challenge_by_name;
}

static void challenge_beside(App *app, int unused) {
    if (world_beside(app->client)) {
        challenge_by_name(app, world_beside(app->client)->name);
    }
}

static void join_friend(App *app, const char *name) {
    world_join(app->client, name);
}

static void ask_friend(App *app, int unused) {
    popup_open(app, "A crowded map has copies. Join whose?")->on_submit = join_friend;
}

static void list_opponents(App *app, int unused) {
    enum { NEIGHBOURS_SHOWN = 9 };
    const Client *client = app->client;
    Popup *popup = popup_open(app, "Challenge whom?");
    for (int i = 0; i < int_min(client->world.neighbour_count, NEIGHBOURS_SHOWN); i++) {
        popup_add(popup, 0, (Command){challenge_listed, i}, "%s", client->world.neighbours[i].name)->colour =
            COLOUR_MOON;
    }
    popup_add(popup, 'r', (Command){spar}, "%s, your rival", client->trainer.rival.name);
    popup_add(popup, 'n', (Command){ask_name}, "A player elsewhere, by name…");
}

static void ask_to_quit(App *app, int unused) {
    popup_confirm(popup_open(app, "Quit? Your game is saved."), (Command){command_quit}, "Yes, quit");
}

static void draw_party(const TrainerView *trainer, Canvas *canvas, int y) {
    enum { METER_WIDTH = 4 };
    int width = canvas->frame.width / PARTY_MAX;
    for (int slot = 0; slot < trainer->companions_count; slot++) {
        const CreatureView *creature = &trainer->companions[slot];
        int x = canvas_text(canvas, 1 + slot * width, y, width - METER_WIDTH - 5,
                            BOLD_INK(creature->hp > 0 ? COLOUR_TEXT : COLOUR_FAINT), creature->name);
        x = canvas_print(canvas, x + 1, y, 2, INK(COLOUR_DIM), "%d", creature->level);
        draw_hp_meter(canvas, (Rect){x + 1, y, METER_WIDTH, 1}, creature->hp, creature->max_hp);
    }
}

void draw_goal(const Client *client, Canvas *canvas, int y) {
    const char *goal =
        client->trainer.goal ? client->trainer.goal : "The valley is lit. There is still the bestiary to fill.";
    canvas_print(canvas, 1, y, canvas->frame.width - 1, INK(COLOUR_LAMP), "→ %s", goal);
}

static void draw_surroundings(const Client *client, Canvas *canvas) {
    const TrainerView *trainer = &client->trainer;
    const Map *map = world_map(client);
    Rect frame = canvas->frame;
    char remark[160];
    text_format(remark, sizeof remark, "%s · %d coins · %d lantern%s · %d kind%s caught", trainer->name, trainer->coins,
                trainer->lanterns_count, trainer->lanterns_count == 1 ? "" : "s", trainer->caught,
                trainer->caught == 1 ? "" : "s");
    draw_heading(canvas, map ? map->name : "", remark);
    draw_map(client, canvas, (Rect){0, 1, frame.width, frame.height - 2 - STATUS_ROWS});
    draw_party(trainer, canvas, frame.height - 1 - STATUS_ROWS);
    draw_goal(client, canvas, frame.height - 2);
}

static void draw_world(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const ChallengeMirror *challenges = &client->challenges;
    Rect strip = {0, canvas->frame.height - 2 - STATUS_ROWS, canvas->frame.width, 1};
    char text[2 * NAME_SIZE] = "";
    draw_surroundings(client, canvas);
    draw_chatter(app, canvas, (Rect){0, 1, strip.width, strip.y - 1});
    if (challenges->received_count > 0) {
        text_format(text, sizeof text, "%s challenges you to a %s!  y accept  n decline", challenges->received[0].name,
                    words_at(&match_kind_words, (int)challenges->received[0].kind));
    } else if (challenges->sent_to[0] != '\0') {
        text_format(text, sizeof text, "Waiting for %s to answer.  x withdraw", challenges->sent_to);
    } else if (world_beside(client)) {
        text_format(text, sizeof text, "%s is here.  e challenge", world_beside(client)->name);
    }
    if (text[0] != '\0') {
        Style style = {COLOUR_NIGHT, COLOUR_MOON, HIGHLIGHT};
        canvas_fill(canvas, strip, style);
        draw_centred(canvas, strip, style, text);
    }
}

static KeyTable world_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_UP, 'w', 'k', '8'}, {walk, NORTH}, IN_FOOTER, "←↑↓→", "walk"},
        {{PRESS_DOWN, 's', 'j', '2'}, {walk, SOUTH}, IN_HELP, "wasd hjkl", "walk"},
        {{PRESS_RIGHT, 'd', 'l', '6'}, {walk, EAST}, UNLISTED},
        {{PRESS_LEFT, 'a', 'h', '4'}, {walk, WEST}, UNLISTED},
        {{'c'}, {command_turn_to, PAGE_COLLECTION}, IN_FOOTER, "c", "collection"},
        {{'b'}, {command_turn_to, PAGE_BESTIARY}, IN_FOOTER, "b", "bestiary"},
        {{'p'}, {list_opponents}, IN_FOOTER, "p", "fight"},
        {{'i'}, {command_turn_to, PAGE_SHEET}, IN_FOOTER, "i", "you"},
        {{'m'}, {command_turn_to, PAGE_JOURNAL}, IN_FOOTER, "m", "journal"},
        {{'t'}, {command_turn_to, PAGE_CHAT}, IN_HELP, "t", "chat"},
        {{'o'}, {command_turn_to, PAGE_PEOPLE}, IN_HELP, "o", "who is online"},
        {{'r'}, {command_turn_to, PAGE_TRADES}, IN_HELP, "r", "trades"},
        {{'e'}, {challenge_beside}, IN_HELP, "e", "fight who is here"},
        {{'f'}, {ask_friend}, IN_HELP, "f", "join a friend"},
        {{'y'}, {answer, true}, IN_HELP, "y", "accept a challenge"},
        {{'n'}, {answer, false}, IN_HELP, "n", "decline it"},
        {{'x'}, {withdraw}, IN_HELP, "x", "withdraw your own"},
        {{'q'}, {ask_to_quit}, IN_FOOTER, "q", "quit"},
    };
    return KEY_TABLE(rows);
}

const Screen world_screen = {
    .help = "You are the bright @. Other players are blue, and the valley's people are &; &! wants a battle. Walk into "
            "a person, a sign "
            "or a door to hear it.\n"
            "Wild creatures hide in reeds and other rough ground. The lodge heals your creatures and restocks your "
            "lanterns, for nothing.",
    .fills_terminal = true,
    .draw = draw_world,
    .keys = world_keys,
};

static void take_offer(App *app, int offer) {
    story_take_offer(app->client, offer);
}

static void skip(App *app, int unused) {
    story_skip(app->client);
}

static void list_wares(App *app, int cursor);

static void buy(App *app, int index) {
    story_buy(app->client, app->client->flow.story.wares[index].lantern);
    list_wares(app, index + 1);
}

static void list_wares(App *app, int cursor) {
    const Story *story = &app->client->flow.story;
    Popup *popup = popup_open(app, "Lanterns; what you cannot carry goes to the lodge");
    popup->cursor = cursor;
    popup_add(popup, 'n', (Command){skip}, "No more, thank you");
    for (int i = 0; i < story->ware_count; i++) {
        const Ware *ware = &story->wares[i];
        popup_add(popup, '1' + i, (Command){buy, i}, "%-7s %3d coins  %s", lantern_label(ware->lantern), ware->price,
                  lantern_advice(ware->lantern));
    }
}

// A fight that the story asks for is the likely answer. Any other is more likely to have been walked into.
static void list_offers(App *app) {
    const Story *story = &app->client->flow.story;
    Popup *popup = popup_open(app, "Take it on?");
    popup->cursor = story->leads_on;
    popup_add(popup, 'n', (Command){skip}, "Not now");
    for (int i = 0; i < story->offer_count; i++) {
        popup_add(popup, i < 9 ? '1' + i : 'a' + i - 9, (Command){take_offer, i}, "%s", story->offers[i]);
    }
}

static void turn_page(App *app, int unused) {
    const Story *story = &app->client->flow.story;
    if (!story_is_offering(story)) {
        story_turn_page(app->client);
    } else if (story->offer_count > 0) {
        list_offers(app);
    } else {
        list_wares(app, 0);
    }
}

static void draw_talk(App *app, Canvas *canvas) {
    const Story *story = &app->client->flow.story;
    const StoryPage *page = story_page(story);
    Rect box = {(canvas->frame.width - SCREEN_WIDTH) / 2, canvas->frame.height - 7, SCREEN_WIDTH, 6};
    draw_surroundings(app->client, canvas);
    draw_box(canvas, box, COLOUR_LAMP, page->speaker);
    draw_paragraph(canvas, (Rect){box.x + 3, box.y + 1, box.width - 6, 4},
                   INK(page->speaker[0] != '\0' ? COLOUR_TEXT : COLOUR_GOOD), page->text);
    canvas_print(canvas, box.x + box.width - 8, box.y + box.height - 1, 5, INK(COLOUR_DIM), " %d/%d ", story->page + 1,
                 story->page_count);
    app_add_hotspot(app, box, (Command){turn_page});
}

static KeyTable talk_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {turn_page}, IN_FOOTER, "Enter", "go on"},
        {{PRESS_ESCAPE}, {skip}, IN_FOOTER, "Esc", "skip"},
    };
    return KEY_TABLE(rows);
}

const Screen talk_screen = {
    .help = "Someone is talking to you.", .fills_terminal = true, .draw = draw_talk, .keys = talk_keys};
