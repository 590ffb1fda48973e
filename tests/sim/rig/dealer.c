#include "tests/sim/rig/dealer.h"

#include "client/model/company/company.h"
#include "client/model/flow.h"
#include "client/model/ladder/ladder.h"
#include "client/model/trainers/collection.h"
#include "client/model/watching/watch.h"
#include "tests/sim/rig/player.h"
#include "tests/sim/rig/secrets.h"

enum { KEPT_CREATURES = 6 };

// Any stretch of this is a team that the ladder takes.
static const int STARTERS_AND_KIN[] = {9, 2, 6, 3, 8, 5, 1, 7, 4};

static int pick(Rig *rig, int count) {
    return rng_between(&rig->rng, 0, count - 1);
}

// NULL until the device's player has a trainer on the disk.
static const StoredPlayer *stored_for(const Rig *rig, const Device *device) {
    const Loaded *loaded = ledger_find(&rig->ledger, device->name);
    return loaded && loaded->players[0].has_trainer ? &loaded->players[0] : NULL;
}

static bool is_ready(const Rig *rig, const Device *device) {
    return device->client->link.state == LINK_READY && device->client->link.calls.count == 0 && stored_for(rig, device);
}

static void make(Rig *rig, Device *device, const Request *request) {
    calls_make(rig_touch(rig, device), request, NULL, 0);
}

static CreatureId any_creature(Rig *rig, const StoredPlayer *player) {
    return player->creatures[pick(rig, player->creature_count)].creature.id;
}

void dealer_trade(Rig *rig, Device *device) {
    const StoredPlayer *other = stored_for(rig, &rig->devices[pick(rig, rig->device_count)]);
    if (!is_ready(rig, device) || !other) {
        return;
    }
    const StoredPlayer *own = stored_for(rig, device);
    const Trade *trade = own->trade_count > 0 ? &own->trades[pick(rig, own->trade_count)] : NULL;
    bool is_received = trade && trade->want.owner == own->account.id;
    int roll = pick(rig, 200);
    if (roll == 0 && own->creature_count > KEPT_CREATURES) {
        make(rig, device, REQUEST(collection_release, {any_creature(rig, own)}));
    } else if (trade && roll < 8) {
        make(rig, device, is_received ? REQUEST(trade_decline, {trade->id}) : REQUEST(trade_withdraw, {trade->id}));
    } else if (is_received) {
        make(rig, device, REQUEST(trade_accept, {trade->id}));
    } else if (own->trade_count < 3) {
        CreatureId give = any_creature(rig, own);
        make(rig, device, REQUEST(trade_offer, {other->account.name, give, any_creature(rig, other)}));
    }
}

// One of the last fights between players, private or not.
static FightId any_match(Rig *rig) {
    FightId id = rig->ledger.ids.last[ID_FIGHT];
    for (int skips = pick(rig, 3); id > 1 && (!rig->ledger.fights[id].is_between_players || skips-- > 0);) {
        id--;
    }
    return id;
}

void dealer_watch(Rig *rig, Device *device) {
    if (is_ready(rig, device) && flow_stage(device->client) == STAGE_WORLD) {
        watch_join(rig_touch(rig, device), any_match(rig));
    }
}

void dealer_mingle(Rig *rig, Device *device) {
    if (!is_ready(rig, device)) {
        return;
    }
    const char *name = rig->devices[pick(rig, rig->device_count)].name;
    char whisper[CHAT_SIZE];
    text_format(whisper, sizeof whisper, WHISPER_FORMAT, device->name, name);
    MatchKind kind = (MatchKind)pick(rig, MATCH_KIND_COUNT);
    Relation relation = rng_percent(&rig->rng, 10) ? RELATION_BLOCKED : RELATION_FRIEND;
    const int *team = STARTERS_AND_KIN + pick(rig, 4);
    const Request *requests[] = {
        REQUEST(ladder_join, {.kind = kind}),
        REQUEST(ladder_join, {.kind = kind, .is_private = true}),
        REQUEST(ladder_leave, {0}),
        REQUEST(ladder_stand_in, {0}),
        REQUEST(ladder_leaders, {0}),
        REQUEST(challenge_send, {.to = name, .kind = kind, .levelled = true}),
        REQUEST(challenge_send, {.to = name, .format = "quick"}),
        REQUEST(challenge_send, {.to = name, .team = team, .team_count = TEAM_SPECIES_MAX}),
        REQUEST(challenge_send, {.to = name, .is_double = true}),
        REQUEST(challenge_send,
                {.to = name, .is_double = true, .team = team, .team_count = 1 + pick(rig, TEAM_SPECIES_MAX)}),
        REQUEST(team_save, {.name = name, .species = team, .species_count = TEAM_SPECIES_MAX}),
        REQUEST(challenge_accept, {.from = name}),
        REQUEST(challenge_rematch, {0}),
        REQUEST(watch_list, {0}),
        REQUEST(replay_list, {.name = name}),
        REQUEST(replay_get, {any_match(rig)}),
        REQUEST(player_online, {0}),
        REQUEST(chat_say, {.text = whisper, .to = name, .channel = CHANNEL_PRIVATE}),
        REQUEST(player_profile, {.name = name}),
        REQUEST(player_relate, {name, relation}),
        REQUEST(chat_say, {.text = "Hello", .channel = CHANNEL_SERVER}),
    };
    make(rig, device, requests[pick(rig, COUNT_OF(requests))]);
}

void dealer_dress(Rig *rig, Device *device) {
    Finery item = (Finery)pick(rig, FINERY_COUNT);
    Deed deed = rng_coin(&rig->rng) ? DEED_fair_trader : (Deed)pick(rig, DEED_COUNT);
    const Request *requests[] = {
        REQUEST(wardrobe_buy, {item}),
        REQUEST(wardrobe_wear, {item, rng_percent(&rig->rng, 20)}),
        REQUEST(deed_wear, {words_at(&deed_words, (int)deed)}),
    };
    if (is_ready(rig, device)) {
        make(rig, device, requests[pick(rig, COUNT_OF(requests))]);
    }
}

// Each mostly asks the one beside them, so that there are several companies.
void dealer_keep_company(Rig *rig, Device *device) {
    if (!is_ready(rig, device)) {
        return;
    }
    const CompanyMirror *company = client_company(device->client);
    int index = (int)(device - rig->devices);
    const char *stranger = rig->devices[pick(rig, rig->device_count)].name;
    const char *friend = rng_percent(&rig->rng, 5) ? stranger : rig->devices[(index ^ 1) % rig->device_count].name;
    int roll = pick(rig, 100);
    if (company->inviter_count > 0) {
        const char *from = company->inviters[0];
        make(rig, device, roll < 90 ? REQUEST(company_accept, {from}) : REQUEST(company_decline, {from}));
    } else if (!company_member(device->client, friend)) {
        make(rig, device, REQUEST(company_invite, {friend}));
    } else if (roll < 3) {
        make(rig, device, REQUEST(company_leave, {0}));
    } else if (roll < 30) {
        make(rig, device, REQUEST(company_travel, {friend}));
    } else {
        make(rig, device, REQUEST(challenge_send, {.to = stranger, .pairs = true, .partner = friend}));
    }
}

void dealers_queue(Rig *rig) {
    MatchKind kind = (MatchKind)pick(rig, MATCH_KIND_COUNT);
    for (Device *device = rig->devices; device < rig->devices + rig->device_count; device++) {
        if (is_ready(rig, device)) {
            bool is_private = rng_percent(&rig->rng, 15);
            const int *team = STARTERS_AND_KIN + pick(rig, 4);
            int size = kind == MATCH_BATTLE ? pick(rig, TEAM_SPECIES_MAX + 1) : 0;
            make(rig, device, REQUEST(ladder_join, {kind, NULL, is_private, team, size, NULL}));
        }
    }
}

void dealer_fight(Rig *rig, Device *device) {
    const Fight *fight = is_ready(rig, device) ? ledger_find(&rig->ledger, device->name)->fight : NULL;
    if (fight && !fight_is_over(fight) && rng_percent(&rig->rng, 15)) {
        make(rig, device, REQUEST(battle_forfeit, {fight->id}));
    } else {
        player_act(rig, device, AIM_FINISH);
    }
}
