#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <QString>
#include <QTranslator>

namespace gomoku {

enum class Language : std::uint8_t { English, Chinese };

inline constexpr std::array<Language, 2> languages{Language::English, Language::Chinese};

/// "en" or "zh_CN".
[[nodiscard]] QString codeOf(Language language);
[[nodiscard]] std::optional<Language> languageOfCode(const QString& code);

/// The language's name in itself, so that it can be found by someone who cannot read the current
/// one.
[[nodiscard]] QString nativeName(Language language);

[[nodiscard]] Language systemLanguage();

/// Keeps our translations and Qt's own installed in the application.
class Translations {
public:
    explicit Translations(Language language) { setLanguage(language); }

    [[nodiscard]] Language language() const { return language_; }
    void setLanguage(Language language);

private:
    Language language_ = Language::English;
    QTranslator ours_;
    QTranslator standard_;
};

}  // namespace gomoku
