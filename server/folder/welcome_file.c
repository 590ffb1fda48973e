#include "server/folder/welcome_file.h"

#include "server/folder/data_folder.h"
#include "server/folder/files.h"

enum { FILE_BYTES_MAX = 8 * WELCOME_BYTES_MAX }; // so that one which is somewhat too long is told by how much

bool welcome_file_read(const char *data, WelcomeText *welcome, Problem *problem) {
    Path path = path_join(data, WELCOME_FILE);
    Buffer file = {0};
    bool is_read = !path_exists(path.text) ||
                   (file_check_regular(path.text, problem) && file_read(path.text, FILE_BYTES_MAX, &file, problem));
    bool is_fit = is_read && (welcome_parse(buffer_bytes(&file), welcome, problem) ||
                              FAIL(problem, "%s: %s", path.text, problem->text));
    buffer_free(&file);
    return is_fit;
}
