#include "app/control/base/failures.h"

#include <system_error>

namespace gomoku {

QString Failures::describe(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const std::bad_alloc&) {
        return tr("There is not enough memory for that. Close other programs, and try again.");
    } catch (const std::exception& other) {
        const auto* system = dynamic_cast<const std::system_error*>(&other);
        if (system != nullptr && system->code() == std::errc::resource_unavailable_try_again) {
            return tr(
                "The system has no thread to spare for that. Close other programs, and try again.");
        }
        return tr("That could not be done: %1").arg(QString::fromLocal8Bit(other.what()));
    }
}

}  // namespace gomoku
