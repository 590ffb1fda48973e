// The SQL that is the same in every back end. It is made only of the tables' own names, since every value is bound.
#pragma once

#include "server/store/record.h"

enum { SQL_SIZE = 4096 };

void sql_append_columns(char sql[static SQL_SIZE], const MessageType *type, const char *prefix);

// Each has the query's parameters, ?1 to ?4. Without `set`, a change is a deletion.
void sql_write_select(char sql[static SQL_SIZE], const RecordQuery *query);
void sql_write_change(char sql[static SQL_SIZE], const RecordQuery *query, const char *set);
