#include "client/model/tournaments/tournaments.h"

#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/ladder/ladder.h"
#include "client/model/tournaments/menus.h"
#include "client/text/tournaments.h"
#include "common/base/number.h"

enum { REFRESH_MS = 3000, BRACKET_ROUNDS_MAX = 8 };

_Static_assert(ENTRANTS_MAX == 1 << BRACKET_ROUNDS_MAX, "the rounds of the largest elimination");

void tournament_open(Client *client, int64_t id) {
    TournamentMirror *mirror = client_tournaments(client);
    mirror->has_view &= mirror->id == id;
    mirror->view = mirror->has_view ? mirror->view : (TournamentView){0};
    mirror->id = id;
    mirror->section = client->is_plain ? SECTION_SUMMARY : SECTION_MATCHES;
    mirror->round = mirror->slot = mirror->place = 0;
    mirror->is_moved = false;
    flow_turn_to(client, STAGE_TOURNAMENT);
}

const PairingView *tournament_match(const TournamentView *view, int round, int slot) {
    for (int i = 0; i < view->matches_count; i++) {
        if (view->matches[i].round == round && view->matches[i].slot == slot) {
            return &view->matches[i];
        }
    }
    return NULL;
}

int tournament_shown_round(const TournamentMirror *mirror) {
    return int_clamp(mirror->round > 0 ? mirror->round : mirror->view.round, 1, mirror->view.rounds);
}

int tournament_slot_count(const TournamentMirror *mirror) {
    int round = tournament_shown_round(mirror);
    int count = 0;
    for (int i = 0; i < mirror->view.matches_count; i++) {
        count += mirror->view.matches[i].round == round;
    }
    return mirror->view.system == SYSTEM_ELIMINATION
               ? 1 << int_clamp(mirror->view.rounds - round, 0, BRACKET_ROUNDS_MAX)
               : count;
}

void tournament_move_to_slot(Client *client, int slot) {
    TournamentMirror *mirror = client_tournaments(client);
    mirror->slot = int_clamp(slot, 0, tournament_slot_count(mirror) - 1);
    mirror->is_moved = true;
}

void tournament_show_round(Client *client, int round) {
    TournamentMirror *mirror = client_tournaments(client);
    const TournamentView *view = &mirror->view;
    int before = tournament_shown_round(mirror);
    if (view->system == SYSTEM_ELIMINATION) {
        mirror->round = int_clamp(round, 1, view->rounds);
        int steps = mirror->round - before;
        tournament_move_to_slot(client, steps > 0 ? mirror->slot >> steps : mirror->slot << -steps);
    } else {
        mirror->round = round < view->round ? int_max(round, 1) : 0;
        mirror->is_moved = false;
        mirror->due_ms = client->now_ms;
    }
}

// The cursor rests on the player's latest match, or else on one that is live.
static void follow_play(const Client *client, TournamentMirror *mirror) {
    const char *own = client->link.player_name;
    const PairingView *followed = NULL;
    bool is_own = false;
    for (int i = 0; i < mirror->view.matches_count; i++) {
        const PairingView *match = &mirror->view.matches[i];
        if ((match->first && text_equal(match->first, own)) || (match->second && text_equal(match->second, own))) {
            followed = match;
            is_own = true;
        } else if (!is_own && !followed && match->live != 0) {
            followed = match;
        }
    }
    mirror->slot = followed ? followed->slot : 0;
    if (mirror->view.system == SYSTEM_ELIMINATION) {
        mirror->round = followed ? followed->round : 0;
    }
}

// The bracket is drawn from its number of rounds, so a server must not be able to make that huge.
static bool is_drawable(const TournamentView *view) {
    return view->system != SYSTEM_ELIMINATION || view->rounds <= BRACKET_ROUNDS_MAX;
}

static void on_view(Client *client, const Reply *reply) {
    TournamentMirror *mirror = client_tournaments(client);
    if (reply->tag != mirror->id) {
        return;
    }
    if (!reply->result || !is_drawable(&reply->result->tournament_get)) {
        client->page = client->page == STAGE_TOURNAMENT ? STAGE_TOURNAMENTS : client->page;
        mirror->due_ms = client->now_ms;
        client_toast(client, "%s", reply->result ? "" : reply->message);
        return;
    }
    mirror->has_view = true;
    mirror->view = reply->result->tournament_get;
    arena_hand_over(&mirror->view_arena, reply->arena);
    if (!mirror->is_moved) {
        follow_play(client, mirror);
    }
    mirror->slot = int_clamp(mirror->slot, 0, tournament_slot_count(mirror) - 1);
    mirror->place = int_clamp(mirror->place, 0, mirror->view.standings_count - 1);
}

// The cursor stays on its tournament.
static void on_list(Client *client, const Reply *reply) {
    TournamentMirror *mirror = client_tournaments(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    int cursor = mirror->list_cursor;
    int64_t current = cursor < mirror->list.tournaments_count ? mirror->list.tournaments[cursor].id : 0;
    mirror->has_list = true;
    mirror->list = reply->result->tournament_list;
    mirror->listed_ms = client->now_ms;
    arena_hand_over(&mirror->list_arena, reply->arena);
    mirror->list_cursor = 0;
    for (int i = 0; i < mirror->list.tournaments_count; i++) {
        mirror->list_cursor = mirror->list.tournaments[i].id == current ? i : mirror->list_cursor;
    }
}

static int64_t fetch(Client *client) {
    TournamentMirror *mirror = client_tournaments(client);
    Stage stage = flow_stage(client);
    if ((stage != STAGE_TOURNAMENTS && stage != STAGE_TOURNAMENT) ||
        calls_await(&client->link.calls, METHOD_tournament_list) ||
        calls_await(&client->link.calls, METHOD_tournament_get)) {
        return NEVER;
    }
    if (mirror->due_ms > client->now_ms) {
        return mirror->due_ms;
    }
    mirror->due_ms = client->now_ms + REFRESH_MS;
    if (stage == STAGE_TOURNAMENTS) {
        calls_make(client, REQUEST(tournament_list, {0}), on_list, 0);
    } else {
        int round = mirror->view.system == SYSTEM_ELIMINATION ? 0 : mirror->round;
        calls_make(client, REQUEST(tournament_get, {mirror->id, round}), on_view, mirror->id);
    }
    return mirror->due_ms;
}

static void on_acted(Client *client, const Reply *reply) {
    client_tournaments(client)->due_ms = client->now_ms;
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    }
}

void tournament_act(Client *client, const Request *request) {
    if (!calls_await(&client->link.calls, request->method)) {
        calls_make(client, request, on_acted, 0);
    }
}

static OwnTournament own_from(const Client *client, const TournamentView *view) {
    OwnTournament own = {.id = view->id, .is_invited = view->you == ENTRY_INVITED, .is_running = view->round > 0};
    text_copy(own.name, sizeof own.name, view->name);
    if (view->has_next) {
        text_copy(own.opponent, sizeof own.opponent, view->next.opponent);
        own.round = view->next.round;
        own.game = view->next.game;
        own.is_resting = view->next.resting;
        own.rest_ends_ms = client->now_ms + view->next.rest_ms;
        own.wait_ends_ms = client->now_ms + view->next.wait_ms;
    }
    return own;
}

// Takes it out of the player's own, and gives it as it was. Its id is 0 if it was not there.
static OwnTournament take_own(TournamentMirror *mirror, int64_t id) {
    for (int i = 0; i < mirror->own_count; i++) {
        OwnTournament own = mirror->own[i];
        if (own.id == id) {
            mirror->own[i] = mirror->own[--mirror->own_count];
            return own;
        }
    }
    return (OwnTournament){0};
}

static void on_update(Client *client, const TournamentView *view) {
    TournamentMirror *mirror = client_tournaments(client);
    OwnTournament before = take_own(mirror, view->id);
    OwnTournament now = own_from(client, view);
    bool is_own = view->state != TOURNAMENT_FINISHED && view->has_you && (view->you == ENTRY_ENTERED || now.is_invited);
    // Half the room is always left for those that the player has entered.
    if (is_own && mirror->own_count < (now.is_invited ? OWN_TOURNAMENTS_MAX / 2 : OWN_TOURNAMENTS_MAX)) {
        mirror->own[mirror->own_count++] = now;
    }
    bool has_new_game = view->has_next && (now.round != before.round || now.game != before.game);
    bool has_ended = view->has_you && !is_own && (before.id != 0 || view->winner || view->you == ENTRY_ABSENT);
    if (has_new_game || has_ended || (is_own && now.is_invited && before.id == 0)) {
        mirror->news = has_new_game ? word_summons(view) : word_own_part(view, client->link.player_name);
        mirror->news_id = view->id;
    } else if (mirror->news_id == view->id && is_own && !view->has_next) {
        mirror->news_id = 0;
    }
    mirror->due_ms = client->now_ms;
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_tournament_update) {
        on_update(client, &event->params.tournament_update);
    }
}

const OwnTournament *tournament_next_game(const Client *client) {
    const TournamentMirror *mirror = client_tournaments(client);
    const OwnTournament *next = NULL;
    for (const OwnTournament *own = mirror->own; own < mirror->own + mirror->own_count; own++) {
        next = own->opponent[0] != '\0' && (!next || own->wait_ends_ms < next->wait_ends_ms) ? own : next;
    }
    return next;
}

// A tournament's own page already says what the news would.
static int64_t advance(Client *client) {
    TournamentMirror *mirror = client_tournaments(client);
    if (mirror->news_id != 0 && !(client_fight(client)->is_open && client_fight(client)->view.tournament != 0)) {
        bool is_on_show = client->page == STAGE_TOURNAMENT && mirror->id == mirror->news_id &&
                          !client_fight(client)->is_open && (!client->is_plain || mirror->section == SECTION_SUMMARY);
        mirror->news_id = 0;
        if (!is_on_show) {
            client_toast(client, "%s", mirror->news.text);
            return client->toast.until_ms;
        }
    }
    const OwnTournament *next = tournament_next_game(client);
    bool is_counting = next && !client->is_plain && next->wait_ends_ms > client->now_ms;
    return is_counting ? client->now_ms + (next->wait_ends_ms - client->now_ms - 1) % SECOND_MS + 1 : NEVER;
}

const char *tournament_format_name(const Client *client, const char *key) {
    const FormatView *format = ladder_format_with_key(client_ladder(client), key);
    if (format) {
        return format->name;
    }
    return key ? key : "";
}

int64_t tournaments_now_s(const Client *client) {
    const TournamentMirror *mirror = client_tournaments(client);
    return mirror->has_list ? sooner(mirror->list.now_s, UINT32_MAX) + (client->now_ms - mirror->listed_ms) / SECOND_MS
                            : 0;
}

// The server is about to tell of each again. After a move, what it tells is no news.
static void logged_in(Client *client) {
    if (client->link.transit != TRANSIT_MOVE) {
        client_tournaments(client)->own_count = 0;
    }
}

static void page_turned(Client *client, Stage page) {
    client_tournaments(client)->due_ms = client->now_ms;
}

static void fight_closed(Client *client, const FightView *view) {
    if (view->tournament != 0) {
        tournament_open(client, view->tournament);
    }
}

static void release(Client *client) {
    arena_free(&client_tournaments(client)->list_arena);
    arena_free(&client_tournaments(client)->view_arena);
}

const ClientFeature tournaments_client_feature = {
    .state_size = sizeof(TournamentMirror),
    .release = release,
    .logged_in = logged_in,
    .on_event = on_event,
    .advance = advance,
    .fetch = fetch,
    .page_turned = page_turned,
    .fight_closed = fight_closed,
    .add_to_versus = tournaments_add_to_versus,
};
