#include "client/ui/magnify.h"

#include "common/base/memory.h"

#include <wchar.h>

enum { PARTS = 4 };

// Each is a character, then its large form's top left, top right, bottom left and bottom right.
// clang-format off
static const wchar_t forms[][1 + PARTS + 1] = {
    // Blocks
    L"█████", L"▀██  ", L"▄  ██", L"▌█ █ ", L"▐ █ █", L"▘█   ", L"▝ █  ", L"▖  █ ", L"▗   █", L"▙█ ██",
    L"▟ ███", L"▛███ ", L"▜██ █", L"▚█  █", L"▞ ██ ", L"▁  ▂▂", L"▂  ▄▄", L"▃  ▆▆", L"▅▂▂██", L"▆▄▄██",
    L"▇▆▆██", L"▔▔▔  ", L"▏▎ ▎ ", L"▕ ▐ ▐", L"▮▗▖▐▌", L"░░░░░", L"▒▒▒▒▒", L"▓▓▓▓▓",
    // Shapes
    L"▲◢◣◢◣", L"▼▜▛▐▌", L"▴  ◢◣", L"▾▜▛  ", L"●▄▄▀▀", L"◉▟▙▜▛", L"•  ● ", L"▪▗▖▝▘", L"◆▟▙▜▛", L"◖▗█▝█",
    L"◗█▖█▘", L"◢ ▟▟█", L"◣▙ █▙", L"◀▗█▝█", L"▶█▖█▘", L"►█▖█▘", L"○╭╮╰╯", L"◇╱╲╲╱", L"◠╭╮  ", L"♣♣  ♣",
    L"♠ ♠♠ ", L"♥▙▟▜▛", L"ψψ  ψ",
    // Lines
    L"─  ──", L"═════", L"≡≡≡≡≡", L"≈≈≈≈≈", L"││ │ ", L"┃┃ ┃ ", L"║║ ║ ", L"╎╎ ╎ ", L"╿┃ │ ", L"╽│ ┃ ",
    L"╷  │ ", L"╻  ┃ ", L"╵│   ", L"╹┃   ", L"╱ ╱╱ ", L"╲╲  ╲", L"╳╲╱╱╲", L"┬┬─│ ", L"┴┴───", L"╥╥─║ ",
    L"╪╪═╪═", L"╂╂─┃ ", L"╬╬╬╬╬", L"╢╢ ╢ ", L"╟╟─╟─", L"╭╭─│ ", L"╮╮ │ ", L"╰╰─  ", L"╯╯   ", L"┛┃ ┛ ",
    L"~~  ~",
    // ASCII
    L"/ // ", L"\\\\  \\", L"|| | ", L"(( ( ", L") ) )", L"_  __", L"-  --", L"=====", L"#####", L"%%%%%",
    L"\"\"\"\"\"", L"^/\\  ", L"HHHHH", L"MMMMM", L"WWWWW", L"TTT||", L"A/\\AA", L"X\\//\\", L"n__||", L"O/\\\\/",
    L":::::", L"[[ [ ", L"] ] ]",
};
// clang-format on

static const wchar_t *large_form(Rune rune) {
    for (int i = 0; rune != ' ' && i < COUNT_OF(forms); i++) {
        if (forms[i][0] == rune) {
            return forms[i] + 1;
        }
    }
    return NULL;
}

void draw_magnified(Canvas *canvas, int x, int y, Rune rune, Style style) {
    const wchar_t alone[PARTS] = {' ', ' ', rune, ' '};
    const wchar_t *form = large_form(rune);
    for (int i = 0; i < PARTS; i++) {
        Rune part = form ? form[i] : alone[i];
        // A full block becomes paper, which a figure's pixels keep behind them and no font leaves gaps in.
        bool is_full = part == L'█';
        canvas_rune(canvas, x + i % 2, y + i / 2, is_full ? ' ' : part,
                    (Style){style.ink, is_full ? style.ink : style.paper, style.emphasis});
    }
}
