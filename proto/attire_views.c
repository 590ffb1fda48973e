#include "proto/attire_views.h"

AttireView attire_to_view(const Attire *attire) {
    return (AttireView){.title = deed_facts(attire->title)->title,
                        .lantern = attire->worn[KIND_LANTERN],
                        .cloak = attire->worn[KIND_CLOAK],
                        .stage = attire->worn[KIND_STAGE]};
}

Finery attire_worn(const AttireView *view, FineryKind kind) {
    const Finery worn[FINERY_KIND_COUNT] = {view->lantern, view->cloak, view->stage};
    return worn[kind];
}

bool view_is_on_bought_stage(const FightView *view) {
    return view->kind != FIGHT_WILD && view->kind != FIGHT_MONSTER &&
           (view->attire.stage != FINERY_NONE || view->foe_attire.stage != FINERY_NONE);
}
