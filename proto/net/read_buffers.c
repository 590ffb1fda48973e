#include "proto/net/read_buffers.h"

#include "common/base/memory.h"

#include <pthread.h>

static pthread_key_t key;

static void create_key(void) {
    if (pthread_key_create(&key, free) != 0) {
        abort();
    }
}

ReadBuffers *read_buffers(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    ReadBuffers *buffers = pthread_getspecific(key);
    if (!buffers) {
        buffers = memory_resize(NULL, 1, sizeof *buffers);
        if (pthread_setspecific(key, buffers) != 0) {
            abort();
        }
    }
    return buffers;
}
