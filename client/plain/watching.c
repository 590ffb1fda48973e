// Other players' fights: watching, and replays.
#include "client/text/watching.h"
#include "client/model/watching/replay.h"
#include "client/model/watching/watch.h"
#include "client/plain/narration.h"
#include "client/plain/stages.h"
#include "client/text/common.h"
#include "client/text/fights.h"

static void choose_watch(Plain *plain, const MenuRow *row) {

    watch_join(plain->client, row->value);
}

static void open_replay(Plain *plain, const MenuRow *row) {
    replay_fetch(plain->client, row->value);
}

// It does not say who won, which would spoil the watching.
static void matches_prompt(Plain *plain, Prompt *prompt) {
    const WatchMirror *watch = client_watch(plain->client);
    bool is_live = plain->stage == STAGE_LIVE;
    const Matches *matches = is_live ? &watch->live.matches : &watch->kept.matches;
    int end = page_end(plain, matches->fights_count);
    prompt_line(prompt, is_live ? TEXT_LIVE_FIGHT_COUNT : TEXT_REPLAY_COUNT, matches->fights_count);
    for (int i = plain->first_row; i < end; i++) {
        const MatchView *match = &matches->fights[i];
        row_advise(prompt_add(prompt, is_live ? choose_watch : open_replay, match->id, TEXT_TWO_PLAYERS,
                              word_match_team(match->first, match->first_mate).text,
                              word_match_team(match->second, match->second_mate).text),
                   TEXT_MATCH_FACTS, match_label(match), match->first_rating, match->second_rating, match->turn,
                   is_live ? say(TEXT_WATCHER_COUNT, match->watchers).text : word_date(match->ended_s).text);
    }
    prompt_add_paging(plain, prompt, matches->fights_count);
    prompt_add_back(prompt, choose_turn_to, is_live ? STAGE_VERSUS : watch->before_kept);
}

static void watch_prompt(Plain *plain, Prompt *prompt) {
    prompt_line(prompt, TEXT_YOU_ARE_WATCHING);
    prompt_add_back(prompt, choose_turn_to, client_watch(plain->client)->before_fight);
}

static void next_turn(Plain *plain, const MenuRow *row) {
    replay_go_on(plain->client);
    plain->must_print = false; // the choices are the same
}

static void tell_the_rest(Plain *plain, const MenuRow *row) {
    ReplayPlayer *player = client_replay(plain->client);
    while (player->step < player->replay.turns_count - 1) {
        replay_go_on(plain->client);
        tell_fight(plain, &player->fight, &plain->told.watched);
    }
}

static void start_again(Plain *plain, const MenuRow *row) {
    plain->told.watched = (Bookmark){0};
    replay_go_to(plain->client, 0);
}

static void save(Plain *plain, const MenuRow *row) {
    replay_save(plain->client);
    plain->must_print = false;
}

static void replay_prompt(Plain *plain, Prompt *prompt) {
    const ReplayPlayer *player = client_replay(plain->client);
    if (player->step < player->replay.turns_count - 1) {
        prompt_add(prompt, next_turn, 0, TEXT_NEXT_TURN);
        prompt_add(prompt, tell_the_rest, 0, TEXT_TELL_THE_REST);
    }
    prompt_add(prompt, start_again, 0, TEXT_START_AGAIN);
    if (replay_can_be_saved(plain->client)) {
        prompt_add(prompt, save, 0, TEXT_SAVE_TO_A_FILE);
    }
    if (player->is_from_file) {
        prompt_add(prompt, choose_quit, 0, TEXT_QUIT);
    } else {
        prompt_add_back(prompt, choose_turn_to, player->came_from);
    }
}

static void narrate_watched(Plain *plain) {
    if (client_watch(plain->client)->fight.is_open) {
        tell_fight(plain, &client_watch(plain->client)->fight, &plain->told.watched);
    }
}

static void narrate_replay(Plain *plain) {
    tell_fight(plain, &client_replay(plain->client)->fight, &plain->told.watched);
}

const PlainStage plain_live = {.build = matches_prompt};

const PlainStage plain_replays = {.build = matches_prompt};

const PlainStage plain_watch = {.build = watch_prompt, .narrate = narrate_watched};

const PlainStage plain_replay = {.build = replay_prompt, .narrate = narrate_replay};
