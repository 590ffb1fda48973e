// A `part:` line, which says what an encounter makes of one of its monsters.
#include "common/base/memory.h"
#include "common/content/loader.h"

typedef enum PartWord { PART_PACE, PART_WAITS, PART_WOUNDED, PART_ALONE, PART_LEADS, PART_BLOWS, PART_BITE } PartWord;

static const char *const part_words[] = {"pace", "waits", "wounded", "alone", "leads", "blows", "bite_percent"};

static MonsterPace read_pace(Sheet *sheet) {
    const char *text = sheet_token(sheet, "the pace");
    MonsterPace pace = {0};
    if (!pace_parse(text, &pace)) {
        sheet_fail(sheet,
                   "a pace is up to %d rounds, with '.' for a rest and '!' for a blow, such as '..!'; not '%.40s'",
                   PACE_ROUNDS_MAX, text);
    }
    return pace;
}

static void read_spur(Sheet *sheet, Rhythm *rhythm, Spur spur) {
    if (rhythm->spur != SPUR_NONE) {
        sheet_fail(sheet, "a monster quickens once: give either 'wounded' or 'alone'");
    }
    rhythm->spur = spur;
    rhythm->quick_pace = read_pace(sheet);
}

static void read_term(Sheet *sheet, MonsterPart *part) {
    PartWord word = (PartWord)sheet_word(sheet, "each term", &(Words){part_words, COUNT_OF(part_words)});
    const char *what = part_words[word];
    switch (word) {
    case PART_PACE: part->rhythm.pace = read_pace(sheet); break;
    case PART_WAITS: part->rhythm.waits = sheet_integer(sheet, what, 1, WAIT_ROUNDS_MAX); break;
    case PART_WOUNDED: read_spur(sheet, &part->rhythm, SPUR_WOUNDED); break;
    case PART_ALONE: read_spur(sheet, &part->rhythm, SPUR_ALONE); break;
    case PART_LEADS: part->leads = true; break;
    case PART_BLOWS: part->blows = sheet_integer(sheet, what, 1, MONSTER_BLOWS_MAX); break;
    case PART_BITE: part->bite_percent = sheet_integer(sheet, what, 1, 100); break;
    }
}

void parse_part(Sheet *sheet, Scene *scene) {
    MonsterGroup *monsters = scene->fight_count > 0 ? &scene->fights[scene->fight_count - 1].monsters : NULL;
    if (!monsters || monsters->count == 0) {
        sheet_fail(sheet, "a 'part' line must follow a 'monsters' line");
        return;
    }
    MonsterPart *part = &monsters->parts[sheet_integer(sheet, "the monster's place", 1, monsters->count) - 1];
    do {
        read_term(sheet, part);
    } while (sheet_has_more(sheet));
    if (part->rhythm.spur != SPUR_NONE && !pace_is_faster(part->rhythm.quick_pace, part->rhythm.pace)) {
        sheet_fail(sheet, "the pace after '%s' must be faster than the first",
                   words_at(&spur_words, (int)part->rhythm.spur));
    }
}
