// Tournaments, which any player can hold.
#include "server/runtime/letters.h"
#include "server/runtime/log.h"
#include "server/runtime/name_changes.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"
#include "server/tournaments/games.h"
#include "server/tournaments/records.h"
#include "server/tournaments/roster.h"
#include "server/tournaments/tournaments.h"
#include "server/tournaments/trophies.h"
#include "server/tournaments/views.h"
#include "server/tournaments/weekly.h"

#include <inttypes.h>

static void start(Runtime *runtime, StoreReader *reader) {
    games_call_again(runtime);
}

static void stewardship_changed(Runtime *runtime) {
    if (servers_is_steward(runtime)) {
        games_call_again(runtime);
        tournaments_wake(runtime);
    } else {
        records_free(runtime);
    }
}

static void note_login(Runtime *runtime, PlayerId id) {
    for (Tournament *each = tournaments_of(runtime)->all; each; each = each->next) {
        trophies_give_deeds(runtime, each, id); // it may have ended while they were away
        Entry *entry = each->state != TOURNAMENT_FINISHED ? roster_entry(each, id) : NULL;
        if (entry) {
            entry->has_news = true;
            tournaments_wake(runtime);
        }
    }
}

static void login(Runtime *runtime, Player *player) {
    note_login(runtime, player->account.id);
}

static void fight_ended(Runtime *runtime, Player *player) {
    if (tournament_part(player)->is_awaited) {
        tournament_part(player)->is_awaited = false;
        tournaments_wake(runtime);
    }
}

typedef struct Parting {
    PlayerId blocker;
    PlayerId other;
} Parting;

STORED(Parting)
    KEPT(blocker, blocker, HOLDS_LONG)
    KEPT(other, other, HOLDS_LONG)
END_STORED

// Once it has started a block changes nothing, or it would be a way to put an opponent out.
static void part(Runtime *runtime, const void *value, ServerId from) {
    const Parting *pair = value;
    for (Tournament *each = tournaments_of(runtime)->all; each; each = each->next) {
        bool is_parted = each->holder == pair->other || each->holder == pair->blocker;
        Entry *entry = is_parted ? roster_entry(each, each->holder == pair->other ? pair->blocker : pair->other) : NULL;
        if (entry && each->state == TOURNAMENT_OPEN && entry->status != ENTRY_DROPPED) {
            tournament_remove(runtime, each, entry, ENTRY_WITHDRAWN);
        }
    }
}

static const Topic Parting_topic = {"parting", Parting_type, part};

static void blocked(Runtime *runtime, Player *blocker, PlayerId other) {
    letters_post_to_steward(runtime, NOTE_OF(Parting, &(Parting){blocker->account.id, other}));
}

static void forget_entrant(Runtime *runtime, Tournament *tournament, PlayerId deleted) {
    Entry *entry = roster_entry(tournament, deleted);
    if (entry && tournament->state != TOURNAMENT_FINISHED &&
        (tournament->state == TOURNAMENT_OPEN || roster_status(tournament, entry) == ENTRY_ENTERED)) {
        tournament_remove(runtime, tournament, entry, ENTRY_WITHDRAWN);
        entry = roster_entry(tournament, deleted);
    }
    if (entry) {
        entry->player = 0;
        text_copy(entry->name, sizeof entry->name, UNNAMED_PLAYER);
        records_save_entry(runtime, entry);
    }
}

static void forget_holder(Runtime *runtime, Tournament *tournament) {
    tournament->holder = 0;
    text_copy(tournament->holder_name, sizeof tournament->holder_name, UNNAMED_PLAYER);
    text_copy(tournament->terms.name, sizeof tournament->terms.name, UNNAMED_TOURNAMENT);
    records_save_tournament(runtime, tournament);
    if (tournament->state == TOURNAMENT_OPEN) {
        tournament_call_off(runtime, tournament);
    }
}

static void forget_player(Runtime *runtime, PlayerId deleted) {
    for (Tournament *each = tournaments_of(runtime)->all; each; each = each->next) {
        forget_entrant(runtime, each, deleted);
        if (each->holder == deleted) {
            forget_holder(runtime, each);
        }
    }
    trophies_forget(runtime, deleted);
}

static void change_name(Runtime *runtime, const void *value, ServerId from) {
    const NameChanged *change = value;
    if (change->is_deleted) {
        forget_player(runtime, change->player);
        return;
    }
    for (Tournament *each = tournaments_of(runtime)->all; each; each = each->next) {
        Entry *entry = roster_entry(each, change->player);
        if (entry) {
            text_copy(entry->name, sizeof entry->name, change->name);
            records_save_entry(runtime, entry);
        }
        if (each->holder == change->player) {
            text_copy(each->holder_name, sizeof each->holder_name, change->name);
            records_save_tournament(runtime, each);
        }
    }
}

static const Topic entrant_name_topic = {"entrant_name", NameChanged_type, change_name};

static void own_name_changed(Runtime *runtime, const NameChanged *change) {
    letters_post_to_steward(runtime, (Note){&entrant_name_topic, change});
}

static int count_finished(const Runtime *runtime, const PlayerId *holder) {
    int count = 0;
    for (const Tournament *each = tournaments_of(runtime)->all; each; each = each->next) {
        count += each->state == TOURNAMENT_FINISHED && (!holder || each->holder == *holder);
    }
    return count;
}

// The oldest of whoever has held the most, so that nobody can push out everyone else's.
static Tournament *find_most_spare(const Runtime *runtime) {
    Tournament *spare = NULL;
    int most = 0;
    for (Tournament *each = tournaments_of(runtime)->all; each; each = each->next) {
        int count = each->state == TOURNAMENT_FINISHED ? count_finished(runtime, &each->holder) : -1;
        spare = count >= most ? each : spare;
        most = count >= most ? count : most;
    }
    return spare;
}

// They are kept for as long as their replays.
static void sweep(Runtime *runtime, StoreJob *batch) {
    int64_t oldest_s = runtime->trusted_s - (int64_t)runtime->settings.replay_days * DAY_S;
    for (Tournament *each = tournaments_of(runtime)->all, *next = NULL; each; each = next) {
        next = each->next;
        if (each->state == TOURNAMENT_FINISHED && each->ended_s < oldest_s) {
            records_delete(runtime, each);
        }
    }
    while (count_finished(runtime, NULL) > FINISHED_MAX) {
        records_delete(runtime, find_most_spare(runtime));
    }
}

// A command that is run on a stopped server must not start anything.
static bool is_halted(const Runtime *runtime) {
    return runtime->is_disk_full || runtime->is_stopping || runtime->keeps_expired || !servers_is_steward(runtime);
}

static void advance(Runtime *runtime, Tournament *tournament) {
    if (tournament->state != TOURNAMENT_FINISHED && tournament->terms.kind == MATCH_BATTLE &&
        !content_format(runtime->content, tournament->terms.format)) {
        log_line(runtime, "Tournament %" PRId64 " is called off, because its format has gone.", tournament->id);
        tournament_call_off(runtime, tournament);
    }
    if (tournament->state == TOURNAMENT_OPEN) {
        int64_t due_s = tournament_keep_time(runtime, tournament);
        tournaments_of(runtime)->due_s = earlier(tournaments_of(runtime)->due_s, due_s);
    }
    games_advance(runtime, tournament);
    tournament_send_news(runtime, tournament);
}

static void run_timers(Runtime *runtime) {
    Tournaments *tournaments = tournaments_of(runtime);
    bool is_due = tournaments->due_ms <= runtime->now.monotonic_ms || tournaments->due_s <= runtime->now.wall_s;
    if (is_halted(runtime) || !(is_due || weekly_is_stale(runtime))) {
        return;
    }
    tournaments->due_ms = NEVER;
    tournaments->due_s = weekly_advance(runtime);
    // The oldest goes first, or whoever kept holding new ones could take all of the computer's time.
    Tournament *newest = tournaments->all;
    for (Tournament *each = newest ? newest->prev : NULL; each; each = each != newest ? each->prev : NULL) {
        advance(runtime, each);
    }
}

static int64_t deadline(Runtime *runtime) {
    const Tournaments *tournaments = tournaments_of(runtime);
    if (is_halted(runtime) || tournaments->due_s == NEVER) {
        return is_halted(runtime) ? NEVER : tournaments->due_ms;
    }
    return earlier(tournaments->due_ms, runtime->now.monotonic_ms + (tournaments->due_s - runtime->now.wall_s) * 1000);
}

const Feature tournaments_feature = {
    .state_size = sizeof(Tournaments),
    .player_size = sizeof(TournamentPart),
    .shared = (const Shared *const[]){&shared_tournaments, NULL},
    .topics = (const Topic *const[]){&EarnedDeed_topic, &GameResult_topic, &Parting_topic, &TournamentNews_topic,
                                     &entrant_name_topic, NULL},
    .start = start,
    .stop = records_free,
    .sweep = sweep,
    .login = login,
    .blocked = blocked,
    .own_name_changed = own_name_changed,
    .origin = ORIGIN_TOURNAMENT,
    .own_fight_ended = games_conclude,
    .fight_ended = fight_ended,
    .login_elsewhere = note_login,
    .stewardship_changed = stewardship_changed,
    .run_timers = run_timers,
    .deadline = deadline,
    .storage_changed = games_call_again,
};
