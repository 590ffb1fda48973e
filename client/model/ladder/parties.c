#include "client/model/ladder/parties.h"

#include "client/model/trainers/trainer.h"
#include "client/text/ladder.h"
#include "client/text/teams.h"
#include "common/base/number.h"

int party_option_count(const Client *client) {
    return client_ladder(client)->loans.parties_count + 1 + client_ladder(client)->saved.teams_count;
}

static PartyOption ready_made(const LoanView *loan) {
    PartyOption option = {PARTY_READY_MADE, loan->name, species_list_of(loan->species, loan->species_count), loan};
    for (int i = 0; i < loan->reserves_count; i++) {
        option.team.species[option.team.count++] = loan->reserves[i];
    }
    return option;
}

PartyOption party_option(const Client *client, int party) {
    const LadderMirror *ladder = client_ladder(client);
    int saved_index = party - ladder->loans.parties_count - 1;
    if (party >= 0 && party < ladder->loans.parties_count) {
        return ready_made(&ladder->loans.parties[party]);
    }
    if (saved_index >= 0 && saved_index < ladder->saved.teams_count) {
        const TeamView *saved = &ladder->saved.teams[saved_index];
        return (PartyOption){PARTY_SAVED, saved->name, species_list_of(saved->species, saved->species_count),
                             .saved = saved};
    }
    PartyOption own = {PARTY_OWN, TEXT_YOUR_OWN_PARTY};
    for (; own.team.count < client_trainer(client)->companions_count; own.team.count++) {
        own.team.species[own.team.count] = client_trainer(client)->companions[own.team.count].species;
    }
    return own;
}

Sentence party_advice(const PartyOption *option) {
    if (!option->saved) {
        return say("%s", option->loan ? option->loan->advice : TEXT_ADVICE_ON_OWN_PARTY);
    }
    Sentence missing = {""};
    for (int i = 0; i < option->saved->missing_count; i++) {
        add_to_list(&missing, option->saved->missing[i]);
    }
    return missing.text[0] != '\0' ? say(TEXT_HOST_REMOVED, missing.text) : missing;
}

bool party_bring(Client *client, int party, const FormatView *format, Brought *brought) {
    PartyOption option = party_option(client, party);
    *brought = (Brought){0};
    if (option.saved && option.team.count == 0) {
        client_toast(client, "%s", party_advice(&option).text);
        return false;
    }
    if (option.source == PARTY_OWN || (format && format->dealt)) {
        return true;
    }
    // A ready-made team is cut to the format's size, since the player cannot change it.
    int count = option.loan && format ? int_min(option.team.count, format->team) : option.team.count;
    if (option.loan && (!format || count == option.loan->species_count)) {
        brought->borrow = option.loan->key;
    } else {
        brought->team = species_list_of(option.team.species, count);
    }
    return true;
}
