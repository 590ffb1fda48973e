#include "proto/view_places.h"

static const ContenderView *on_side_at(const FightView *view, Side side, int place) {
    const ContenderView *first = side == SIDE_YOU ? &view->you : &view->foe;
    const ContenderView *others = side == SIDE_YOU ? view->allies : view->other_foes;
    if (first->place == place) {
        return first;
    }
    for (int i = 0; i < (side == SIDE_YOU ? view->allies_count : view->other_foes_count); i++) {
        if (others[i].place == place) {
            return &others[i];
        }
    }
    return NULL;
}

const ContenderView *view_at_place(const FightView *view, int place) {
    if (place == 0) {
        return NULL;
    }
    const ContenderView *own = on_side_at(view, SIDE_YOU, place);
    return own ? own : on_side_at(view, SIDE_FOE, place);
}

int view_side(const FightView *view, Side side, const ContenderView *out[static PLACES_MAX + 1]) {
    int count = 0;
    for (int place = 0; place <= PLACES_MAX; place++) {
        out[count] = on_side_at(view, side, place);
        count += out[count] != NULL;
    }
    return count;
}

const ContenderView *view_actor(const FightView *view) {
    const ContenderView *actor = view->choices_count > 0 ? view_at_place(view, view->choices[0].actor) : NULL;
    return actor ? actor : &view->you;
}

const ContenderView *view_target(const FightView *view, const ChoiceView *choice) {
    const ContenderView *target = view_at_place(view, choice->target);
    return target ? target : &view->foe;
}
