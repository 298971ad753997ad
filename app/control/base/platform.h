#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include <QProcess>

#include "app/control/base/result.h"

/// Every call that differs between operating systems. Where one has no counterpart, it does
/// nothing.
namespace gomoku::platform {

/// False where a window is sure to fail for want of a screen, as over plain ssh. Qt would abort
/// there.
[[nodiscard]] bool mayHaveDisplay();

/// The plug-in with which Qt has the system's fonts, and needs no screen.
[[nodiscard]] const char* pluginForPictures();

/// True only where the system says so apart from the palette that Qt starts with.
[[nodiscard]] bool prefersDarkTheme();

/// For a build without Qt Multimedia. It may return only when the sound has ended.
void playSound(const QByteArray& wave);

/// Whether standard input is a terminal, rather than a file or a pipe.
[[nodiscard]] bool isInputTyped();

/// Whether standard error is a terminal, where a line can be redrawn.
[[nodiscard]] bool isErrorStreamWatched();

/// Makes the standard streams carry bytes unchanged, which a terminal shows and gives as UTF-8.
void prepareStreams();

/// Lets a program with a window print to the terminal that started it, until it leaves that
/// terminal.
void joinTerminal();
void leaveTerminal();

/// Makes sure that threads can end, and that an exception can be thrown once memory has run out.
/// Call it before anything of Qt, which fixes a setting that matters here as it starts.
void prepareRuntime();

/// Handles events, after waiting for one if there are none. It may return without any.
void awaitEvents();

/// The user's folder for the data, or for the settings, of all programs.
[[nodiscard]] QString dataFolder();
[[nodiscard]] QString configFolder();

/// Whether the name of a file is any bytes, rather than text.
[[nodiscard]] bool hasByteNames();

/// Who may read a file that is written.
enum class Readers : std::uint8_t { AsBefore, OwnerOnly };

/// Puts `bytes` in the place of the file, which keeps its owner, group and links. If that fails,
/// the file is as it was, and the error is the system's word for the cause.
[[nodiscard]] Result<> replaceFile(const std::filesystem::path& path, std::string_view bytes,
                                   Readers readers);

/// Whether the file cannot be replaced just now, because it is open somewhere.
[[nodiscard]] bool isHeldOpen(const QString& path);

/// A process with all that it starts. It does not outlive the calling thread, even if this program
/// is killed.
class ProcessFamily {
public:
    ProcessFamily() = default;
    ~ProcessFamily() { kill(); }
    ProcessFamily(const ProcessFamily&) = delete;
    ProcessFamily& operator=(const ProcessFamily&) = delete;

    /// Starts `process`, with no console and none of our sockets. On failure, `process` has the
    /// cause.
    /// @pre `!isStarted()`
    [[nodiscard]] bool start(QProcess& process);
    [[nodiscard]] bool isStarted() const { return group_ != 0; }

    /// Ends whatever is left of it.
    void kill();

private:
    std::intptr_t group_ = 0;  ///< A process group, or a job object.
};

}  // namespace gomoku::platform
