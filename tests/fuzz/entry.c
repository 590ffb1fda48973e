// libFuzzer's way in to the target that the build names.
#include "tests/fuzz/decoders/decoders.h"
#include "tests/fuzz/targets/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FUZZ_TARGET((Bytes){data, size});
    return 0;
}
