#include "proto/address.h"
#include "tests/support/test.h"

#include <string.h>

// The address in full, or the refusal.
static const char *understood(const char *typed) {
    static AddressText shown;
    static Problem problem;
    Address address;
    if (!address_parse(typed, &address, &problem)) {
        return problem.text;
    }
    shown = address_join_text(&address);
    return shown.text;
}

TEST(the_port_is_7451_unless_given) {
    assert_string_equal(understood("marsh.example"), "marsh.example:7451");
    assert_string_equal(understood("  marsh.example:65535 "), "marsh.example:65535");
    assert_string_equal(understood("127.0.0.1:0"), "127.0.0.1:0");
}

TEST(an_ipv6_address_needs_brackets_only_before_a_port) {
    assert_string_equal(understood("::1"), "[::1]:7451");
    assert_string_equal(understood("[::1]"), "[::1]:7451");
    assert_string_equal(understood("[::1]:80"), "[::1]:80");
}

TEST(a_bad_host_is_refused_with_an_example) {
    const char *const typed[] = {"", ":80", "[]:80", "[::1", "[::1]80", "two words", "tcp://marsh", "ada@marsh"};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        assert_contains(understood(typed[i]), "such as localhost:7451");
    }
    assert_contains(understood("ma\033rsh"), "U+001B");
}

TEST(a_bad_port_is_quoted) {
    assert_contains(understood("marsh:65536"), "not '65536'");
    assert_contains(understood("marsh:-1"), "not '-1'");
    assert_contains(understood("marsh:80x"), "not '80x'");
    assert_contains(understood("[::1]:"), "not ''");
}

TEST(a_long_host_is_refused_rather_than_cut) {
    char host[HOST_SIZE + 1] = "";
    memset(host, 'a', HOST_SIZE - 1);
    assert_contains(understood(host), host);
    host[HOST_SIZE - 1] = 'a';
    assert_contains(understood(host), "too long");
    text_copy(host + HOST_SIZE - 2, 3, "é"); // few enough columns, but too many bytes
    assert_contains(understood(host), "too long");
}

TEST(a_fingerprint_follows_any_form_in_any_case) {
    assert_string_equal(understood("marsh#ABCDEFGHIJKLMnopqrstuvw237"), "marsh:7451#abcdefghijklmnopqrstuvw237");
    assert_string_equal(understood("[::1]:80#abcdefghijklmnopqrstuvw237 "), "[::1]:80#abcdefghijklmnopqrstuvw237");
    assert_string_equal(understood("::1#abcdefghijklmnopqrstuvw237"), "[::1]:7451#abcdefghijklmnopqrstuvw237");
}

TEST(a_cut_or_mistyped_fingerprint_is_refused) {
    assert_contains(understood("marsh#"), "26 letters");
    assert_contains(understood("marsh#abcdefghijklmnopqrstuvw23"), "26 letters");
    assert_contains(understood("marsh#abcdefghijklmnopqrstuvw2377"), "26 letters");
    assert_contains(understood("marsh#abcdefghijklmnopqrstuvw230"), "26 letters");
}

TEST(a_secret_stands_between_the_port_and_the_fingerprint) {
    assert_string_equal(understood("marsh/ABCDEFGHijklm237"), "marsh:7451/abcdefghijklm237");
    assert_string_equal(understood("::1/abcdefghijklm237"), "[::1]:7451/abcdefghijklm237");
    const char *whole = "[::1]:80/abcdefghijklm237#abcdefghijklmnopqrstuvw237";
    assert_string_equal(understood(whole), whole);
    Address address;
    assert_true(address_parse(whole, &address, &(Problem){.text = ""}));
    assert_string_equal(address.secret, "abcdefghijklm237");
    assert_string_equal(address_text(&address).text, "[::1]:80");
}

TEST(a_cut_or_mistyped_secret_is_refused_without_being_quoted) {
    const char *const typed[] = {"marsh/", "marsh:80/abcdefghijklm23", "marsh/abcdefghijklm2377",
                                 "marsh/abcdefghijklm230", "marsh/abcdefghijklm237:80"};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        assert_contains(understood(typed[i]), "secret after / is 16 letters");
        assert_null(strstr(understood(typed[i]), "abcdef"));
    }
}

TEST(a_host_has_one_spelling) {
    assert_string_equal(understood("Marsh.EXAMPLE."), "marsh.example.:7451");
    assert_string_equal(understood("BÜCHER.test"), "xn--bcher-kva.test:7451");
    assert_string_equal(understood("bu\u0308cher。test."), "xn--bcher-kva.test.:7451");
    assert_string_equal(understood("straße.test"), "xn--strae-oqa.test:7451");
    assert_string_equal(understood("☃.test"), "xn--n3h.test:7451");
    assert_string_equal(understood("0:0::00A1"), "[::a1]:7451");
    assert_string_equal(understood("fe80::1%Eth0"), "[fe80::1%Eth0]:7451");
    assert_contains(understood("ü／x.test"), "is not a host name");
    assert_true(address_same_place(&(Address){.host = "marsh."}, &(Address){.host = "marsh"}));
    assert_false(address_same_place(&(Address){.host = "fe80::1%a"}, &(Address){.host = "fe80::1%b"}));
}

TEST(only_secrets_are_masked) {
    char text[] = "at m:1/abcdefghijklm237#abcdefghijklmnopqrstuvw237 or m/ABCDEFGHIJKLM237, in /var/lib/";
    address_mask_secrets(text);
    assert_string_equal(text, "at m:1/****************#abcdefghijklmnopqrstuvw237 or m/****************, in /var/lib/");
}

RUN_TESTS(cmocka_unit_test(a_host_has_one_spelling), cmocka_unit_test(only_secrets_are_masked),
          cmocka_unit_test(a_secret_stands_between_the_port_and_the_fingerprint),
          cmocka_unit_test(a_cut_or_mistyped_secret_is_refused_without_being_quoted),
          cmocka_unit_test(a_fingerprint_follows_any_form_in_any_case),
          cmocka_unit_test(a_cut_or_mistyped_fingerprint_is_refused), cmocka_unit_test(the_port_is_7451_unless_given),
          cmocka_unit_test(an_ipv6_address_needs_brackets_only_before_a_port),
          cmocka_unit_test(a_bad_host_is_refused_with_an_example), cmocka_unit_test(a_bad_port_is_quoted),
          cmocka_unit_test(a_long_host_is_refused_rather_than_cut))
