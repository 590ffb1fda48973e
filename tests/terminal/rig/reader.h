// The real client with TERM=dumb, as a screen reader meets it. All that it prints is checked for control bytes.
#pragma once

#include "tests/terminal/rig/moves.h"

#define SECRET "a long secret"
#define AT_A_PROMPT "> "

enum { TRANSCRIPT_SIZE = 256 * 1024 };

typedef enum Wiring { BY_PIPES, BY_TERMINAL } Wiring;

typedef struct Reader {
    pid_t pid;
    int in;
    int out;
    char transcript[TRANSCRIPT_SIZE];
    size_t length;
    size_t heard;
    char last[TRANSCRIPT_SIZE]; // what the last wait passed over
} Reader;

Reader *reader_open(const TestServer *server, Wiring wiring, const char *const arguments[]);

Reader *reader_on(const TestServer *server, Wiring wiring);

// False at the end of its output.
bool read_more(Reader *reader, const char *awaited);

const char *hear(Reader *reader, const char *text);

void write_to(Reader *reader, const char *lines);

// Returns all up to the next prompt.
const char *answer(Reader *reader, const char *line);

const char *hear_then_prompt(Reader *reader, const char *text);

// Ends its input, or hangs up its terminal. The second call expects success.
void reader_end(Reader *reader, int status);
void reader_close(Reader *reader);

// All of it is typed ahead.
Reader *come_to_the_map(const TestServer *server, const char *name);
