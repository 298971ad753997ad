#pragma once

#include <functional>
#include <vector>

#include <QGridLayout>
#include <QPushButton>

#include "app/desktop/look/questions.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// A heading, a few sentences and some buttons: a question that is asked in place.
class ChoiceCard : public Card {
public:
    ChoiceCard();

    /// Also shows the card.
    void ask(const QString& heading, const QString& text, const std::vector<Choice>& choices = {},
             int perRow = 3);

private:
    QLabel* heading_ = makeLabel(TextStyle::Heading);
    QLabel* text_ = makeLabel();
    QGridLayout* grid_ = new QGridLayout;
    /// Reused, because one of them may be what led to the next question.
    std::vector<QPushButton*> buttons_;
    std::vector<Choice> choices_;
};

}  // namespace gomoku
