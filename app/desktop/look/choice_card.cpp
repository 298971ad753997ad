#include "app/desktop/look/choice_card.h"

namespace gomoku {

ChoiceCard::ChoiceCard() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 11);
    layout->setSpacing(3);
    layout->addWidget(heading_);
    layout->addWidget(text_);
    layout->addLayout(grid_);
    grid_->setSpacing(5);
}

void ChoiceCard::ask(const QString& heading, const QString& text,
                     const std::vector<Choice>& choices, int perRow) {
    choices_ = choices;
    heading_->setText(heading);
    text_->setText(text);
    text_->setVisible(!text.isEmpty());
    grid_->setContentsMargins(0, choices.empty() ? 0 : 5, 0, 0);
    while (buttons_.size() < choices.size()) {
        auto* button = new QPushButton(this);
        button->setFocusPolicy(Qt::TabFocus);
        button->setProperty("snug", true);
        connect(button, &QPushButton::clicked, this, [this, index = buttons_.size()] {
            const std::function<void()> chosen = choices_.at(index).chosen;
            focusPage(*this);
            chosen();
        });
        buttons_.push_back(button);
    }
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        QPushButton* button = buttons_[index];
        grid_->removeWidget(button);
        if (index < std::ssize(choices)) {
            button->setObjectName(choices[index].name);
            button->setText(choices[index].text);
            setStyleProperty(*button, "role", choices[index].isPrimary ? "primary" : "");
            grid_->addWidget(button, index / perRow, index % perRow);
        }
        button->setVisible(index < std::ssize(choices));
    }
    if (parentWidget() != nullptr) show();
}

}  // namespace gomoku
