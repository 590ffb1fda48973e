// The player's company, the invitations to one, and following a member.
#pragma once

#include "client/model/client.h"

typedef struct CompanyMirror {
    CompanyView view;
    Arena arena;
    char inviters[INVITES_MAX][NAME_SIZE]; // oldest first
    char followed[NAME_SIZE];              // or empty
    int inviter_count;
    bool is_in_doubt; // during a move, until the new server tells of the company
    int64_t logged_in_ms;
    bool is_following_step; // the step being taken is not the player's own
    int64_t next_step_ms;
} CompanyMirror;

static inline CompanyMirror *client_company(const Client *client) {
    return client->states[CLIENT_FEATURE_company];
}

// NULL unless that player is in the company. The player themselves is.
const MemberView *company_member(const Client *client, const char *name);

bool company_is_self(const Client *client, const MemberView *member);

// Whether there is room, and they are not in it already.
bool company_may_invite(const Client *client, const char *name);
void company_invite(Client *client, const char *name);
