// A player who is banned, deleted or renamed in the middle of a team's fight leaves the others one to finish.
#include "tests/harness/play.h"

enum { ANA, BO, CY, DI, PLAYER_COUNT };

static const char *const NAMES[] = {"Ana", "Bo", "Cy", "Di"};

// Ana and Bo against Cy and Di.
static int begin_pairs(const TestServer *server, Outsider *players[static PLAYER_COUNT]) {
    for (int who = ANA; who <= DI; who++) {
        players[who] = join(server, NAMES[who]);
    }
    for (int who = ANA; who <= DI; who += 2) {
        call(players[who], "company.invite", "{'to':'%s'}", NAMES[who + 1]);
        call(players[who + 1], "company.accept", "{'from':'%s'}", NAMES[who]);
    }
    call(players[ANA], "challenge.send", "{'to':'Cy','pairs':true}");
    for (int who = BO; who <= DI; who++) {
        call(players[who], "challenge.accept", "{'from':'Ana'}");
    }
    return number_at(call(players[ANA], "battle.get", "{}"), "id");
}

// Each of those who are left makes the plainest choices.
static void finish(Outsider *first, Outsider *second) {
    for (int turn = 0; !json_at(call(first, "battle.get", "{}"), "result"); turn++) {
        assert_true(turn < 400);
        Outsider *chooser = turn % 2 == 0 ? first : second;
        json_t *view = call(chooser, "battle.get", "{}");
        if (count_at(view, "choices") > 0) {
            call(chooser, "battle.choose", "%s", answer_to(view, json_text(json_at(view, "choices.0"))));
        }
    }
}

SERVER_TEST(the_banned_and_the_deleted_are_played_by_the_computer) {
    Outsider *players[PLAYER_COUNT];
    int id = begin_pairs(server, players);
    admin(server, "ban Ana");
    call(players[DI], "account.delete", "{'password':'" TEST_PASSWORD "'}");
    assert_fits(call(players[BO], "battle.get", "{}"), "{'result':null,'allies':[{'trainer':'Ana','by_computer':true}],"
                                                       "'other_foes':[{'trainer':'Someone','by_computer':true}]}");
    test_server_crash_and_restart(server);
    Outsider *bo = rejoin(server, players[BO]);
    finish(bo, rejoin(server, players[CY]));

    admin(server, "unban Ana");
    Outsider *ana = log_in(server, "Ana");
    assert_refused("not_found", ana, "battle.get", "{}");
    assert_fits(call(ana, "trainer.get", "{}"), "{'experience':0}");
    assert_fits(call(bo, "replay.get", "{'id':%d}", id),
                "{'match':{'first':'Ana','first_mate':'Bo','second':'Cy','second_mate':'Someone'}}");
}

SERVER_TEST(a_replay_follows_a_team_mates_new_name_and_deletion) {
    Outsider *players[PLAYER_COUNT];
    int id = begin_pairs(server, players);
    call(players[BO], "battle.forfeit", "{'id':%d}", id);
    call(players[ANA], "battle.forfeit", "{'id':%d}", id);
    admin(server, "rename Bo Bodil");
    admin(server, "delete Di");
    json_t *replay = call(players[ANA], "replay.get", "{'id':%d}", id);
    assert_fits(replay, "{'match':{'first_mate':'Bodil','second_mate':'Someone','result':'lost'}}");
    assert_fits(json_at(replay, "turns.0"), "{'allies':[{'trainer':'Bodil'}],'other_foes':[{'trainer':'Someone'}]}");
}

RUN_TESTS(cmocka_unit_test(the_banned_and_the_deleted_are_played_by_the_computer),
          cmocka_unit_test(a_replay_follows_a_team_mates_new_name_and_deletion))
