#include "app/control/network/page_words.h"

#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"
#include "core/remote/messages.h"

namespace gomoku {
namespace {

using KeyedSentences = std::map<std::string, QString>;

/// Empty sentences are left out.
remote::Wording forEachLanguage(const std::function<KeyedSentences(Language)>& sentencesIn) {
    remote::Wording wording;
    for (const Language language : languages) {
        auto& translated = wording[codeOf(language).toStdString()];
        for (const auto& [key, sentence] : sentencesIn(language)) {
            if (!sentence.isEmpty()) translated[key] = sentence.toStdString();
        }
    }
    return wording;
}

KeyedSentences openingSentences(const Position& position, Language language) {
    const OpeningRule rule = position.rules().opening;
    if (rule == OpeningRule::Free) return {};
    KeyedSentences sentences{{"opening", OpeningWords::ruleIn(rule, language)}};
    if (position.isOver() || position.opening().isOver()) return sentences;
    sentences["summary"] = OpeningWords::summary(rule, language);
    sentences["instruction"] = OpeningWords::instruction(position, language);
    sentences["declared"] = OpeningWords::declaredOffers(position, language);
    for (const Action action :
         {Action::take(Colour::Black), Action::take(Colour::White), Action::extend()}) {
        if (position.moveError(action)) continue;
        sentences[remote::actionText(action)] = OpeningWords::choice(action, position, language);
    }
    return sentences;
}

KeyedSentences foulSentences(const Position& position, Language language) {
    const Rules& rules = position.rules();
    if (!rules.hasFouls(Colour::Black)) return {};
    KeyedSentences sentences{{"foulRule", OpeningWords::foulRule(rules, language)},
                             {"foulWarning", OpeningWords::foulWarning(rules, language)}};
    for (const FoulKind kind : {FoulKind::Overline, FoulKind::DoubleFour, FoulKind::DoubleThree}) {
        sentences[std::string(toText(kind))] =
            position.isOver() ? OpeningWords::foulPlayed(kind, language)
                              : OpeningWords::foulAtPoint("{point}", kind, language);
    }
    return sentences;
}

QString refusalSentence(MoveError refusal, Action action, const Position& position,
                        Language language) {
    switch (refusal) {
    case MoveError::Foul:
        return OpeningWords::foulAtPoint(Words::point(action.point()),
                                         foulAt(position.board(), action.point())->kind, language);
    case MoveError::WrongStep:
    case MoveError::OutsideArea:
    case MoveError::SymmetricOffer:
    case MoveError::NotOffered:
    case MoveError::BadCount: return OpeningWords::moveError(refusal, action, position, language);
    default: return {};
    }
}

}  // namespace

remote::Wording pageWords(const Position& position) {
    return forEachLanguage([&](Language language) {
        KeyedSentences sentences = openingSentences(position, language);
        sentences.merge(foulSentences(position, language));
        return sentences;
    });
}

remote::Wording pageWords(MoveError refusal, Action action, const Position& position) {
    return forEachLanguage([&](Language language) {
        return KeyedSentences{{"refusal", refusalSentence(refusal, action, position, language)}};
    });
}

}  // namespace gomoku
