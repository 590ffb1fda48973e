#include "server/runtime/password.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_argon2id_STRBYTES, "the stored hash has libsodium's size");

static bool read_base64(const char *text, uint8_t *bytes, size_t size) {
    size_t length = 0;
    return sodium_base642bin(bytes, size, text, strlen(text), NULL, &length, NULL,
                             sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 &&
           length == size;
}

enum { HASH_BYTES = 32 };

typedef struct StoredHash {
    int64_t memory_kib;
    int64_t passes;
    uint8_t salt[crypto_pwhash_argon2id_SALTBYTES];
    uint8_t bytes[HASH_BYTES];
} StoredHash;

static bool read_stored(const char *text, StoredHash *stored) {
    char memory[12];
    char passes[12];
    char salt[32];
    char bytes[64];
    return sscanf(text, "$argon2id$v=19$m=%11[0-9],t=%11[0-9],p=1$%31[^$]$%63s", memory, passes, salt, bytes) == 4 &&
           text_to_integer(memory, 8, INT32_MAX, &stored->memory_kib) &&
           text_to_integer(passes, 1, 100, &stored->passes) && read_base64(salt, stored->salt, sizeof stored->salt) &&
           read_base64(bytes, stored->bytes, sizeof stored->bytes);
}

// libsodium's own check fails in the same way for a wrong password and for want of memory, so the hash is made again.
static PasswordOutcome verify(const char *hash, const char *password) {
    StoredHash stored;
    uint8_t made[HASH_BYTES];
    if (!read_stored(hash, &stored)) {
        return PASSWORD_WRONG;
    }
    if (crypto_pwhash_argon2id(made, sizeof made, password, strlen(password), stored.salt,
                               (unsigned long long)stored.passes, (size_t)stored.memory_kib * 1024,
                               crypto_pwhash_argon2id_ALG_ARGON2ID13) != 0) {
        return PASSWORD_NO_MEMORY;
    }
    return sodium_memcmp(made, stored.bytes, sizeof made) == 0 ? PASSWORD_OK : PASSWORD_WRONG;
}

static PasswordOutcome hash(PasswordJob *job, const char *password) {
    return crypto_pwhash_argon2id_str(job->hash, password, strlen(password),
                                      crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE, (size_t)job->memory_kib * 1024) == 0
               ? PASSWORD_OK
               : PASSWORD_NO_MEMORY;
}

int password_job_memory_kib(const PasswordJob *job) {
    StoredHash stored;
    return job->task == PASSWORD_VERIFY && read_stored(job->hash, &stored) ? (int)stored.memory_kib : job->memory_kib;
}

void password_job_run(PasswordJob *job) {
    // Keyboards differ in whether they compose accents.
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)job->password);
    sodium_memzero(job->password, sizeof job->password);
    if (!composed) {
        return;
    }
    job->outcome = job->task == PASSWORD_HASH ? hash(job, composed) : verify(job->hash, composed);
    sodium_memzero(composed, strlen(composed));
    free(composed);
}

void password_job_free(PasswordJob *job) {
    if (job) {
        sodium_memzero(job, sizeof *job);
        free(job);
    }
}
