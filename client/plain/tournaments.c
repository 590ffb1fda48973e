// Tournaments: their list, one of them, and holding one.
#include "client/text/tournaments.h"
#include "client/model/tournaments/draft.h"
#include "client/model/tournaments/menus.h"
#include "client/model/tournaments/tournaments.h"
#include "client/plain/stages.h"

static void open_tournament(Plain *plain, const MenuRow *row) {
    tournament_open(plain->client, row->value);
}

static void list_prompt(Plain *plain, Prompt *prompt) {
    const TournamentList *list = &client_tournaments(plain->client)->list;
    int end = page_end(plain, list->tournaments_count);
    prompt_line(prompt, TEXT_TOURNAMENT_COUNT, list->tournaments_count);
    for (int i = plain->first_row; i < end; i++) {
        const TournamentView *view = &list->tournaments[i];
        row_advise(prompt_add(prompt, open_tournament, view->id, "%s", view->name), "%s. %s.",
                   word_tournament_state(view).text,
                   word_tournament_terms(view, tournament_format_name(plain->client, view->format)).text);
    }
    prompt_add_paging(plain, prompt, list->tournaments_count);
    prompt_add(prompt, choose_turn_to, STAGE_TOURNAMENT_DRAFT, TEXT_HOLD_A_TOURNAMENT);
    prompt_add_back(prompt, choose_turn_to, STAGE_VERSUS);
}

static void show_section(Plain *plain, const MenuRow *row) {
    client_tournaments(plain->client)->section = (TournamentSection)row->value;
    plain->first_row = 0;
}

static void show_round(Plain *plain, const MenuRow *row) {
    tournament_show_round(plain->client, (int)row->value);
    plain->first_row = 0;
}

static void show_present_round(Plain *plain, const MenuRow *row) {
    show_round(plain, &(MenuRow){.value = client_tournaments(plain->client)->view.round});
    show_section(plain, row);
}

static MenuRow *add_row(Prompt *prompt, MenuRow row, const char *label) {
    MenuRow *added = prompt_add(prompt, choose_row, 0, "%s", "");
    *added = row;
    text_copy(added->label, sizeof added->label, label);
    return added;
}

static void matches_prompt(Plain *plain, Prompt *prompt) {
    const TournamentMirror *mirror = client_tournaments(plain->client);
    const TournamentView *view = &mirror->view;
    int round = tournament_shown_round(mirror);
    int end = page_end(plain, tournament_slot_count(mirror));
    prompt_line(prompt, "%s: %s.", view->name, word_round(view, round).text);
    for (int slot = plain->first_row; slot < end; slot++) {
        const PairingView *match = tournament_match(view, round, slot);
        add_row(prompt, match ? match_row(round, slot) : (MenuRow){0},
                match ? word_pairing(match).text : TEXT_NOT_PAIRED_YET);
    }
    prompt_add_paging(plain, prompt, tournament_slot_count(mirror));
    for (int other = round - 1; other <= round + 1; other += 2) {
        if (other >= 1 && other <= (view->system == SYSTEM_ELIMINATION ? view->rounds : view->round)) {
            prompt_add(prompt, show_round, other, "%s", word_round(view, other).text);
        }
    }
}

static void standings_prompt(Plain *plain, Prompt *prompt) {
    const TournamentView *view = &client_tournaments(plain->client)->view;
    int end = page_end(plain, view->standings_count);
    prompt_line(prompt, view->standings_count > 0 ? TEXT_STANDINGS_PLAIN : TEXT_NOBODY_HAS_ENTERED_PLAIN, view->name);
    for (int i = plain->first_row; i < end; i++) {
        row_advise(add_row(prompt, entrant_row(plain->client, &view->standings[i]), view->standings[i].name), "%s",
                   word_placing(view, i).text);
    }
    prompt_add_paging(plain, prompt, view->standings_count);
}

static void summary_prompt(Plain *plain, Prompt *prompt) {
    const Client *client = plain->client;
    const TournamentView *view = &client_tournaments(client)->view;
    prompt_line(prompt, TEXT_TOURNAMENT_PLAIN, view->name,
                word_tournament_terms(view, tournament_format_name(client, view->format)).text, view->entrants);
    if (view->state == TOURNAMENT_RUNNING) {
        prompt_line(prompt, "%s.", word_tournament_state(view).text);
    }
    prompt_line(prompt, "%s", word_own_part(view, client->link.player_name).text);
    prompt_line(prompt, "%s", word_invited(view).text);
    prompt_add(prompt, show_section, SECTION_STANDINGS, view->rounds > 0 ? TEXT_STANDINGS : TEXT_ENTRANTS);
    if (view->rounds > 0) {
        prompt_add(prompt, show_present_round, SECTION_MATCHES, TEXT_MATCHES);
    }
    prompt_add_menu(plain, prompt, tournament_menu, choose_row);
}

static void tournament_prompt(Plain *plain, Prompt *prompt) {
    static const PromptBuilder sections[] = {
        [SECTION_MATCHES] = matches_prompt, [SECTION_STANDINGS] = standings_prompt, [SECTION_SUMMARY] = summary_prompt};
    const TournamentMirror *mirror = client_tournaments(plain->client);
    if (mirror->has_view) {
        sections[mirror->section](plain, prompt);
    }
    if (mirror->section == SECTION_SUMMARY) {
        prompt_add_back(prompt, choose_turn_to, STAGE_TOURNAMENTS);
    } else {
        prompt_add_back(prompt, show_section, SECTION_SUMMARY);
    }
}

static void draft_prompt(Plain *plain, Prompt *prompt) {
    prompt_add_menu(plain, prompt, tournament_draft_menu, choose_row);
    for (int i = 0; i < prompt->count; i++) {
        prompt->options[i].row.advice[0] = '\0'; // the whole menu is read out again after each change
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_TOURNAMENTS);
}

static void remind(const Client *client, Prompt *prompt) {
    const TournamentMirror *mirror = client_tournaments(client);
    for (const OwnTournament *own = mirror->own; own < mirror->own + mirror->own_count; own++) {
        if (own->is_invited || own->is_running) {
            prompt_line(prompt, own->is_invited ? TEXT_INVITED_REMINDER : TEXT_PLAYING_REMINDER, own->name);
        }
    }
}

const PlainStage plain_tournaments = {.build = list_prompt, .remind = remind};

const PlainStage plain_tournament = {.build = tournament_prompt};

const PlainStage plain_tournament_draft = {.build = draft_prompt};
