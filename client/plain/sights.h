// Tells what the screens would show as a picture. The same sight is not told twice running.
#pragma once

#include "client/plain/state.h"

void tell_scenery(Plain *plain, const FightView *view);

// It says nothing until the portrait has been fetched. The key may be NULL or empty.
void tell_portrait(Plain *plain, const char *key);
