#include "server/world/rooms.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/story/progress.h"
#include "proto/attire_views.h"
#include "proto/rpc.h"
#include "server/contacts/reach.h"
#include "server/fights/live_fight.h"
#include "server/runtime/connections.h"
#include "server/runtime/feature.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "server/world/guiding.h"
#include "server/world/roamers.h"
#include "server/world/state.h"

#include "server/runtime/line.h"
#include <stdlib.h>
#include <utlist.h>

Room *room_of(const Player *player) {
    return visitor_of(player)->room;
}

static Walker walker_of(const Player *player) {
    Point at = trainer_of(player)->place.at;
    return (Walker){player->account.id, player->account.name, at.x, at.y, attire_to_view(&trainer_of(player)->attire)};
}

// Starts the tick of each member who has seen all until now.
static void fall_behind(Runtime *runtime, Room *room) {
    World *world = world_of(runtime);
    for (Visitor *member = room->informed; member; member = member->next) {
        member->behind_since_ms = runtime->now.monotonic_ms;
        world->behind_count++;
    }
    DL_CONCAT(world->behind, room->informed);
    room->informed = NULL;
}

// Encodes an event about one player once, for all who are looking. It goes with their ticks.
static void tell_room(Runtime *runtime, Room *room, const Player *subject, const Event *event) {
    Buffer *frame = &runtime->encoded;
    frame->length = 0;
    rpc_write_event(frame, event);
    for (int i = 0; i < room->count; i++) {
        Player *member = room->members[i];
        if (!player_is_fighting(member) && !reach_is_blocked(subject, member->account.id)) {
            buffer_append(connection_out(runtime, member->connection, WITH_NEXT), buffer_bytes(frame));
        }
    }
    fall_behind(runtime, room);
}

static Room *room_with_space(World *world, const Map *map, int places) {
    Room *room = world->rooms;
    while (room && (room->map != map || room->count + places > ROOM_PLAYERS_MAX)) {
        room = room->next;
    }
    if (!room) {
        room = NEW(Room);
        room->map = map;
        DL_APPEND(world->rooms, room);
    }
    return room;
}

static void stop_looking(World *world, Player *player) {
    if (visitor_of(player)->prev) {
        bool is_behind = visitor_of(player)->behind_since_ms != NEVER;
        Visitor **list = is_behind ? &world->behind : &room_of(player)->informed;
        DL_DELETE(*list, visitor_of(player));
        visitor_of(player)->prev = NULL;
        world->behind_count -= is_behind;
    }
}

static void mark_informed(World *world, Player *player) {
    stop_looking(world, player);
    Visitor *visitor = visitor_of(player);
    visitor->moves_seen = visitor->room->moves;
    visitor->behind_since_ms = NEVER;
    DL_APPEND(visitor->room->informed, visitor);
}

static int place_in_room(const Player *player) {
    int at = 0;
    while (room_of(player)->members[at] != player) {
        at++;
    }
    return at;
}

// The caller must then tell the player who moved where everyone is.
static void track_move(Runtime *runtime, Player *player) {
    Room *room = room_of(player);
    Point at = trainer_of(player)->place.at;
    room->tracks[place_in_room(player)] = (Track){{player->account.id, at.x, at.y}, ++room->moves};
    stop_looking(world_of(runtime), player);
    fall_behind(runtime, room);
}

static void move_in(Runtime *runtime, Player *player, Room *room) {
    if (room_of(player) == room) {
        track_move(runtime, player);
    } else {
        rooms_leave(runtime, player);
        visitor_of(player)->room = room;
        tell_room(runtime, room, player, &(Event){EVENT_world_arrived, {.world_arrived = walker_of(player)}});
        room->tracks[room->count] = (Track){0};
        room->members[room->count++] = player;
    }
    mark_informed(world_of(runtime), player);
    roamers_arrive(runtime, player, room->map);
    connection_send(runtime, player->connection,
                    &(Event){EVENT_world_entered, {.world_entered = rooms_view(runtime, player)}});
    RUN_HOOK(runtime->features, trainer_changed, runtime, player);
}

int64_t rooms_company(const Player *player) {
    return visitor_of(player)->company;
}

void rooms_set_company(Player *player, int64_t company) {
    visitor_of(player)->company = company;
}

// The rest of a player's company who are on one map.
typedef struct Fellows {
    Player *list[COMPANY_MAX];
    int count;
} Fellows;

static Fellows find_fellows(const Runtime *runtime, const Player *player, const Map *map) {
    Fellows fellows = {0};
    for (const Room *room = world_of(runtime)->rooms; room && rooms_company(player) != 0; room = room->next) {
        for (int i = 0; room->map == map && i < room->count; i++) {
            if (room->members[i] != player && rooms_company(room->members[i]) == rooms_company(player)) {
                fellows.list[fellows.count++] = room->members[i];
            }
        }
    }
    return fellows;
}

bool rooms_have_space(const Runtime *runtime, const Player *player, const Room *room) {
    Fellows fellows = find_fellows(runtime, player, room->map);
    int coming = room_of(player) != room;
    for (int i = 0; i < fellows.count; i++) {
        coming += room_of(fellows.list[i]) != room;
    }
    return room->count + coming <= ROOM_PLAYERS_MAX;
}

void rooms_join(Runtime *runtime, Player *player, Room *room) {
    Fellows fellows = find_fellows(runtime, player, room->map);
    move_in(runtime, player, room);
    for (int i = 0; i < fellows.count; i++) {
        if (room_of(fellows.list[i]) != room) {
            move_in(runtime, fellows.list[i], room);
        }
    }
}

static Room *room_for(Runtime *runtime, const Player *player) {
    const Map *map = content_map(runtime->content, trainer_of(player)->place.map);
    Fellows fellows = find_fellows(runtime, player, map);
    Room *room = room_of(fellows.count > 0 ? fellows.list[0] : player);
    return room && room->map == map && rooms_have_space(runtime, player, room)
               ? room
               : room_with_space(world_of(runtime), map, fellows.count + 1);
}

void rooms_enter(Runtime *runtime, Player *player) {
    rooms_join(runtime, player, room_for(runtime, player));
}

void rooms_reunite(Runtime *runtime, Player *player) {
    Fellows fellows = find_fellows(runtime, player, room_of(player)->map);
    if (fellows.count > 0 && room_of(fellows.list[0]) != room_of(player)) {
        rooms_enter(runtime, player);
    }
}

void rooms_leave(Runtime *runtime, Player *player) {
    Room *room = room_of(player);
    if (!room) {
        return;
    }
    stop_looking(world_of(runtime), player);
    int at = place_in_room(player);
    room->members[at] = room->members[--room->count];
    room->tracks[at] = room->tracks[room->count];
    visitor_of(player)->room = NULL;
    tell_room(runtime, room, player, EVENT_OF(world_left, {player->account.id}));
    if (room->count == 0) {
        DL_DELETE(world_of(runtime)->rooms, room);
        free(room);
    }
}

void rooms_show_anew(Runtime *runtime, const Player *player) {
    Room *room = room_of(player);
    for (int i = 0; room && i < room->count; i++) {
        Player *member = room->members[i];
        if (member != player && !player_is_fighting(member) && !reach_is_blocked(player, member->account.id)) {
            connection_send(runtime, member->connection, EVENT_OF(world_left, {player->account.id}));
            connection_send(runtime, member->connection,
                            &(Event){EVENT_world_arrived, {.world_arrived = walker_of(player)}});
        }
    }
}

static void show_or_hide(Runtime *runtime, const Player *viewer, const Player *subject) {
    if (!player_is_fighting(viewer)) {
        connection_send(runtime, viewer->connection,
                        reach_is_blocked(viewer, subject->account.id)
                            ? EVENT_OF(world_left, {subject->account.id})
                            : &(Event){EVENT_world_arrived, {.world_arrived = walker_of(subject)}});
    }
}

void rooms_note_block(Runtime *runtime, Player *blocker, PlayerId other_id) {
    const Player *other = players_find_id(runtime, other_id);
    if (other && room_of(other) && room_of(other) == room_of(blocker)) {
        show_or_hide(runtime, blocker, other);
        show_or_hide(runtime, other, blocker);
    }
}

static const int *list_people(Runtime *runtime, PeopleSet people, int *count) {
    int *list = ARENA_ARRAY(&runtime->scratch, int, MAP_PEOPLE_MAX);
    for (int i = 0; i < MAP_PEOPLE_MAX; i++) {
        if ((people & people_set_of(i)) != 0) {
            list[(*count)++] = i;
        }
    }
    return list;
}

static void view_lighting(Runtime *runtime, const Map *map, const FlagSet *flags, WorldView *view) {
    const Sight *sight = sight_of(map, flags);
    Text *guises = ARENA_ARRAY(&runtime->scratch, Text, map->guise_count);
    view->sight = sight ? sight->reach : 0;
    view->note = sight ? sight->note : NULL;
    view->guises = guises;
    for (int i = 0; i < map->guise_count; i++) {
        if (condition_holds(&map->guises[i].condition, flags)) {
            guises[view->guises_count++] = map->guises[i].symbols;
        }
    }
}

WorldView rooms_view(Runtime *runtime, const Player *player) {
    const Room *room = room_of(player);
    const Place *place = &trainer_of(player)->place;
    Walker *others = ARENA_ARRAY(&runtime->scratch, Walker, room->count);
    int count = 0;
    for (int i = 0; i < room->count; i++) {
        if (room->members[i] != player && !reach_is_blocked(player, room->members[i]->account.id)) {
            others[count++] = walker_of(room->members[i]);
        }
    }
    const FlagSet *flags = &trainer_of(player)->flags;
    WorldView view = {.map = place->map,
                      .x = place->at.x,
                      .y = place->at.y,
                      .players = others,
                      .players_count = count,
                      .lit = region_is_lit(room->map->region, flags),
                      .morning = sun_is_up(runtime->content, flags)};
    view.absent = list_people(runtime, people_absent(room->map, flags), &view.absent_count);
    view.eager = list_people(runtime, people_eager(room->map, flags), &view.eager_count);
    view.has_guide = guiding_view(runtime, player, &view.guide);
    view.roamers = roamers_view(runtime, player, room->map, &view.roamers_count);
    view_lighting(runtime, room->map, flags, &view);
    return view;
}

static void send_moves(Runtime *runtime, Player *player) {
    const Room *room = room_of(player);
    bool has_blocks = reach_has_blocks(player); // few do, and this is the busiest loop of a crowded server
    Move moves[ROOM_PLAYERS_MAX];
    int count = 0;
    for (int i = 0; i < room->count; i++) {
        PlayerId mover = room->tracks[i].move.id;
        if (room->tracks[i].number > visitor_of(player)->moves_seen && mover != player->account.id &&
            !(has_blocks && reach_is_blocked(player, mover))) {
            moves[count++] = room->tracks[i].move;
        }
    }
    Buffer *out = connection_out(runtime, player->connection, AT_ONCE); // which also sends off comings and goings
    if (count > 0) {
        rpc_write_event(out, EVENT_OF(world_moved, {moves, count}));
    }
    mark_informed(world_of(runtime), player);
}

void rooms_note_move(Runtime *runtime, Player *player) {
    track_move(runtime, player);
    send_moves(runtime, player);
}

static int64_t next_tick_ms(const World *world) {
    int tick_ms = int_max(TICK_MS, world->behind_count / TICK_WRITES_PER_MS);
    return world->behind ? world->behind->behind_since_ms + tick_ms : NEVER;
}

void rooms_tick(Runtime *runtime) {
    World *world = world_of(runtime);
    int64_t now_ms = runtime->now.monotonic_ms;
    int calls = (int)earlier(runtime->counters.calls - world->calls_counted, TICKS_AT_ONCE - 1);
    world->calls_counted = runtime->counters.calls;
    calls = line_is_empty(runtime->line) ? calls : TICKS_AT_ONCE - 1; // those in line have not been counted yet
    for (int i = calls; i < TICKS_AT_ONCE && next_tick_ms(world) <= now_ms; i++) {
        if (player_is_fighting(world->behind->player)) {
            stop_looking(world, world->behind->player);
        } else {
            send_moves(runtime, world->behind->player);
        }
    }
}

int64_t rooms_due_ms(const Runtime *runtime) {
    int64_t due_ms = next_tick_ms(world_of(runtime));
    return due_ms > runtime->now.monotonic_ms ? due_ms : runtime->now.monotonic_ms;
}
