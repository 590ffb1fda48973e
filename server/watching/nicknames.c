#include "server/watching/nicknames.h"

// A turn does not say which reserve was healed, and a species may have gone from the content since.
static const char *name_of(const Content *content, int number) {
    const Species *species = number != 0 ? content_species(content, number) : NULL;
    return species ? species->name : "A creature";
}

static void drop_from(const Content *content, ContenderView *contender, int out[static PLACES_MAX + 1]) {
    out[contender->place] = contender->species;
    contender->name = name_of(content, contender->species);
}

void nicknames_drop(const Content *content, Arena *arena, FightView turns[], int count, Side side) {
    int out[PLACES_MAX + 1] = {0}; // by place: the species that is out, as the happenings go by
    for (FightView *turn = turns; turn < turns + count; turn++) {
        ContenderView *contender = side == SIDE_YOU ? &turn->you : &turn->foe;
        if (contender->figure) {
            continue; // a trainer in person
        }
        HappeningView *happenings = arena_copy(arena, turn->events, turn->events_count, sizeof *happenings);
        for (int i = 0; i < turn->events_count; i++) {
            HappeningView *happening = &happenings[i];
            if (happening->side == side) {
                int *species = &out[happening->place];
                *species = happening->kind == HAPPENED_ENTER ? happening->species : *species;
                happening->name = name_of(content, happening->reserve ? 0 : *species);
            }
        }
        turn->events = happenings;
        drop_from(content, contender, out);

        const ContenderView **others = side == SIDE_YOU ? &turn->allies : &turn->other_foes;
        int other_count = side == SIDE_YOU ? turn->allies_count : turn->other_foes_count;
        ContenderView *copies = arena_copy(arena, *others, other_count, sizeof *copies);
        for (int i = 0; i < other_count; i++) {
            drop_from(content, &copies[i], out);
        }
        *others = copies;
    }
}
