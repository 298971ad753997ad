#include <QProcess>

#include <gmock/gmock.h>

#include "app/control/base/platform.h"

namespace gomoku::test {
namespace {

using testing::HasSubstr;

class WithoutDisplay : public testing::Test {
protected:
    void SetUp() override {
        const QByteArray platformName = qgetenv("QT_QPA_PLATFORM");
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) qunsetenv(name);
        const bool alwaysHasOne = platform::mayHaveDisplay();
        program_.setProcessEnvironment(QProcessEnvironment::systemEnvironment());
        qputenv("QT_QPA_PLATFORM", platformName);
        if (alwaysHasOne) GTEST_SKIP() << "This system always has a display.";
    }

    /// What the program prints, which must end with `status`.
    std::string run(const QStringList& arguments, int status) {
        program_.setProcessChannelMode(QProcess::MergedChannels);
        program_.start(GOMOKU_PROGRAM, arguments);
        EXPECT_TRUE(program_.waitForFinished(-1) && program_.exitStatus() == QProcess::NormalExit);
        EXPECT_EQ(program_.exitCode(), status);
        return program_.readAll().toStdString();
    }

private:
    QProcess program_;
};

TEST_F(WithoutDisplay, WithoutADisplayTheProgramSaysWhyItHasNoWindow) {
    EXPECT_THAT(run({"--help"}, 0), HasSubstr("--rule"));
    EXPECT_THAT(run({"--rule", "go"}, 2), HasSubstr("is not a rule"));
    EXPECT_THAT(run({}, 1), HasSubstr("no display"));
    EXPECT_THAT(run({"--lang", "zh_CN"}, 1), HasSubstr("没有图形界面"));
}

}  // namespace
}  // namespace gomoku::test
