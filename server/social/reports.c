#include "server/social/reports.h"

#include "common/ladder/standings.h"
#include "server/store/fields.h"

STORED(EvidenceLine)
    KEPT(text, text, HOLDS_CHARS)
END_STORED

STORED(PlayerReport)
    KEPT(id, id, HOLDS_LONG)
    KEPT(at_s, at_s, HOLDS_LONG)
    KEPT(reporter, reporter, HOLDS_CHARS)
    KEPT(accused, accused, HOLDS_CHARS)
    KEPT(reason, reason, HOLDS_CHARS)
    ARRAY(lines, line_count, HOLDS_MESSAGE(EvidenceLine))
END_STORED

const RecordType PlayerReport_record = {.table = "reports", .fields = PlayerReport_type};

void reports_sweep(Runtime *runtime, StoreJob *batch) {
    static const RecordQuery old = {&PlayerReport_record, "at_s < ?1", NULL};
    batch_delete(batch, &old,
                 (Bindings){.number = runtime->trusted_s - (int64_t)runtime->settings.report_days * DAY_S});
}
