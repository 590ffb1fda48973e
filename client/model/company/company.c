#include "client/model/company/company.h"

#include "client/model/company/following.h"
#include "client/model/company/menus.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/text/company.h"

#include <string.h>

static const MemberView *find(const CompanyView *view, const char *name) {
    for (int i = 0; i < view->members_count; i++) {
        if (text_equal(view->members[i].name, name)) {
            return &view->members[i];
        }
    }
    return NULL;
}

const MemberView *company_member(const Client *client, const char *name) {
    return find(&client_company(client)->view, name);
}

bool company_is_self(const Client *client, const MemberView *member) {
    return text_equal(member->name, client->link.player_name);
}

bool company_may_invite(const Client *client, const char *name) {
    return client_company(client)->view.members_count < COMPANY_MAX && !company_member(client, name);
}

void company_invite(Client *client, const char *name) {
    calls_make(client, REQUEST(company_invite, {name}), NULL, 0);
}

// A name that is in the first and not in the second, or NULL.
static const char *only_in(const CompanyView *view, const CompanyView *other) {
    for (int i = 0; i < view->members_count; i++) {
        if (!find(other, view->members[i].name)) {
            return view->members[i].name;
        }
    }
    return NULL;
}

// With no company before, this is a login or the player's own joining, which the invitation tells of.
static void tell_change(Client *client, const CompanyView *before, const CompanyView *now) {
    if (before->members_count == 0) {
        return;
    }
    if (now->members_count == 0) {
        client_toast(client, TEXT_COMPANY_ENDED);
    } else if (now->members_count > before->members_count && only_in(now, before)) {
        client_toast(client, TEXT_MEMBER_JOINED, only_in(now, before));
    } else if (now->members_count < before->members_count && only_in(before, now)) {
        client_toast(client, TEXT_MEMBER_LEFT, only_in(before, now));
    }
}

static void on_update(Client *client, const CompanyView *view, Arena *arena) {
    CompanyMirror *mirror = client_company(client);
    tell_change(client, &mirror->view, view);
    arena_hand_over(&mirror->arena, arena);
    mirror->view = *view;
    mirror->is_in_doubt = false;
    if (!company_member(client, mirror->followed)) {
        following_stop(client);
    }
}

static void on_own_invitation(Client *client, const InviteView *invite) {
    switch (invite->state) {
    case CHALLENGE_OPEN: client_toast(client, TEXT_INVITATION_SENT, invite->to); break;
    case CHALLENGE_ACCEPTED: client_toast(client, TEXT_MEMBER_JOINED, invite->to); break;
    case CHALLENGE_DECLINED: client_toast(client, TEXT_INVITATION_DECLINED, invite->to); break;
    default: client_toast(client, TEXT_INVITATION_UNANSWERED, invite->to); break;
    }
}

static void on_invitation(Client *client, const InviteView *invite) {
    CompanyMirror *mirror = client_company(client);
    for (int i = mirror->inviter_count - 1; i >= 0; i--) {
        if (text_equal(mirror->inviters[i], invite->from)) {
            memmove(mirror->inviters + i, mirror->inviters + i + 1, (size_t)(--mirror->inviter_count - i) * NAME_SIZE);
        }
    }
    if (invite->state == CHALLENGE_ACCEPTED) {
        client_toast(client, TEXT_YOU_JOINED, invite->from);
    } else if (invite->state == CHALLENGE_OPEN && mirror->inviter_count < INVITES_MAX) {
        text_copy(mirror->inviters[mirror->inviter_count++], NAME_SIZE, invite->from);
        if (flow_stage(client) != STAGE_WORLD) {
            client_toast(client, TEXT_INVITES_YOU_ANSWER_ON_MAP, invite->from);
        }
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_company_update) {
        on_update(client, &event->params.company_update, arena);
    } else if (event->id == EVENT_company_invitation) {
        const InviteView *invite = &event->params.company_invitation;
        (text_equal(invite->from, client->link.player_name) ? on_own_invitation : on_invitation)(client, invite);
    } else if (event->id == EVENT_company_shared) {
        client_toast(client, TEXT_MEMBER_SHARED, event->params.company_shared.from, event->params.company_shared.name);
    }
}

// The next login tells of the company, if there still is one.
static void on_link_lost(Client *client) {
    client_company(client)->view.members_count = 0;
    client_company(client)->inviter_count = 0;
}

// The company stays on show through a move, and goes only if the new server does not soon tell of it.
static void on_link_moving(Client *client) {
    client_company(client)->is_in_doubt = true;
    client_company(client)->inviter_count = 0;
}

static void on_login(Client *client) {
    client_company(client)->logged_in_ms = client->now_ms;
}

static int64_t settle_doubt(Client *client) {
    enum { PATIENCE_MS = 3000 }; // the server tells of the company once the other members have come too
    CompanyMirror *mirror = client_company(client);
    if (!mirror->is_in_doubt || mirror->view.members_count == 0 || link_is_moving(&client->link)) {
        return NEVER;
    }
    if (client->now_ms < mirror->logged_in_ms + PATIENCE_MS) {
        return mirror->logged_in_ms + PATIENCE_MS;
    }
    mirror->view.members_count = 0;
    return client->now_ms;
}

static void release(Client *client) {
    arena_free(&client_company(client)->arena);
}

const ClientFeature company_client_feature = {
    .state_size = sizeof(CompanyMirror),
    .release = release,
    .logged_in = on_login,
    .link_lost = on_link_lost,
    .link_moving = on_link_moving,
    .on_event = on_event,
    .advance = settle_doubt,
    .fetch = following_advance,
    .step_taken = following_note_step,
    .add_to_profile = company_add_to_profile,
};
