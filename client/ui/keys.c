#include "client/ui/keys.h"

Key key_without_case(Key key) {
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

bool keys_find(KeyTable table, Key key, Command *command) {
    key = key_without_case(key);
    for (const Binding *row = table.rows; row < table.rows + table.count; row++) {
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
