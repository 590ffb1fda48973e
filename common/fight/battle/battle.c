// A battle's set-up and its choices. round.c plays them out.
#include "common/fight/battle/battle.h"

#include "common/base/number.h"

#include <assert.h>

void battle_enlist(Battle *battle, Side side, const Creature *creature) {
    Team *team = &battle->teams[side];
    assert(team->count < PARTY_MAX);
    team->members[team->count++] = (Combatant){.creature = *creature};
}

void battle_begin(Battle *battle, Happenings *happenings) {
    static const Side entrances[] = {SIDE_SECOND, SIDE_FIRST};
    for (int i = 0; i < SIDE_COUNT; i++) {
        Team *team = &battle->teams[entrances[i]];
        assert(team_standing(team) > 0);
        while (team_active(team)->creature.hp == 0) {
            team->active++;
        }
        happenings_add(happenings, (Happening){.kind = HAPPENED_ENTER,
                                               .side = entrances[i],
                                               .slot = team->active,
                                               .hp = team_active(team)->creature.hp});
    }
}

int special_cost(int max_hp) {
    return divide_up(max_hp, 10);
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

static bool must_replace(const Team *team) {
    return team_active(team)->creature.hp == 0;
}

bool battle_awaits(const Battle *battle, Side side) {
    const Team *team = &battle->teams[side];
    return battle->verdict == VERDICT_OPEN && !team->has_choice &&
           (must_replace(team) || !must_replace(&battle->teams[side_other(side)]));
}

static Refusal check_item(const Team *team, Item item, int max_hp) {
    if (team->item_used[item]) {
        return REFUSAL_ITEM_USED;
    }
    const Combatant *active = team_active(team);
    bool helps = item == ITEM_POTION ? active->creature.hp < max_hp : active->status_rounds[item_cures(item)] > 0;
    return helps ? REFUSAL_NONE : REFUSAL_ITEM_NEEDLESS;
}

static Refusal check_switch(const Team *team, int slot) {
    bool is_ready = slot >= 0 && slot < team->count && slot != team->active && team->members[slot].creature.hp > 0;
    return is_ready ? REFUSAL_NONE : REFUSAL_BAD_SLOT;
}

static Refusal check_lantern(const Pack *pack, Lantern lantern) {
    if (pack->lanterns[lantern] == 0) {
        return REFUSAL_NO_LANTERN;
    }
    return pack->lodge_is_full ? REFUSAL_LODGE_FULL : REFUSAL_NONE;
}

static inline bool is_offered(const Battle *battle, Side side, Action action) {
    switch (action) {
    case ACTION_ATTACK:
    case ACTION_SPECIAL:
    case ACTION_DEFEND:
    case ACTION_SWITCH: return true;
    case ACTION_ITEM: return !battle->is_wild || side == SIDE_FIRST;
    case ACTION_HOLD_BACK:
    case ACTION_LANTERN:
    case ACTION_RUN: return battle->is_wild && side == SIDE_FIRST;
    case ACTION_FORFEIT: return !battle->is_wild;
    default: return false;
    }
}

// The one test of whether a side that is awaited may make a choice. `max_hp` is its active creature's.
static inline __attribute__((always_inline)) Refusal check(const Battle *battle, Side side, Choice choice,
                                                           const Pack *pack, int max_hp) {
    const Team *team = &battle->teams[side];
    if (!is_offered(battle, side, choice.action)) {
        return REFUSAL_NOT_HERE;
    }
    if (must_replace(team) && choice.action != ACTION_SWITCH && choice.action != ACTION_FORFEIT) {
        return REFUSAL_MUST_SWITCH;
    }
    switch (choice.action) {
    case ACTION_SPECIAL:
        return team_active(team)->creature.hp > special_cost(max_hp) ? REFUSAL_NONE : REFUSAL_NOT_ENOUGH_HP;
    case ACTION_DEFEND: return team->defended_last ? REFUSAL_DEFENDED_LAST : REFUSAL_NONE;
    case ACTION_ITEM: return check_item(team, choice.item, max_hp);
    case ACTION_SWITCH: return check_switch(team, choice.slot);
    case ACTION_LANTERN: return check_lantern(pack, choice.lantern);
    default: return REFUSAL_NONE;
    }
}

static int active_max_hp(const Battle *battle, const Content *content, Side side) {
    const Combatant *active = team_active(&battle->teams[side]);
    return creature_max_hp(&active->creature, combatant_species(active, content));
}

// A list of choices being made.
typedef struct Menu {
    const Battle *battle;
    Side side;
    const Pack *pack;
    int max_hp;
    Choices *choices;
} Menu;

// Inlined with a constant action, `check` shrinks to the one test that applies.
static inline __attribute__((always_inline)) void offer(Menu *menu, Choice choice) {
    if (check(menu->battle, menu->side, choice, menu->pack, menu->max_hp) == REFUSAL_NONE) {
        menu->choices->list[menu->choices->count++] = choice;
    }
}

static inline __attribute__((always_inline)) void offer_lanterns(Menu *menu, const Content *content) {
    Side other = side_other(menu->side);
    const Combatant *foe = team_active(&menu->battle->teams[other]);
    int foe_max_hp = active_max_hp(menu->battle, content, other);
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        int odds = catch_odds(lantern, combatant_species(foe, content), foe->creature.hp, foe_max_hp);
        offer(menu, (Choice){.action = ACTION_LANTERN, .lantern = lantern, .odds = odds});
    }
}

_Static_assert(ACTION_COUNT + ITEM_COUNT + PARTY_MAX + LANTERN_COUNT - 3 <= CHOICES_MAX, "every choice fits");

void battle_list_choices(const Battle *battle, const Content *content, Side side, const Pack *pack, Choices *choices) {
    choices->count = 0;
    if (!battle_awaits(battle, side)) {
        return;
    }
    Menu menu = {battle, side, pack, active_max_hp(battle, content, side), choices};
    offer(&menu, (Choice){.action = ACTION_ATTACK});
    offer(&menu, (Choice){.action = ACTION_SPECIAL});
    offer(&menu, (Choice){.action = ACTION_DEFEND});
    offer(&menu, (Choice){.action = ACTION_HOLD_BACK});
    for (Item item = 0; item < ITEM_COUNT; item++) {
        offer(&menu, (Choice){.action = ACTION_ITEM, .item = item});
    }
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        offer(&menu, (Choice){.action = ACTION_SWITCH, .slot = slot});
    }
    if (is_offered(battle, side, ACTION_LANTERN)) {
        offer_lanterns(&menu, content);
    }
    offer(&menu, (Choice){.action = ACTION_RUN});
    offer(&menu, (Choice){.action = ACTION_FORFEIT});
}

Refusal battle_choose(Battle *battle, const Content *content, Side side, Choice choice, const Pack *pack) {
    if (battle->verdict != VERDICT_OPEN) {
        return REFUSAL_OVER;
    }
    if (!battle_awaits(battle, side) && choice.action != ACTION_FORFEIT) {
        return REFUSAL_WAITING;
    }
    Refusal refusal = check(battle, side, choice, pack, active_max_hp(battle, content, side));
    if (refusal == REFUSAL_NONE) {
        battle->teams[side].choice = choice;
        battle->teams[side].has_choice = true;
    }
    return refusal;
}
