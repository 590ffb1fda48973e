// The page of teams, and the one that is being built. The saved teams themselves are in the ladder's mirror.
#pragma once

#include "client/model/client.h"

typedef struct TeamBuilder {
    Candidates candidates; // empty until they have arrived
    Arena arena;
    int format;    // its place among the ladder's formats
    bool is_asked; // for that format's candidates
    int listed;    // the party under the cursor on the page of teams

    int64_t id; // of the saved team that is being edited, or 0
    char name[NAME_SIZE];
    SpeciesList team;
    bool is_changed;

    char search[TYPED_BYTES_MAX + 1];
    int found[SPECIES_NUMBER_MAX]; // places among the candidates, final stages first
    int found_count;
    int cursor;       // among those
    bool lists_found; // for --plain, which lists them only after a search
} TeamBuilder;

static inline TeamBuilder *client_builder(const Client *client) {
    return client->states[CLIENT_FEATURE_builder];
}

// The format that is being built for. Until the formats have arrived, it is one that allows everything.
const FormatView *builder_format(const Client *client);
void builder_set_format(Client *client, int index);

// Each turns to the builder, unless there is no room for another team. `party` is as for party_option.
void builder_start_new(Client *client);
void builder_start_copy(Client *client, int party);
void builder_start_from_text(Client *client, const char *text);
void builder_edit(Client *client, int party);

// Every word must be part of the name, or begin a word of a type, an effect or the trait.
void builder_search(Client *client, const char *typed);
void builder_move(Client *client, int index);

// NULL beyond the last.
const CandidateView *builder_found(const Client *client, int index);

// Adds the species, or takes it out if it is there and may not come twice.
void builder_toggle(Client *client, int number);
void builder_remove(Client *client, int slot);
void builder_rename(Client *client, const char *typed);

// Saves any change, and then turns to the page of teams.
void builder_finish(Client *client);

void builder_delete_team(Client *client, int64_t id);
