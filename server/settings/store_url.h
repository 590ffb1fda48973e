// The setting store.url: a libpq connection string, either "postgresql://USER:PASSWORD@HOST/NAME?KEY=VALUE" or
// "KEY=VALUE KEY='A VALUE'". It may hold a password, so it is never shown or recorded as it is.
#pragma once

#include "common/base/problem.h"

#define STORE_URL_KEY "store.url"

enum { STORE_URL_SIZE = 1000 };

// Refuses one that is too long, or so misspelt that part of a password could be taken for something else. The problem
// quotes none of it.
bool store_url_check(const char *url, Problem *problem);

// Cuts the passwords out of any connection string within the text. What remains is still a connection string.
void store_url_cut_passwords(char *text);

// For a listing. It has no passwords, and ends in "..." at any unusual keyword, which could be "password" misspelt.
void store_url_describe(const char *url, char shown[static STORE_URL_SIZE]);
