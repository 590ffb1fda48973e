#include "client/plain/stages.h"

#include "common/base/memory.h"

const PlainStageRow plain_stage_rows[] = {
#define STAGE(stage, name) {stage, &(name)},
#include "client/plain/stages.def"
#undef STAGE
};

const int plain_stage_row_count = COUNT_OF(plain_stage_rows);

const PlainStage *plain_stage(Stage stage) {
    static const PlainStage nothing;
    for (int i = 0; i < plain_stage_row_count; i++) {
        if (plain_stage_rows[i].stage == stage) {
            return plain_stage_rows[i].does;
        }
    }
    return &nothing;
}
