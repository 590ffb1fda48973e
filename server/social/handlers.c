// Other players: who is there, what they have done, and speaking to or about them.
#include "server/runtime/handlers.h"
#include "common/story/progress.h"
#include "proto/attire_views.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/penalties/penalties.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/ids.h"
#include "server/runtime/log.h"
#include "server/runtime/names.h"
#include "server/runtime/players.h"
#include "server/social/chat.h"
#include "server/social/presence.h"
#include "server/tournaments/trophies.h"
#include "server/trainers/lookup.h"
#include "server/trainers/standings.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

enum { REPORTS_PER_DAY = 10 };

void handle_player_online(Call *call, const OnlineQuery *params, People *result) {
    PresenceView *views = ARENA_ARRAY(&call->runtime->scratch, PresenceView, LISTED_MAX);
    result->players = views;
    for (const Connection *each = connections_first(call->runtime); each; each = connections_next(each)) {
        if (trainer_is_online(each->player) && !presence_is_hidden(each->player->account.id, call->player) &&
            result->total++ >= params->offset && result->players_count < LISTED_MAX) {
            views[result->players_count++] = view_presence(call->runtime, each->player, call->player);
        }
    }
    for (const Sighting *each = directory_first(call->runtime); each; each = directory_next(each)) {
        if (each->activity != ACTIVITY_OFFLINE && !presence_is_hidden(each->id, call->player) &&
            result->total++ >= params->offset && result->players_count < LISTED_MAX) {
            views[result->players_count++] = view_sighting(call->runtime, each, call->player);
        }
    }
}

void handle_player_contacts(Call *call, const Empty *params, People *result) {
    const Player *viewer = call->player;
    PresenceView *views = ARENA_ARRAY(&call->runtime->scratch, PresenceView, contacts_of(viewer)->count);
    for (int i = 0; i < contacts_of(viewer)->count; i++) {
        const Contact *contact = &contacts_of(viewer)->all[i];
        const Player *known = players_find_id(call->runtime, contact->other);
        const Sighting *sighting = directory_find_id(call->runtime, contact->other);
        if (known) {
            views[i] = view_presence(call->runtime, known, viewer);
        } else if (sighting) {
            views[i] = view_sighting(call->runtime, sighting, viewer);
        } else {
            views[i] = (PresenceView){.name = contact->name,
                                      .relation = contact->relation,
                                      .blocks_you = reach_is_blocked_by(viewer, contact->other)};
        }
    }
    *result = (People){contacts_of(viewer)->count, views, contacts_of(viewer)->count};
}

void handle_player_profile(Call *call, const Whose *params, Profile *result) {
    const Player *player = trainers_look_at(call, "name", params->name);
    if (!player) {
        return;
    }
    if (player->is_deleted && !params->even_deleted) {
        call_refuse(call, ERROR_NOT_FOUND, "%s has deleted their account.", player->account.name);
        return;
    }
    const Trainer *trainer = trainer_of(player);
    Text *keepsakes = ARENA_ARRAY(&call->runtime->scratch, Text, REGIONS_MAX);
    *result = (Profile){
        .player = view_presence(call->runtime, player, call->player),
        .race = trainer->fighter.race,
        .archetype = trainer->fighter.archetype,
        .level = trainer->fighter.level,
        .battle = view_standing(standings_of(player), MATCH_BATTLE),
        .duel = view_standing(standings_of(player), MATCH_DUEL),
        .record = view_score(&trainer->score),
        .seen = species_set_count(&trainer->seen),
        .caught = species_set_count(&trainer->caught),
        .owned = collection_of(player)->count,
        .keepsakes = keepsakes,
        .keepsakes_count = list_keepsakes(call->runtime->content, &trainer->flags, keepsakes),
        .attire = attire_to_view(&trainer->attire),
        .deeds = deed_set_count(&trainer->deeds),
        .since_s = player->account.created_s,
        .brought_in = player->account.is_brought_in,
        .muted = call->player->account.is_moderator && penalty_on_player(call->runtime, player, PENALTY_MUTE, NULL),
        .banned = call->player->account.is_moderator && penalty_on_player(call->runtime, player, PENALTY_BAN, NULL),
    };
    need_trophies(call, player->account.id, result);
}

void handle_player_report(Call *call, const Complaint *params, Empty *result) {
    Runtime *runtime = call->runtime;
    Player *player = call->player;
    const Player *accused = trainers_look_at(call, "name", params->name);
    if (!accused) {
        return;
    }
    PlayerReport report = {
        .at_s = runtime->now.wall_s, .reporter_id = player->account.id, .accused_id = accused->account.id};
    DailyCounts *today = standings_today(standings_of(player), runtime->now.wall_s);
    if (accused == player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot report yourself.");
    } else if (today->reports >= REPORTS_PER_DAY && runtime->settings.limits_enabled) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have made %d reports today. Blocking still works.", REPORTS_PER_DAY);
    } else if (call_read_line(call, "reason", params->reason, report.reason)) {
        today->reports++;
        report.id = ids_next(runtime, ID_OTHER);
        text_copy(report.reporter, sizeof report.reporter, player->account.name);
        text_copy(report.accused, sizeof report.accused, accused->account.name);
        chat_add_evidence(runtime, &report);
        standings_save(runtime, player);
        batch_put(commits_batch(runtime), RECORD_OF(PlayerReport, &report));
        log_line(runtime, "report by %s about %s", report.reporter, report.accused);
        if (!accused->account.is_moderator) { // only the host judges those
            reports_tell_moderators(runtime, &report);
        }
    }
}

// A login on another server may not have been heard of yet, so the call waits a little before it is refused.
static bool need_distant_listener(Call *call, const Lookup *lookup, Listener *listener) {
    enum { HEARSAY_MS = 400 };
    const Sighting *sighting = directory_find(call->runtime, lookup);
    if (!sighting || sighting->activity == ACTIVITY_OFFLINE || sighting->whereabouts == WHEREABOUTS_MOVING) {
        if (!call_wait_at_most(call, HEARSAY_MS)) {
            trainers_refuse_absent(call, NULL, call->name.text);
        }
        return false;
    }
    *listener = (Listener){sighting->id, sighting->name};
    if (!names_spell_alike(call->name.text, sighting->name)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no trainer called %s. Did you mean %s?", call->name.text,
                    sighting->name);
    }
    return !call->is_refused;
}

// It sets nothing unless the line is private.
static bool need_listener(Call *call, Channel channel, const char *name, Listener *listener) {
    Lookup lookup;
    if (channel != CHANNEL_PRIVATE || !call_read_name(call, "to", name ? name : "", &lookup)) {
        return channel != CHANNEL_PRIVATE;
    }
    if (servers_have_others(call->runtime) && !trainer_is_online(players_find(call->runtime, &lookup))) {
        return need_distant_listener(call, &lookup, listener);
    }
    const Player *to = trainers_find_online(call, "to", name);
    if (to) {
        *listener = (Listener){to->account.id, to->account.name};
    }
    return to && contacts_check_other(call, to, "message");
}

static bool pay_for_line(Call *call, Channel channel, const char *text) {
    if (!chat_has_audience(call->runtime, call->player, channel)) {
        static const char *const reasons[] = {[CHANNEL_FIGHT] = "You are at no fight.",
                                              [CHANNEL_TEAM] = "You are in no team.",
                                              [CHANNEL_COMPANY] = "You are in no company."};
        call_refuse(call, ERROR_NOT_FOUND, "%s", reasons[channel]);
        return false;
    }
    call->retry_after_ms = chat_charge(call->runtime, call->player, channel, text);
    if (call->retry_after_ms > 0) {
        call_refuse(call, ERROR_RATE_LIMITED, "That is too much talk at once. Wait a moment.");
    }
    return !call->is_refused;
}

void handle_chat_say(Call *call, const Saying *params, Empty *result) {
    Channel channel = params->to ? CHANNEL_PRIVATE : params->channel;
    Listener to = {0};
    char text[CHAT_SIZE];
    if (need_listener(call, channel, params->to, &to) && call_read_line(call, "text", params->text, text) &&
        pay_for_line(call, channel, text)) {
        chat_deliver(call->runtime, call->player, channel, to, text);
    }
}

void handle_chat_emote(Call *call, const Gesture *params, Empty *result) {
    Channel channel = params->to ? CHANNEL_PRIVATE : params->channel;
    Listener to = {0};
    if (need_listener(call, channel, params->to, &to) &&
        pay_for_line(call, channel, emote_as_text(call->runtime, params->emote))) {
        chat_deliver_emote(call->runtime, call->player, channel, to, params->emote);
    }
}
