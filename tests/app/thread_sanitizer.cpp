// What ThreadSanitizer needs in order to run beside a Qt that was built without it.
#include <cstdarg>

#include <dlfcn.h>
#include <sched.h>

/// Qt starts a process by `clone` in shared memory, which the sanitizer takes for a fork, and dies
/// of. This takes the place of its interceptor.
extern "C" int clone(int (*child)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const processDescriptor = va_arg(rest, int*);
    va_end(rest);
    static auto* const ofLibrary = reinterpret_cast<decltype(clone)*>(dlsym(RTLD_NEXT, "clone"));
    return ofLibrary(child, stack, flags, argument, processDescriptor, nullptr, nullptr);
}

/// Qt paints a large image on threads of its own, under locks that the sanitizer cannot see.
extern "C" const char* __tsan_default_suppressions() {  // NOLINT(readability-identifier-naming)
    return "race:gomoku::diagram\nrace:QImage::copy\nrace:QWaitCondition::~QWaitCondition\n";
}
