#include "common/trainer/feats.h"

#include "common/base/number.h"
#include "common/fight/conduct.h"
#include "common/fight/doubles.h"

typedef struct Judging {
    const Fight *fight;
    SeatId seat;
    SeatId foe;
    const Happenings *happenings;
    const Content *content;
    DeedSet done;
} Judging;

// One team's creatures, summed up.
typedef struct Muster {
    int count;
    int standing;
    int best_level;
    int best_hp_percent; // rounded up
    TypeSet shared_types;
} Muster;

static void award_if(Judging *judging, Deed deed, bool is_done) {
    if (is_done) {
        deed_set_add(&judging->done, deed);
    }
}

static Contender contender_of(const Judging *judging, ContenderId id) {
    return fight_contender(judging->fight, judging->content, id.seat, id.slot);
}

static Muster muster(const Judging *judging, SeatId seat) {
    Muster all = {.count = fight_lineup(judging->fight, seat).size};
    for (int slot = 0; slot < all.count; slot++) {
        Contender one = contender_of(judging, (ContenderId){seat, slot});
        TypeSet types = 0;
        for (int i = 0; i < one.species->type_count; i++) {
            types |= type_set_of(one.species->types[i]);
        }
        all.standing += one.hp > 0;
        all.best_level = int_max(all.best_level, one.level);
        all.best_hp_percent = int_max(all.best_hp_percent, divide_up(100 * one.hp, one.max_hp));
        all.shared_types = slot == 0 ? types : all.shared_types & types;
    }
    return all;
}

static int count_happenings(const Judging *judging, HappeningKind kind) {
    int count = 0;
    for (int i = 0; i < judging->happenings->count; i++) {
        count += judging->happenings->list[i].kind == kind;
    }
    return count;
}

// A forfeit proves nothing, and nor does a clock.
static bool has_won_outright(const Judging *judging) {
    return fight_is_over(judging->fight) && fight_result(judging->fight, judging->seat) == RESULT_WON &&
           count_happenings(judging, HAPPENED_FORFEIT) == 0;
}

static bool is_foes(const Judging *judging, ContenderId id) {
    return !fight_are_allies(judging->fight, id.seat, judging->seat);
}

// The HP is the throw's, since a dew lantern has healed the catch by now.
static void judge_catch(Judging *judging, const Happening *throw) {
    enum { HEAVY_HG = 2000, QUICK_SPEED = 100, OVERREACH_LEVELS = 5 };
    Contender wild = contender_of(judging, throw->target);
    award_if(judging, DEED_light_hand, throw->hp == 1);
    award_if(judging, DEED_heavy_lifter, throw->lantern == LANTERN_IRON && wild.species->weight_hg >= HEAVY_HG);
    award_if(judging, DEED_quick_wick, throw->lantern == LANTERN_SWIFT && wild.species->speed >= QUICK_SPEED);
    award_if(judging, DEED_snare_setter, wild.tether_rounds > 0);
    award_if(judging, DEED_fire_walker, wild.glow == GLOW_HIGHEST);
    award_if(judging, DEED_overreacher,
             throw->lantern != LANTERN_STAR &&
                 wild.level >= muster(judging, judging->seat).best_level + OVERREACH_LEVELS);
}

static void judge_wild_battle(Judging *judging) {
    for (int i = 0; i < judging->happenings->count && fight_verdict(judging->fight) == VERDICT_CAUGHT; i++) {
        if (judging->happenings->list[i].kind == HAPPENED_THROW) {
            judge_catch(judging, &judging->happenings->list[i]);
        }
    }
}

static int count_statuses(const Judging *judging, ContenderId id) {
    Contender contender = contender_of(judging, id);
    int count = 0;
    for (Status status = STATUS_BURN; status < STATUS_COUNT; status++) {
        count += contender.statuses[status];
    }
    return count;
}

// An effect that adds to a blow is told after the attack and before its damage.
static void judge_blows(Judging *judging) {
    Effect adding = EFFECT_NONE;
    const Happenings *all = judging->happenings;
    for (const Happening *one = all->list; one < all->list + all->count; one++) {
        bool is_own = one->actor.seat == judging->seat;
        if (one->kind == HAPPENED_DAMAGE && one->hp == 0 && is_foes(judging, one->target)) {
            award_if(judging, DEED_fuse_layer, one->effect == EFFECT_FUSE);
            award_if(judging, DEED_thornhedge, is_own && one->trait == TRAIT_BRISTLE);
            award_if(judging, DEED_mind_reader, is_own && adding == EFFECT_RETORT);
            award_if(judging, DEED_footpad, is_own && adding == EFFECT_WAYLAY);
        }
        adding = one->kind == HAPPENED_EFFECT ? one->effect : adding;
        adding = one->kind == HAPPENED_DAMAGE ? EFFECT_NONE : adding;
        award_if(judging, DEED_bright_spark,
                 one->kind == HAPPENED_GLOW && one->target.seat == judging->seat && one->glow == GLOW_HIGHEST);
        award_if(judging, DEED_hedge_witch,
                 one->kind == HAPPENED_STATUS && is_own && count_statuses(judging, one->target) >= 2);
    }
}

static void judge_battle(Judging *judging) {
    enum { MANY = 3, UNDERDOG_LEVELS = 3, EMBER_PERCENT = 10 };
    const Fight *fight = judging->fight;
    Muster own = muster(judging, judging->seat);
    Muster foes = muster(judging, judging->foe);
    if (foes.best_level + FAIR_LEVELS < own.best_level) {
        return;
    }
    judge_blows(judging);
    if (!has_won_outright(judging)) {
        return;
    }
    Conduct conduct = fight_conduct(fight, fight->seats[judging->seat].team);
    bool is_unbeaten = own.standing == own.count;
    award_if(judging, DEED_lone_flame, foes.count >= MANY && conduct.creatures_sent_out == 1);
    award_if(judging, DEED_underdog, foes.best_level >= own.best_level + UNDERDOG_LEVELS);
    award_if(judging, DEED_long_shot, foes.count >= own.count + 2);
    award_if(judging, DEED_plain_dealer, foes.count >= MANY && conduct.specials == 0 && conduct.items == 0);
    award_if(judging, DEED_last_ember, own.standing == 1 && own.best_hp_percent <= EMBER_PERCENT);
    award_if(judging, DEED_purist, own.count >= MANY && own.shared_types != 0);
    award_if(judging, DEED_two_hander, is_unbeaten && fight_is_double(fight) && foes.count == PARTY_MAX);
    award_if(judging, DEED_grandmaster, is_unbeaten && fight->seats[judging->foe].controller == CONTROLLER_MASTER);
    award_if(judging, DEED_usurper, fight->origin.kind == ORIGIN_GUARD_POST);
}

static void judge_in_person(Judging *judging) {
    enum { SURVIVOR_LIFE = 5 };
    const Fight *fight = judging->fight;
    const Happenings *all = judging->happenings;
    bool has_won = has_won_outright(judging);
    bool has_pressed = false; // and nobody has struck since
    for (const Happening *one = all->list; one < all->list + all->count; one++) {
        award_if(judging, DEED_steady_arm, one->kind == HAPPENED_HELP_UP && one->actor.seat == judging->seat);
        award_if(judging, DEED_face_reader, has_won && has_pressed && one->kind == HAPPENED_FAINT);
        has_pressed &= one->kind != HAPPENED_ATTACK && one->kind != HAPPENED_SPECIAL;
        has_pressed |= one->kind == HAPPENED_STANCE && one->stance == STANCE_PRESS && one->advantage &&
                       one->target.seat == judging->seat;
    }
    Contender own = contender_of(judging, fight_active(fight, judging->seat));
    award_if(judging, DEED_scatterer, count_happenings(judging, HAPPENED_FLEE) >= 2);
    award_if(judging, DEED_survivor, has_won && fight->kind == FIGHT_DUEL && own.hp <= SURVIVOR_LIFE);
    award_if(judging, DEED_unsinged,
             has_won && fight->kind == FIGHT_MONSTER && !fight_is_warded(fight) &&
                 fight_lineup(fight, judging->foe).size >= 2 && 2 * own.hp >= own.max_hp);
}

DeedSet feats_in_step(const Fight *fight, SeatId seat, const Happenings *happenings, const Content *content) {
    enum { UPSTART_RATING = 100 };
    Judging judging = {fight, seat, fight_foe_of(fight, seat), happenings, content, {{0}}};
    const Match *match = &fight->match;
    if (fight->seats[seat].controller != CONTROLLER_PLAYER) {
        return judging.done;
    }
    if (fight_kind_is_in_person(fight->kind)) {
        judge_in_person(&judging);
    } else {
        (fight->kind == FIGHT_WILD ? judge_wild_battle : judge_battle)(&judging);
    }
    award_if(&judging, DEED_upstart,
             match->terms.is_rated && has_won_outright(&judging) &&
                 match->seats[judging.foe].rating >= match->seats[seat].rating + UPSTART_RATING);
    return judging.done;
}
