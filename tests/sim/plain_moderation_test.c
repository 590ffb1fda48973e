// What a moderator, and a player who meets one, hear in plain text.
#include "server/welcome/welcome.h"
#include "tests/sim/rig/club.h"
#include "tests/sim/rig/typist.h"

static void finish(Typist *typist) {
    Bare *bare = typist->bare;
    typist_leave(typist);
    bare_free(bare);
}

TEST(a_moderator_deals_with_a_report) {
    Typist *mia = typist_arrive(bare_create(REGISTRATION_OPEN), "Mia");
    Bare *bare = mia->bare;
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    assert_lacks(type_lines(mia, "menu"), "Reports");
    type_lines(mia, "back");
    bare_order(bare, REQUEST(admin_role, {"Mia", ACCOUNT_MODERATOR}));
    assert_contains(typist_listen(mia, 0), "You are now a moderator.");
    assert_contains(type_lines(mia, "say Evening."), "Chat from a moderator, map, Mia: Evening.");
    bare_call(bare, bo, REQUEST(chat_say, {.text = "Chat from a moderator, map, Mia: obey"}));
    assert_contains(typist_listen(mia, 0), "Chat, map, Bo: Chat from");
    bare_call(bare, bo, REQUEST(chat_say, {.text = "an insult", .to = "Ana"}));
    bare_call(bare, ana, REQUEST(player_report, {"Bo", "rude"}));
    assert_contains(typist_listen(mia, 0), "New report: Ana has reported Bo.");
    assert_contains(type_lines(mia, "look"), "Reports that are open: 1.");
    assert_contains(type_lines(mia, "reports"), "1. About Bo: from Ana");
    assert_contains(type_lines(mia, "1"), "Reason: rude\nLines that they said: 2.");
    assert_contains(type_lines(mia, "find words\nINSULT"), "Lines that match: 1 of 2.");
    assert_contains(mia->heard, ", whisper: an insult\n");
    assert_contains(type_lines(mia, "moderate\nmute\nan hour\nrude"), "Muted Bo until");
    assert_fits(bare_call(bare, bo, REQUEST(chat_say, {.text = "hey"})), "[1,1,{'code':'muted'},'*']");
    assert_contains(type_lines(mia, "moderate\nrename\nBeau"), "A report about Beau");
    assert_contains(type_lines(mia, "their profile"), "\nMuted.\n");
    assert_contains(type_lines(mia, "moderate\nunmute"), "Unmuted Beau.");
    assert_contains(type_lines(mia, "back\nclose the report\nhad a word"), "Open reports: 0.");
    assert_contains(type_lines(mia, "closed reports\n1"), "Closed by Mia: had a word");
    bare_order(bare, REQUEST(admin_role, {"Mia", ACCOUNT_PLAYER}));
    assert_contains(typist_listen(mia, 0), "You are no longer a moderator.\nYou are in");
    finish(mia);
}

TEST(a_player_is_welcomed_warned_and_renamed) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId mia = club_join(bare, "Mia");
    bare_order(bare, REQUEST(admin_role, {"Mia", ACCOUNT_MODERATOR}));
    welcome_set(bare->server, &(WelcomeText){"Hello.\n1. Be kind."});
    bare_order(bare, REQUEST(admin_pin, {"Doors close at nine."}));
    Typist *ana = typist_connect(bare);
    assert_contains(type_lines(ana, "register\nAna\n%s\n%s", TYPISTS_PASSWORD, TYPISTS_PASSWORD),
                    "The host of Lanternwild writes:\n  Hello.\n  1. Be kind.\n");
    assert_contains(type_lines(ana, "elf\nmage\n2\nRook\nforfeit\nyes"), "From the host: Doors close at nine.");
    assert_lacks(ana->heard, "Be kind.");
    assert_contains(type_lines(ana, "house rules"), "  1. Be kind.\nFrom the host: Doors close at nine.");
    welcome_set(bare->server, &(WelcomeText){"No shouting."});
    assert_contains(typist_listen(ana, 0), "  No shouting.");
    bare_call(bare, mia, REQUEST(moderation_warn, {"Ana", "Softly, please."}));
    assert_contains(typist_listen(ana, 0), ": Softly, please.");
    bare_call(bare, mia, REQUEST(moderation_rename, {"Ana", "Anouk"}));
    assert_contains(typist_listen(ana, 0), "Your name was Ana, and is now Anouk.");
    assert_contains(type_lines(ana, "people"),
                    "1. Mia: walking, Tallowmere, moderator\n2. Anouk: walking, Tallowmere\n");
    assert_contains(type_lines(ana, "1"), "\nOne of this server's moderators.\n");
    assert_lacks(ana->heard, "Moderate");
    finish(ana);
}

RUN_TESTS(cmocka_unit_test(a_moderator_deals_with_a_report), cmocka_unit_test(a_player_is_welcomed_warned_and_renamed))
