#include "client/screens/pending.h"

#include "client/model/company/gathering.h"
#include "client/model/company/menus.h"
#include "client/model/fights/challenge_menus.h"
#include "client/model/fights/challenges.h"
#include "client/model/ladder/menus.h"
#include "client/model/tournaments/menus.h"
#include "client/screens/chrome.h"
#include "common/base/number.h"

// The most pressing first.
static const MenuBuilder pending_menus[] = {next_game_menu,  gathering_menu,      received_challenge_menu,
                                            invitation_menu, sent_challenge_menu, queue_menu};

enum { SETTLE_MS = 700 };

// When one question takes another's place, a key that was meant for the first must not answer the second.
static void note_question(App *app, const Menu *menu) {
    const MenuRow *yes = menu_row_with_key(menu, 'y');
    PendingQuestion *question = &app->question;
    if (yes && question->accept && (yes->run != question->accept || !text_equal(yes->name, question->name))) {
        question->settles_ms = app->client->now_ms + SETTLE_MS;
    }
    question->accept = yes ? yes->run : NULL;
    text_copy(question->name, sizeof question->name, yes ? yes->name : "");
}

void command_answer_pending(App *app, int key) {
    if ((key == 'y' || key == 'n') && app->client->now_ms < app->question.settles_ms) {
        return;
    }
    for (int i = 0; i < COUNT_OF(pending_menus); i++) {
        Menu menu;
        menu_build(&menu, app->client, pending_menus[i], NULL);
        const MenuRow *row = menu_row_with_key(&menu, key);
        if (row && (pending_menus[i] != received_challenge_menu || challenges_are_settled(app->client))) {
            app_choose_row(app, row);
        }
        if (row) {
            return;
        }
    }
}

bool draw_pending(App *app, Canvas *canvas, int y) {
    Menu menu = {0};
    for (int i = 0; i < COUNT_OF(pending_menus) && menu.count == 0; i++) {
        menu_build(&menu, app->client, pending_menus[i], NULL);
    }
    note_question(app, &menu);
    if (menu.count == 0) {
        return false;
    }
    ActionStrip strip = {menu.title};
    for (int i = 0; i < int_min(menu.count, COUNT_OF(strip.answers)); i++) {
        const MenuRow *row = &menu.rows[i];
        strip.answers[i] = (Answer){say("{%c} %s", row->key, row->label), {command_answer_pending, row->key}};
    }
    draw_action_strip(app, canvas, y, &strip);
    return true;
}
