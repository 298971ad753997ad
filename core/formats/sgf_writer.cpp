#include <algorithm>
#include <map>
#include <utility>

#include "core/formats/sgf_syntax.h"
#include "core/formats/write.h"

namespace gomoku::formats {
namespace sgf {
namespace {

/// `name` as FF[4] allows it, in capitals only.
std::string legalName(std::string_view name) {
    constexpr std::array<std::string_view, 10> digitNames{"ZERO", "ONE", "TWO",   "THREE", "FOUR",
                                                          "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"};
    if (!name.empty() && std::ranges::all_of(name, isCapital)) return std::string(name);
    if (name == "5A") return std::string(fifthMovesProperty);
    std::string legal = "XX";
    for (const char letter : name) {
        if (isLetter(letter)) legal += toUpper(letter);
        if (isDigit(letter)) legal += digitNames[letter - '0'];
    }
    return legal;
}

/// Writes the properties of one node.
class PropertyWriter {
public:
    PropertyWriter(std::string& text, Size size) : text_(text), size_(size) {}

    /// Values of one name that follow each other make one property.
    void write(std::string_view name, std::string_view value) {
        if (name != lastName_) text_ += name;
        lastName_ = name;
        text_.append(1, '[').append(value).append(1, ']');
    }

    void writeAction(Action action) {
        if (action.kind() == Action::Kind::None) return;
        const auto [name, value] = actionProperty(action, size_);
        write(name, value);
    }

    void writeSetUp(const Notes& notes) {
        using Kind = std::pair<std::string_view, std::optional<Colour>>;
        for (const auto& [name, colour] :
             {Kind{"AB", Colour::Black}, Kind{"AW", Colour::White}, Kind{"AE", std::nullopt}}) {
            for (const SetUpStone& stone : notes.setUp) {
                if (stone.stone == colour) write(name, toSgfText(stone.point, size_));
            }
        }
        if (notes.turn) write("PL", notes.turn == Colour::Black ? "B" : "W");
    }

    /// Writes all the notes but the set-up. No name may come twice in a node, so a foreign property
    /// whose name is in `taken` gets "XX" before it.
    void writeRemarks(const Notes& notes, std::string_view comment,
                      std::vector<std::string_view> taken = {}) {
        std::vector<ForeignProperty> foreign = gathered(notes.foreign);
        for (std::size_t kind = 0; kind < markProperties.size(); ++kind) {
            for (const Mark& mark : notes.marks) {
                if (mark.kind == static_cast<Mark::Kind>(kind))
                    write(markProperties[kind], markValue(mark));
            }
            // Marks that could not be read join the others of their kind.
            const auto unread =
                std::ranges::find(foreign, markProperties[kind], &ForeignProperty::name);
            if (unread == foreign.end() || lastName_ != markProperties[kind]) continue;
            for (const std::string& value : unread->values) write(markProperties[kind], value);
            foreign.erase(unread);
        }
        if (!comment.empty()) write("C", escaped(comment));
        if (!notes.review.empty()) write(reviewProperty, escaped(notes.review));
        if (notes.turn) taken.emplace_back("PL");
        // These did not count when they were read, and must not change the rules by being saved.
        taken.insert(taken.end(), {"RU", openingProperty});
        for (const ForeignProperty& property : foreign) {
            const bool isTaken = std::ranges::find(taken, property.name) != taken.end();
            const std::string name = isTaken ? "XX" + property.name : property.name;
            for (const std::string& value : property.values) write(name, value);
        }
    }

private:
    /// Under legal names, each once.
    static std::vector<ForeignProperty> gathered(const std::vector<ForeignProperty>& properties) {
        std::vector<ForeignProperty> all;
        std::map<std::string, std::size_t> indices;
        for (const ForeignProperty& property : properties) {
            const auto [found, isNew] = indices.emplace(legalName(property.name), all.size());
            if (isNew) all.push_back({found->first, {}});
            std::vector<std::string>& values = all[found->second].values;
            values.insert(values.end(), property.values.begin(), property.values.end());
        }
        return all;
    }

    [[nodiscard]] std::string markValue(const Mark& mark) const {
        std::string value = toSgfText(mark.point, size_);
        if (mark.kind != Mark::Kind::Label) return value;
        value += ':';
        for (const char letter : escaped(mark.label)) {
            if (letter == ':') value += '\\';
            value += letter;
        }
        return value;
    }

    std::string& text_;
    Size size_;
    std::string lastName_;
};

std::vector<std::string> computerValues(const GameInfo& info) {
    std::vector<std::string> values;
    for (const Colour colour : colours) {
        if (const auto& computer = info.computers[colour])
            values.push_back((colour == Colour::Black ? "B:" : "W:") + computer->toText());
    }
    // Without the property, a reader would take a person of such a name for the computer.
    const bool isMisleading = ComputerPlayer::named(info.players[Colour::Black]) ||
                              ComputerPlayer::named(info.players[Colour::White]);
    if (values.empty() && isMisleading) values.emplace_back();
    return values;
}

/// Gives the names that it has written, of those that a record may also hold as foreign.
std::vector<std::string_view> writeHeader(PropertyWriter& writer, const Record& record) {
    const Rules& rules = record.rules;
    const GameInfo& info = record.info;
    std::vector<std::string_view> names;
    const auto write = [&](std::string_view name, std::string_view value) {
        writer.write(name, value);
        names.push_back(name);
    };
    write("GM", "4");
    write("FF", "4");
    write("CA", "UTF-8");
    write("AP", "Gomoku:" GOMOKU_VERSION);
    const std::string columns = std::to_string(rules.size.columns);
    write("SZ", rules.size.columns == rules.size.rows
                    ? columns
                    : columns + ':' + std::to_string(rules.size.rows));
    if (!info.rulesName.empty()) write("RU", escaped(info.rulesName));
    // An assumption must not become a fact by being saved.
    if (!record.isRuleAssumed)
        write(info.rulesName.empty() ? "RU" : winRuleProperty, toText(rules.winRule));
    if (rules.winLength != 5) write(winLengthProperty, std::to_string(rules.winLength));
    if (rules.foulPolicy == FoulPolicy::Lose) write(foulProperty, "lose");
    if (rules.opening != OpeningRule::Free) write(openingProperty, toText(rules.opening));
    for (const auto& [name, field] : textFields(info)) {
        if (!field->empty()) write(name, escaped(*field));
    }
    if (info.result) write("RE", resultValue(*info.result));
    for (const std::string& value : computerValues(info)) write(computerProperty, value);
    return names;
}

/// Writes a record as SGF, in pre-order and without recursion. Each move and each set-up gets a
/// node of the file. RenLib stops at any other kind of node, so those are embedded in the node
/// before them: see `embeddedNodeProperty`.
class GameWriter {
public:
    explicit GameWriter(const Record& record) : record_(record), tree_(record.tree) {}

    std::string write() && {
        text_ = "(";
        writeNode({});
        breakLine();
        while (!waiting_.empty()) {
            const std::optional<Descendant> next = waiting_.back();
            waiting_.pop_back();
            if (!next) {
                text_ += ')';
                continue;
            }
            if (text_.size() - lineStart_ > lineWidth) breakLine();
            if (next->isVariation) {
                text_ += '(';
                waiting_.emplace_back();
            }
            writeNode(*next);
        }
        text_ += ")\n";
        return std::move(text_);
    }

private:
    static constexpr std::size_t lineWidth = 76;

    struct Descendant {
        NodeId id = NodeId::Root;
        std::size_t parent = 0;  ///< Its number among the embedded nodes, or 0.
        std::size_t place = 0;
        bool isVariation = false;
    };

    void breakLine() {
        text_ += '\n';
        lineStart_ = text_.size();
    }

    /// Finds the nodes to embed in `id`, and the nodes of the file that follow it.
    void findDescendants(NodeId id) {
        embeddedNodes_.clear();
        followers_.clear();
        if (const auto child = tree_.firstChild(id)) toVisit_.push_back({*child});
        while (!toVisit_.empty()) {
            const Descendant next = toVisit_.back();
            toVisit_.pop_back();
            if (const auto sibling = tree_.nextSibling(next.id))
                toVisit_.push_back({*sibling, next.parent, next.place + 1});
            if (tree_.action(next.id).isMove() || tree_.notes(next.id).changesPosition()) {
                followers_.push_back(next);
                continue;
            }
            embeddedNodes_.push_back(next);
            if (const auto child = tree_.firstChild(next.id))
                toVisit_.push_back({*child, embeddedNodes_.size()});
        }
    }

    /// Whether the embedded nodes are steps in a plain row, which need no more than their own
    /// properties.
    [[nodiscard]] bool embeddedNodesAreSteps(NodeId id) const {
        if (id != NodeId::Root && !tree_.action(id).isMove()) return false;
        std::vector<Action::Kind> kinds;
        for (const Descendant& embedded : embeddedNodes_) {
            const Action::Kind kind = tree_.action(embedded.id).kind();
            const bool isPlain = kind != Action::Kind::None && !tree_.hasNotes(embedded.id) &&
                                 embedded.place == 0 && !tree_.nextSibling(embedded.id);
            const bool isRepeated = std::ranges::find(kinds, kind) != kinds.end();
            if (!isPlain || (isRepeated && !(kind == Action::Kind::Offer && kinds.back() == kind)))
                return false;
            if (!isRepeated) kinds.push_back(kind);
        }
        return true;
    }

    void writeNode(const Descendant& node) {
        findDescendants(node.id);
        const bool areSteps = embeddedNodes_.empty() || embeddedNodesAreSteps(node.id);
        const Action action = tree_.action(node.id);
        if (action.isPlace() && embeddedNodes_.empty() && node.parent == 0 &&
            !tree_.hasNotes(node.id)) {
            writeBareStone(action);
        } else {
            writeProperties(node, areSteps);
        }
        std::ranges::reverse(followers_);
        for (const Descendant& follower : followers_) {
            waiting_.emplace_back(
                Descendant{follower.id, areSteps ? 0 : follower.parent, 0, followers_.size() > 1});
        }
    }

    /// A fast path for a stone without notes, of which libraries have millions.
    void writeBareStone(Action stone) {
        const Point point = stone.point();
        const std::array node{';',
                              stone.colour() == Colour::Black ? 'B' : 'W',
                              '[',
                              static_cast<char>('a' + point.column),
                              static_cast<char>('a' + record_.rules.size.rowFromTop(point)),
                              ']'};
        text_.append(node.data(), node.size());
    }

    void writeProperties(const Descendant& node, bool areSteps) {
        const Notes& notes = tree_.notes(node.id);
        const Action action = tree_.action(node.id);
        const bool isSplit = notes.changesPosition() && action.isMove();
        text_ += ';';
        PropertyWriter writer(text_, record_.rules.size);
        std::vector<std::string_view> taken;
        if (node.id == NodeId::Root) taken = writeHeader(writer, record_);
        if (isSplit) {
            writer.writeSetUp(notes);
            writer.write(joinProperty, "");
            text_ += ';';
        }
        writer.writeAction(action);
        if (!isSplit && notes.changesPosition()) writer.writeSetUp(notes);
        if (tree_.hasNotes(node.id) || !areSteps)
            writer.writeRemarks(notes, combinedComment(notes), std::move(taken));
        if (node.parent > 0) writer.write(embeddedParentProperty, std::to_string(node.parent));
        for (const Descendant& embedded : embeddedNodes_) {
            if (areSteps) {
                writer.writeAction(tree_.action(embedded.id));
            } else {
                writer.write(embeddedNodeProperty, embeddedNodeValue(embedded));
            }
        }
    }

    /// The node's comment and those of the nodes embedded in it, so that other programs show them
    /// all.
    [[nodiscard]] std::string combinedComment(const Notes& notes) const {
        std::string comment = notes.comment;
        for (const Descendant& embedded : embeddedNodes_) {
            const std::string& more = tree_.notes(embedded.id).comment;
            if (!more.empty()) appendLine(comment, more);
        }
        return comment;
    }

    [[nodiscard]] std::string embeddedNodeValue(const Descendant& embedded) const {
        std::string value =
            std::to_string(embedded.parent) + ' ' + std::to_string(embedded.place) + ' ';
        PropertyWriter writer(value, record_.rules.size);
        writer.writeAction(tree_.action(embedded.id));
        writer.writeRemarks(tree_.notes(embedded.id), tree_.notes(embedded.id).comment);
        return escaped(value);
    }

    const Record& record_;
    const GameTree& tree_;
    std::string text_;
    std::size_t lineStart_ = 0;
    /// A stack of the nodes still to write. An empty entry closes a variation.
    std::vector<std::optional<Descendant>> waiting_;
    std::vector<Descendant> toVisit_;
    std::vector<Descendant> embeddedNodes_;
    std::vector<Descendant> followers_;
};

}  // namespace
}  // namespace sgf

std::string writeSgf(const Record& record) {
    return sgf::GameWriter(record).write();
}

}  // namespace gomoku::formats
