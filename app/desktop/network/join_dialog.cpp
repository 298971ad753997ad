#include "app/desktop/network/join_dialog.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>

#include "app/control/base/text.h"
#include "app/control/network/names.h"
#include "app/control/network/network_words.h"
#include "app/desktop/look/form_parts.h"

namespace gomoku {

JoinDialog::JoinDialog(Guest& guest, const Host& host, Settings& settings, QWidget* parent)
    : QDialog(parent), guest_(guest), host_(host), settings_(settings) {
    setWindowTitle(tr("Join a game"));
    link_->setObjectName("link");
    link_->setPlaceholderText(tr("Paste the link that your friend sent"));
    const QString copied = QGuiApplication::clipboard()->text().left(2000);
    const auto found = remote::findLink(copied.toStdString());
    if (found && !isOwnLink(copied)) link_->setText(toQString(toText(*found)));
    name_->setObjectName("name");
    name_->setPlaceholderText(tr("Name (optional)"));
    name_->setMaxLength(longestRemoteName);
    name_->setText(settings.value("guestName").toString());
    progress_->setAlignment(Qt::AlignTop);
    progress_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    showProgress(
        tr("You must be on the same network or VPN as the host. The connection is not encrypted."),
        false);

    QDialogButtonBox* buttons = makeButtons(*this, QDialogButtonBox::Cancel);
    join_ = buttons->addButton(tr("Join"), QDialogButtonBox::ActionRole);
    join_->setObjectName("join");
    auto* form = new QFormLayout;
    form->setSpacing(10);
    form->addRow(tr("Link"), link_);
    form->addRow(tr("Your name"), name_);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(22, 20, 22, 18);
    layout->setSpacing(12);
    layout->addStrut(fontInfo().pixelSize() * 38);
    layout->addLayout(form);
    layout->addWidget(progress_);
    layout->addWidget(buttons);
    join_->setDefault(true);

    connect(join_, &QPushButton::clicked, this, &JoinDialog::join);
    connect(this, &QDialog::rejected, &guest, &Guest::cancelJoining);
    connect(&guest, &Guest::joined, this, &QDialog::accept);
    connect(&guest, &Guest::joinFailed, this, [this](const QString& message) {
        showProgress(message, true);
        join_->setEnabled(true);
        link_->setFocus();
    });
}

bool JoinDialog::isOwnLink(const QString& text) const {
    const auto link = remote::findLink(text.toStdString());
    const QString own = host_.watchLink() + host_.link(Seat::First) + host_.link(Seat::Second);
    return link && own.contains(toQString(link->secret));
}

void JoinDialog::join() {
    if (isOwnLink(link_->text())) {
        showProgress(tr("That is this window's own invitation. Send it to your friend."), true);
        return;
    }
    settings_.set("guestName", name_->text());
    join_->setEnabled(false);
    showProgress(tr("Connecting…"), false);
    guest_.join(link_->text(), name_->text());
}

void JoinDialog::showProgress(const QString& text, bool isProblem) {
    progress_->setText(text);
    setStyleProperty(*progress_, "role", isProblem ? "problem" : "quiet");
}

}  // namespace gomoku
