// Plays the server's part in a battle with the real rules. Species are picked by their kits, so that tuning the content
// does not break a test.
#pragma once

#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "common/fight/seating.h"
#include "proto/fight_views.h"
#include "tests/unit/client/screens/rig.h"

enum { BATTLE_LEVEL = 30 };

static const Pack PACK = {.lanterns = {[LANTERN_PLAIN] = 1, [LANTERN_STAR] = 1}};

static inline const Species *species_with(Effect effect, Trait trait) {
    for (int i = 0; i < test_content()->species_count; i++) {
        const Species *species = test_content()->species[i];
        bool has_effect = species_attack(species, effect_is_special(effect))->effect == effect;
        if ((effect == EFFECT_NONE || has_effect) && (trait == TRAIT_NONE || species->trait == trait)) {
            return species;
        }
    }
    fail_msg("No species has that kit");
    return NULL;
}

static inline AttackView attack_view(const Attack *attack) {
    const char *rule = attack->effect != EFFECT_NONE ? effect_text(attack->effect)->description : NULL;
    return (AttackView){attack->name, attack->type, attack->description, attack->power, attack->effect, rule};
}

static inline SpeciesView species_view(const Species *species, Arena *arena) {
    Type *weaknesses = ARENA_ARRAY(arena, Type, TYPE_COUNT);
    const KitText *trait = trait_text(species->trait);
    return (SpeciesView){.number = species->number,
                         .name = species->name,
                         .types = species->types,
                         .types_count = species->type_count,
                         .weaknesses = weaknesses,
                         .weaknesses_count = type_set_list(species->weaknesses, weaknesses),
                         .speed = species->speed,
                         .weight_kg = species->weight_hg,
                         .normal = attack_view(&species->normal),
                         .special = attack_view(&species->special),
                         .inflicts = test_content()->chart.inflicts[species->types[0]],
                         .lore = species->lore,
                         .figure = figure_to_view(species->figure, arena),
                         .has_trait = species->trait != TRAIT_NONE,
                         .trait = {words_at(&trait_words, (int)species->trait), trait->name, trait->description},
                         .temper = species->temper};
}

// Of the oldest call of that method. It must have no text or lists.
static inline void read_params(MethodId method, MessageSlot params) {
    Unpacker unpacker = {0};
    Arena arena = {0};
    Rpc rpc;
    CallId id = call_of(method);
    const PendingCall *call = client->link.calls.pending;
    while (call->id != id) {
        call++;
    }
    assert_int_equal(rpc_read(&unpacker, buffer_bytes(&call->frame), REQUEST_BYTES_MAX, &rpc), FRAME_WHOLE);
    assert_true(rpc_decode_params(&rpc, params, (Decoding){&arena, DECODE_TOLERANT, &(Problem){""}}));
    arena_free(&arena);
    unpacker_free(&unpacker);
}

static inline void answer_species(void) {
    while (calls_await(&client->link.calls, METHOD_bestiary_get)) {
        Arena arena = {0};
        SpeciesNumber asked;
        read_params(METHOD_bestiary_get, SLOT_OF(SpeciesNumber, &asked));
        answer(METHOD_bestiary_get,
               &(AnyResult){.bestiary_get = species_view(content_species(test_content(), asked.number), &arena)});
        arena_free(&arena);
    }
}

static inline void show_battle(const Fight *fight, const Happenings *happenings) {
    Arena arena = {0};
    FightView view = view_fight(test_content(), &arena, fight, SEAT_FIRST, &PACK, happenings);
    send_fight(&view);
    arena_free(&arena);
    answer_species();
}

// Long enough for any key to count.
static inline void catch_up(void) {
    fight_hurry(client);
    pass_ms(SECOND_MS);
}

// Both lists end in NULL. The test chooses for the foe too.
static inline Fight open_battle(FightKind kind, const Species *const own[], const Species *const foes[]) {
    static FightId last_id;
    Rng rng = rng_from_seed((uint64_t)++last_id);
    Happenings happenings = {0};
    Fight fight = fight_create(kind, &rng);
    fight.id = last_id;
    fight_seat_player(&fight, TEAM_FIRST, 1, "Ana");
    fight_seat_player(&fight, TEAM_SECOND, 2, kind == FIGHT_WILD ? "" : "Bo");
    for (SeatId seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++) {
        for (const Species *const *species = seat == SEAT_FIRST ? own : foes; *species; species++) {
            Creature creature = creature_create(*species, BATTLE_LEVEL, &rng);
            fight_add_creature(&fight, seat, &creature);
        }
    }
    fight_begin(&fight, test_content(), &happenings);
    show_battle(&fight, &happenings);
    catch_up();
    return fight;
}

#define PARTY(...) ((const Species *const[]){__VA_ARGS__, NULL})

static inline void play_round(Fight *fight, Action own, Action foes) {
    Happenings happenings = {0};
    for (SeatId seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++) {
        Choice choice = choice_in_fight((Choice){.action = seat == SEAT_FIRST ? own : foes}, fight, seat);
        assert_int_equal(fight_choose(fight, test_content(), seat, choice, &PACK, &happenings), REFUSAL_NONE);
    }
    show_battle(fight, &happenings);
}

static inline BattleParty *battle_party(Fight *fight, SeatId seat) {
    return &fight->engine_state.battle.parties[seat];
}

// The choice that the client has sent.
static inline ChoiceView choice_sent(void) {
    FightChoice sent;
    read_params(METHOD_battle_choose, SLOT_OF(FightChoice, &sent));
    ANSWER(battle_choose, {0});
    return sent.choice;
}
