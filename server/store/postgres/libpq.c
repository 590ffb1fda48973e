#include "server/store/postgres/libpq.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

Libpq pq;
static Problem failure;

// ISO C has no cast from dlsym's result to a function's address.
static bool find(void *library, const char *name, void *member) {
    void *function = dlsym(library, name);
    memcpy(member, &function, sizeof function);
    return function != NULL;
}

static void load(void) {
    void *library = dlopen("libpq.so.5", RTLD_NOW | RTLD_LOCAL);
    bool is_loaded = library != NULL;
#define FIND(name) is_loaded = is_loaded && find(library, "PQ" #name, &pq.name);
    LIBPQ_FUNCTIONS(FIND)
#undef FIND
    if (!is_loaded) {
        problem_set(&failure, "store.url needs PostgreSQL's client library, version 14 or later: install libpq5. (%s)",
                    dlerror());
    }
}

bool libpq_load(Problem *problem) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return failure.text[0] == '\0' || FAIL(problem, "%s", failure.text);
}
