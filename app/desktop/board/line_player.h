#pragma once

#include <QObject>
#include <QTimer>

#include "app/control/base/settings.h"
#include "app/render/board_picture.h"

namespace gomoku {

/// Brings out a line of play one ghost stone at a time, or all at once if animation is off.
class LinePlayer : public QObject {
    Q_OBJECT

public:
    explicit LinePlayer(const Settings& settings);

    [[nodiscard]] bool isShowing() const { return shown_ > 0; }
    [[nodiscard]] std::vector<BoardPicture::Stone> stones() const {
        return {line_.begin(), line_.begin() + shown_};
    }

    void play(const std::vector<Point>& line, Colour first);
    void clear();

signals:
    void changed();

private:
    void showUpTo(std::ptrdiff_t count);

    const Settings& settings_;
    std::vector<BoardPicture::Stone> line_;
    std::ptrdiff_t shown_ = 0;
    QTimer timer_;
};

}  // namespace gomoku
