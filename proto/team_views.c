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

Loans view_loans(const Content *content, Arena *arena) {
    LoanView *views = ARENA_ARRAY(arena, LoanView, content->preset_count);
    for (int i = 0; i < content->preset_count; i++) {
        const PresetParty *preset = &content->presets[i];
        views[i] = (LoanView){preset->key,          preset->name, preset->advice,
                              preset->species,      PARTY_MAX,    preset->species + PARTY_MAX,
                              preset->reserve_count};
    }
    return (Loans){views, content->preset_count};
}

static FormatView view_format(const Format *format, bool is_ladders) {
    return (FormatView){.key = format->key,
                        .name = format->name,
                        .about = format->about,
                        .team = format->team_max,
                        .party = format->party_max,
                        .level = format->level,
                        .rarities = format->rarities_max,
                        .repeats = format->allows_repeats,
                        .dealt = format->is_dealt,
                        .ladder = is_ladders};
}

Formats view_formats(const Content *content, Arena *arena) {
    const Format *ladders = content_format(content, LADDER_FORMAT);
    FormatView *views = ARENA_ARRAY(arena, FormatView, content->format_count);
    views[0] = view_format(ladders, true);
    Formats listed = {views, 1};
    for (const Format *format = content->formats; format < content->formats + content->format_count; format++) {
        if (format != ladders) {
            views[listed.formats_count++] = view_format(format, false);
        }
    }
    return listed;
}
