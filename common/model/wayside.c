#include "common/model/wayside.h"

#include "common/base/number.h"

const Charm *wayside_charm(const Wayside *wayside, int id) {
    for (const Charm *charm = wayside->charms; charm < wayside->charms + wayside->charm_count; charm++) {
        if (charm->id == id) {
            return charm;
        }
    }
    return NULL;
}

static void add_percent(int *percent, int more) {
    *percent = int_clamp(*percent + more, BOON_PERCENT_LOWEST, BOON_PERCENT_HIGHEST);
}

void boons_add_charm(Boons *boons, const Charm *charm) {
    add_percent(&boons->attack_percent, charm->amounts[CHARM_ATTACK]);
    add_percent(&boons->special_percent, charm->amounts[CHARM_SPECIAL]);
    add_percent(&boons->harm_percent, charm->amounts[CHARM_HARM]);
    boons->glow = int_clamp(boons->glow + charm->amounts[CHARM_GLOW], GLOW_LOWEST, GLOW_HIGHEST);
    boons->reprieves = int_min(boons->reprieves + charm->amounts[CHARM_REPRIEVES], REPRIEVES_MAX);
    boons->favoured |= charm->favoured;
    boons->traits |= charm->traits;
}
