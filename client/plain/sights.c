#include "client/plain/sights.h"

#include "client/model/catalog/catalog.h"
#include "client/text/scenery.h"

void tell_scenery(Plain *plain, const FightView *view) {
    FightSetting *told = &plain->told.sights;
    if (view->stage != SCENERY_DUSK && (view->stage != told->scenery || view->morning != told->is_morning)) {
        tell(plain, "%s", word_scenery(view->stage, view->morning).text);
    }
    told->scenery = view->stage;
    told->is_morning = view->morning;
}

void tell_portrait(Plain *plain, const char *key) {
    FightSetting *told = &plain->told.sights;
    const char *description = key ? catalog_description(client_catalog(plain->client), key) : NULL;
    if (description && !text_equal(key, told->portrait)) {
        tell(plain, "%s", description);
        text_copy(told->portrait, sizeof told->portrait, key);
    }
}
