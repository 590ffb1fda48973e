#include "client/model/fights/fight.h"

#include "client/model/feature.h"
#include "client/model/fights/clocks.h"
#include "client/model/flow.h"
#include "client/model/trainers/trainer.h"
#include "client/text/fights.h"

enum { HOLD_MS = 900, PARTY_HOLD_MS = 400, HOLD_AFTER_KEY_MS = 700, HOLD_LONGEST_MS = 4000 };

// The party's keys were the attack's and the special's a moment ago.
static void hold_as_party_opens(Client *client) {
    Playback *fight = client_fight(client);
    if (fight_needs_reserve(client) && fight->party_turn != fight->view.turn) {
        fight->party_turn = fight->view.turn;
        fight->held_since_ms = client->now_ms;
        fight->held_until_ms = client->now_ms + PARTY_HOLD_MS;
    }
}

static void fight_on_view(Client *client, const FightView *view, Arena *arena) {
    Playback *fight = client_fight(client);
    if (!fight->is_open || fight->view.id != view->id) {
        playback_clear(fight);
        fight->held_since_ms = client->now_ms;
        fight->held_until_ms = view->has_clock ? client->now_ms + HOLD_MS : 0;
    }
    arena_hand_over(&fight->arena, arena);
    clocks_on_view(client, view);
    playback_add(fight, view, client->now_ms);
}

bool fight_is_held(const Client *client) {
    return client_fight(client)->is_open && client->now_ms < client_fight(client)->held_until_ms;
}

void fight_hold_longer(Client *client) {
    Playback *fight = client_fight(client);
    int64_t until_ms = sooner(client->now_ms + HOLD_AFTER_KEY_MS, fight->held_since_ms + HOLD_LONGEST_MS);
    fight->held_until_ms = until_ms > fight->held_until_ms ? until_ms : fight->held_until_ms;
}

bool fight_is_timed(const Client *client) {
    return client_fight(client)->is_open && client_fight(client)->view.has_clock &&
           !client_fight(client)->view.has_result;
}

void fight_hurry(Client *client) {
    playback_hurry(client_fight(client), client->now_ms);
    hold_as_party_opens(client);
}

FightPhase fight_phase(const Client *client) {
    const Playback *fight = client_fight(client);
    if (fight->is_playing) {
        return PHASE_PLAYING;
    }
    if (fight->view.has_result) {
        return PHASE_OVER;
    }
    return fight->view.choices_count == 0 || calls_await(&client->link.calls, METHOD_battle_choose) ? PHASE_WAITING
                                                                                                    : PHASE_CHOOSING;
}

bool fight_needs_reserve(const Client *client) {
    const Playback *fight = client_fight(client);
    const ChoiceView *reserves[CHOICES_MAX];
    return fight->is_open && view_actor(&fight->view)->hp <= 0 && fight_phase(client) == PHASE_CHOOSING &&
           fight_variants(client, ACTION_SWITCH, reserves) > 0;
}

int fight_variants(const Client *client, Action action, const ChoiceView *variants[static CHOICES_MAX]) {
    const FightView *view = &client_fight(client)->view;
    int count = 0;
    for (int i = 0; i < view->choices_count; i++) {
        // A choice is incomplete if it names an item or a lantern that a newer server has added.
        if (view->choices[i].action == action && choice_from_view(&view->choices[i], &(Choice){0}, &(Problem){""})) {
            variants[count++] = &view->choices[i];
        }
    }
    return count;
}

int fight_lantern_count(const Client *client) {
    const FightView *view = &client_fight(client)->view;
    return view->expedition ? view->lanterns_count : client_trainer(client)->lanterns_count;
}

int fight_lanterns_left(const Client *client, Lantern lantern) {
    const FightView *view = &client_fight(client)->view;
    const Lantern *lanterns = view->expedition ? view->lanterns : client_trainer(client)->lanterns;
    int left = 0;
    for (int i = 0; i < fight_lantern_count(client); i++) {
        left += lanterns[i] == lantern;
    }
    return left;
}

static void on_view(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->error == ERROR_NOT_FOUND ? TEXT_THAT_FIGHT_COULD_NOT_GO : reply->message);
        client_fight(client)->is_open &= reply->error != ERROR_NOT_FOUND;
    } else if (client_fight(client)->is_open) {
        fight_on_view(client, &reply->result->battle_get, reply->arena);
    }
}

// The fight may have ended while the link was down.
static void fight_catch_up(Client *client) {
    const Playback *fight = client_fight(client);
    bool has_nothing_to_learn = fight->view.has_result && link_is_moving(&client->link);
    if (fight->is_open && !has_nothing_to_learn && !calls_await(&client->link.calls, METHOD_battle_get)) {
        calls_make(client, REQUEST(battle_get, {0}), on_view, 0);
    }
}

// Names one question: a turn of a fight, and in a double battle the creature that is asked.
static int64_t turn_tag(const FightView *view) {
    return (view->id % INT32_MAX) * INT32_MAX + (int64_t)view->turn * (PLACES_MAX + 1) + view_actor(view)->place;
}

static void on_chosen(Client *client, const Reply *reply) {
    if (reply->tag != turn_tag(&client_fight(client)->view)) {
        return; // a newer view has come
    }
    if (reply->result) {
        // Where there are places, a view has already said what is left to choose.
        FightView *view = &client_fight(client)->view;
        view->choices_count = view->you.place != 0 ? view->choices_count : 0;
    } else {
        client_toast(client, "%s", reply->message);
    }
}

void fight_make_choice(Client *client, ChoiceView choice) {
    const FightView *view = &client_fight(client)->view;
    if (fight_phase(client) == PHASE_CHOOSING) {
        client->toast.text[0] = '\0';
        calls_make(client, REQUEST(battle_choose, {view->id, view->turn, choice}), on_chosen, turn_tag(view));
    }
}

void fight_forfeit(Client *client) {
    calls_make(client, REQUEST(battle_forfeit, {client_fight(client)->view.id}), NULL, 0);
}

void fight_leave(Client *client) {
    if (fight_phase(client) == PHASE_OVER) {
        client_fight(client)->is_open = false;
        RUN_CLIENT_HOOK(fight_closed, client, &client_fight(client)->view);
    }
}

void fight_battle_rival(Client *client) {
    if (!calls_await(&client->link.calls, METHOD_battle_rival)) {
        calls_make(client, REQUEST(battle_rival, {0}), NULL, 0);
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_battle_update) {
        fight_on_view(client, &event->params.battle_update, arena);
    }
}

static int64_t advance(Client *client) {
    Playback *fight = client_fight(client);
    int64_t deadline_ms = playback_advance(fight, client->now_ms);
    hold_as_party_opens(client);
    deadline_ms = sooner(deadline_ms, clocks_advance(client, fight));
    return sooner(deadline_ms, fight_is_held(client) ? fight->held_until_ms : NEVER);
}

static int64_t fetch(Client *client) {
    if (flow_stage(client) == STAGE_FIGHT) {
        playback_fetch(client, client_fight(client));
    }
    return NEVER;
}

static Stage claim_stage(const Client *client) {
    return client_fight(client)->is_open ? STAGE_FIGHT : STAGE_NONE;
}

static Motion motion_on_show(const Client *client) {
    return flow_stage(client) == STAGE_FIGHT ? playback_motion(client_fight(client)) : (Motion){0};
}

static void skip_motion(Client *client) {
    if (client_fight(client)->is_playing) {
        fight_hurry(client);
    }
}

static void release(Client *client) {
    arena_free(&client_fight(client)->arena);
}

const ClientFeature fight_client_feature = {
    .state_size = sizeof(Playback),
    .release = release,
    .logged_in = fight_catch_up,
    .on_event = on_event,
    .advance = advance,
    .fetch = fetch,
    .claim_stage = claim_stage,
    .motion = motion_on_show,
    .skip_motion = skip_motion,
};
