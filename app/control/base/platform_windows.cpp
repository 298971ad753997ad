#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <utility>
#include <vector>

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QSettings>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QTimer>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "app/control/base/platform.h"

namespace gomoku::platform {
namespace {

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// What is typed, as UTF-8. Most consoles give only ASCII under that code page.
class TypedInput final : public std::streambuf {
    int_type underflow() override {
        std::array<char16_t, 4096> units{};
        DWORD count = 0;
        ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), units.data(), static_cast<DWORD>(units.size()),
                     &count, nullptr);
        constexpr char16_t controlZ = 0x1A;
        if (count == 0 || units[0] == controlZ) return traits_type::eof();
        line_ = QStringView(units.data(), count).toUtf8();
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    QByteArray line_;
};

/// Shows UTF-8 on a console, whatever its code page. The C library would hand it over a byte at a
/// time.
class ShownOutput final : public std::streambuf {
public:
    explicit ShownOutput(HANDLE console) : console_(console) {}

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        const QString text = decoder_(QByteArrayView(bytes, count));
        DWORD written = 0;
        WriteConsoleW(console_, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
        return count;
    }

    int_type overflow(int_type letter) override {
        const char byte = traits_type::to_char_type(letter);
        if (letter != traits_type::eof()) xsputn(&byte, 1);
        return traits_type::not_eof(letter);
    }

    HANDLE console_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
};

/// The buffer is never freed, as the stream is still flushed after `main`.
void showOnConsole(std::ostream& stream) {
    stream.rdbuf(new ShownOutput(CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr,
                                             OPEN_EXISTING, 0, nullptr)));
}

bool isRedirected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN && !isConsole(stream);
}

void showUnlessRedirected() {
    if (!isRedirected(STD_OUTPUT_HANDLE)) showOnConsole(std::cout);
    if (!isRedirected(STD_ERROR_HANDLE)) showOnConsole(std::cerr);
}

/// Lets a child inherit only its three streams. Otherwise it would keep our sockets open after we
/// close them.
class StreamsOnly {
public:
    StreamsOnly() {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        storage_.resize(size);
        start_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data());
        InitializeProcThreadAttributeList(start_.lpAttributeList, 1, 0, &size);
    }
    ~StreamsOnly() { DeleteProcThreadAttributeList(start_.lpAttributeList); }
    StreamsOnly(const StreamsOnly&) = delete;
    StreamsOnly& operator=(const StreamsOnly&) = delete;

    void applyTo(QProcess::CreateProcessArguments& arguments) {
        STARTUPINFOW& usual = start_.StartupInfo;
        usual = *arguments.startupInfo;
        usual.cb = sizeof start_;
        streams_ = {usual.hStdInput, usual.hStdOutput, usual.hStdError};
        UpdateProcThreadAttribute(start_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  static_cast<void*>(streams_.data()), sizeof streams_, nullptr,
                                  nullptr);
        arguments.startupInfo = &usual;
        arguments.flags |= EXTENDED_STARTUPINFO_PRESENT;
    }

private:
    std::vector<std::byte> storage_;
    std::array<HANDLE, 3> streams_{};
    STARTUPINFOEXW start_{};
};

/// The variable is not usual here. It lets the games travel with the portable programs.
QString folderNamedBy(const char* variable) {
    const QString named = qEnvironmentVariable(variable);
    if (named.isEmpty())
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return QDir(named).absolutePath();
}

}  // namespace

bool mayHaveDisplay() {
    return true;
}

const char* pluginForPictures() {
    return "windows";
}

bool prefersDarkTheme() {
    const QSettings look(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    return !look.value("AppsUseLightTheme", true).toBool();
}

void playSound(const QByteArray& wave) {
    PlaySoundA(wave.constData(), nullptr, SND_MEMORY | SND_NODEFAULT);
}

bool isInputTyped() {
    return isConsole(STD_INPUT_HANDLE);
}

bool isErrorStreamWatched() {
    return isConsole(STD_ERROR_HANDLE);
}

void prepareStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    showUnlessRedirected();
    // A thread may still be waiting for a line when the program ends.
    static auto* const typed = new TypedInput;
    if (isInputTyped()) std::cin.rdbuf(typed);
}

void joinTerminal() {
    AttachConsole(ATTACH_PARENT_PROCESS);
    showUnlessRedirected();
}

void leaveTerminal() {
    FreeConsole();
}

void prepareRuntime() {
    // Compiled patterns keep a thread_local, which MinGW frees before it runs its destructor.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

void awaitEvents() {
    // Here Qt may deliver what other threads have posted, and then go to sleep all the same.
    QTimer limit;
    limit.start(std::chrono::milliseconds(15));
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

QString dataFolder() {
    return folderNamedBy("XDG_DATA_HOME");
}

QString configFolder() {
    return folderNamedBy("XDG_CONFIG_HOME");
}

bool hasByteNames() {
    return false;
}

/// Who may read a file follows from its folder here, and the user's own folders are private
/// already.
Result<> replaceFile(const std::filesystem::path& path, std::string_view bytes,
                     Readers /*readers*/) {
    QSaveFile file(QString::fromStdU16String(path.u16string()));
    // Unbuffered, so that a full disk fails the write, which says why.
    const bool isReplaced = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                            file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) &&
                            file.commit();
    return isReplaced ? Result<>() : tl::unexpected(file.errorString());
}

bool isHeldOpen(const QString& path) {
    constexpr DWORD sharedWithNobody = 0;
    HANDLE file = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_READ,
                              sharedWithNobody, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

bool ProcessFamily::start(QProcess& process) {
    // It waits until it is in the job, so that nothing that it starts escapes.
    const PROCESS_INFORMATION* child = nullptr;
    StreamsOnly inheritance;
    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
        inheritance.applyTo(*arguments);
        arguments->flags |= CREATE_NO_WINDOW | CREATE_SUSPENDED;
        child = arguments->processInformation;
    });
    process.start();
    process.setCreateProcessArgumentsModifier({});
    if (!process.waitForStarted() || child == nullptr) return false;

    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, child->hProcess);
    ResumeThread(child->hThread);
    group_ = reinterpret_cast<std::intptr_t>(job);
    return true;
}

void ProcessFamily::kill() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is not an address.
    if (isStarted()) CloseHandle(reinterpret_cast<HANDLE>(std::exchange(group_, 0)));
}

}  // namespace gomoku::platform
