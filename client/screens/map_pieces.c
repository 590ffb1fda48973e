#include "client/screens/map_pieces.h"

#include "client/ui/attire.h"
#include "client/ui/miniature.h"
#include "client/ui/pictures.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/model/flags.h"

// Each kind has a hue of its own, so that they differ in 16 colours too.
enum {
    COLOUR_VILLAGER = 0xF0DCE8,
    COLOUR_TRAINER = COLOUR_BAD,
    COLOUR_KEEPER = 0xD48CF5,
    COLOUR_RIVAL = 0x6C9CFF,
    COLOUR_SELF = 0xF8F4E8, // not the mark's, which lamps and lit ground would hide a figure among
    COLOUR_SELLER = 0x5CC87C,
};

// Sprites face east, and their middle four columns stand on the tile. The letters are those of figure_of_sprite.
// clang-format off
static const char *const villager_sprite[] = {
    "..hh..",
    "..ss..",
    ".cccc.",
    ".sccs.",
    "..cc..",
    "..dd..", NULL};
static const char *const child_sprite[] = {
    "..hh..",
    "..ss..",
    ".cccc.",
    "..dd..", NULL};
static const char *const elder_sprite[] = {
    "..ww..",
    ".css..",
    ".cccsb",
    ".ccc.b",
    ".ddd.b", NULL};
static const char *const seller_sprite[] = {
    ".tttt.",
    "..ss..",
    ".cwwc.",
    ".swws.",
    "..ww..",
    "..dd..", NULL};
static const char *const trainer_sprite[] = {
    "..ttt.",
    "..ss..",
    ".cccc.",
    ".sccsb",
    "..cc.l",
    "..dd..", NULL};
static const char *const rival_sprite[] = {
    ".hhh..",
    "..ss..",
    "ttttc.",
    "t.ccsb",
    "..cc.l",
    "..dd..", NULL};
static const char *const keeper_sprite[] = {
    "..tt.l",
    ".ttttb",
    "..ss.b",
    ".ccccs",
    ".ctccb",
    ".ctccb",
    ".ddddb", NULL};
static const char *const player_sprite[] = {
    "..cc..",
    ".css..",
    ".cccsb",
    ".ccc.l",
    "dccc.l",
    "..bb..", NULL};
// clang-format on

// Whatever their kind does not decide follows from their name, so a person always looks the same.
static Dress dress_for(const char *name) {
    static const Colour coats[] = {0xC89058, 0x58A8B0, 0xB0B860, 0xC880A0, 0xA0A8C0, 0xD8C8A0};
    static const Colour hairs[] = {0x8A5230, 0xD8B060, 0x6A5C78, 0xC05C30};
    static const Colour skins[] = {0xF5D0B0, 0xE0AC80, 0xB88058};
    int hash = name_hash(name);
    return (Dress){.coat = coats[int_wrap(hash, COUNT_OF(coats))],
                   .lantern = COLOUR_FLAME,
                   .hair = hairs[int_wrap(hash / 8, COUNT_OF(hairs))],
                   .skin = skins[int_wrap(hash / 64, COUNT_OF(skins))]};
}

typedef struct Kind {
    const char *mark;
    const char *eager_mark;
    const char *sign;
    const char *const *sprite;
    Colour colour; // of its mark and its coat
    Colour trim;
    bool is_notable; // its mark is filled in even when it wants no fight
} Kind;

static Kind kind_of(const Person *person) {
    static const Kind rival = {"R ", "R!", "R", rival_sprite, COLOUR_RIVAL, 0xFF8A50, true};
    static const Kind keeper = {"K ", "K!", "K", keeper_sprite, COLOUR_KEEPER, 0xFFD860, true};
    static const Kind seller = {"&$", "$!", "$", seller_sprite, COLOUR_SELLER, COLOUR_SELLER, true};
    static const Kind trainer = {"&·", "&!", NULL, trainer_sprite, COLOUR_TRAINER, 0xF0E8D8};
    static const Kind villager = {"& ", "&!", NULL, villager_sprite, COLOUR_VILLAGER};
    if (person->role == ROLE_RIVAL) {
        return rival;
    }
    Kind kind = person->role == ROLE_TRAINER ? trainer : villager;
    switch (person->outfit) {
    case OUTFIT_KEEPER: return keeper;
    case OUTFIT_SELLER: return seller;
    case OUTFIT_CHILD: kind.sprite = child_sprite; break;
    case OUTFIT_ELDER: kind.sprite = elder_sprite; break;
    case OUTFIT_PLAIN: break;
    }
    return kind;
}

Piece piece_of_person(const Person *person, bool is_eager) {
    Kind kind = kind_of(person);
    Piece piece = {.at = person->at,
                   .mark = is_eager ? kind.eager_mark : kind.mark,
                   .style = BOLD_INK(kind.colour),
                   .sign = kind.sign,
                   .sprite = kind.sprite,
                   .dress = dress_for(person->name)};
    if (kind.is_notable || is_eager) {
        piece.style = (Style){COLOUR_NIGHT, kind.is_notable ? kind.colour : COLOUR_TRAINER, BOLD};
    }
    if (is_eager) {
        piece.sign = kind.is_notable ? kind.eager_mark : "!";
    }
    piece.dress.coat = kind.colour == COLOUR_VILLAGER ? piece.dress.coat : kind.colour;
    piece.dress.trim = kind.trim;
    return piece;
}

Piece piece_of_self(Point at) {
    return (Piece){.at = at,
                   .mark = "@•",
                   .style = {COLOUR_NIGHT, COLOUR_FLAME, HIGHLIGHT},
                   .sign = "@",
                   .sprite = player_sprite,
                   .dress = {.coat = COLOUR_SELF, .lantern = 0xFFF6D0, .skin = 0xF5D0B0}};
}

Piece piece_of_player(Point at, const char *name, bool is_in_company) {
    Colour colour = is_in_company ? COLOUR_GOOD : COLOUR_MOON;
    Piece piece = {.at = at,
                   .mark = is_in_company ? "@+" : "@·",
                   .style = {COLOUR_NIGHT, colour, BOLD},
                   .sign = is_in_company ? "+" : NULL,
                   .sprite = player_sprite,
                   .dress = dress_for(name)};
    piece.dress.coat = colour;
    return piece;
}

void piece_wear(Piece *piece, Finery cloak, Finery lantern) {
    piece->dress.coat = colour_of_finery(cloak, piece->dress.coat);
    piece->dress.lantern = colour_of_finery(lantern, piece->dress.lantern);
    piece->glow = colour_of_finery(lantern, 0);
    if (piece->style.emphasis != HIGHLIGHT) {
        piece->style.paper = colour_of_finery(cloak, piece->style.paper);
    }
}

Piece piece_of_leader(Point at, const Figure *figure) {
    return (Piece){.at = at, .mark = "''", .style = {COLOUR_NIGHT, COLOUR_FLAME, BOLD}, .figure = figure};
}

// Its mark is a pair of eyes.
Piece piece_of_roamer(const Roaming *roaming, const Figure *figure, Colour colour) {
    enum { SHADE_PERCENT = 18 }; // so that a pale one is not taken for the player
    static const struct {
        const char *eyes;
        const char *sign;
    } looks[] = {[MANNER_CURIOUS] = {"oO", "?"},
                 [MANNER_SHY] = {"..", NULL},
                 [MANNER_ASLEEP] = {"zz", "zz"},
                 [MANNER_DRAWN] = {"^^", "^^"},
                 [MANNER_PROWLING] = {"oo", NULL}};
    return (Piece){.at = roaming->at,
                   .mark = looks[roaming->manner].eyes,
                   .style = {COLOUR_NIGHT, colour_mix(colour, COLOUR_NIGHT, SHADE_PERCENT), BOLD},
                   .sign = looks[roaming->manner].sign,
                   .faces_west = roaming->faces_west,
                   .figure = figure};
}

static Figure figure_of_sprite(const char *const *sprite, Dress dress) {
    enum { BROWN = 0x9A7048, WHITE = 0xF0ECE4, SHADE_PERCENT = 35 };
    Figure figure = {.palette = {{'c', dress.coat},
                                 {'d', colour_mix(dress.coat, COLOUR_NIGHT, SHADE_PERCENT)},
                                 {'t', dress.trim},
                                 {'l', dress.lantern},
                                 {'h', dress.hair},
                                 {'s', dress.skin},
                                 {'b', BROWN},
                                 {'w', WHITE}},
                     .colour_count = 8};
    for (; *sprite; sprite++) {
        figure_add_row(&figure, *sprite, &(Problem){""});
    }
    return figure;
}

static bool is_drawn_in_pixels(const Canvas *canvas, const MapFrame *frame, const Piece *piece) {
    return frame->is_large && canvas_has_pixels(canvas) && (piece->sprite || piece->figure);
}

static Figure figure_of(const Piece *piece) {
    return piece->sprite ? figure_of_sprite(piece->sprite, piece->dress) : token_of(piece->figure);
}

Rect piece_cells(const Canvas *canvas, const MapFrame *frame, const Piece *piece) {
    Rect cells = map_frame_cells(frame, piece->at);
    if (is_drawn_in_pixels(canvas, frame, piece)) {
        int rows = divide_up(figure_of(piece).height, 2) + (piece->sign != NULL);
        cells.x += piece->nudge;
        cells.y += cells.height - rows;
        cells.height = rows;
    }
    return cells;
}

// A large map without pixels shows the mark as a person's body, or as a creature's face.
static void draw_in_characters(Canvas *canvas, Rect cells, const Piece *piece, Style style) {
    Style outline = BOLD_INK(style.paper == COLOUR_BENEATH ? style.ink : style.paper);
    canvas_text(canvas, cells.x, cells.y, cells.width, outline, piece->sprite ? " () " : "/\\/\\");
    canvas_text(canvas, cells.x, cells.y + 1, cells.width, outline, piece->sprite ? "/  \\" : "(  )");
    canvas_text(canvas, cells.x + 1, cells.y + 1, TILE_COLUMNS, style, piece->mark);
}

// So small a figure has no room for an outline of its own, and would be lost against lit ground.
static void draw_outlined(Canvas *canvas, Rect cells, const Figure *figure, bool faces_left) {
    Pose shadow = {.faces_left = faces_left, .tint = COLOUR_NIGHT, .tint_percent = 100};
    for (int side = -1; side <= 1; side += 2) {
        draw_figure(canvas, (Rect){cells.x + side, cells.y, cells.width, cells.height}, figure, shadow);
    }
    draw_figure(canvas, cells, figure, (Pose){.faces_left = faces_left});
}

void draw_piece(Canvas *canvas, const MapFrame *frame, const Piece *piece) {
    Rect cells = piece_cells(canvas, frame, piece);
    Style style = piece->style;
    if (canvas->look.depth == DEPTH_NONE) {
        style.emphasis = HIGHLIGHT; // or they are lost among the tiles
    }
    if (is_drawn_in_pixels(canvas, frame, piece)) {
        Figure figure = figure_of(piece);
        draw_outlined(canvas, cells, &figure, piece->faces_west);
        if (piece->sign) {
            int width = text_columns(piece->sign);
            canvas_text(canvas, cells.x + 1, cells.y, width, (Style){style.paper, COLOUR_NIGHT, BOLD}, piece->sign);
        }
    } else if (frame->is_large) {
        draw_in_characters(canvas, cells, piece, style);
    } else {
        style.paper = style.paper == COLOUR_BENEATH ? COLOUR_PANEL : style.paper; // the ground may be snow, or sunlit
        canvas_text(canvas, cells.x, cells.y, cells.width, style, piece->mark);
    }
}
