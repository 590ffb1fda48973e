#include "tests/sim/rig/storm.h"

#include "client/model/ladder/ladder.h"
#include "tests/sim/rig/dealer.h"
#include "tests/sim/rig/player.h"
#include "tests/sim/rig/weather.h"

static void act(Rig *rig, Device *device) {
    int roll = rng_between(&rig->rng, 0, 399);
    if (roll < 3) {
        dealer_mingle(rig, device);
    } else if (roll < 4) {
        dealer_watch(rig, device);
    } else if (roll < 11) {
        dealer_trade(rig, device);
    } else if (roll < (rig->is_sociable ? 25 : 13)) {
        dealer_keep_company(rig, device);
    } else if (roll < 203) {
        player_act(rig, device, AIM_PLAY);
    }
}

// The first between players that has not ended, or 0.
static FightId find_open_match(const Ledger *ledger) {
    for (FightId id = 1; id <= ledger->ids.last[ID_FIGHT]; id++) {
        if (ledger->fights[id].is_between_players && !ledger->fights[id].has_ended) {
            return id;
        }
    }
    return 0;
}

// Fights begin, and the first player stays out to watch one.
static void begin_last_fights(Rig *rig) {
    calls_make(rig_touch(rig, rig->devices), REQUEST(ladder_leave, {0}), NULL, 0);
    dealers_queue(rig);
    rig_run(rig, 5000);
    dealer_watch(rig, rig->devices);
    check_when_quiet(rig);
}

// Half the players go for good, and the rest never choose again.
static void desert(Rig *rig) {
    for (int i = 1; i < rig->device_count; i++) {
        if (rng_coin(&rig->rng)) {
            rig->devices[i].is_offline = true;
            wire_cut(rig, &rig->devices[i]);
        }
    }
    if (rng_coin(&rig->rng)) {
        host_crash(rig);
    }
    for (int waited_s = 0; find_open_match(&rig->ledger) != 0; waited_s++) {
        REQUIRE(rig, waited_s < 600, "Fight %d never ended.", (int)find_open_match(&rig->ledger));
        rig_run(rig, 1000);
    }
}

void storm_run(Rig *rig, int64_t seconds) {
    static const char *const names[DEVICES_MAX] = {"Ash", "Bryn", "Cora", "Dell", "Esme", "Finn", "Gwen", "Hale",
                                                   "Ivy", "Jude", "Kit",  "Lark", "Moss", "Nell", "Odo",  "Pip"};
    static const int crowds[] = {DEVICES_MAX, 5, 12};
    for (int i = 0; i < crowds[rig->seed % COUNT_OF(crowds)]; i++) {
        rig_add_device(rig, names[i]);
    }
    rig->is_sociable = rig->seed % SOCIABLE_SEED == 0;
    while (rig->now_ms < seconds * 1000) {
        for (int i = 0; i < rig->device_count; i++) {
            act(rig, &rig->devices[i]);
        }
        if (rng_between(&rig->rng, 1, 600) == 1) {
            dealers_queue(rig);
        }
        weather_tick(rig);
    }
    weather_clear(rig);
    begin_last_fights(rig);
    desert(rig);
}
