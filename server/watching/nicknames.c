#include "server/watching/nicknames.h"

// A turn does not say which reserve was healed, and a species may have gone from the content since.
static const char *name_of(const Content *content, int number) {
    const Species *species = number != 0 ? content_species(content, number) : NULL;
    return species ? species->name : "A creature";
}

void nicknames_drop(const Content *content, Arena *arena, FightView turns[], int count, Side side) {
    int out = 0; // the species that is out, as the happenings go by
    for (FightView *turn = turns; turn < turns + count; turn++) {
        ContenderView *contender = side == SIDE_YOU ? &turn->you : &turn->foe;
        if (contender->figure) {
            continue; // a trainer in person
        }
        HappeningView *happenings = arena_copy(arena, turn->events, turn->events_count, sizeof *happenings);
        for (int i = 0; i < turn->events_count; i++) {
            HappeningView *happening = &happenings[i];
            if (happening->side == side) {
                out = happening->kind == HAPPENED_ENTER ? happening->species : out;
                happening->name = name_of(content, happening->reserve ? 0 : out);
            }
        }
        turn->events = happenings;
        out = contender->species;
        contender->name = name_of(content, out);
    }
}
