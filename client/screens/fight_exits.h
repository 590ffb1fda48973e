// The menu by which a player forfeits a fight, or quits during one.
#pragma once

#include "client/screens/screen.h"

KeyTable with_exits_key(KeyTable keys, Prominence prominence);
