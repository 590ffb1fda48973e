#include "common/base/memory.h"
#include "common/content/loader.h"

enum { VALUE_MAX = 999 };

typedef enum MonsterKey { KEY_NAME, KEY_LIFE, KEY_BLOWS, KEY_STRENGTH, KEY_BITE, KEY_ATTACK } MonsterKey;

static const SheetKey key_rows[] = {
    [KEY_NAME] = {"name", OCCURS_ONCE},
    [KEY_LIFE] = {"life", OCCURS_AT_MOST_ONCE},
    [KEY_BLOWS] = {"blows", OCCURS_AT_MOST_ONCE},
    [KEY_STRENGTH] = {"strength", OCCURS_AT_MOST_ONCE},
    [KEY_BITE] = {"bite_percent", OCCURS_AT_MOST_ONCE},
    [KEY_ATTACK] = {"attack", OCCURS_ONCE},
};

static void read_line(Sheet *sheet, MonsterKind *kind, MonsterKey key) {
    const char *what = key_rows[key].name;
    switch (key) {
    case KEY_NAME: kind->name = sheet_text(sheet, what, MONSTER_NAME_COLUMNS); break;
    case KEY_LIFE: kind->life = sheet_integer(sheet, what, 1, VALUE_MAX); break;
    case KEY_BLOWS: kind->blows = sheet_integer(sheet, what, 1, MONSTER_BLOWS_MAX); break;
    case KEY_STRENGTH: kind->strength = sheet_integer(sheet, what, 1, VALUE_MAX); break;
    case KEY_BITE: kind->bite_percent = sheet_integer(sheet, what, 1, 100); break;
    case KEY_ATTACK:
        kind->attack.name = sheet_text(sheet, "the attack's name", ATTACK_NAME_COLUMNS);
        kind->attack.description = sheet_text(sheet, "the attack's sentence", ATTACK_SENTENCE_COLUMNS);
        break;
    }
}

void parse_monster(Loader *loader, Sheet *sheet) {
    const SheetKeys keys = {key_rows, COUNT_OF(key_rows)};
    MonsterKind *kind = &loader->content->monsters[loader->content->monster_count++];
    kind->key = sheet->key;
    for (int key = sheet_next(sheet, keys); key != SHEET_END; key = sheet_next(sheet, keys)) {
        read_line(sheet, kind, (MonsterKey)key);
    }
    sheet_end_record(sheet, keys);
    if ((kind->life > 0) == (kind->blows > 0) || (kind->strength > 0) == (kind->bite_percent > 0)) {
        sheet_fail(sheet, "a monster has either 'life' or 'blows', and either 'strength' or 'bite_percent'");
    }
    if (!content_figure(loader->content, kind->key)) {
        sheet_fail(sheet, "its figure, figures/%s.txt, is missing", kind->key);
    }
}
