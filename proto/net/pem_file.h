// Writing a key or a certificate to disk, for credentials.c and certificate.c.
#pragma once

#include <openssl/bio.h>
#include <stdbool.h>

// Makes the file, private to this user, hold what a memory BIO does. It gets its name only once it is whole and on
// disk, so a crash cannot leave half of one. A failure sets errno.
bool pem_file_replace(const char *file, BIO *pem);
