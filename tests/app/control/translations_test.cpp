#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <gtest/gtest.h>

#include "app/control/base/language.h"
#include "app/control/play/words.h"
#include "tests/support/scratch.h"

namespace gomoku::test {
namespace {

#ifdef GOMOKU_LUPDATE  // A cross build has no scanner for its own system.
QSet<QString> placeholdersIn(const QString& text) {
    QSet<QString> found;
    for (const auto& match : QRegularExpression("%L?([0-9n])").globalMatch(text))
        found << match.captured(1);
    return found;
}

/// Scans the sources afresh, so a string that has not even reached the .ts file is caught too.
void expectComplete(const QString& language, const QStringList& options, int leastMessages) {
    const Scratch scratch;
    const QString root = GOMOKU_SOURCE_DIR;
    const QString copy = scratch.write(
        "copy.ts", Files::read(root + "/translations/gomoku_" + language + ".ts").value());
    QProcess scan;
    scan.setWorkingDirectory(scratch.path(""));
    scan.start(GOMOKU_LUPDATE,
               options + QStringList{"-silent", "-I", root, root + "/app", "-ts", "copy.ts"});
    ASSERT_TRUE(scan.waitForFinished(-1) && scan.exitCode() == 0);
    EXPECT_FALSE(scan.readAllStandardError().contains("Qualifying"))
        << "a string would be looked up in the wrong context";

    QXmlStreamReader xml(QByteArray::fromStdString(Files::read(copy).value()));
    QString source;
    int messages = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"source") source = xml.readElementText();
        if (xml.name() != u"translation") continue;
        EXPECT_EQ(xml.attributes().value("type").toString(), "") << source;
        const QString translation =
            xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
        EXPECT_FALSE(translation.isEmpty()) << source;
        EXPECT_TRUE(placeholdersIn(translation) == placeholdersIn(source)) << source;
        ++messages;
    }
    EXPECT_GE(messages, leastMessages);
}

TEST(Translations, EveryStringIsInChinese) {
    expectComplete("zh_CN", {}, 300);
}

TEST(Translations, EveryPluralIsInEnglish) {
    expectComplete("en", {"-pluralonly"}, 1);
}
#endif

TEST(Translations, SwitchBothWays) {
    Translations translations(Language::Chinese);
    EXPECT_EQ(Words::result(Colour::Black), "黑方胜");
    translations.setLanguage(Language::English);
    EXPECT_EQ(Words::result(Colour::Black), "Black wins");
}

}  // namespace
}  // namespace gomoku::test
