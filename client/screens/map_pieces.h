// A piece is anyone who stands on the map. It is a mark of two characters, or on a large map a small figure.
#pragma once

#include "client/screens/map_frame.h"
#include "common/model/finery.h"
#include "common/model/roaming.h"

enum { PIECE_LABEL_SIZE = 2 * NAME_SIZE };

// The colours that a person's figure is painted in.
typedef struct Dress {
    Colour coat;
    Colour trim; // a hat or a scarf
    Colour lantern;
    Colour hair;
    Colour skin;
} Dress;

// It borrows from the model, so it lasts for one drawing.
typedef struct Piece {
    Point at;
    const char *mark;
    Style style;      // of the mark
    const char *sign; // over its figure's head, or NULL
    bool faces_west;
    Colour glow; // of the light round it, or 0 for none
    int nudge;   // in columns, for its figure

    // A person has a sprite and a dress. A creature has neither, and has a figure once that has been fetched.
    const char *const *sprite;
    Dress dress;
    const Figure *figure;

    char label[PIECE_LABEL_SIZE]; // its name tag, or empty for none
    Colour label_ink;
    bool is_named_below; // by choice, so that its tag does not pass for the player's
    const char *emote;   // or NULL
} Piece;

// Each leaves the label and the emote to the caller. The person is a villager, a trainer or the rival.
Piece piece_of_person(const Person *person, bool is_eager);
Piece piece_of_self(Point at);
Piece piece_of_player(Point at, const char *name, bool is_in_company);
Piece piece_of_leader(Point at, const Figure *figure);
Piece piece_of_roamer(const Roaming *roaming, const Figure *figure, Colour colour);

// A cloak colours a player's figure and, but for the player's own, their mark. A lantern lights the ground.
void piece_wear(Piece *piece, Finery cloak, Finery lantern);

// The canvas's frame must be the map's view, from whose top left the cells are counted too.
void draw_piece(Canvas *canvas, const MapFrame *frame, const Piece *piece);
Rect piece_cells(const Canvas *canvas, const MapFrame *frame, const Piece *piece);
