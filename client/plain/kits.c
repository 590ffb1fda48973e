#include "client/plain/kits.h"

#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/picking.h"
#include "client/model/watching/watch.h"
#include "client/text/creatures.h"
#include "client/text/fights.h"
#include "client/text/kits.h"
#include "client/text/picking.h"

static void tell_if_any(Plain *plain, Sentence sentence) {
    if (sentence.text[0] != '\0') {
        tell(plain, "%s", sentence.text);
    }
}

static void tell_kit(Plain *plain, Sentence title, int number) {
    const SpeciesView *species = catalog_species_view(plain->client, number);
    if (species) {
        tell(plain, TEXT_KIT_FACTS_PLAIN, title.text, word_types(species->types, species->types_count).text,
             species->speed, word_types(species->weaknesses, species->weaknesses_count).text);
        tell_if_any(plain, word_attack_rule(species, false));
        tell_if_any(plain, word_attack_rule(species, true));
        tell_if_any(plain, species->has_trait ? say(TEXT_TRAIT_LINE, word_trait(species).text) : (Sentence){""});
    }
}

static void tell_side(Plain *plain, const FightView *view, Side side) {
    const ContenderView *out[PLACES_MAX + 1];
    for (int i = 0, count = view_side(view, side, out); i < count; i++) {
        Marks marks = marks_of(out[i]);
        tell_kit(plain, word_kit_title(out[i]->trainer, side, out[i]->name, out[i]->level), out[i]->species);
        tell_if_any(plain, marks.has_temper ? word_temper(marks.temper) : (Sentence){""});
        tell_if_any(plain, word_marks(out[i]->name, &marks));
    }
}

static void tell_team(Plain *plain, const FightView *view, Side side) {
    for (int i = 0; i < (side == SIDE_YOU ? view->shown_count : view->foe_shown_count); i++) {
        int number = (side == SIDE_YOU ? view->shown : view->foe_shown)[i];
        const char *name = shown_species(client_catalog(plain->client), view, number).name;
        tell_kit(plain, say(TEXT_PLAYERS_CREATURE, side_name(view, side), name), number);
    }
}

bool tell_kits(Plain *plain, bool with_reserves) {
    const Playback *fight =
        plain->stage == STAGE_WATCH ? &client_watch(plain->client)->fight : client_fight(plain->client);
    const FightView *view = &fight->view;
    if (!fight->is_open || fight_kind_is_in_person(view->kind)) {
        return false;
    }
    if (view->pick > 0) { // nobody is out yet
        tell_team(plain, view, SIDE_FOE);
        if (with_reserves) {
            tell_team(plain, view, SIDE_YOU);
        }
        return true;
    }
    tell_side(plain, view, SIDE_FOE);
    tell_side(plain, view, SIDE_YOU);
    for (int slot = 0; slot < view->team_count && with_reserves; slot++) {
        bool is_out = slot == view->you.slot || (view->allies_count > 0 && slot == view->allies->slot);
        if (!is_out && view->team[slot].hp > 0) {
            tell_kit(plain, word_reserve_title(&view->team[slot]), view->team[slot].species);
        }
    }
    return true;
}
