// The lines of a map that belong to a person: who they are, when they are there, and their scenes.
#include "common/base/memory.h"
#include "common/content/loader.h"

enum { COINS_PRIZE_MAX = 10000 };

Flag read_flag(Sheet *sheet) {
    const char *name = sheet_content_key(sheet, "a flag");
    return (Flag){name_hash(name), name};
}

void read_condition(Sheet *sheet, Condition *condition) {
    while (sheet_has_more(sheet) &&
           sheet_has_room(sheet, condition->count, CONDITION_TERMS_MAX, "flags in a condition")) {
        condition->must_lack[condition->count] = sheet->value[0] == '!';
        sheet->value += sheet->value[0] == '!';
        condition->flags[condition->count++] = read_flag(sheet);
    }
}

static void read_monsters(const Content *content, Sheet *sheet, MonsterGroup *monsters) {
    static const char *const manners[] = {"in-turn", "together"};
    monsters->is_together = sheet_word(sheet, "how they are met", &(Words){manners, COUNT_OF(manners)}) == 1;
    do {
        const char *key = sheet_content_key(sheet, "a monster");
        if (!content_monster(content, key)) {
            sheet_fail(sheet, "there is no monsters/%s.txt", key);
        } else if (sheet_has_room(sheet, monsters->count, MONSTER_GROUP_MAX, "monsters in one fight")) {
            monsters->kinds[monsters->count++] = content_monster(content, key);
        }
    } while (sheet_has_more(sheet));
}

static void read_creature(const Loader *loader, Sheet *sheet, Roster *roster) {
    const char *key = sheet_content_key(sheet, "a species");
    const Species *species = loader_species(loader, key);
    if (!species && (roster->is_wild || !text_equal(key, "rival"))) {
        sheet_fail(sheet, "there is no species/%s.txt", key);
    } else if (sheet_has_room(sheet, roster->count, PARTY_MAX, "creatures in a party")) {
        roster->species[roster->count] = species ? species->number : RIVALS_STARTER;
        roster->levels[roster->count++] = sheet_integer(sheet, "its level", 1, LEVEL_MAX);
    }
}

static Controller read_controller(Sheet *sheet) {
    static const char *const words[] = {"random", "greedy", "gentle", "keen", "master"};
    static const Controller controllers[] = {CONTROLLER_RANDOM, CONTROLLER_GREEDY, CONTROLLER_GENTLE, CONTROLLER_KEEN,
                                             CONTROLLER_MASTER};
    return controllers[sheet_word(sheet, "how they play", &(Words){words, COUNT_OF(words)})];
}

static void read_scene_fight(const Loader *loader, Sheet *sheet, Scene *scene, PersonKey key) {
    if (!sheet_has_room(sheet, scene->fight_count, SCENE_FIGHTS_MAX, "fights on offer in one place")) {
        return;
    }
    if (!scene->fights) {
        scene->fights = ARENA_ARRAY(sheet->arena, SceneFight, SCENE_FIGHTS_MAX);
    }
    SceneFight *scene_fight = &scene->fights[scene->fight_count++];
    if (key == PERSON_MONSTERS) {
        read_monsters(loader->content, sheet, &scene_fight->monsters);
    } else if (key == PERSON_DUEL) {
        scene_fight->race = (Race)sheet_word(sheet, "the race", &race_words);
        scene_fight->archetype = (Archetype)sheet_word(sheet, "the archetype", &archetype_words);
        scene_fight->level = sheet_integer(sheet, "the level", 1, FIGHTER_LEVEL_MAX);
    } else {
        Roster *roster = &scene_fight->roster;
        roster->is_wild = key == PERSON_MEET;
        roster->controller = roster->is_wild ? CONTROLLER_WILD : read_controller(sheet);
        do {
            read_creature(loader, sheet, roster);
        } while (!roster->is_wild && sheet_has_more(sheet));
    }
}

// An ally is what makes a fight great, so a great monster can never be out of a lone player's reach.
static void read_ally(Sheet *sheet, Scene *scene) {
    SceneFight *scene_fight = scene->fight_count > 0 ? &scene->fights[scene->fight_count - 1] : NULL;
    if (!scene_fight || scene_fight->monsters.count == 0) {
        sheet_fail(sheet, "an 'ally' line must follow a 'monsters' line");
    } else if (sheet_has_room(sheet, scene_fight->ally_count, SCENE_ALLIES_MAX, "allies in one fight")) {
        SceneAlly *ally = &scene_fight->allies[scene_fight->ally_count++];
        ally->race = (Race)sheet_word(sheet, "the race", &race_words);
        ally->archetype = (Archetype)sheet_word(sheet, "the archetype", &archetype_words);
        ally->name = sheet_text(sheet, "the ally's name", ALLY_NAME_COLUMNS);
        scene_fight->is_great = true;
    }
}

static void read_wares(Sheet *sheet, Scene *scene) {
    do {
        scene->sells[sheet_word(sheet, "a lantern", &lantern_words)] = true;
    } while (sheet_has_more(sheet));
    if (scene->sells[LANTERN_STAR]) {
        sheet_fail(sheet, "a star lantern is earned, never sold");
    }
}

static void read_show(Sheet *sheet, Scene *scene) {
    static const char *const shows[] = {"sunrise"};
    scene->shows_sunrise = sheet_word(sheet, "what it shows", &(Words){shows, COUNT_OF(shows)}) == 0;
}

static bool offers_anything(const Scene *scene) {
    bool offers = scene->fight_count > 0;
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        offers |= scene->sells[lantern];
    }
    return offers;
}

static Scene *add_scene(Sheet *sheet, Person *person) {
    Scene *scenes = ARENA_ARRAY(sheet->arena, Scene, person->scene_count + 1);
    for (int i = 0; i < person->scene_count; i++) {
        scenes[i] = person->scenes[i];
    }
    person->scenes = scenes;
    return &scenes[person->scene_count++];
}

static void read_prize_flag(Sheet *sheet, Scene *scene) {
    Flag flag = read_flag(sheet);
    if (scene->prize.flag != 0) {
        sheet_fail(sheet, "a scene sets one flag");
    }
    scene->prize.flag = flag.id;
    scene->flag_name = flag.name;
}

static void read_curio(Sheet *sheet, Scene *scene) {
    if (scene->curio) {
        sheet_fail(sheet, "a scene gives one curio");
    }
    scene->curio = ARENA_ARRAY(sheet->arena, Curio, 1);
    scene->curio->name = sheet_text(sheet, "the curio's name", CURIO_NAME_COLUMNS);
    scene->curio->about = sheet_text(sheet, "its description", CURIO_ABOUT_COLUMNS);
}

static void read_consolation(Sheet *sheet, Scene *scene) {
    if (scene->fight_count == 0 || scene->consolation) {
        sheet_fail(sheet, "a scene can have one 'consoles' line, after a fight that it offers");
    }
    scene->consolation = sheet_text(sheet, "the page", PAGE_COLUMNS);
}

void parse_person_line(const Loader *loader, Sheet *sheet, Person *person, PersonKey key) {
    if (key == PERSON_WHEN) {
        read_condition(sheet, &person->presence);
        person->comes_and_goes = true;
        return;
    }
    if (key == PERSON_SCENE && person->scene_count > 0 &&
        person->scenes[person->scene_count - 1].condition.count == 0) {
        sheet_fail(sheet, "this scene would never play, because the one above it has no condition");
    }
    if (person->scene_count == 0 ||
        (key == PERSON_SCENE && sheet_has_room(sheet, person->scene_count, SCENES_MAX, "scenes for one person"))) {
        add_scene(sheet, person);
    }
    Scene *scene = &person->scenes[person->scene_count - 1];
    switch (key) {
    case PERSON_SCENE: read_condition(sheet, &scene->condition); break;
    case PERSON_SAYS:
        if (sheet_has_room(sheet, scene->page_count, PAGES_MAX, "pages for one person")) {
            scene->pages[scene->page_count++] = sheet_text(sheet, "the page", PAGE_COLUMNS);
        }
        break;
    case PERSON_CONSOLES: read_consolation(sheet, scene); break;
    case PERSON_PART: parse_part(sheet, scene); break;
    case PERSON_ALLY: read_ally(sheet, scene); break;
    case PERSON_SELLS: read_wares(sheet, scene); break;
    case PERSON_SHOWS: read_show(sheet, scene); break;
    case PERSON_SETS:
    case PERSON_SHARES:
        read_prize_flag(sheet, scene);
        scene->is_shared = key == PERSON_SHARES;
        break;
    case PERSON_CURIO: read_curio(sheet, scene); break;
    case PERSON_COINS: scene->prize.coins = sheet_integer(sheet, "coins", 1, COINS_PRIZE_MAX); break;
    case PERSON_LANTERN:
        scene->prize.has_lantern = true;
        scene->prize.lantern = (Lantern)sheet_word(sheet, "the lantern", &lantern_words);
        break;
    default: read_scene_fight(loader, sheet, scene, key); break;
    }
}

const char *person_fault(const Person *person) {
    if (person->scene_count == 0) {
        return "this person needs a 'says' line";
    }
    for (const Scene *scene = person->scenes; scene < person->scenes + person->scene_count; scene++) {
        if (scene->page_count == 0) {
            return "each of this person's scenes needs a 'says' line";
        }
        if (scene->shows_sunrise && offers_anything(scene)) {
            return "a scene that shows the sunrise cannot also offer a fight or sell anything";
        }
        if ((scene->prize.coins > 0 || scene->prize.has_lantern) && scene->prize.flag == 0 && scene->fight_count == 0) {
            return "this person's gift needs a 'sets' line, or it would be given at every word";
        }
        if (scene->curio && (scene->prize.flag == 0 || scene->fight_count > 0)) {
            return "this person's curio needs a scene with a 'sets' line and no fight";
        }
        if (scene->is_shared &&
            (scene->fight_count > 0 || scene->prize.coins > 0 || scene->prize.has_lantern || scene->curio)) {
            return "a scene that 'shares' a flag can offer no fight and give nothing else";
        }
    }
    return person->scenes[person->scene_count - 1].condition.count > 0
               ? "this person's last scene must have no condition"
               : NULL;
}

static bool list_curios_of(Loader *loader, const Map *map) {
    Content *content = loader->content;
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        for (const Scene *scene = person->scenes; scene < person->scenes + person->scene_count; scene++) {
            if (scene->curio && content->curio_count == CURIOS_MAX) {
                return FAIL(loader->problem, "maps/%s.txt: there are at most %d curios.", map->key, CURIOS_MAX);
            }
            if (scene->curio) {
                scene->curio->flag = scene->prize.flag;
                scene->curio->region = map->region;
                content->curios[content->curio_count++] = scene->curio;
            }
        }
    }
    return true;
}

bool link_curios(Loader *loader) {
    const Content *content = loader->content;
    bool fits = true;
    for (int i = 0; i <= content->region_count; i++) {
        const Region *region = i < content->region_count ? &content->regions[i] : NULL;
        for (const Map *map = content->maps; fits && map < content->maps + content->map_count; map++) {
            fits = map->region != region || list_curios_of(loader, map);
        }
    }
    return fits;
}
