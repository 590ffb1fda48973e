#include "server/store/sql.h"

#include "common/base/text.h"

void sql_append_columns(char sql[static SQL_SIZE], const MessageType *type, const char *prefix) {
    for (int i = 0; i < type->field_count; i++) {
        text_append(sql, SQL_SIZE, "%s%s%s", i > 0 ? ", " : "", prefix, type->fields[i].name);
    }
}

void sql_write_select(char sql[static SQL_SIZE], const RecordQuery *query) {
    text_copy(sql, SQL_SIZE, "SELECT ");
    sql_append_columns(sql, query->type->fields(), "");
    text_append(sql, SQL_SIZE, " FROM %s WHERE %s%s%s", query->type->table, query->where,
                query->order ? " ORDER BY " : "", query->order ? query->order : "");
}

void sql_write_change(char sql[static SQL_SIZE], const RecordQuery *query, const char *set) {
    if (set) {
        text_format(sql, SQL_SIZE, "UPDATE %s SET %s WHERE %s", query->type->table, set, query->where);
    } else {
        text_format(sql, SQL_SIZE, "DELETE FROM %s WHERE %s", query->type->table, query->where);
    }
}
