#include "client/plain/versus.h"

#include "client/model/fights/challenge_menus.h"
#include "client/model/fights/challenges.h"
#include "client/model/ladder/ladder.h"
#include "client/model/ladder/menus.h"
#include "client/model/trainers/trainer.h"
#include "client/model/versus/menus.h"
#include "client/plain/contacts.h"
#include "client/plain/stages.h"
#include "client/text/ladder.h"

static void accept_challenge(Plain *plain, const MenuRow *row) {
    if (row->value == plain->told.first_challenge) {
        choose_row(plain, row);
    } else {
        tell(plain, TEXT_CHALLENGE_CHANGED);
    }
}

bool challenge_prompt(Plain *plain, Prompt *prompt) {
    const ChallengeMirror *challenges = client_challenges(plain->client);
    if (challenges->received_count > 0) {
        if (plain->told.first_challenge == 0) {
            plain->told.first_challenge = challenges->received->id;
        }
        prompt_add_menu(plain, prompt, received_challenge_menu, choose_row);
        prompt->options[0].handler = accept_challenge;
    } else {
        prompt_add_menu(plain, prompt, sent_challenge_menu, choose_row);
    }
    return prompt->count > 0;
}

static void versus_prompt(Plain *plain, Prompt *prompt) {
    const Client *client = plain->client;
    if (challenge_prompt(plain, prompt)) {
        return;
    }
    if (client_ladder(client)->is_queued) {
        prompt_add_menu(plain, prompt, queue_menu, choose_row);
        prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
        prompt->listed_count = 0;
        return;
    }
    prompt_line(prompt, client_ladder(client)->is_private ? TEXT_VERSUS_PRIVATE : TEXT_VERSUS_PUBLIC,
                client_trainer(client)->rating);
    prompt_add_menu(plain, prompt, versus_menu, choose_row);
    for (int i = 0; i < prompt->count; i++) {
        prompt->options[i].row.advice[0] = '\0'; // it is about what the full screen shows
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

static void show_board(Plain *plain, const MenuRow *row) {
    ladder_show_board(plain->client, (Board)row->value);
    plain->first_row = 0;
}

static void leaders_prompt(Plain *plain, Prompt *prompt) {
    const LadderMirror *ladder = client_ladder(plain->client);
    int count = ladder->leaders.leaders_count;
    int end = page_end(plain, count);
    prompt_line(prompt, count == 0 ? TEXT_EMPTY_LEADERBOARD : TEXT_LEADERBOARD, board_label(ladder->board));
    for (int i = plain->first_row; i < end; i++) {
        const LeaderView *leader = &ladder->leaders.leaders[i];
        const StandingView *standing = ladder->board == BOARD_DUEL ? &leader->duel : &leader->battle;
        row_advise(row_about(prompt_add(prompt, choose_open_profile, 0, "%s", leader->name), leader->name),
                   TEXT_LEADER_FACTS, i + 1, spell_stars(standing).text, standing->rating, standing->won,
                   standing->lost, leader->caught);
    }
    prompt_add_paging(plain, prompt, count);
    for (Board board = 0; board < BOARD_COUNT; board++) {
        if (board != ladder->board) {
            prompt_add(prompt, show_board, board, TEXT_BOARD, board_label(board));
        }
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_VERSUS);
}

const PlainStage plain_versus = {.build = versus_prompt, .name = TEXT_VERSUS};

const PlainStage plain_leaders = {.build = leaders_prompt};
