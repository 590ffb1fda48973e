#include "client/model/company/gathering.h"

#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/text/company.h"
#include "common/base/number.h"

static bool is_among(const Client *client, const Text names[], int count) {
    bool is_found = false;
    for (int i = 0; i < count; i++) {
        is_found |= text_equal(names[i], client->link.player_name);
    }
    return is_found;
}

static bool must_answer(const Client *client, const GatheringView *view) {
    return is_among(client, view->awaited, view->awaited_count);
}

static void answer(Client *client, int64_t id, bool joins) {
    client_gathering(client)->has_answered = true;
    calls_make(client, REQUEST(company_answer, {joins, id}), NULL, 0);
}

static void join(Client *client, const MenuRow *row) {
    answer(client, row->value, true);
}

static void stay_out(Client *client, const MenuRow *row) {
    answer(client, row->value, false);
}

void gathering_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const GatheringMirror *mirror = client_gathering(client);
    const GatheringView *view = &mirror->view;
    bool is_plain = client->is_plain;
    if (!view->open) {
        return;
    }
    bool is_own = text_equal(view->from, client->link.player_name);
    int left_ms = mirror->due_ms > client->now_ms ? (int)(mirror->due_ms - client->now_ms) : 0;
    menu->title = word_gathering(is_plain, view, must_answer(client, view),
                                 is_plain ? mirror->first_seconds : divide_up(left_ms, SECOND_MS));
    menu->is_unnumbered = !must_answer(client, view); // the fight may begin at any moment
    if (must_answer(client, view) && view->as_guest) {
        menu->advice = say(TEXT_GUEST_ADVICE);
    }
    if (is_own || must_answer(client, view)) {
        menu_add(menu, (MenuRow){.run = join, .value = view->id, .key = 'y'},
                 is_own ? TEXT_BEGIN_NOW(is_plain) : TEXT_JOIN_THE_FIGHT(is_plain));
    }
    menu_add(menu, (MenuRow){.run = stay_out, .value = view->id, .key = 'n', .is_back = true},
             is_own ? TEXT_CALL_IT_OFF(is_plain) : TEXT_STAY_OUT(is_plain));
    if (is_plain && menu->is_unnumbered) {
        menu->advice = say(is_own ? TEXT_HOW_TO_BEGIN_PLAIN : TEXT_HOW_TO_STAY_OUT_PLAIN);
    }
}

// On the map, --plain says it all in the question.
static void announce(Client *client, const GatheringView *view) {
    if (flow_stage(client) != STAGE_WORLD) {
        client_toast(client, TEXT_GATHERS_ANSWER_ON_MAP, view->from, view->host);
    } else if (!client->is_plain) {
        client_toast(client, TEXT_GATHERS, view->from, view->host, view->fight);
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id != EVENT_company_gathering) {
        return;
    }
    GatheringMirror *mirror = client_gathering(client);
    const GatheringView *view = &event->params.company_gathering;
    if (view->id != mirror->view.id) {
        mirror->first_seconds = divide_up(view->left_ms, SECOND_MS);
        mirror->has_answered = false;
        if (view->open && must_answer(client, view)) {
            announce(client, view);
        }
    } else if (!view->open && !mirror->has_answered && must_answer(client, view)) {
        client_toast(client, TEXT_GATHERING_MISSED, view->from);
    }
    arena_hand_over(&mirror->arena, arena);
    mirror->view = *view;
    mirror->due_ms = client->now_ms + view->left_ms;
    mirror->is_with_other = is_among(client, view->agreed, view->agreed_count);
}

// Whoever gathered hears the host out. The others may stand far off, so they are told what the win meant.
static void on_fight_closed(Client *client, const FightView *fight) {
    GatheringMirror *mirror = client_gathering(client);
    if (mirror->is_with_other && fight->result == RESULT_WON && fight->allies_count > 0) {
        if (mirror->view.as_guest) {
            client_toast(client, TEXT_GUESTS_WIN);
        } else if (fight->kind == FIGHT_TRAINER) {
            client_toast(client, TEXT_SHARED_WIN, mirror->view.host);
        }
    }
    mirror->is_with_other = false;
}

static int64_t next_second(Client *client) {
    const GatheringMirror *mirror = client_gathering(client);
    int64_t left_ms = mirror->due_ms - client->now_ms;
    return mirror->view.open && left_ms > 0 ? client->now_ms + (left_ms - 1) % SECOND_MS + 1 : NEVER;
}

static void on_link_lost(Client *client) {
    client_gathering(client)->view.open = false;
}

static void release(Client *client) {
    arena_free(&client_gathering(client)->arena);
}

const ClientFeature gathering_client_feature = {
    .state_size = sizeof(GatheringMirror),
    .release = release,
    .link_lost = on_link_lost,
    .link_moving = on_link_lost,
    .on_event = on_event,
    .advance = next_second,
    .fight_closed = on_fight_closed,
};
