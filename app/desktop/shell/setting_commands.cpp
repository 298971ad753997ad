#include "app/desktop/shell/setting_commands.h"

#include <QActionGroup>
#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>

#include "app/control/base/text.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/documents/encoding_dialog.h"
#include "app/desktop/look/dialogs.h"
#include "app/desktop/look/setting_boxes.h"
#include "app/desktop/look/theme.h"
#include "app/desktop/look/tiles.h"
#include "app/desktop/look/widgets.h"
#include "app/render/diagram.h"
#include "core/formats/encoding.h"

namespace gomoku {

/// Every preference but the language. Each change takes effect at once.
class SettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SettingsDialog)

public:
    SettingsDialog(Settings& settings, QWidget* parent) : QDialog(parent), settings_(settings) {
        using enum Settings::Switch;
        setWindowTitle(tr("Settings"));
        setProperty("role", "sheet");
        auto* form = new QFormLayout(this);
        form->setSizeConstraint(QLayout::SetFixedSize);
        form->setContentsMargins(22, 18, 22, 16);
        form->setSpacing(12);
        form->addRow(tr("Board"), makeBoards());
        form->addRow(tr("Theme"), makeThemes());
        form->addRow(tr("Show"), makeBoxes({Coordinates, MoveNumbers, HighContrast, Animation}));
        QLayout* playing = makeBoxes({Sound, ConfirmMoves, MarkThreats, WarnOfLoss});
        auto* ponder = named("ponder", new QCheckBox(tr("Let level 8 think on my time")));
        ponder->setChecked(settings.ponders());
        connect(ponder, &QCheckBox::toggled, &settings, &Settings::setPonders);
        playing->addWidget(ponder);
        form->addRow(tr("Playing"), playing);
        form->addRow(tr("Encoding of older files"), makeEncodings());
        form->addRow(makeButtonBox(*this, QDialogButtonBox::Close));
        setFocus();
    }

private:
    [[nodiscard]] QLayout* makeBoxes(std::initializer_list<Settings::Switch> switches) {
        auto* column = new QVBoxLayout;
        column->setSpacing(5);
        for (const Settings::Switch which : switches) {
            QCheckBox* box = SettingBoxes::make(which, settings_);
            connect(box, &QCheckBox::toggled, this,
                    [this, which](bool isOn) { settings_.setOn(which, isOn); });
            column->addWidget(box);
        }
        return column;
    }

    [[nodiscard]] QLayout* makeBoards() {
        using Material = BoardSurface::Material;
        BoardPicture sample{.board = Board(Size{5, 5})};
        sample.board.set({2, 2}, Colour::Black);
        sample.board.set({3, 3}, Colour::White);
        auto* row = new QHBoxLayout;
        auto* group = new QButtonGroup(this);
        for (const auto& [name, text] : {std::pair("wood", tr("Wood")),
                                         {"paper", tr("Paper", "a board")},
                                         {"slate", tr("Slate")}}) {
            const auto material = static_cast<Material>(row->count());
            const QImage picture = thumbnail(sample, 200, {material});
            auto* tile = new Tile(name, text, {}, new IconView(4.5, QPixmap::fromImage(picture)));
            tile->setCheckable(true);
            tile->setChecked(boardSurface(settings_).material == material);
            group->addButton(tile, row->count());
            row->addWidget(tile, 1);
        }
        connect(group, &QButtonGroup::idToggled, this, [this](int id, bool isChecked) {
            if (isChecked) setBoardMaterial(settings_, static_cast<Material>(id));
        });
        return row;
    }

    [[nodiscard]] QWidget* makeThemes() {
        auto* themes = named("theme", new QComboBox);
        themes->addItems({tr("As the system"), tr("Light"), tr("Dark")});
        themes->setCurrentIndex(static_cast<int>(settings_.theme()));
        connect(themes, &QComboBox::currentIndexChanged, this, [this](int index) {
            applyTheme(static_cast<Theme>(index));
            settings_.setTheme(static_cast<Theme>(index));
        });
        return themes;
    }

    [[nodiscard]] QWidget* makeEncodings() {
        auto* encodings = named("olderEncoding", new QComboBox);
        for (const std::string_view name : formats::usualEncodings) {
            if (!name.starts_with("UTF"))
                encodings->addItem(EncodingDialog::describe(toQString(name)), toQString(name));
        }
        const QString chosen = settings_.olderEncoding();
        encodings->setCurrentIndex(encodings->findData(
            chosen.isEmpty() ? toQString(formats::defaultOlderEncoding) : chosen));
        connect(encodings, &QComboBox::currentIndexChanged, this, [this, encodings] {
            settings_.setOlderEncoding(encodings->currentData().toString());
        });
        return encodings;
    }

    Settings& settings_;
};

SettingCommands::SettingCommands(Settings& settings, Translations& translations, QWidget* parent)
    : CommandGroup(nullptr, parent) {
    const auto bindSwitch = [&](QAction* action, Settings::Switch which) {
        action->setCheckable(true);
        const auto follow = [&settings, action, which] {
            action->setChecked(settings.isOn(which));
        };
        follow();
        connect(&settings, &Settings::changed, action, follow);
        connect(action, &QAction::triggered, this,
                [&settings, which](bool on) { settings.setOn(which, on); });
    };
    bindSwitch(coordinatesAction, Settings::Switch::Coordinates);
    bindSwitch(moveNumbersAction, Settings::Switch::MoveNumbers);
    connect(settingsAction, &QAction::triggered, this,
            [this, &settings] { present(new SettingsDialog(settings, window())); });

    auto* languageGroup = new QActionGroup(this);
    const auto addLanguage = [&](const char* name, Language language) {
        QAction* action = add({name});
        connect(action, &QAction::triggered, this, [&settings, &translations, language] {
            translations.setLanguage(language);
            settings.setLanguage(language);
        });
        action->setText(nativeName(language));
        action->setCheckable(true);
        action->setChecked(translations.language() == language);
        languageMenu->addAction(languageGroup->addAction(action));
    };
    addLanguage("chinese", Language::Chinese);
    addLanguage("english", Language::English);

    prepareTheme();
}

}  // namespace gomoku
