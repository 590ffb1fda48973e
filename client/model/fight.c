#include "client/model/client.h"

enum { HOLD_MS = 900, HOLD_AFTER_KEY_MS = 700, HOLD_LONGEST_MS = 4000 };

void fight_on_view(Client *client, const FightView *view, Arena *arena) {
    FightMirror *fight = &client->fight;
    if (!fight->is_open || fight->view.id != view->id) {
        telling_clear(fight);
        fight->opened_ms = client->now_ms;
        fight->held_until_ms = view->has_clock ? client->now_ms + HOLD_MS : 0;
    }
    arena_hand_over(&fight->arena, arena);
    clocks_on_view(client, view);
    telling_add(fight, view, client->now_ms);
}

bool fight_is_held(const Client *client) {
    return client->fight.is_open && client->now_ms < client->fight.held_until_ms;
}

void fight_hold_longer(Client *client) {
    FightMirror *fight = &client->fight;
    int64_t until_ms = sooner(client->now_ms + HOLD_AFTER_KEY_MS, fight->opened_ms + HOLD_LONGEST_MS);
    fight->held_until_ms = until_ms > fight->held_until_ms ? until_ms : fight->held_until_ms;
}

bool fight_is_timed(const Client *client) {
    return client->fight.is_open && client->fight.view.has_clock && !client->fight.view.has_result;
}

int64_t fight_advance(Client *client) {
    return sooner(telling_advance(&client->fight, client->now_ms),
                  fight_is_held(client) ? client->fight.held_until_ms : NEVER);
}

void fight_hurry(Client *client) {
    telling_hurry(&client->fight, client->now_ms);
}

FightPhase fight_phase(const Client *client) {
    const FightMirror *fight = &client->fight;
    if (fight->is_playing) {
        return PHASE_PLAYING;
    }
    if (fight->view.has_result) {
        return PHASE_OVER;
    }
    return fight->view.choices_count == 0 || calls_await(&client->link.calls, METHOD_battle_choose) ? PHASE_WAITING
                                                                                                    : PHASE_CHOOSING;
}

int fight_variants(const Client *client, Action action, const ChoiceView *variants[static CHOICES_MAX]) {
    const FightView *view = &client->fight.view;
    int count = 0;
    for (int i = 0; i < view->choices_count; i++) {
        if (view->choices[i].action == action) {
            variants[count++] = &view->choices[i];
        }
    }
    return count;
}

int fight_lanterns_left(const Client *client, Lantern lantern) {
    int left = 0;
    for (int i = 0; i < client->trainer.lanterns_count; i++) {
        left += client->trainer.lanterns[i] == lantern;
    }
    return left;
}

bool fight_foe_is_weak_to(const Client *client, Type type) {
    const KnownSpecies *foe = catalog_species(&client->catalog, client->fight.view.foe.species);
    for (int i = 0; foe && i < foe->view.weaknesses_count; i++) {
        if (foe->view.weaknesses[i] == type) {
            return true;
        }
    }
    return false;
}

// Each list ends at ACTION_COUNT.
static const Action *actions_of(FightKind kind) {
    static const Action in_the_wild[] = {ACTION_ATTACK,    ACTION_SPECIAL, ACTION_DEFEND, ACTION_ITEM, ACTION_SWITCH,
                                         ACTION_HOLD_BACK, ACTION_LANTERN, ACTION_RUN,    ACTION_COUNT};
    static const Action sparring[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_DEFEND, ACTION_ITEM,
                                      ACTION_SWITCH, ACTION_FORFEIT, ACTION_COUNT};
    static const Action in_person[] = {ACTION_ATTACK, ACTION_SPECIAL, ACTION_AUTO, ACTION_FORFEIT, ACTION_COUNT};
    if (fight_kind_is_in_person(kind)) {
        return in_person;
    }
    return kind == FIGHT_WILD ? in_the_wild : sparring;
}

int fight_menu(const Client *client, FightOption options[static ACTION_COUNT]) {
    int count = 0;
    for (const Action *action = actions_of(client->fight.view.kind); *action != ACTION_COUNT; action++) {
        const ChoiceView *variants[CHOICES_MAX];
        options[count++] = (FightOption){*action, fight_variants(client, *action, variants) > 0};
    }
    return count;
}

static void on_view(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->error == ERROR_NOT_FOUND ? "That fight could not go on." : reply->message);
        client->fight.is_open &= reply->error != ERROR_NOT_FOUND;
    } else if (client->fight.is_open) {
        fight_on_view(client, &reply->result->battle_get, reply->arena);
    }
}

void fight_catch_up(Client *client) {
    if (client->fight.is_open && !calls_await(&client->link.calls, METHOD_battle_get)) {
        calls_make(client, REQUEST(battle_get, {0}), on_view, 0);
    }
}

// Names one turn of one fight.
static int64_t turn_tag(const FightView *view) {
    return (view->id % INT32_MAX) * INT32_MAX + view->turn;
}

static void on_chosen(Client *client, const Reply *reply) {
    if (reply->tag != turn_tag(&client->fight.view)) {
        return; // a newer view has come
    }
    if (reply->result) {
        client->fight.view.choices_count = 0;
    } else {
        client_toast(client, "%s", reply->message);
    }
}

void fight_make_choice(Client *client, ChoiceView choice) {
    const FightView *view = &client->fight.view;
    if (fight_phase(client) == PHASE_CHOOSING) {
        client->toast.text[0] = '\0';
        calls_make(client, REQUEST(battle_choose, {view->id, view->turn, choice}), on_chosen, turn_tag(view));
    }
}

void fight_forfeit(Client *client) {
    calls_make(client, REQUEST(battle_forfeit, {client->fight.view.id}), NULL, 0);
}

void fight_leave(Client *client) {
    if (fight_phase(client) == PHASE_OVER) {
        client->fight.is_open = false;
        story_after_fight(client);
    }
}
