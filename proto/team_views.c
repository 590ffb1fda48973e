#include "proto/team_views.h"

#include "common/fight/picking.h"

static const int *keep_numbers(Arena *arena, SpeciesList list, int *count) {
    *count = list.count;
    return arena_copy(arena, list.species, list.count, sizeof(int));
}

void view_introduce_teams(const Content *content, Arena *arena, FightView *view) {
    ShownSpecies *introduced = ARENA_ARRAY(arena, ShownSpecies, view->shown_count + view->foe_shown_count);
    view->introduced = introduced;
    for (int i = 0; i < view->shown_count + view->foe_shown_count; i++) {
        int number = i < view->shown_count ? view->shown[i] : view->foe_shown[i - view->shown_count];
        const Species *species = content_species(content, number);
        if (species) {
            introduced[view->introduced_count++] =
                (ShownSpecies){number, species->name, species->types, species->type_count};
        }
    }
}

void view_add_shown_teams(const Content *content, Arena *arena, const Fight *fight, SeatId seat, FightView *view) {
    if (fight->match.terms.format == 0) {
        return;
    }
    const Format *format = content_format_by_id(content, fight->match.terms.format);
    view->format = format ? format->key : NULL;
    view->pick = fight->match.pick_step;
    view->shown = keep_numbers(arena, fight_shown_team(fight, seat), &view->shown_count);
    view->foe_shown = keep_numbers(arena, fight_shown_team(fight, fight_foe_of(fight, seat)), &view->foe_shown_count);
}

void view_add_picks(Arena *arena, const Fight *fight, SeatId seat, FightView *view) {
    Picks picks = fight_picks(fight, seat);
    view->picks = arena_copy(arena, picks.slots, picks.count, sizeof(int));
    view->picks_count = picks.count;
    view->foe_seen = keep_numbers(arena, fight_seen_team(fight, fight_foe_of(fight, seat)), &view->foe_seen_count);
}
