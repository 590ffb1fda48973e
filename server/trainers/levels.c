#include "server/trainers/levels.h"

#include "server/runtime/connections.h"
#include "server/trainers/trainers.h"

void levels_award_one(Runtime *runtime, Player *player, Rng *rng) {
    Fighter *fighter = &trainer_of(player)->fighter;
    LevelRolls rolls = fighter_level_up(fighter, rng);
    trainers_save(runtime, player);
    connection_send(
        runtime, player->connection,
        EVENT_OF(trainer_level_up, {fighter->level, rolls.life, rolls.strength, rolls.defense, rolls.dexterity,
                                    fighter->max_life, fighter->strength, fighter->defense, fighter->dexterity}));
}

void levels_award_earned(Runtime *runtime, Player *player, Rng *rng) {
    while (fighter_pay_for_level(&trainer_of(player)->fighter)) {
        levels_award_one(runtime, player, rng);
    }
}
