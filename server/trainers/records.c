#include "server/trainers/records.h"

#include "common/trainer/trainer.h"

SHARED_STORED(Fighter)
    KEPT(race, race, HOLDS_WORD(race_words))
    KEPT(archetype, archetype, HOLDS_WORD(archetype_words))
    KEPT(level, level, AMOUNT)
    SPARSE(experience, experience, AMOUNT)
    KEPT(life, life, LIFE)
    KEPT(max_life, max_life, AMOUNT)
    KEPT(strength, strength, AMOUNT)
    KEPT(defense, defense, AMOUNT)
    KEPT(dexterity, dexterity, AMOUNT)
    KEPT(energy, energy, AMOUNT)
END_STORED

STORED(Rival)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(species, species, SPECIES)
    SPARSE(has_battled, has_battled, HOLDS_BOOL)
END_STORED

STORED(Score)
    SPARSE(battles_won, battles_won, AMOUNT)
    SPARSE(battles_lost, battles_lost, AMOUNT)
    SPARSE(duels_won, duels_won, AMOUNT)
    SPARSE(duels_lost, duels_lost, AMOUNT)
    SPARSE(monsters_beaten, monsters_beaten, AMOUNT)
END_STORED

STORED(FlagSet)
    LISTED(ids, count, FLAGS_MAX, AMOUNT)
END_STORED

STORED(Herd)
    KEPT(map, map, AMOUNT)
    KEPT(seed, seed, HOLDS_LONG)
    FIXED(turns, HOLDS_INT(0, HERD_TURNS_MAX - 1))
END_STORED

STORED(Wildlife)
    ARRAY(herds, count, HOLDS_MESSAGE(Herd))
END_STORED

SHARED_STORED(Attire)
    SPARSE(title, title, HOLDS_WORD(deed_words))
    SPARSE(lantern, worn[KIND_LANTERN], HOLDS_WORD(finery_words))
    SPARSE(cloak, worn[KIND_CLOAK], HOLDS_WORD(finery_words))
    SPARSE(stage, worn[KIND_STAGE], HOLDS_WORD(finery_words))
END_STORED

STORED(Trainer)
    KEPT(id, id, HOLDS_LONG)
    KEPT(fighter, fighter, HOLDS_MESSAGE(Fighter))
    KEPT(rival, rival, HOLDS_MESSAGE(Rival))
    ARRAY(lanterns, lantern_count, HOLDS_WORD(lantern_words))
    ARRAY(party, party_count, HOLDS_LONG)
    KEPT(map, place.map, HOLDS_CHARS)
    KEPT(x, place.at.x, AMOUNT)
    KEPT(y, place.at.y, AMOUNT)
    KEPT(lodge_map, lodge_map, HOLDS_CHARS)
    KEPT(steps_together, steps_together, AMOUNT)
    KEPT(fight, fight, HOLDS_LONG)
    KEPT(seen, seen.bits, HOLDS_OCTETS)
    KEPT(caught, caught.bits, HOLDS_OCTETS)
    SPARSE(score, score, HOLDS_MESSAGE(Score))
    ARRAY(visited, visited_count, AMOUNT)
    KEPT(was_beaten_by_monsters, was_beaten_by_monsters, HOLDS_BOOL)
    KEPT(coins, coins, HOLDS_INT(0, COINS_MAX))
    FIXED(spares, HOLDS_INT(0, SPARES_MAX))
    SPARSE(flags, flags, HOLDS_MESSAGE(FlagSet))
    SPARSE(wildlife, wildlife, HOLDS_MESSAGE(Wildlife))
    KEPT(lessons, lessons, HOLDS_INT(0, INT32_MAX))
    KEPT(keeps_private, keeps_private, HOLDS_BOOL)
    KEPT(moonlit, moonlit.bits, HOLDS_OCTETS)
    KEPT(deeds, deeds.bits, HOLDS_OCTETS)
    KEPT(finery, finery, HOLDS_LONG)
    SPARSE(attire, attire, HOLDS_MESSAGE(Attire))
END_STORED

STORED(OwnedCreature)
    KEPT(id, creature.id, HOLDS_LONG)
    KEPT(owner, owner, HOLDS_LONG)
    CREATURE_FIELDS(creature.)
    KEPT(caught_by, history.caught_by, HOLDS_CHARS)
    KEPT(times_traded, history.times_traded, AMOUNT)
END_STORED

static void keep_flags(Arena *arena, void *record) {
    FlagSet *flags = &((Trainer *)record)->flags;
    flags->ids = arena_copy(arena, flags->ids, flags->count, sizeof(FlagId));
}

const RecordType Trainer_record = {"trainers", Trainer_type, OWNED_BY(Trainer, id), .keep = keep_flags};
const RecordType OwnedCreature_record = {"creatures", OwnedCreature_type, OWNED_BY(OwnedCreature, owner)};
const RecordQuery trainer_of_player = {&Trainer_record, "id = ?1", NULL};
const RecordQuery creatures_of_player = {&OwnedCreature_record, "owner = ?1", "id"};
