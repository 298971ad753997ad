#pragma once

#include <QGraphicsObject>

#include "app/desktop/board/board_scene.h"
#include "core/database/lookup_result.h"

namespace gomoku {

/// The explorer's moves on the board: a square tag on each point, with its games, score and label.
class MoveTags final : public QGraphicsObject {
    Q_OBJECT

public:
    struct Tag {
        Point point;
        QString games;
        QString score;
        QString label;
        bool isRare = false;  ///< Its figures show only while it is pointed at.
        bool isInLibrary = false;
        bool hasComment = false;
    };

    /// The item adds itself to `scene`, which owns it.
    explicit MoveTags(BoardScene& scene);

    [[nodiscard]] const std::vector<Tag>& tags() const { return tags_; }

    /// @pre The most played come first.
    void setMoves(const std::vector<LookupMove>& moves, Colour mover);
    void setEmphasised(std::optional<Point> point);

    /// Tags give way to an analysis, so they must be painted again when the picture changes.
    void repaintTags();

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintTag(QPainter& painter, const Tag& tag) const;
    void paintCorners(QPainter& painter, const Tag& tag, const QRectF& box) const;

    const BoardScene& scene_;
    std::vector<Tag> tags_;
    std::optional<Point> emphasised_;
};

}  // namespace gomoku
