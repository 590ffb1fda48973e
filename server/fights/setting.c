#include "server/fights/setting.h"

#include "common/story/progress.h"
#include "server/trainers/trainers.h"

// The one place where a stage is chosen. Monsters live under the ground, even those that are met from a town's street.
static Scenery choose_scenery(const Runtime *runtime, const Fight *fight, const Player *host) {
    const Map *map = content_map(runtime->content, trainer_of(host)->place.map);
    if (fight->kind == FIGHT_MONSTER && !(map && map->has_scenery)) {
        return SCENERY_HOLLOW;
    }
    return map ? map_scenery(map) : SCENERY_DUSK;
}

void setting_settle(const Runtime *runtime, Fight *fight, const Player *host) {
    FightSetting *setting = &fight->setting;
    if (setting->scenery == SCENERY_DUSK) {
        setting->scenery = choose_scenery(runtime, fight, host);
    }
    setting->is_morning = !fight->loan.is_lent && scenery_sky(setting->scenery) == SKY_OPEN &&
                          sun_is_up(runtime->content, &trainer_of(host)->flags);
    if (fight->kind == FIGHT_RIVAL) {
        setting_show_person(runtime, fight, RIVAL_SITTER);
    }
}

void setting_show_person(const Runtime *runtime, Fight *fight, const char *sitter) {
    const char *key = content_portrait(runtime->content, sitter);
    text_copy(fight->setting.portrait, sizeof fight->setting.portrait, key ? key : "");
}
