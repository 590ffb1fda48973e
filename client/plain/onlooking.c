// Other people's fights: the leaderboards, watching, and replays.
#include "client/plain/stages.h"

#include "client/ui/match_wording.h"
#include "client/ui/social_wording.h"

static void show_board(Plain *plain, const Pick *pick) {
    ladder_show_board(plain->client, (Board)pick->value);
    plain->first_row = 0;
}

void leaders_menu(Plain *plain, Menu *menu) {
    const LadderMirror *ladder = &plain->client->ladder;
    int count = ladder->leaders.leaders_count;
    int end = page_end(plain, count);
    menu_line(menu, "Leaderboard: %s.%s", board_label(ladder->board), count == 0 ? " Nobody is on it yet." : "");
    for (int i = plain->first_row; i < end; i++) {
        const LeaderView *leader = &ladder->leaders.leaders[i];
        const StandingView *standing = ladder->board == BOARD_DUEL ? &leader->duel : &leader->battle;
        pick_advise(pick_about(menu_add(menu, do_open_profile, 0, "%s", leader->name), leader->name),
                    "place %d, rating %d, %d won, %d lost, %d kinds caught", i + 1, standing->rating, standing->won,
                    standing->lost, leader->caught);
    }
    menu_add_paging(plain, menu, count);
    for (Board board = 0; board < BOARD_COUNT; board++) {
        if (board != ladder->board) {
            menu_add(menu, show_board, board, "%s board", board_label(board));
        }
    }
    menu_add_back(menu, do_turn_to, PAGE_VERSUS);
}

void do_watch(Plain *plain, const Pick *pick) {
    plain->told.watched = (Bookmark){0};
    watch_join(plain->client, pick->value);
}

void do_list_replays(Plain *plain, const Pick *pick) {
    watch_list_kept(plain->client, pick->name);
}

static void open_replay(Plain *plain, const Pick *pick) {
    plain->told.replay = (Bookmark){0};
    replay_fetch(plain->client, pick->value);
}

// It does not say who won, which would spoil the watching.
void matches_menu(Plain *plain, Menu *menu) {
    const WatchMirror *watch = &plain->client->watch;
    bool is_live = plain->stage == STAGE_LIVE;
    const Matches *matches = is_live ? &watch->live.matches : &watch->kept.matches;
    int end = page_end(plain, matches->fights_count);
    menu_line(menu, "%s: %d.", is_live ? "Live fights" : "Replays, newest first", matches->fights_count);
    for (int i = plain->first_row; i < end; i++) {
        const MatchView *match = &matches->fights[i];
        pick_advise(
            menu_add(menu, is_live ? do_watch : open_replay, match->id, "%s and %s", match->first, match->second),
            "%s%s, ratings %d and %d, turn %d, %s", match->rated ? "rated " : "",
            words_at(&match_kind_words, (int)match->kind), match->first_rating, match->second_rating, match->turn,
            is_live ? say("%d watching", match->watchers).text : word_date(match->ended_s).text);
    }
    menu_add_paging(plain, menu, matches->fights_count);
    menu_add_back(menu, do_turn_to, is_live ? PAGE_VERSUS : watch->before_kept);
}

void watch_menu(Plain *plain, Menu *menu) {
    menu_line(menu, "You are watching. Each turn is told as it comes.");
    menu_add_back(menu, do_turn_to, plain->client->watch.before_fight);
}

static void next_turn(Plain *plain, const Pick *pick) {
    replay_go_on(plain->client);
    plain->must_print = false; // the choices are the same
}

static void tell_the_rest(Plain *plain, const Pick *pick) {
    ReplayPlayer *player = &plain->client->replay;
    while (player->step < player->replay.turns_count - 1) {
        replay_go_on(plain->client);
        tell_fight(plain, &player->fight, &plain->told.replay);
    }
}

static void start_again(Plain *plain, const Pick *pick) {
    plain->told.replay = (Bookmark){0};
    replay_go_to(plain->client, 0);
}

static void save(Plain *plain, const Pick *pick) {
    replay_save(plain->client);
    plain->must_print = false;
}

void replay_menu(Plain *plain, Menu *menu) {
    const ReplayPlayer *player = &plain->client->replay;
    if (player->step < player->replay.turns_count - 1) {
        menu_add(menu, next_turn, 0, "Next turn");
        menu_add(menu, tell_the_rest, 0, "Tell the rest");
    }
    menu_add(menu, start_again, 0, "Start again");
    if (replay_can_be_saved(plain->client)) {
        menu_add(menu, save, 0, "Save to a file");
    }
    if (player->is_from_file) {
        menu_add(menu, do_quit, 0, "Quit");
    } else {
        menu_add_back(menu, do_turn_to, PAGE_REPLAYS);
    }
}
