// The simulation bites: each test plants one bug between the core and its disk, in an ordinary random run, and the run
// must fail for the right reason. It runs in a child, which a failure leaves in no state to tidy up.
#include "common/fight/doubles.h"
#include "proto/fight_views.h"
#include "server/fights/clocks.h"
#include "server/fights/fights.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/drive.h"
#include "server/runtime/players.h"
#include "server/runtime/reads.h"
#include "server/social/chat.h"
#include "server/trainers/trainers.h"
#include "server/watching/watchers.h"
#include "server/world/rooms.h"
#include "tests/sim/rig/storm.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FIRST_SEED = 2, SEEDS = 6, COMPANIES_SEED = 3 * SOCIABLE_SEED, SECONDS = 300 };

static const char NOTHING[] = "Nothing was caught.";

typedef void Plant(Rig *rig, StoreJob *job);

static int verdict_pipe;

static void send_verdict(const char *message) {
    _exit(write(verdict_pipe, message, strlen(message)) > 0 ? 0 : 1);
}

static Problem verdict_of_run(Plant *plant, uint64_t seed) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        Rig *rig = rig_create(seed);
        verdict_pipe = ends[1];
        rig->on_failure = send_verdict;
        rig->host.commit = plant;
        storm_run(rig, SECONDS);
        rig_free(rig);
        send_verdict(NOTHING);
    }
    Problem verdict = {0};
    close(ends[1]);
    ssize_t length = read(ends[0], verdict.text, sizeof verdict.text - 1);
    close(ends[0]);
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_true(length > 0);
    print_message("%s\n", verdict.text);
    return verdict;
}

// Not every run comes to the situation in which a plant can act, so up to SEEDS seeds are tried, `stride` apart.
static Problem verdict_from(Plant *plant, uint64_t first_seed, uint64_t stride) {
    Problem verdict = verdict_of_run(plant, first_seed);
    for (uint64_t more = 1; more < SEEDS && text_equal(verdict.text, NOTHING); more++) {
        verdict = verdict_of_run(plant, first_seed + more * stride);
    }
    return verdict;
}

static Problem verdict_on(Plant *plant) {
    return verdict_from(plant, FIRST_SEED, 1);
}

static Problem verdict_with_companies(Plant *plant) {
    return verdict_from(plant, COMPANIES_SEED, SOCIABLE_SEED);
}

// The player whose call of that method is in the batch, or 0.
static PlayerId caller_of(const StoreJob *job, MethodId method) {
    for (const Change *change = job->batch.puts; change; change = change->next) {
        const Receipt *receipt = change->record.value;
        if (change->record.type == &Receipt_record && text_equal(receipt->method, methods[method].name)) {
            return receipt->id;
        }
    }
    return 0;
}

static void release_early(Rig *rig, StoreJob *job) {
    Runtime *runtime = rig->host.server;
    if (caller_of(job, METHOD_trainer_create) != 0) {
        Commits truth = *runtime->commits;
        runtime->commits->committed++;
        runtime->commits->is_in_flight = false;
        connections_release(runtime);
        *runtime->commits = truth;
        for (Output output; runtime_take_output(runtime, &output);) {
            wires_send_down(rig, &output);
        }
    }
    ledger_commit(rig, job);
}

TEST(releasing_the_outbox_early_is_caught) {
    assert_contains(verdict_on(release_early).text, "before it was stored");
}

static bool is_in_party(const Rig *rig, const OwnedCreature *owned) {
    const Player *owner = players_find_id(rig->host.server, owned->owner);
    return trainer_party_slot(trainer_of(owner), owned->creature.id) != NOT_IN_PARTY;
}

// The first transaction has all but the last creature, and the machine stops before the second.
// It waits for a creature that is in no party, as otherwise the store itself refuses to load the damage.
static void split_trade(Rig *rig, StoreJob *job) {
    Change **last = NULL;
    for (Change **place = &job->batch.puts; *place; place = &(*place)->next) {
        const OwnedCreature *owned = (*place)->record.type == &OwnedCreature_record ? (*place)->record.value : NULL;
        last = owned && rig->ledger.creatures[owned->creature.id].owner != owned->owner ? place : last;
    }
    if (last && caller_of(job, METHOD_trade_accept) != 0 && !is_in_party(rig, (*last)->record.value)) {
        *last = (*last)->next;
        rig->host.next_crash = CRASH_AFTER_DISK;
    }
    ledger_commit(rig, job);
}

TEST(splitting_a_trade_is_caught) {
    Problem verdict = verdict_on(split_trade);
    // The ledger comes to the two creatures in the order of their ids.
    assert_true(strstr(verdict.text, "without a whole trade") || strstr(verdict.text, "was lost"));
}

// The core's record is changed, so that the disk and every message agree on the wrong figure.
static void lose_coin(Rig *rig, StoreJob *job) {
    ledger_commit(rig, job);
    for (Player *player = rig->host.server->players->by_id; player; player = player->by_id.next) {
        if (trainer_of(player)->coins > 0 && player->connection && player->connection->outbox.bytes.length == 0) {
            trainer_of(player)->coins--;
            trainers_save(host_touch(rig), player);
        }
    }
}

TEST(a_lost_coin_is_caught) {
    assert_contains(verdict_on(lose_coin).text, "coins, but should have");
}

// The reply is lost too, so the client asks again.
static void forget_receipt(Rig *rig, StoreJob *job) {
    ledger_commit(rig, job);
    Player *player = players_find_id(rig->host.server, caller_of(job, METHOD_collection_rename));
    for (Device *device = rig->devices; player && device < rig->devices + rig->device_count; device++) {
        if (text_equal(device->name, player->account.name)) {
            player->receipt.op[0] = '\0';
            receipt_save(host_touch(rig), player);
            wire_cut(rig, device);
        }
    }
}

// The second time it may be refused, if the creature has gone meanwhile.
TEST(a_call_applied_twice_is_caught) {
    assert_contains(verdict_on(forget_receipt).text, "collection.rename was applied");
}

static void repeat_whisper(Rig *rig, StoreJob *job) {
    Runtime *runtime = host_touch(rig);
    for (const Player *speaker = players_first(runtime); speaker; speaker = players_next(speaker)) {
        const Transcript *said = transcripts_find(&chat_of(runtime)->transcripts, speaker->account.id);
        if (said && said->count > 0 && said->lines[said->count - 1].to != 0) {
            char text[CHAT_SIZE];
            text_copy(text, sizeof text, said->lines[said->count - 1].text);
            chat_deliver(runtime, speaker, CHANNEL_SERVER, (Listener){0}, text);
        }
    }
    ledger_commit(rig, job);
}

TEST(an_overheard_private_line_is_caught) {
    assert_contains(verdict_on(repeat_whisper).text, "overheard a private line");
}

static void admit_watchers(Rig *rig, StoreJob *job) {
    Runtime *runtime = rig->host.server;
    LiveFight *live = clocks_of(runtime)->running;
    while (live && !live->fight.match.terms.is_private) {
        live = live->running_next;
    }
    for (Player *player = runtime->players->by_id; player; player = player->by_id.next) {
        if (live && room_of(player) && !player_is_fighting(player)) {
            watchers_join(runtime, player, live);
            FightView view = view_fight_in_public(runtime->content, &runtime->scratch, &live->fight,
                                                  fight_leader(&live->fight, TEAM_FIRST), NULL);
            connection_send(runtime, player->connection, &(Event){EVENT_watch_update, {.watch_update = view}});
        }
    }
    ledger_commit(rig, job);
}

TEST(a_watched_private_fight_is_caught) {
    assert_contains(verdict_on(admit_watchers).text, "was shown private fight");
}

// The server forgets that a member's own story has not come to this fight.
static void reward_guests(Rig *rig, StoreJob *job) {
    for (LiveFight *live = clocks_of(rig->host.server)->running; live; live = live->running_next) {
        for (SeatId seat = 0; live->fight.origin.prize.flag != 0 && seat < live->fight.seat_count; seat++) {
            live->fight.seats[seat].is_guest = false;
        }
    }
    ledger_commit(rig, job);
}

TEST(a_step_skipped_with_a_friend_is_caught) {
    assert_contains(verdict_with_companies(reward_guests).text, "skipped a step of the story");
}

// One who chooses in a battle of pairs is shown to the other team as to their own.
static void show_choices_to_foes(Rig *rig, StoreJob *job) {
    Runtime *runtime = rig->host.server;
    for (LiveFight *live = clocks_of(runtime)->running; live; live = live->running_next) {
        Player *first = live_fight_leader(live, TEAM_FIRST);
        Player *foe = live_fight_leader(live, TEAM_SECOND);
        if (foe && fight_is_double(&live->fight) && fight_has_chosen(&live->fight, player_seat(first))) {
            FightView view = fights_view(runtime, foe, NULL);
            view.foe = fights_view(runtime, first, NULL).you;
            connection_send(runtime, foe->connection, &(Event){EVENT_battle_update, {.battle_update = view}});
        }
    }
    ledger_commit(rig, job);
}

TEST(a_choice_shown_to_the_other_team_is_caught) {
    assert_contains(verdict_with_companies(show_choices_to_foes).text, "was shown the other team's choice");
}

// Players leave memory as soon as they are committed, whatever reads are out.
static void forget_reads(Rig *rig, StoreJob *job) {
    rig->host.server->reads->out_count = 0;
    rig->host.slow_read_ms_max = 20000;
    ledger_commit(rig, job);
}

TEST(a_stale_load_is_caught) {
    assert_contains(verdict_on(forget_reads).text, "A stale load");
}

RUN_TESTS(cmocka_unit_test(a_stale_load_is_caught), cmocka_unit_test(a_step_skipped_with_a_friend_is_caught),
          cmocka_unit_test(a_choice_shown_to_the_other_team_is_caught),
          cmocka_unit_test(releasing_the_outbox_early_is_caught), cmocka_unit_test(splitting_a_trade_is_caught),
          cmocka_unit_test(a_lost_coin_is_caught), cmocka_unit_test(a_call_applied_twice_is_caught),
          cmocka_unit_test(an_overheard_private_line_is_caught), cmocka_unit_test(a_watched_private_fight_is_caught))
