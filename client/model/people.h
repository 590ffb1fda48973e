// The lists of players, and one player's profile. Each is fetched again every so often while it is on show.
#pragma once

#include "client/model/flow.h"

enum { PEOPLE_REFRESH_MS = 10000 };

typedef enum Listing { LISTING_ONLINE, LISTING_CONTACTS } Listing;

typedef struct Directory {
    Listing listing;
    int cursor;
    bool has_page;
    int page_offset;
    People page;
    Arena arena;
    int64_t due_ms;
} Directory;

typedef struct ProfileMirror {
    char name[TYPED_BYTES_MAX + 1]; // as asked for
    int64_t opened_count;           // tells a late answer about someone else
    Page came_from;
    bool has_view;
    Profile view;
    Arena arena;
    int64_t due_ms;
} ProfileMirror;

// NULL for a row that has not been fetched.
const PresenceView *directory_row(const Directory *directory, int index);
void directory_move(Client *client, int index);
void directory_show(Client *client, Listing listing);

void profile_open(Client *client, const char *name);
void profile_close(Client *client);

// These act on the player whose profile is open.
void profile_relate(Client *client, Relation relation);
void profile_report(Client *client, const char *reason);

void people_on_friend(Client *client, const PresenceView *friend);
int64_t people_advance(Client *client);
