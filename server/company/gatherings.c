#include "server/company/gatherings.h"

#include "common/base/memory.h"
#include "server/company/company.h"
#include "server/company/state.h"
#include "server/fights/live_fight.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/world/rooms.h"

#include <utlist.h>

typedef struct Asked {
    Player *player; // who is online
    bool has_agreed;
} Asked;

typedef struct Gathering {
    int64_t id;
    int64_t due_ms;
    Offer offer;
    StandIns stand_ins;
    Asked asked[COMPANY_MAX]; // the starter is first, and has agreed
    int count;
    struct Gathering *prev, *next;
} Gathering;

static int place_in(const Gathering *gathering, const Player *player) {
    int place = gathering->count - 1;
    while (place >= 0 && gathering->asked[place].player != player) {
        place--;
    }
    return place;
}

static Gathering *gathering_of(const Runtime *runtime, const Player *player) {
    Gathering *gathering = companies_of(runtime)->gatherings;
    while (gathering && place_in(gathering, player) < 0) {
        gathering = gathering->next;
    }
    return gathering;
}

static void tell(Runtime *runtime, const Gathering *gathering, const Player *player, bool is_open) {
    Text agreed[COMPANY_MAX];
    Text awaited[COMPANY_MAX];
    GatheringView view = {.id = gathering->id,
                          .open = is_open,
                          .from = gathering->asked[0].player->account.name,
                          .host = offer_host(&gathering->offer, gathering->asked[0].player),
                          .fight = offer_describe(runtime, &gathering->offer),
                          .agreed = agreed,
                          .awaited = awaited};
    for (const Asked *asked = gathering->asked + 1; asked < gathering->asked + gathering->count; asked++) {
        *(asked->has_agreed ? &agreed[view.agreed_count++] : &awaited[view.awaited_count++]) =
            asked->player->account.name;
    }
    if (is_open && gathering->due_ms > runtime->now.monotonic_ms) {
        view.left_ms = (int)(gathering->due_ms - runtime->now.monotonic_ms);
    }
    view.as_guest = !offer_is_due_to(runtime, &gathering->offer, player);
    connection_send(runtime, player->connection, &(Event){EVENT_company_gathering, {.company_gathering = view}});
}

static void tell_all(Runtime *runtime, const Gathering *gathering, bool is_open) {
    for (int i = 0; i < gathering->count; i++) {
        tell(runtime, gathering, gathering->asked[i].player, is_open);
    }
}

static bool is_at_hand(const Gathering *gathering, const Player *player) {
    const Player *starter = gathering->asked[0].player;
    return room_of(player) && room_of(player)->map == gathering->offer.map && !player_is_fighting(player) &&
           (player == starter || company_are_together(player, starter));
}

static int list_agreed(const Gathering *gathering, Player *team[static COMPANY_MAX]) {
    int count = 0;
    for (int i = 0; i < gathering->count && count < offer_places(&gathering->offer); i++) {
        if (gathering->asked[i].has_agreed && is_at_hand(gathering, gathering->asked[i].player)) {
            team[count++] = gathering->asked[i].player;
        }
    }
    return count;
}

// The analyzer cannot see that the list's head changes when that entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void forget(Runtime *runtime, Gathering *gathering) {
    DL_DELETE(companies_of(runtime)->gatherings, gathering);
    free(gathering);
}

void gatherings_free(Runtime *runtime) {
    while (companies_of(runtime)->gatherings) {
        forget(runtime, companies_of(runtime)->gatherings);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

static void call_off(Runtime *runtime, Gathering *gathering) {
    tell_all(runtime, gathering, false);
    forget(runtime, gathering);
}

static void begin(Runtime *runtime, Gathering *gathering) {
    Player *team[COMPANY_MAX];
    Player *starter = gathering->asked[0].player;
    int count = list_agreed(gathering, team);
    tell_all(runtime, gathering, false);
    if (count > 0 && team[0] == starter && offer_is_due_to(runtime, &gathering->offer, starter) &&
        !runtime->is_disk_full) {
        offer_begin(runtime, &gathering->offer, team, count, &gathering->stand_ins);
    }
    forget(runtime, gathering);
}

static bool is_complete(const Gathering *gathering) {
    Player *team[COMPANY_MAX];
    int count = list_agreed(gathering, team);
    return count == gathering->count || count == offer_places(&gathering->offer);
}

static void leave_out(Runtime *runtime, Gathering *gathering, int place) {
    const Player *player = gathering->asked[place].player;
    gathering->asked[place] = gathering->asked[--gathering->count];
    tell(runtime, gathering, player, false);
    tell_all(runtime, gathering, true);
}

void gatherings_excuse(Runtime *runtime, Player *player) {
    Gathering *gathering = gathering_of(runtime, player);
    if (gathering && place_in(gathering, player) == 0) {
        call_off(runtime, gathering);
    } else if (gathering) {
        leave_out(runtime, gathering, place_in(gathering, player));
    }
}

bool gatherings_answer(Runtime *runtime, Player *player, int64_t id, bool joins) {
    Gathering *gathering = gathering_of(runtime, player);
    if (!gathering || (id != 0 && id != gathering->id)) {
        return false;
    }
    if (!joins) {
        gatherings_excuse(runtime, player);
        return true;
    }
    int place = place_in(gathering, player);
    bool is_news = !gathering->asked[place].has_agreed;
    gathering->asked[place].has_agreed = true;
    if (place == 0 || is_complete(gathering)) {
        begin(runtime, gathering);
    } else if (is_news) { // or a program that agrees to whatever is open would never stop
        tell_all(runtime, gathering, true);
    }
    return true;
}

void gatherings_open(Runtime *runtime, Player *starter, const Offer *offer, const StandIns *stand_ins) {
    const Gathering *present = gathering_of(runtime, starter);
    if (present && present->offer.fight == offer->fight && present->offer.is_warded == offer->is_warded) {
        gatherings_answer(runtime, starter, 0, true);
        return;
    }
    gatherings_excuse(runtime, starter);
    Gathering asking = {.due_ms = runtime->now.monotonic_ms + GATHERING_MS,
                        .offer = *offer,
                        .stand_ins = *stand_ins,
                        .asked = {{starter, true}},
                        .count = 1};
    Player *members[COMPANY_MAX];
    int member_count = offer_places(offer) > 1 ? company_members(runtime, starter, members) : 0;
    for (int i = 0; i < member_count; i++) {
        if (members[i] != starter && is_at_hand(&asking, members[i]) && !gathering_of(runtime, members[i])) {
            asking.asked[asking.count++] = (Asked){members[i], false};
        }
    }
    if (asking.count == 1) {
        offer_begin(runtime, offer, &starter, 1, stand_ins);
        return;
    }
    asking.id = ids_next(runtime, ID_OTHER);
    Gathering *gathering = memory_copy(&asking, 1, sizeof asking);
    DL_APPEND(companies_of(runtime)->gatherings, gathering);
    tell_all(runtime, gathering, true);
}

static void advance(Runtime *runtime, Gathering *gathering) {
    if (!is_at_hand(gathering, gathering->asked[0].player)) {
        call_off(runtime, gathering);
        return;
    }
    for (int place = gathering->count - 1; place > 0; place--) {
        if (!is_at_hand(gathering, gathering->asked[place].player)) {
            leave_out(runtime, gathering, place);
        }
    }
    if (is_complete(gathering) || gathering->due_ms <= runtime->now.monotonic_ms) {
        begin(runtime, gathering);
    }
}

void gatherings_advance(Runtime *runtime) {
    Gathering *next = NULL;
    for (Gathering *gathering = companies_of(runtime)->gatherings; gathering; gathering = next) {
        next = gathering->next;
        advance(runtime, gathering);
    }
}

int64_t gatherings_due_ms(const Runtime *runtime) {
    return companies_of(runtime)->gatherings ? companies_of(runtime)->gatherings->due_ms : NEVER;
}

bool gatherings_include(const Runtime *runtime, const Player *player) {
    return gathering_of(runtime, player) != NULL;
}
