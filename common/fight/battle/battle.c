// A battle's set-up and its choices. round.c plays them out.
#include "common/fight/battle/battle.h"

#include "common/base/number.h"
#include "common/fight/battle/spots.h"

#include <assert.h>

void battle_add_creature(Battle *battle, SpotId spot, const Creature *creature) {
    BattleParty *party = PARTY_AT(battle, spot);
    assert(party->count < PARTY_MAX);
    party->members[party->count++] = (BattleCreature){.creature = *creature};
}

static void announce_lead(Battle *battle, SpotId spot, Happenings *happenings) {
    PLACE_AT(battle, spot)->stint.glow += PARTY_AT(battle, spot)->boons.glow;
    ContenderId entering = battle_active(battle, spot);
    int place = battle_place_number(battle, spot);
    happenings_add(happenings, (Happening){.kind = HAPPENED_ENTER,
                                           .actor = entering,
                                           .target = entering,
                                           .actor_place = place,
                                           .target_place = place,
                                           .hp = CREATURE_AT(battle, spot)->creature.hp});
}

void battle_begin(Battle *battle, Happenings *happenings) {
    for (SpotId first = TEAM_SECOND; first >= TEAM_FIRST; first--) {
        BattleParty *party = PARTY_AT(battle, first);
        assert(party_standing(party) > 0);
        while (!battle_is_up(battle, first)) {
            party->places[0].active++;
        }
        announce_lead(battle, first, happenings);
        if (battle->is_double) {
            assert(party_standing(party) == party->count); // nobody brings the fainted to a double battle
            party->places[1].active = int_max(1, party->friends_from);
        }
        if (battle_has_partner(battle, first)) {
            announce_lead(battle, spot_partner(first), happenings);
        }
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

SpotId battle_awaited_spot(const Battle *battle, SeatId seat) {
    if (!battle->is_double) {
        return battle_awaits_spot(battle, seat) ? seat : SPOT_NONE;
    }
    for (SpotId spot = battle_spot_of(battle, seat); spot < PLACES_MAX; spot += TEAM_COUNT) {
        if (battle_seat_at(battle, spot) == seat && battle_awaits_spot(battle, spot)) {
            return spot;
        }
    }
    return SPOT_NONE;
}

static inline Refusal check_item(const Battle *battle, SpotId spot, Item item, const Species *species) {
    if (PARTY_AT(battle, spot)->item_used[battle_commander(battle, spot)][item]) {
        return REFUSAL_ITEM_USED;
    }
    const BattleCreature *active = CREATURE_AT(battle, spot);
    bool helps = item == ITEM_POTION ? active->creature.hp < creature_max_hp(&active->creature, species)
                                     : active->status_rounds[item_cures(item)] > 0;
    return helps ? REFUSAL_NONE : REFUSAL_ITEM_NEEDLESS;
}

static inline Refusal check_switch(const Battle *battle, SpotId spot, int slot) {
    const BattleParty *party = PARTY_AT(battle, spot);
    if (slot < 0 || slot >= party->count || !party_is_reserve(battle, party, slot)) {
        return REFUSAL_BAD_SLOT;
    }
    if (party_owner(party, slot) != battle_commander(battle, spot)) {
        return REFUSAL_FRIENDS_RESERVE;
    }
    return PLACE_AT(battle, spot)->stint.tether_rounds > 0 && battle_is_up(battle, spot) ? REFUSAL_TETHERED
                                                                                         : REFUSAL_NONE;
}

static Refusal check_special(const Battle *battle, SpotId spot, const Species *species) {
    const Creature *creature = &CREATURE_AT(battle, spot)->creature;
    if (creature->hp <= battle_special_cost(battle, spot, species)) {
        return REFUSAL_NOT_ENOUGH_HP;
    }
    return PLACE_AT(battle, spot)->stint.hush_rounds > 0 ? REFUSAL_HUSHED : REFUSAL_NONE;
}

static Refusal check_lantern(const Pack *pack, Lantern lantern) {
    if (pack->lanterns[lantern] == 0) {
        return REFUSAL_NO_LANTERN;
    }
    return pack->lodge_is_full ? REFUSAL_LODGE_FULL : REFUSAL_NONE;
}

static inline bool is_offered(const Battle *battle, SpotId spot, Action action) {
    switch (action) {
    case ACTION_ATTACK:
    case ACTION_SPECIAL:
    case ACTION_DEFEND:
    case ACTION_SLIP:
    case ACTION_SWITCH: return true;
    case ACTION_ITEM: return !battle->is_wild || spot == SEAT_FIRST;
    case ACTION_HOLD_BACK:
    case ACTION_LANTERN:
    case ACTION_RUN: return battle->is_wild && spot == SEAT_FIRST;
    case ACTION_FORFEIT: return !battle->is_wild;
    default: return false;
    }
}

// The one test of whether a choice may be made for a place that is awaited. `species` is that of its creature.
static inline __attribute__((always_inline)) Refusal check(const Battle *battle, SpotId spot, Choice choice,
                                                           const Pack *pack, const Species *species) {
    if (!is_offered(battle, spot, choice.action)) {
        return REFUSAL_NOT_HERE;
    }
    if (!battle_is_up(battle, spot) && choice.action != ACTION_SWITCH && choice.action != ACTION_FORFEIT) {
        return REFUSAL_MUST_SWITCH;
    }
    if (battle->is_double && battle_is_claimed(battle, spot, &choice)) {
        return REFUSAL_CLAIMED;
    }
    switch (choice.action) {
    case ACTION_SPECIAL: return check_special(battle, spot, species);
    case ACTION_DEFEND: return PLACE_AT(battle, spot)->defended_last ? REFUSAL_DEFENDED_LAST : REFUSAL_NONE;
    case ACTION_ITEM: return check_item(battle, spot, choice.item, species);
    case ACTION_SLIP:
        return species->normal.effect == EFFECT_SLIP ? check_switch(battle, spot, choice.target.slot)
                                                     : REFUSAL_CANNOT_SLIP;
    case ACTION_SWITCH: return check_switch(battle, spot, choice.target.slot);
    case ACTION_LANTERN: return check_lantern(pack, choice.lantern);
    default: return REFUSAL_NONE;
    }
}

// A list of choices being made.
typedef struct Menu {
    const Battle *battle;
    const Pack *pack;
    const Species *species;
    Choices *choices;
    SpotId spot;
    ContenderId actor;
    int place;
    SpotId foes[TEAM_PLACES]; // those who can be struck
    int foe_count;
} Menu;

static inline __attribute__((always_inline)) void add_to_menu(Menu *menu, Choice choice) {
    choice.actor = menu->actor;
    choice.actor_place = menu->place;
    menu->choices->list[menu->choices->count++] = choice;
}

// Inlined with a constant action, `check` shrinks to the one test that applies.
static inline __attribute__((always_inline)) void offer(Menu *menu, Choice choice) {
    if (check(menu->battle, menu->spot, choice, menu->pack, menu->species) == REFUSAL_NONE) {
        add_to_menu(menu, choice);
    }
}

static inline __attribute__((always_inline)) void offer_at_each_foe(Menu *menu, Choice choice) {
    if (check(menu->battle, menu->spot, choice, menu->pack, menu->species) != REFUSAL_NONE) {
        return;
    }
    for (int i = 0; i < menu->foe_count; i++) {
        if (choice.action != ACTION_SLIP) {
            choice.target = battle_active(menu->battle, menu->foes[i]);
        }
        choice.target_place = battle_place_number(menu->battle, menu->foes[i]);
        add_to_menu(menu, choice);
    }
}

static inline __attribute__((always_inline)) void offer_lanterns(Menu *menu, const Content *content) {
    const BattleCreature *foe = CREATURE_AT(menu->battle, menu->foes[0]);
    int foe_max_hp = battle_creature_max_hp(foe, content);
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        int odds = catch_odds(lantern, battle_creature_species(foe, content), foe->creature.hp, foe_max_hp);
        offer_at_each_foe(menu, (Choice){.action = ACTION_LANTERN, .lantern = lantern, .odds = odds});
    }
}

// Five actions have one entry each in a wild battle, which has the most choices. A reserve may be switched or slipped
// to.
_Static_assert(5 + ITEM_COUNT + 2 * (PARTY_MAX - 1) + LANTERN_COUNT <= CHOICES_MAX, "every choice fits");

// `restrict` and `flatten` let the compiler read the battle once for the whole list.
__attribute__((flatten)) void battle_list_choices(const Battle *restrict battle, const Content *content, SeatId seat,
                                                  const Pack *pack, Choices *restrict choices) {
    choices->count = 0;
    SpotId spot = battle_awaited_spot(battle, seat);
    if (spot == SPOT_NONE) {
        return;
    }
    ContenderId actor = battle_active(battle, spot);
    SpotId foe = battle_target(battle, spot, 0);
    Menu menu = {.battle = battle,
                 .pack = pack,
                 .species = battle_creature_species(CREATURE_AT(battle, spot), content),
                 .choices = choices,
                 .spot = spot,
                 .actor = actor,
                 .place = battle_place_number(battle, spot),
                 .foes = {foe, spot_partner(foe)},
                 .foe_count = 1 + battle_has_partner(battle, foe)};
    offer_at_each_foe(&menu, (Choice){.action = ACTION_ATTACK});
    offer_at_each_foe(&menu, (Choice){.action = ACTION_SPECIAL});
    offer(&menu, (Choice){.action = ACTION_DEFEND, .target = actor});
    offer_at_each_foe(&menu, (Choice){.action = ACTION_HOLD_BACK});
    for (Item item = 0; item < ITEM_COUNT; item++) {
        offer(&menu, (Choice){.action = ACTION_ITEM, .target = actor, .item = item});
    }
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        offer(&menu, (Choice){.action = ACTION_SWITCH, .target = {seat, slot}});
    }
    for (int slot = 0; slot < PARTY_MAX && menu.species->normal.effect == EFFECT_SLIP; slot++) {
        offer_at_each_foe(&menu, (Choice){.action = ACTION_SLIP, .target = {seat, slot}});
    }
    if (is_offered(battle, spot, ACTION_LANTERN)) {
        offer_lanterns(&menu, content);
    }
    offer(&menu, (Choice){.action = ACTION_RUN, .target = actor});
    offer(&menu, (Choice){.action = ACTION_FORFEIT, .target = actor});
}

// Checks the places that a choice names in a double battle, and fills in those that it leaves out.
static Refusal fill_in_places(const Battle *battle, SpotId spot, Choice *choice) {
    int place = battle_place_number(battle, spot);
    int aim = choice->target_place;
    if (choice->actor_place != 0 && choice->actor_place != place && choice->action != ACTION_FORFEIT) {
        return REFUSAL_WRONG_PLACE;
    }
    choice->actor = battle_active(battle, spot);
    choice->actor_place = place;
    choice->target_place = 0;
    if (choice->action != ACTION_ATTACK && choice->action != ACTION_SPECIAL && choice->action != ACTION_SLIP) {
        return REFUSAL_NONE;
    }
    if (aim < 0 || aim > PLACES_MAX || (aim > 0 && spot_team(spot_at(aim)) == spot_team(spot))) {
        return REFUSAL_NOT_A_FOE;
    }
    choice->target_place = battle_place_number(battle, battle_target(battle, spot, aim));
    return aim == 0 || aim == choice->target_place ? REFUSAL_NONE : REFUSAL_TARGET_FALLEN;
}

Refusal battle_choose(Battle *battle, const Content *content, SeatId seat, Choice choice, const Pack *pack) {
    if (battle->verdict != VERDICT_OPEN) {
        return REFUSAL_OVER;
    }
    SpotId spot = choice.action == ACTION_FORFEIT ? battle_spot_of(battle, seat) : battle_awaited_spot(battle, seat);
    if (spot == SPOT_NONE) {
        return REFUSAL_WAITING;
    }
    Refusal refusal = check(battle, spot, choice, pack, battle_creature_species(CREATURE_AT(battle, spot), content));
    if (refusal == REFUSAL_NONE && battle->is_double) {
        refusal = fill_in_places(battle, spot, &choice);
    }
    if (refusal == REFUSAL_NONE) {
        PLACE_AT(battle, spot)->choice = choice;
        PLACE_AT(battle, spot)->has_choice = true;
    }
    return refusal;
}
