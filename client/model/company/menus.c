#include "client/model/company/menus.h"

#include "client/model/company/company.h"
#include "client/model/company/following.h"
#include "client/model/contacts/profile.h"
#include "client/model/flow.h"
#include "client/model/watching/watch.h"
#include "client/model/world/world.h"
#include "client/text/common.h"
#include "client/text/company.h"

static void invite(Client *client, const MenuRow *row) {
    if (row->name[0] != '\0') {
        company_invite(client, row->name);
    }
}

static void invitee_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_WHOM_TO_INVITE(client->is_plain));
    menu_ask(menu, TEXT_PLAYER, (MenuRow){.run = invite});
}

void company_add_to_profile(const Client *client, const PresenceView *player, Menu *menu) {
    if (company_may_invite(client, player->name)) {
        menu_add(menu, (MenuRow){.run = invite, .key = 'i', .is_unavailable = player->activity == ACTIVITY_OFFLINE},
                 TEXT_INVITE_TO_COMPANY(client->is_plain));
    }
}

static void accept_invitation(Client *client, const MenuRow *row) {
    calls_make(client, REQUEST(company_accept, {row->name}), NULL, 0);
}

static void decline_invitation(Client *client, const MenuRow *row) {
    calls_make(client, REQUEST(company_decline, {row->name}), NULL, 0);
}

void invitation_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const char *from = client_company(client)->inviters[0];
    if (client_company(client)->inviter_count > 0) {
        menu->title = say(TEXT_INVITES_YOU, from);
        row_about(menu_add(menu, (MenuRow){.run = accept_invitation, .key = 'y'}, TEXT_ACCEPT(client->is_plain)), from);
        row_about(menu_add(menu, (MenuRow){.run = decline_invitation, .key = 'n', .is_back = true},
                           TEXT_DECLINE(client->is_plain)),
                  from);
    }
}

static void travel(Client *client, const MenuRow *row) {
    flow_turn_to(client, STAGE_WORLD);
    calls_make(client, REQUEST(company_travel, {row->name}), NULL, 0);
}

static void follow(Client *client, const MenuRow *row) {
    flow_turn_to(client, STAGE_WORLD);
    following_begin(client, row->name);
}

static void watch(Client *client, const MenuRow *row) {
    watch_player(client, row->name);
}

static void look(Client *client, const MenuRow *row) {
    profile_open(client, row->name);
}

static void dismiss(Client *client, const MenuRow *row) {
    calls_make(client, REQUEST(company_dismiss, {row->name}), NULL, 0);
}

static void dismissal_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_TO_DISMISS, subject->name), TEXT_FREE_THEIR_PLACE},
                 *row_about(&(MenuRow){.run = dismiss}, subject->name));
}

static void member_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const MemberView *member = company_member(client, subject->name);
    menu->title = say("%s", subject->name);
    if (member && member->activity != ACTIVITY_OFFLINE) {
        menu_add(menu, (MenuRow){.run = travel, .key = 't'}, TEXT_GO_TO_MEMBER);
        menu_add(menu, (MenuRow){.run = follow, .key = 'f'}, TEXT_FOLLOW_MEMBER);
    }
    menu_add(menu, (MenuRow){.run = look, .key = 'p'}, TEXT_MEMBERS_PROFILE);
    if (member && member->activity == ACTIVITY_FIGHTING) {
        menu_add(menu, (MenuRow){.run = watch, .key = 'w'}, TEXT_WATCH_MEMBER);
    }
    if (member && member->activity == ACTIVITY_OFFLINE) {
        menu_add(menu, (MenuRow){.opens = dismissal_menu, .key = 'x'}, TEXT_FREE_THEIR_PLACE);
    }
    for (int i = 0; i < menu->count; i++) {
        row_about(&menu->rows[i], subject->name);
    }
}

static void stop_following(Client *client, const MenuRow *row) {
    following_stop(client);
}

static void leave(Client *client, const MenuRow *row) {
    calls_make(client, REQUEST(company_leave, {0}), NULL, 0);
}

static void leaving_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, (ConfirmWords){say(TEXT_ASK_TO_LEAVE), TEXT_YES_LEAVE}, (MenuRow){.run = leave});
}

void company_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const CompanyMirror *mirror = client_company(client);
    const CompanyView *view = &mirror->view;
    const Neighbour *beside = world_beside(client);
    for (int i = 0; i < view->members_count; i++) {
        const MemberView *member = &view->members[i];
        if (!company_is_self(client, member)) {
            row_about(menu_add(menu, (MenuRow){.opens = member_menu, .tone = TONE_PLAYER},
                               member->activity == ACTIVITY_OFFLINE ? TEXT_ABSENT_MEMBER_ROW : TEXT_MEMBER_ROW,
                               member->name),
                      member->name);
        }
    }
    if (mirror->followed[0] != '\0') {
        menu_add(menu, (MenuRow){.run = stop_following, .key = 's'}, TEXT_STOP_FOLLOWING, mirror->followed);
    }
    if (beside && company_may_invite(client, beside->name)) {
        row_about(menu_add(menu, (MenuRow){.run = invite, .key = '+'}, TEXT_INVITE_NEIGHBOUR, beside->name),
                  beside->name);
    }
    if (view->members_count < COMPANY_MAX) {
        menu_add(menu, (MenuRow){.opens = invitee_menu, .key = 'i'}, TEXT_INVITE_BY_NAME);
    }
    if (view->members_count > 0) {
        menu_add(menu, (MenuRow){.opens = leaving_menu, .key = 'x'}, TEXT_LEAVE_COMPANY);
    }
}
