#include "client/screens/map_view.h"

#include "client/model/catalog/catalog.h"
#include "client/model/company/company.h"
#include "client/model/flow.h"
#include "client/model/social/emotes.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/roamers.h"
#include "client/model/world/world.h"
#include "client/screens/map_pieces.h"
#include "client/screens/map_tiles.h"
#include "client/screens/species_view.h"
#include "client/text/roamers.h"
#include "client/ui/landscape.h"
#include "client/ui/pictures.h"
#include "common/base/number.h"

enum {
    PIECES_MAX = MAP_PEOPLE_MAX + ROAMERS_MAX + ROOM_PLAYERS_MAX + 2, // with the player and their leading creature
    NAMED_WITHIN_STEPS = 4,
    FIGURE_OVERHANG = 2, // the columns by which a figure and its outline may pass each side of a large tile
};

// Everyone in view. Of two on one row of tiles, the later is drawn in front.
typedef struct Crowd {
    Piece pieces[PIECES_MAX];
    int count;
} Crowd;

static void add_piece(Crowd *crowd, const MapFrame *frame, const Piece *piece) {
    if (map_frame_shows(frame, piece->at) && !map_is_dark_at(frame->map, piece->at)) {
        crowd->pieces[crowd->count++] = *piece;
    }
}

static void set_label(Piece *piece, Colour ink, const char *label) {
    text_copy(piece->label, sizeof piece->label, label);
    piece->label_ink = ink;
}

// The rest are things. A sign or a lodge is shown by its tile.
static bool is_human(const Person *person) {
    return person->role == ROLE_VILLAGER || person->role == ROLE_TRAINER || person->role == ROLE_RIVAL;
}

static void draw_thing(Canvas *canvas, const MapFrame *frame, const Person *thing, bool is_eager) {
    if (thing->role == ROLE_FIND) {
        draw_tile_pair(canvas, frame, thing->at, BOLD_INK(COLOUR_FLAME), "*·");
    } else if (thing->role == ROLE_BARRIER) {
        draw_tile_pair(canvas, frame, thing->at, gloom_style(canvas), is_eager ? "▒!" : "▒▒");
    }
}

static void add_person(Crowd *crowd, const Client *client, const MapFrame *frame, const Person *person, bool is_eager) {
    Point player = world_position(client);
    Piece piece = piece_of_person(person, is_eager);
    if (points_apart(person->at, player) <= NAMED_WITHIN_STEPS) {
        set_label(&piece, COLOUR_TEXT, world_person_name(client, person));
        piece.faces_west = player.x < person->at.x;
        piece.is_named_below = person->at.y > player.y;
    }
    add_piece(crowd, frame, &piece);
}

static void add_roamer(Crowd *crowd, const Client *client, const MapFrame *frame, int place) {
    const RoamerView *view = &client_roamers(client)->views[place];
    const Roaming *roaming = &client_roamers(client)->herd[place];
    const SpeciesView *species = catalog_species_view(client, view->species);
    Colour colour = species && species->types_count > 0 ? colour_of_type(species->types[0]) : COLOUR_TEXT;
    Piece piece = piece_of_roamer(roaming, species_figure(client, view->species, view->moonlit), colour);
    if (view->rare || points_apart(roaming->at, world_position(client)) <= NAMED_WITHIN_STEPS) {
        set_label(&piece, view->rare ? COLOUR_FLAME : colour, word_roamer_tag(view).text);
    }
    piece.is_named_below = roaming->at.y > world_position(client).y;
    piece.glow = view->rare ? COLOUR_LAMP : 0;
    add_piece(crowd, frame, &piece);
}

// On a small map it could only be a second mark, which would pass for a wild creature. None enters a hollow.
static void add_leader(Crowd *crowd, const Client *client, const MapFrame *frame) {
    const TrainerView *trainer = client_trainer(client);
    const CreatureView *leader = trainer->companions;
    while (leader < trainer->companions + trainer->companions_count && leader->hp <= 0) {
        leader++;
    }
    Point heel;
    bool follows = frame->is_large && map_scenery(frame->map) != SCENERY_HOLLOW;
    if (follows && leader < trainer->companions + trainer->companions_count && world_heel(client, &heel)) {
        Piece piece = piece_of_leader(heel, species_figure(client, leader->species, leader->moonlit));
        piece.faces_west = client_world(client)->faces_west;
        piece.nudge = 2 * (heel.x - world_position(client).x); // both figures are wider than their tiles
        add_piece(crowd, frame, &piece);
    }
}

// The player's own sign would be written across whoever stands just north of them.
static bool is_anyone_behind(const Crowd *crowd, Point at) {
    bool is_taken = false;
    for (int i = 0; i < crowd->count; i++) {
        is_taken |= point_equal(crowd->pieces[i].at, point_toward(at, NORTH));
    }
    return is_taken;
}

static void add_players(Crowd *crowd, const Client *client, const MapFrame *frame) {
    const WorldMirror *world = client_world(client);
    for (const Neighbour *other = world->neighbours; other < world->neighbours + world->neighbour_count; other++) {
        Piece piece = piece_of_player(other->at, other->name, company_member(client, other->name) != NULL);
        set_label(&piece, COLOUR_MOON, other->name);
        piece.emote = emote_sign_of(client, other->name);
        piece_wear(&piece, other->cloak, other->lantern);
        piece.faces_west = other->faces_west;
        add_piece(crowd, frame, &piece);
    }
    Piece self = piece_of_self(world_position(client));
    self.emote = emote_sign_of(client, client->link.player_name);
    self.sign = is_anyone_behind(crowd, self.at) ? NULL : self.sign;
    piece_wear(&self, client_trainer(client)->attire.cloak, client_trainer(client)->attire.lantern);
    self.faces_west = world->faces_west;
    add_piece(crowd, frame, &self);
}

// Whether a one-row tag neither covers nor adjoins any of the rects.
static bool is_clear(Rect tag, const Rect taken[], int count) {
    for (const Rect *other = taken; other < taken + count; other++) {
        if (tag.y >= other->y && tag.y < other->y + other->height && tag.x <= other->x + other->width &&
            other->x <= tag.x + tag.width) {
            return false;
        }
    }
    return true;
}

// Where tiles are letters and signs, only a margin sets a name off from them.
static void draw_name_tag(Canvas *canvas, Rect tag, const Piece *piece) {
    Style style = {piece->label_ink, COLOUR_NIGHT, PLAIN};
    if (!tiles_have_paper(canvas)) {
        canvas_fill(canvas, (Rect){tag.x - 1, tag.y, tag.width + 2, 1}, style);
    }
    canvas_text(canvas, tag.x, tag.y, tag.width, style, piece->label);
}

// A name goes above its owner or below, whichever is free. It is left out rather than run into another name or hide
// anyone.
static void draw_name_tags(Canvas *canvas, const MapFrame *frame, const Crowd *crowd) {
    Rect taken[2 * PIECES_MAX];
    int taken_count = crowd->count;
    int overhang = frame->is_large && canvas_has_pixels(canvas) ? FIGURE_OVERHANG : 0;
    for (int i = 0; i < crowd->count; i++) {
        Rect cells = piece_cells(canvas, frame, &crowd->pieces[i]);
        int inset = 1 - overhang; // a tag may adjoin a figure
        taken[i] = (Rect){cells.x + inset, cells.y, cells.width - 2 * inset, cells.height};
    }
    for (int i = 0; i < crowd->count; i++) {
        const Piece *piece = &crowd->pieces[i];
        int width = int_min(text_columns(piece->label), PLACE_NAME_COLUMNS);
        int left = int_clamp(taken[i].x + taken[i].width / 2 - width / 2, 0, frame->rect.width - width);
        for (int side = 0; side < 2 && width > 0; side++) {
            Rect tag = {left, (side == 0) != piece->is_named_below ? taken[i].y - 1 : taken[i].y + taken[i].height,
                        width, 1};
            if (tag.y >= 0 && tag.y < frame->rect.height && is_clear(tag, taken, taken_count)) {
                draw_name_tag(canvas, tag, piece);
                taken[taken_count++] = tag;
                break;
            }
        }
    }
}

// To the right of its player, or at the view's edge to the left.
static void draw_emote(Canvas *canvas, const MapFrame *frame, const Piece *piece) {
    Rect cells = map_frame_cells(frame, piece->at);
    int width = text_columns(piece->emote);
    int x = cells.x + cells.width;
    canvas_text(canvas, x + width > frame->rect.width ? cells.x - width : x, cells.y - frame->is_large, width,
                (Style){COLOUR_NIGHT, COLOUR_LAMP, BOLD}, piece->emote);
}

static void draw_crowd(Canvas *canvas, const MapFrame *frame, const Crowd *crowd, bool has_name_tags) {
    const Piece *end = crowd->pieces + crowd->count;
    for (const Piece *piece = crowd->pieces; piece < end; piece++) {
        if (piece->glow != 0) {
            draw_tile_glow(canvas, frame, piece->at, piece->glow);
        }
    }
    if (has_name_tags) {
        draw_name_tags(canvas, frame, crowd);
    }
    for (const Piece *piece = crowd->pieces; piece < end; piece++) {
        if (piece->emote) {
            draw_emote(canvas, frame, piece);
        }
    }
    // A figure is taller than its tile, so those to the south are drawn over those to the north.
    for (int y = frame->corner.y; y < frame->corner.y + frame->rect.height; y++) {
        for (const Piece *piece = crowd->pieces; piece < end; piece++) {
            if (piece->at.y == y) {
                draw_piece(canvas, frame, piece);
            }
        }
    }
}

static void draw_view(const Client *client, Canvas *canvas, const MapFrame *frame, PeopleSet in_the_dark) {
    const WorldMirror *world = client_world(client);
    const Map *map = frame->map;
    Crowd crowd;
    crowd.count = 0;
    draw_map_tiles(canvas, frame, (Ambience){world->is_lit, world_is_in_daylight(client), world->lighting.sight > 0});
    for (int i = 0; i < map->person_count; i++) {
        bool is_here = ((world->absent | in_the_dark) & people_set_of(i)) == 0;
        bool is_eager = (world->eager & people_set_of(i)) != 0;
        if (is_here && is_human(&map->people[i])) {
            add_person(&crowd, client, frame, &map->people[i], is_eager);
        } else if (is_here) {
            draw_thing(canvas, frame, &map->people[i], is_eager);
        }
    }
    add_leader(&crowd, client, frame);
    for (int place = 0; place < roamers_count(client); place++) {
        add_roamer(&crowd, client, frame, place);
    }
    add_players(&crowd, client, frame);
    // In talk the box names the speaker. A tag would be cut by the portrait, or pass for the speaker's.
    draw_crowd(canvas, frame, &crowd, flow_stage(client) != STAGE_TALK);
}

// A stage's furniture would pass for part of a room, and with few colours any stage outshines the map.
static bool has_backdrop(const Canvas *canvas, const Map *map) {
    return tiles_have_paper(canvas) && map_scenery(map) != SCENERY_HEARTH;
}

Grid draw_map(const Client *client, Canvas *canvas, Rect rect, int clear_rows) {
    MapFrame frame = map_frame_of(client, canvas, rect, clear_rows);
    if (!frame.map) {
        return (Grid){0};
    }
    SeenMap seen;
    frame.map = world_map_as_seen(client, &seen);
    Rect first = map_frame_cells(&frame, (Point){0, 0});
    if (has_backdrop(canvas, frame.map)) {
        draw_backdrop(canvas, rect,
                      (Rect){rect.x + first.x, rect.y + first.y, frame.map->width * first.width,
                             frame.map->height * first.height},
                      landscape_of(map_scenery(frame.map), client_world(client)->is_morning));
    }
    Rect whole = canvas->frame;
    canvas->frame = (Rect){whole.x + rect.x, whole.y + rect.y, rect.width, rect.height}; // which clips all that follows
    draw_view(client, canvas, &frame, seen.in_the_dark);
    canvas->frame = whole;
    return (Grid){{whole.x + rect.x + first.x, whole.y + rect.y + first.y}, first.width, first.height};
}
