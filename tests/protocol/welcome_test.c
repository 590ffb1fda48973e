// The host's welcome and house rules, and the announcement that stays up.
#include "server/folder/data_folder.h"
#include "tests/harness/upkeep.h"

#include <string.h>
#include <unistd.h>

static void put_up(const TestServer *server, const char *text) {
    write_file(&server->data, WELCOME_FILE, text);
    admin(server, "reload");
}

FOLDER_TEST(the_welcome_is_unread_at_first_and_again_when_it_changes) {
    write_file(&server->data, WELCOME_FILE, "Hello.\n\n1.  Be kind.\n");
    test_server_start(server, NULL);
    Outsider *ana = sign_up(server, "Ana");
    assert_fits(await_event(ana, "welcome.update"), "{'unread':true}");
    json_t *page = call(ana, "welcome.get", "{}");
    assert_string_equal(text_at(page, "text"), "Hello.\n\n1.  Be kind.");
    call(ana, "welcome.read", "{'version':%d}", number_at(page, "version"));
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_fits(take_named(ana, "welcome.update"), "[{'version':'*','unread':null}]");

    put_up(server, "\xEF\xBB\xBF\r\nHello. \r\n\r\n1.\tBe kind.\r\n\r\n"); // the same, from another editor
    assert_fits(take_named(ana, "welcome.update"), "[]");
    put_up(server, "No shouting.");
    assert_fits(take_named(ana, "welcome.update"), "[{'unread':true}]");
    assert_int_equal(unlink(path_join(server->data.text, WELCOME_FILE).text), 0);
    admin(server, "reload");
    assert_fits(take_named(ana, "welcome.update"), "[{'version':null,'unread':null}]");
    assert_fits(take_named(rejoin(server, ana), "welcome.update"), "[]");
}

SERVER_TEST(a_bad_file_is_named_with_its_fault_and_changes_nothing) {
    static char too_long[8194];
    memset(too_long, 'x', sizeof too_long - 1);
    const char *const faults[][2] = {{"Fine.\nCaf\xE9\n", "welcome.txt: Line 2 is not UTF-8"},
                                     {"\xFF\xFEH", "UTF-16"},
                                     {"a\r\nb\r\n\x1B[31mred", "Line 3 holds a control character (U+001B)"},
                                     {too_long, "8193 bytes"}};
    put_up(server, too_long + 1);
    for (int i = 0; i < COUNT_OF(faults); i++) {
        write_file(&server->data, WELCOME_FILE, faults[i][0]);
        expect_failure(admin_try(server, "reload"), faults[i][1]);
    }
    assert_string_equal(text_at(call(sign_up(server, "Ana"), "welcome.get", "{}"), "text"), too_long + 1);
    test_server_stop(server);
    assert_contains(test_server_command(server, "check", NULL).err.text, "8193 bytes");
    expect_failure(test_server_attempt(server, NULL), "8193 bytes");
}

SERVER_TEST(a_backup_holds_the_welcome) {
    Path backup = path_join(server->folder.text, "club.backup");
    put_up(server, "Be kind.");
    admin(server, "backup %s", backup.text);
    put_up(server, "Anything goes.");
    test_server_stop(server);
    assert_int_equal(test_server_command(server, "restore", backup.text).status, 0);
    test_server_start(server, NULL);
    assert_fits(call(sign_up(server, "Ana"), "welcome.get", "{}"), "{'text':'Be kind.'}");
}

SERVER_TEST(a_pinned_announcement_stays_up_until_it_is_taken_down) {
    Outsider *ana = sign_up(server, "Ana");
    expect_failure(admin_try(server, "unpin"), "No announcement");
    admin(server, "pin Doors close at nine.");
    assert_fits(await_event(ana, "server.notice"), "{'kind':'announcement','message':'Doors close at nine.'}");
    test_server_crash_and_restart(server);
    Outsider *bo = sign_up(server, "Bo");
    assert_fits(await_event(bo, "server.notice"), "{'message':'Doors close at nine.','pinned':true}");
    admin(server, "unpin");
    assert_fits(take_named(bo, "welcome.update"), "[{'announcement':'Doors close at nine.'},{'announcement':null}]");
    test_server_crash_and_restart(server);
    assert_fits(take_named(rejoin(server, ana), "server.notice"), "[]");
}

RUN_TESTS(cmocka_unit_test(the_welcome_is_unread_at_first_and_again_when_it_changes),
          cmocka_unit_test(a_bad_file_is_named_with_its_fault_and_changes_nothing),
          cmocka_unit_test(a_backup_holds_the_welcome),
          cmocka_unit_test(a_pinned_announcement_stays_up_until_it_is_taken_down))
