#include "client/model/teams/builder.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/ladder/parties.h"
#include "client/model/teams/coverage.h"
#include "client/text/creatures.h"
#include "client/text/teams.h"
#include "common/base/number.h"

#include <string.h>

const FormatView *builder_format(const Client *client) {
    static const FormatView unknown = {
        .name = "", .about = "", .team = TEAM_SPECIES_MAX, .rarities = TEAM_SPECIES_MAX, .repeats = true};
    const Formats *formats = &client_ladder(client)->formats;
    int index = client_builder(client)->format;
    return index < formats->formats_count ? &formats->formats[index] : &unknown;
}

void builder_set_format(Client *client, int index) {
    client_builder(client)->format = index;
    client_builder(client)->is_asked = false;
}

static bool fits(const CandidateView *candidate, const char *folded_search) {
    char name[NAME_SIZE];
    char marks[sizeof(Sentence)] = " ";
    text_fold(name, sizeof name, candidate->name);
    Sentence labels = word_kit_names(candidate->normal_effect, candidate->special_effect, candidate->trait);
    for (int i = 0; i < candidate->types_count; i++) {
        add_to_list(&labels, type_label(candidate->types[i]));
    }
    text_fold(marks + 1, sizeof marks - 1, labels.text);
    for (const char *rest = folded_search; *(rest += strspn(rest, " ,")) != '\0'; rest += strcspn(rest, " ,")) {
        Sentence word = say(" %.*s", (int)strcspn(rest, " ,"), rest);
        if (!strstr(name, word.text + 1) && !strstr(marks, word.text)) {
            return false;
        }
    }
    return true;
}

static void find(TeamBuilder *builder) {
    char folded[TYPED_BYTES_MAX + 1];
    text_fold(folded, sizeof folded, builder->search);
    builder->found_count = builder->cursor = 0;
    for (int grows = 0; grows <= 1; grows++) {
        for (int i = 0; i < builder->candidates.species_count; i++) {
            const CandidateView *candidate = &builder->candidates.species[i];
            if (candidate->grows == grows && !candidate->barred && fits(candidate, folded)) {
                builder->found[builder->found_count++] = i;
            }
        }
    }
}

void builder_search(Client *client, const char *typed) {
    text_copy(client_builder(client)->search, sizeof client_builder(client)->search, typed);
    find(client_builder(client));
}

void builder_move(Client *client, int index) {
    client_builder(client)->cursor = int_clamp(index, 0, int_max(0, client_builder(client)->found_count - 1));
}

const CandidateView *builder_found(const Client *client, int index) {
    const TeamBuilder *builder = client_builder(client);
    return index >= 0 && index < builder->found_count ? &builder->candidates.species[builder->found[index]] : NULL;
}

static void open_draft(Client *client, int64_t id, const char *name, SpeciesList team) {
    TeamBuilder *builder = client_builder(client);
    int saved_count = client_ladder(client)->saved.teams_count;
    if (id == 0 && saved_count >= SAVED_TEAMS_MAX) {
        client_toast(client, TEXT_NO_ROOM_FOR_TEAM, SAVED_TEAMS_MAX);
        return;
    }
    builder->id = id;
    builder->team = team;
    builder->is_changed = id == 0 && team.count > 0;
    builder->lists_found = false;
    text_copy(builder->name, NAME_SIZE, name[0] != '\0' ? name : say(TEXT_NUMBERED_TEAM, saved_count + 1).text);
    builder_search(client, "");
    flow_turn_to(client, STAGE_BUILDER);
}

void builder_start_new(Client *client) {
    open_draft(client, 0, "", (SpeciesList){0});
}

void builder_start_copy(Client *client, int party) {
    open_draft(client, 0, "", party_option(client, party).team);
}

void builder_edit(Client *client, int party) {
    PartyOption option = party_option(client, party);
    if (option.saved) {
        open_draft(client, option.saved->id, option.name, option.team);
    }
}

static void on_read(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    } else if (client->page == STAGE_TEAMS) {
        const TeamView *read = &reply->result->team_read;
        open_draft(client, 0, read->name, species_list_of(read->species, read->species_count));
    }
}

void builder_start_from_text(Client *client, const char *text) {
    calls_make(client, REQUEST(team_read, {text}), on_read, 0);
}

void builder_remove(Client *client, int slot) {
    TeamBuilder *builder = client_builder(client);
    SpeciesList *team = &builder->team;
    if (slot < team->count) {
        team->count--;
        memmove(team->species + slot, team->species + slot + 1, (size_t)(team->count - slot) * sizeof(int));
        builder->is_changed = true;
        client->toast.text[0] = '\0';
    }
}

static bool is_rare(const TeamBuilder *builder, int number) {
    const CandidateView *candidate = candidate_of(&builder->candidates, number);
    return candidate && candidate->rare;
}

void builder_toggle(Client *client, int number) {
    TeamBuilder *builder = client_builder(client);
    const FormatView *format = builder_format(client);
    int rarities = 0;
    for (int slot = 0; slot < builder->team.count; slot++) {
        if (builder->team.species[slot] == number && !format->repeats) {
            builder_remove(client, slot);
            return;
        }
        rarities += is_rare(builder, builder->team.species[slot]);
    }
    if (builder->team.count >= format->team) {
        client_toast(client, TEXT_TEAM_IS_FULL, format->team);
    } else if (is_rare(builder, number) && rarities >= format->rarities) {
        client_toast(client, TEXT_NO_MORE_RARITIES);
    } else {
        builder->team.species[builder->team.count++] = number;
        builder->is_changed = true;
    }
}

void builder_rename(Client *client, const char *typed) {
    char name[NAME_SIZE];
    Problem problem;
    if (!text_clean(name, sizeof name, NAME_COLUMNS, typed, TEXT_TEAM_NAME_SUBJECT, &problem)) {
        client_toast(client, "%s", problem.text);
    } else if (name[0] != '\0') {
        text_copy(client_builder(client)->name, NAME_SIZE, name);
        client_builder(client)->is_changed = true;
    }
}

static void on_saved(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    // A new team goes at the end of the list, which has yet to be fetched again.
    client_builder(client)->listed =
        client_builder(client)->id == 0 ? party_option_count(client) : client_builder(client)->listed;
    ladder_fetch_teams(client, reply->result->team_save.id);
    if (client->page == STAGE_BUILDER) {
        flow_turn_to(client, STAGE_TEAMS);
    }
    client_toast(client, TEXT_TEAM_IS_SAVED, reply->result->team_save.name);
}

void builder_finish(Client *client) {
    const TeamBuilder *builder = client_builder(client);
    const SpeciesList *team = &builder->team;
    if (!builder->is_changed || (builder->id == 0 && team->count == 0)) {
        flow_turn_to(client, STAGE_TEAMS);
    } else if (team->count == 0) {
        client_toast(client, TEXT_TEAM_NEEDS_ONE);
    } else if (!calls_await(&client->link.calls, METHOD_team_save)) {
        calls_make(client, REQUEST(team_save, {builder->id, builder->name, team->species, team->count}), on_saved, 0);
    }
}

static void on_deleted(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    }
    ladder_fetch_teams(client, 0);
}

void builder_delete_team(Client *client, int64_t id) {
    calls_make(client, REQUEST(team_delete, {id}), on_deleted, 0);
}

static void on_candidates(Client *client, const Reply *reply) {
    TeamBuilder *builder = client_builder(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    builder->candidates = reply->result->team_species;
    arena_hand_over(&builder->arena, reply->arena);
    find(builder);
}

static int64_t fetch(Client *client) {
    TeamBuilder *builder = client_builder(client);
    Stage stage = flow_stage(client);
    if ((stage == STAGE_TEAMS || stage == STAGE_BUILDER) && !builder->is_asked) {
        builder->is_asked = calls_make(client, REQUEST(team_species, {builder_format(client)->key}), on_candidates, 0);
    }
    // The rows next to the cursor too, so that moving shows no blank.
    for (int i = builder->cursor - 1; stage == STAGE_BUILDER && i <= builder->cursor + 1; i++) {
        catalog_want_species(client, builder_found(client, i) ? builder_found(client, i)->number : 0);
    }
    return NEVER;
}

// The host may have changed the content while the link was down.
static void logged_in(Client *client) {
    client_builder(client)->is_asked = false;
}

static void release(Client *client) {
    arena_free(&client_builder(client)->arena);
}

const ClientFeature builder_client_feature = {
    .state_size = sizeof(TeamBuilder),
    .release = release,
    .logged_in = logged_in,
    .fetch = fetch,
};
