#include "server/watching/live_list.h"

#include "common/base/memory.h"
#include "common/fight/doubles.h"
#include "proto/fight_views.h"
#include "server/contacts/reach.h"
#include "server/fights/clocks.h"
#include "server/runtime/bus.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"
#include "server/watching/state.h"

#include <utlist.h>

enum { LIST_GAP_MS = 500 };

typedef struct ListedFight {
    MatchView view;
    PlayerId players[SEATS_MAX];
    int player_count;
} ListedFight;

typedef struct LiveList {
    ListedFight *fights;
    int count;
} LiveList;

// What another server last sent.
typedef struct DistantList {
    ServerId server;
    LiveList list;
    Arena arena;
    struct DistantList *next;
} DistantList;

STORED(ListedFight)
    KEPT(view, view, HOLDS_MESSAGE(MatchView))
    ARRAY(players, player_count, HOLDS_LONG)
END_STORED

STORED(LiveList)
    LISTED(fights, count, LISTED_MAX, HOLDS_MESSAGE(ListedFight))
END_STORED

static ListedFight describe(const LiveFight *live) {
    const Fight *fight = &live->fight;
    SeatId first = fight_leader(fight, TEAM_FIRST);
    SeatId second = fight_leader(fight, TEAM_SECOND);
    ListedFight listed = {.view = {.id = fight->id,
                                   .kind = fight_match_kind(fight),
                                   .first = fight->seats[first].name,
                                   .second = fight->seats[second].name,
                                   .first_mate = fight_mate_name(fight, TEAM_FIRST),
                                   .second_mate = fight_mate_name(fight, TEAM_SECOND),
                                   .first_rating = fight->match.seats[first].rating,
                                   .second_rating = fight->match.seats[second].rating,
                                   .rated = fight->match.terms.is_rated,
                                   .turn = fight->turn,
                                   .watchers = live->watcher_count}};
    for (; listed.player_count < fight->seat_count; listed.player_count++) {
        listed.players[listed.player_count] = seat_owner(&fight->seats[listed.player_count]);
    }
    return listed;
}

static int strength_of(const ListedFight *fight) {
    return fight->view.first_rating + fight->view.second_rating;
}

// `best` has room for one more than LISTED_MAX. A NULL viewer is the public.
static void offer(LiveList *best, const ListedFight *fight, const Player *viewer) {
    for (int i = 0; viewer && i < fight->player_count; i++) {
        if (reach_is_blocked(viewer, fight->players[i])) {
            return;
        }
    }
    int at = best->count;
    for (; at > 0 && strength_of(&best->fights[at - 1]) < strength_of(fight); at--) {
        best->fights[at] = best->fights[at - 1];
    }
    best->fights[at] = *fight;
    best->count += best->count < LISTED_MAX;
}

static LiveList list_own(Runtime *runtime, const Player *viewer) {
    LiveList best = {ARENA_ARRAY(&runtime->scratch, ListedFight, LISTED_MAX + 1), 0};
    for (const LiveFight *live = clocks_of(runtime)->running; live; live = live->running_next) {
        if (live->fight.match.is_between_players && !live->fight.match.terms.is_private) {
            ListedFight fight = describe(live);
            offer(&best, &fight, viewer);
        }
    }
    return best;
}

static bool has_fight(const LiveList *list, FightId id) {
    bool is_found = false;
    for (int i = 0; i < list->count; i++) {
        is_found |= list->fights[i].view.id == id;
    }
    return is_found;
}

// A fight that has just moved may be in two lists.
Matches live_list_view(Runtime *runtime, const Player *viewer) {
    LiveList best = list_own(runtime, viewer);
    for (const DistantList *each = watching_of(runtime)->distant_lists; each; each = each->next) {
        for (int i = 0; i < each->list.count; i++) {
            if (!has_fight(&best, each->list.fights[i].view.id)) {
                offer(&best, &each->list.fights[i], viewer);
            }
        }
    }
    MatchView *views = ARENA_ARRAY(&runtime->scratch, MatchView, LISTED_MAX);
    for (int i = 0; i < best.count; i++) {
        views[i] = best.fights[i].view;
    }
    return (Matches){views, best.count};
}

void live_list_send(Runtime *runtime, ServerId to) {
    LiveList own = list_own(runtime, NULL);
    bus_send(runtime, to, NOTE_OF(LiveList, &own));
}

void live_list_note_change(Runtime *runtime) {
    watching_of(runtime)->is_list_stale = servers_have_others(runtime);
}

int64_t live_list_due_ms(Runtime *runtime) {
    return watching_of(runtime)->is_list_stale ? watching_of(runtime)->next_list_ms : NEVER;
}

void live_list_advance(Runtime *runtime) {
    if (live_list_due_ms(runtime) <= runtime->now.monotonic_ms) {
        watching_of(runtime)->is_list_stale = false;
        watching_of(runtime)->next_list_ms = runtime->now.monotonic_ms + LIST_GAP_MS;
        live_list_send(runtime, EVERY_SERVER);
    }
}

void live_list_forget_server(Runtime *runtime, ServerId server) {
    DistantList **link = &watching_of(runtime)->distant_lists;
    while (*link && (*link)->server != server) {
        link = &(*link)->next;
    }
    DistantList *gone = *link;
    if (gone) {
        *link = gone->next;
        arena_free(&gone->arena);
        free(gone);
    }
}

void live_list_free(Runtime *runtime) {
    while (watching_of(runtime)->distant_lists) {
        live_list_forget_server(runtime, watching_of(runtime)->distant_lists->server);
    }
}

// The list lives in the scratch arena, which is taken over whole.
static void receive_list(Runtime *runtime, const void *value, ServerId from) {
    DistantList *distant = NEW(DistantList);
    live_list_forget_server(runtime, from);
    *distant = (DistantList){.server = from, .list = *(const LiveList *)value};
    arena_hand_over(&distant->arena, &runtime->scratch);
    LL_PREPEND(watching_of(runtime)->distant_lists, distant);
}

const Topic LiveList_topic = {"fights", LiveList_type, receive_list};
