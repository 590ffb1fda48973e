// Companies: players who travel together, and are gathered into one another's fights.
#include "server/company/company.h"
#include "server/company/gatherings.h"
#include "server/company/invites.h"
#include "server/company/state.h"
#include "server/runtime/players.h"

static void stop(Runtime *runtime) {
    gatherings_free(runtime);
    invites_free(runtime);
    company_stop(runtime);
}

static void logout(Runtime *runtime, Player *player) {
    invites_lapse(runtime, player);
    company_note_news(runtime, player);
    gatherings_excuse(runtime, player);
}

static void fight_started(Runtime *runtime, Player *player) {
    company_note_news(runtime, player);
}

// The later of the two to join leaves, so that no newcomer can drive anyone out.
static void part_members(Runtime *runtime, PlayerId one, PlayerId other) {
    const Company *company = company_of(runtime, one);
    if (!company || company != company_of(runtime, other)) {
        return;
    }
    int later = company->count - 1;
    while (company->members[later].id != one && company->members[later].id != other) {
        later--;
    }
    company_remove(runtime, company->members[later].id);
}

static void blocked(Runtime *runtime, Player *blocker, PlayerId other_id) {
    const Player *other = players_find_id(runtime, other_id);
    if (other) {
        invites_end_all(runtime, other, blocker, CHALLENGE_DECLINED);
        invites_end_all(runtime, blocker, other, CHALLENGE_WITHDRAWN);
    }
    part_members(runtime, blocker->account.id, other_id);
}

static void account_deleted(Runtime *runtime, Player *player) {
    company_remove(runtime, player->account.id);
}

static bool is_tied(const Runtime *runtime, const Player *player) {
    return invites_find(runtime, player, NULL) || invites_find(runtime, NULL, player) ||
           gatherings_include(runtime, player);
}

static void run_timers(Runtime *runtime) {
    invites_expire(runtime);
    gatherings_advance(runtime);
    company_send_news(runtime);
}

static int64_t deadline(Runtime *runtime) {
    return earlier(company_news_due_ms(runtime), earlier(invites_due_ms(runtime), gatherings_due_ms(runtime)));
}

const Feature company_feature = {
    .state_size = sizeof(Companies),
    .stop = stop,
    .load_group = company_load,
    .adopt = company_adopt,
    .adopt_group = company_adopt_loaded,
    .evicted = company_note_eviction,
    .login = company_note_login,
    .logout = logout,
    .blocked = blocked,
    .account_deleted = account_deleted,
    .before_rename = invites_lapse, // clients know an invitation by its names
    .account_renamed = company_rename,
    .trainer_changed = company_note_news,
    .fight_started = fight_started,
    .add_companions = company_add_companions,
    .is_tied = is_tied,
    .run_timers = run_timers,
    .deadline = deadline,
};
