#include "server/core/state.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/story/progress.h"

#include <utlist.h>

static Walker walker_of(const Player *player) {
    Point at = player->trainer.place.at;
    return (Walker){player->account.id, player->account.name, at.x, at.y};
}

// Starts the tick of each member who has seen all until now.
static void fall_behind(Server *server, Room *room) {
    Rooms *rooms = &server->rooms;
    for (Player *member = room->informed; member; member = member->sight.next) {
        member->sight.behind_since_ms = server->now.monotonic_ms;
        rooms->behind_count++;
    }
    DL_CONCAT2(rooms->behind, room->informed, sight.prev, sight.next);
    room->informed = NULL;
}

// Encodes the event once for all who are looking. It goes with their ticks.
static void tell_room(Server *server, Room *room, const Event *event) {
    Buffer *frame = &server->encoded;
    frame->length = 0;
    rpc_write_event(frame, event);
    for (int i = 0; i < room->count; i++) {
        Player *member = room->members[i];
        if (!player_is_fighting(member)) {
            buffer_append(connection_out(server, member->connection, WITH_NEXT), buffer_bytes(frame));
        }
    }
    fall_behind(server, room);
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

static void stop_looking(Rooms *rooms, Player *player) {
    if (player->sight.prev) {
        bool is_behind = player->sight.behind_since_ms != NEVER;
        Player **list = is_behind ? &rooms->behind : &player->room->informed;
        DL_DELETE2(*list, player, sight.prev, sight.next);
        player->sight.prev = NULL;
        rooms->behind_count -= is_behind;
    }
}

static void mark_informed(Rooms *rooms, Player *player) {
    stop_looking(rooms, player);
    player->sight = (Sight){.moves_seen = player->room->moves, .behind_since_ms = NEVER};
    DL_APPEND2(player->room->informed, player, sight.prev, sight.next);
}

static int place_in_room(const Player *player) {
    int at = 0;
    while (player->room->members[at] != player) {
        at++;
    }
    return at;
}

// The mover must see to its own sight afterwards.
static void track_move(Server *server, Player *player) {
    Room *room = player->room;
    Point at = player->trainer.place.at;
    room->tracks[place_in_room(player)] = (Track){{player->account.id, at.x, at.y}, ++room->moves};
    stop_looking(&server->rooms, player);
    fall_behind(server, room);
}

void rooms_join(Server *server, Player *player, Room *room) {
    if (player->room == room) {
        track_move(server, player);
    } else {
        rooms_leave(server, player);
        player->room = room;
        tell_room(server, room, &(Event){EVENT_world_arrived, {.world_arrived = walker_of(player)}});
        room->tracks[room->count] = (Track){0};
        room->members[room->count++] = player;
    }
    mark_informed(&server->rooms, player);
    connection_send(server, player->connection,
                    &(Event){EVENT_world_entered, {.world_entered = rooms_view(server, player)}});
}

void rooms_enter(Server *server, Player *player) {
    const Map *map = content_map(server->content, player->trainer.place.map);
    rooms_join(server, player,
               player->room && player->room->map == map ? player->room : room_with_space(&server->rooms, map));
}

void rooms_leave(Server *server, Player *player) {
    Room *room = player->room;
    if (!room) {
        return;
    }
    stop_looking(&server->rooms, player);
    int at = place_in_room(player);
    room->members[at] = room->members[--room->count];
    room->tracks[at] = room->tracks[room->count];
    player->room = NULL;
    tell_room(server, room, EVENT_OF(world_left, {player->account.id}));
    if (room->count == 0) {
        DL_DELETE(server->rooms.all, room);
        free(room);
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

static void send_moves(Server *server, Player *player) {
    const Room *room = player->room;
    Move moves[ROOM_PLAYERS_MAX];
    int count = 0;
    for (int i = 0; i < room->count; i++) {
        if (room->tracks[i].number > player->sight.moves_seen && room->tracks[i].move.id != player->account.id) {
            moves[count++] = room->tracks[i].move;
        }
    }
    Buffer *out = connection_out(server, player->connection, AT_ONCE); // which also sends off comings and goings
    if (count > 0) {
        rpc_write_event(out, EVENT_OF(world_moved, {moves, count}));
    }
    mark_informed(&server->rooms, player);
}

void rooms_note_move(Server *server, Player *player) {
    track_move(server, player);
    send_moves(server, player);
}

static int64_t next_tick_ms(const Rooms *rooms) {
    int tick_ms = int_max(TICK_MS, rooms->behind_count / TICK_WRITES_PER_MS);
    return rooms->behind ? rooms->behind->sight.behind_since_ms + tick_ms : NEVER;
}

void rooms_tick(Server *server) {
    Rooms *rooms = &server->rooms;
    int64_t now_ms = server->now.monotonic_ms;
    int calls = (int)earlier(server->counters.calls - rooms->calls_counted, TICKS_AT_ONCE - 1);
    rooms->calls_counted = server->counters.calls;
    for (int i = calls; i < TICKS_AT_ONCE && next_tick_ms(rooms) <= now_ms; i++) {
        if (player_is_fighting(rooms->behind)) {
            stop_looking(rooms, rooms->behind);
        } else {
            send_moves(server, rooms->behind);
        }
    }
}

int64_t rooms_due_ms(const Server *server) {
    int64_t due_ms = next_tick_ms(&server->rooms);
    return due_ms > server->now.monotonic_ms ? due_ms : server->now.monotonic_ms;
}
