#include "client/bot/story/fellowship.h"

#include "client/model/company/company.h"
#include "client/model/company/gathering.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/world.h"

enum { ASKING_GAP_MS = 1000, PATIENCE_MS = 2000 };

Meeting fellowship_meet(Fellowship *fellowship, Client *client, const char *friend) {
    fellowship->has_met |= client_company(client)->view.members_count > 1;
    if (fellowship->has_met) {
        return MEETING_DONE;
    }
    if (fellowship->sought_since_ms == 0) {
        fellowship->sought_since_ms = client->now_ms;
    }
    if (client->link.calls.count == 0 && client->now_ms >= fellowship->asks_again_ms) {
        fellowship->asks_again_ms = client->now_ms + ASKING_GAP_MS;
        calls_make(client,
                   client_company(client)->inviter_count > 0 ? REQUEST(company_accept, {friend})
                                                             : REQUEST(company_invite, {friend}),
                   NULL, 0);
    }
    bool is_late = client->now_ms - fellowship->sought_since_ms > (int64_t)FELLOWSHIP_SEARCH_S * SECOND_MS;
    return is_late ? MEETING_MISSED : MEETING_AWAITED;
}

bool fellowship_heed_gathering(Fellowship *fellowship, Client *client) {
    const GatheringView *view = &client_gathering(client)->view;
    if (view->open && view->id != fellowship->answered && !text_equal(view->from, client->link.player_name)) {
        fellowship->answered = view->id;
        fellowship->waiting_since_ms = 0;
        dialogue_skip(client); // what it was being offered may be gone after this fight
        calls_make(client, REQUEST(company_answer, {true, view->id}), NULL, 0);
    }
    return view->open;
}

// One who has lit more beacons will not be coming back for this.
static bool is_on_the_way(const Client *client, const MemberView *member, const MemberView *self) {
    bool is_at_hand = member->activity != ACTIVITY_FIGHTING && member->map &&
                      text_equal(member->map, client_world(client)->confirmed.map);
    return member != self && member->map && member->beacons <= self->beacons && !is_at_hand;
}

bool fellowship_should_wait(Fellowship *fellowship, const Client *client) {
    const CompanyView *company = &client_company(client)->view;
    const MemberView *self = company_member(client, client->link.player_name);
    bool is_anyone_coming = false;
    for (int i = 0; self && i < company->members_count; i++) {
        is_anyone_coming |= is_on_the_way(client, &company->members[i], self);
    }
    if (fellowship->waiting_since_ms == 0) {
        fellowship->waiting_since_ms = client->now_ms;
    }
    bool waits = is_anyone_coming && client->now_ms - fellowship->waiting_since_ms < PATIENCE_MS;
    fellowship->waiting_since_ms = waits ? fellowship->waiting_since_ms : 0;
    return waits;
}
