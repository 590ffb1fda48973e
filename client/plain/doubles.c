#include "client/plain/doubles.h"

#include "client/model/catalog/catalog.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/picking.h"
#include "client/text/doubles.h"
#include "client/text/fights.h"

static Sentence word_team(const Client *client, const Playback *fight, Side side) {
    const FightView *view = &fight->view;
    const ContenderView *out[PLACES_MAX + 1];
    Sentence line = side == SIDE_YOU ? say(TEXT_TURN_PLAIN, view_battle_turn(view)) : (Sentence){""};
    for (int i = 0, count = view_side(view, side, out); i < count; i++) {
        bool is_own = side == SIDE_YOU && !fight->is_watched && is_own_place(view, out[i]->place);
        const SpeciesView *species = is_own ? NULL : catalog_species_view(client, out[i]->species);
        add_sentence(&line, word_contender(view, out[i], is_own, species).text);
    }
    add_sentence(&line, say(TEXT_TEAM_STANDING, word_team_name(view, side).text, out[0]->standing, out[0]->size).text);
    return line;
}

void tell_double_standing(Plain *plain, const Playback *fight) {
    tell(plain, "%s", word_team(plain->client, fight, SIDE_YOU).text);
    tell(plain, "%s", word_team(plain->client, fight, SIDE_FOE).text);
}

void prompt_double_standing(const Client *client, Prompt *prompt) {
    const Playback *fight = client_fight(client);
    const FightView *view = &fight->view;
    if (view->you.has_chosen) { // this is for the player's second creature, and all else was said a moment ago
        prompt_line(prompt, "%s", word_chosen(view, &view->you).text);
    } else {
        prompt_line(prompt, "%s", word_team(client, fight, SIDE_YOU).text);
        prompt_line(prompt, "%s", word_team(client, fight, SIDE_FOE).text);
    }
    if (view_actor(view)->hp > 0) {
        prompt_line(prompt, TEXT_CHOOSE_FOR, word_one_of_two(view, view_actor(view)).text);
    }
}

void tell_team_mate(Plain *plain) {
    const FightView *view = &client_fight(plain->client)->view;
    Bookmark *told = &plain->told.fight;
    if (!view_is_double(view) || view->allies_count == 0 || is_own_place(view, view->allies->place)) {
        return;
    }
    const ContenderView *mate = view->allies;
    if (mate->by_computer && !told->mate_is_covered) {
        tell(plain, TEXT_COMPUTER_PLAYS_FOR, trainer_at(view, SIDE_YOU, mate->place));
    }
    told->mate_is_covered = mate->by_computer;
    if (mate->has_chosen && told->mates_turn != view->turn) {
        tell(plain, "%s", word_chosen(view, mate).text);
        told->mates_turn = view->turn;
    }
}
