// The bestiary and the other content, as clients fetch it.
#include "proto/bestiary_views.h"
#include "proto/content_views.h"
#include "server/runtime/handlers.h"
#include "server/trainers/trainers.h"

void handle_bestiary_list(Call *call, const Empty *params, Bestiary *result) {
    const Trainer *trainer = trainer_of(call->player);
    *result = view_bestiary(call->runtime->content, &call->runtime->scratch, trainer);
}

void handle_bestiary_get(Call *call, const SpeciesNumber *params, SpeciesView *result) {
    const Species *species = content_species(call->runtime->content, params->number);
    if (species) {
        *result = view_species(call->runtime->content, &call->runtime->scratch, species);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "There is no species with number %d.", params->number);
    }
}

void handle_content_map(Call *call, const ContentKey *params, MapView *result) {
    const Map *map = content_map(call->runtime->content, params->key);
    if (map) {
        *result = map_to_view(map, &call->runtime->scratch);
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "There is no map '%s'.", params->key);
    }
}

void handle_content_figure(Call *call, const ContentKey *params, FigureView *result) {
    const NamedFigure *named = content_named_figure(call->runtime->content, params->key);
    if (named) {
        *result = figure_to_view(&named->figure, &call->runtime->scratch);
        result->description = named->description;
    } else {
        call_refuse(call, ERROR_NOT_FOUND, "There is no figure '%s'.", params->key);
    }
}
