#include "tests/support/hollows.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/fight/seating.h"

#include <assert.h>
#include <stdlib.h>

static void add_encounters(Encounters *all, const Map *map, const Scene *scene, bool are_great) {
    for (int i = 0; i < scene->fight_count; i++) {
        if (scene->fights[i].monsters.count > 0 && scene->fights[i].is_great == are_great) {
            assert(all->count < ENCOUNTERS_MAX);
            all->list[all->count++] =
                (Encounter){map, &scene->fights[i].monsters, map->has_door, false, &scene->fights[i]};
        }
    }
}

static Encounters list_fights(const Content *content, bool are_great) {
    Encounters all = {0};
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        int before = all.count;
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            for (int i = 0; i < person->scene_count; i++) {
                add_encounters(&all, map, &person->scenes[i], are_great);
            }
        }
        if (all.count > before) {
            all.list[all.count - 1].is_last = map->has_door;
        }
    }
    return all;
}

Encounters list_encounters(const Content *content) {
    return list_fights(content, false);
}

Encounters list_great_encounters(const Content *content) {
    return list_fights(content, true);
}

bool encounter_scales(const Encounter *encounter) {
    bool scales = true;
    for (int i = 0; i < encounter->monsters->count; i++) {
        scales &= encounter->monsters->kinds[i]->blows > 0 && encounter->monsters->kinds[i]->bite_percent > 0;
    }
    return scales;
}

Duel encounter_duel(const Encounter *encounter, Fighter fighter, bool is_warded, Rng *rng) {
    Fight fight = fight_create(FIGHT_MONSTER, rng);
    fight_add_fighter(&fight, SEAT_FIRST, fighter);
    fight_add_monsters(&fight, SEAT_SECOND, encounter->monsters, &fighter, is_warded);
    fight.engine_state.duel.parties[SEAT_SECOND].is_auto = true;
    duel_begin(&fight.engine_state.duel, NULL);
    return fight.engine_state.duel;
}

static int extreme_roll(unsigned tens, unsigned bit) {
    return (tens >> bit) % 2 == 1 ? 10 : 1;
}

Fighter fighter_of_extreme_rolls(Race race, Archetype archetype, int level, unsigned tens) {
    int life = int_min(race_most_life(race) / 2 + (level - 1) * extreme_roll(tens, 0), race_most_life(race));
    return (Fighter){.race = race,
                     .archetype = archetype,
                     .level = level,
                     .life = life,
                     .max_life = life,
                     .strength = level * extreme_roll(tens, 1),
                     .defense = level * extreme_roll(tens, 2),
                     .dexterity = level * extreme_roll(tens, 3),
                     .energy = level > 1 ? ENERGY_MAX : extreme_roll(tens, 3)};
}

enum { DEAD_ENDS = 1 << 16 };

// A position from which the search has failed, with the trainer's life at that. A newer one may take its place.
typedef struct DeadEnd {
    uint64_t key;
    int life;
} DeadEnd;

typedef struct Search {
    Verdict wanted;
    Line *line;
    DeadEnd *dead_ends; // NULL until the first
} Search;

static uint64_t mix_in(uint64_t key, int value) {
    key = (key + (uint32_t)value) * 0x9E3779B97F4A7C15U;
    return key ^ (key >> 29U);
}

// Of all but the trainer's life.
static uint64_t key_of(const Duel *duel) {
    const Duelist *trainer = &duel->parties[SEAT_FIRST].members[0];
    const DuelParty *party = &duel->parties[SEAT_SECOND];
    uint64_t key = mix_in(1, trainer->fighter.energy * 4 + trainer->has_parried * 2 + trainer->has_rallied);
    for (const Duelist *foe = party->members; foe < party->members + party->count; foe++) {
        const Rhythm *rhythm = &foe->rhythm;
        int state = ((rhythm->waits * PACE_ROUNDS_MAX + rhythm->beat) * 4 + (int)rhythm->spur) * 4 +
                    foe->is_delayed * 2 + foe->is_drawn;
        key = mix_in(mix_in(key, foe->monster.life), foe->monster.life == FALLEN ? 0 : state);
    }
    return key;
}

static bool is_same(const Choice *one, const Choice *other) {
    return one->action == other->action && one->target.slot == other->target.slot;
}

static bool go_on(Search *search, const Duel *duel, int round);

static bool try_choice(Search *search, const Duel *duel, int round, Choice choice) {
    Duel next = *duel;
    duel_play_round(&next, SEAT_FIRST, choice);
    bool is_found = go_on(search, &next, round + 1);
    if (is_found) {
        search->line->choices[round] = choice;
    }
    return is_found;
}

static bool try_choices(Search *search, const Duel *duel, int round) {
    Choices choices = duel_choices(duel, SEAT_FIRST);
    Choice hint = search->line->choices[round];
    for (int pass = 0; pass < 2; pass++) {
        for (int i = choices.count - 1; i >= 0; i--) {
            Choice choice = choices.list[i];
            bool is_move = choice.action != ACTION_AUTO && choice.action != ACTION_FORFEIT;
            if (is_move && is_same(&choice, &hint) == (pass == 0) && try_choice(search, duel, round, choice)) {
                return true;
            }
        }
    }
    return false;
}

// Less life is taken to be no better. An orc's fury can belie that, which may hide a line but never makes one up.
static bool go_on(Search *search, const Duel *duel, int round) {
    if (duel->verdict != VERDICT_OPEN || round == LINE_ROUNDS_MAX) {
        search->line->count = round;
        return duel->verdict == search->wanted;
    }
    search->line->positions++;
    int life = duel->parties[SEAT_FIRST].members[0].fighter.life;
    DeadEnd here = {key_of(duel), search->wanted == VERDICT_FIRST_WON ? life : -life};
    const DeadEnd *known = search->dead_ends ? &search->dead_ends[here.key % DEAD_ENDS] : NULL;
    if (known && known->key == here.key && known->life >= here.life) {
        return false;
    }
    if (try_choices(search, duel, round)) {
        return true;
    }
    if (!search->dead_ends) {
        search->dead_ends = NEW_ARRAY(DeadEnd, DEAD_ENDS);
    }
    search->dead_ends[here.key % DEAD_ENDS] = here;
    return false;
}

bool find_line(const Duel *duel, Verdict wanted, Line *line) {
    Search search = {.wanted = wanted, .line = line};
    Duel luckless = *duel;
    luckless.is_luckless = true;
    line->positions = 0;
    bool is_found = go_on(&search, &luckless, 0);
    free(search.dead_ends);
    return is_found;
}
