// The first two regions, played by keys at the real client, in true colour and with motion on. Every picture is
// checked, and the map and each foe are compared with the content that they are drawn from.
#include "tests/terminal/rig/wiretap.h"

#include "client/bot/story/atlas.h"
#include "client/bot/story/in_person.h"
#include "client/model/catalog/catalog.h"
#include "client/model/world/world.h"
#include "client/text/sentence.h"
#include "client/ui/colour.h"
#include "proto/codec.h"
#include "proto/frame.h"

#include <signal.h>

#define BEACON_LIT "The beacon burns again!"

enum { COLUMNS = 80, ROWS = 24, REGIONS = 2, STEPS_AT_ONCE = 12 };

// The most that any terminal's description has. Play must go past it, or it is too short to show that colour lasts.
enum { PAIRS_TO_OUTLAST = 65536, PAIR_SLOTS = 1 << 20 };

typedef struct Shown {
    Rune rune;
    Colour ink;
    Colour paper;
} Shown;

static struct {
    Shown cells[ROWS][COLUMNS]; // of the last picture
    uint64_t pairs[PAIR_SLOTS]; // a hash set of each ink on each paper so far
    int pair_count;
    int count;
} pictures;

typedef struct Player {
    Window *window;
    Wiretap tap;
    Atlas atlas;
    Client *knowledge; // only as much as the atlas reads
    char goal[GOAL_SIZE];
    int beacons;
    int fights;
    int figures_checked;
    int maps_checked;
} Player;

static Colour colour_of(VTermColor colour) {
    return colour.rgb.red * 0x10000 + colour.rgb.green * 0x100 + colour.rgb.blue;
}

static void count_pair(Shown cell) {
    uint64_t pair = 1 + (uint64_t)(cell.rune == ' ' ? COLOUR_TEXT : cell.ink) * 0x1000000 + (uint64_t)cell.paper;
    uint64_t slot = pair * 0x9E3779B97F4A7C15U >> 44U;
    while (pictures.pairs[slot] != 0 && pictures.pairs[slot] != pair) {
        slot = (slot + 1) % PAIR_SLOTS;
    }
    if (pictures.pairs[slot] == 0 && pictures.pair_count < PAIR_SLOTS / 2) {
        pictures.pairs[slot] = pair;
        pictures.pair_count++;
    }
}

static bool is_true_colour(VTermColor colour) {
    return VTERM_COLOR_IS_RGB(&colour) && !VTERM_COLOR_IS_DEFAULT_FG(&colour) && !VTERM_COLOR_IS_DEFAULT_BG(&colour);
}

static void check_picture(Window *window) {
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(window->vterm), (VTermPos){i / COLUMNS, i % COLUMNS}, &cell);
        if (!is_true_colour(cell.fg) || !is_true_colour(cell.bg)) {
            fail_msg("Row %d, column %d has lost its colour, after %d pictures and %d pairs:\n%s", i / COLUMNS,
                     i % COLUMNS, pictures.count, pictures.pair_count, screen_of(window));
        }
        Shown shown = {cell.chars[0] != 0 ? (Rune)cell.chars[0] : ' ', colour_of(cell.fg), colour_of(cell.bg)};
        pictures.cells[i / COLUMNS][i % COLUMNS] = shown;
        count_pair(shown);
    }
    pictures.count++;
}

// Lamps and beacons only ever move a colour toward their own, and less than 60% of the way.
static bool is_lit_form_of(Colour shown, Colour own) {
    for (int unit = 1; unit <= 0x10000; unit *= 0x100) {
        int from = own / unit % 256;
        int lamp = COLOUR_LAMP / unit % 256;
        int channel = shown / unit % 256;
        if (channel < from - 6 * (from > lamp ? from - lamp : 0) / 10 - 4 || channel > from + 6 * (255 - from) / 10) {
            return false;
        }
    }
    return true;
}

static bool shows_tile(const Shown cells[static TILE_COLUMNS], const Tile *tile) {
    for (int i = 0; i < tile->look_count; i++) {
        const char *look = tile->looks[i];
        bool is_same = true;
        for (const Shown *cell = cells; cell < cells + TILE_COLUMNS; cell++) {
            is_same &= cell->rune == text_next(&look) && is_lit_form_of(cell->paper, tile->paper) &&
                       (cell->rune == ' ' || is_lit_form_of(cell->ink, tile->ink));
        }
        if (is_same) {
            return true;
        }
    }
    return false;
}

static bool is_under_name_tag(const Shown cells[static TILE_COLUMNS]) {
    return cells[0].paper == COLOUR_NIGHT || cells[1].paper == COLOUR_NIGHT;
}

static bool shows_roamer(const Shown cells[static TILE_COLUMNS], const Tile *tile) {
    return tile->ground == GROUND_WILD && cells[0].ink == COLOUR_NIGHT && cells[0].paper == cells[1].paper;
}

// Where that text begins, or a spot below the screen.
static Spot spot_if_shown(Window *window, const char *text) {
    return shows(window, text) ? spot_of(window, text) : (Spot){.row = ROWS};
}

// Whether every bare tile lies where it should from the player, in its own characters and colours.
static bool shows_map(Window *window, const Wiretap *tap) {
    static SeenMap seen;
    Point here = tap->place.at;
    const Map *map =
        map_as_seen(content_map(test_content(), tap->place.map), &tap->lighting, (Bearers){&here, 1}, &seen);
    enum { TAGGED_TILES_MAX = 60, NEWS_ROWS_MAX = 4 };
    enum { TOP = 1, BOTTOM = ROWS - 4 }; // the heading lies above, and a hint or the party below
    if (!shows(window, "@•") || !shows(window, map->name)) {
        return false;
    }
    Spot player = spot_of(window, "@•");
    // These two lie over the map for longer than a wait lasts.
    Spot badge = spot_if_shown(window, "* New title");
    Spot news = spot_if_shown(window, "• Deed done!");
    int tagged = 0;
    int roamers = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        Point at = {i % map->width, i / map->width};
        Spot spot = {player.column + TILE_COLUMNS * (at.x - here.x), player.row + at.y - here.y};
        bool is_in_view = spot.row >= TOP + (tap->note[0] != '\0') && spot.row < BOTTOM && spot.column >= 0 &&
                          spot.column < COLUMNS - 1;
        is_in_view &= spot.row != badge.row || spot.column + TILE_COLUMNS < badge.column;
        is_in_view &= spot.row < news.row || spot.row >= news.row + NEWS_ROWS_MAX;
        const Tile *tile = map_tile(map, at);
        bool is_bare =
            !point_equal(at, here) && !map_exit(map, at) && !map_person_among(map, 0, at) && tile->flame == 0;
        const Shown *cells = is_in_view && is_bare ? &pictures.cells[spot.row][spot.column] : NULL;
        if (cells && !shows_tile(cells, tile)) {
            if (!is_under_name_tag(cells) && !shows_roamer(cells, tile)) {
                return false;
            }
            tagged += is_under_name_tag(cells);
            roamers += !is_under_name_tag(cells);
        }
    }
    return tagged <= TAGGED_TILES_MAX && roamers <= map->roamer_count;
}

static bool shows_colour(Colour colour) {
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        Shown cell = pictures.cells[i / COLUMNS][i % COLUMNS];
        if (cell.paper == colour || (cell.rune == U'▀' && cell.ink == colour)) {
            return true;
        }
    }
    return false;
}

static void see_foe_in_its_colours(Player *player) {
    wiretap_read(&player->tap);
    const Species *species = content_species(test_content(), player->tap.foe_species);
    const Figure *figure = species ? species->figure : NULL;
    for (int i = 0; figure && i < figure->width * figure->height; i++) {
        Colour colour = figure_pixel(figure, i % figure->width, i / figure->width);
        for (Wait wait = wait_for("the colours of", species->name); colour != TRANSPARENT && !shows_colour(colour);) {
            await_drawing(player->window, wait);
        }
    }
    player->figures_checked += figure != NULL;
}

// Animations are what use up colours, so they play in full until enough have been used.
static bool await_turn_in_motion(Window *window) {
    while (pictures.pair_count <= PAIRS_TO_OUTLAST &&
           see_any(window, ARGS("Enter hurry", CHOICES_OPEN, FIGHT_OVER)) == 0) {
        await_drawing(window, wait_for("the next picture of", "a fight"));
    }
    return await_turn(window);
}

// Against monsters it chooses as the story's bot does, since a hollow cannot be won without parries.
static Sentence keys_for_turn(const Player *player) {
    Arena arena = {0};
    Unpacker unpacker = {0};
    FightView view = {0};
    assert_true(decode_message(unpacker_read(&unpacker, buffer_bytes(&player->tap.fight)), SLOT_OF(FightView, &view),
                               (Decoding){&arena, DECODE_STRICT, &(Problem){""}}));
    Sentence keys = say(view.kind == FIGHT_DUEL ? "3" : "1");
    if (view.threats_count > 0) {
        const ChoiceView *choice = choose_in_person(&view);
        int variants = 0;
        for (int i = 0; i < view.choices_count; i++) {
            variants += view.choices[i].action == choice->action;
        }
        int row = choice->action == ACTION_PARRY ? 3 : 1 + (choice->action == ACTION_SPECIAL);
        keys = variants > 1 ? say("%d%d", row, choice->slot + 1) : say("%d", row);
    }
    unpacker_free(&unpacker);
    arena_free(&arena);
    return keys;
}

static void fight(Player *player) {
    Window *window = player->window;
    while (await_turn_in_motion(window)) {
        see_foe_in_its_colours(player);
        make_choice(window, keys_for_turn(player).text);
    }
    see(window, "Victory!");
    type(window, ENTER);
    see_no(window, FIGHT_OVER);
    player->fights++;
}

// Nobody else is in the game, so while a key is on offer, only that key changes the text.
static void press_and_see_change(Window *window, const char *key) {
    static char before[WINDOW_TEXT_SIZE];
    text_copy(before, sizeof before, screen_of(window));
    type(window, key);
    see_no(window, before);
}

// Those who can move the story on.
static PeopleSet people_who_matter(const Map *map) {
    PeopleSet people = 0;
    for (int i = 0; i < map->person_count; i++) {
        for (int scene = 0; scene < map->people[i].scene_count; scene++) {
            people |= map->people[i].scenes[scene].prize.flag != 0 ? people_set_of(i) : 0;
        }
    }
    return people;
}

static void plan(Player *player, const Map *map, Route *route) {
    enum { SEARCHES_MAX = 12 };
    Client *knowledge = player->knowledge;
    client_catalog(knowledge)->maps[0]->map = *map;
    client_world(knowledge)->confirmed = player->tap.place;
    client_world(knowledge)->absent = player->tap.absent;
    text_copy(client_world(knowledge)->note, sizeof client_world(knowledge)->note, player->tap.note);
    if (!text_equal(player->goal, player->tap.goal)) {
        text_copy(player->goal, sizeof player->goal, player->tap.goal);
        atlas_note_progress(&player->atlas);
    }
    while (!atlas_plan(&player->atlas, knowledge, false, ~people_who_matter(map), route)) {
        assert_true(player->atlas.searches <= SEARCHES_MAX);
    }
}

// False if something else has taken the screen.
static bool await_map_at_rest(Player *player, int moves_sent) {
    Wiretap *tap = &player->tap;
    wiretap_read(tap);
    for (Wait wait = wait_for("a true picture of", tap->place.map); shows(player->window, ON_THE_MAP);) {
        if (tap->moves_sent >= moves_sent && tap->calls_in_flight == 0 && shows_map(player->window, tap)) {
            player->maps_checked++;
            return true;
        }
        wiretap_await(tap, player->window, wait);
    }
    return false;
}

// A few steps of the way, which end on any tile where a creature may be met.
static void walk(Player *player) {
    static const char *const arrows[DIRECTION_COUNT] = {[NORTH] = UP, [SOUTH] = DOWN, [EAST] = RIGHT, [WEST] = LEFT};
    if (!await_map_at_rest(player, 0)) {
        return;
    }
    const Map *map = content_map(test_content(), player->tap.place.map);
    Point at = player->tap.place.at;
    Route route;
    plan(player, map, &route);
    char keys[STEPS_AT_ONCE * sizeof UP] = "";
    int steps = 0;
    do {
        text_append(keys, sizeof keys, "%s", arrows[route.steps[steps]]);
        at = point_toward(at, route.steps[steps++]);
    } while (steps < route.length && steps < STEPS_AT_ONCE && map_tile(map, at)->ground != GROUND_WILD);
    int moves_sent = player->tap.moves_sent + steps;
    type(player->window, keys);
    await_map_at_rest(player, moves_sent);
    if (steps == route.length && route.person >= 0 && player->tap.moves_sent >= moves_sent) {
        atlas_note_heard(&player->atlas, map->key, route.person);
    }
}

static void act(Player *player) {
    enum { MAP, TURN, RESULT, GROWTH, MOTION, BEACON, PAGE, MENU };
    Window *window = player->window;
    switch (see_any(window, ARGS(ON_THE_MAP, "  Turn ", FIGHT_OVER, "n not now", "Enter hurry", BEACON_LIT,
                                 "Enter go on", "Enter choose"))) {
    case MAP: walk(player); break;
    case TURN:
    case RESULT: fight(player); break;
    case GROWTH: press_and_see_change(window, "y"); break;
    case MOTION: see_no(window, "Enter hurry"); break;
    case BEACON:
        see(window, "Enter go on");
        press_and_see_change(window, ENTER);
        player->beacons++;
        break;
    default: press_and_see_change(window, ENTER); // which takes up a fight only if the story asks for it
    }
}

// So that no fight is lost, and each is short.
static void make_strong(const TestServer *server, Window *window) {
    admin(server, "give Ana creature %d %d", test_species("quernback")->number, LEVEL_MAX);
    type(window, "c");
    click(window, spot_of(window, "2 Quernback"));
    type(window, ENTER "l");
    see(window, "1 Quernback");
    return_to_map(window);
    admin(server, "give Ana levels %d", FIGHTER_LEVEL_MAX - 1);
}

SERVER_TEST(two_regions_are_played_and_every_picture_is_true) {
    static Player player;
    player.tap = wiretap_open(server);
    player.knowledge = client_create(rng_from_seed(1));
    client_catalog(player.knowledge)->maps[0] = NEW(KnownMap);
    Window *window = player.window =
        window_open_with(server->folder.text, ARGS("COLORTERM=truecolor"),
                         ARGS(CLIENT_PROGRAM, "--trace", player.tap.path.text, "--login", server->address));
    see(window, "I am new here");
    window->on_picture = check_picture;
    register_as(window, "Ana");
    play_to_the_map(window);
    make_strong(server, window);
    // A busy machine draws fewer frames, and so may have to play on.
    while (player.beacons < REGIONS || pictures.pair_count <= PAIRS_TO_OUTLAST) {
        act(&player);
    }
    print_message("%d pictures in %d colour pairs; %d fights; %d figures and %d maps compared\n", pictures.count,
                  pictures.pair_count, player.fights, player.figures_checked, player.maps_checked);
    assert_true(player.figures_checked > 0 && player.maps_checked > 0);
    window->on_picture = NULL;
    window_close(window, SIGTERM, 0);
    client_free(player.knowledge);
    wiretap_close(&player.tap);
}

RUN_TESTS(cmocka_unit_test(two_regions_are_played_and_every_picture_is_true))
