#include "common/fight/battle/round_state.h"

#include "common/base/number.h"

int round_hurt(Round *round, SpotId actor, SpotId target, Happening happening) {
    BattleCreature *member = active_of(round, target);
    happening.amount = int_min(happening.amount, member->creature.hp);
    member->creature.hp -= happening.amount;
    tell_between(round, actor, target, target, happening);
    if (member->creature.hp == 0) {
        for (Status status = 0; status < STATUS_COUNT; status++) {
            member->status_rounds[status] = 0;
        }
        tell_between(round, actor, target, target, (Happening){.kind = HAPPENED_FAINT});
    }
    return happening.amount;
}

int round_deal_blow(Round *round, SpotId actor, SpotId target, Happening happening) {
    BattleCreature *member = active_of(round, target);
    Boons *boons = &party_of(round, target)->boons;
    bool is_stubborn = species_of(round, target)->trait == TRAIT_STUBBORN && member->trait_uses == 0;
    bool holds_on = happening.amount >= member->creature.hp && (is_stubborn || boons->reprieves > 0);
    if (holds_on) {
        happening.amount = member->creature.hp - 1;
    }
    int lost = round_hurt(round, actor, target, happening);
    if (holds_on) {
        member->trait_uses += is_stubborn;
        boons->reprieves -= !is_stubborn;
        tell(round, target, (Happening){.kind = HAPPENED_TRAIT, .trait = TRAIT_STUBBORN});
    }
    return lost;
}

void round_heal(Round *round, SpotId actor, int slot, Happening happening) {
    BattleCreature *member = &party_of(round, actor)->members[slot];
    int lost = battle_creature_max_hp(member, round->content) - member->creature.hp;
    happening.kind = HAPPENED_HEAL;
    happening.amount = int_min(happening.amount, lost);
    member->creature.hp += happening.amount;
    if (round->happenings && happening.amount > 0) {
        const Battle *battle = round->battle;
        bool is_out = party_is_out(battle, party_of(round, actor), slot);
        SpotId healed = is_out && slot != place_of(round, actor)->active ? spot_partner(actor) : actor;
        happening.actor = battle_active(battle, actor);
        happening.target = (ContenderId){battle_seat_at(battle, healed), slot};
        happening.actor_place = battle_place_number(battle, actor);
        happening.target_place = is_out ? battle_place_number(battle, healed) : 0;
        happening.hp = member->creature.hp;
        happenings_add(round->happenings, happening);
    }
}

void round_set_glow(Round *round, SpotId actor, SpotId target, int glow, Happening happening) {
    Stint *stint = &place_of(round, target)->stint;
    happening.kind = HAPPENED_GLOW;
    happening.glow = int_clamp(glow, GLOW_LOWEST, GLOW_HIGHEST);
    if (happening.glow != stint->glow && is_up(round, target)) {
        stint->glow = happening.glow;
        tell_between(round, actor, target, target, happening);
    }
}
