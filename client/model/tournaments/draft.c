#include "client/model/tournaments/draft.h"

#include "client/model/feature.h"
#include "client/model/ladder/ladder.h"
#include "client/model/tournaments/tournaments.h"
#include "client/text/common.h"
#include "client/text/tournaments.h"
#include "common/base/memory.h"
#include "common/base/week_time.h"

#include <string.h>
#include <time.h>

typedef struct Draft {
    char name[TYPED_BYTES_MAX + 1]; // empty for the usual one
    char format[KEY_SIZE];          // empty for the ladder's
    TournamentDraft terms;          // but for those two
} Draft;

static Draft *draft_of(const Client *client) {
    return client->states[CLIENT_FEATURE_tournament_draft];
}

static int64_t moment_on(struct tm day, int days_later, int minute) {
    day.tm_mday += days_later;
    day.tm_hour = minute / 60;
    day.tm_min = minute % 60;
    day.tm_sec = 0;
    day.tm_isdst = -1;
    return mktime(&day);
}

// A day that the month lacks is refused, where mktime would roll it over.
static bool read_dated(const char *typed, int64_t *starts_s) {
    struct tm day = {0};
    WeekTime time;
    const char *rest = strptime(typed, " %Y-%m-%d", &day);
    if (!rest || !week_time_read(rest, &time)) {
        return false;
    }
    *starts_s = moment_on(day, 0, time.minute);
    struct tm found;
    return *starts_s > 0 && localtime_r(&(time_t){*starts_s}, &found) && found.tm_mday == day.tm_mday;
}

bool start_time_read(const char *typed, int64_t now_s, int64_t *starts_s) {
    int64_t minutes = 0;
    WeekTime time;
    struct tm today;
    if (text_to_integer(typed, 1, VALUE_MAX, &minutes)) {
        *starts_s = (now_s + 59) / 60 * 60 + minutes * 60;
        return true;
    }
    if (!week_time_read(typed, &time) || !localtime_r(&(time_t){now_s}, &today)) {
        return read_dated(typed, starts_s);
    }
    for (int days = 0;; days++) {
        int weekday = (today.tm_wday + WEEK_DAYS - 1 + days) % WEEK_DAYS;
        *starts_s = moment_on(today, days, time.minute);
        if ((time.weekday == ANY_WEEKDAY || time.weekday == weekday) && (*starts_s > now_s || days >= WEEK_DAYS)) {
            return true;
        }
    }
}

static Sentence name_of(const Client *client) {
    Sentence usual = say(TEXT_USUAL_TOURNAMENT_NAME, client->link.player_name);
    return draft_of(client)->name[0] != '\0' ? say("%s", draft_of(client)->name) : usual;
}

static void set_name(Client *client, const MenuRow *row) {
    text_copy(draft_of(client)->name, sizeof draft_of(client)->name, row->name);
}

static void name_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_TOURNAMENT_NAME);
    row_about(menu_ask(menu, TEXT_NAME, (MenuRow){.run = set_name}), draft_of(client)->name);
}

static void set_system(Client *client, const MenuRow *row) {
    draft_of(client)->terms.system = (TournamentSystem)row->value;
}

static void system_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_SYSTEM);
    menu->cursor = (int)draft_of(client)->terms.system;
    for (TournamentSystem system = 0; system < SYSTEM_COUNT; system++) {
        row_advise(menu_add(menu, (MenuRow){.run = set_system, .value = system}, "%s", system_label(system)), "%s",
                   system_advice(system));
    }
}

// The row's name is the format's key, or empty for duels. Its value says whether the battles are double.
static void set_fights(Client *client, const MenuRow *row) {
    Draft *draft = draft_of(client);
    text_copy(draft->format, sizeof draft->format, row->name);
    draft->terms.kind = row->name[0] != '\0' ? MATCH_BATTLE : MATCH_DUEL;
    draft->terms.is_double = row->value != 0;
}

static void fights_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Formats *formats = &client_ladder(client)->formats;
    menu->title = say(TEXT_ASK_FIGHTS);
    for (int is_double = 0; is_double <= 1; is_double++) {
        for (int i = 0; i < formats->formats_count; i++) {
            const FormatView *format = &formats->formats[i];
            MenuRow *row = menu_add(menu, (MenuRow){.run = set_fights, .value = is_double}, "%s",
                                    word_tournament_fights(MATCH_BATTLE, is_double, format->name).text);
            row_advise(row_about(row, format->key), "%s", format->about);
        }
    }
    menu_add(menu, (MenuRow){.run = set_fights}, "%s", word_tournament_fights(MATCH_DUEL, false, "").text);
}

static void switch_best_of(Client *client, const MenuRow *row) {
    draft_of(client)->terms.has_best_of = !draft_of(client)->terms.has_best_of;
    draft_of(client)->terms.best_of = GAMES_MAX;
}

static void set_start(Client *client, const MenuRow *row) {
    int64_t starts_s = 0;
    if (row->name[strspn(row->name, " ")] != '\0' &&
        !start_time_read(row->name, tournaments_now_s(client), &starts_s)) {
        client_toast(client, TEXT_NOT_A_TIME);
    } else {
        draft_of(client)->terms.starts_s = starts_s;
    }
}

static void start_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_START);
    menu->advice = say(TEXT_ADVICE_ON_TYPING_START);
    menu->may_be_empty = true;
    menu_ask(menu, TEXT_START_FIELD, (MenuRow){.run = set_start});
}

static void switch_invitation(Client *client, const MenuRow *row) {
    draft_of(client)->terms.by_invitation = !draft_of(client)->terms.by_invitation;
}

static const struct {
    int count;
    bool fills;
} PLACES[] = {{0, false}, {0, true},  {4, true},  {8, true},   {16, true},
              {32, true}, {4, false}, {8, false}, {16, false}, {32, false}};

static void set_places(Client *client, const MenuRow *row) {
    TournamentDraft *terms = &draft_of(client)->terms;
    terms->places = PLACES[row->value].count;
    terms->has_places = terms->places > 0;
    terms->fill = PLACES[row->value].fills;
}

static void places_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_PLACES);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        menu_add(menu, (MenuRow){.run = set_places, .value = i}, "%s",
                 word_places(PLACES[i].count, PLACES[i].fills).text);
    }
}

static void on_held(Client *client, const Reply *reply) {
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    draft_of(client)->terms.starts_s = 0;
    if (client->page == STAGE_TOURNAMENT_DRAFT) {
        tournament_open(client, reply->result->tournament_create.id);
    }
}

static void hold(Client *client, const MenuRow *row) {
    const Draft *draft = draft_of(client);
    Sentence name = name_of(client);
    TournamentDraft terms = draft->terms;
    terms.name = name.text;
    terms.format = draft->format[0] != '\0' ? draft->format : NULL;
    if (!calls_await(&client->link.calls, METHOD_tournament_create)) {
        calls_make(client, REQUEST(tournament_create, terms), on_held, 0);
    }
}

void tournament_draft_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Draft *draft = draft_of(client);
    const TournamentDraft *terms = &draft->terms;
    const char *format = tournament_format_name(client, draft->format[0] != '\0' ? draft->format : LADDER_FORMAT);
    Sentence start = terms->starts_s != 0 ? word_moment(terms->starts_s) : say(TEXT_WHEN_YOU_SAY);
    menu->title = say(TEXT_HOLD_A_TOURNAMENT);
    row_advise(menu_add(menu, (MenuRow){.opens = name_menu}, TEXT_DRAFT_NAME, name_of(client).text),
               TEXT_ADVICE_ON_TOURNAMENT_NAME);
    row_advise(menu_add(menu, (MenuRow){.opens = system_menu}, TEXT_DRAFT_SYSTEM, system_label(terms->system)), "%s",
               system_advice(terms->system));
    row_advise(menu_add(menu, (MenuRow){.opens = fights_menu}, TEXT_DRAFT_FIGHTS,
                        word_tournament_fights(terms->kind, terms->is_double, format).text),
               TEXT_ADVICE_ON_TOURNAMENT_FIGHTS);
    row_advise(menu_add(menu, (MenuRow){.run = switch_best_of}, TEXT_DRAFT_GAMES,
                        best_of_label(terms->has_best_of ? terms->best_of : 1)),
               TEXT_ADVICE_ON_GAMES);
    row_advise(menu_add(menu, (MenuRow){.opens = start_menu}, TEXT_DRAFT_START, start.text), TEXT_ADVICE_ON_START);
    row_advise(menu_add(menu, (MenuRow){.run = switch_invitation},
                        terms->by_invitation ? TEXT_DRAFT_BY_INVITATION : TEXT_DRAFT_OPEN),
               TEXT_ADVICE_ON_GUESTS);
    row_advise(menu_add(menu, (MenuRow){.opens = places_menu}, TEXT_DRAFT_PLACES,
                        word_places(terms->places, terms->fill).text),
               TEXT_ADVICE_ON_PLACES);
    row_advise(menu_add(menu, (MenuRow){.run = hold, .tone = TONE_GOOD}, TEXT_DRAFT_DONE), TEXT_ADVICE_ON_HOLDING);
}

const ClientFeature tournament_draft_client_feature = {.state_size = sizeof(Draft)};
