#include "client/ui/keys.h"

void keys_add(KeyTable *table, const Binding rows[], int count) {
    for (int i = 0; i < count && table->count < KEY_TABLE_ROWS_MAX; i++) {
        table->rows[table->count++] = rows[i];
    }
}

void keys_add_listed_if(KeyTable *table, const Binding rows[], int count, bool is_listed) {
    int first = table->count;
    keys_add(table, rows, count);
    for (int i = first; i < table->count && !is_listed; i++) {
        table->rows[i].prominence = UNLISTED;
    }
}

KeyTable key_table(const Binding rows[], int count) {
    KeyTable table = {0};
    keys_add(&table, rows, count);
    return table;
}

Key key_without_case(Key key) {
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

bool keys_find(const KeyTable *table, Key key, Command *command) {
    key = key_without_case(key);
    for (const Binding *row = table->rows; row < table->rows + table->count; row++) {
        if (row->command.argument == ANY_DIGIT && key >= '1' && key <= '9') {
            *command = (Command){row->command.run, key - '1'};
            return true;
        }
        for (int i = 0; i < BINDING_KEYS_MAX; i++) {
            if (row->keys[i] == key || row->keys[i] == ANY_KEY) {
                *command = row->command;
                return true;
            }
        }
    }
    return false;
}
