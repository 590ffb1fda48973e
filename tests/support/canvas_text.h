// Reads a canvas back. It is all in the header, so that the support library need not link the client.
#pragma once

#include "client/ui/canvas.h"
#include "common/base/buffer.h"

// Appends one row as terminated UTF-8, in the canvas's own coordinates.
static inline void canvas_read_row(const Canvas *canvas, int y, Buffer *text) {
    for (int x = 0; x < canvas->width; x++) {
        const Cell *cell = &canvas->cells[y * canvas->width + x];
        for (int i = 0; i < CELL_RUNES && cell->runes[i] != 0; i++) {
            char encoded[RUNE_SIZE];
            rune_encode(cell->runes[i], encoded);
            buffer_append(text, bytes_of_text(encoded));
        }
    }
    buffer_append(text, (Bytes){(const uint8_t *)"", 1});
}
