#include "proto/trainer_file.h"

#include "proto/frame.h"

#include <string.h>

#define NOT_A_TRAINER "%s is not a trainer that Lanternwild exported."

// The format is read by itself first, because the rest of a newer file may mean something else.
static bool decode(const char *name, const Packed *packed, Arena *arena, TrainerFile *file, Problem *problem) {
    Problem cause;
    Decoding decoding = {arena, DECODE_STRICT, &cause};
    MessageType format_alone = *TrainerFile_type();
    format_alone.field_count = 1;
    if (!packed || !decode_message(packed, (MessageSlot){&format_alone, file}, decoding)) {
        return FAIL(problem, NOT_A_TRAINER, name);
    }
    if (file->lanternwild_trainer > TRAINER_FILE_FORMAT) {
        return FAIL(problem, "%s is from a newer version of Lanternwild (format %d, not %d): upgrade this one.", name,
                    file->lanternwild_trainer, TRAINER_FILE_FORMAT);
    }
    return decode_message(packed, SLOT_OF(TrainerFile, file), decoding) ||
           FAIL(problem, "%s is damaged: %s", name, cause.text);
}

bool trainer_file_decode(const char *name, Bytes bytes, Arena *arena, TrainerFile *file, Problem *problem) {
    const char *mark = TrainerFile_type()->fields[0].name;
    size_t length = 0;
    if (frame_scan(bytes, TRAINER_FILE_BYTES_MAX, &length) != FRAME_WHOLE || length != bytes.length) {
        bool has_mark = bytes.length > 0 && memmem(bytes.data, bytes.length, mark, strlen(mark));
        return FAIL(problem, has_mark ? "%s is cut short or damaged. Export it again." : NOT_A_TRAINER, name);
    }
    Unpacker unpacker = {0};
    bool is_decoded = decode(name, unpacker_read(&unpacker, bytes), arena, file, problem);
    unpacker_free(&unpacker);
    return is_decoded;
}
