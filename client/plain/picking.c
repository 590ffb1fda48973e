#include "client/plain/picking.h"

#include "client/model/fights/clocks.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/fight_menus.h"
#include "client/model/fights/picking.h"
#include "client/text/fights.h"
#include "client/text/picking.h"

static Sentence word_team(const Client *client, const FightView *view, const int numbers[], int count) {
    Sentence list = {""};
    for (int i = 0; i < count; i++) {
        ShownSpecies species = shown_species(client_catalog(client), view, numbers[i]);
        add_to_list(&list, word_shown_species(&species).text);
    }
    return list;
}

void tell_shown_teams(Plain *plain, const FightView *view, bool is_watched) {
    if (view->shown_count == 0) {
        return;
    }
    Sentence own = word_team(plain->client, view, view->shown, view->shown_count);
    if (is_watched) {
        tell(plain, TEXT_PLAYER_SHOWS, side_name(view, SIDE_YOU), own.text);
    } else {
        tell(plain, TEXT_YOU_SHOW, own.text);
    }
    tell(plain, TEXT_PLAYER_SHOWS, side_name(view, SIDE_FOE),
         word_team(plain->client, view, view->foe_shown, view->foe_shown_count).text);
    if (is_watched && view_is_picking(view)) {
        tell(plain, TEXT_THEY_ARE_PICKING);
    }
}

static void tell_teams_again(Plain *plain, const MenuRow *row) {
    const Catalog *catalog = client_catalog(plain->client);
    const FightView *view = &client_fight(plain->client)->view;
    tell_shown_teams(plain, view, false);
    if (view->foe_seen_count > 0) {
        tell(plain, TEXT_SEEN_SO_FAR, word_team(plain->client, view, view->foe_seen, view->foe_seen_count).text);
    }
    for (int i = 0; i < view->shown_count; i++) {
        tell(plain, "%s: %s", shown_species(catalog, view, view->shown[i]).name,
             word_matchups(catalog, view, view->shown[i]).text);
    }
}

void prompt_add_teams(Plain *plain, Prompt *prompt) {
    if (client_fight(plain->client)->view.foe_shown_count > 0) {
        prompt_add(prompt, tell_teams_again, 0, TEXT_BOTH_TEAMS);
    }
}

static void describe_draft(const Client *client, Prompt *prompt) {
    const FightView *view = &client_fight(client)->view;
    const Picks *picks = &client_picking(client)->picks;
    Sentence names = {""};
    for (int i = 0; i < picks->count && picks->slots[i] < view->shown_count; i++) {
        add_to_list(&names, shown_species(client_catalog(client), view, view->shown[picks->slots[i]]).name);
    }
    if (picks->count > 0) {
        prompt_line(prompt, TEXT_PICKED_SO_FAR, names.text);
    } else if (view->has_clock) {
        ClockReading reading = clocks_read(client, client_fight(client));
        prompt_line(prompt, TEXT_TIME_LEFT, reading.turn_s, reading.bank_s[SIDE_YOU]);
    }
}

bool picking_prompt(Plain *plain, Prompt *prompt) {
    PickPhase phase = picking_phase(plain->client);
    if (phase == PICKS_OVER) {
        return false;
    }
    if (phase <= PICKS_COMPLETE) {
        describe_draft(plain->client, prompt);
        prompt_add_menu(plain, prompt, picking_menu, choose_row);
        // The matchups are read out once, and again on request.
        prompt->kind = client_picking(plain->client)->picks.count > 0 ? PROMPT_TERSE : PROMPT_ORDINARY;
    } else {
        prompt_line(prompt, "%s", picking_instruction(plain->client).text);
    }
    prompt_add_teams(plain, prompt);
    prompt_add(prompt, choose_row, 0, "%s", action_label(ACTION_FORFEIT))->opens = forfeit_menu;
    prompt->listed_count = phase <= PICKS_COMPLETE ? prompt->listed_count : 0;
    return true;
}
