// The page of teams, and the team builder.
#include "client/text/teams.h"
#include "client/model/catalog/catalog.h"
#include "client/model/ladder/parties.h"
#include "client/model/teams/builder.h"
#include "client/model/teams/coverage.h"
#include "client/model/teams/menus.h"
#include "client/plain/stages.h"
#include "client/text/creatures.h"
#include "client/text/kits.h"

static void describe_team(const Client *client, Prompt *prompt, const SpeciesList *team) {
    const Candidates *candidates = &client_builder(client)->candidates;
    for (int i = 0; i < team->count; i++) {
        const CandidateView *member = candidate_of(candidates, team->species[i]);
        if (member) {
            prompt_line(prompt, "%s: %s.", member->name, word_candidate(member).text);
        }
    }
    Coverage coverage = coverage_of(candidates, team);
    prompt_line(prompt, "%s", team->count > 0 ? word_coverage(&coverage, true).text : "");
    prompt_line(prompt, "%s", word_team_fault(candidates, builder_format(client), team).text);
}

static void team_prompt(Plain *plain, Prompt *prompt) {
    PartyOption option = party_option(plain->client, (int)plain->subject.value);
    prompt_line(prompt, "%s. %s", option.name, party_advice(&option).text);
    describe_team(plain->client, prompt, &option.team);
    if (option.saved) {
        prompt_line(prompt, TEXT_SHARE_PLAIN, option.saved->text);
    }
    prompt_add_menu(plain, prompt, team_menu, choose_row);
    prompt_add_back(prompt, choose_nothing, 0);
}

static void open_team(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, team_prompt, row);
}

static void teams_prompt(Plain *plain, Prompt *prompt) {
    static const char *const marks[] = {
        [PARTY_READY_MADE] = TEXT_READY_MADE_MARK, [PARTY_OWN] = "", [PARTY_SAVED] = TEXT_SAVED_MARK};
    const Client *client = plain->client;
    prompt_line(prompt, TEXT_TEAMS_PLAIN, client_ladder(client)->saved.teams_count, SAVED_TEAMS_MAX);
    prompt_add_menu(plain, prompt, new_team_menu, choose_row);
    for (int party = 0; party < party_option_count(client); party++) {
        PartyOption option = party_option(client, party);
        row_advise(prompt_add(prompt, open_team, party, "%s", option.name), "%s", marks[option.source]);
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_VERSUS);
}

static void stop_listing(Plain *plain, const MenuRow *row) {
    client_builder(plain->client)->lists_found = false;
}

static void toggle(Plain *plain, const MenuRow *row) {
    builder_toggle(plain->client, (int)row->value);
    stop_listing(plain, row);
}

static void candidate_prompt(Plain *plain, Prompt *prompt) {
    Client *client = plain->client;
    int number = (int)plain->subject.value;
    const KnownSpecies *known = catalog_species(client_catalog(client), number);
    catalog_want_species(client, number);
    if (known) {
        const SpeciesView *view = &known->view;
        bool is_in = species_list_has(&client_builder(client)->team, number) && !builder_format(client)->repeats;
        prompt_line(prompt, TEXT_KIT_FACTS_PLAIN, view->name, word_types(view->types, view->types_count).text,
                    view->speed, word_types(view->weaknesses, view->weaknesses_count).text);
        prompt_line(prompt, TEXT_BASE_VALUES, view->base.hp, view->base.attack, view->base.defense, view->speed);
        prompt_line(prompt, "%s", word_attack_rule(view, false).text);
        prompt_line(prompt, "%s", word_attack_rule(view, true).text);
        if (view->has_trait) {
            prompt_line(prompt, TEXT_TRAIT_LINE, word_trait(view).text);
        }
        prompt_add(prompt, toggle, number, is_in ? TEXT_REMOVE_SPECIES : TEXT_ADD_SPECIES, view->name);
    }
    prompt_add_back(prompt, choose_nothing, 0);
}

static void open_candidate(Plain *plain, const MenuRow *row) {
    open_subprompt(plain, candidate_prompt, row);
}

static void found_prompt(Plain *plain, Prompt *prompt) {
    int count = client_builder(plain->client)->found_count;
    int end = page_end(plain, count);
    prompt_line(prompt, TEXT_FOUND_COUNT, count);
    for (int i = plain->first_row; i < end; i++) {
        const CandidateView *found = builder_found(plain->client, i);
        row_advise(prompt_add(prompt, open_candidate, found->number, "%s", found->name), "%s",
                   word_candidate(found).text);
    }
    prompt_add_paging(plain, prompt, count);
    prompt_add_back(prompt, stop_listing, 0);
}

static void on_search_typed(Plain *plain) {
    TeamBuilder *builder = client_builder(plain->client);
    builder_search(plain->client, plain->answers[0]);
    plain->first_row = 0;
    builder->lists_found = builder->found_count > 1;
    if (builder->found_count == 0) {
        tell(plain, TEXT_NOTHING_FITS);
    } else if (builder->found_count == 1) {
        open_candidate(plain, &(MenuRow){.value = builder_found(plain->client, 0)->number});
    }
}

static void ask_what_to_find(Plain *plain, const MenuRow *row) {
    static const PlainForm form = {TEXT_ASK_WHAT_TO_FIND, on_search_typed, {{TEXT_FIND, .may_be_empty = true}}};
    ask_form(plain, &form, row);
}

static void remove_member(Plain *plain, const MenuRow *row) {
    builder_remove(plain->client, (int)row->value);
}

static void builder_prompt(Plain *plain, Prompt *prompt) {
    const TeamBuilder *builder = client_builder(plain->client);
    const FormatView *format = builder_format(plain->client);
    if (builder->lists_found) {
        found_prompt(plain, prompt);
        return;
    }
    prompt_line(prompt, TEXT_BUILDER_PLAIN, builder->name, format->name, builder->team.count, format->team);
    describe_team(plain->client, prompt, &builder->team);
    prompt_add(prompt, ask_what_to_find, 0, TEXT_ADD_A_SPECIES);
    for (int slot = 0; slot < builder->team.count; slot++) {
        const CandidateView *member = candidate_of(&builder->candidates, builder->team.species[slot]);
        prompt_add(prompt, remove_member, slot, TEXT_REMOVE_SPECIES, member ? member->name : "");
    }
    prompt_add_menu(plain, prompt, builder_menu, choose_row);
}

const PlainStage plain_teams = {.build = teams_prompt};

const PlainStage plain_builder = {.build = builder_prompt};
