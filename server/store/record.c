#include "server/store/record.h"

static int64_t number_at(Record record, size_t offset) {
    return *(const int64_t *)((const char *)record.value + offset);
}

int64_t record_id(Record record) {
    return number_at(record, record.type->fields()->fields[0].offset);
}

PlayerId record_owner(Record record) {
    return record.type->is_owned ? number_at(record, record.type->owner_offset) : 0;
}
