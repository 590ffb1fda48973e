#include "client/text/teams.h"

#include "client/text/creatures.h"

Sentence word_type_briefly(Type type) {
    return say("%.3s", type_label(type));
}

Sentence word_kit_names(Effect normal, Effect special, Trait trait) {
    Sentence names = {""};
    add_to_list(&names, effect_text(normal)->name);
    add_to_list(&names, effect_text(special)->name);
    add_to_list(&names, trait_text(trait)->name);
    return names;
}

Sentence word_candidate(const CandidateView *candidate) {
    Sentence facts = say("%s, speed %d", word_types(candidate->types, candidate->types_count).text, candidate->speed);
    add_to_list(&facts, word_kit_names(candidate->normal_effect, candidate->special_effect, candidate->trait).text);
    add_to_list(&facts, candidate->grows ? TEXT_GROWS_MARK : "");
    return facts;
}
