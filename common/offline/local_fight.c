#include "common/offline/local_fight.h"

#include <string.h>

void local_fight_init(LocalFight *local, const Fight *seated) {
    local->fight = *seated;
    local->pack = (Pack){0};
    local->latest.count = 0;
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        local->pack.lanterns[lantern] = 1;
    }
}

void local_fight_copy(LocalFight *copy, const LocalFight *original) {
    copy->fight = original->fight;
    copy->pack = original->pack;
    copy->latest.count = original->latest.count;
    memcpy(copy->latest.list, original->latest.list, (size_t)original->latest.count * sizeof(Happening));
}

static void use_up_lanterns(LocalFight *local) {
    for (int i = 0; local->fight.kind == FIGHT_WILD && i < local->latest.count; i++) {
        if (local->latest.list[i].kind == HAPPENED_THROW) {
            local->pack.lanterns[local->latest.list[i].lantern]--;
        }
    }
}

// Tells of the step that has just been settled, and of any that it had no room for.
static void finish_steps(LocalFight *local, const Content *content, const StepWatcher *watcher) {
    int count = 0;
    do {
        use_up_lanterns(local);
        if (watcher) {
            watcher->on_step(watcher->context, local);
        }
        count = local->latest.count;
        local->latest.count = 0;
    } while (count > HAPPENINGS_MAX - STEP_HAPPENINGS_MAX && fight_continue(&local->fight, content, &local->latest));
    local->latest.count = count;
}

void local_fight_begin(LocalFight *local, const Content *content, const StepWatcher *watcher) {
    fight_begin(&local->fight, content, &local->latest);
    finish_steps(local, content, watcher);
}

Refusal local_fight_choose(LocalFight *local, const Content *content, SeatId seat, Choice choice,
                           const StepWatcher *watcher) {
    int turn = local->fight.turn;
    int count = local->latest.count;
    local->latest.count = 0;
    Refusal refusal = fight_choose_as_player(&local->fight, content, seat, choice, &local->pack, &local->latest);
    if (local->fight.turn == turn) {
        local->latest.count = count; // nothing was written over them
    } else {
        finish_steps(local, content, watcher);
    }
    return refusal;
}

// An opponent may leave out what the list spells out, and the other way round.
static bool means(Choice listed, Choice wanted) {
    bool names_slot = action_names_reserve(listed.action) || listed.is_aimed;
    return listed.action == wanted.action && listed.stance == wanted.stance && listed.item == wanted.item &&
           (!names_slot || listed.target.slot == wanted.target.slot) &&
           (wanted.target_place == 0 || listed.target_place == wanted.target_place);
}

int local_fight_advise(LocalFight *local, const Content *content, SeatId seat, Controller controller,
                       const Choices *choices) {
    // The key differs from the fight's, so that advice says nothing of the draws to come.
    Rng parent = *fight_rng(&local->fight);
    parent.key[0] ^= (uint8_t)(1 + seat * (PLACES_MAX + 1) + choices->list[0].actor_place);
    parent.key[1] ^= (uint8_t)local->fight.turn;
    Rng rng = rng_split(&parent);
    Choice wanted = fight_advice(&local->fight, content, seat, controller, &rng);
    int index = 0;
    while (index < choices->count && !means(choices->list[index], wanted)) {
        index++;
    }
    return index < choices->count ? index : -1;
}
