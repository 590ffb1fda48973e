// Expeditions: the calendar and companies by script, --plain, and random runs under faults with a check of each commit.
#include "client/model/expedition/expedition.h"
#include "client/model/expedition/menus.h"
#include "client/model/flow.h"
#include "common/ladder/standings.h"
#include "server/expedition/boards.h"
#include "server/runtime/connections.h"
#include "tests/sim/rig/club.h"
#include "tests/sim/rig/script.h"
#include "tests/sim/rig/typist.h"
#include "tests/sim/rig/weather.h"

#include <inttypes.h>
#include <string.h>

#define assert_refused(bare, id, code, ...) assert_fits(club_try(bare, id, REQUEST(__VA_ARGS__)), "{'code':'" code "'}")

static json_t *run_of(Bare *bare, ConnectionId id) {
    return club_call(bare, id, REQUEST(expedition_get, {0}));
}

static json_t *take(Bare *bare, ConnectionId id, RunAction action, int index) {
    return club_call(bare, id, REQUEST(expedition_choose, {{.action = action, .index = index}}));
}

static json_t *fight_on(Bare *bare, ConnectionId id) {
    return club_call(bare, id, REQUEST(battle_get, {0}));
}

static void choose(Bare *bare, ConnectionId id, ChoiceView choice) {
    json_t *view = fight_on(bare, id);
    club_call(bare, id, REQUEST(battle_choose, {number_at(view, "id"), number_at(view, "turn"), choice}));
}

static void catch_it(Bare *bare, ConnectionId id) {
    choose(bare, id, (ChoiceView){.action = ACTION_LANTERN, .has_lantern = true, .lantern = LANTERN_STAR});
}

// The first stage is always a wild creature. It scores 60 with a catch, and 20 without.
static void play_one_stage(Bare *bare, ConnectionId id, bool catches) {
    take(bare, id, RUN_ACTION_PICK, 0);
    take(bare, id, RUN_ACTION_GO, 0);
    if (catches) {
        catch_it(bare, id);
    } else {
        choose(bare, id, (ChoiceView){.action = ACTION_RUN});
    }
    club_call(bare, id, REQUEST(expedition_leave, {0}));
}

static json_t *board(Bare *bare, ConnectionId id, const char *day, bool is_week) {
    return json_at(club_call(bare, id, REQUEST(expedition_board, {day, is_week})), "leaders");
}

static void pass_days(Bare *bare, int days) {
    bare->now_ms += (int64_t)days * DAY_S * 1000;
}

// The clock starts on Friday 2027-01-15.
TEST(a_run_counts_for_the_day_it_began_and_a_week_for_its_best_three) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    pass_days(bare, 3);
    json_t *first = club_call(bare, ana, REQUEST(expedition_start, {0}));
    assert_refused(bare, bo, "not_allowed", expedition_start, {.seed = "2027-01-18", .endless = true});
    assert_same(json_at(club_call(bare, bo, REQUEST(expedition_start, {0})), "stops"), json_at(first, "stops"));
    play_one_stage(bare, bo, false);
    assert_refused(bare, ana, "not_allowed", expedition_watch, {.name = "Bo"});
    pass_days(bare, 1);
    assert_refused(bare, ana, "not_allowed", expedition_watch, {"Bo", "2027-01-18", 0});
    play_one_stage(bare, ana, true);
    assert_fits(board(bare, ana, "2027-01-18", false), "[{'name':'Ana','score':60},{'name':'Bo','score':20}]");
    assert_fits(board(bare, ana, NULL, false), "[]");
    bare_order(bare, REQUEST(admin_rename, {"Bo", "Beau"}));
    assert_fits(club_call(bare, ana, REQUEST(expedition_replay, {"Beau", "2027-01-18", 1})),
                "{'turns':[{'you':{'trainer':'Beau'}},'*']}");
    club_call(bare, bo, REQUEST(watch_privacy, {true}));
    assert_refused(bare, ana, "not_allowed", expedition_watch, {"Beau", "2027-01-18", 0});

    for (int day = 1; day < DAYS_IN_WEEK + 1; day++) {
        assert_fits(club_call(bare, ana, REQUEST(expedition_start, {0})), "{'scored':true}");
        play_one_stage(bare, ana, day == 4);
        bare->clock_error_s = -DAY_S;
        assert_fits(club_call(bare, ana, REQUEST(expedition_start, {0})), "{'scored':null}");
        play_one_stage(bare, ana, true);
        bare->clock_error_s = 0;
        pass_days(bare, 1);
    }
    assert_fits(board(bare, ana, "2027-01-24", true), "[{'score':140,'days':3},{'name':'Beau','score':20,'days':1}]");
    assert_fits(board(bare, ana, NULL, true), "[{'name':'Ana','score':20}]");
    assert_refused(bare, ana, "not_found", expedition_replay, {"Ana", "2027-01-18", 1});
    pass_days(bare, SCORES_KEPT_DAYS);
    club_call(bare, ana, REQUEST(expedition_start, {0}));
    assert_fits(board(bare, ana, "2027-01-18", false), "[]");
    bare_free(bare);
}

// A seed whose top lane has that kind of stop at that stage, and only wild creatures before it.
static Seed seed_leading_to(StopKind kind, int stage) {
    Rng rng = rng_from_seed(1);
    for (;;) {
        Seed seed = seed_invent(&rng);
        bool fits = trail_kind(&seed, stage, 0) == kind;
        for (int before = 1; before < stage; before++) {
            fits &= trail_kind(&seed, before, 0) == STOP_WILD;
        }
        if (fits) {
            return seed;
        }
    }
}

TEST(a_company_shares_one_run_and_nobody_can_hold_it_up) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    Seed seed = seed_leading_to(STOP_TRAINER, 3);
    assert_refused(bare, ana, "not_found", expedition_start, {.together = true});
    club_call(bare, ana, REQUEST(company_invite, {"Bo"}));
    club_call(bare, bo, REQUEST(company_accept, {"Ana"}));
    club_call(bare, bo, REQUEST(expedition_start, {0}));
    club_call(bare, ana, REQUEST(expedition_start, {.seed = seed.text, .together = true}));
    assert_fits(run_of(bare, bo), "{'company_is_out':true,'scored':true}");
    assert_fits(club_call(bare, bo, REQUEST(expedition_start, {.together = true})),
                "{'seed':'%s','scored':null,'wayfarers':[{'name':'Ana'},{'name':'Bo'}]}", seed.text);
    take(bare, ana, RUN_ACTION_PICK, 0);
    assert_fits(take(bare, bo, RUN_ACTION_GO, 0), "{'options':[],'wayfarers':[{'fighting':true},{'fighting':null}]}");
    assert_refused(bare, bo, "illegal_choice", expedition_choose, {{.action = RUN_ACTION_RESUME}});

    bare_restart(bare, 0);
    bo = club_log_in(bare, "Bo");
    assert_fits(run_of(bare, bo), "{'options':[{'action':'resume'}],'wayfarers':[{'away':true},'*']}");
    take(bare, bo, RUN_ACTION_RESUME, 0);
    ana = club_log_in(bare, "Ana");
    choose(bare, ana, (ChoiceView){.action = ACTION_RUN}); // from the fight that no longer counts
    assert_fits(run_of(bare, ana), "{'phase':'fighting','score':0}");
    catch_it(bare, bo);
    take(bare, ana, RUN_ACTION_GO, 0);
    choose(bare, bo, (ChoiceView){.action = ACTION_RUN}); // the turn after Ana's first
    take(bare, ana, RUN_ACTION_GO, 0);
    assert_fits(fight_on(bare, ana), "{'id':%d,'allies':[{'trainer':'Bo'}]}", number_at(fight_on(bare, bo), "id"));
    club_forfeit(bare, bo);
    assert_fits(club_call(bare, bo, REQUEST(expedition_leave, {0})), "{'scored':true,'phase':'picking'}");
    club_forfeit(bare, ana);
    assert_fits(run_of(bare, ana), "{'result':'lost','stage':3,'wayfarers':[{'name':'Ana'}]}");
    assert_fits(board(bare, ana, NULL, false), "[]");
    pass_days(bare, COMPANY_OUTING_DAYS + 1);
    club_call(bare, bo, REQUEST(expedition_leave, {0}));
    assert_fits(run_of(bare, ana), "{'seed':null}");
    bare_free(bare);
}

static void pass_s(Bare *bare, int seconds) {
    bare->now_ms += seconds * INT64_C(1000);
    bare_send(bare, 0, (Bytes){0});
}

TEST(a_fight_that_its_player_leaves_lying_can_be_taken_up) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    club_call(bare, ana, REQUEST(company_invite, {"Bo"}));
    club_call(bare, bo, REQUEST(company_accept, {"Ana"}));
    club_call(bare, ana, REQUEST(expedition_start, {.together = true}));
    club_call(bare, bo, REQUEST(expedition_start, {.together = true}));
    take(bare, bo, RUN_ACTION_PICK, 0);
    take(bare, bo, RUN_ACTION_GO, 0);
    pass_s(bare, IDLE_FIGHT_S - 2);
    assert_fits(run_of(bare, bo), "{'options':[]}");
    club_news(bare, bo);
    pass_s(bare, 2);
    assert_contains(club_news(bare, bo), "resume");
    assert_fits(run_of(bare, ana), "{'options':[]}");

    choose(bare, ana, (ChoiceView){.action = ACTION_DEFEND});
    assert_contains(club_news(bare, bo), "expedition.update");
    assert_refused(bare, bo, "illegal_choice", expedition_choose, {{.action = RUN_ACTION_RESUME}});
    pass_s(bare, IDLE_FIGHT_S);
    take(bare, bo, RUN_ACTION_RESUME, 0);
    catch_it(bare, bo);
    assert_fits(run_of(bare, ana), "{'phase':'fork','score':60}");
    bare_free(bare);
}

TEST(a_muted_player_cannot_speak_to_a_company_through_a_seed) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    club_call(bare, ana, REQUEST(company_invite, {"Bo"}));
    club_call(bare, bo, REQUEST(company_accept, {"Ana"}));
    bare_order(bare, REQUEST(admin_mute, {.name = "Ana"}));
    assert_refused(bare, ana, "muted", expedition_start, {.seed = "bo is a turnip", .together = true});
    club_call(bare, ana, REQUEST(expedition_start, {.seed = "bo is a turnip"}));
    club_call(bare, ana, REQUEST(expedition_start, {.seed = "2027-01-01", .together = true}));
    bare_free(bare);
}

TEST(a_scored_run_whose_party_has_left_the_content_keeps_its_score) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    club_call(bare, ana, REQUEST(expedition_start, {0}));
    take(bare, ana, RUN_ACTION_PICK, 0);
    take(bare, ana, RUN_ACTION_GO, 0);
    choose(bare, ana, (ChoiceView){.action = ACTION_RUN});
    HeldOuting held = outings_own(connections_find(bare->server, ana)->player);
    held.outing->run.party[0].species = SPECIES_NUMBER_MAX;
    outings_save(bare->server, held);
    pass_s(bare, 1);
    for (int restarts = 0; restarts < 2; restarts++) {
        bare_restart(bare, 0);
        ana = club_log_in(bare, "Ana");
        assert_fits(board(bare, ana, NULL, false), "[{'name':'Ana','score':20,'result':'abandoned'}]");
    }
    bare_free(bare);
}

TEST(a_run_is_played_and_watched_in_plain_text) {
    Typist *ana = typist_arrive(bare_create(REGISTRATION_OPEN), "Ana");
    Bare *bare = ana->bare;
    assert_contains(type_lines(ana, "expedition"), "1. Set out on today's");
    assert_contains(type_lines(ana, "1"), "Borrow one creature, with its charm.");
    assert_contains(type_lines(ana, "1"), "The high path; Lv ");
    assert_contains(type_lines(ana, "the way ahead"), "Stage 13. middle: keeper (");
    assert_contains(type_lines(ana, "charms"), "Lanterns: plain, bright, radiant, star,");
    assert_contains(type_lines(ana, "1\nlantern\nstar\nyes"), " joins!");
    assert_contains(ana->heard, "stage 1. Lanterns 7, coins 0, score 60.");
    assert_contains(type_lines(ana, "give up\nyes"),
                    "Lanternwild - Expedition 2027-01-15\n60 points: turned back at stage 1\n"
                    "[ o ] 7 lanterns left\n");
    assert_contains(type_lines(ana, "back\nthe boards"), "1. Ana: place 1, 60 points");
    assert_contains(type_lines(ana, "1\n1\ntell the rest"), "Ana caught ");
    assert_contains(type_lines(ana, "back"), "To paste to friends:");
    typist_leave(ana);
    bare_free(bare);
}

// The random runs

enum { PLAYERS = 4, RUN_MS = 200000 };

// What the commits so far have held, by player.
static struct {
    Outing own[PLAYERS + 1];
    int day_scores[PLAYERS + 1];
    int scored_runs[PLAYERS + 1];
    int runs_ended;
    int stages_shared;
    int lent_teams;
} seen;

static bool is_same_run(const Expedition *one, const Expedition *other) {
    return memcmp(one->dice.key, other->dice.key, sizeof one->dice.key) == 0;
}

static void check_own_run(Rig *rig, const OwnOuting *own) {
    const Expedition *run = &own->outing.run;
    const Outing *old = &seen.own[own->id];
    if (is_same_run(run, &old->run)) {
        REQUIRE(rig,
                run->step >= old->run.step && run->score >= old->run.score && (run->lanterns & ~old->run.lanterns) == 0,
                "A run went back.");
        // Only a fight draws on the dice, and a stage has one fight at most.
        REQUIRE(rig, run->dice.draws == old->run.dice.draws || run->stage > old->run.stage,
                "A fight was rolled again.");
        REQUIRE(rig, old->run.phase != RUN_OVER || run->step == old->run.step, "A run went on after its end.");
    } else {
        REQUIRE(rig, !outing_is_under_way(old) || !old->is_scored || seen.scored_runs[own->id] == 1,
                "A scored run was lost.");
    }
    seen.runs_ended += run->phase == RUN_OVER && old->run.phase != RUN_OVER;
    seen.own[own->id] = own->outing;
}

static void commit_and_check(Rig *rig, StoreJob *job) {
    ledger_commit(rig, job);
    for (const Change *change = job->batch.puts; change; change = change->next) {
        if (change->record.type == &DayScore_record) {
            const DayScore *day = change->record.value;
            REQUIRE(rig, ++seen.scored_runs[day->player] == 1, "A player was scored twice in a day.");
            seen.day_scores[day->player] = day->score;
        }
    }
    for (const Change *change = job->batch.puts; change; change = change->next) {
        if (change->record.type == &OwnOuting_record) {
            check_own_run(rig, change->record.value);
        } else if (change->record.type == &CompanyOuting_record) {
            const CompanyOuting *shared = change->record.value;
            seen.stages_shared += shared->member_count > 1 && shared->outing.run.stage > 0;
        } else if (change->record.type == &Fight_record) {
            seen.lent_teams += ((const Fight *)change->record.value)->seat_count > TEAM_COUNT;
        }
    }
}

static void pick_from(Rig *rig, Client *client, MenuBuilder builder) {
    Menu menu;
    menu_build(&menu, client, builder, NULL);
    const MenuRow *row = menu.count > 0 ? &menu.rows[rng_between(&rig->rng, 0, menu.count - 1)] : NULL;
    if (row && row->run) {
        row->run(client, row);
    }
}

static void wander(Rig *rig, Device *device) {
    Client *client = rig_touch(rig, device);
    const ExpeditionView *view = &client_expedition(client)->view;
    const Outing *stored = &seen.own[ledger_id(&rig->ledger, device->name)];
    REQUIRE(rig, !view->scored || !stored->is_scored || view->step <= stored->run.step,
            "%s knows of a step that is not stored.", device->name);
    int roll = rng_between(&rig->rng, 0, 199);
    Stage stage = flow_stage(client);
    if (stage == STAGE_FIGHT || stage == STAGE_TITLE || stage == STAGE_LOGIN || stage == STAGE_CONNECTING) {
        player_act(rig, device, AIM_FINISH);
    } else if (stage != STAGE_EXPEDITION) {
        flow_turn_to(client, roll < 20 ? STAGE_EXPEDITION : client->page);
    } else if (client->link.calls.count > 0 || !client_expedition(client)->has_view) {
        return;
    } else if (!client_is_on_expedition(client)) {
        expedition_set_out(client, &(ExpeditionStart){.together = view->tried_today && roll<150, .endless = roll> 180});
    } else if (roll == 0) {
        expedition_give_up(client);
    } else {
        pick_from(rig, client, roll < 10 ? expedition_extras_menu : expedition_options_menu);
    }
}

// A hash of all that each player owns and has earned.
static uint64_t belongings(const Rig *rig) {
    Ledger *ledger = memory_copy(&rig->ledger, 1, sizeof rig->ledger);
    for (PlayerId id = 1; id <= PLAYERS; id++) {
        ledger->loaded[id].fight = NULL;
        ledger->loaded[id].players[0].trainer.fight = 0;
        ledger->loaded[id].players[0].trainer.lessons = 0;
        ledger->loaded[id].players[0].trainer.deeds = (DeedSet){0}; // which a run may earn
    }
    uint64_t digest = ledger_digest(ledger);
    free(ledger);
    return digest;
}

static void check_boards(Rig *rig) {
    for (int is_week = 0; is_week <= 1; is_week++) {
        json_t *leaders = json_at(ask(rig, ASH, REQUEST(expedition_board, {NULL, is_week})), "leaders");
        for (int who = 0; who < PLAYERS; who++) {
            PlayerId id = ledger_id(&rig->ledger, rig->devices[who].name);
            json_t *row = json_find(leaders, json_of("{'name':'%s'}", rig->devices[who].name));
            assert_int_equal(row ? number_at(row, "score") : -1, seen.scored_runs[id] > 0 ? seen.day_scores[id] : -1);
        }
    }
}

TEST(no_fault_loses_or_rerolls_a_run_or_touches_what_a_player_owns) {
    int64_t first = test_setting("SIM_SEED", 1);
    for (int64_t seed = first; seed < first + test_setting("SIM_RUNS", 1); seed++) {
        print_error("SIM_SEED=%" PRId64 "\n", seed);
        memset(&seen, 0, sizeof seen);
        Rig *rig = script_begin((uint64_t)seed, PLAYERS);
        for (int who = BRYN; who <= CORA; who++) {
            ask(rig, ASH, REQUEST(company_invite, {rig->devices[who].name}));
            ask(rig, who, REQUEST(company_accept, {rig->devices[ASH].name}));
        }
        uint64_t owned = belongings(rig);
        rig->wires.is_recording = false;
        rig->host.commit = commit_and_check;
        for (int64_t end_ms = rig->now_ms + RUN_MS; rig->now_ms < end_ms;) {
            for (int who = 0; who < PLAYERS; who++) {
                wander(rig, &rig->devices[who]);
            }
            weather_tick(rig);
        }
        weather_clear(rig);
        rig->wires = (Wires){.all = rig->wires.all, .last_id = rig->wires.last_id, .is_recording = true};
        rig->host.job_ms_max = 0;
        check_boards(rig);
        assert_int_equal(belongings(rig), owned);
        print_message("%d runs ended, %d shared steps, %d turns in teams, %d catches, %d crashes\n", seen.runs_ended,
                      seen.stages_shared, seen.lent_teams, rig->sights.catches, rig->sights.crashes);
        assert_true(seen.runs_ended >= 5 && seen.stages_shared > 0 && seen.lent_teams > 0 && rig->sights.crashes >= 5);
        script_end(rig);
    }
}

RUN_TESTS(cmocka_unit_test(a_run_counts_for_the_day_it_began_and_a_week_for_its_best_three),
          cmocka_unit_test(a_company_shares_one_run_and_nobody_can_hold_it_up),
          cmocka_unit_test(a_fight_that_its_player_leaves_lying_can_be_taken_up),
          cmocka_unit_test(a_muted_player_cannot_speak_to_a_company_through_a_seed),
          cmocka_unit_test(a_scored_run_whose_party_has_left_the_content_keeps_its_score),
          cmocka_unit_test(a_run_is_played_and_watched_in_plain_text),
          cmocka_unit_test(no_fault_loses_or_rerolls_a_run_or_touches_what_a_player_owns))
