#include "client/text/tournaments.h"

#include "common/base/number.h"
#include "common/base/text.h"

#include <time.h>

const char *system_label(TournamentSystem system) {
    static const char *const labels[SYSTEM_COUNT] = {"Elimination", "Swiss", "Round robin"};
    return labels[system];
}

const char *system_advice(TournamentSystem system) {
    static const char *const advice[SYSTEM_COUNT] = {
        "Lose a match and you are out. Eight entrants take three rounds.",
        "Everyone plays every round, against others who are doing as well. Eight take three.",
        "Everyone plays everyone. Eight entrants take seven rounds."};
    return advice[system];
}

const char *best_of_label(int best_of) {
    return best_of > 1 ? "best of three" : "one game";
}

Sentence word_tournament_fights(MatchKind kind, bool is_double, const char *format) {
    return kind == MATCH_DUEL ? say("Duels") : say(is_double ? "%s double battles" : "%s battles", format);
}

Sentence word_places(int places, bool fills) {
    if (places == 0) {
        return say(fills ? "the computer rounds them up to 4, 8, 16 or 32" : "as many as come");
    }
    return say(fills ? "%d, with the computer in the empty ones" : "at most %d", places);
}

Sentence word_moment(int64_t unix_s) {
    Sentence sentence;
    time_t moment = (time_t)unix_s;
    struct tm parts;
    if (!localtime_r(&moment, &parts) ||
        strftime(sentence.text, sizeof sentence.text, "%a %d %b %H:%M %Z", &parts) == 0) {
        return (Sentence){"some day"};
    }
    return sentence;
}

Sentence word_tournament_terms(const TournamentView *view, const char *format) {
    Sentence terms = say("%s", system_label(view->system));
    add_to_list(&terms, word_tournament_fights(view->kind, view->is_double, format).text);
    add_to_list(&terms, view->best_of > 1 ? best_of_label(view->best_of) : "");
    add_to_list(&terms, view->by_invitation ? "by invitation" : "");
    add_to_list(&terms, view->holder ? say("held by %s", view->holder).text : "held weekly by the host");
    return terms;
}

Sentence word_tournament_state(const TournamentView *view) {
    if (view->state == TOURNAMENT_OPEN) {
        return view->starts_s != 0 ? word_moment(view->starts_s) : say("Open");
    }
    if (view->state == TOURNAMENT_RUNNING) {
        return say("Round %d of %d", view->round, view->rounds);
    }
    return view->winner ? say("Won by %s", view->winner) : say(view->called_off ? "Called off" : "Nobody won");
}

static Sentence word_before_start(const TournamentView *view, bool is_holder) {
    Sentence part = {""};
    if (view->has_you && view->you == ENTRY_INVITED) {
        part = say("%s invites you to %s.", view->holder ? view->holder : "The host", view->name);
    } else {
        part = say(view->has_you ? "You have entered." : "You have not entered.");
    }
    if (view->starts_s != 0) {
        add_sentence(&part, say("It starts on %s.", word_moment(view->starts_s).text).text);
    } else {
        add_sentence(&part, is_holder ? "It starts when you say." : "It starts when its holder says.");
    }
    add_sentence(&part, view->fill ? "The computer will take the empty places." : "");
    return part;
}

static Sentence word_ending(const TournamentView *view, const char *own_name) {
    if (view->winner) {
        return text_equal(view->winner, own_name) ? say("You have won %s!", view->name)
                                                  : say("%s has won %s.", view->winner, view->name);
    }
    return say(view->called_off ? "%s has been called off." : "%s is over, and nobody was left to win it.", view->name);
}

static Sentence word_next_game(const TournamentView *view) {
    const NextGame *next = &view->next;
    Sentence part = next->game > 1 ? say("Game %d against %s is next.", next->game, next->opponent)
                                   : say("%s: you play %s.", word_round(view, next->round).text, next->opponent);
    add_sentence(&part, "It starts by itself, once you are both online and in no other fight.");
    return part;
}

Sentence word_own_part(const TournamentView *view, const char *own_name) {
    if (view->state == TOURNAMENT_FINISHED) {
        return word_ending(view, own_name);
    }
    if (view->has_you && view->you == ENTRY_DROPPED) {
        return say("A moderator has taken you out of %s.", view->name);
    }
    if (view->state == TOURNAMENT_OPEN) {
        return word_before_start(view, view->holder && text_equal(view->holder, own_name));
    }
    if (!view->has_you) {
        return (Sentence){""};
    }
    switch (view->you) {
    case ENTRY_BEATEN: return say("You are out of %s, but you can watch the rest.", view->name);
    case ENTRY_WITHDRAWN: return say("You have withdrawn from %s.", view->name);
    case ENTRY_ABSENT: return say("You missed a game, so you are out of %s.", view->name);
    default: break;
    }
    return view->has_next ? word_next_game(view)
                          : say("You are waiting for the other matches. Feel free to walk about.");
}

Sentence word_summons(const TournamentView *view) {
    return say("%s: you play %s next. Be free of other fights within %s, or you are out.", view->name,
               view->next.opponent, word_clock(view->next.wait_ms / 1000).text);
}

Sentence word_invited(const TournamentView *view) {
    Sentence names = {""};
    for (int i = 0; i < view->invited_count && view->state == TOURNAMENT_OPEN; i++) {
        add_to_list(&names, view->invited[i]);
    }
    return names.text[0] != '\0' ? say("Invited: %s.", names.text) : names;
}

Sentence word_countdown(const char *opponent, int rest_s, int wait_s) {
    return rest_s > 0 ? say("Your game with %s starts in %d s.", opponent, rest_s)
                      : say("Waiting for %s, for up to %s.", opponent, word_clock(wait_s).text);
}

Sentence word_round(const TournamentView *view, int round) {
    static const char *const last[] = {"Final", "Semi-finals", "Quarter-finals"};
    int to_go = view->rounds - round;
    return view->system == SYSTEM_ELIMINATION && to_go >= 0 && to_go < 3 ? say("%s", last[to_go])
                                                                         : say(TEXT_ROUND_ROW, round);
}

Sentence word_pairing(const PairingView *match) {
    if (!match->first || !match->second) {
        const char *alone = match->first ? match->first : match->second;
        return alone ? say("%s has a bye", alone) : say("Nobody is left for this match");
    }
    bool is_first = match->won_by != 2;
    const char *winner = is_first ? match->first : match->second;
    const char *loser = is_first ? match->second : match->first;
    int won = is_first ? match->first_games : match->second_games;
    int lost = is_first ? match->second_games : match->first_games;
    switch (match->outcome) {
    case PAIRING_PLAYED: return say("%s beat %s %d-%d", winner, loser, won, lost);
    case PAIRING_WALKOVER: return say("%s beat %s by walkover", winner, loser);
    case PAIRING_NEITHER: return say("%s and %s both lost", winner, loser);
    default: break;
    }
    return say(match->live != 0 ? "%s against %s, live at %d-%d" : "%s against %s, waiting at %d-%d", winner, loser,
               won, lost);
}

const char *pairing_remark(const PairingView *match) {
    switch (match->outcome) {
    case PAIRING_OPEN: return match->live != 0 ? "● live" : "waiting";
    case PAIRING_BYE: return "bye";
    case PAIRING_WALKOVER: return "walkover";
    case PAIRING_NEITHER: return "both lost";
    default: return "";
    }
}

const char *placing_remark(const PlacingView *placing) {
    switch (placing->status) {
    case ENTRY_BEATEN: return "out";
    case ENTRY_WITHDRAWN: return "withdrew";
    case ENTRY_ABSENT: return "did not come";
    case ENTRY_DROPPED: return "dropped";
    default: return "";
    }
}

Sentence word_placing(const TournamentView *view, int index) {
    const PlacingView *placing = &view->standings[index];
    Sentence facts = {""};
    if (view->rounds > 0) {
        facts = say("place %d, won %d, lost %d, points %d", index + 1, placing->wins, placing->losses, placing->points);
    }
    add_to_list(&facts, placing_remark(placing));
    return facts;
}

Sentence word_latest_trophy(const Profile *profile) {
    if (profile->trophies_count <= 1) {
        return say("%s", profile->trophies_count == 1 ? profile->trophies->name : "");
    }
    return say("%d, lately %s", profile->trophies_count, profile->trophies->name);
}

Sentence word_trophies(const Profile *profile) {
    enum { NAMED_MAX = 3 };
    Sentence all = {""};
    if (profile->trophies_count > 0) {
        all = say("Tournaments won: %d.", profile->trophies_count);
    }
    for (int i = 0; i < int_min(profile->trophies_count, NAMED_MAX); i++) {
        const TrophyView *trophy = &profile->trophies[i];
        add_sentence(
            &all,
            say("%s, among %d players, on %s.", trophy->name, trophy->players, word_date(trophy->won_s).text).text);
    }
    return all;
}
