// An exported trainer's file. After a zero byte the rest is a tape, which replaces values in a file that would pass.
#include "common/base/text.h"
#include "proto/trainer_file.h"
#include "server/trainers/import.h"
#include "server/trainers/records.h"
#include "tests/fuzz/tape/tape.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/test.h"

#include <string.h>

static TrainerFile sound_file(Arena *arena) {
    const Content *content = test_content();
    const Species *starter = content->starters[STARTER_WATER];
    FileSpecies species = {starter->number, starter->key, true, true, false};
    FileCreature creature = {.species = starter->number, .nickname = "", .level = STARTER_LEVEL};
    return (TrainerFile){.lanternwild_trainer = TRAINER_FILE_FORMAT,
                         .name = "Ana",
                         .level = 1,
                         .max_life = race_most_life(0) / 2,
                         .strength = 1,
                         .defense = 1,
                         .dexterity = 1,
                         .energy = 1,
                         .rival = {"Wren", starter->number, false, NULL},
                         .map = content->start.map,
                         .lodge_map = content->start.map,
                         .species = arena_copy(arena, &species, 1, sizeof species),
                         .species_count = 1,
                         .creatures = arena_copy(arena, &creature, 1, sizeof creature),
                         .creatures_count = 1,
                         .party = ARENA_ARRAY(arena, int, 1),
                         .party_count = 1};
}

static void make_file(Bytes input, Buffer *made) {
    Tape tape = {.rest = input};
    TrainerFile file = sound_file(&tape.arena);
    while (tape.rest.length > 0) {
        MessageType one_field = *TrainerFile_type();
        one_field.fields += tape_pick(&tape, one_field.field_count);
        one_field.field_count = 1;
        TrainerFile drawn;
        tape_message(&tape, (MessageSlot){&one_field, &drawn});
        const Field *field = one_field.fields;
        bool is_list = field->shape == SHAPE_LIST;
        memcpy((char *)&file + field->offset, (char *)&drawn + field->offset, is_list ? sizeof(void *) : field->size);
        memcpy((char *)&file + field->count_offset, (char *)&drawn + field->count_offset, is_list ? sizeof(int) : 0);
    }
    encode_message(made, MESSAGE_OF(TrainerFile, &file));
    arena_free(&tape.arena);
}

// What passes must be fit to store, and to play.
static void check_arrival(const Arrival *arrival) {
    const Trainer *trainer = &arrival->trainer;
    const Map *map = content_map(test_content(), trainer->place.map);
    DEMAND(!message_find_invalid_field((Message){Trainer_record.fields(), trainer}), "a trainer could not be stored");
    DEMAND(map && map_can_stand(map, trainer->place.at), "a trainer stands nowhere");
    DEMAND(trainer_party_can_fight(trainer, &arrival->collection), "a party cannot fight");
    for (int i = 0; i < arrival->collection.count; i++) {
        OwnedCreature owned = {.creature = arrival->collection.entries[i].creature};
        char safe[NAME_SIZE];
        text_sanitize(safe, sizeof safe, owned.creature.nickname);
        DEMAND(!message_find_invalid_field((Message){OwnedCreature_record.fields(), &owned}) &&
                   content_species(test_content(), owned.creature.species) && text_equal(safe, owned.creature.nickname),
               "a creature could not be stored or shown");
    }
}

void fuzz_trainer(Bytes input) {
    Buffer made = {0};
    Arena arena = {0};
    TrainerFile file;
    Arrival arrival = {0};
    Problem problem = {""};
    if (input.length > 0 && input.data[0] == 0) {
        make_file(bytes_after(input, 1), &made);
    }
    if (trainer_file_decode("The file", made.length > 0 ? buffer_bytes(&made) : input, &arena, &file, &problem) &&
        import_check(&file, test_content(), &arrival, &problem)) {
        check_arrival(&arrival);
    } else {
        DEMAND(problem.text[0] != '\0', "a file was refused without a reason");
    }
    arrival_free(&arrival);
    arena_free(&arena);
    buffer_free(&made);
}
