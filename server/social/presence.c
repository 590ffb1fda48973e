#include "server/social/presence.h"

#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/ladder/queue.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "server/watching/admission.h"
#include "server/watching/watchers.h"
#include "server/world/rooms.h"

static Activity activity_of(const Player *player) {
    if (!room_of(player)) {
        return ACTIVITY_OFFLINE;
    }
    if (player_is_fighting(player)) {
        return ACTIVITY_FIGHTING;
    }
    if (queue_entry_of(player)) {
        return ACTIVITY_QUEUED;
    }
    return watched_by(player) ? ACTIVITY_WATCHING : ACTIVITY_WALKING;
}

bool presence_is_hidden(const Player *player, const Player *viewer) {
    return reach_is_blocked_by(viewer, player->account.id) && !viewer->account.is_moderator;
}

PresenceView view_presence(const Player *player, const Player *viewer) {
    bool is_hidden = presence_is_hidden(player, viewer);
    PresenceView view = {.name = player->account.name,
                         .activity = is_hidden ? ACTIVITY_OFFLINE : activity_of(player),
                         .deleted = player->is_deleted,
                         .blocks_you = reach_is_blocked_by(viewer, player->account.id),
                         .relation = contacts_relation(viewer, player->account.id),
                         .role = account_role(&player->account)};
    if (room_of(player) && !is_hidden) {
        view.place = room_of(player)->map->name;
        view.title = deed_facts(trainer_of(player)->attire.title)->title;
        view.rating = standing_rating(&standings_of(player)->ladders[MATCH_BATTLE]);
        view.fight = player_is_fighting(player) && fight_welcomes(live_fight_of(player), viewer)
                         ? live_fight_of(player)->fight.id
                         : 0;
    }
    return view;
}

void presence_announce(Runtime *runtime, Player *player) {
    for (int i = 0; i < contacts_of(player)->count && !runtime->is_stopping; i++) {
        const Contact *contact = &contacts_of(player)->all[i];
        const Player *friend = contact->relation == RELATION_FRIEND ? players_find_id(runtime, contact->other) : NULL;
        if (friend && contacts_relation(friend, player->account.id) == RELATION_FRIEND) {
            connection_send(runtime, friend->connection,
                            &(Event){EVENT_friend_update, {.friend_update = view_presence(player, friend)}});
        }
    }
}
