#include "client/model/fights/fight.h"
#include "client/model/ladder/ladder.h"
#include "client/model/trades/trades.h"
#include "client/model/trainers/trainer.h"
#include "client/model/watching/watch.h"
#include "client/model/world/world.h"
#include "common/fight/doubles.h"
#include "server/ladder/queue.h"
#include "server/runtime/drive.h"
#include "server/runtime/players.h"
#include "server/trades/trades.h"
#include "server/trainers/export.h"
#include "server/trainers/import.h"
#include "server/watching/watchers.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/rig.h"
#include "tests/sim/rig/secrets.h"

static bool is_same_creature(const CreatureView *view, const Creature *creature) {
    return creature && view->species == creature->species && view->level == creature->level &&
           view->experience == creature->experience && view->hp == creature->hp &&
           view->friendship == creature->friendship &&
           text_equal(view->name, creature_name(creature, content_species(sim_content(), creature->species)));
}

static void check_trainer(Rig *rig, const char *name, const TrainerView *view) {
    const Loaded *stored = ledger_find(&rig->ledger, name);
    REQUIRE(rig, stored && stored->players[0].has_trainer, "%s was told of a trainer that is not stored.", name);
    const StoredPlayer *player = &stored->players[0];
    const Trainer *trainer = &player->trainer;
    REQUIRE(rig,
            view->owned == player->creature_count && view->party_count == trainer->party_count &&
                view->lanterns_count == trainer->lantern_count && view->coins == trainer->coins &&
                view->rival.battled == trainer->rival.has_battled && view->seen == species_set_count(&trainer->seen) &&
                view->caught == species_set_count(&trainer->caught),
            "%s was told of a trainer that differs from the stored one.", name);
    for (int i = 0; i < view->lanterns_count; i++) {
        REQUIRE(rig, view->lanterns[i] == trainer->lanterns[i], "%s was told of other lanterns than are stored.", name);
    }
    for (int i = 0; i < view->party_count; i++) {
        REQUIRE(rig,
                view->party[i] == trainer->party[i] &&
                    is_same_creature(&view->companions[i], stored_creature(player, view->party[i])),
                "%s was told of a companion that differs from the stored one.", name);
    }
}

// In a double battle the one who is shown first may be either of the two.
static bool shows_seat(const ContenderView *view, const Fight *fight, SeatId seat) {
    ContenderId id = fight_is_double(fight) ? fight_occupant(fight, view->place).id : fight_active(fight, seat);
    return fight_are_allies(fight, id.seat, seat) && view->slot == id.slot &&
           view->hp == fight_contender(fight, sim_content(), id.seat, id.slot).hp;
}

static void check_fight(Rig *rig, const char *name, const FightView *view) {
    const Loaded *stored = ledger_find(&rig->ledger, name);
    if (view->ending == ENDING_LEFT) {
        REQUIRE(rig, stored && ledger_has_left(&rig->ledger, view->id, name), "%s left a fight, but not on the disk.",
                name);
        return;
    }
    REQUIRE(rig, stored && stored->fight && view->id == stored->fight->id && view->turn == stored->fight->turn,
            "%s was told of turn %d of fight %d, which is not the stored one.", name, view->turn, (int)view->id);
    const Fight *fight = stored->fight;
    SeatId seat = stored_seat(stored);
    REQUIRE(rig,
            shows_seat(&view->you, fight, seat) && shows_seat(&view->foe, fight, fight_foe_of(fight, seat)) &&
                view->has_result == fight_is_over(fight) &&
                (!view->has_result || view->result == fight_result(fight, seat)),
            "%s was told of a fight that differs from the stored one.", name);
}

static TappedCall *tapped(Wire *wire, CallId id) {
    return &wire->tap.calls[id % (CallId)COUNT_OF(wire->tap.calls)];
}

void check_calls(Rig *rig, Wire *wire, Bytes bytes) {
    Reader reader = {.rig = rig, .rest = bytes};
    while (read_frame(&reader)) {
        Envelope envelope;
        read_body(&reader, SLOT_OF(Envelope, &envelope));
        TappedCall *call = tapped(wire, reader.rpc.id);
        *call = (TappedCall){.id = reader.rpc.id, .method = method_find(reader.rpc.name)};
        text_copy(call->op, sizeof call->op, envelope.op ? envelope.op : "");
        rig->sights.retries += envelope.op && ledger_has_op(&rig->ledger, envelope.op);
        if (call->method->id == METHOD_collection_release) {
            CreatureRef creature;
            read_body(&reader, SLOT_OF(CreatureRef, &creature));
            PlayerId caller = ledger_id(&rig->ledger, wire->device->name);
            rig->ledger.creatures[creature.id].is_let_go_by[caller] = true;
        }
        purse_note_call(&reader, wire->device->name, call);
    }
    reader_free(&reader);
}

// The last views in one write.
typedef struct Told {
    TrainerView trainer;
    FightView fight;
} Told;

// What these did ends with the connection, so a repeat on the next one runs afresh.
static bool may_have_lapsed(const Method *method) {
    return method->id == METHOD_challenge_send || method->id == METHOD_challenge_rematch ||
           method->id == METHOD_ladder_join || method->id == METHOD_company_invite ||
           method->id == METHOD_company_gather;
}

static void read_response(Reader *reader, Wire *wire, Told *told) {
    Rig *rig = reader->rig;
    const TappedCall *call = tapped(wire, reader->rpc.id);
    REQUIRE(rig, call->id == reader->rpc.id, "The server answered a call that was not made.");
    const Method *method = call->method;
    bool is_change = method->impact == IMPACT_CHANGE;
    bool was_applied = is_change && ledger_has_op(&rig->ledger, call->op);
    if (reader->rpc.error) {
        ErrorBody error;
        read_body(reader, SLOT_OF(ErrorBody, &error));
        rig->sights.stale_offers += error_find(error.code) == ERROR_STALE_OFFER;
        // A client that has hung up may have sent the call again, with more luck.
        REQUIRE(rig,
                !was_applied || may_have_lapsed(method) || !wire->has_client ||
                    error_find(error.code) == ERROR_RATE_LIMITED,
                "%s was applied, yet refused with %s.", method->name, error.code);
        return;
    }
    REQUIRE(rig, was_applied || !is_change, "%s was answered before it was stored.", method->name);
    secrets_check_result(reader, wire, method->id);
    if (method->id == METHOD_trainer_get) {
        read_body(reader, SLOT_OF(TrainerView, &told->trainer));
    } else if (method->id == METHOD_battle_get) {
        read_body(reader, SLOT_OF(FightView, &told->fight));
    }
}

static void read_event(Reader *reader, Wire *wire, Told *told) {
    EventId id = event_find(reader->rpc.name)->id;
    secrets_check_event(reader, wire, id);
    if (id == EVENT_trainer_update) {
        read_body(reader, SLOT_OF(TrainerView, &told->trainer));
    } else if (id == EVENT_battle_update) {
        const FightView *view = &told->fight;
        read_body(reader, SLOT_OF(FightView, &told->fight));
        reader->rig->sights.catches += view->has_result && view->result == RESULT_CAUGHT;
        reader->rig->sights.player_battles +=
            view->has_result && view->kind == FIGHT_BATTLE && view->result == RESULT_WON;
    }
}

void check_output(Rig *rig, Wire *wire, const Output *output) {
    Reader reader = {.rig = rig, .rest = output->bytes};
    Told told = {0};
    secrets_check_bytes(rig, wire, output->bytes);
    while (read_frame(&reader)) {
        if (reader.rpc.kind == RPC_RESPONSE) {
            read_response(&reader, wire, &told);
        } else {
            read_event(&reader, wire, &told);
        }
    }
    // One batch can hold several changes, so only the last view is the disk; and a closed connection misses the last.
    if (told.trainer.id != 0 && !output->is_final) {
        check_trainer(rig, wire->device->name, &told.trainer);
    }
    if (told.fight.id != 0 && !output->is_final) {
        check_fight(rig, wire->device->name, &told.fight);
    }
    reader_free(&reader);
}

static void check_memory(Rig *rig, const Device *device) {
    const Client *client = device->client;
    const Loaded *stored = ledger_find(&rig->ledger, device->name);
    REQUIRE(rig, stored, "%s's account was lost.", device->name);
    for (int i = 0; i < client_trainer(client)->companions_count; i++) {
        const CreatureView *view = &client_trainer(client)->companions[i];
        REQUIRE(rig, rig->ledger.creatures[view->id].level >= view->level, "%s's companion went back.", device->name);
    }
    const FightView *view = &client_fight(client)->view;
    const Fight *fight = stored->fight;
    REQUIRE(rig,
            view->id == 0 || ledger_has_left(&rig->ledger, view->id, device->name) ||
                (fight && (fight->id > view->id || (fight->id == view->id && fight->turn >= view->turn))),
            "%s's fight went back.", device->name);
}

void check_memories(Rig *rig) {
    for (int i = 0; i < rig->device_count; i++) {
        if (link_has_logged_in(&rig->devices[i].client->link)) {
            check_memory(rig, &rig->devices[i]);
        }
    }
}

static bool blocks(const Rig *rig, const Device *blocker, const Device *blocked) {
    const StoredPlayer *stored = &ledger_find(&rig->ledger, blocker->name)->players[0];
    bool is_found = false;
    for (const Contact *contact = stored->contacts; contact < stored->contacts + stored->contact_count; contact++) {
        is_found |= contact->relation == RELATION_BLOCKED && text_equal(contact->name, blocked->name);
    }
    return is_found;
}

static void check_neighbours(Rig *rig, const Device *device) {
    const WorldMirror *world = client_world(device->client);
    int expected = 0;
    for (const Device *other = rig->devices; other < rig->devices + rig->device_count; other++) {
        expected += other != device && text_equal(client_world(other->client)->confirmed.map, world->confirmed.map) &&
                    !blocks(rig, device, other) && !blocks(rig, other, device);
    }
    REQUIRE(rig, world->neighbour_count == expected, "%s sees %d players, not %d.", device->name,
            world->neighbour_count, expected);
    for (const Neighbour *seen = world->neighbours; seen < world->neighbours + world->neighbour_count; seen++) {
        REQUIRE(rig, point_equal(seen->at, ledger_find(&rig->ledger, seen->name)->players[0].trainer.place.at),
                "%s sees %s in the wrong place.", device->name, seen->name);
    }
}

static bool is_shown(const Trades *shown, const Trade *trade) {
    bool is_found = false;
    for (const TradeView *view = shown->trades; view < shown->trades + shown->trades_count; view++) {
        is_found |= view->id == trade->id && view->give.id == trade->give.creature.id &&
                    view->want.id == trade->want.creature.id;
    }
    return is_found;
}

// An offer whose creature has moved on stays stored, unannounced, until it is touched. It may be shown or not.
static void check_offers(Rig *rig, const Device *device, const StoredPlayer *stored) {
    const Trades *shown = &client_trades(device->client)->list;
    int matched = 0;
    for (const Trade *trade = stored->trades; trade < stored->trades + stored->trade_count; trade++) {
        REQUIRE(rig, is_shown(shown, trade) || !trade_is_live(rig->host.server, trade), "%s is not shown offer %d.",
                device->name, (int)trade->id);
        matched += is_shown(shown, trade);
    }
    REQUIRE(rig, matched == shown->trades_count, "%s is shown an offer that has ended.", device->name);
    rig->sights.mirrored_offers += matched;
}

// A place in a queue or among watchers is not stored, so these two are held against the core's memory.
static void check_queue(Rig *rig, const Device *device, const QueueEntry *seeker) {
    const LadderMirror *ladder = client_ladder(device->client);
    REQUIRE(rig,
            ladder->is_queued == (seeker != NULL) &&
                (!seeker || (ladder->kind == seeker->kind && ladder->offers_stand_in == seeker->was_offered_stand_in)),
            "%s is wrong about the queue.", device->name);
    rig->sights.mirrored_queues += seeker != NULL;
}

static void check_watching(Rig *rig, const Device *device, const LiveFight *watched) {
    const WatchMirror *watch = client_watch(device->client);
    const FightView *view = &watch->fight.view;
    FightId shown = view->has_result ? 0 : watch->id;
    REQUIRE(rig, shown == (watched ? watched->fight.id : 0), "%s is wrong about watching fight %d.", device->name,
            (int)(watched ? watched->fight.id : shown));
    REQUIRE(rig,
            !watched || (view->turn == watched->fight.turn &&
                         shows_seat(&view->you, &watched->fight, fight_leader(&watched->fight, TEAM_FIRST)) &&
                         shows_seat(&view->foe, &watched->fight, fight_leader(&watched->fight, TEAM_SECOND))),
            "%s watches a fight that differs from the server's.", device->name);
    rig->sights.mirrored_watchers += watched != NULL;
}

// An import refuses what no trainer could have, so it must pass whatever play has made.
static void check_could_travel(Rig *rig, const Player *player) {
    Arena arena = {0};
    Arrival arrival;
    Problem problem = {""};
    TrainerFile file = export_trainer(sim_content(), &arena, player);
    bool is_passed = import_check(&file, sim_content(), &arrival, &problem);
    arrival_free(&arrival);
    arena_free(&arena);
    REQUIRE(rig, is_passed, "%s could not be imported. %s", player->account.name, problem.text);
}

static void check_mirror(Rig *rig, const Device *device) {
    const Client *client = device->client;
    const char *name = device->name;
    REQUIRE(rig, client->link.state == LINK_READY && client->link.calls.count == 0 && client->link.pause[0] == '\0',
            "%s never became quiet, and awaits %s. %s%s", name,
            client->link.calls.count > 0 ? methods[client->link.calls.pending[0].method].name : "nothing",
            client->link.problem, client->link.pause);
    check_trainer(rig, name, client_trainer(client));
    const Loaded *stored = ledger_find(&rig->ledger, name);
    const Player *player = players_find_id(rig->host.server, stored->players[0].account.id);
    check_offers(rig, device, &stored->players[0]);
    check_could_travel(rig, player);
    check_queue(rig, device, queue_entry_of(player));
    check_watching(rig, device, watched_by(player));
    const Place *place = &stored->players[0].trainer.place;
    REQUIRE(rig,
            text_equal(client_world(client)->confirmed.map, place->map) &&
                point_equal(world_position(client), place->at),
            "%s is shown in the wrong place.", name);
    if (client_fight(client)->is_open) {
        check_fight(rig, name, &client_fight(client)->view);
    }
    if (!stored->fight || fight_is_over(stored->fight)) {
        check_neighbours(rig, device);
        return;
    }
    bool may_choose = fight_choices(stored->fight, sim_content(), stored_seat(stored), &(Pack){0}).count > 0;
    REQUIRE(rig, client_fight(client)->is_open && may_choose == (client_fight(client)->view.choices_count > 0),
            "%s does not know whose turn it is.", name);
}

void check_mirrors(Rig *rig) {
    for (int i = 0; i < rig->device_count; i++) {
        check_mirror(rig, &rig->devices[i]);
    }
}
