// Replays the corpus, which holds a spread of what the fuzzers have learnt and every input that once found a fault.
#include "proto/net/paths.h"
#include "server/folder/files.h"
#include "tests/fuzz/decoders/decoders.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/test.h"

#include <glob.h>

static void replay(const char *pattern, void (*target)(Bytes input)) {
    glob_t found;
    assert_int_equal(glob(path_join(TESTS_FOLDER "/fuzz/corpus", pattern).text, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Buffer input = {0};
        Problem problem;
        print_error("%s\n", found.gl_pathv[i]); // first, so that it is there after an abort
        assert_true(file_read(found.gl_pathv[i], SIZE_MAX, &input, &problem));
        target(buffer_bytes(&input));
        buffer_free(&input);
    }
    globfree(&found);
}

TEST(the_server_corpus) {
    replay("server/*", fuzz_server);
}

TEST(the_client_corpus) {
    replay("client/*", fuzz_client);
}

TEST(the_content_corpus) {
    replay("content/*", fuzz_content);
}

TEST(the_replay_corpus) {
    replay("replay/*", fuzz_replay);
}

TEST(the_trainer_corpus) {
    replay("trainer/*", fuzz_trainer);
}

TEST(the_terminal_corpus) {
    replay("terminal/*", fuzz_terminal);
}

TEST(the_decoders_corpora) {
    replay("frame/*", fuzz_frame);
    replay("message/*", fuzz_message);
    replay("replay_file/*", fuzz_replay_file);
    replay("trainer_file/*", fuzz_trainer_file);
    replay("address/*", fuzz_address);
    replay("servers_file/*", fuzz_servers_file);
    replay("ini/*", fuzz_ini);
    replay("json_line/*", fuzz_json_line);
}

RUN_TESTS(cmocka_unit_test(the_decoders_corpora), cmocka_unit_test(the_server_corpus),
          cmocka_unit_test(the_client_corpus), cmocka_unit_test(the_content_corpus),
          cmocka_unit_test(the_replay_corpus), cmocka_unit_test(the_trainer_corpus),
          cmocka_unit_test(the_terminal_corpus))
