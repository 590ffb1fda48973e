#include "common/base/memory.h"
#include "common/content/loader.h"

typedef enum FigureKey { KEY_COLOUR, KEY_COLOR, KEY_MOONLIT, KEY_PORTRAIT, KEY_GRID } FigureKey;

static const SheetKey key_rows[] = {
    [KEY_COLOUR] = {"colour", OCCURS_ANY},   [KEY_COLOR] = {"color", OCCURS_ANY},
    [KEY_MOONLIT] = {"moonlit", OCCURS_ANY}, [KEY_PORTRAIT] = {"portrait", OCCURS_AT_MOST_ONCE},
    [KEY_GRID] = {"grid", OCCURS_ONCE},
};

static void read_colour(Sheet *sheet, NamedFigure *named) {
    Problem problem;
    Swatch swatch;
    swatch.symbol = sheet_symbol(sheet);
    swatch.rgb = sheet_colour(sheet);
    if (named->moonlit.dye_count > 0) {
        sheet_fail(sheet, "the colours come before the moonlit lines");
    } else if (!figure_add_colour(&named->figure, swatch, &problem)) {
        sheet_fail(sheet, "%s", problem.text);
    }
}

static void read_dye(Sheet *sheet, NamedFigure *named) {
    Problem problem;
    Dye dye = (Dye)sheet_word(sheet, "the dye", &dye_words);
    char symbols[2 * FIGURE_COLOURS_MAX] = "";
    do {
        text_append(symbols, sizeof symbols, "%s", sheet_token(sheet, "the symbols to be dyed"));
    } while (!sheet->failed && sheet_has_more(sheet));
    if (!colouring_add_dye(&named->moonlit, &named->figure, dye, symbols, &problem)) {
        sheet_fail(sheet, "%s", problem.text);
    }
}

static void read_portrait(Sheet *sheet, NamedFigure *named) {
    named->sitter = sheet_text(sheet, "the person's name", PLACE_NAME_COLUMNS);
    named->description = sheet_text(sheet, "the sentence that describes them", DESCRIPTION_COLUMNS);
}

void parse_figure(Loader *loader, Sheet *sheet) {
    const SheetKeys keys = {key_rows, COUNT_OF(key_rows)};
    NamedFigure *named = &loader->content->figures[loader->content->figure_count++];
    named->key = sheet->key;
    Problem problem;
    for (int key = sheet_next(sheet, keys); key != SHEET_END && key != KEY_GRID; key = sheet_next(sheet, keys)) {
        switch (key) {
        case KEY_MOONLIT: read_dye(sheet, named); break;
        case KEY_PORTRAIT: read_portrait(sheet, named); break;
        default: read_colour(sheet, named); break;
        }
    }
    sheet_end_record(sheet, keys);
    for (const char *row = sheet_row(sheet); row; row = sheet_row(sheet)) {
        if (!figure_add_row(&named->figure, row, &problem)) {
            sheet_fail(sheet, "%s", problem.text);
        }
    }
    if (named->figure.height == 0) {
        sheet_fail(sheet, "the grid has no rows");
    } else if (named->moonlit.dye_count == 0) {
        named->moonlit = colouring_by_rule(&named->figure);
    }
}
