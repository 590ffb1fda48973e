// The row that shows what the player is waiting on: a challenge, a gathering, an invitation, or a place in a queue.
#pragma once

#include "client/screens/screen.h"
#include "client/text/challenges.h"

// False if there is none.
bool draw_pending(App *app, Canvas *canvas, int y);

void command_answer_pending(App *app, int key);

// These keys mean nothing else on a screen that has them, so nothing that arrives changes what one does.
#define PENDING_KEYS \
    {{'y'}, {command_answer_pending, 'y'}, IN_HELP, "y", LEGEND_ACCEPT_A_CHALLENGE}, \
        {{'n'}, {command_answer_pending, 'n'}, IN_HELP, "n", LEGEND_DECLINE_IT}, \
        {{'x'}, {command_answer_pending, 'x'}, IN_HELP, "x", LEGEND_WITHDRAW_OR_UNQUEUE}, { \
        {'u'}, {command_answer_pending, 'u'}, IN_HELP, "u", LEGEND_PLAY_A_STAND \
    }
