#include "common/fight/duel/turns.h"

#include "common/base/number.h"
#include "common/base/work.h"
#include "common/fight/duel/exchange.h"
#include "common/fight/duel/prey.h"

static Duelist *member(Duel *duel, ContenderId id) {
    return &duel->parties[id.seat].members[id.slot];
}

static bool draw_dodge(Duel *duel, ContenderId id) {
    int percent = duelist_dodge_percent(member(duel, id));
    return percent > 0 && !duel->is_luckless && rng_percent(&duel->rng, percent);
}

static void tell_wound(const Duel *duel, ContenderId actor, ContenderId target, Wound wound, Happenings *happenings) {
    if (wound.is_dodged) {
        duel_tell(duel, happenings, actor, target, (Happening){.kind = HAPPENED_DODGE});
        return;
    }
    // The damage shows the life that it left, before a rally gave any back.
    duel_tell(
        duel, happenings, actor, target,
        (Happening){
            .kind = HAPPENED_DAMAGE, .hp = -wound.rallied, .amount = wound.loss, .advantage = wound.found_opening});
    if (wound.rallied > 0) {
        duel_tell(duel, happenings, target, target, (Happening){.kind = HAPPENED_RALLY, .amount = wound.rallied});
    } else if (wound.is_enraged) {
        duel_tell(duel, happenings, target, target, (Happening){.kind = HAPPENED_FURY});
    } else if (!duel_stands(duel, target)) {
        duel_tell(duel, happenings, actor, target, (Happening){.kind = HAPPENED_FAINT});
    }
}

static void strike(Duel *duel, ContenderId actor, ContenderId target, Action action, Happenings *happenings) {
    Duelist *striker = member(duel, actor);
    Duelist *struck = member(duel, target);
    int striker_life = duelist_life(striker);
    int struck_life = duelist_life(struck);
    // Both are always drawn, so that the draws to come do not depend on a secret stance.
    Dodges dodges = {.of_blow = draw_dodge(duel, target)};
    dodges.of_answer = draw_dodge(duel, actor);
    Exchange exchange = exchange_play(striker, struck, action, dodges);
    duel->strikes++;

    bool is_pressed = exchange.is_read && exchange.stance == STANCE_PRESS;
    Happening stance = {.kind = HAPPENED_STANCE, .stance = exchange.stance, .advantage = exchange.is_read};
    duel_tell(duel, happenings, actor, target,
              (Happening){.kind = action == ACTION_SPECIAL ? HAPPENED_SPECIAL : HAPPENED_ATTACK,
                          .hp = striker_life - duelist_life(striker),
                          .amount = exchange.cost});
    if (exchange.stance != STANCE_NONE && !is_pressed && (exchange.is_read || duel_stands(duel, target))) {
        stance.hp = struck_life - duelist_life(struck);
        duel_tell(duel, happenings, actor, target, stance);
    }
    tell_wound(duel, actor, target, exchange.wound, happenings);
    if (is_pressed) {
        duel_tell(duel, happenings, actor, target, stance);
        ContenderId presser = target;
        ContenderId pressed = actor;
        tell_wound(duel, presser, pressed, exchange.answer, happenings);
    }
    if (exchange.drained > 0) {
        duel_tell(duel, happenings, actor, actor, (Happening){.kind = HAPPENED_DRAIN, .amount = exchange.drained});
    }
    if (action == ACTION_SPECIAL && striker->is_open && duel_stands(duel, target)) {
        duel_tell(duel, happenings, actor, actor, (Happening){.kind = HAPPENED_OPENING});
    }
}

static void splash(Duel *duel, ContenderId actor, ContenderId target, Happenings *happenings) {
    for (ContenderId other = {target.seat, 0}; other.slot < MONSTER_GROUP_MAX; other.slot++) {
        if (other.slot != target.slot && duel_takes_part(duel, other)) {
            Duelist *monster = member(duel, other);
            Wound wound = basic_moves_of(monster)->suffer(monster, member(duel, actor)->fighter.strength);
            tell_wound(duel, actor, other, wound, happenings);
        }
    }
}

// It goes to whichever of the party has the least share of life left.
static void mend(Duel *duel, ContenderId actor, Happenings *happenings) {
    ContenderId weakest = actor;
    for (ContenderId id = {actor.seat, 0}; id.slot < duel->parties[actor.seat].count; id.slot++) {
        if (duel_stands(duel, id) &&
            duelist_life_percent(member(duel, id)) < duelist_life_percent(member(duel, weakest))) {
            weakest = id;
        }
    }
    Duelist *trainer = member(duel, weakest);
    int healed = duelist_heal(trainer, divide_up(trainer->fighter.max_life * MENDED_PERCENT, 100));
    if (healed > 0) {
        duel_tell(duel, happenings, actor, weakest, (Happening){.kind = HAPPENED_DRAIN, .amount = healed});
    }
}

// Life is shared and not made, so a fight cannot be drawn out for ever. It passes as a share of each one's maximum.
static void help_up(Duel *duel, ContenderId actor, ContenderId target, Happenings *happenings) {
    Fighter *helper = &member(duel, actor)->fighter;
    Fighter *fallen = &member(duel, target)->fighter;
    int given = helper->life / 2;
    helper->life -= given;
    fallen->life = int_max(1, given * fallen->max_life / helper->max_life);
    member(duel, target)->has_parried = false;
    duel_tell(duel, happenings, actor, actor, (Happening){.kind = HAPPENED_SHARE_LIFE, .amount = given});
    duel_tell(duel, happenings, actor, target, (Happening){.kind = HAPPENED_HELP_UP, .amount = fallen->life});
}

static void play_rider(Duel *duel, ContenderId actor, ContenderId target, Happenings *happenings) {
    Duelist *monster = member(duel, target);
    Rider rider = archetype_moves(member(duel, actor)->fighter.archetype)->rider;
    if (rider == RIDER_SPLASH) {
        splash(duel, actor, target, happenings);
    } else if (rider == RIDER_MEND) {
        mend(duel, actor, happenings);
    } else if (rider == RIDER_DRAW && duel_stands(duel, target) && !monster->is_drawn) {
        monster->is_drawn = true;
        if (duel_is_group(duel)) {
            prey_set(duel, target.slot, actor.slot);
        }
        duel_tell(duel, happenings, actor, target, (Happening){.kind = HAPPENED_DRAW});
    } else if (rider == RIDER_DELAY && duel_stands(duel, target) && !monster->is_delayed) {
        monster->is_delayed = true;
        monster->rhythm.waits++;
        duel_tell(duel, happenings, actor, target, (Happening){.kind = HAPPENED_DELAY});
    }
}

static bool has_lost_leader(const Duel *duel, SeatId seat) {
    bool has_lost = false;
    for (ContenderId id = {seat, 0}; id.slot < duel->parties[seat].count; id.slot++) {
        has_lost |= duel_member(duel, id)->leads && !duel_stands(duel, id);
    }
    return has_lost;
}

static void rout(Duel *duel, SeatId seat, Happenings *happenings) {
    for (ContenderId id = {seat, 0}; id.slot < duel->parties[seat].count; id.slot++) {
        if (duel_stands(duel, id)) {
            member(duel, id)->monster.life = FALLEN;
            duel_tell(duel, happenings, id, id, (Happening){.kind = HAPPENED_FLEE});
        }
    }
}

// The next of a party steps forward when the one in front has fallen.
static void replace_fallen(Duel *duel, SeatId seat, Happenings *happenings) {
    DuelParty *party = &duel->parties[seat];
    if (has_lost_leader(duel, seat)) {
        rout(duel, seat, happenings);
    }
    if (duel_standing(duel, seat) == 0) {
        duel->verdict = verdict_for_winner(team_other(engine_team_of(seat)));
        return;
    }
    if (seat == SEAT_FIRST && duel_is_group(duel)) {
        prey_replace_fallen(duel);
        return;
    }
    int fallen = party->front;
    while (!duel_stands(duel, duel_front(duel, seat))) {
        party->front = (party->front + 1) % party->count;
    }
    if (party->front != fallen && !duel->is_together) {
        ContenderId next = duel_front(duel, seat);
        member(duel, next)->rhythm.waits++; // it spends this round arriving, so that no blow comes unannounced
        duel_tell(duel, happenings, next, next, (Happening){.kind = HAPPENED_ENTER});
    }
}

void turn_of_trainer(Duel *duel, Choice choice, Happenings *happenings) {
    work_count(WORK_OF_DUEL_TURN, 1);
    Duelist *trainer = member(duel, choice.actor);
    trainer->has_parried = choice.action == ACTION_PARRY;
    if (choice.action == ACTION_PARRY) {
        trainer->fighter.energy -= PARRY_COST;
        member(duel, choice.target)->is_parried = true;
        return;
    }
    if (choice.action == ACTION_HELP) {
        help_up(duel, choice.actor, choice.target, happenings);
        return;
    }
    duel->parties[choice.target.seat].front = choice.target.slot;
    strike(duel, choice.actor, choice.target, choice.action, happenings);
    trainer->stance = choice.stance;
    if (choice.action == ACTION_SPECIAL && duel_has_monsters(duel, choice.target.seat)) {
        play_rider(duel, choice.actor, choice.target, happenings);
    }
    replace_fallen(duel, choice.target.seat, happenings);
    replace_fallen(duel, choice.actor.seat, happenings);
}

static int parry_flurry(Duel *duel, ContenderId id, Happenings *happenings) {
    int parried = 0;
    for (int slot = 0; slot < group_size(duel); slot++) {
        const Duelist *trainer = member(duel, group_trainer(slot));
        if (trainer->has_order && trainer->has_parried && trainer->order.slot == id.slot) {
            parried++;
            duel_tell(duel, happenings, id, group_trainer(slot),
                      (Happening){.kind = HAPPENED_PARRY, .amount = PARRY_COST});
        }
    }
    return parried;
}

// Lands up to so many blows on the monster's prey, as one wound. Returns how many it took.
static int land_blows(Duel *duel, ContenderId id, int blows, Happenings *happenings) {
    ContenderId prey = duel_prey_of(duel, id);
    Duelist monster = *member(duel, id);
    Duelist trial = *member(duel, prey);
    int each = exchange_play(&monster, &trial, ACTION_ATTACK, (Dodges){0}).wound.loss;
    int landed = int_min(blows, divide_up(duelist_life(member(duel, prey)), each));
    Dodges dodges = {.of_blow = draw_dodge(duel, prey)};
    monster.extra_blows = landed - 1;
    tell_wound(duel, id, prey, exchange_play(&monster, member(duel, prey), ACTION_ATTACK, dodges).wound, happenings);
    replace_fallen(duel, prey.seat, happenings);
    return duel_stands(duel, prey) ? blows : landed;
}

// Against a group a monster deals one blow for each trainer, all at its prey, and each parry stops one. Blows that are
// left when the prey falls go to the next, or the group could shelter behind one friend and help them up again.
static void deal_flurry(Duel *duel, ContenderId id, Happenings *happenings) {
    duel_tell(duel, happenings, id, duel_prey_of(duel, id), (Happening){.kind = HAPPENED_ATTACK});
    int blows = group_size(duel) - parry_flurry(duel, id, happenings);
    while (blows > 0 && duel->verdict == VERDICT_OPEN) {
        blows -= land_blows(duel, id, blows, happenings);
    }
    if (duel->verdict == VERDICT_OPEN) {
        prey_pick(duel, id.slot);
    }
}

static void deal_blow(Duel *duel, ContenderId id, Happenings *happenings) {
    Duelist *monster = member(duel, id);
    ContenderId prey = duel_prey_of(duel, id);
    if (duel_is_group(duel)) {
        deal_flurry(duel, id, happenings);
    } else if (monster->is_parried) {
        duel_tell(duel, happenings, id, prey, (Happening){.kind = HAPPENED_ATTACK});
        duel_tell(duel, happenings, id, prey, (Happening){.kind = HAPPENED_PARRY, .amount = PARRY_COST});
    } else {
        strike(duel, id, prey, ACTION_ATTACK, happenings);
        replace_fallen(duel, prey.seat, happenings);
    }
    monster->is_parried = monster->is_delayed = monster->is_drawn = false;
}

static bool is_spurred(const Duel *duel, ContenderId id) {
    const Duelist *duelist = duel_member(duel, id);
    switch (duelist->rhythm.spur) {
    case SPUR_WOUNDED: return duelist->monster.life <= duelist->monster.max_life / 2;
    case SPUR_ALONE: return duel_standing(duel, id.seat) == 1;
    default: return false;
    }
}

// A monster quickens only after its turn, so the round goes as the trainer was shown.
void turn_of_monsters(Duel *duel, SeatId seat, Happenings *happenings) {
    for (ContenderId id = {seat, 0}; id.slot < MONSTER_GROUP_MAX && duel->verdict == VERDICT_OPEN; id.slot++) {
        if (!duel_takes_part(duel, id)) {
            continue;
        }
        Rhythm *rhythm = &member(duel, id)->rhythm;
        if (rhythm_is_due(rhythm)) {
            deal_blow(duel, id, happenings);
        }
        rhythm_advance(rhythm);
        if (duel->verdict == VERDICT_OPEN && is_spurred(duel, id)) {
            rhythm_quicken(rhythm);
            duel_tell(duel, happenings, id, id, (Happening){.kind = HAPPENED_QUICKEN});
        }
    }
}
