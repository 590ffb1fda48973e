// The lines of a text file, however it was saved. They are borrowed from the text.
#pragma once

#include "common/base/buffer.h"

Bytes lines_skip_byte_order_mark(Bytes text);

// Takes the first line off `rest`, whether it ends in LF, CRLF or CR, and returns it without that end.
Bytes lines_take(Bytes *rest);
