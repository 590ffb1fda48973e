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

// libsodium's own check fails in the same way for a wrong password and for want of memory, so the hash is made again.
static PasswordOutcome verify(const char *stored, const char *password) {
    enum { HASH_BYTES = 32 };
    char memory_text[12];
    char passes_text[12];
    char salt_text[32];
    char hash_text[64];
    int64_t memory_kib = 0;
    int64_t passes = 0;
    uint8_t salt[crypto_pwhash_argon2id_SALTBYTES];
    uint8_t expected[HASH_BYTES];
    uint8_t made[HASH_BYTES];
    if (sscanf(stored, "$argon2id$v=19$m=%11[0-9],t=%11[0-9],p=1$%31[^$]$%63s", memory_text, passes_text, salt_text,
               hash_text) != 4 ||
        !text_to_integer(memory_text, 8, INT32_MAX, &memory_kib) || !text_to_integer(passes_text, 1, 100, &passes) ||
        !read_base64(salt_text, salt, sizeof salt) || !read_base64(hash_text, expected, sizeof expected)) {
        return PASSWORD_WRONG;
    }
    if (crypto_pwhash_argon2id(made, sizeof made, password, strlen(password), salt, (unsigned long long)passes,
                               (size_t)memory_kib * 1024, crypto_pwhash_argon2id_ALG_ARGON2ID13) != 0) {
        return PASSWORD_NO_MEMORY;
    }
    return sodium_memcmp(made, expected, sizeof made) == 0 ? PASSWORD_OK : PASSWORD_WRONG;
}

static PasswordOutcome hash(PasswordJob *job, const char *password) {
    return crypto_pwhash_argon2id_str(job->hash, password, strlen(password),
                                      crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE, (size_t)job->memory_kib * 1024) == 0
               ? PASSWORD_OK
               : PASSWORD_NO_MEMORY;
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
