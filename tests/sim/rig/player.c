#include "tests/sim/rig/player.h"

#include "client/model/company/gathering.h"
#include "client/model/fights/challenges.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/guards/guards.h"
#include "client/model/moderation/cautions.h"
#include "client/model/trainers/collection.h"
#include "client/model/trainers/growth.h"
#include "client/model/trainers/level_ups.h"
#include "client/model/trainers/opening.h"
#include "client/model/trainers/trainer.h"
#include "client/model/welcome/welcome.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/roamers.h"
#include "client/model/world/sunrise.h"
#include "client/model/world/world.h"
#include "client/session/login.h"
#include "tests/sim/rig/routes.h"

static int pick(Rig *rig, int count) {
    return rng_between(&rig->rng, 0, count - 1);
}

static void log_in(Rig *rig, Client *client, const char *name) {
    // After a refusal, the account may or may not exist.
    bool returns = client->link.problem[0] != '\0' && rng_coin(&rig->rng);
    login_submit(&client->link, returns ? LOGIN_RETURNING : LOGIN_NEW, name, SIM_PASSWORD);
}

static void walk_to(Client *client, Landmark landmark) {
    Direction direction;
    if (route_toward(world_map(client), world_position(client), landmark, &direction)) {
        world_walk(client, direction);
    }
}

void player_hunt(Rig *rig, Client *client) {
    const Map *map = world_map(client);
    if (!map) {
        return;
    }
    Point at = world_position(client);
    Direction direction = (Direction)pick(rig, DIRECTION_COUNT);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        direction = roamers_at(client, point_toward(at, way)) != NO_ROAMER ? way : direction;
    }
    if (is_wild_ground(map, at) && is_wild_ground(map, point_toward(at, direction))) {
        roamers_walk(client, direction);
    } else {
        walk_to(client, LANDMARK_WILD);
    }
}

// A quarter of the players at a time.
static bool seeks_prize(const Client *client) {
    return (client->now_ms / 30000 + client_trainer(client)->id) % 4 == 0;
}

static void roam(Rig *rig, Client *client) {
    const WorldMirror *world = client_world(client);
    int roll = pick(rig, 200);
    const GatheringView *gathering = &client_gathering(client)->view;
    if (gathering->open) {
        if (roll < 20 && (roll < 2 || !text_equal(gathering->from, client->link.player_name))) {
            calls_make(client, REQUEST(company_answer, {roll != 0, gathering->id}), NULL, 0);
        }
    } else if (client_challenges(client)->received_count > 0 && roll < 60) {
        challenges_answer(client, roll < 45);
    } else if (roll == 0 && world->neighbour_count > 0) {
        challenges_send(client, world->neighbours[pick(rig, world->neighbour_count)].name,
                        rng_percent(&rig->rng, 40) ? MATCH_DUEL : MATCH_BATTLE);
    } else if (roll < 6 && client_challenges(client)->sent_to[0] != '\0') {
        challenges_withdraw(client);
    } else if (roll < 12) {
        flow_turn_to(client, roll == 11 ? STAGE_BESTIARY : STAGE_COLLECTION);
    } else if (client_trainer(client)->coins >= lantern_price(LANTERN_PLAIN) && world_map(client)) {
        walk_to(client, LANDMARK_SHOP);
    } else if ((rig->is_sociable || seeks_prize(client)) && world_map(client)) {
        walk_to(client, LANDMARK_PRIZE);
    } else if (client_trainer(client)->lanterns_count <= 4 && world_map(client)) {
        walk_to(client, LANDMARK_LODGE);
    } else {
        player_hunt(rig, client);
    }
}

static void talk(Rig *rig, Client *client, Aim aim) {
    const Dialogue *dialogue = client_dialogue(client);
    if (aim != AIM_PLAY || !dialogue_is_offering(dialogue) || client->link.calls.count > 2 ||
        rng_percent(&rig->rng, 20)) {
        dialogue_turn_page(client);
    } else if (dialogue->ware_count > 0) {
        dialogue_buy(client, dialogue->wares[pick(rig, dialogue->ware_count)].lantern);
    } else {
        dialogue_take_offer(client, pick(rig, dialogue->offer_count));
    }
}

static void tend(Rig *rig, Client *client) {
    const CreatureView *row = browser_row(client_browser(client), client_browser(client)->cursor);
    char name[NAME_SIZE];
    if (!row || client->link.calls.count > 2) {
        return;
    }
    switch (pick(rig, 10)) {
    case 0:
        text_format(name, sizeof name, "Pet %d", pick(rig, 1000));
        collection_rename(client, row->id, name);
        break;
    case 1: collection_release(client, row->id); break;
    case 2: party_lead_with(client, row->id); break;
    case 3: party_toggle(client, row->id); break;
    case 4:
    case 5: browser_move(client, pick(rig, client_browser(client)->page.total)); break;
    default: flow_turn_to(client, STAGE_WORLD); break;
    }
}

static void choose(Rig *rig, Client *client) {
    const FightView *view = &client_fight(client)->view;
    const ChoiceView *variants[CHOICES_MAX];
    int count = fight_variants(client, rng_percent(&rig->rng, 35) ? ACTION_LANTERN : ACTION_ATTACK, variants);
    bool is_whim = count == 0 || rng_percent(&rig->rng, 25);
    fight_make_choice(client, is_whim ? view->choices[pick(rig, view->choices_count)] : *variants[pick(rig, count)]);
}

static void fight(Rig *rig, Client *client, Aim aim) {
    switch (fight_phase(client)) {
    case PHASE_PLAYING: fight_hurry(client); break;
    case PHASE_CHOOSING: choose(rig, client); break;
    case PHASE_OVER: fight_leave(client); break;
    case PHASE_WAITING:
        if (aim == AIM_PLAY && pick(rig, 200) == 0) {
            fight_forfeit(client);
        }
        break;
    }
}

static void consider_growth(Rig *rig, Client *client) {
    if (client_growth(client)->has_grown || rng_percent(&rig->rng, 20)) {
        growth_close(client);
    } else {
        growth_accept(client);
    }
}

static void dial(Rig *rig, Device *device) {
    const char *why = device->client->link.problem;
    // Only a first connection may be given up for good.
    REQUIRE(rig, why[0] == '\0' || text_equal(why, WIRE_LOST), "%s was put out of the game: %s", device->name, why);
    link_open(&device->client->link, &(Target){0});
}

static bool has_met(const Client *client, Aim aim) {
    bool has_arrived = client_has_trainer(client) && client->link.state == LINK_READY;
    return aim == AIM_ARRIVE
               ? has_arrived
               : aim == AIM_FINISH && has_arrived && flow_stage(client) == STAGE_WORLD && client->link.calls.count == 0;
}

void player_act(Rig *rig, Device *device, Aim aim) {
    Client *client = rig_touch(rig, device);
    if (has_met(client, aim)) {
        return;
    }
    switch (flow_stage(client)) {
    case STAGE_TITLE: dial(rig, device); break;
    case STAGE_LOGIN: log_in(rig, client, device->name); break;
    case STAGE_RACE:
    case STAGE_ARCHETYPE:
    case STAGE_STARTER:
        opening_pick(client, pick(rig, opening_option_count(client_opening(client))));
        opening_go_on(client);
        break;
    case STAGE_RIVAL: opening_name_rival(client, "Rook"); break;
    case STAGE_SUNRISE: sunrise_turn_page(client); break;
    case STAGE_TALK: talk(rig, client, aim); break;
    case STAGE_FIGHT: fight(rig, client, aim); break;
    case STAGE_GROWTH: consider_growth(rig, client); break;
    case STAGE_COLLECTION: tend(rig, client); break;
    case STAGE_LEVEL_UP: level_ups_close_oldest(client); break;
    case STAGE_WELCOME: welcome_close(client); break;
    case STAGE_CAUTION: cautions_close_next(client); break;
    case STAGE_DIGEST: guards_close_digest(client); break;
    case STAGE_WORLD:
        if (aim == AIM_PLAY) {
            roam(rig, client);
        }
        break;
    case STAGE_WATCH:
        if (aim != AIM_PLAY || rng_percent(&rig->rng, 1)) {
            flow_turn_to(client, STAGE_WORLD);
        }
        break;
    case STAGE_CONNECTING:
    case STAGE_NAME:
    case STAGE_COUNT: break;
    default: flow_turn_to(client, STAGE_WORLD); break;
    }
}

void players_reach(Rig *rig, Aim aim) {
    const Device *late = rig->devices;
    for (int round = 0; late; round++) {
        REQUIRE(rig, round < 3000, "%s is stuck at stage %d.", late->name, (int)flow_stage(late->client));
        for (int i = 0; i < rig->device_count; i++) {
            player_act(rig, &rig->devices[i], aim);
        }
        rig_run(rig, 100);
        late = NULL;
        for (int i = 0; i < rig->device_count; i++) {
            late = has_met(rig->devices[i].client, aim) ? late : &rig->devices[i];
        }
    }
}
