#include "tests/tools/picture.h"

#include "common/base/memory.h"
#include "common/base/number.h"

#include <png.h>
#include <stdio.h>

Picture picture_create(int width, int height) {
    return (Picture){width, height, NEW_ARRAY(uint8_t, 3 * width * height)};
}

void picture_paint(Picture *picture, Rect rect, Colour colour, int percent) {
    for (int y = int_max(0, rect.y); y < int_min(picture->height, rect.y + rect.height); y++) {
        for (int x = int_max(0, rect.x); x < int_min(picture->width, rect.x + rect.width); x++) {
            uint8_t *pixel = picture->rgb + 3 * (ptrdiff_t)(y * picture->width + x);
            Colour mixed = colour_mix(pixel[0] * 0x10000 + pixel[1] * 0x100 + pixel[2], colour, percent);
            pixel[0] = (uint8_t)(mixed / 0x10000);
            pixel[1] = (uint8_t)(mixed / 0x100);
            pixel[2] = (uint8_t)mixed;
        }
    }
}

bool picture_finish(Picture *picture, const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (unsigned)picture->width,
                       .height = (unsigned)picture->height,
                       .format = PNG_FORMAT_RGB};
    bool is_written = png_image_write_to_file(&image, path, 0, picture->rgb, 0, NULL) != 0;
    if (!is_written) {
        (void)fprintf(stderr, "Cannot write %s: %s.\n", path, image.message);
    }
    free(picture->rgb);
    *picture = (Picture){0};
    return is_written;
}
