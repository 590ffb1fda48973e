#include "client/ui/panoramas.h"

// The empty comments keep one row to a line.

// Bulrushes round a mere, with rushlights afloat on it.
static const Panorama fen = {
    .zenith = 0x111A2C,
    .horizon = 0x35505A,
    .skyline_y = 17,
    .few_ground = FEW_GREEN,
    .moon = {45, 4},
    .paints = {{0x223640, FEW_BLACK},
               {0x2C4A5C, FEW_BLACK},
               {0x42687A, FEW_BLUE},
               {0x1A2C26, FEW_BLACK},
               {0x38583A, FEW_GREEN},
               {0x6E4A2C, FEW_YELLOW},
               {0x253A2C, FEW_BLACK},
               {0xFFD27A, FEW_LAMP},
               {0x7A7458, FEW_BLUE},
               {0x243C4C, FEW_BLACK}},
    .rows =
        {
            "................................................................................", //
            ".............................................................................e..", //
            "..e..........................................................................f..", //
            "..f..........................................................................f..", //
            "..f..........................................................................f..", //
            "e.f..........................................................................e..", //
            "f.e.......................................................................e..e..", //
            "f.e..........................a............................................f..e..", //
            "f.e..e.......................a............................................f..e..", //
            "e.e..f......................aaa...........................................f..e.e", //
            "e.e..f.......aaa............aaa.........................aaa...............e..e.f", //
            "e.e..f.....aaaaaaa..........aha.......................aaaaaaa...........e.e..e.f", //
            "e.e..e.e..aaaaaaaaaaaa......aaaaaa.................e.aaaaaaaaaaaaaa.....f.e..e.f", //
            "e.e..e.f..aaaaaaaaaaaaa.....aaaaeaa................f.aaaaaaaaaaaaaaa....f.e..e.e", //
            "e.e..e.f..aaaaaaaaaaaaaa..aaaaaafaa.......aaaaa....f.aaaaaaaaaaaaaaaa...f.eaaeae", //
            "eae..e.faaaaaaaaaaaaaaaaaaaaaeaafa.....aaaaaaaaaea.f..aaaaaaaaaaaaaa...aeaeaaeae", //
            "eaeaaeaeaaaaaaaaaaaaaaaaaaaaafaafaaaaaaaaaaaaaaafaaeaaaaaaaaaaaaaaaaaaaaeaeaaeae", //
            "ejejejjejjjjjjjjjjbbbccbhbbjjfjjebbbbbbjjjjbbbbhfbbebbbbjccccjjjjjjjjhjjebbebeje", //
            "ejejejeejjhjbbbbbjjjjbbbibbjjfjjehjjbbbbbjjjbbbifbbebebbccjjjjjjjjjjjijjejjejeje", //
            "ejejejeejjijjjbbbbbbjjjjjjjejejjeijejjjjjhjjjjjeejejjehbbbbbbbbbjjjjjjjjjejejeje", //
            "ejecejeejjjjjjjjjjjjjjjjjjjejejcecjejjjbbibbccceejejebibbbbbbbjjjjjjjjejjejeeeje", //
            "ebeceeejejggggbbbbbjjjjjbbbbebegegejjjjjjjjjjjejejegegjjjjjjjjjjjjjjjjeggeceeeee", //
            "eeeaeeegegggggggggggaaaaggggegegegegggggaaaaggegegegegggggggaaaagggggggegegeeeee", //
            "gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg", //
            "gggggdddggggdddddddddddddddggdddgggddddddggggddddddgggdddddddddddggggggdddggggdd", //
            "dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd", //
        },
};

// Great trunks under a roof of leaves, with glow-worms between them.
static const Panorama wood = {
    .zenith = 0x0F1E22,
    .horizon = 0x2A4A3E,
    .skyline_y = 17,
    .few_ground = FEW_GREEN,
    .paints = {{0x1A3230, FEW_BLACK},
               {0x12261E, FEW_BLACK},
               {0x24482E, FEW_GREEN},
               {0x3A2C24, FEW_BLACK},
               {0x56402C, FEW_YELLOW},
               {0x241C1C, FEW_BLACK},
               {0x1C2E20, FEW_BLACK},
               {0xC8F078, FEW_LAMP},
               {0x2E4A2A, FEW_GREEN},
               {0xB0503C, FEW_RED},
               {0xC8BCA0, FEW_WHITE},
               {0x1A3626, FEW_BLACK}},
    .rows =
        {
            "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "bbbbbbbbbbbbbblllllcbbbllllbbblllllbbblllllbbblllllbbblllllbbblllllccbbbbbbbbbbb", //
            "llllbbblllllbbblcccbbblllllcbbblccclbbblccclbbblccclbbblccclbbblccclbabbbbb.bbbl", //
            "lllbbblllllccbbbbbbabbblccclb.bbbbb.aabbbbb.a.bbbbb...bbbbb...bbbbb.bbblllllbbll", //
            "ccclbbblccclb......aaabbbbba..de....aa......a...efd.....aaa.....a..bbblllllccbbl", //
            "bbbe..bbbbbaa......aaa.....a..de....aa......a...edd.....aaa...a.a...bbblccclbdbb", //
            "ddde..ddd..aa..h...aaa.....a..de....aa...a..a...edd.....aaa..a..a....abbbbb.eddd", //
            "ddfe.dd....aa..a...aaa.....a..de....aa..a...a...efd..h..aaa.a...a....aa..dd.edfd", //
            "ddfedd.....aa...a..aaa.....a..de....aa.a.h..a...efd.....aaaa....a.h..aa...ddedfd", //
            "ddded......aa....a.aaa...h.a..de....aa.a....a...edd.....aaa.....a....aa....deddd", //
            "ddde.......aa.....aaaa.....a..de....aaa.....a...edd.....aaa.....a....aa.....eddd", //
            "ddfe....h..aa......aaa.....a..de....aa......a...efd.....aaa.....a....aa.....edfd", //
            "ddfe.......aa......aaa.....a..de....aa......a...efd.....aaa.....a....aa.....edfd", //
            "ddde.......aa......aaa.....a..de....aa......a...edd.....aaa.....a....aa.....eddd", //
            "ddde.......aa......aaa.....a..de....aa......a...edd.....aaa.....a....aa.h...eddd", //
            "ddfe.......aa......aaa.....a..de..h.aa......a...efd.....aaa.....a....aa.....edfd", //
            "ddfe.......aa......aaa.....a..de....aa......a...efd.....aaa.....a....aa.....edfd", //
            "ddde.......aa......aaa.....a..de....aa......ah..edd.....aaa.....a....aa.....eddd", //
            "ddde.......aa......aaa.....a..de....aa......a...edd.....aaa.....a....aa.....eddd", //
            "ddfe.......aa......aaa.....a..de....aa......a...efd.....aaa.....a....aa.....edfd", //
            "ddfe..llllllaa....lllll...aaaldelllajja.llllll..efd.llllllaa...llllllaaa...ledfd", //
            "dddedllllllllllllllllllllllllddedlljkjjlllllllldedddllllllll.llllllllllljjjdeddd", //
            "dddddiiggggggggggggggiiggiiiiddddgggkkgggggiigidddddggggggiigggggiiiiggiikgddddd", //
            "gggggggggllggggggllggggggggggggggggggggggggggglllggllgggggggggggggggglllgggggggg", //
            "gllllggggggggllllgggggggggggllllggggglllggggggllllgggggggggllgggllllgggggggggggg", //
            "gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg", //
        },
};

// The sea, a lighthouse on its rock, and wet sand.
static const Panorama shore = {
    .zenith = 0x121A36,
    .horizon = 0x3C4A78,
    .skyline_y = 13,
    .few_ground = FEW_YELLOW,
    .moon = {35, 4},
    .paints = {{0x1C3458, FEW_BLACK},
               {0x2A5078, FEW_BLUE},
               {0x8AA8C0, FEW_CYAN},
               {0x5A5048, FEW_BLACK},
               {0x6E6250, FEW_YELLOW},
               {0x22243A, FEW_BLACK},
               {0x3C4058, FEW_GREY},
               {0xFFE09A, FEW_LAMP},
               {0x9A98A8, FEW_WHITE},
               {0x8A4448, FEW_RED},
               {0x403C44, FEW_BLACK},
               {0x4C3828, FEW_YELLOW},
               {0x5A7C9C, FEW_BLUE}},
    .rows =
        {
            "................................................................................", //
            "............................................................................j...", //
            "...........................................................................jjj..", //
            "............gg.gg.........................................gg.gg............hhh..", //
            "..............g.............................................g..............hhh..", //
            "....................gg.gg.................................................fffff.", //
            "......................g....................................................iig..", //
            "...........................................................................iig..", //
            "...........................................................................jjf..", //
            "...............................................g...........................jjf..", //
            "..............................................gg..........................iiiig.", //
            ".............................................ggg.g........................iiiig.", //
            "f............................................fffff........................jjjjff", //
            "gflaaaaabbbbbaaaaaaaaabbbbbbbbbbbammmaaaaaaaaaaaaaaaaaaaaaaabbbbbaaaaaaagggggggg", //
            "fflfaaaaabbbbbbaaaaaaaaaaabbbbbaaaaaaaaaaaaaaabbbbbbaabbbbbaaaaaaaaaaaafffgggggf", //
            "fflfflaaaaaaaaaaaaaaaaaaaaaaaaaaaammmmaaaaaaaaabbbbbaaabbbbbbaaaaaaaaaffffffffff", //
            "fflfflaaaaaaaaaaaaaaaaaaaaaaaaaaaaabbbbbbbbbbaaaaaaaaaaaaaaaaaaaaaaaaaafgggfffff", //
            "fflaflaaaabbbbbbaaaaaaaaaaabbbbbammmmmaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabbbffffffff", //
            "fflaflbflbbbaaaaaaaaaaaaabbbbaaaaaaaaaabbbbbaaaaaaaaaaaaaaaaaaaaaaaaaaaabbffffff", //
            "bflbflbflaaaaaaaaaaaaaaaaaaaaaaammmmmmaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabb", //
            "aflaflaflaacccccccccaaaaaaaaaaacccccccccaaaaaaaaaaacccccccccaaaaaaaaaaaccccccccc", //
            "cflcflcflcckkkkkkkkkccccccccccckkkkkkkkkccccccccccckkkkkkkkkccccccccccckkkkkkkkk", //
            "kflkfldfldddddddddddkkkkkkkkkkkddddddddddddjddkkkkkkkkkkkkdddddddddddddddkkkkkkk", //
            "eedddddddddddddddddddddddeeedeeeeeedddddddjjjddddeeedddddddddddddddddddddddddeee", //
            "eeeddddddddddeeeddddddeeddddddddddeeedddddeeeeeeddddddddddddddddddddeeedddeeeede", //
            "dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd", //
        },
};

// A timbered gallery, with lamps, ore and a line of rails.
static const Panorama mine = {
    .zenith = 0x1A1416,
    .horizon = 0x2C2020,
    .skyline_y = 17,
    .few_ground = FEW_GREY,
    .paints = {{0x2A2022, FEW_BLACK},
               {0x382A28, FEW_BLACK},
               {0x1A1418, FEW_BLACK},
               {0x6A4828, FEW_YELLOW},
               {0x44301E, FEW_BLACK},
               {0x302624, FEW_BLACK},
               {0x6A6C78, FEW_GREY},
               {0xFFD27A, FEW_LAMP},
               {0x54402C, FEW_BLACK},
               {0x3C9C8C, FEW_CYAN},
               {0x100C10, FEW_BLACK},
               {0xB4702C, FEW_RED}},
    .rows =
        {
            "cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc", //
            "dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd", //
            "deeeeeeeeeeeeeeeeeeeeeeeeeeeeedeeeeeeeeeeeeeeeeedeeeeeeeeeeeeeeeeeeeeeeeeeeeeede", //
            "deeaeaaabgbaaaaaaaaaaaabgbaeaadeaaeaaaaaaaaaaeaadeaaeaabgbaaaaaaaaabbbbgbaaeaede", //
            "debebabbigibbaaaaaaaabbigibbeadeaeabbbaaaaaaaaeadeaeabbigibbcccaaaaabbigibbaeade", //
            "eeeaabbilhlibbaacjaabbilhlibbedeeaaaaccccaaaaaaedeecbbilhlibbaaaaaabbilhlibbaede", //
            "deaaabbilhlibbaajaaabbilhlibbadeaaabbbbbaaaaaaaadeaabbilhlibbaacjaabbilhlibbaade", //
            "deccabbiieiibbaaaaaabbiieiibbbdeaaaaabbbaaaaaaaadeccbbiieiibbaajaaabbiieiibbaade", //
            "deaaaabbiiibbaaaaaaaabbiiibbaadeaaaaaaacccaaaaaadeaaabbiiibbaaaaaaaabbiiibbaaade", //
            "deaaaaaabbbaaaaaaaaaaaabbbccaadebbbbccccccccbaaadeaaaaabbbaaaaaaaaaaaabbbaaaaade", //
            "deaaaabbbaaaaccccaaaaaaaaaaaaadeaaaacccccccccaaadeaaaaaaaaaaaaaaaccaaaaaaaaaabde", //
            "deaaaaaaaaaaaaaaaaaccaaaabbbaadeaaacccckkkccccaadeaaaaaaccccaaaaaaaaaaabbbbbabde", //
            "deaaaaaaaaaaaaaaaaaaaaaaccaaaadeaaaccckkkkkcccaadeaaajabbbbbaaaaaaaaaaaaaaaaaade", //
            "deaaajaaaaaaaaaaaccccaaaaaaaaadeaacceeeeeeeeeccadeaajaaaaaaaaaaaaaaaaaaaaaaaaade", //
            "deaajaaaabbbbaaaaaaaaaaaaaaaaadeaaccekkkkkkkeccadeaaaaaaaaaaaaaaaaabbbbbaabbbbde", //
            "deaaaaaaaaaabbbbbaaaaaaaaaaajadeaaccekkklkkkeccadeaaaaaaaaaaaaaaaabbbaaaaaajaade", //
            "deaaaaabbbaaaaaaaaaaaaaaaaajaadeacccekkkkkkkecccdeaaaaaaaaaaaaaaaaaaaaaaaajaaade", //
            "decbbbbbbbaaaabbbbbaaaaaabbbbbdeacckekjkbbkjekccdeccaaabbbbbaaaabbbbbaabbbcccade", //
            "deaaaaaaaaaaaaaaaaaaaaaaaabbccdeacckgggggggggkccdeaaaaaaaaaaaaaaaaaaaaaaaaaaaade", //
            "deaaabbbbaaaaaaaaaaaaaaaaaaaaadebcckegiiiiigekccdeaaaaaaaaaaaacccbbaaaabbbbcccde", //
            "deaaaaaaaaaaaaaaaaaabbbaaaaaacdeacckegiiiiigekccdeaaaaaaaaaaaaaaaaaaaaaaaaaaaade", //
            "deaaaaaaaaaaaaaaaaaaaaaaaaaaaadeaackekkkkkkkekcadeaaaaaaaaaaaaaaaaaaaaaaaaaaaade", //
            "gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg", //
            "fiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiiffiiif", //
            "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", //
            "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", //
        },
};

// Rolling chalk hills, with windmills and long clouds.
static const Panorama downs = {
    .zenith = 0x1C2040,
    .horizon = 0x6A5468,
    .skyline_y = 17,
    .few_ground = FEW_GREEN,
    .paints = {{0x3A4058, FEW_BLACK},
               {0x30484A, FEW_BLACK},
               {0x2C4834, FEW_BLACK},
               {0x466440, FEW_GREEN},
               {0x243A2A, FEW_BLACK},
               {0x585474, FEW_GREY},
               {0x3C3C5C, FEW_BLACK},
               {0xFFD27A, FEW_LAMP},
               {0x9A9488, FEW_WHITE},
               {0x30283A, FEW_BLACK},
               {0x6C645C, FEW_GREY},
               {0x46605A, FEW_GREY}},
    .rows =
        {
            "................................................................................", //
            "...............................................ffffffff.........................", //
            ".............fffffff........................ffffffffffffffff....................", //
            "..........ffffffffffffff...........ii.......iiggggggggggggggggg.................", //
            "............ggggggggggggggg........iik.....kii..................................", //
            "....................................kk.....kk................fffff..............", //
            ".........................ffff.........k.j.k...............ffffffffff............", //
            "......................ffffffff.........jjj..................ggggggggggg.........", //
            "........................ggggggggg......jij.............................k...k....", //
            ".......................................kjk..............................k.k.....", //
            "......................................kjjjk..............................j......", //
            "..................aaaaaaaaa.........kk.jjj.kk.............aaaaaaaaa.....kjk.....", //
            "..............aaaaaaaaaaaaaaaaa....iikjjhjjkii........aaaaaaaaaaaaaaaaak.j.k....", //
            "...........aaaaaaaaaaaaaaaaaaaaaaa.ii.jjjjj.ii.....aaaaaaaaaaaaaaaaaaaaajjj.....", //
            "llllllllaaaaaaaaaaaaaaaaaaaaaaaaaaaaaajjjjjlllllaaaaaaaaaaaaaaaaaaaaaaaajhjaaa.l", //
            "bkbbbbbbllllaaaaaaaaaaaaaaaaaaaaaaallljjhjjbbbbbllllaaaaaaaaaaaaaaaaaaaaaaallllb", //
            "kkjbbbbbbbbblllaaaaaaaaaaaaaaaaalllbbbjjjjjbbbbbbbbblllaaaaaaaaaaaaaaaaalllbbbbb", //
            "kkjiijbbbbbbbbbllllaaaaaaaaallliijbbbbbbbbbbbbbbbbbbbbbllllaaaaaaaaallllbbbbiijb", //
            "kkjbbbbbbbbbbbbbbbblllllllllbbbbbbbbbbbbbbbbbbbiijbbbbbbbbblllllllllbbbbbbbbbbbb", //
            "kkjbbbbbbbbbbbbbbbbbbbbbbbbdddddddddddddddddddddddddddddddbbbbbbbbbbbbbbbbbbbbbb", //
            "kkjbbbbbbbbbbbbbbbdddddddddcccccccccccccccccccccccccccccccdddddddddbbbbbbbbbbbbb", //
            "kkjdddddddddddddddcccccccccccccccccccccccccccccccccccccccccccccccccddddddddddddd", //
            "kkjccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc", //
            "eeeeeeeeeeeeeeecccdeedeeeeeeeedddeeedeeeeeeeeeeeeeeeeeccccceeeeeeeeeeccccccceeee", //
            "eeeeeeeeeeeeeeeeeecccceeeeeddeeeeeecccccccccceeeeeeeeeeeeccccccceeeecccccedccccc", //
            "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee", //
        },
};

// Peaks and firs, under falling snow.
static const Panorama snow = {
    .zenith = 0x101A34,
    .horizon = 0x3A4E78,
    .skyline_y = 17,
    .few_ground = FEW_WHITE,
    .paints = {{0x2C3A5C, FEW_BLACK},
               {0x7C8CB4, FEW_WHITE},
               {0x56668E, FEW_GREY},
               {0x162A34, FEW_BLACK},
               {0x8496B8, FEW_WHITE},
               {0x5A6C94, FEW_BLACK},
               {0x6C7EA6, FEW_GREY},
               {0xB8C8E4, FEW_WHITE},
               {0x36486C, FEW_BLACK},
               {0x24484C, FEW_GREEN}},
    .rows =
        {
            "................................................................................", //
            "..........................................................................h.....", //
            ".....................h...................b......................................", //
            "...............b.......................hbcc.....................................", //
            ".............bbcc......................bbbcc.....................b..............", //
            "............bbbbcc....................bbbcccc..................bbcc.............", //
            "..........bbbbbcccc.................abbabbacca................bbbbcc............", //
            ".........abbabbaccac...............baabaacaacaa.............hbbbbcccc...........", //
            ".......abaabaabaacaac.....aa......aaaaaaaaaaaaaa.......aa..babbabbaccac......e..", //
            "..e...aahaaaaaaaaaaaaa..aaaaa....ahaaaaaaaaaaaaaa....aaaaaabaabaacaacaac....eedh", //
            ".eedaaaaaaaaaaaaaaaaaaaaaaaaaaa.aaaaaaaaaaaaaaaaaa.aaaaaaaaaaaaaaaaaaaaaa...jdd.", //
            ".jddaaaaaaaaaaaaaahaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaahaaaaaaeeedd", //
            "eeeddaaaaaaaaaaaaaaaaaaaaaahaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaajjddd", //
            "djdddaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaeeejde", //
            "eejdedaaaaagaaaaaaaaaaaaaaaaaaaaagaaaaaaaaaaaaaaaaaaaaaahaaaaaaaaaaaagaahaajjddd", //
            "djdddaaaaagddaaaaaaaaahaaaaaaaaagddaaaaaaaaaaaagaaaaaaahaaaaaaaaaaaagddaaaeeeedd", //
            "eeedddaaaajddaaaaaaaaaaaaaaaaaaajddaaaaaaaaaaagddaaaaaaaaaaaaaaaaaaajddaaeejjddd", //
            "djdddeeaaggddgaaaaiiiiiaaaaaaaaggddgaaaaaaaaaijddiaaaaaaaaaaaaaaaaaggddgiijjdddd", //
            "ddddddaaajddddiiiiiiiiiiiiiahaajddddaaaaiiiiiggddgiiiiaaaaaaaaaaaaajddddieeeejdd", //
            "dejdddaaaaidiiiiiiiiiiiiiiiiiiiaadaaiiiiiiiiijddddiiiiiiiiaaaaaiiiiiidiiijjjdddd", //
            "jdddddeiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiidiiiiiiiiiiiiiiiiiiiiiiiiiiiiidjj", //
            "iidiiieeeeeeeeeeeeiiiiiiiiiiiiiiieeeeeeeeeeeeiiiiiiiiiiiiiieeeeeeeeeeeeiiiiiidii", //
            "eedeeeffffffffffffeeeeeeeeeeeeeeeffffffffffffeeeeeeeeeeeeeeffffffffffffeeeeeeeee", //
            "gggggffffffffffffgggggggffffffffffffffffffffffffgggggffffffffgggggggggggffffffgg", //
            "fgggggfffffffffggggfffffffffffffffffffgggggggfffffffffffffffffggggggggggggffffff", //
            "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", //
        },
};

// A cave under a beacon: dripstones, old pillars, and the ember far within.
static const Panorama hollow = {
    .zenith = 0x120C1C,
    .horizon = 0x38202E,
    .skyline_y = 17,
    .few_ground = FEW_MAGENTA,
    .paints = {{0x221830, FEW_BLACK},
               {0x0E0A16, FEW_BLACK},
               {0x3C2C52, FEW_MAGENTA},
               {0x2E2240, FEW_BLACK},
               {0x4A2630, FEW_BLACK},
               {0x7A3830, FEW_RED},
               {0xFF9A48, FEW_LAMP},
               {0x201828, FEW_BLACK},
               {0x54446C, FEW_GREY},
               {0x4CB4A8, FEW_CYAN},
               {0x342030, FEW_BLACK}},
    .rows =
        {
            "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "dddcddddc.ddcaaa.ddddcddcaaaddddc.ddc...cdddd..cddddaaa.cddcddddaaa.cdddcdddcddd", //
            "dddc.ddc..ddcaaa..ddc.ddcaaaddddc.ddc....cdd...cddddaaa.cdd.cdd.aaa..cddcdddcddd", //
            "dddc.ddc...c.aaa..ddc..c.aaa.ddc...c.....cdd....cdd.aaa..c..cdd.aaa..cdd.cddcddd", //
            "ddc..ddc....ddddd..c....dddddddc......kkkkc.....cddddddd.....c.ddddd..c..cdd.cdd", //
            "ddc...c......aad...c.....aad.ddc...kkkkkkkkkkk..cdd.daa......c..daa......cdd.cdd", //
            "ddc...c......aad.........aad.ddc..kkkkkkkkkkkkk..c..daa.........daa.......c..cdd", //
            "ddc..........aad.........aad..c..kkkkkkkkkkkkkkk.c..daa.........daa.......c..cdd", //
            "ddc..........aad.........aad..c.kkkkkkkkkkkkkkkkk...daa.........daa..........cdd", //
            ".c...........aad.........aad...kkkkkkkeeeeekkkkkkk..daa.........daa..........cdd", //
            ".c...........aad.........aad..kkkkkkeeeeeeeeekkkkkk.daa.........daa...........c.", //
            ".c...........aad.........aad..kkkkkeeeeeeeeeeekkkkk.daa.........daa...........c.", //
            ".............aad.........aad..kkkkeeeeeeeeeeeeekkkk.daa.........daa...........c.", //
            ".............aad.........aad.kkkkkeeeeeeeeeeeeekkkkkdaa.........daa.............", //
            "..i..........aad.........aad.kkkkeeeeeefffeeeeeekkkkdaa.........daa.............", //
            "..i..........aad.........aad.kkkkeeeeefffffeeeeekkkkdaa.........daa..........i..", //
            ".ddi.........aad.........aad.kkkkeeeefffgfffeeeekkkkdaa.........daa..........i..", //
            ".ddi.........aad.........aad.kkkieeeeffgggffeeeekkkkdaa.........daa.........idd.", //
            ".ddi.........aad.........aad..kkieeeefbbbbbfeeeikkk.daa.........daa.........idd.", //
            ".ddi.j......ddddd.......dddddjkddieeeefbbbfeeeiddkjddddd.......ddddd.....j..idd.", //
            "ddddij.j....ddddd.......dddddjdjddieeeebbbeeeeiddkjdjddd.......ddddd.....j.jdddd", //
            "hhhhhhhhhhhhhhhiiiihhiihiiiihhhhhheeeeeeeeeeeeehiihhiiihiihhhiiiiiiihiiihhhhhhhh", //
            "ddhhhhhhhhhhhhhhhhhhhhhhhhddddhhhhhhhhhhhhhhhhhhddddhhhhhhhhhhhhhhhhhhhdddhhhddd", //
            "hhhhhhhhhhhhhhhhdddhhhhhhhhhhhhhhhhhhhhhhhhhddddddhhhhhhhhdddddhhhhhhddddhhhhhhh", //
            "hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh", //
        },
};

// The summit, above the clouds and the far hills where the beacons burn.
static const Panorama dawn = {
    .zenith = 0x1A1A44,
    .horizon = 0xD0786A,
    .skyline_y = 13,
    .few_ground = FEW_WHITE,
    .paints = {{0x54406C, FEW_BLACK},
               {0x3E365E, FEW_BLACK},
               {0x2E2C50, FEW_BLACK},
               {0x6C5880, FEW_BLACK},
               {0x8C86A8, FEW_WHITE},
               {0x5E5C88, FEW_BLACK},
               {0x726E98, FEW_GREY},
               {0xFFC868, FEW_LAMP},
               {0x34304A, FEW_BLACK},
               {0x54506A, FEW_GREY},
               {0xE89A6C, FEW_YELLOW},
               {0x84648C, FEW_GREY},
               {0x644874, FEW_MAGENTA}},
    .rows =
        {
            "................................................................................", //
            "................................................................................", //
            "...........................................................aaaaaaa..............", //
            "...........aaaaaa.......................................llllllllllllll..........", //
            "........llllllllllll...............................................aaaa.........", //
            "................................................................lllllllll.......", //
            "................................................................................", //
            "..............................................................h.................", //
            "......mmm............h.......................................mmm................", //
            "..mmmmaaamm.........mmm....................................mmaaam........mmmm...", //
            "mmaaaaaaaaamm...mmmmaaammm..............................mmmaaaaaammm..mmmaaaammm", //
            "aaaaaaaaaaaaammmaaaaaaaaaammmkkkkkkkkkkkkkkkkkkkkkkkkmmmaaaaaaaaaaaammaaaaaaaaaa", //
            "aaaaaaaaaahaaaaaaaaaaaaaaaaaammmmmhhhhhhhhhhhhhhhhmmmaaaaaaaaaaaaaaaaahaaaaaaaaa", //
            "aaaaaaaabbbbaaaaaaaaaaaaaaaaahaaaammmmmmmmmmmmmmmmahaaaaaaaaaaaaaaaaabbbbaaaaaaa", //
            "aaabbbbbbbbbbbbbaaaaaaaaaaabbbbaaaaaaaaaaaaaaaaaaabbbbaaaaaaaaaaabbbbbbbbbbbbbaa", //
            "bbjbbbbbbbbbbbbbbbbaaaabbbbbbbbbbbbaaaaaaaaaaabbbbbbbbbbbbaaaabbbbbbbbbbbbbbbbbb", //
            "bjjibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaaabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "bbibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "ljjiiddbbbbdllllllddbbbbdllllllddbbbbdllllllddbbbbdllllllddbbbbdllllllddbbbbbbdl", //
            "jjiiidddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddccdddd", //
            "djiidddccccdddddddddccccdddddddddccccdddddddddccccdddddddddccccdddddddddccccccdd", //
            "jjjiicccccccccceeeeeeeeeeeccccccccccccccceeeeeeeeeeeeccccccccccccccceeeeeeeeeeee", //
            "eeeeeeeeeeeeeeefffffffffffeeeeeeeeeeeeeeeffffffffffffeeeeeeeeeeeeeeeffffffffffff", //
            "ffffffffffffffffffffggggggggggfffffffffffgggggffffffffggggggffffffffffffffffffff", //
            "ffffffffffffffffffffggggggggggffffggggffffgggggffffffffffffffffffffgggggffffffff", //
            "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", //
        },
};

// An inn parlour: beams, a dresser, and a fire in the grate.
static const Panorama hearth = {
    .zenith = 0x2A1C18,
    .horizon = 0x3A281E,
    .skyline_y = 17,
    .few_ground = FEW_YELLOW,
    .paints = {{0x3C2C26, FEW_BLACK},
               {0x24160F, FEW_BLACK},
               {0x5E3C22, FEW_YELLOW},
               {0x4A4048, FEW_GREY},
               {0x342C34, FEW_BLACK},
               {0x140C0C, FEW_BLACK},
               {0xE06A20, FEW_RED},
               {0xFFD27A, FEW_LAMP},
               {0x46301E, FEW_BLACK},
               {0x243C68, FEW_BLUE},
               {0x8C8C9C, FEW_WHITE},
               {0x6A2C2C, FEW_RED},
               {0x4A3428, FEW_BLACK}},
    .rows =
        {
            "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc", //
            "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbddddddddddddddbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "bbaaaaaaaaaaaaaaaaaaaaaabbaaaaaaadddeeddeeddeedaaaaaaabbaaaaaaaaaaaaaaaaaaaaaabb", //
            "bbaaaacccccccccaaaaaaaaabbaaaaaaaddddddddddddddaaaaaaabbaaaaaakkaajjaaalaaaaaabb", //
            "bbaaaacjjjcjjjcaaaaaaaaabbaaaaaaadeeddeeddeedddaaaaaaabbaaaaakkkkajjjalllaaaaabb", //
            "bbaaaacjkjcjjjcaaaaaaaaabbaaaaammddddddddddddddmmmaaaabbaaaaaakkaajjaalllaaaaabb", //
            "bbaaaacjjjcjjjcaaaaaaaaabbaaammhmdddeeddeeddeedmhmmmaabbaaaaaccccccccccccaaaaabb", //
            "bbaaaacccccccccaaaaaaaaabbammmmkmddddddddddddddmkmmmmmbbaaaaaabaaaaaaaabaaaaaabb", //
            "bbaaaacjjjcjjkcaaaaaaaaabbmmmmmkmdeeddeeddeedddmkmmmmmbbaaaaaaaaaaaaaaaaaaaaaabb", //
            "bbaaaacjjjcjjjcaaaaaaaaabbmmmmccccccccccccccccccccmmmmbbmaaaaaaaaaaaaaaaaaaaaabb", //
            "bbaaaacccccccccaaaaaaaambbmmmmmdddddeeddeeddeedddmmmmmbbmmaaaaaaaaaaaaaaaaaaaabb", //
            "bbaaaaaaaaaaaaaaaaaaaammbbmmmmmddddddddddddddddddmmmmmbbmmmaaaaaaaaaaaaaaaaaaabb", //
            "bbaaaaaaaaaaaaaaaaaaammmbbmmmmmdddeeffffffffdddddmmmmmbbmmmmaaaaaaaaaaaaaaaaaabb", //
            "bbaaaaaaaaaaaaaaaaaaammmbbmmmmmddddffffffffffddddmmmmmbbmmmmaaaaaaaaaaaaaaaaaabb", //
            "bbaaaaaaaaaaaaaaaaaammmmbbmmmmmddddffffgfffffedddmmmmmbbmmmmmaaaaaaaaaaaaaaaaabb", //
            "bbiiiiiiiiiiiiiiiiiiiiiibbiiiiiddddffffggfgffddddiiiiibbiiiiiiiiiiiiiiiiiiiiiibb", //
            "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdddeffgfghggffddddbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "bbiiibbiiibbiiibbiiibbiibbbiiibddddffgghhggffddddibbiibbbiiibbiiibbiiibbiiibbibb", //
            "bbiiibbiiibbiiibbiiibbiibbbiiibddddfgghhhhggfedddibbiibbbiiibbiiibbiiibbiiibbibb", //
            "bbiiibbiiibbiiibbiiibbiibbbiiibddddffghhhhgffddddibbiibbbiiibbiiibbiiibbiiibbibb", //
            "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdddefccicciccfddddbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", //
            "iiiibbbbbbbbiiiiiiiiiiiiiiiibbbbiiiiiiibbbbbiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii", //
            "iiiiiiiiiiiiiiiibbbbiiibbbbillllllllllllllllllllllllbbbbiiiiibbbiiiiiiiiiiiiiiii", //
            "iiiiiiiiibbbiiiiiiiiiiiiiiiillllllllllllllllllllllllbbbiiiiiiiiiiiiiiiiiibbbbbii", //
            "iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii", //
        },
};

// A lantern fair: striped booths under strings of paper lanterns.
static const Panorama fair = {
    .zenith = 0x1A1236,
    .horizon = 0x54305C,
    .skyline_y = 17,
    .few_ground = FEW_RED,
    .paints = {{0x2A1E40, FEW_BLACK},
               {0x7A3040, FEW_RED},
               {0x8C7880, FEW_WHITE},
               {0x20162A, FEW_BLACK},
               {0xFF7A5C, FEW_RED},
               {0xFFD27A, FEW_LAMP},
               {0x5CD0C0, FEW_CYAN},
               {0x54406C, FEW_GREY},
               {0x382A3A, FEW_BLACK},
               {0x4C3844, FEW_BLACK},
               {0x30587A, FEW_BLUE},
               {0x6A4A30, FEW_YELLOW},
               {0xE090E0, FEW_MAGENTA}},
    .rows =
        {
            "................................................................................", //
            "hhh...................................hhhhh...................................hh", //
            "...hhhhhh.......................hhhhhh.....hhhhhh.......................hhhhhh..", //
            "...ee....hhhhhhhhhhhhhhhhhhhhhhh...mm......ee....hhhhhhhhhhhhhhhhhhhhhhh...mm...", //
            "...ee......ff......gg......ff......mm......ee......ff......gg......ff......mm...", //
            "...........ff......gg......ff......................ff......gg......ff...........", //
            "................................................................................", //
            ".hm................hm..................hm..................hm................hm.", //
            ".h.................h...................h...................h.................h..", //
            ".h.................h...................h...................h.................h..", //
            ".bc................ah..................kc..................ah................kc.", //
            "kbccb............hhahha..............cckcck..............hhahha............cckcc", //
            "kkccbbc........ahhaahhaah..........kcckkcckkc..........ahhaahhaah........kcckkcc", //
            "ckkccbbcc....aahhhaahhhaahh......kkccckkccckkcc......aahhhaahhhaahh....kkccckkcc", //
            "ckkkccbbcc..aahhhaaahhhaaahh....kkccckkkccckkkcc....aahhhaaahhhaaahh..kkccckkkcc", //
            "ddddddddd....aaaaaaaaaaaaaa......dddddddddddddd......aaaaaaaaaaaaaa....ddddddddd", //
            "dfdddfddd...aaaaaaaaaaaaaaa.....addfdddedddfddd.....aaaaaaaaaaaaaaa....ddfdddedd", //
            "dfdddfdddaaaaaaaaaaaaaaaaaa..aaaaddfdddedddfddd..aaaaaaaaaaaaaaaaaa..aaddfdddedd", //
            "dddddddddaaaaaaaaaaaaaaaaaaaaaaaaddddddddddddddaaaaaaaaaaaaaaaaaaaaaaaaddddddddd", //
            "lllllllllaaaaaaaaaaaaaaaaaaaaaaaallllllllllllllaaaaaaaaaaaaaaaaaaaaaaaalllllllll", //
            "jjjjjjjjjaaaaaaaaaaaaaaaaaaaaaaaajjjjjjjjjjjjjjaaaaaaaaaaaaaaaaaaaaaaaajjjjjjjjj", //
            "jjjjjjjjjaaaaaaaaaaaaaaaaaaaaaaaajjjjjjjjjjjjjjaaaaaaaaaaaaaaaaaaaaaaaajjjjjjjjj", //
            "iiiiibiiiiiijjjjiiiiiiiiibiiiiiijiiiijjiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiibiiiiili", //
            "iiijjiiiiiiiiiiiiiiiiiijjjiiiiiiijiiiiiiiikiiiiiiijjiiiiiiiiiikjiiiijiiiiiiliiii", //
            "iiiiiiiiiiiiiiiijjjiiijbiikijiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiijjiiiijjiiiiijil", //
            "iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii", //
        },
};

// Curtains of light over a frozen lake.
static const Panorama aurora = {
    .zenith = 0x0A1226,
    .horizon = 0x16304A,
    .skyline_y = 17,
    .few_ground = FEW_CYAN,
    .paints = {{0x2A2450, FEW_BLACK},
               {0x1A4658, FEW_BLACK},
               {0x20706A, FEW_BLUE},
               {0x44A884, FEW_GREEN},
               {0x0E1A2A, FEW_BLACK},
               {0x22405A, FEW_BLACK},
               {0x2C6870, FEW_CYAN},
               {0x5A7C9C, FEW_GREY},
               {0x32506E, FEW_BLACK}},
    .rows =
        {
            "................................................................................", //
            "...........a..aaaaaaaaaaaaabbaaaaa.......aaaa............aabababaabaaaaaaaabaaa.", //
            "a........aaaaaaaaaaaaaababbbcbbaaaa......aaaa..a........aaabbbbbaabbaababaabaaa.", //
            "aa.a..aa.aaaaaababbaaabbbbbccbbbbaaaaa.aaaaaaaaa.....a.aaabbbbbbbbbbbababbbbaaba", //
            "aa.aa.aaaaabaabbbbbbbbbbbccccccbbbaaaaaaabbbbaaaa...aaaaabbcccccbbcbbbbbbbbcbbba", //
            "baaaa.aaabbbbbbbbbbbbbbccccddccccbbaaaaaabbbbaabaaaaaaaabbccccccccccbbcbccccbbba", //
            "bbabaabbabbbbbbcbccbbccccddaaddcccbbbbabbbbbbbbbaaaaababbcccddddcccccccccccccccb", //
            "bbabbabbbbbccccccccccccdd......ddccbbbbbbccccbbbbaaabbbbccdd....dddcccccddddcccb", //
            "cbbbbabbbccccccccccccdd..........dccccbbccccccbcbbbbbbbccd.........ddddd....ddcc", //
            "ccbcbbccccccddddddddd.............dccccccccccccccbbbbcccd.....................dc", //
            "dccccbccccdd.......................dddccddddddcccccccccd.......................d", //
            ".dccccccdd............................dd......dddccccdd.........................", //
            "..ddccdd.........................e...............dedd...........................", //
            "....dd...........................e................e...................e.......e.", //
            ".e...e...e..................e...eee..............eee..................e...e...e.", //
            ".e...e...e..................e...eee..............eee.................eee..e..eee", //
            "eee.eee.eee................eee..eee..............eee.................eee.eee.eee", //
            "eee.eee.eee...eeeeeeeeeeeeeeee..eee......eeeeeeeeeeeee.............eeeeeeeeeeeee", //
            "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee", //
            "hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh", //
            "fiiiiiiiffffffffffffffffffffffffiiiiiiiiiiiiifffffffggggffffffffffffggggfffggggf", //
            "ggiiiiiiiffffffffffiiiiiifffffffffffffgggggffffffffiiiiiiifffffffffffffffffffggg", //
            "ffggggggfffffffffffffffffggggfffffiiiiifffffffffffffffffffiiiiiiifiiiiiiiggfffff", //
            "fgggggfffffffffffffffffffffffffffggggggiiiiiiiffffffffggggggffffffffffffffffffff", //
            "ggggffffffiiiiiiifffffffiiiiigggggffffffffffffffffffffffffffffffffffffffffffffff", //
            "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", //
        },
};

// An orchard in blossom, with hives under the boughs.
static const Panorama orchard = {
    .zenith = 0x241E44,
    .horizon = 0x6A4A68,
    .skyline_y = 17,
    .few_ground = FEW_GREEN,
    .moon = {40, 6},
    .paints = {{0x40385C, FEW_BLACK},
               {0x744468, FEW_BLACK},
               {0xA8648A, FEW_MAGENTA},
               {0xD8A0B8, FEW_WHITE},
               {0x38262A, FEW_BLACK},
               {0x2A4434, FEW_BLACK},
               {0x42603C, FEW_GREEN},
               {0x9A7C44, FEW_YELLOW},
               {0x68502E, FEW_BLACK},
               {0x54406A, FEW_BLACK},
               {0x54383A, FEW_YELLOW}},
    .rows =
        {
            "................................................................................", //
            "bbcc...bdcddcb..ccccccb.................................cccbccc..bcccccb...bcccb", //
            "cbbccbccccccccbbbbbbbbbbb.............................cbbbbbbbbbbcccccdcccdccccc", //
            "ccbbbbbbcccccbbbdbbbbbb.................................bbbbbbbbbbcccccbbbbcccdd", //
            "ddbbcbbbdbbcbbbb...............................................bbbbbbbcbbccccccc", //
            "cbbbbbbbbbbbcb...................................................dbbbbbbbbcbcccc", //
            "cbbbbbbee.............................................................eebbbbbbbb", //
            "bcbb.ee..............................................c..................ee.bbccc", //
            "bbbbee...................................................................eebbcbb", //
            "bbbee................................................c....................eebbbb", //
            ".ee...........bbbjj........bbbjj.................bbbjj........bbbjj.........eee.", //
            ".ek..........bbbbbjj......bbbbbjj...............bbbbbjj......bbbbbjj.........ee.", //
            ".ek.........jjbbbjjjj....jjbbbjjjj....c........jjbbbjjjj....jjbbbjjjj........ke.", //
            ".ek..........cjjjjjj......jjjjjjj...............jjjjjjj......jjjjjjj.........ke.", //
            ".ek...........jjjjj........jjjjj.................jjjjj........jjjjj..........ke.", //
            ".ek.............e............e.....................e............e............ke.", //
            ".ek.............e.......aaaaaeaaaaaaa............c.e............eaaaaaaaaaaaake.", //
            "aeka............eaaaaaaaaaaaaecaaahhhaaaaaaahhh....e.....aaaaaaaeaaaaaaaaaaaakea", //
            "aekaaaaaaaaaaaaaeaaaaaaaaaaaaeaaahhhhiaaaaahhhhiaaaeaaaaaaaaaaaaeaaaaaaaaaaaakea", //
            "aekaaaaaaaaaaaaceaaaaaaaaaaaaeaaaiiiiiaaaaaiiiiiaaaeaaaaaaaaaaaaeaaaaaaaaaaaakea", //
            "aekaaaaaaaaaaaagggggggggggggggggghhehiaaaaahhehiaaaaaaaggggggggggggggggggaaaakea", //
            "gekggggggggggggffffffffffffffffffgegegggggggegeggggggggffffffffffffffffffggggkeg", //
            "eeeefffgffcffffffffffcffffggfffffffcfffffffggffffffffffffffffffffcffcfffffffecge", //
            "fffffffffffffffffffffffffggffffffffffffffffffffffffffffffffffffffffffffffffffcff", //
            "ffcffffgffffffffffffcffffffffcfggfffcfffffffffffffffffggffggfffggffffffffffffcff", //
            "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", //
        },
};

const Panorama *panorama_of(Scenery scenery) {
    static const Panorama *const panoramas[SCENERY_COUNT] = {
        [SCENERY_FEN] = &fen,       [SCENERY_WOOD] = &wood, [SCENERY_SHORE] = &shore,   [SCENERY_MINE] = &mine,
        [SCENERY_DOWNS] = &downs,   [SCENERY_SNOW] = &snow, [SCENERY_HOLLOW] = &hollow, [SCENERY_DAWN] = &dawn,
        [SCENERY_HEARTH] = &hearth, [SCENERY_FAIR] = &fair, [SCENERY_AURORA] = &aurora, [SCENERY_ORCHARD] = &orchard};
    return panoramas[scenery];
}
