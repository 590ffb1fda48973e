// Who is in a company with whom. A company has two to four members, any of whom may be offline, and is stored as one
// small row for each. It is in memory while any member is, so a change needs no other member to be loaded, and so all
// the members who are online are on one server.
#pragma once

#include "server/runtime/feature.h"

typedef struct Member {
    PlayerId id;
    int64_t company; // the `joined` of whoever founded it
    int64_t joined;  // greater for a later member
    char name[NAME_SIZE];
} Member;

extern const RecordType Member_record;

typedef struct Company {
    Member members[COMPANY_MAX]; // in the order of joining
    int count;
    int64_t regrouped_ms;        // by when all who were moving here together will have come
    bool has_news;               // that its members have yet to be sent
    struct Company *prev, *next; // among those that have
} Company;

// For a feature that keeps something for each company. The first, in a load_group hook, gives the id of that player's
// company, or 0. The second, in an adopt_group hook, gives it only if it has come into memory with this load.
int64_t company_in_load(const Load *load, int player_index);
int64_t company_adopted_from(const Load *load, int player_index);

// NULL for a player who is in none, or of whose company nobody is in memory. It lasts until someone leaves.
const Company *company_of(const Runtime *runtime, PlayerId id);

// The members who are online, the player among them, in the order of joining. 0 for a player who is in no company.
// These are also who hears the company's chat channel.
int company_members(const Runtime *runtime, const Player *player, Player *out[static COMPANY_MAX]);

// Whether the two are in one company.
bool company_are_together(const Player *a, const Player *b);

// `joiner` is in no company. The host's has room, or is founded now.
void company_add(Runtime *runtime, Player *host, Player *joiner);

// Does nothing for a player who is in none. A company that is left with one member ends.
void company_remove(Runtime *runtime, PlayerId id);

// The list lives in the scratch arena.
CompanyView company_view(Runtime *runtime, PlayerId viewer);

// These are hooks. However often members change in one turn of the loop, company_send_news tells the others once.
void company_stop(Runtime *runtime);
void company_load(StoreReader *reader, Load *load);
void company_adopt(const Runtime *runtime, Player *player, const PlayerRows *rows);
void company_adopt_loaded(Runtime *runtime, const Load *load, Player *const players[]);
void company_note_eviction(Runtime *runtime, Player *player);
void company_add_companions(const Runtime *runtime, PlayerId id, Circle *circle);
void company_rename(Runtime *runtime, Player *player, const char *old_name);
void company_note_news(Runtime *runtime, const Player *player);
void company_send_news(Runtime *runtime);
int64_t company_news_due_ms(const Runtime *runtime);
void company_note_login(Runtime *runtime, Player *player);
