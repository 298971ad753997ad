#include "app/desktop/network/network_commands.h"

#include <QClipboard>
#include <QDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

#include "app/control/base/text.h"
#include "app/control/network/host.h"
#include "app/control/network/names.h"
#include "app/control/network/network_words.h"
#include "app/desktop/look/dialogs.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Asks for the link to a friend's game. It stays open until the host has accepted the connection,
/// so that it can show an error.
class JoinDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(JoinDialog)

public:
    JoinDialog(Guest& guest, const Host& host, Settings& settings, QWidget* parent);

private:
    [[nodiscard]] bool isOwnLink(const QString& text) const;

    void join();
    void showProgress(const QString& text, bool isProblem);

    Guest& guest_;
    const Host& host_;
    Settings& settings_;
    QLineEdit* link_ = named("link", new QLineEdit);
    QLineEdit* name_ = named("name", new QLineEdit);
    QLabel* progress_ = makeLabel(TextStyle::Quiet);
    QPushButton* join_ = nullptr;
};

JoinDialog::JoinDialog(Guest& guest, const Host& host, Settings& settings, QWidget* parent)
    : QDialog(parent), guest_(guest), host_(host), settings_(settings) {
    setWindowTitle(tr("Join a game"));
    link_->setPlaceholderText(tr("Paste the link that your friend sent"));
    const QString copied = QGuiApplication::clipboard()->text().left(2000);
    const auto found = remote::findLink(copied.toStdString());
    if (found && !isOwnLink(copied)) link_->setText(toQString(toText(*found)));
    name_->setPlaceholderText(tr("Name (optional)"));
    name_->setMaxLength(longestRemoteName);
    name_->setText(settings.value("guestName").toString());
    progress_->setAlignment(Qt::AlignTop);
    progress_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    showProgress(
        tr("You must be on the same network or VPN as the host. The connection is not encrypted."),
        false);

    QDialogButtonBox* buttons = makeButtonBox(*this, QDialogButtonBox::Cancel);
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
    addWidgets(*layout, {progress_, buttons});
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

NetworkCommands::NetworkCommands(Workspace& workspace, CurrentGame& controller, Settings& settings,
                                 Notices& notices, QWidget* parent)
    : CommandGroup(nullptr, parent),
      controller_(controller),
      notices_(notices),
      host_(new Host(controller, this)),
      guest_(new Guest(controller, this,
                       [&workspace](const auto& begin) { workspace.startGame(begin); })) {
    connect(joinGameAction, &QAction::triggered, this,
            [this, &settings] { present(new JoinDialog(*guest_, *host_, settings, window())); });
    connect(invitationAction, &QAction::triggered, this, [this] { showInvitation(true); });
    connect(askForHelpAction, &QAction::triggered, this,
            [this] { controller_->submit(SeatRequest::Help); });
    connect(leaveGameAction, &QAction::triggered, this, &NetworkCommands::leave);

    connect(host_, &Host::invited, this, [this] {
        // At the start, the board keeps the keyboard.
        const bool takesFocus = window()->isVisible();
        // Later, because the window may not be on show yet, or New game may still be closing.
        QTimer::singleShot(0, this, [this, takesFocus] { showInvitation(takesFocus); });
    });
    connect(guest_, &Guest::remarked, &notices_, &Notices::showNews);
    connect(&controller_, &CurrentGame::declined, this, [this](SeatRequest request, Seat asker) {
        const LiveGame& live = controller_->live();
        if (live.isOverNetwork() && live.isAtThisBoard(asker))
            notices_.showNews(NetworkWords::declined(request));
    });
    connect(&controller_, &CurrentGame::helpRefused, this,
            [this] { notices_.showNews(NetworkWords::helpIsOff()); });
    controller_.onAnyOf({&GameSignals::modeChanged, &GameSignals::seatsChanged,
                         &GameSignals::turnChanged, &GameSignals::helpAllowedChanged},
                        this, [this] { updateActions(); });
    connect(host_, &Host::changed, this, &NetworkCommands::updateActions);
    updateActions();
}

void NetworkCommands::updateActions() {
    invitationAction->setEnabled(host_->isListening());
    askForHelpAction->setEnabled(controller_->live().canAsk(SeatRequest::Help));
    leaveGameAction->setEnabled(controller_->live().isOverNetwork());
}

void NetworkCommands::showInvitation(bool takesFocus) {
    if (!host_->isListening()) return;
    if (!invitation_ || invitation_->isHidden())
        invitation_ = new InvitationDialog(*host_, controller_, window());
    invitation_->setAttribute(Qt::WA_ShowWithoutActivating, !takesFocus);
    invitation_->show();
    invitation_->raise();
}

/// Gives each remote player's seat to a person at this computer, so the game stays on the board.
void NetworkCommands::leave() {
    for (const Seat seat : seats) {
        if (controller_->live().players()[seat].remote) controller_->setPlayer(seat, Player{});
    }
}

}  // namespace gomoku
