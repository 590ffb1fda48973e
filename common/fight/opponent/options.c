#include "common/fight/opponent/options.h"

#include "common/base/number.h"
#include "common/fight/battle/spots.h"

static bool is_sensible(const Battle *battle, const Content *content, const Choice *choice, bool may_switch) {
    const BattleCreature *active = CREATURE_AT(battle, battle_chooser(battle, choice));
    switch (choice->action) {
    case ACTION_ATTACK:
    case ACTION_SPECIAL:
    case ACTION_DEFEND: return true;
    case ACTION_ITEM:
        return choice->item != ITEM_POTION ||
               (float)active->creature.hp * (1 / (float)battle_creature_max_hp(active, content)) < 0.75F;
    case ACTION_SLIP:
    case ACTION_SWITCH: return active->creature.hp == 0 || may_switch;
    default: return false;
    }
}

void list_options(const Battle *battle, const Content *content, SeatId seat, bool may_switch, SearchOptions *options) {
    Choices legal = battle_choices(battle, content, seat, &(Pack){0});
    options->count = 0;
    for (int i = 0; i < legal.count && options->count < MATRIX_MOVES_MAX; i++) {
        if (is_sensible(battle, content, &legal.list[i], may_switch)) {
            options->list[options->count++] = legal.list[i];
        }
    }
}

float habit_trust(const BattleParty *party) {
    int seen = 0;
    int favourite = 0;
    for (Action action = 0; action <= ACTION_DEFEND; action++) {
        seen += party->habits[action];
        favourite = int_max(favourite, party->habits[action]);
    }
    return 0.45F * (float)(3 * favourite - seen) / (float)(seen + 2);
}
