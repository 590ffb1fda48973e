// Names for the files that a player saves. A server chooses the names that go into them, so they keep nothing but
// ASCII letters and digits.
#pragma once

enum { FILE_NAME_SIZE = 80 };

// Appends what is safe of a player's name, or "player" if nothing is.
void file_name_add_player(char name[static FILE_NAME_SIZE], const char *player);
