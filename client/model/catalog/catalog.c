#include "client/model/catalog/catalog.h"

#include "client/model/feature.h"
#include "client/text/catalog.h"
#include "client/text/sentence.h"
#include "common/base/memory.h"
#include "proto/content_views.h"

#include <stdlib.h>

const KnownSpecies *catalog_species(const Catalog *catalog, int number) {
    return number >= 1 && number <= SPECIES_NUMBER_MAX ? catalog->species[number] : NULL;
}

const SpeciesView *catalog_species_view(const Client *client, int number) {
    const KnownSpecies *known = catalog_species(client_catalog(client), number);
    return known ? &known->view : NULL;
}

const Map *catalog_map(const Catalog *catalog, const char *key) {
    for (int i = 0; i < CATALOG_MAPS_MAX; i++) {
        if (catalog->maps[i] && text_equal(catalog->maps[i]->map.key, key)) {
            return &catalog->maps[i]->map;
        }
    }
    return NULL;
}

static int find_figure(const Catalog *catalog, const char *key) {
    int index = CATALOG_FIGURES_MAX - 1;
    while (index >= 0 && !text_equal(catalog->figures[index].key, key)) {
        index--;
    }
    return index;
}

const Figure *catalog_figure(const Catalog *catalog, const char *key) {
    int index = find_figure(catalog, key);
    return index >= 0 && catalog->figures[index].figure.height > 0 ? &catalog->figures[index].figure : NULL;
}

const char *catalog_description(const Catalog *catalog, const char *key) {
    int index = find_figure(catalog, key);
    return index >= 0 && catalog->figures[index].description[0] != '\0' ? catalog->figures[index].description : NULL;
}

const SpeciesSummary *catalog_starter(const Catalog *catalog, Starter starter) {
    for (int i = 0; i < catalog->bestiary.species_count; i++) {
        const SpeciesSummary *summary = &catalog->bestiary.species[i];
        if (summary->has_starter && summary->starter == starter) {
            return summary;
        }
    }
    return NULL;
}

// The game cannot be shown without its content, and asking again would get the same answer.
static void give_up(Client *client, Sentence why) {
    link_close(&client->link, why.text);
}

static void free_species(KnownSpecies *known) {
    if (known) {
        arena_free(&known->arena);
        free(known);
    }
}

static void on_species(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message); // the species is drawn as a blank, and not asked for again
        return;
    }
    Problem problem;
    KnownSpecies *known = NEW(KnownSpecies);
    known->view = reply->result->bestiary_get;
    if (!figure_from_view(&known->view.figure, &known->figure, &problem)) {
        free(known);
        give_up(client, say(TEXT_BAD_FIGURE, problem.text));
        return;
    }
    known->moonlit_figure =
        figure_recoloured(&known->figure, known->view.moonlit.colours, known->view.moonlit.colours_count);
    arena_hand_over(&known->arena, reply->arena);
    free_species(client_catalog(client)->species[reply->tag]);
    client_catalog(client)->species[reply->tag] = known;
}

void catalog_want_species(Client *client, int number) {
    Catalog *catalog = client_catalog(client);
    // Half of the queue is left for what the player does.
    if (number >= 1 && !species_set_has(&catalog->species_asked, number) && client->link.calls.count < CALLS_MAX / 2 &&
        calls_make(client, REQUEST(bestiary_get, {number}), on_species, number)) {
        species_set_add(&catalog->species_asked, number);
    }
}

static void free_map(KnownMap *known) {
    if (known) {
        arena_free(&known->arena);
        free(known);
    }
}

static void on_map(Client *client, const Reply *reply) {
    Catalog *catalog = client_catalog(client);
    Problem problem;
    KnownMap *known = NEW(KnownMap);
    if (!reply->result || !map_from_view(&reply->result->content_map, &known->map, &problem)) {
        free(known);
        give_up(client, say(TEXT_BAD_MAP, reply->result ? problem.text : reply->message));
        return;
    }
    if (!text_equal(known->map.key, catalog->map_asked)) {
        free(known);
        give_up(client, say(TEXT_WRONG_MAP));
        return;
    }
    arena_hand_over(&known->arena, reply->arena);
    free_map(catalog->maps[catalog->next_map]);
    catalog->maps[catalog->next_map] = known;
    catalog->next_map = (catalog->next_map + 1) % CATALOG_MAPS_MAX;
}

void catalog_want_map(Client *client, const char *key) {
    if (!catalog_map(client_catalog(client), key) && !calls_await(&client->link.calls, METHOD_content_map)) {
        text_copy(client_catalog(client)->map_asked, KEY_SIZE, key);
        calls_make(client, REQUEST(content_map, {key}), on_map, 0);
    }
}

static void on_figure(Client *client, const Reply *reply) {
    Problem problem;
    if (!reply->result) {
        return;
    }
    KnownFigure *known = &client_catalog(client)->figures[reply->tag];
    const FigureView *view = &reply->result->content_figure;
    text_copy(known->description, sizeof known->description, view->description ? view->description : "");
    if (!figure_from_view(view, &known->figure, &problem)) {
        give_up(client, say(TEXT_BAD_FIGURE, problem.text));
    }
}

// Replies come in order, so a place that is reused ends up with the figure that was last asked for it.
void catalog_want_figure(Client *client, const char *key) {
    Catalog *catalog = client_catalog(client);
    if (key && key[0] != '\0' && find_figure(catalog, key) < 0 && client->link.calls.count < CALLS_MAX / 2 &&
        calls_make(client, REQUEST(content_figure, {key}), on_figure, catalog->next_figure)) {
        KnownFigure *known = &catalog->figures[catalog->next_figure];
        *known = (KnownFigure){0};
        text_copy(known->key, sizeof known->key, key);
        catalog->next_figure = (catalog->next_figure + 1) % CATALOG_FIGURES_MAX;
    }
}

static void on_bestiary(Client *client, const Reply *reply) {
    if (!reply->result || reply->result->bestiary_list.species_count == 0) {
        give_up(client, reply->result ? say(TEXT_EMPTY_BESTIARY) : say(TEXT_BAD_BESTIARY, reply->message));
        return;
    }
    client_catalog(client)->bestiary = reply->result->bestiary_list;
    arena_hand_over(&client_catalog(client)->bestiary_arena, reply->arena);
}

void catalog_want_bestiary(Client *client) {
    Catalog *catalog = client_catalog(client);
    if ((catalog->bestiary.species_count == 0 || catalog->bestiary_is_stale) &&
        !calls_await(&client->link.calls, METHOD_bestiary_list)) {
        catalog->bestiary_is_stale = !calls_make(client, REQUEST(bestiary_list, {0}), on_bestiary, 0);
    }
}

static void release(Client *client) {
    Catalog *catalog = client_catalog(client);
    for (int number = 1; number <= SPECIES_NUMBER_MAX; number++) {
        free_species(catalog->species[number]);
    }
    for (int i = 0; i < CATALOG_MAPS_MAX; i++) {
        free_map(catalog->maps[i]);
    }
    arena_free(&catalog->bestiary_arena);
}

static void on_greeted(Client *client, const Welcome *welcome) {
    Catalog *catalog = client_catalog(client);
    if (!text_equal(catalog->hash, welcome->content)) {
        release(client);
        *catalog = (Catalog){0};
        text_copy(catalog->hash, sizeof catalog->hash, welcome->content);
    }
}

static void on_trainer_changed(Client *client) {
    client_catalog(client)->bestiary_is_stale = true;
}

const ClientFeature catalog_client_feature = {
    .state_size = sizeof(Catalog),
    .release = release,
    .greeted = on_greeted,
    .trainer_changed = on_trainer_changed,
};
