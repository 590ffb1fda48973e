// The content that the simulation plays on.
#pragma once

#include "common/content/content.h"

// The built-in content, with a starter that grows soon enough for a short run, and a trainer in town who pays for every
// win. Kept until the program ends.
const Content *sim_content(void);

// Makes it the built-in content as it is, for a program that plays the real story. Call before the first rig.
void sim_content_keep_builtin(void);
