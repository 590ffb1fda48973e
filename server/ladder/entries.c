#include "server/ladder/entries.h"

#include "server/trainers/trainers.h"

bool entries_find_format(Call *call, const char *key, const Format **format) {
    bool is_wanted = key && key[0] != '\0';
    *format = is_wanted ? content_format(call->runtime->content, key) : NULL;
    if (is_wanted && !*format) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no format '%s'. ladder.formats lists them.", key);
    }
    return !call->is_refused;
}

static void resolve(Call *call, const Format *format, TeamRequest request, SpeciesList *team) {
    const Content *content = call->runtime->content;
    bool borrows = request.borrow && request.borrow[0] != '\0';
    const PresetParty *preset = borrows ? content_preset(content, request.borrow) : NULL;
    *team = preset ? species_list_of(preset->species, PARTY_MAX) : species_list_of(request.team, request.team_count);
    if (borrows && request.team_count > 0) {
        call_refuse(call, ERROR_BAD_PARAMS, "Give 'borrow' or 'team', but not both.");
    } else if (borrows && !preset) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no party '%s' to borrow.", request.borrow);
    } else if (request.team_count > 0 && !format) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A team can be brought only to a battle that has a format.");
    } else if (team->count > 0 && format && format->is_dealt) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Teams are dealt in the %s format, so none can be brought.", format->name);
    }
}

bool entries_read_team(Call *call, const Format *format, TeamRequest request, SpeciesList *team) {
    Problem problem;
    resolve(call, format, request, team);
    for (int i = 0; i < team->count && !call->is_refused; i++) {
        if (!content_species(call->runtime->content, team->species[i])) {
            call_refuse(call, ERROR_NOT_FOUND, "There is no species with number %d.", team->species[i]);
        }
    }
    if (!call->is_refused && !entries_check_team(call->runtime->content, call->player, format, team, &problem)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s", problem.text);
    }
    return !call->is_refused;
}

bool entries_check_team(const Content *content, const Player *player, const Format *format, const SpeciesList *team,
                        Problem *problem) {
    TeamMember members[TEAM_SPECIES_MAX];
    int count = team->count > 0 ? team->count : trainer_of(player)->party_count;
    for (int i = 0; i < count; i++) {
        const Creature *own =
            team->count > 0 ? NULL : collection_find(collection_of(player), trainer_of(player)->party[i]);
        const Species *species = content_species(content, own ? own->species : team->species[i]);
        if (!species) { // a rematch can name one that the host has since removed
            return FAIL(problem, "There is no longer a species with number %d.", team->species[i]);
        }
        members[i] = (TeamMember){species, own ? creature_name(own, species) : species->name};
    }
    return !format || format->is_dealt || format_check_team(format, members, count, problem);
}
