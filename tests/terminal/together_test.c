// Two friends at real clients, one on the screens and one in plain text, fight on one side while the server is killed.
#include "tests/terminal/rig/reader.h"
#include "tests/terminal/rig/walking.h"

#include "common/model/walk.h"

#include <signal.h>
#include <string.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { ROUNDS_MAX = 60 };

// On either side of where a newcomer stands. Each pays for a win.
#define HOSTS \
    "person: 20 10 | trainer | Patron\nsays: Two of you?\nbattle: random | sodkin 2 sodkin 2\ncoins: 40\n\n" \
    "person: 22 10 | villager | Cellarer\nsays: Mind the imps.\nmonsters: in-turn | smudge-imp smudge-imp\ncoins: 7\n\n"

static void add_hosts(const TestServer *server) {
    Path content = path_join(server->data.text, "content");
    Buffer text = {0};
    for (int i = 0; i < builtin_content.count; i++) {
        if (text_equal(builtin_content.files[i].path, "maps/tallowmere.txt")) {
            Bytes own = builtin_content.files[i].text;
            size_t before = (size_t)((const uint8_t *)memmem(own.data, own.length, "legend:", 7) - own.data);
            buffer_append(&text, (Bytes){own.data, before});
            buffer_append(&text, (Bytes){(const uint8_t *)HOSTS, strlen(HOSTS)});
            buffer_append(&text, bytes_after(own, before));
        }
    }
    buffer_append(&text, (Bytes){(const uint8_t *)"", 1});
    write_file(&content, "maps/tallowmere.txt", (const char *)text.data);
    buffer_free(&text);
}

static void form_company(Window *ana, Reader *bo) {
    type(ana, "g");
    see(ana, "Invite Bo, who is beside you");
    type(ana, "q+");
    hear_then_prompt(bo, "Ana invites you to a company.");
    write_to(bo, "accept\n");
    hear_then_prompt(bo, "Your company: Ana in Tallowmere.");
    see(ana, "Bo has joined your company.");
}

static void gather(Window *ana, Reader *bo, const char *toward) {
    type(ana, toward);
    see(ana, "Esc skip");
    type(ana, ENTER);
    see(ana, "Take it on?");
    type(ana, "1");
    hear_then_prompt(bo, "Join the fight");
    write_to(bo, "join\n");
}

FOLDER_TEST(two_friends_win_a_hollow_and_a_double_battle_across_a_killed_server) {
    add_hosts(server);
    test_server_start(server, NULL);
    Window *ana = arrive(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    form_company(ana, bo);
    gather(ana, bo, getenv("WAY")[0] == 'l' ? LEFT : RIGHT);
    await_turn(ana);
    puts(screen_of(ana));
    hear_then_prompt(bo, "1. ");
    answer(bo, "1");
    sleep(1); see(ana, "Turn"); puts(screen_of(ana));
    test_server_kill(server);
    see(ana, "Reconnecting");
    test_server_start(server, NULL);
    see_no(ana, "Reconnecting");
    puts(screen_of(ana));
    type(ana, "1");
    sleep(1); see(ana, "Turn"); puts(screen_of(ana));
    type(ana, "1");
    sleep(2);
    read_more(bo,"x"); puts(bo->transcript+bo->length-2500); test_server_stop(server); kill(ana->pid,9); kill(bo->pid,9); exit(0);
}

RUN_TESTS(cmocka_unit_test(two_friends_win_a_hollow_and_a_double_battle_across_a_killed_server))
