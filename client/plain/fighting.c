#include "client/plain/fighting.h"

#include "client/model/fights/challenges.h"
#include "client/model/fights/clocks.h"
#include "client/model/fights/fight.h"
#include "client/model/fights/fight_menus.h"
#include "client/plain/doubles.h"
#include "client/plain/group.h"
#include "client/plain/narration.h"
#include "client/plain/picking.h"
#include "client/plain/stages.h"
#include "client/text/doubles.h"
#include "client/text/fights.h"
#include "client/text/group.h"
#include "client/text/in_person.h"

void choose_ask_to_quit(Plain *plain, const MenuRow *row) {
    if (fight_is_timed(plain->client) && plain->shown.kind != PROMPT_STALLED) {
        choose_row(plain, &(MenuRow){.opens = fight_quit_menu});
    } else {
        choose_quit(plain, row);
    }
}

static void leave(Plain *plain, const MenuRow *row) {
    fight_leave(plain->client);
}

static void ask_rematch(Plain *plain, const MenuRow *row) {
    challenges_rematch(plain->client);
}

static void result_prompt(const Client *client, Prompt *prompt) {
    Rematch rematch = challenges_rematch_state(client);
    prompt_add(prompt, leave, 0, TEXT_GO_ON);
    prompt_mark_back(prompt);
    if (rematch == REMATCH_OFFERED) {
        prompt_line(prompt, TEXT_REMATCH_OFFERED_PLAIN, challenges_rematch_offer(client)->name);
        prompt_add(prompt, ask_rematch, 0, TEXT_ACCEPT_THE_REMATCH);
    } else if (rematch == REMATCH_ASKED) {
        prompt_line(prompt, TEXT_REMATCH_ASKED, challenges_awaited(client));
    } else {
        prompt_add(prompt, ask_rematch, 0, TEXT_ASK_FOR_A_REMATCH);
    }
}

static void fight_prompt(Plain *plain, Prompt *prompt) {
    const Client *client = plain->client;
    const FightView *view = &client_fight(client)->view;
    if (view->has_result) {
        result_prompt(client, prompt);
        return;
    }
    if (picking_prompt(plain, prompt)) {
        return;
    }
    if (fight_phase(client) != PHASE_CHOOSING) {
        prompt_line(prompt, "%s",
                    (view_is_group(view) ? word_waiting_in_group(view)
                                         : say(TEXT_WAITING_FOR_CHOICE_PLAIN, word_awaited(view).text))
                        .text);
        prompt_add(prompt, choose_row, 0, "%s", action_label(ACTION_FORFEIT))->opens = forfeit_menu;
        prompt->listed_count = 0;
        return;
    }
    if (view_is_double(view)) {
        prompt_double_standing(client, prompt);
    } else if (view_is_group(view)) {
        prompt_line(prompt, "%s", word_group_standing(client_fight(client), SIDE_YOU).text);
        prompt_line(prompt, "%s", word_group_standing(client_fight(client), SIDE_FOE).text);
    } else {
        prompt_line(prompt, "%s", word_standing(client_catalog(client), client_fight(client)).text);
    }
    for (int i = 0; i < view->threats_count; i++) {
        prompt_line(prompt, "%s", word_threat(&view->threats[i], view->you.name).text);
    }
    if (view->has_clock) {
        ClockReading reading = clocks_read(client, client_fight(client));
        prompt_line(prompt, TEXT_TIME_LEFT, reading.turn_s, reading.bank_s[SIDE_YOU]);
    }
    prompt_add_menu(plain, prompt, fight_menu, choose_row);
    prompt_add_teams(plain, prompt);
    if (view_actor(view)->hp > 0) {
        // Each kind of fight is explained the first time that it is met.
        prompt->kind = PROMPT_TERSE;
        plain->wants_detail |= !plain->told.knows_fight[view->kind];
        plain->told.knows_fight[view->kind] = true;
    }
}

static void narrate(Plain *plain) {
    tell_fight(plain, client_fight(plain->client), &plain->told.fight);
    tell_team_mate(plain);
    tell_friends_orders(plain);
    tell_clock(plain);
}

// A result is a question only if a rematch can follow it.
static bool leave_result(Plain *plain) {
    bool is_done = fight_phase(plain->client) == PHASE_OVER && !client_fight(plain->client)->view.rematch;
    if (is_done) {
        fight_leave(plain->client);
    }
    return is_done;
}

const PlainStage plain_fight = {.build = fight_prompt, .narrate = narrate, .read_out = leave_result};
