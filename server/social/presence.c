#include "server/social/presence.h"

#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/ladder/queue.h"
#include "server/penalties/penalties.h"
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

bool presence_is_hidden(PlayerId id, const Player *viewer) {
    return reach_is_blocked_by(viewer, id) && !viewer->account.is_moderator;
}

PresenceView view_sighting(const Runtime *runtime, const Sighting *sighting, const Player *viewer) {
    const Map *map = content_map(runtime->content, sighting->map);
    PresenceView view = {.name = sighting->name,
                         .activity = ACTIVITY_OFFLINE,
                         .blocks_you = reach_is_blocked_by(viewer, sighting->id),
                         .relation = contacts_relation(viewer, sighting->id),
                         .role = sighting->is_moderator ? ACCOUNT_MODERATOR : ACCOUNT_PLAYER};
    if (map && sighting->whereabouts != WHEREABOUTS_GONE && !presence_is_hidden(sighting->id, viewer)) {
        view.activity = sighting->activity;
        view.place = map->name;
        view.title = deed_facts(sighting->title)->title;
        view.rating = sighting->rating;
        view.fight = sighting_welcomes(sighting, viewer) ? sighting->fight : 0;
    }
    return view;
}

PresenceView view_presence(const Runtime *runtime, const Player *player, const Player *viewer) {
    const Sighting *sighting = player->connection ? NULL : directory_find_id(runtime, player->account.id);
    if (sighting) {
        return view_sighting(runtime, sighting, viewer);
    }
    bool is_hidden = presence_is_hidden(player->account.id, viewer);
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

// One who is still in the directory is only moving, or has come back from a server that has gone.
void presence_announce(Runtime *runtime, Player *player) {
    if (directory_find_id(runtime, player->account.id)) {
        return;
    }
    for (int i = 0; i < contacts_of(player)->count && !runtime->is_stopping; i++) {
        const Contact *contact = &contacts_of(player)->all[i];
        const Player *friend = contact->relation == RELATION_FRIEND ? players_find_id(runtime, contact->other) : NULL;
        if (friend && contacts_relation(friend, player->account.id) == RELATION_FRIEND) {
            connection_send(runtime, friend->connection,
                            &(Event){EVENT_friend_update, {.friend_update = view_presence(runtime, player, friend)}});
        }
    }
}

void presence_announce_sighting(Runtime *runtime, const Sighting *sighting) {
    for (int i = 0; i < sighting->friend_count; i++) {
        const Player *friend = players_find_id(runtime, sighting->friends[i]);
        if (friend && contacts_relation(friend, sighting->id) == RELATION_FRIEND) {
            connection_send(runtime, friend->connection,
                            &(Event){EVENT_friend_update, {.friend_update = view_sighting(runtime, sighting, friend)}});
        }
    }
}

static void describe_fight(const LiveFight *live, Sighting *sighting) {
    sighting->fight = live->fight.id;
    sighting->is_between_players = live->fight.match.is_between_players;
    sighting->gallery = fight_gallery(live);
    for (; sighting->fighter_count < live->fight.seat_count; sighting->fighter_count++) {
        sighting->fighters[sighting->fighter_count] = seat_owner(&live->fight.seats[sighting->fighter_count]);
    }
}

void presence_describe(Runtime *runtime, const Player *player, Sighting *sighting) {
    const Contacts *contacts = contacts_of(player);
    PlayerId *friends = ARENA_ARRAY(&runtime->scratch, PlayerId, contacts->count);
    sighting->friends = friends;
    for (int i = 0; i < contacts->count; i++) {
        if (contacts->all[i].relation == RELATION_FRIEND) {
            friends[sighting->friend_count++] = contacts->all[i].other;
        }
    }
    sighting->is_muted = penalty_on_player(runtime, player, PENALTY_MUTE, NULL);
    sighting->activity = activity_of(player);
    if (room_of(player)) {
        text_copy(sighting->map, sizeof sighting->map, room_of(player)->map->key);
        sighting->title = trainer_of(player)->attire.title;
        sighting->rating = standing_rating(&standings_of(player)->ladders[MATCH_BATTLE]);
    }
    if (player_is_fighting(player)) {
        describe_fight(live_fight_of(player), sighting);
    }
}
