#include "common/base/memory.h"
#include "common/content/loader.h"

typedef enum RegionKey {
    KEY_ORDER,
    KEY_NAME,
    KEY_HOME,
    KEY_BEACON,
    KEY_GOAL,
    KEY_QUEST,
    KEY_KEEPSAKE,
    KEY_STAGE,
    KEY_MORNING,
    KEY_CREDIT
} RegionKey;

static const SheetKey key_rows[] = {
    [KEY_ORDER] = {"order", OCCURS_ONCE},         [KEY_NAME] = {"name", OCCURS_ONCE},
    [KEY_HOME] = {"home", OCCURS_ONCE},           [KEY_BEACON] = {"beacon", OCCURS_ONCE},
    [KEY_STAGE] = {"stage", OCCURS_AT_MOST_ONCE}, [KEY_MORNING] = {"morning", OCCURS_AT_MOST_ONCE},
    [KEY_CREDIT] = {"credit", OCCURS_ANY},        [KEY_GOAL] = {"goal", OCCURS_ANY},
    [KEY_QUEST] = {"quest", OCCURS_ANY},          [KEY_KEEPSAKE] = {"keepsake", OCCURS_AT_MOST_ONCE},
};

static void read_task(Sheet *sheet, Region *region, bool is_quest) {
    if (sheet_has_room(sheet, region->task_count, TASKS_MAX, "goals and quests in a region")) {
        Task *task = &region->tasks[region->task_count++];
        task->begun_by = is_quest ? read_flag(sheet) : (Flag){0};
        task->done_by = read_flag(sheet);
        task->text = sheet_text(sheet, "its line", TASK_COLUMNS);
    }
}

static void read_credit(Sheet *sheet, Region *region) {
    if (sheet_has_room(sheet, region->credit_count, CREDITS_MAX, "credits in a region")) {
        Credit *credit = &region->credits[region->credit_count++];
        credit->name = sheet_text(sheet, "the person's name", PLACE_NAME_COLUMNS);
        credit->text = sheet_text(sheet, "what is said of them", CREDIT_COLUMNS);
    }
}

void parse_region(Loader *loader, Sheet *sheet) {
    const SheetKeys keys = {key_rows, COUNT_OF(key_rows)};
    Content *content = loader->content;
    Region region = {.key = sheet->key};
    int order = 1;
    for (int key = sheet_next(sheet, keys); key != SHEET_END; key = sheet_next(sheet, keys)) {
        switch ((RegionKey)key) {
        case KEY_ORDER: order = sheet_integer(sheet, "order", 1, REGIONS_MAX); break;
        case KEY_NAME: region.name = sheet_text(sheet, "name", NAME_COLUMNS); break;
        case KEY_HOME: region.home = sheet_content_key(sheet, "home"); break;
        case KEY_BEACON: region.beacon = read_flag(sheet); break;
        case KEY_STAGE: region.scenery = (Scenery)sheet_word(sheet, "the stage", &scenery_words); break;
        case KEY_MORNING: region.morning = read_flag(sheet); break;
        case KEY_CREDIT: read_credit(sheet, &region); break;
        case KEY_KEEPSAKE:
            region.keepsake_flag = read_flag(sheet);
            region.keepsake = sheet_text(sheet, "the keepsake", KEEPSAKE_COLUMNS);
            break;
        case KEY_GOAL:
        case KEY_QUEST: read_task(sheet, &region, key == KEY_QUEST); break;
        }
    }
    if (sheet_end_record(sheet, keys) && content->regions[order - 1].key) {
        sheet_fail(sheet, "story/%s.txt already has order %d", content->regions[order - 1].key, order);
    }
    content->regions[order - 1] = region;
}

bool link_regions(Loader *loader) {
    Content *content = loader->content;
    for (int i = 0; i < REGIONS_MAX; i++) {
        if (content->regions[i].key) {
            content->regions[content->region_count++] = content->regions[i];
        }
    }
    return true;
}

bool check_homes(const Loader *loader) {
    const Content *content = loader->content;
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        const Map *home = content_map(content, region->home);
        if (!home || !home->has_lodge) {
            return FAIL(loader->problem, "story/%s.txt: its home, %s, is not a map with a lodge.", region->key,
                        region->home);
        }
    }
    return true;
}
