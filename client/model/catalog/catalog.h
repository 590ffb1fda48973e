// Content fetched from the server when it is first wanted, and kept while the server's content hash stays the same.
// Getters give NULL until it has arrived. What they give lasts until the next call into the model.
#pragma once

#include "client/model/client.h"

enum { CATALOG_MAPS_MAX = 8, CATALOG_FIGURES_MAX = 32 }; // beyond these, the oldest is fetched again when wanted

typedef struct KnownSpecies {
    Arena arena;
    SpeciesView view;
    Figure figure;
    Figure moonlit_figure;
} KnownSpecies;

typedef struct KnownMap {
    Arena arena;
    Map map;
} KnownMap;

typedef struct KnownFigure {
    char key[KEY_SIZE];
    Figure figure; // empty until it has arrived
    char description[SENTENCE_BYTES_MAX + 1];
} KnownFigure;

typedef struct Catalog {
    char hash[CONTENT_HASH_SIZE + 1];
    KnownSpecies *species[SPECIES_NUMBER_MAX + 1];
    SpeciesSet species_asked;
    KnownMap *maps[CATALOG_MAPS_MAX];
    int next_map;
    char map_asked[KEY_SIZE];
    KnownFigure figures[CATALOG_FIGURES_MAX];
    int next_figure;
    Bestiary bestiary; // empty until it has arrived
    Arena bestiary_arena;
    bool bestiary_is_stale; // its marks may have changed
} Catalog;

static inline Catalog *client_catalog(const Client *client) {
    return client->states[CLIENT_FEATURE_catalog];
}

const KnownSpecies *catalog_species(const Catalog *catalog, int number);
const SpeciesView *catalog_species_view(const Client *client, int number);
const Map *catalog_map(const Catalog *catalog, const char *key);
const Figure *catalog_figure(const Catalog *catalog, const char *key);
const char *catalog_description(const Catalog *catalog, const char *key); // of a portrait
const SpeciesSummary *catalog_starter(const Catalog *catalog, Starter starter);

// `known` may be NULL, and then so is the figure.
static inline const Figure *known_figure(const KnownSpecies *known, bool is_moonlit) {
    if (!known) {
        return NULL;
    }
    return is_moonlit ? &known->moonlit_figure : &known->figure;
}

// Each does nothing if the thing is here or on its way.
void catalog_want_species(Client *client, int number);
void catalog_want_map(Client *client, const char *key);
void catalog_want_figure(Client *client, const char *key); // the key may be NULL or empty
void catalog_want_bestiary(Client *client);
