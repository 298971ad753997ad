#include "app/desktop/network/invitation_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

#include "app/control/base/text.h"
#include "app/control/network/network_words.h"
#include "app/control/play/words.h"
#include "app/desktop/look/dialogs.h"

#ifdef GOMOKU_HAS_QRCODEGEN
#include <qrcodegen.hpp>
#endif

namespace gomoku {

QrCode::QrCode() {
    setFixedSize(216, 216);
}

void QrCode::setText([[maybe_unused]] const QString& text) {
#ifdef GOMOKU_HAS_QRCODEGEN
    constexpr int quietZone = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * quietZone;
    modules_ = QImage(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            modules_.setPixelColor(
                x, y, code.getModule(x - quietZone, y - quietZone) ? Qt::black : Qt::white);
        }
    }
    update();
#else
    hide();
#endif
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    if (modules_.isNull()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(rect(), 9, 9);

    // Modules of whole pixels stay sharp.
    const int side = width() / modules_.width() * modules_.width();
    const int margin = (width() - side) / 2;
    painter.drawImage(QRect(margin, margin, side, side), modules_);
}

InvitationDialog::InvitationDialog(Host& host, const CurrentGame& controller, QWidget* parent)
    : QDialog(parent), host_(host), controller_(controller) {
    setObjectName("invitationDialog");
    setWindowTitle(tr("Invite a friend"));
    setAttribute(Qt::WA_DeleteOnClose);
    tabs_->setAccessibleName(tr("Which link"));
    tabs_->setDrawBase(false);
    code_->setAccessibleName(tr("The link as a QR code"));

    auto* top = new QHBoxLayout;
    top->setSpacing(18);
    top->addWidget(code_, 0, Qt::AlignTop);
    top->addLayout(makeLinkColumn(), 1);
    QLabel* checksHeading = makeLabel(TextStyle::Heading);
    checksHeading->setText(tr("If nobody arrives"));
    QDialogButtonBox* buttons = makeButtonBox(*this, QDialogButtonBox::Close);
    QPushButton* again = buttons->addButton(tr("New invitation"), QDialogButtonBox::ResetRole);
    again->setObjectName("newInvitation");
    again->setToolTip(tr("Makes new links. The old ones stop working."));

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(22, 20, 22, 18);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addSpacing(4);
    addWidgets(*layout, {checksHeading, checks_, buttons});
    copy_->setDefault(true);
    copy_->setFocus();

    connect(tabs_, &QTabBar::currentChanged, this, &InvitationDialog::showLink);
    connect(again, &QPushButton::clicked, this,
            [this] { host_.invite(address_->currentData().toString()); });
    connect(address_, &QComboBox::activated, this, [this] {
        const QString chosen = address_->currentData().toString();
        if (chosen != host_.address()) host_.invite(chosen);
    });
    connect(&host, &Host::changed, this, &InvitationDialog::refresh);
    connect(&controller, &CurrentGame::turnChanged, this, [this] {
        const bool haveAllCome = wasAnyoneAwaited_ && !isAnyoneAwaited();
        wasAnyoneAwaited_ = isAnyoneAwaited();
        if (haveAllCome) close();
    });
    refresh();
}

QLayout* InvitationDialog::makeLinkColumn() {
    link_->setAccessibleName(tr("Link"));
    link_->setReadOnly(true);
    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(link_->text());
        copy_->setText(tr("Copied"));
    });
    copy_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Copied")) + 36);
    QHBoxLayout* linkRow = makeRow({{link_, 1}, {copy_}});

    auto* addressLabel = new QLabel(tr("This computer's address"));
    addressLabel->setBuddy(address_);
    QHBoxLayout* addressRow = makeRow({{addressLabel}, {address_, 1}});
    QLabel* conditions = makeLabel(TextStyle::Quiet);
    conditions->setText(NetworkWords::conditions());
    purpose_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStrut(fontInfo().pixelSize() * 32);
    addWidgets(*column, {tabs_, purpose_});
    column->addLayout(linkRow);
    column->addLayout(addressRow);
    addWidgets(*column, {warning_, conditions});
    column->addStretch();
    return column;
}

bool InvitationDialog::isAnyoneAwaited() const {
    return std::ranges::any_of(
        seats, [this](Seat seat) { return controller_->live().presence(seat) != Presence::Here; });
}

void InvitationDialog::refresh() {
    if (!host_.isListening()) {
        close();
        return;
    }
    wasAnyoneAwaited_ = isAnyoneAwaited();
    const bool isUpToDate = tabs_->tabData(tabs_->count() - 1) == host_.watchLink();
    if (isUpToDate) return;

    while (tabs_->count() > 0) tabs_->removeTab(0);
    for (const Seat seat : seats) {
        if (host_.link(seat).isEmpty()) continue;
        const bool isOnlySeat = host_.link(opponent(seat)).isEmpty();
        tabs_->setTabData(tabs_->addTab(isOnlySeat ? tr("To play") : Words::seat(seat)),
                          host_.link(seat));
    }
    tabs_->setTabData(tabs_->addTab(tr("To watch")), host_.watchLink());
    showLink();

    address_->clear();
    for (const remote::Address& address : host_.addresses()) {
        const QString number = toQString(address.number);
        address_->addItem(
            address.adapter.empty() ? number : number + " · " + toQString(address.adapter), number);
    }
    address_->setCurrentIndex(address_->findData(host_.address()));
    address_->setEnabled(address_->count() > 1);
    setTextOrHide(*warning_, NetworkWords::loopbackWarning(host_.watchLink()));
    checks_->setText("• " + NetworkWords::checks(host_.watchLink()).join("\n• "));
}

void InvitationDialog::showLink() {
    const QString link = tabs_->tabData(tabs_->currentIndex()).toString();
    purpose_->setText(link == host_.watchLink()
                          ? tr("Whoever has this link can watch the game, but never play.")
                          : tr("Your friend scans the code, or opens the link in a browser. There "
                               "is nothing to install."));
    link_->setText(link);
    link_->setCursorPosition(0);
    code_->setText(link);
    copy_->setText(tr("Copy"));
}

}  // namespace gomoku
