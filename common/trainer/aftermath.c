#include "common/trainer/aftermath.h"

#include "common/fight/doubles.h"

// A trainer's own experience.
enum {
    FOR_WILD_WIN = 6, // and the foe's level
    FOR_CATCH = 8,
    FOR_NEW_SPECIES = 12,
    FOR_TRAINER_WIN = 20,
    FOR_MONSTER = 12, // and twice the trainer's level
    FOR_LOSS = 8,
};

typedef struct Context {
    const Fight *fight;
    SeatId seat;
    PlayerRecords records;
    const Content *content;
    Happenings *happenings;
    Aftermath aftermath;
} Context;

// The caller fills in the kind, which must be one whose subject is the target.
static Happening happening_for(const Fight *fight, const Content *content, ContenderId actor, ContenderId target) {
    Contender subject = fight_contender(fight, content, target.seat, target.slot);
    return (Happening){.actor = actor, .target = target, .hp = subject.hp, .energy = subject.energy};
}

static void tell_about(Context *context, HappeningKind kind, ContenderId target, int amount) {
    ContenderId actor = target.seat == context->seat ? target : fight_active(context->fight, context->seat);
    Happening happening = happening_for(context->fight, context->content, actor, target);
    happening.kind = kind;
    happening.amount = amount;
    happenings_add(context->happenings, happening);
}

// Reports something about the seat as a whole, in the name of its active contender.
static void tell(Context *context, HappeningKind kind, int amount) {
    tell_about(context, kind, fight_active(context->fight, context->seat), amount);
}

static void reward_trainer(Context *context, int experience) {
    Fighter *fighter = &context->records.trainer->fighter;
    if (experience > 0 && fighter->level < FIGHTER_LEVEL_MAX) {
        fighter_earn(fighter, experience);
        tell(context, HAPPENED_TRAINER_EXPERIENCE, experience);
    }
}

// Nobody earns from a forfeit, or two friends could gain levels by forfeiting in turn.
static int experience_for(const Context *context, Result result, int for_winning) {
    for (int i = 0; i < context->happenings->count; i++) {
        if (context->happenings->list[i].kind == HAPPENED_FORFEIT) {
            return 0;
        }
    }
    int experience = result == RESULT_WON ? for_winning : FOR_LOSS;
    return context->fight->match.is_unpaid ? 0 : experience;
}

static void note_step(Context *context) {
    Trainer *trainer = context->records.trainer;
    for (int i = 0; i < context->happenings->count; i++) {
        const Happening *happening = &context->happenings->list[i];
        ContenderId target = happening->target;
        if (happening->kind == HAPPENED_THROW && happening->actor.seat == context->seat) {
            trainer_spend_lantern(trainer, happening->lantern);
            context->aftermath.trainer_changed = true;
        } else if (happening->kind == HAPPENED_ENTER && target.seat != context->seat) {
            const Creature *met = fight_creature(context->fight, target.seat, target.slot);
            if (met && !species_set_has(&trainer->seen, met->species)) {
                species_set_add(&trainer->seen, met->species);
                context->aftermath.trainer_changed = true;
            }
        }
    }
}

// The fight's copy of one of the seat's creatures.
static const Creature *copy_in(const Context *context, int slot) {
    return fight_creature(context->fight, context->seat, slot);
}

// The trainer's own record of it. The party cannot change hands during a fight.
static Creature *original_in(const Context *context, int slot) {
    return collection_find(context->records.collection, copy_in(context, slot)->id);
}

static void keep_wounds(Context *context) {
    for (int slot = 0; slot < fight_lineup(context->fight, context->seat).size; slot++) {
        Creature *creature = original_in(context, slot);
        int hp = copy_in(context, slot)->hp;
        if (creature->hp > 0 && hp == 0) {
            creature_befriend(creature, FRIENDSHIP_FOR_FAINTING);
        }
        creature->hp = hp;
    }
}

// Every contender of the other team that is worth a reward.
typedef struct Foes {
    Contender list[SEATS_MAX * PARTY_MAX];
    int count;
} Foes;

static void list_foes(const Context *context, Foes *foes) {
    const Fight *fight = context->fight;
    foes->count = 0;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        for (int slot = 0; !fight_are_allies(fight, seat, context->seat) && slot < fight_lineup(fight, seat).size;
             slot++) {
            Contender foe = fight_contender(fight, context->content, seat, slot);
            if (fight_owns(fight, seat, slot) && !foe.is_extra) {
                foes->list[foes->count++] = foe;
            }
        }
    }
}

static int experience_from(const Foes *foes, const Creature *earner) {
    int experience = 0;
    for (const Contender *foe = foes->list; foe < foes->list + foes->count; foe++) {
        experience += experience_share(experience_for_foe(foe->level), earner->level, foe->level);
    }
    return experience;
}

static void reward_creature(Context *context, const Foes *foes, Creature *creature, bool has_fainted) {
    creature_earn(creature, content_species(context->content, creature->species), experience_from(foes, creature));
    if (!has_fainted) {
        creature_befriend(creature, FRIENDSHIP_FOR_VICTORY);
    }
}

// Those for whom a shared double battle had no room earn like any reserve.
static void reward_onlookers(Context *context, const Foes *foes) {
    const Trainer *trainer = context->records.trainer;
    for (const CreatureId *id = trainer->party; id < trainer->party + trainer->party_count; id++) {
        bool was_brought = false;
        for (int slot = 0; slot < fight_lineup(context->fight, context->seat).size; slot++) {
            was_brought |= fight_owns(context->fight, context->seat, slot) && copy_in(context, slot)->id == *id;
        }
        if (!was_brought) {
            reward_creature(context, foes, collection_find(context->records.collection, *id), false);
        }
    }
}

// The whole party earns, so that nobody has to be trained apart.
static void reward_party(Context *context) {
    Lineup lineup = fight_lineup(context->fight, context->seat);
    Foes foes;
    list_foes(context, &foes);
    context->aftermath.party_changed = true;
    int quoted = lineup.active; // whose share is announced; never a borrowed creature's
    while (!fight_owns(context->fight, context->seat, quoted)) {
        quoted = (quoted + 1) % lineup.size;
    }
    tell(context, HAPPENED_EXPERIENCE, experience_from(&foes, copy_in(context, quoted)));
    for (int slot = 0; slot < lineup.size; slot++) {
        if (!fight_owns(context->fight, context->seat, slot)) {
            continue;
        }
        Creature *creature = original_in(context, slot);
        int old_level = creature->level;
        reward_creature(context, &foes, creature, copy_in(context, slot)->hp == 0);
        if (creature->level > old_level) {
            tell_about(context, HAPPENED_LEVEL_UP, (ContenderId){context->seat, slot}, creature->level);
        }
    }
    if (fight_is_double(context->fight)) {
        reward_onlookers(context, &foes);
    }
}

static void keep_catch(Context *context, ContenderId wild) {
    Creature caught = *fight_creature(context->fight, wild.seat, wild.slot);
    caught.id = context->records.fresh_id;
    bool joined = trainer_keep(context->records.trainer, context->records.collection, &caught);
    tell_about(context, joined ? HAPPENED_JOIN_PARTY : HAPPENED_JOIN_LODGE, wild, 0);
    context->aftermath.took_id = true;
}

static void rescue(Context *context) {
    Trainer *trainer = context->records.trainer;
    trainer_heal_party(trainer, context->records.collection, context->content);
    trainer->place = trainer_lodge(trainer, context->content);
    tell(context, HAPPENED_RESCUE, 0);
    context->aftermath.party_changed = true;
}

static void conclude_wild(Context *context, Result result) {
    Trainer *trainer = context->records.trainer;
    ContenderId foe = fight_active(context->fight, fight_foe_of(context->fight, context->seat));
    const Creature *wild = fight_creature(context->fight, foe.seat, foe.slot);
    int experience = result == RESULT_LOST ? FOR_LOSS : 0;
    keep_wounds(context);
    context->aftermath.party_changed = true;
    if (result == RESULT_WON || result == RESULT_CAUGHT) {
        reward_party(context);
        experience = FOR_WILD_WIN + wild->level;
    }
    if (result == RESULT_CAUGHT) {
        experience += FOR_CATCH + (species_set_has(&trainer->caught, wild->species) ? 0 : FOR_NEW_SPECIES);
        keep_catch(context, foe);
    }
    reward_trainer(context, experience);
    // Even a winner can be left with nobody standing, when the last two creatures faint together.
    if (result == RESULT_LOST || !trainer_party_can_fight(trainer, context->records.collection)) {
        rescue(context);
    }
}

static void conclude_battle(Context *context, Result result) {
    Score *score = &context->records.trainer->score;
    ++*(result == RESULT_WON ? &score->battles_won : &score->battles_lost);
    reward_trainer(context, experience_for(context, result, FOR_TRAINER_WIN));
}

static void conclude_trainer(Context *context, Result result) {
    if (result == RESULT_WON) {
        reward_party(context);
    }
    conclude_battle(context, result);
}

static void conclude_rival(Context *context, Result result) {
    context->records.trainer->rival.has_battled = true;
    conclude_trainer(context, result);
}

static void conclude_duel(Context *context, Result result) {
    Score *score = &context->records.trainer->score;
    int foe_level =
        fight_contender(context->fight, context->content, fight_foe_of(context->fight, context->seat), 0).level;
    ++*(result == RESULT_WON ? &score->duels_won : &score->duels_lost);
    reward_trainer(context, experience_for(context, result, FOR_TRAINER_WIN + 2 * foe_level));
}

// On a map without a door, whoever offered the fight stands at the way in, and the trainer is already there.
static void retreat(Context *context) {
    Trainer *trainer = context->records.trainer;
    const Map *map = content_map(context->content, trainer->place.map);
    if (map && map->has_door) {
        trainer->place = map_place(map, map->door);
    }
    tell(context, HAPPENED_RETREAT, 0);
}

// Each monster that fell counts, even in a fight that was lost.
static void conclude_monsters(Context *context, Result result) {
    Trainer *trainer = context->records.trainer;
    Foes monsters;
    list_foes(context, &monsters);
    int beaten = 0;
    for (int i = 0; i < monsters.count; i++) {
        beaten += monsters.list[i].hp == FALLEN;
    }
    int for_beaten = beaten * (FOR_MONSTER + 2 * trainer->fighter.level) / (fight_is_warded(context->fight) ? 2 : 1);
    trainer->score.monsters_beaten += beaten;
    trainer->was_beaten_by_monsters = result == RESULT_LOST;
    reward_trainer(context, for_beaten + experience_for(context, result, 0));
    if (result == RESULT_LOST) {
        (context->fight->origin.kind == ORIGIN_SCENE ? retreat : rescue)(context);
    }
}

Aftermath aftermath_apply(const Fight *fight, SeatId seat, PlayerRecords records, const Content *content,
                          Happenings *happenings) {
    static void (*const conclusions[FIGHT_KIND_COUNT])(Context *, Result) = {
        [FIGHT_RIVAL] = conclude_rival, [FIGHT_WILD] = conclude_wild,        [FIGHT_BATTLE] = conclude_battle,
        [FIGHT_DUEL] = conclude_duel,   [FIGHT_MONSTER] = conclude_monsters, [FIGHT_TRAINER] = conclude_trainer,
    };
    Context context = {fight, seat, records, content, happenings, {0}};
    if (fight->loan.is_lent) {
        return context.aftermath;
    }
    note_step(&context);
    if (fight_is_over(fight) && fight->match.ending != ENDING_VOID) {
        conclusions[fight->kind](&context, fight_result(fight, seat));
        context.aftermath.trainer_changed = true;
    }
    return context.aftermath;
}

// A wild creature's prize is for catching it, so that one which fainted can be met again.
void aftermath_award_prize(const Fight *fight, SeatId seat, Trainer *trainer, Prize prize, const Content *content,
                           Happenings *happenings) {
    bool is_earned = fight_result(fight, seat) == (fight->kind == FIGHT_WILD ? RESULT_CAUGHT : RESULT_WON);
    Award award = is_earned ? trainer_take_prize(trainer, prize) : AWARD_NONE;
    if (award == AWARD_NONE) {
        return;
    }
    Happening coins = happening_for(fight, content, fight_active(fight, seat), fight_active(fight, seat));
    Happening gift = coins;
    Happening keepsake = coins;
    if (prize.coins > 0) {
        coins.kind = HAPPENED_COINS;
        coins.amount = prize.coins;
        happenings_add(happenings, coins);
    }
    if (prize.has_lantern) {
        gift.kind = HAPPENED_GIFT;
        gift.lantern = prize.lantern;
        gift.to_lodge = award == AWARD_AT_LODGE;
        happenings_add(happenings, gift);
    }
    for (int i = 0; i < content->region_count; i++) {
        if (content->regions[i].keepsake && content->regions[i].keepsake_flag.id == prize.flag) {
            keepsake.kind = HAPPENED_KEEPSAKE;
            keepsake.amount = i;
            happenings_add(happenings, keepsake);
            break;
        }
    }
}
