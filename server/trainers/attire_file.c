#include "server/trainers/attire_file.h"

#include <string.h>

void attire_export(const Trainer *trainer, Arena *arena, TrainerFile *file) {
    Text *deeds = ARENA_ARRAY(arena, Text, DEED_COUNT);
    Text *finery = ARENA_ARRAY(arena, Text, FINERY_COUNT);
    Text *worn = ARENA_ARRAY(arena, Text, 1 + FINERY_KIND_COUNT);
    for (Deed deed = DEED_NONE + 1; deed < DEED_COUNT; deed++) {
        if (deed_set_has(&trainer->deeds, deed)) {
            deeds[file->deeds_count++] = words_at(&deed_words, (int)deed);
        }
        if (trainer->attire.title == deed) {
            worn[file->worn_count++] = words_at(&deed_words, (int)deed);
        }
    }
    for (Finery item = FINERY_NONE + 1; item < FINERY_COUNT; item++) {
        if (trainer->finery & finery_set_of(item)) {
            finery[file->finery_count++] = words_at(&finery_words, (int)item);
        }
        if (trainer->attire.worn[finery_facts(item)->kind] == item) {
            worn[file->worn_count++] = words_at(&finery_words, (int)item);
        }
    }
    file->deeds = deeds;
    file->finery = finery;
    file->worn = worn;
}

static bool is_worn(const TrainerFile *file, const char *key) {
    return words_find(&(Words){file->worn, file->worn_count}, key, strlen(key)) != WORD_UNKNOWN;
}

void attire_import(const TrainerFile *file, Trainer *trainer) {
    for (int i = 0; i < file->deeds_count; i++) {
        Deed deed = deed_with_key(file->deeds[i]);
        if (deed != DEED_NONE) {
            deed_set_add(&trainer->deeds, deed);
            trainer->attire.title = is_worn(file, file->deeds[i]) ? deed : trainer->attire.title;
        }
    }
    for (int i = 0; i < file->finery_count; i++) {
        int item = words_find(&finery_words, file->finery[i], strlen(file->finery[i]));
        if (item > FINERY_NONE) {
            Finery *worn = &trainer->attire.worn[finery_facts((Finery)item)->kind];
            trainer->finery |= finery_set_of((Finery)item);
            *worn = is_worn(file, file->finery[i]) ? (Finery)item : *worn;
        }
    }
}
