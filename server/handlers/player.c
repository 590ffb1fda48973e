// Other players: who is there, what they have done, and speaking to or about them.
#include "server/core/call.h"
#include "server/core/contacts.h"
#include "server/core/door.h"
#include "server/core/views.h"

enum { REPORTS_PER_DAY = 10 };

void handle_player_online(Call *call, const OnlineQuery *params, People *result) {
    PresenceView *views = ARENA_ARRAY(&call->server->scratch, PresenceView, LISTED_MAX);
    result->players = views;
    for (const Connection *each = call->server->connections.by_id; each; each = each->hh.next) {
        if (each->player && each->player->room && result->total++ >= params->offset &&
            result->players_count < LISTED_MAX) {
            views[result->players_count++] = view_presence(each->player, call->player);
        }
    }
}

void handle_player_contacts(Call *call, const Empty *params, People *result) {
    const Player *viewer = call->player;
    PresenceView *views = ARENA_ARRAY(&call->server->scratch, PresenceView, viewer->contact_count);
    for (int i = 0; i < viewer->contact_count; i++) {
        const Contact *contact = &viewer->contacts[i];
        const Player *known = players_find_id(call->server, contact->other);
        views[i] =
            known ? view_presence(known, viewer) : (PresenceView){.name = contact->name, .relation = contact->relation};
    }
    *result = (People){viewer->contact_count, views, viewer->contact_count};
}

void handle_player_profile(Call *call, const Whose *params, Profile *result) {
    const Player *player = call->subject;
    const Trainer *trainer = &player->trainer;
    *result = (Profile){
        .player = view_presence(player, call->player),
        .race = trainer->fighter.race,
        .archetype = trainer->fighter.archetype,
        .level = trainer->fighter.level,
        .battle = view_standing(&player->standings.ladders[MATCH_BATTLE]),
        .duel = view_standing(&player->standings.ladders[MATCH_DUEL]),
        .record = view_score(&trainer->score),
        .seen = species_set_count(&trainer->seen),
        .caught = species_set_count(&trainer->caught),
        .owned = player->collection.count,
        .since_s = player->account.created_s,
    };
}

void handle_player_relate(Call *call, const Relating *params, Empty *result) {
    Player *other = call->subject;
    if (other == call->player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That is you.");
    } else if (!contacts_set(call->server, call->player, &other->account, params->relation)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d friends and blocks already. Remove one first.", CONTACTS_MAX);
    } else if (params->relation == RELATION_BLOCKED && other->challenge && other->challenge->to == call->player) {
        challenge_end(call->server, other->challenge, CHALLENGE_DECLINED);
    }
}

void handle_player_report(Call *call, const Complaint *params, Empty *result) {
    Server *server = call->server;
    Player *player = call->player;
    Grievance grievance = {.at_s = server->now.wall_s};
    Today *today = standings_today(&player->standings, server->now.wall_s);
    if (call->subject == player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot report yourself.");
    } else if (today->reports >= REPORTS_PER_DAY) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have made %d reports today. Blocking still works.", REPORTS_PER_DAY);
    } else if (call_read_line(call, "reason", params->reason, grievance.reason)) {
        today->reports++;
        grievance.id = ++server->tally.last_serial;
        text_copy(grievance.reporter, sizeof grievance.reporter, player->account.name);
        text_copy(grievance.accused, sizeof grievance.accused, call->subject->account.name);
        chat_add_evidence(&server->chat, call->subject->account.id, player->account.id, &grievance);
        save_standings(server, player);
        save_tally(server);
        save_once(server, RECORD_GRIEVANCE, (RecordRef){.grievance = &grievance});
        log_line(server, "report by %s about %s", grievance.reporter, grievance.accused);
    }
}

void handle_chat_say(Call *call, const Saying *params, Empty *result) {
    const Penalty *mute = &call->player->account.mute;
    if (penalty_holds(call->server, mute)) {
        call_refuse(call, ERROR_MUTED, "%s", penalty_describe(mute, "The host has muted you").text);
        return;
    }
    Channel channel = params->to ? CHANNEL_PRIVATE : params->channel;
    const Player *to = channel == CHANNEL_PRIVATE ? call_find_online(call, "to", params->to ? params->to : "") : NULL;
    char text[CHAT_SIZE];
    if (call->is_refused || (to && !call_may_approach(call, to, "message")) ||
        !call_read_line(call, "text", params->text, text)) {
        return;
    }
    call->retry_after_ms = chat_charge(call->server, call->player, channel);
    if (call->retry_after_ms > 0) {
        call_refuse(call, ERROR_RATE_LIMITED, "That is too much talk at once. Wait a moment.");
    } else {
        chat_deliver(call->server, call->player, channel, to, text);
    }
}
