#include "server/runtime/handlers.h"
#include "common/ladder/team_text.h"
#include "server/ladder/entries.h"
#include "server/runtime/ids.h"
#include "server/teams/teams.h"

static const Species *species_with_key(const Content *content, const char *key) {
    for (int i = 0; i < content->species_count; i++) {
        if (text_equal(content->species[i]->key, key)) {
            return content->species[i];
        }
    }
    return NULL;
}

static TeamView view_team(Call *call, const char *name, const SpeciesList *team) {
    char text[TEAM_TEXT_BYTES_MAX + 1];
    team_text_write(call->runtime->content, name, team, text);
    return (TeamView){.name = call_keep_text(call, name),
                      .species = arena_copy(&call->runtime->scratch, team->species, team->count, sizeof(int)),
                      .species_count = team->count,
                      .text = call_keep_text(call, text)};
}

// A species that has gone stays in the record, in case the host brings it back.
static TeamView view_saved(Call *call, const SavedTeam *saved) {
    Text *missing = ARENA_ARRAY(&call->runtime->scratch, Text, saved->count);
    SpeciesList present = {0};
    for (int i = 0; i < saved->count; i++) {
        const Species *species = species_with_key(call->runtime->content, saved->species[i]);
        if (species) {
            present.species[present.count++] = species->number;
        } else {
            missing[i - present.count] = saved->species[i];
        }
    }
    TeamView view = view_team(call, saved->name, &present);
    view.id = saved->id;
    view.missing = missing;
    view.missing_count = saved->count - present.count;
    return view;
}

void handle_team_list(Call *call, const Empty *params, TeamViews *result) {
    const SavedTeams *teams = teams_of(call->player);
    TeamView *views = ARENA_ARRAY(&call->runtime->scratch, TeamView, teams->count);
    for (int i = 0; i < teams->count; i++) {
        views[i] = view_saved(call, &teams->all[i]);
    }
    *result = (TeamViews){views, teams->count};
}

static SavedTeam *find_own(Call *call, int64_t id) {
    SavedTeam *team = teams_find(call->player, id);
    if (!team) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no team with that id.");
    }
    return team;
}

static bool read_draft(Call *call, const TeamDraft *draft, SavedTeam *team) {
    Problem problem;
    if (!text_clean(team->name, sizeof team->name, NAME_COLUMNS, draft->name, "The name", &problem) ||
        !(team->name[0] != '\0' || FAIL(&problem, "A team needs a name."))) {
        call_refuse_field(call, "name", &problem);
        return false;
    }
    if (draft->species_count == 0) {
        problem_set(&problem, "A team needs at least one species.");
        call_refuse_field(call, "species", &problem);
        return false;
    }
    for (; team->count < draft->species_count; team->count++) {
        const Species *species = content_species(call->runtime->content, draft->species[team->count]);
        if (!species) {
            call_refuse(call, ERROR_NOT_FOUND, "There is no species with number %d.", draft->species[team->count]);
            return false;
        }
        text_copy(team->species[team->count], KEY_SIZE, species->key);
    }
    return true;
}

void handle_team_save(Call *call, const TeamDraft *params, TeamView *result) {
    SavedTeam team = {.id = params->id, .owner = call->player->account.id};
    if (!read_draft(call, params, &team) || (team.id != 0 && !find_own(call, team.id))) {
        return;
    }
    if (team.id == 0 && teams_of(call->player)->count == SAVED_TEAMS_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d teams already. Delete one first.", SAVED_TEAMS_MAX);
        return;
    }
    team.id = team.id != 0 ? team.id : ids_next(call->runtime, ID_OTHER);
    teams_save(call->runtime, call->player, &team);
    *result = view_saved(call, teams_find(call->player, team.id));
}

void handle_team_delete(Call *call, const TeamRef *params, Empty *result) {
    SavedTeam *team = find_own(call, params->id);
    if (team) {
        teams_delete(call->runtime, call->player, team);
    }
}

void handle_team_read(Call *call, const TeamText *params, TeamView *result) {
    char name[NAME_SIZE];
    SpeciesList team;
    Problem problem;
    if (team_text_read(call->runtime->content, params->text, name, &team, &problem)) {
        *result = view_team(call, name, &team);
    } else {
        call_refuse_field(call, "text", &problem);
    }
}

static CandidateView view_candidate(const Species *species, bool is_allowed) {
    return (CandidateView){.number = species->number,
                           .name = species->name,
                           .types = species->types,
                           .types_count = species->type_count,
                           .normal_type = species->normal.type,
                           .special_type = species->special.type,
                           .speed = species->speed,
                           .normal_effect = species->normal.effect,
                           .special_effect = species->special.effect,
                           .trait = species->trait,
                           .grows = species->growth.into != NULL,
                           .rare = species->is_rare,
                           .barred = !is_allowed};
}

void handle_team_species(Call *call, const FormatRef *params, Candidates *result) {
    const Content *content = call->runtime->content;
    Arena *scratch = &call->runtime->scratch;
    const Format *format = NULL;
    if (!entries_find_format(call, params->format, &format)) {
        return;
    }
    format = format ? format : content_format(content, LADDER_FORMAT);
    CandidateView *candidates = ARENA_ARRAY(scratch, CandidateView, content->species_count);
    for (int i = 0; i < content->species_count; i++) {
        candidates[i] = view_candidate(content->species[i], format_allows(format, content->species[i]));
    }
    ChartRow *chart = ARENA_ARRAY(scratch, ChartRow, TYPE_COUNT);
    for (Type type = 0; type < TYPE_COUNT; type++) {
        Type *beaten_by = ARENA_ARRAY(scratch, Type, TYPE_COUNT);
        chart[type] = (ChartRow){type, beaten_by, type_set_list(content->chart.beaten_by[type], beaten_by)};
    }
    *result = (Candidates){candidates, content->species_count, chart, TYPE_COUNT};
}
