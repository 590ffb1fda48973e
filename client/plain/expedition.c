// Expeditions: setting out, a run, the boards, and a finished run.
#include "client/model/expedition/expedition.h"
#include "client/model/expedition/menus.h"
#include "client/plain/stages.h"
#include "client/text/expedition.h"

static void tell_charms(Plain *plain, const MenuRow *row) {
    const ExpeditionView *view = &client_expedition(plain->client)->view;
    for (int i = 0; i < view->charms_count; i++) {
        tell(plain, "%s", word_charm(&view->charms[i]).text);
    }
    for (const StopView *stop = view->stops; stop < view->stops + view->stops_count; stop++) {
        if (stop->has_carried && stop->stage > view->stage) {
            tell(plain, "%s %s", word_carried(stop).text, stop->carried.description);
        }
    }
    tell(plain, "%s", word_run_lanterns(view).text);
}

static void tell_the_way_ahead(Plain *plain, const MenuRow *row) {
    const ExpeditionView *view = &client_expedition(plain->client)->view;
    for (int stage = view->stage + 1; view_stop_at(view, stage, MIDDLE_LANE); stage++) {
        Sentence line = say(TEXT_STAGE_NUMBER, stage);
        for (int lane = 0; lane < LANES; lane++) {
            const StopView *stop = view_stop_at(view, stage, lane);
            add_sentence(&line, stop ? word_distant_stop(stop).text : "");
        }
        tell(plain, "%s", line.text);
    }
}

static void describe_party(Prompt *prompt, const ExpeditionView *view) {
    for (int slot = 0; slot < view->party_count; slot++) {
        prompt_line(prompt, "%s.", word_borrowed(&view->party[slot]).text);
    }
}

static void run_prompt(Plain *plain, Prompt *prompt) {
    const ExpeditionView *view = &client_expedition(plain->client)->view;
    if (view->tidings_count > 0) {
        prompt_line(prompt, "%s", word_tidings(view).text);
    }
    prompt_line(prompt, TEXT_RUN_STATE_PLAIN, word_run_title(view).text, view->lanterns_count, view->coins,
                view->score);
    if (view->together) {
        prompt_line(prompt, TEXT_ON_THIS_RUN, word_wayfarers(view).text);
    }
    describe_party(prompt, view);
    prompt_add_menu(plain, prompt, expedition_options_menu, choose_row);
    prompt_add(prompt, tell_the_way_ahead, 0, TEXT_THE_WAY_AHEAD);
    prompt_add(prompt, tell_charms, 0, TEXT_CHARMS_AND_LANTERNS);
    prompt_add_menu(plain, prompt, expedition_extras_menu, choose_row);
}

static void page_prompt(Plain *plain, Prompt *prompt) {
    if (client_is_on_expedition(plain->client)) {
        run_prompt(plain, prompt);
    } else {
        prompt_line(prompt, TEXT_ABOUT_EXPEDITIONS);
        prompt_add_menu(plain, prompt, expedition_camp_menu, choose_row);
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

static void show_board(Plain *plain, const MenuRow *row) {
    expedition_show_board(plain->client, (RunBoard)row->value);
}

static void watch_leader(Plain *plain, const MenuRow *row) {
    expedition_watch_leader(plain->client, (int)row->value);
}

static void board_prompt(Plain *plain, Prompt *prompt) {
    const ExpeditionMirror *mirror = client_expedition(plain->client);
    const ExpeditionBoard *board = &mirror->leaders;
    int end = page_end(plain, board->leaders_count);
    if (mirror->has_leaders) {
        prompt_line(prompt, "%s.", word_board_title(board, mirror->board == RUN_BOARD_WEEK).text);
    }
    if (board->leaders_count == 0) {
        prompt_line(prompt, TEXT_NOBODY_HAS_FINISHED);
    }
    for (int i = plain->first_row; i < end; i++) {
        const ExpeditionLeader *leader = &board->leaders[i];
        row_advise(prompt_add(prompt, watch_leader, i, "%s", leader->name), TEXT_LEADER_PLAIN, i + 1, leader->score,
                   word_leader_result(leader).text);
    }
    prompt_add_paging(plain, prompt, board->leaders_count);
    for (RunBoard other = 0; other < RUN_BOARD_COUNT; other++) {
        if (other != mirror->board) {
            prompt_add(prompt, show_board, other, "%s", run_board_label((int)other));
        }
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_EXPEDITION);
}

static void recap_prompt(Plain *plain, Prompt *prompt) {
    const ExpeditionView *view = expedition_recap(plain->client);
    Sentence lines[SHARED_LINES];
    word_run_to_share(view, lines);
    prompt_line(prompt, "%s", word_run_result(view).text);
    describe_party(prompt, view);
    prompt_line(prompt, TEXT_TO_PASTE_PLAIN);
    for (int i = 0; i < SHARED_LINES; i++) {
        prompt_line(prompt, "%s", lines[i].text);
    }
    prompt_add_menu(plain, prompt, expedition_recap_menu, choose_row);
    prompt_add_back(prompt, choose_turn_to, expedition_before_recap(plain->client));
}

const PlainStage plain_expedition = {.build = page_prompt, .name = TEXT_EXPEDITION};

const PlainStage plain_run_board = {.build = board_prompt};

const PlainStage plain_run_recap = {.build = recap_prompt};
