#include "app/control/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace gomoku {

QString codeOf(Language language) {
    return language == Language::Chinese ? "zh_CN" : "en";
}

std::optional<Language> languageOfCode(const QString& code) {
    for (const Language language : languages) {
        if (codeOf(language) == code) return language;
    }
    return std::nullopt;
}

QString nativeName(Language language) {
    return language == Language::Chinese ? "简体中文" : "English";
}

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("zh")) return Language::Chinese;
        if (name.startsWith("en")) return Language::English;
    }
    return Language::English;
}

void Translations::setLanguage(Language language) {
    language_ = language;
    const auto install = [](QTranslator& translator, const QString& file) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(file)) QCoreApplication::installTranslator(&translator);
    };
    QLocale::setDefault(QLocale(codeOf(language)));
    install(standard_,
            QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + codeOf(language));
    install(ours_, ":/translations/gomoku_" + codeOf(language));
}

}  // namespace gomoku
