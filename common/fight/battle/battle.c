// A battle's set-up and its choices. round.c plays them out.
#include "common/fight/battle/battle.h"

#include "common/base/number.h"

#include <assert.h>

void battle_add_creature(Battle *battle, SeatId seat, const Creature *creature) {
    BattleParty *party = &battle->parties[seat];
    assert(party->count < PARTY_MAX);
    party->members[party->count++] = (BattleCreature){.creature = *creature};
}

void battle_begin(Battle *battle, Happenings *happenings) {
    static const SeatId entrances[] = {SEAT_SECOND, SEAT_FIRST};
    for (int i = 0; i < ENGINE_SEAT_COUNT; i++) {
        BattleParty *party = &battle->parties[entrances[i]];
        assert(party_standing(party) > 0);
        while (party_active(party)->creature.hp == 0) {
            party->active++;
        }
        ContenderId entering = {entrances[i], party->active};
        happenings_add(happenings, (Happening){.kind = HAPPENED_ENTER,
                                               .actor = entering,
                                               .target = entering,
                                               .hp = party_active(party)->creature.hp});
    }
}

int special_cost(int max_hp, Trait trait) {
    return trait == TRAIT_THRIFTY ? divide_up(max_hp, 20) : divide_up(max_hp, 10);
}

int bolt_percent(Temper temper, int hp, int max_hp) {
    static const int when_spent[TEMPER_COUNT] = {[TEMPER_PLACID] = 15, [TEMPER_WARY] = 36, [TEMPER_SKITTISH] = 54};
    return when_spent[temper] * (3 * max_hp - 2 * hp) / (3 * max_hp);
}

int potion_strength(int max_hp) {
    return max_hp * 3 / 10;
}

Status item_cures(Item item) {
    static const Status cures[ITEM_COUNT] = {
        [ITEM_BURN_ANTIDOTE] = STATUS_BURN,
        [ITEM_CONFUSION_ANTIDOTE] = STATUS_CONFUSION,
        [ITEM_PARALYSIS_ANTIDOTE] = STATUS_PARALYSIS,
    };
    return cures[item];
}

static bool must_replace(const BattleParty *party) {
    return party_active(party)->creature.hp == 0;
}

bool battle_awaits(const Battle *battle, SeatId seat) {
    const BattleParty *party = &battle->parties[seat];
    return battle->verdict == VERDICT_OPEN && !party->has_choice &&
           (must_replace(party) || !must_replace(&battle->parties[engine_other_seat(seat)]));
}

static Refusal check_item(const BattleParty *party, Item item, const Species *species) {
    if (party->item_used[item]) {
        return REFUSAL_ITEM_USED;
    }
    const BattleCreature *active = party_active(party);
    bool helps = item == ITEM_POTION ? active->creature.hp < creature_max_hp(&active->creature, species)
                                     : active->status_rounds[item_cures(item)] > 0;
    return helps ? REFUSAL_NONE : REFUSAL_ITEM_NEEDLESS;
}

static Refusal check_switch(const BattleParty *party, int slot) {
    bool is_ready = slot >= 0 && slot < party->count && slot != party->active && party->members[slot].creature.hp > 0;
    if (!is_ready) {
        return REFUSAL_BAD_SLOT;
    }
    return party->stint.tether_rounds > 0 && !must_replace(party) ? REFUSAL_TETHERED : REFUSAL_NONE;
}

static Refusal check_special(const BattleParty *party, const Species *species) {
    const Creature *creature = &party_active(party)->creature;
    if (creature->hp <= special_cost(creature_max_hp(creature, species), species->trait)) {
        return REFUSAL_NOT_ENOUGH_HP;
    }
    return party->stint.hush_rounds > 0 ? REFUSAL_HUSHED : REFUSAL_NONE;
}

static Refusal check_lantern(const Pack *pack, Lantern lantern) {
    if (pack->lanterns[lantern] == 0) {
        return REFUSAL_NO_LANTERN;
    }
    return pack->lodge_is_full ? REFUSAL_LODGE_FULL : REFUSAL_NONE;
}

static inline bool is_offered(const Battle *battle, SeatId seat, Action action) {
    switch (action) {
    case ACTION_ATTACK:
    case ACTION_SPECIAL:
    case ACTION_DEFEND:
    case ACTION_SLIP:
    case ACTION_SWITCH: return true;
    case ACTION_ITEM: return !battle->is_wild || seat == SEAT_FIRST;
    case ACTION_HOLD_BACK:
    case ACTION_LANTERN:
    case ACTION_RUN: return battle->is_wild && seat == SEAT_FIRST;
    case ACTION_FORFEIT: return !battle->is_wild;
    default: return false;
    }
}

// The one test of whether a seat that is awaited may make a choice. `species` is its active creature's.
static inline __attribute__((always_inline)) Refusal check(const Battle *battle, SeatId seat, Choice choice,
                                                           const Pack *pack, const Species *species) {
    const BattleParty *party = &battle->parties[seat];
    if (!is_offered(battle, seat, choice.action)) {
        return REFUSAL_NOT_HERE;
    }
    if (must_replace(party) && choice.action != ACTION_SWITCH && choice.action != ACTION_FORFEIT) {
        return REFUSAL_MUST_SWITCH;
    }
    switch (choice.action) {
    case ACTION_SPECIAL: return check_special(party, species);
    case ACTION_DEFEND: return party->defended_last ? REFUSAL_DEFENDED_LAST : REFUSAL_NONE;
    case ACTION_ITEM: return check_item(party, choice.item, species);
    case ACTION_SLIP:
        return species->normal.effect == EFFECT_SLIP ? check_switch(party, choice.target.slot) : REFUSAL_CANNOT_SLIP;
    case ACTION_SWITCH: return check_switch(party, choice.target.slot);
    case ACTION_LANTERN: return check_lantern(pack, choice.lantern);
    default: return REFUSAL_NONE;
    }
}

static const Species *active_species(const Battle *battle, const Content *content, SeatId seat) {
    return battle_creature_species(party_active(&battle->parties[seat]), content);
}

// A list of choices being made.
typedef struct Menu {
    const Battle *battle;
    ContenderId actor;
    ContenderId foe;
    const Pack *pack;
    const Species *species;
    Choices *choices;
} Menu;

// Inlined with a constant action, `check` shrinks to the one test that applies.
static inline __attribute__((always_inline)) void offer(Menu *menu, Choice choice) {
    choice.actor = menu->actor;
    if (check(menu->battle, menu->actor.seat, choice, menu->pack, menu->species) == REFUSAL_NONE) {
        menu->choices->list[menu->choices->count++] = choice;
    }
}

static inline __attribute__((always_inline)) void offer_lanterns(Menu *menu, const Content *content) {
    SeatId other = menu->foe.seat;
    const BattleCreature *foe = party_active(&menu->battle->parties[other]);
    int foe_max_hp = battle_creature_max_hp(foe, content);
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        int odds = catch_odds(lantern, battle_creature_species(foe, content), foe->creature.hp, foe_max_hp);
        offer(menu, (Choice){.action = ACTION_LANTERN, .target = menu->foe, .lantern = lantern, .odds = odds});
    }
}

// Five actions have one entry each in a wild battle, which has the most choices. A reserve may be switched or slipped
// to.
_Static_assert(5 + ITEM_COUNT + 2 * (PARTY_MAX - 1) + LANTERN_COUNT <= CHOICES_MAX, "every choice fits");

void battle_list_choices(const Battle *battle, const Content *content, SeatId seat, const Pack *pack,
                         Choices *choices) {
    choices->count = 0;
    if (!battle_awaits(battle, seat)) {
        return;
    }
    ContenderId actor = battle_active(battle, seat);
    ContenderId foe = battle_active(battle, engine_other_seat(seat));
    Menu menu = {battle, actor, foe, pack, active_species(battle, content, seat), choices};
    offer(&menu, (Choice){.action = ACTION_ATTACK, .target = foe});
    offer(&menu, (Choice){.action = ACTION_SPECIAL, .target = foe});
    offer(&menu, (Choice){.action = ACTION_DEFEND, .target = actor});
    offer(&menu, (Choice){.action = ACTION_HOLD_BACK, .target = foe});
    for (Item item = 0; item < ITEM_COUNT; item++) {
        offer(&menu, (Choice){.action = ACTION_ITEM, .target = actor, .item = item});
    }
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        offer(&menu, (Choice){.action = ACTION_SWITCH, .target = {seat, slot}});
    }
    for (int slot = 0; slot < PARTY_MAX && menu.species->normal.effect == EFFECT_SLIP; slot++) {
        offer(&menu, (Choice){.action = ACTION_SLIP, .target = {seat, slot}});
    }
    if (is_offered(battle, seat, ACTION_LANTERN)) {
        offer_lanterns(&menu, content);
    }
    offer(&menu, (Choice){.action = ACTION_RUN, .target = actor});
    offer(&menu, (Choice){.action = ACTION_FORFEIT, .target = actor});
}

Refusal battle_choose(Battle *battle, const Content *content, SeatId seat, Choice choice, const Pack *pack) {
    if (battle->verdict != VERDICT_OPEN) {
        return REFUSAL_OVER;
    }
    if (!battle_awaits(battle, seat) && choice.action != ACTION_FORFEIT) {
        return REFUSAL_WAITING;
    }
    Refusal refusal = check(battle, seat, choice, pack, active_species(battle, content, seat));
    if (refusal == REFUSAL_NONE) {
        battle->parties[seat].choice = choice;
        battle->parties[seat].has_choice = true;
    }
    return refusal;
}
