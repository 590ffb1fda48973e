#include "server/expedition/progress.h"
#include "server/directory/directory.h"

#include "common/expedition/encounter.h"
#include "common/expedition/run_deeds.h"
#include "common/ladder/standings.h"
#include "proto/expedition_views.h"
#include "server/attire/deeds.h"
#include "server/company/company.h"
#include "server/expedition/boards.h"
#include "server/fights/fights.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"

enum { ROTA_LENGTH = 12 }; // which any size of company divides

static void add_wayfarers(Runtime *runtime, const Player *player, HeldOuting held, ExpeditionView *view) {
    WayfarerView *wayfarers = ARENA_ARRAY(&runtime->scratch, WayfarerView, COMPANY_MAX);
    const Company *company = company_of(runtime, player->account.id);
    view->wayfarers = wayfarers;
    if (!held.shared) {
        wayfarers[view->wayfarers_count++] =
            (WayfarerView){player->account.name, false, outings_is_in_fight(held, player)};
        return;
    }
    for (const Member *member = company->members; member < company->members + company->count; member++) {
        const Player *other = players_find_id(runtime, member->id);
        if (outings_has_member(runtime, held.shared, member->id)) {
            // A company is on one server, so a member who is listed elsewhere is on the way here.
            bool is_away = !trainer_is_online(other) && !directory_has_trainer(runtime, member->id);
            wayfarers[view->wayfarers_count++] =
                (WayfarerView){member->name, is_away, outings_is_in_fight(held, other)};
        }
    }
}

ExpeditionView progress_view(Runtime *runtime, Player *player) {
    Arena *arena = &runtime->scratch;
    HeldOuting held = outings_current(runtime, player);
    const Expedition *run = &held.outing->run;
    int today = day_of_time(runtime->now.wall_s);
    ExpeditionView view = {0};
    if (run->step > 0) {
        view = view_expedition(runtime->content, arena, run);
        add_wayfarers(runtime, player, held, &view);
    }
    if (outings_is_stranded(runtime, held) && !outings_is_in_fight(held, player)) {
        RunOptionView resume = {.action = RUN_ACTION_RESUME, .step = run->step};
        view.options = arena_copy(arena, &resume, 1, sizeof resume);
        view.options_count = 1;
    }
    view.day = date_text(arena, run->step > 0 ? held.outing->day : today);
    view.scored = held.outing->is_scored;
    view.together = held.shared != NULL;
    view.today = date_text(arena, today);
    view.tomorrow_in_s = DAY_S - (int)(runtime->now.wall_s % DAY_S);
    view.tried_today = boards_has_tried(player, today);
    view.company_is_out = !held.shared && outing_is_under_way(outings_of_company(runtime, player->account.id).outing);
    return view;
}

void progress_tell(Runtime *runtime, HeldOuting held) {
    Player *online[COMPANY_MAX];
    int count = outings_list_online(runtime, held, online);
    if (held.shared && count > 0) {
        count = company_members(runtime, online[0], online);
    }
    for (int i = 0; i < count; i++) {
        connection_send(runtime, online[i]->connection,
                        &(Event){EVENT_expedition_update, {.expedition_update = progress_view(runtime, online[i])}});
    }
}

void progress_note_change(Runtime *runtime, HeldOuting held) {
    if (held.outing->is_scored && held.outing->run.phase == RUN_OVER) {
        boards_record(runtime, held.owner);
    }
    outings_save(runtime, held);
    progress_tell(runtime, held);
    Player *online[COMPANY_MAX] = {held.owner};
    int count = held.shared ? outings_list_online(runtime, held, online) : 1;
    for (int i = 0; i < count; i++) {
        deeds_award_all(runtime, online[i], run_deeds(&held.outing->run));
    }
}

// They take turns to be first, so that each has a share of the fights that not all can be in.
static int list_wayfarers(const Runtime *runtime, HeldOuting held, Wayfarer wayfarers[static COMPANY_MAX]) {
    Player *online[COMPANY_MAX];
    int online_count = outings_list_online(runtime, held, online);
    int count = 0;
    for (int i = 0; i < online_count; i++) {
        const Player *player = online[(i + (held.shared ? held.shared->record.rota : 0)) % online_count];
        if (!player_is_fighting(player)) {
            wayfarers[count++] = (Wayfarer){player->account.id, player->account.name};
        }
    }
    return count;
}

void progress_begin_fight(Runtime *runtime, HeldOuting held) {
    Expedition *run = &held.outing->run;
    Wayfarer wayfarers[COMPANY_MAX];
    int count = list_wayfarers(runtime, held, wayfarers);
    Fight fight = encounter_set_up(run, runtime->content, wayfarers, count);
    fight.origin = (FightOrigin){.kind = ORIGIN_EXPEDITION,
                                 .id = held.shared ? held.shared->record.id : 0,
                                 .serial = ids_next(runtime, ID_OTHER)};
    fight.match.terms.is_private = held.outing->is_scored; // it would show a friend the day's foes
    held.outing->fights[run->visit_count - 1] = fight.origin.serial;
    int seated = fight.seat_count - 1;
    if (held.shared && seated < count) {
        held.shared->record.rota = (held.shared->record.rota + seated) % ROTA_LENGTH;
    }
    if (held.shared) {
        outings_note_play(runtime, held.shared);
    }
    fights_start(runtime, &fight);
}

void progress_conclude_fight(Runtime *runtime, Fight *fight) {
    HeldOuting held = outings_of_fight(runtime, fight);
    if (held.outing && held.outing->run.phase == RUN_FIGHTING) {
        encounter_conclude(&held.outing->run, runtime->content, fight);
        progress_note_change(runtime, held);
    }
}
