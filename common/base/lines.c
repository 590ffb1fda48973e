#include "common/base/lines.h"

#include <string.h>

Bytes lines_skip_byte_order_mark(Bytes text) {
    static const uint8_t mark[] = {0xEF, 0xBB, 0xBF};
    return bytes_after(text, text.length >= sizeof mark && memcmp(text.data, mark, sizeof mark) == 0 ? sizeof mark : 0);
}

Bytes lines_take(Bytes *rest) {
    size_t length = 0;
    while (length < rest->length && rest->data[length] != '\r' && rest->data[length] != '\n') {
        length++;
    }
    Bytes line = {rest->data, length};
    length += length < rest->length && rest->data[length] == '\r';
    length += length < rest->length && rest->data[length] == '\n';
    *rest = bytes_after(*rest, length);
    return line;
}
