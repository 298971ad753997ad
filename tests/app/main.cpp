#include <QGuiApplication>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#ifdef QT_WIDGETS_LIB
#include "app/desktop/shell/application.h"
using gomoku::Application;
#else
using Application = QGuiApplication;
#endif

int main(int argc, char** argv) {
    // No test may touch the user's own games and settings, or depend on their language or screen.
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("QT_QPA_PLATFORM", "offscreen");

    testing::InitGoogleTest(&argc, argv);
    Application::setAttribute(Qt::AA_DontUseNativeDialogs);
    const Application application(argc, argv);
    return RUN_ALL_TESTS();
}
