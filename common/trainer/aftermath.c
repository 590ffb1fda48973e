#include "common/trainer/aftermath.h"

// A trainer's own experience.
enum {
    FOR_WILD_WIN = 6, // and the foe's level
    FOR_CATCH = 8,
    FOR_NEW_SPECIES = 12,
    FOR_TRAINER_WIN = 20,
    FOR_MONSTER = 12, // and twice the trainer's level
    FOR_LOSS = 8,
};

typedef struct Reckoning {
    const Fight *fight;
    Side side;
    Stakes stakes;
    const Content *content;
    Happenings *happenings;
    Aftermath aftermath;
} Reckoning;

static void tell(Reckoning *reckoning, HappeningKind kind, Side side, int slot, int amount) {
    Contender subject = fight_contender(reckoning->fight, reckoning->content, side, slot);
    happenings_add(
        reckoning->happenings,
        (Happening){
            .kind = kind, .side = side, .slot = slot, .hp = subject.hp, .energy = subject.energy, .amount = amount});
}

static void reward_trainer(Reckoning *reckoning, int experience) {
    Fighter *fighter = &reckoning->stakes.trainer->fighter;
    if (experience > 0 && fighter->level < FIGHTER_LEVEL_MAX) {
        fighter_earn(fighter, experience);
        tell(reckoning, HAPPENED_TRAINER_EXPERIENCE, reckoning->side,
             fight_lineup(reckoning->fight, reckoning->side).active, experience);
    }
}

// A forfeit teaches neither side anything, or two friends could trade them for levels.
static int experience_for(const Reckoning *reckoning, Result result, int for_winning) {
    for (int i = 0; i < reckoning->happenings->count; i++) {
        if (reckoning->happenings->list[i].kind == HAPPENED_FORFEIT) {
            return 0;
        }
    }
    int experience = result == RESULT_WON ? for_winning : FOR_LOSS;
    return reckoning->fight->match.is_unpaid ? 0 : experience;
}

static void note_step(Reckoning *reckoning) {
    Trainer *trainer = reckoning->stakes.trainer;
    for (int i = 0; i < reckoning->happenings->count; i++) {
        const Happening *happening = &reckoning->happenings->list[i];
        if (happening->side == reckoning->side) {
            continue;
        }
        const Species *species =
            fight_contender(reckoning->fight, reckoning->content, happening->side, happening->slot).species;
        if (happening->kind == HAPPENED_THROW) {
            trainer_spend_lantern(trainer, happening->lantern);
            reckoning->aftermath.trainer_changed = true;
        } else if (happening->kind == HAPPENED_ENTER && species && !species_set_has(&trainer->seen, species->number)) {
            species_set_add(&trainer->seen, species->number);
            reckoning->aftermath.trainer_changed = true;
        }
    }
}

// The trainer's own record of a creature that fought. The party cannot change hands during a fight.
static Creature *original_of(const Reckoning *reckoning, const Combatant *member) {
    return collection_find(reckoning->stakes.collection, member->creature.id);
}

static void keep_wounds(Reckoning *reckoning) {
    const Team *team = &reckoning->fight->battle.teams[reckoning->side];
    for (const Combatant *member = team->members; member < team->members + team->count; member++) {
        Creature *creature = original_of(reckoning, member);
        if (creature->hp > 0 && member->creature.hp == 0) {
            creature_befriend(creature, FRIENDSHIP_FOR_FAINTING);
        }
        creature->hp = member->creature.hp;
    }
}

static int experience_from(const Team *foes, const Creature *earner) {
    int experience = 0;
    for (int slot = 0; slot < foes->count; slot++) {
        int level = foes->members[slot].creature.level;
        experience += experience_share(experience_for_foe(level), earner->level, level);
    }
    return experience;
}

// The whole party earns, so that nobody has to be trained apart.
static void reward_party(Reckoning *reckoning) {
    const Team *team = &reckoning->fight->battle.teams[reckoning->side];
    const Team *foes = &reckoning->fight->battle.teams[side_other(reckoning->side)];
    reckoning->aftermath.party_changed = true;
    tell(reckoning, HAPPENED_EXPERIENCE, reckoning->side, team->active,
         experience_from(foes, &team_active(team)->creature));
    for (int slot = 0; slot < team->count; slot++) {
        Creature *creature = original_of(reckoning, &team->members[slot]);
        int old_level = creature->level;
        creature_earn(creature, content_species(reckoning->content, creature->species),
                      experience_from(foes, creature));
        if (team->members[slot].creature.hp > 0) {
            creature_befriend(creature, FRIENDSHIP_FOR_VICTORY);
        }
        if (creature->level > old_level) {
            tell(reckoning, HAPPENED_LEVEL_UP, reckoning->side, slot, creature->level);
        }
    }
}

static void keep_catch(Reckoning *reckoning) {
    Side wild = side_other(reckoning->side);
    Creature caught = team_active(&reckoning->fight->battle.teams[wild])->creature;
    caught.id = reckoning->stakes.fresh_id;
    bool joined = trainer_keep(reckoning->stakes.trainer, reckoning->stakes.collection, &caught);
    tell(reckoning, joined ? HAPPENED_JOIN_PARTY : HAPPENED_JOIN_LODGE, wild, 0, 0);
    reckoning->aftermath.took_id = true;
}

static void rescue(Reckoning *reckoning) {
    Trainer *trainer = reckoning->stakes.trainer;
    trainer_heal_party(trainer, reckoning->stakes.collection, reckoning->content);
    trainer->place = trainer_lodge(trainer, reckoning->content);
    tell(reckoning, HAPPENED_RESCUE, reckoning->side, fight_lineup(reckoning->fight, reckoning->side).active, 0);
    reckoning->aftermath.party_changed = true;
}

static void conclude_wild(Reckoning *reckoning, Result result) {
    Trainer *trainer = reckoning->stakes.trainer;
    const Creature *wild = &team_active(&reckoning->fight->battle.teams[side_other(reckoning->side)])->creature;
    int experience = result == RESULT_LOST ? FOR_LOSS : 0;
    keep_wounds(reckoning);
    reckoning->aftermath.party_changed = true;
    if (result == RESULT_WON || result == RESULT_CAUGHT) {
        reward_party(reckoning);
        experience = FOR_WILD_WIN + wild->level;
    }
    if (result == RESULT_CAUGHT) {
        experience += FOR_CATCH + (species_set_has(&trainer->caught, wild->species) ? 0 : FOR_NEW_SPECIES);
        keep_catch(reckoning);
    }
    reward_trainer(reckoning, experience);
    // Even a winner can be left with nobody standing, when both sides fall together.
    if (result == RESULT_LOST || !trainer_party_can_fight(trainer, reckoning->stakes.collection)) {
        rescue(reckoning);
    }
}

static void conclude_battle(Reckoning *reckoning, Result result) {
    Score *score = &reckoning->stakes.trainer->score;
    ++*(result == RESULT_WON ? &score->battles_won : &score->battles_lost);
    reward_trainer(reckoning, experience_for(reckoning, result, FOR_TRAINER_WIN));
}

static void conclude_trainer(Reckoning *reckoning, Result result) {
    if (result == RESULT_WON) {
        reward_party(reckoning);
    }
    conclude_battle(reckoning, result);
}

static void conclude_rival(Reckoning *reckoning, Result result) {
    reckoning->stakes.trainer->rival.has_battled = true;
    conclude_trainer(reckoning, result);
}

// A wild creature's prize is for catching it, so that one which fainted can be met again.
static void award_prize(Reckoning *reckoning, Result result) {
    Prize prize = reckoning->fight->prize;
    int slot = fight_lineup(reckoning->fight, reckoning->side).active;
    bool is_earned = result == (reckoning->fight->kind == FIGHT_WILD ? RESULT_CAUGHT : RESULT_WON);
    Award award = is_earned ? trainer_take_prize(reckoning->stakes.trainer, prize) : AWARD_NONE;
    if (award == AWARD_NONE) {
        return;
    }
    if (prize.coins > 0) {
        tell(reckoning, HAPPENED_COINS, reckoning->side, slot, prize.coins);
    }
    if (prize.has_lantern) {
        tell(reckoning, HAPPENED_GIFT, reckoning->side, slot, 0);
        Happening *gift = &reckoning->happenings->list[reckoning->happenings->count - 1];
        gift->lantern = prize.lantern;
        gift->to_lodge = award == AWARD_AT_LODGE;
    }
}

static void conclude_duel(Reckoning *reckoning, Result result) {
    Score *score = &reckoning->stakes.trainer->score;
    int foe_level = fight_contender(reckoning->fight, reckoning->content, side_other(reckoning->side), 0).level;
    ++*(result == RESULT_WON ? &score->duels_won : &score->duels_lost);
    reward_trainer(reckoning, experience_for(reckoning, result, FOR_TRAINER_WIN + 2 * foe_level));
}

// Each monster that fell counts, even in a fight that was lost.
static void conclude_monsters(Reckoning *reckoning, Result result) {
    const Duel *duel = &reckoning->fight->duel;
    const DuelParty *monsters = &duel->parties[side_other(reckoning->side)];
    Trainer *trainer = reckoning->stakes.trainer;
    int beaten = monsters->count - duel_standing(monsters);
    int for_beaten = beaten * (FOR_MONSTER + 2 * trainer->fighter.level) / (duel->is_warded ? 2 : 1);
    trainer->score.monsters_beaten += beaten;
    trainer->was_beaten_by_monsters = result == RESULT_LOST;
    reward_trainer(reckoning, for_beaten + experience_for(reckoning, result, 0));
    if (result == RESULT_LOST) {
        rescue(reckoning);
    }
}

Aftermath aftermath_apply(const Fight *fight, Side side, Stakes stakes, const Content *content,
                          Happenings *happenings) {
    static void (*const conclusions[FIGHT_KIND_COUNT])(Reckoning *, Result) = {
        [FIGHT_RIVAL] = conclude_rival, [FIGHT_WILD] = conclude_wild,        [FIGHT_BATTLE] = conclude_battle,
        [FIGHT_DUEL] = conclude_duel,   [FIGHT_MONSTER] = conclude_monsters, [FIGHT_TRAINER] = conclude_trainer,
    };
    Reckoning reckoning = {fight, side, stakes, content, happenings, {0}};
    note_step(&reckoning);
    if (fight_is_over(fight) && fight->match.ending != ENDING_VOID) {
        Result result = verdict_result(fight_verdict(fight), side);
        conclusions[fight->kind](&reckoning, result);
        award_prize(&reckoning, result);
        reckoning.aftermath.trainer_changed = true;
    }
    return reckoning.aftermath;
}
