// Fits stored records to today's content, which may have been tuned, added to or cut since they were saved.
#pragma once

#include "common/trainer/trainer.h"

// False if its species has gone.
bool reconcile_creature(Creature *creature, const Content *content);

// A position that can no longer be stood on becomes its region's lodge or, with no region, the last one rested at.
void reconcile_trainer(Trainer *trainer, const Content *content);
