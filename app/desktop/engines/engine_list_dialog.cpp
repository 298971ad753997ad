#include "app/desktop/engines/engine_list_dialog.h"

#include <QFormLayout>
#include <QProcess>
#include <QPushButton>

#include "app/desktop/look/form_parts.h"

namespace gomoku {
namespace {

/// The reverse of `QProcess::splitCommand`.
QString joined(QStringList arguments) {
    for (QString& argument : arguments) {
        argument.replace('"', R"(""")");
        if (argument.contains(' ')) argument = '"' + argument + '"';
    }
    return arguments.join(' ');
}

}  // namespace

EngineListDialog::EngineListDialog(Settings& settings, QWidget* parent)
    : QDialog(parent), engines_(userEngines(settings)) {
    setWindowTitle(tr("Engines"));
    for (const EngineProgram& program : engines_) list_->addItem(program.name());
    list_->setAccessibleName(windowTitle());
    name_->setObjectName("name");
    name_->setMaxLength(60);
    path_->setReadOnly(true);
    arguments_->setPlaceholderText(tr("Optional. Put quotes round any that hold spaces."));
    auto* buttons = makeButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    remove_ = buttons->addButton(tr("Remove from the list"), QDialogButtonBox::ResetRole);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 18, 20, 16);
    form->setSpacing(10);
    form->addRow(list_);
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Program"), path_);
    form->addRow(tr("Arguments"), arguments_);
    form->addRow(buttons);
    resize(fontInfo().pixelSize() * QSize(38, 24));

    connect(list_, &QListWidget::currentRowChanged, this, &EngineListDialog::showChosen);
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        EngineProgram& program = engines_.at(list_->currentRow());
        program.label = text.simplified();
        list_->currentItem()->setText(program.name());
    });
    connect(arguments_, &QLineEdit::textEdited, this, [this](const QString& text) {
        engines_.at(list_->currentRow()).arguments = QProcess::splitCommand(text);
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        const int row = list_->currentRow();
        delete list_->item(row);
        removed_.push_back(originals_.at(row));
        originals_.erase(originals_.begin() + row);
        engines_.erase(engines_.begin() + row);
        showChosen();
    });
    connect(this, &QDialog::accepted, this, [this, &settings] {
        changeUserEngines(settings, [this](EnginePrograms& engines) { applyTo(engines); });
    });
    list_->setCurrentRow(0);
}

void EngineListDialog::applyTo(EnginePrograms& engines) const {
    for (const EngineProgram& program : removed_) std::erase(engines, program);
    for (EngineProgram& program : engines) {
        const auto original = std::ranges::find(originals_, program);
        if (original != originals_.end()) program = engines_.at(original - originals_.begin());
    }
}

void EngineListDialog::showChosen() {
    const int row = list_->currentRow();
    const EngineProgram program = row >= 0 ? engines_.at(row) : EngineProgram{};
    name_->setText(program.name());
    name_->setEnabled(row >= 0);
    path_->setText(program.path);
    arguments_->setText(joined(program.arguments));
    arguments_->setEnabled(row >= 0);
    remove_->setEnabled(row >= 0);
}

}  // namespace gomoku
