#include "client/text/hints.h"

HintWords word_hint(Hint hint) {
    static const HintWords words[HINT_COUNT] = {
        [HINT_NONE] = {"", ""},
        [HINT_CHOOSING] = {"You both choose in secret. Attack is a good start.", "Press {1}, or {Enter}."},
        [HINT_OUTGUESSING] = {"Special beats Attack, Defend beats Special, and Attack beats Defend.", ""},
        [HINT_HOLDING_BACK] = {"To catch it, tire it first. Hold back.", "Press {6}."},
        [HINT_THROWING] = {"Now try a lantern.", "Press {7}."},
        [HINT_RUNNING] = {"You have nothing to catch it with. Run, and restock at the lodge.", "Press {8}."},
        [HINT_OUTMATCHED] = {"This one could fell yours at a blow. Run, and find a gentler one.", "Press {8}."},
        [HINT_IN_PERSON] = {"Here you fight in person. Specials spend energy; attacks win it back.", ""},
        [HINT_LESSONS +
            LESSON_FUSE] = {"The fuse on your side bursts as this round ends. Defend, and it goes out.", ""},
        [HINT_LESSONS +
            LESSON_BOLTING] = {"Hold back or miss a throw, and it may bolt, unless paralysed or tethered.", ""},
        [HINT_LESSONS +
            LESSON_FIERCE] = {"A fierce one never bolts, but gains glow when you hold back or miss a throw.", ""},
        [HINT_LESSONS +
            LESSON_LASTING] = {"Some effects last for a few rounds.", "Press {Tab} to see what their tags mean."},
        [HINT_LESSONS +
            LESSON_GLOW] = {"Each step of glow changes a creature's damage by a fifth, until it leaves.", ""},
        [HINT_LESSONS +
            LESSON_EFFECTS] = {"Many attacks have an effect as well as damage.", "Press {Tab} to read them."},
        [HINT_LESSONS +
            LESSON_TRAITS] = {"A trait is a creature's own knack, and works by itself.", "Press {Tab} to read it."},
        [HINT_LESSONS + LESSON_SLIP] = {"This one can slip: it attacks, and then a reserve comes out unharmed.", ""},
        [HINT_LESSONS +
            LESSON_SWITCHING] = {"Its type beats yours, and a reserve would fare better. Switch?", "Press {5}."},
        [HINT_LESSONS + LESSON_PARRYING] = {"A heavy blow is due now. A parry would stop all of it.", "Press {3}."},
        [HINT_LESSONS +
            LESSON_STANCES] = {"They guess at you, too. Mix attacks and specials, and watch their energy.", ""},
        [HINT_LESSONS + LESSON_BLOWS] = {"Monsters show their coming blows. Keep 5 energy to parry a heavy one.", ""},
        [HINT_LESSONS +
            LESSON_FLURRIES] = {"Each monster strikes one of you, once for each of you. Anyone can parry one.", ""},
        [HINT_LESSONS + LESSON_HELPING] = {"A friend has fallen. Share your life, and they fight on.", "Press {4}."},
        [HINT_LESSONS +
            LESSON_VETERAN] = {"The hollow holds your strength to a quarter above your weakest friend's.", ""},
        [HINT_WALKING] = {"The road east leads to the reeds.", "You are the @: walk with {←↑↓→}, or click."},
        [HINT_RESTOCKING] = {"Out of lanterns? The lodge, the village's biggest house, has more for free.", ""},
        [HINT_COLLECTION] = {"What you catch goes in your collection.", "{c} shows it; {b} is the bestiary."},
        [HINT_RESTING] = {"Weary? Walk into the lodge, the village's biggest house, to heal for free.", ""},
        [HINT_WILDS] = {"Creatures roam the tall reeds.", "Walk into one, or wade until one stirs."},
        [HINT_TALKING] = {"People here have things to tell you.", "Walk into an &, a sign or a door."},
        [HINT_JOURNAL] = {"Your map shows the valley, and can walk you to your goal.", "Press {m}."},
        [HINT_OTHERS] = {"You can battle other players, too.", "{v} finds a match, and {t} is chat."},
    };
    return words[hint];
}

Sentence word_plain_hint(Hint hint) {
    static const char *const ways[HINT_COUNT] = {
        [HINT_LESSONS + LESSON_LASTING] = "Type details to hear what they do.",
        [HINT_LESSONS + LESSON_EFFECTS] = "Type details to hear both creatures'.",
        [HINT_LESSONS + LESSON_TRAITS] = "Type details to hear it.",
        [HINT_WALKING] = "Pick a place, or type go and its name, and you walk there.",
        [HINT_RESTOCKING] = "Type go lodge.",
        [HINT_RESTING] = "Type go lodge.",
        [HINT_COLLECTION] = "Type collection, or bestiary.",
        [HINT_WILDS] = "Type approach to pick one, or search for one that hides.",
        [HINT_JOURNAL] = "Type map, or go goal.",
        [HINT_OTHERS] = "Type versus, or chat.",
    };
    Sentence told = say("Hint: %s", word_hint(hint).idea);
    add_sentence(&told, ways[hint] ? ways[hint] : "");
    return told;
}
