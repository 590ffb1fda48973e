// Joining a company, leaving it, and finding its other members.
#include "common/story/ways.h"
#include "server/company/company.h"
#include "server/company/invites.h"
#include "server/contacts/approaches.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/fights/fights.h"
#include "server/runtime/handlers.h"
#include "server/runtime/players.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"
#include "server/world/arriving.h"

// The refusal for a block names no member, since only the two whom it parts know of it.
static bool check_may_join(Call *call, const Player *host, const Player *joiner) {
    const Company *company = company_of(call->runtime, host->account.id);
    bool is_blocked = false;
    for (int i = 0; company && i < company->count; i++) {
        is_blocked |= reach_is_blocked(joiner, company->members[i].id);
    }
    if (company_are_together(host, joiner)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You two are in one company already.");
    } else if (company_of(call->runtime, joiner->account.id)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is in another company, and must leave it first.",
                    joiner->account.name);
    } else if (company && company->count == COMPANY_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "The company is full: it has %d members.", COMPANY_MAX);
    } else if (is_blocked) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A block parts %s from a member of the company.", joiner->account.name);
    }
    return !call->is_refused;
}

void handle_company_invite(Call *call, const Invitee *params, Empty *result) {
    Runtime *runtime = call->runtime;
    Player *to = trainers_meet_online(call, "to", params->to);
    if (!to || !contacts_check_other(call, to, "invite") || !check_may_join(call, call->player, to)) {
        return;
    }
    call->is_provisional = true;
    if (invites_find(runtime, call->player, to)) {
        return; // it stands, and they are not told twice
    }
    if (invites_count(runtime, call->player, NULL) == INVITES_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d invitations open. Wait for an answer.", INVITES_MAX);
    } else if (invites_count(runtime, NULL, to) == INVITES_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has too many invitations waiting.", to->account.name);
    } else if (approach_check(call, APPROACH_COMPANY, to)) {
        invites_open(runtime, call->player, to);
    }
}

// NULL after a refusal.
static Invite *find_invite(Call *call, const char *typed) {
    const Player *from = trainers_find_online(call, "from", typed);
    Invite *invite = from ? invites_find(call->runtime, from, call->player) : NULL;
    if (from && !invite) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no open invitation from %s.", from->account.name);
    }
    return invite;
}

void handle_company_accept(Call *call, const Inviter *params, Empty *result) {
    Runtime *runtime = call->runtime;
    Invite *invite = find_invite(call, params->from);
    if (!invite || !check_may_join(call, invite->from, call->player)) {
        return;
    }
    Player *host = invite->from;
    approach_note_welcome(runtime, APPROACH_COMPANY, host->account.id, call->player->account.id);
    invites_end(runtime, invite, CHALLENGE_ACCEPTED);
    invites_lapse(runtime, call->player);
    invites_end_all(runtime, NULL, host, CHALLENGE_LAPSED);
    company_add(runtime, host, call->player);
}

void handle_company_decline(Call *call, const Inviter *params, Empty *result) {
    Invite *invite = find_invite(call, params->from);
    if (invite) {
        approach_note_rebuff(call->runtime, APPROACH_COMPANY, invite->from->account.id, call->player->account.id);
        invites_end(call->runtime, invite, CHALLENGE_DECLINED);
    }
}

// NULL after a refusal.
static const Company *own_company(Call *call) {
    const Company *company = company_of(call->runtime, call->player->account.id);
    if (!company) {
        call_refuse(call, ERROR_NOT_FOUND, "You are in no company.");
    }
    return company;
}

void handle_company_leave(Call *call, const Empty *params, Empty *result) {
    if (own_company(call)) {
        invites_lapse(call->runtime, call->player);
        fights_withdraw(call->runtime, call->player);
        company_remove(call->runtime, call->player->account.id);
    }
}

void handle_company_get(Call *call, const Empty *params, CompanyView *result) {
    *result = company_view(call->runtime, call->player->account.id);
}

static bool check_is_fellow(Call *call, const Player *other, const char *verb) {
    if (contacts_check_other(call, other, verb) && !company_are_together(call->player, other)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not in your company.", other->account.name);
    }
    return !call->is_refused;
}

void handle_company_dismiss(Call *call, const MemberName *params, Empty *result) {
    const Player *member = trainers_look_at(call, "name", params->name);
    if (!member || !check_is_fellow(call, member, "dismiss")) {
        return;
    }
    if (member->connection) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is online. Only an absent member's place can be freed.",
                    member->account.name);
    } else {
        company_remove(call->runtime, member->account.id);
    }
}

void handle_company_travel(Call *call, const MemberName *params, Empty *result) {
    const Player *member = trainers_find_online(call, "name", params->name);
    if (!member || !check_is_fellow(call, member, "travel to")) {
        return;
    }
    const Trainer *trainer = trainer_of(call->player);
    const Place *goal = &trainer_of(member)->place;
    if (ways_lead_to(call->runtime->content, &trainer->flags, &trainer->place, goal)) {
        arriving_at(call->runtime, call->player, goal);
    } else {
        call_refuse(call, ERROR_NOT_ALLOWED, "Your own story has not opened the way to where %s stands, in %s.",
                    member->account.name, content_map(call->runtime->content, goal->map)->name);
    }
}
