// Follows what a Window's client has been told, by reading its --trace file.
#pragma once

#include "common/model/seeing.h"
#include "tests/terminal/rig/moves.h"

enum { GOAL_SIZE = 256 };

typedef struct Wiretap {
    Path path; // for --trace
    int file;
    int changes; // readable when the file has grown
    Buffer unread;

    int calls_in_flight;
    int moves_sent; // steps and talks
    Place place;
    PeopleSet absent;
    Lighting lighting;
    char note[GOAL_SIZE]; // on the light, in the row above the map
    char goal[GOAL_SIZE];
    int foe_species; // of the last fight; 0 for a person or a monster
    Buffer fight;    // its latest view, as MessagePack
} Wiretap;

Wiretap wiretap_open(const TestServer *server);
void wiretap_close(Wiretap *tap);

// Takes in all that has been written so far.
void wiretap_read(Wiretap *tap);

// Waits until the window draws or the trace grows, and takes that in.
void wiretap_await(Wiretap *tap, Window *window, Wait wait);
