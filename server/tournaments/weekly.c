#include "server/tournaments/weekly.h"

#include "server/runtime/log.h"
#include "server/tournaments/records.h"
#include "server/tournaments/tournaments.h"

enum { WEEK_S = 7 * DAY_S, FIRST_MONDAY_S = 4 * DAY_S }; // Unix time began on a Thursday

bool weekly_is_stale(const Runtime *runtime) {
    const WeeklySettings *old = &tournaments_of(runtime)->weekly;
    const WeeklySettings *now = &runtime->settings.weekly;
    return old->minute != now->minute || old->system != now->system || old->fights != now->fights ||
           old->best_of != now->best_of || old->fills != now->fills || !text_equal(old->name, now->name) ||
           !text_equal(old->format, now->format);
}

static int64_t next_start_s(const Runtime *runtime) {
    int64_t first_s = FIRST_MONDAY_S + runtime->settings.weekly.minute * INT64_C(60) - WEEK_S;
    return first_s + ((runtime->now.wall_s - first_s) / WEEK_S + 1) * WEEK_S;
}

static TournamentTerms terms_from_settings(Runtime *runtime) {
    const WeeklySettings *weekly = &runtime->settings.weekly;
    TournamentTerms terms = {.system = weekly->system,
                             .best_of = weekly->best_of,
                             .kind = weekly->fights == WEEKLY_DUELS ? MATCH_DUEL : MATCH_BATTLE,
                             .is_double = weekly->fights == WEEKLY_DOUBLES,
                             .fills = weekly->fills,
                             .starts_s = next_start_s(runtime)};
    text_copy(terms.name, sizeof terms.name, weekly->name);
    if (terms.kind == MATCH_BATTLE) {
        const Format *format = content_format(runtime->content, weekly->format);
        text_copy(terms.format, sizeof terms.format, format ? format->key : LADDER_FORMAT);
        if (!format) {
            log_line(runtime, "tournaments.weekly_format: there is no format '%s', so %s is used.", weekly->format,
                     LADDER_FORMAT);
        }
    }
    return terms;
}

// One that a moderator has ended counts too, so that it does not come back.
static Tournament *find_coming(const Runtime *runtime) {
    for (Tournament *each = tournaments_of(runtime)->all; each; each = each->next) {
        bool is_coming = each->state == TOURNAMENT_OPEN ? each->terms.starts_s > runtime->now.wall_s
                                                        : each->terms.starts_s == next_start_s(runtime);
        if (each->is_weekly && is_coming) {
            return each;
        }
    }
    return NULL;
}

// Those who have entered keep the terms that they chose their teams for.
static void amend(Runtime *runtime, Tournament *coming) {
    TournamentTerms terms = terms_from_settings(runtime);
    coming->terms = coming->entry_count == 0 ? terms : coming->terms;
    coming->terms.starts_s = terms.starts_s;
    text_copy(coming->terms.name, sizeof terms.name, terms.name);
    records_save_tournament(runtime, coming);
    tournaments_wake(runtime);
}

int64_t weekly_advance(Runtime *runtime) {
    bool was_stale = weekly_is_stale(runtime);
    Tournament *coming = find_coming(runtime);
    bool is_open = coming && coming->state == TOURNAMENT_OPEN;
    tournaments_of(runtime)->weekly = runtime->settings.weekly;
    if (runtime->settings.weekly.minute == NOT_WEEKLY) {
        if (is_open) {
            coming->terms.starts_s = 0; // so that the host can bring it back
            tournament_call_off(runtime, coming);
        }
        return NEVER;
    }
    if (!coming) {
        TournamentTerms terms = terms_from_settings(runtime);
        tournament_hold(runtime, &terms, NULL);
    } else if (is_open && (was_stale || coming->terms.starts_s != next_start_s(runtime))) {
        amend(runtime, coming);
    }
    return next_start_s(runtime);
}
