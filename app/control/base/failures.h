#pragma once

#include <exception>

#include <QCoreApplication>
#include <QString>

namespace gomoku {

/// Our own code throws nothing, so an exception means that the system has run short of something.
struct Failures {
    Q_DECLARE_TR_FUNCTIONS(Failures)

public:
    /// @pre `error` holds a `std::exception`.
    [[nodiscard]] static QString describe(const std::exception_ptr& error);
};

}  // namespace gomoku
