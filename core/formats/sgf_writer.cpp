#include <algorithm>
#include <utility>

#include "core/formats/reading.h"
#include "core/formats/sgf_syntax.h"
#include "core/formats/write.h"

namespace gomoku::formats {
namespace {

constexpr std::size_t lineWidth = 76;

class SgfWriter {
public:
    explicit SgfWriter(const Record& record) : record_(record), tree_(record.tree) {}

    std::string write() && {
        text_ = "(;";
        writeHeader();
        writeNotes(tree_.notes(NodeId::Root));
        breakLine();
        for (auto id = tree_.firstChild(NodeId::Root); id; id = tree_.nextInWalk(*id)) {
            if (text_.size() - lineStart_ > lineWidth) breakLine();
            text_ += isVariation(*id) ? "(;" : ";";
            writeAction(tree_.action(*id));
            if (tree_.hasNotes(*id)) writeNotes(tree_.notes(*id));
            if (!tree_.firstChild(*id)) closeVariationsEndingAt(*id);
        }
        text_ += ")\n";
        return std::move(text_);
    }

private:
    [[nodiscard]] bool isVariation(NodeId id) const {
        return tree_.nextSibling(id) || tree_.firstChild(*tree_.parent(id)) != id;
    }

    void closeVariationsEndingAt(NodeId leaf) {
        for (NodeId id = leaf; id != NodeId::Root; id = *tree_.parent(id)) {
            if (isVariation(id)) text_ += ')';
            if (tree_.nextSibling(id)) return;
        }
    }

    void breakLine() {
        text_ += '\n';
        lineStart_ = text_.size();
    }

    void property(std::string_view name, std::string_view value) {
        text_.append(name).append(1, '[').append(value).append(1, ']');
    }

    void writeHeader() {
        const Rules& rules = record_.rules;
        const GameInfo& info = record_.info;
        text_ += "GM[4]FF[4]CA[UTF-8]AP[Gomoku]";
        const std::string columns = std::to_string(rules.size.columns);
        property("SZ", rules.size.columns == rules.size.rows
                           ? columns
                           : columns + ':' + std::to_string(rules.size.rows));
        property("RU",
                 info.rulesName.empty() ? std::string(toText(rules.winRule)) : sgf::escaped(info.rulesName));
        if (!info.rulesName.empty()) property(sgf::winRuleProperty, toText(rules.winRule));
        if (rules.winLength != 5) property(sgf::winLengthProperty, std::to_string(rules.winLength));
        if (rules.foulPolicy == FoulPolicy::Lose) property(sgf::foulProperty, "lose");
        if (rules.opening != OpeningRule::Free) property(sgf::openingProperty, toText(rules.opening));
        for (const auto& [name, field] : sgf::textFields(info)) {
            if (!field->empty()) property(name, sgf::escaped(*field));
        }
        if (info.result) property("RE", sgf::resultValue(*info.result));
    }

    void writeAction(Action action) {
        if (action.kind() == Action::Kind::None) return;
        const auto [name, value] = sgf::actionProperty(action, record_.rules.size);
        property(name, value);
    }

    void writeNotes(const Notes& notes) {
        const Size size = record_.rules.size;
        using Kind = std::pair<std::string_view, std::optional<Colour>>;
        for (const Kind& kind :
             {Kind{"AB", Colour::Black}, Kind{"AW", Colour::White}, Kind{"AE", std::nullopt}}) {
            std::string_view name = kind.first;
            for (const SetUpStone& stone : notes.setUp) {
                if (stone.stone == kind.second)
                    property(std::exchange(name, {}), sgf::pointValue(stone.point, size));
            }
        }
        if (notes.turn) property("PL", notes.turn == Colour::Black ? "B" : "W");
        for (std::size_t kind = 0; kind < sgf::markProperties.size(); ++kind) {
            std::string_view name = sgf::markProperties[kind];
            for (const Mark& mark : notes.marks) {
                if (mark.kind != static_cast<Mark::Kind>(kind)) continue;
                const std::string label =
                    mark.kind == Mark::Kind::Label ? ':' + sgf::escaped(mark.label) : "";
                property(std::exchange(name, {}), sgf::pointValue(mark.point, size) + label);
            }
        }
        if (!notes.comment.empty()) property("C", sgf::escaped(notes.comment));
        if (!notes.review.empty()) property(sgf::reviewProperty, sgf::escaped(notes.review));
        for (const ForeignProperty& foreign : notes.foreign) {
            // A result that we could not read gives way to one that has been set since.
            if (foreign.name == "RE" && record_.info.result && &notes == &tree_.notes(NodeId::Root)) continue;
            std::string_view name = foreign.name;
            for (const std::string& value : foreign.values) property(std::exchange(name, {}), value);
        }
    }

    const Record& record_;
    const GameTree& tree_;
    std::string text_;
    std::size_t lineStart_ = 0;
};

}  // namespace

std::string writeSgf(const Record& record) {
    return SgfWriter(record).write();
}

}  // namespace gomoku::formats
