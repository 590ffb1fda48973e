// The host's lists. Each comes a page at a time, in text or in lines of JSON, with the place of the next page. So no
// list is cut, however long, and none holds up the game.
#pragma once

#include "server/runtime/call.h"

enum { SEARCHED_SIZE = 8192 };

// Ends the order of a ListPart's query.
#define PAGE_LIMIT " LIMIT 200"
enum { PAGE_ROWS = 200 };

typedef struct Listing {
    const Runtime *runtime;
    Arena *arena;
    bool is_json;
    char search[TYPED_BYTES_MAX + 1]; // folded
    Buffer text;
} Listing;

// Some records of a list. The query gives those after a place, whose time is ?1 and whose id is ?4.
typedef struct ListPart {
    RecordQuery query;
    ListPlace (*add)(Listing *listing, const void *record); // returns the record's time and id, listed or not
} ListPart;

// Answers the call with a page of a list that is in the store. It is a need, as in needs.h. `parts` must be static.
void listing_need_page(Call *call, const ListQuery *query, const ListPart parts[], int part_count, Printout *result);

// For a list that is in memory. Stop adding once it is full. Ending frees the listing's text.
Listing listing_begin(Call *call, const ListQuery *query);
bool listing_is_full(const Listing *listing);
Printout listing_end(Listing *listing);

// Whether the text holds what the host is searching for, whatever the case and accents.
bool listing_finds(const Listing *listing, const char *text);

// Adds the entry as JSON, or else the line. The second does so only if the search finds the line.
void listing_add(Listing *listing, Message entry, const char *line);
void listing_add_if_found(Listing *listing, Message entry, const char *line);

// How many spaces bring a name to the width of the widest.
int listing_padding(const char *name);
