#include "server/core/state.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/story/progress.h"

#include <utlist.h>

static Walker walker_of(const Player *player) {
    Point at = player->trainer.place.at;
    return (Walker){player->account.id, player->account.name, at.x, at.y};
}

// Encodes the event once for all who are looking.
static void tell_room(Server *server, const Room *room, const Player *except, const Event *event, Delivery delivery) {
    Buffer *frame = &server->encoded;
    frame->length = 0;
    rpc_write_event(frame, event);
    for (int i = 0; i < room->count; i++) {
        Player *member = room->members[i];
        if (member != except && !player_is_fighting(member)) {
            buffer_append(connection_out(server, member->connection, delivery), buffer_bytes(frame));
        }
    }
}

static Room *room_with_space(Rooms *rooms, const Map *map) {
    Room *room = rooms->all;
    while (room && (room->map != map || room->count == ROOM_PLAYERS_MAX)) {
        room = room->next;
    }
    if (!room) {
        room = NEW(Room);
        room->map = map;
        DL_APPEND(rooms->all, room);
    }
    return room;
}

void rooms_join(Server *server, Player *player, Room *room) {
    if (player->room == room) {
        rooms_note_move(server, player);
    } else {
        rooms_leave(server, player);
        player->room = room;
        tell_room(server, room, NULL, &(Event){EVENT_world_arrived, {.world_arrived = walker_of(player)}},
                  AFTER_COMMIT);
        room->members[room->count++] = player;
    }
    connection_send(server, player->connection,
                    &(Event){EVENT_world_entered, {.world_entered = rooms_view(server, player)}});
}

void rooms_enter(Server *server, Player *player) {
    const Map *map = content_map(server->content, player->trainer.place.map);
    rooms_join(server, player,
               player->room && player->room->map == map ? player->room : room_with_space(&server->rooms, map));
}

static void stop_ticking(Rooms *rooms, Room *room) {
    if (room->ticking_prev) {
        DL_DELETE2(rooms->ticking, room, ticking_prev, ticking_next);
        room->ticking_prev = NULL;
        rooms->listeners -= room->ticking_count;
    }
}

void rooms_leave(Server *server, Player *player) {
    Room *room = player->room;
    if (!room) {
        return;
    }
    int at = 0;
    while (room->members[at] != player) {
        at++;
    }
    room->members[at] = room->members[--room->count];
    player->room = NULL;
    player->has_moved = false;
    tell_room(server, room, NULL, EVENT_OF(world_left, {player->account.id}), AFTER_COMMIT);
    if (room->count == 0) {
        stop_ticking(&server->rooms, room);
        DL_DELETE(server->rooms.all, room);
        free(room);
    }
}

void rooms_note_move(Server *server, Player *player) {
    Room *room = player->room;
    if (room->count == 1) {
        return;
    }
    player->has_moved = true;
    if (!room->ticking_prev) {
        room->ticking_since_ms = server->now.monotonic_ms;
        room->ticking_count = room->count;
        server->rooms.listeners += room->count;
        DL_APPEND2(server->rooms.ticking, room, ticking_prev, ticking_next);
    }
}

static const int *list_people(Server *server, PeopleSet people, int *count) {
    int *list = ARENA_ARRAY(&server->scratch, int, MAP_PEOPLE_MAX);
    for (int i = 0; i < MAP_PEOPLE_MAX; i++) {
        if ((people & people_set_of(i)) != 0) {
            list[(*count)++] = i;
        }
    }
    return list;
}

WorldView rooms_view(Server *server, const Player *player) {
    const Room *room = player->room;
    const Place *place = &player->trainer.place;
    Walker *others = ARENA_ARRAY(&server->scratch, Walker, room->count);
    int count = 0;
    for (int i = 0; i < room->count; i++) {
        if (room->members[i] != player) {
            others[count++] = walker_of(room->members[i]);
        }
    }
    const FlagSet *flags = &player->trainer.flags;
    WorldView view = {.map = place->map,
                      .x = place->at.x,
                      .y = place->at.y,
                      .players = others,
                      .players_count = count,
                      .lit = region_is_lit(room->map->region, flags)};
    view.absent = list_people(server, people_absent(room->map, flags), &view.absent_count);
    view.eager = list_people(server, people_eager(room->map, flags), &view.eager_count);
    return view;
}

static void send_moves(Server *server, Room *room) {
    Move moves[ROOM_PLAYERS_MAX];
    int count = 0;
    const Player *mover = NULL;
    for (int i = 0; i < room->count; i++) {
        Player *member = room->members[i];
        if (member->has_moved) {
            member->has_moved = false;
            moves[count++] = (Move){member->account.id, member->trainer.place.at.x, member->trainer.place.at.y};
            mover = member;
        }
    }
    if (count > 0) {
        tell_room(server, room, count == 1 ? mover : NULL, EVENT_OF(world_moved, {moves, count}), AT_ONCE);
    }
}

static int64_t next_tick_ms(const Rooms *rooms) {
    int tick_ms = int_max(ROOM_TICK_MS, rooms->listeners / TICK_WRITES_PER_MS) + rooms->stretch_ms;
    return rooms->ticking ? rooms->ticking->ticking_since_ms + int_min(tick_ms, ROOM_TICK_MS_MAX) : NEVER;
}

int64_t rooms_tick(Server *server) {
    enum { LATE_MS = 20 };
    Rooms *rooms = &server->rooms;
    int64_t now_ms = server->now.monotonic_ms;
    for (int i = 0; i < TICKS_AT_ONCE && next_tick_ms(rooms) <= now_ms; i++) {
        bool is_late = now_ms - next_tick_ms(rooms) > LATE_MS;
        rooms->stretch_ms = int_clamp(rooms->stretch_ms + (is_late ? 1 : -1), 0, ROOM_TICK_MS_MAX - ROOM_TICK_MS);
        send_moves(server, rooms->ticking);
        stop_ticking(rooms, rooms->ticking);
    }
    return next_tick_ms(rooms) > now_ms ? next_tick_ms(rooms) : now_ms;
}
