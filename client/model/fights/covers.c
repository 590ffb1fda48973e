#include "client/model/fights/covers.h"

#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/text/fights.h"

static Covers *covers_of(const Client *client) {
    return client->states[CLIENT_FEATURE_covers];
}

static Covers *covers_in(const Client *client, FightId id) {
    if (covers_of(client)->id != id) {
        *covers_of(client) = (Covers){.id = id};
    }
    return covers_of(client);
}

static bool was_told(const Covers *before, const CoverView *view) {
    bool is_told = false;
    for (const ComingCover *cover = before->coming; cover < before->coming + before->coming_count; cover++) {
        is_told |= cover->is_told && cover->is_away == view->away && text_equal(cover->name, view->name);
    }
    return is_told;
}

static void on_clock(Client *client, const ClockState *state) {
    Covers *covers = covers_in(client, state->id);
    Covers before = *covers;
    covers->coming_count = state->covers_count;
    covers->turn = state->turn;
    for (int i = 0; i < state->covers_count; i++) {
        const CoverView *view = &state->covers[i];
        covers->coming[i] = (ComingCover){.due_ms = client->now_ms + view->left_ms,
                                          .is_away = view->away,
                                          .is_own = view->is_you,
                                          .is_told = was_told(&before, view)};
        text_copy(covers->coming[i].name, NAME_SIZE, view->name);
    }
}

static void note_controller(Client *client, const FightView *view, const ContenderView *contender) {
    Covers *covers = covers_of(client);
    int place = contender->place;
    if (place == 0 || !contender->trainer) {
        return;
    }
    bool has_changed = covers->is_known[place] && covers->is_covered[place] != contender->by_computer;
    bool is_own = view->you.trainer && text_equal(contender->trainer, view->you.trainer);
    covers->is_known[place] = true;
    covers->is_covered[place] = contender->by_computer;
    if (has_changed && contender->by_computer) {
        client_toast(client, "%s", is_own ? TEXT_YOU_ARE_COVERED : say(TEXT_IS_COVERED, contender->trainer).text);
    } else if (has_changed && !is_own) {
        client_toast(client, TEXT_OPPONENT_IS_BACK, contender->trainer);
    }
}

static void on_view(Client *client, const FightView *view) {
    Covers *covers = covers_in(client, view->id);
    // Among friends the time starts afresh with each turn. Between players an absence runs on.
    if (view->has_result || (view->turn > covers->turn && !view->has_clock)) {
        covers->coming_count = 0;
    }
    if (view->has_result) {
        return;
    }
    note_controller(client, view, &view->you);
    note_controller(client, view, &view->foe);
    for (int i = 0; i < view->allies_count; i++) {
        note_controller(client, view, &view->allies[i]);
    }
    for (int i = 0; i < view->other_foes_count; i++) {
        note_controller(client, view, &view->other_foes[i]);
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_battle_update) {
        on_view(client, &event->params.battle_update);
    } else if (event->id == EVENT_battle_clock) {
        on_clock(client, &event->params.battle_clock);
    }
}

static Sentence word_warning(const ComingCover *cover, int left_s) {
    if (cover->is_own) {
        return say(TEXT_YOU_WILL_BE_COVERED, left_s);
    }
    return cover->is_away ? say(TEXT_DROPPED_AND_WILL_BE_COVERED, cover->name, left_s)
                          : say(TEXT_WILL_BE_COVERED, cover->name, left_s);
}

static int64_t advance(Client *client) {
    Covers *covers = covers_of(client);
    if (!client_fight(client)->is_open || client_fight(client)->view.id != covers->id) {
        return NEVER;
    }
    int64_t deadline_ms = NEVER;
    for (ComingCover *cover = covers->coming; cover < covers->coming + covers->coming_count; cover++) {
        int64_t warning_ms = cover->due_ms - (int64_t)COVER_WARNING_S * SECOND_MS;
        if (!cover->is_told && (cover->is_away || client->now_ms >= warning_ms)) {
            int left_s = (int)((cover->due_ms - client->now_ms + SECOND_MS - 1) / SECOND_MS);
            cover->is_told = true;
            client_toast(client, "%s", word_warning(cover, left_s > 0 ? left_s : 0).text);
        }
        deadline_ms = cover->is_told ? deadline_ms : sooner(deadline_ms, warning_ms);
    }
    return deadline_ms;
}

static void link_lost(Client *client) {
    covers_of(client)->coming_count = 0;
}

const ClientFeature covers_client_feature = {
    .state_size = sizeof(Covers),
    .link_lost = link_lost,
    .on_event = on_event,
    .advance = advance,
};
