#include <map>
#include <utility>

#include "core/formats/readers.h"
#include "core/formats/sgf_properties.h"

namespace gomoku::formats {
namespace sgf {
namespace {

using TokenKind = Token::Kind;

/// A node without a move, which the file holds inside an earlier node. See `embeddedNodeProperty`.
struct EmbeddedNode {
    std::size_t parent = 0;
    std::size_t place = 0;
    Action action;
    Notes notes;
};

/// All that one node of the file holds.
struct ParsedNode {
    std::optional<Action> move;
    Notes notes;
    std::vector<Action> steps;  ///< Our own actions, which come after the move one by one.
    std::vector<EmbeddedNode> embeddedNodes;  ///< Each after its parent.
    std::size_t embeddedParent = 0;

    [[nodiscard]] bool isEmpty() const {
        return !move && steps.empty() && embeddedNodes.empty() && notes.isEmpty();
    }
};

/// Takes the embedded nodes' comments off the end of their holder's, where the writer repeats them
/// for other programs.
void dropRepeatedComments(ParsedNode& node) {
    std::string repeated;
    for (const EmbeddedNode& embedded : node.embeddedNodes) {
        if (!embedded.notes.comment.empty()) appendLine(repeated, embedded.notes.comment);
    }
    std::string& comment = node.notes.comment;
    if (repeated.empty()) return;
    if (comment == repeated) comment.clear();
    if (comment.ends_with('\n' + repeated)) comment.resize(comment.size() - repeated.size() - 1);
}

/// Builds a `GameTree` from the nodes and parentheses of an SGF file, in the order of the text. It
/// turns our steps and embedded nodes back into nodes of their own.
class TreeBuilder {
public:
    /// The first node is the root. Later ones that are empty are left out.
    void add(ParsedNode node) {
        if (hasRoot_ && node.isEmpty()) return;
        if (!node.embeddedNodes.empty()) dropRepeatedComments(node);
        std::span<const Action> steps = node.steps;
        if (hasRoot_) {
            // Version 0.1.0 gave each step a node of its own.
            if (!node.move && !steps.empty()) {
                node.move = steps.front();
                steps = steps.subspan(1);
            }
            if (node.embeddedParent > 0 && embeddedIn_.contains(tip_) &&
                node.embeddedParent <= embeddedIn_[tip_].size()) {
                tip_ = embeddedIn_[tip_][node.embeddedParent - 1];
            }
            tip_ = addChild(tip_, node.move.value_or(Action{}));
        }
        hasRoot_ = true;
        if (!node.notes.isEmpty()) tree_.editNotes(tip_) = std::move(node.notes);
        for (const Action step : steps) tip_ = addChild(tip_, step);
        if (!node.embeddedNodes.empty()) addEmbeddedNodes(node.embeddedNodes);
    }

    /// A node that holds nothing else.
    void add(Action action) { tip_ = addChild(tip_, action); }

    void openVariation() { forks_.push_back(tip_); }
    /// @pre `isInVariation()`
    void closeVariation() {
        tip_ = forks_.back();
        forks_.pop_back();
    }

    [[nodiscard]] bool isInVariation() const { return !forks_.empty(); }

    /// Whether the variation that is open is the first at its fork, and has no node yet.
    [[nodiscard]] bool isInEmptyFirstVariation() const {
        return isInVariation() && tip_ == forks_.back() && !tree_.firstChild(tip_);
    }

    [[nodiscard]] GameTree finish() {
        // Embedded nodes were added before their siblings, which now fill the places between them.
        for (const auto& [parent, places] : places_) {
            const std::vector<NodeId> children = tree_.children(parent);
            std::vector<NodeId> ordered;
            std::size_t other = places.size();
            for (std::size_t embedded = 0; embedded < places.size(); ++embedded) {
                for (; ordered.size() < places[embedded] && other < children.size(); ++other)
                    ordered.push_back(children[other]);
                ordered.push_back(children[embedded]);
            }
            for (; other < children.size(); ++other) ordered.push_back(children[other]);
            tree_.setChildren(parent, ordered);
        }
        return std::move(tree_);
    }

private:
    NodeId addChild(NodeId parent, Action action) {
        const NodeId last = lastChildren_[static_cast<std::size_t>(parent)];
        const NodeId child = tree_.addChild(
            parent, action, last == NodeId::Root ? std::nullopt : std::optional(last));
        lastChildren_[static_cast<std::size_t>(parent)] = child;
        lastChildren_.push_back(NodeId::Root);
        return child;
    }

    void addEmbeddedNodes(std::vector<EmbeddedNode>& embeddedNodes) {
        std::vector<NodeId>& added = embeddedIn_[tip_];
        for (EmbeddedNode& embedded : embeddedNodes) {
            const NodeId parent = embedded.parent == 0 ? tip_ : added[embedded.parent - 1];
            added.push_back(addChild(parent, embedded.action));
            if (!embedded.notes.isEmpty())
                tree_.editNotes(added.back()) = std::move(embedded.notes);
            places_[parent].push_back(embedded.place);
        }
    }

    GameTree tree_;
    NodeId tip_ = NodeId::Root;
    bool hasRoot_ = false;
    std::vector<NodeId> forks_;
    std::vector<NodeId> lastChildren_{NodeId::Root};  ///< Of each node, or else the root.
    std::map<NodeId, std::vector<NodeId>> embeddedIn_;

    /// For each parent of embedded nodes, their places among its children.
    std::map<NodeId, std::vector<std::size_t>> places_;
};

/// How many more parentheses close than open.
int surplusOfClosers(std::string_view game) {
    int surplus = game.starts_with('(') ? 0 : -1;
    Lexer lexer(game);
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        if (token.kind == TokenKind::Open) --surplus;
        if (token.kind == TokenKind::Close) ++surplus;
    }
    return surplus;
}

/// Reads one SGF game, from its opening parenthesis to its closing one. It gathers the values of a
/// node in a `ParsedNode`, and hands that to `TreeBuilder` at the next semicolon or parenthesis.
/// The rules come from the `Header`, which has looked ahead for them.
class GameReader {
public:
    GameReader(ReadContext& context, std::string_view source, const Header& header,
               const Rules& rules)
        : context_(context),
          source_(source),
          lexer_(source),
          header_(header),
          rules_(rules),
          notes_(context, rules.size) {}

    ReadResult<Record> read() {
        if (lexer_.peek().kind == TokenKind::Open) static_cast<void>(lexer_.next());
        if (lexer_.peek().kind == TokenKind::Node) static_cast<void>(lexer_.next());
        while (!isClosed_) {
            const Token token = lexer_.next();
            if (auto failure = use(token)) return *failure;
            if (token.kind != TokenKind::Junk) isInJunk_ = false;
            previous_ = token.kind;
        }
        // So much is off the board that its size, or the notation, is not what we took it for.
        if (firstBadPoint_ && movesCutOff_ > moves_) return *firstBadPoint_;
        // The win rule may have been named since.
        const ReadResult<Rules> stated = header_.rules(context_);
        if (stated) rules_ = *stated;
        info_.rulesName = header_.rulesName();
        if (!statesComputers_) {
            for (const Colour colour : colours)
                info_.computers[colour] = ComputerPlayer::named(info_.players[colour]);
        }
        return Record{rules_, std::move(info_), tree_.finish(),
                      context_.assumesRule(header_.winRule())};
    }

private:
    MaybeFailure use(const Token& token) {
        switch (token.kind) {
        case TokenKind::Value: return useValueOrCutVariation(token);
        case TokenKind::Junk: return useJunk(token.text);
        case TokenKind::Unclosed:
            return context_.fail(Cause::CutShort, token.name.empty() ? token.text : token.name);
        case TokenKind::End: return context_.fail(Cause::CutShort, token.text);
        case TokenKind::Node:
            if (!joinsNext_) finishNode();
            hasJoined_ = joinsNext_;
            joinsNext_ = false;
            return context_.countNode(token.text);
        case TokenKind::Open:
            finishNode();
            tree_.openVariation();
            break;
        case TokenKind::Close: close(token.text); break;
        }
        return {};
    }

    void finishNode() {
        if (isInRoot_ || hasMoreThanMove_) {
            tree_.add(std::exchange(node_, {}));
        } else if (node_.move) {
            tree_.add(*node_.move);
            node_.move.reset();
        }
        isInRoot_ = false;
        hasMoreThanMove_ = false;
        joinsNext_ = false;
    }

    void close(std::string_view where) {
        finishNode();
        Lexer ahead = lexer_;
        Token next = ahead.next();
        if (!tree_.isInVariation()) {
            isClosed_ = next.kind == TokenKind::End;
            if (!isClosed_) context_.warn(Warning::StrayParenthesis, where);
            return;
        }
        // "(;)" says that the main line ends here.
        if (previous_ == TokenKind::Node && next.kind == TokenKind::Open &&
            tree_.isInEmptyFirstVariation())
            tree_.add(Action());
        if (next.kind == TokenKind::Node) next = ahead.next();
        if (next.kind == TokenKind::Value) {
            context_.warn(Warning::StrayParenthesis, where);
            if (!surplus_) surplus_ = surplusOfClosers(source_);
            if (*surplus_ > 0) {
                --*surplus_;
                return;
            }
        }
        tree_.closeVariation();
        isOnMainLine_ = false;
    }

    /// Handles text outside any property. Punctuation is ignored and words give a warning. A
    /// question mark is an error, as it stands for a letter that was lost in decoding.
    MaybeFailure useJunk(std::string_view junk) {
        if (junk == "?" || junk == "\ufffd")
            return context_.fail(Cause::Unexpected, through(junk, source_));
        if (isLetterOrDigit(junk.front()) && lexer_.rest().empty())
            return context_.fail(Cause::CutShort, junk);
        const char sign = halfWidth(junk).front();
        const bool isPunctuation =
            isAscii(sign) && !isLetterOrDigit(sign) && sign != '[' && sign != ']';
        // Directly before a name, it may have been a letter of that name.
        const bool touchesName = isLetter(Scanner(lexer_.rest()).peek());
        if ((isPunctuation && !touchesName) || isInJunk_) return {};
        context_.warn(Warning::NotSgf, through(junk, source_));
        isInJunk_ = true;
        return {};
    }

    /// A bad point spoils only the rest of its own variation, which is kept as text.
    MaybeFailure useValueOrCutVariation(const Token& value) {
        MaybeFailure failure = useValue(value);
        if (!failure || !tree_.isInVariation()) return failure;
        const Cause cause = failure->value().cause;
        if (cause != Cause::NotAPoint && cause != Cause::OffBoard) return failure;
        ++movesCutOff_;
        for (int depth = 0; depth > 0 || lexer_.peek().kind != TokenKind::Close;) {
            const Token token = lexer_.next();
            if (token.kind == TokenKind::End || token.kind == TokenKind::Unclosed) return failure;
            if (token.kind == TokenKind::Open) ++depth;
            if (token.kind == TokenKind::Close) --depth;
            if (token.isMove()) ++movesCutOff_;
        }
        if (!firstBadPoint_) firstBadPoint_ = failure;
        context_.warn(Warning::BadVariation, value.text);
        finishNode();
        std::string rest(upTo(value.name, lexer_.rest()));
        unifyLineEnds(rest);
        tree_.add(ParsedNode{.notes = {.comment = std::move(rest)}});
        return {};
    }

    MaybeFailure useValue(const Token& value) {
        if (value.name.empty()) {
            context_.warn(Warning::Unread, value.text);
            return {};
        }
        if (value.flaw == Token::Flaw::InnerBracket)
            context_.warn(Warning::BracketInText, value.text);
        if (value.flaw == Token::Flaw::MayBeUnclosed)
            context_.warn(Warning::UnclosedText, value.text);
        if (value.isMove()) return useMove(value);
        if (value.isFirstValue) name_ = canonicalName(value.name);
        hasMoreThanMove_ = true;
        if (name_ == "B" || name_ == "W") return useMove(value);
        if (name_ == "QPR" || name_ == "QSLW") return useQuestOpening(value.text);
        if (name_ == embeddedNodeProperty) return useEmbeddedNode(value.text);
        if (useOwn(value.text) || useHeader(value) || useInformation(value.text)) return {};
        return notes_.read(name_, value, node_.notes);
    }

    /// Some files have no semicolons between their moves, so one node may turn into many.
    MaybeFailure addMove(Action move, std::string_view where) {
        if (!node_.move && !node_.notes.setUp.empty() && !hasJoined_)
            context_.warn(Warning::MoveAmongSetUp, where);
        const bool makesNode = node_.move || isInRoot_;
        if (makesNode) finishNode();
        node_.move = move;
        ++moves_;
        turn_ = opponent(move.colour());
        return makesNode ? context_.countNode(where) : std::nullopt;
    }

    MaybeFailure useMove(const Token& value) {
        const bool isBlack = value.name.size() == 1 ? toUpper(value.name.front()) == 'B'
                                                    : canonicalName(value.name) == "B";
        const Colour colour = isBlack ? Colour::Black : Colour::White;
        if (!value.isFirstValue) context_.warn(Warning::OutOfTurn, value.text);
        const std::string_view text = trimmed(value.text);
        const bool hasNoTt = rules_.size.columns <= 19 || rules_.size.rows <= 19;
        if (text.empty() || (text == "tt" && hasNoTt) || equalsInAnyCase(text, "pass"))
            return addMove(Action::pass(colour), text);
        const ReadResult<Point> point = notes_.pointIn(text);
        if (!point) return Failure(point.error());
        return addMove(Action::place(colour, *point), text);
    }

    /// Gomoku Quest's opening moves: "hh,hg,jf".
    MaybeFailure useQuestOpening(std::string_view text) {
        for (Scanner points(trimmed(text)); !points.atEnd();) {
            const ReadResult<Point> point = notes_.pointIn(points.takeUntil(','));
            if (!point) return Failure(point.error());
            if (auto failure = addMove(Action::place(turn_, *point), text)) return failure;
        }
        return {};
    }

    bool useOwn(std::string_view text) {
        if (!name_.starts_with('X')) return false;
        if (const auto step = parseOwnAction(name_, trimmed(text), rules_.size)) {
            node_.steps.push_back(*step);
        } else if (name_ == embeddedParentProperty) {
            node_.embeddedParent = parseNumber<std::size_t>(text).value_or(0);
        } else if (name_ == joinProperty) {
            joinsNext_ = !isInRoot_ && !node_.move;
        } else if (name_ == computerProperty) {
            return isInRoot_ && useComputer(trimmed(text));
        } else {
            return isInRoot_ && name_ == openingProperty && trimmed(text) == toText(rules_.opening);
        }
        return true;
    }

    bool useComputer(std::string_view text) {
        if (!text.empty()) {
            const bool isBlack = text.starts_with("B:");
            if (!isBlack && !text.starts_with("W:")) return false;
            const auto computer = ComputerPlayer::parse(text.substr(2));
            if (!computer) return false;
            info_.computers[isBlack ? Colour::Black : Colour::White] = computer;
        }
        statesComputers_ = true;
        return true;
    }

    MaybeFailure useEmbeddedNode(std::string_view value) {
        const std::string text = unescaped(value);
        Scanner fields(text);
        const std::optional<std::size_t> parent = parseNumber<std::size_t>(fields.takeWord());
        const std::optional<std::size_t> place = parseNumber<std::size_t>(fields.takeWord());
        if (!parent || !place || *parent > node_.embeddedNodes.size())
            return context_.fail(Cause::Unexpected, value);
        EmbeddedNode embedded{*parent, *place};
        Lexer lexer(fields.rest());
        for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            const std::string name = canonicalName(token.name);
            const bool belongs = token.kind == TokenKind::Value && !name.empty() &&
                                 !isAmong(name, " B W AB AW AE QPR QSLW XNODE XAFTER XJOIN ");
            if (!belongs) return context_.fail(Cause::Unexpected, value);
            if (const auto step = parseOwnAction(name, token.text, rules_.size)) {
                embedded.action = *step;
            } else if (auto failure = notes_.read(name, token, embedded.notes)) {
                return failure;
            }
        }
        node_.embeddedNodes.push_back(std::move(embedded));
        return context_.countNode(value);
    }

    bool useHeader(const Token& value) {
        if (name_.size() == 1 || !Header::replaces(name_)) return false;
        const bool isLate = header_.isBefore(value.text);
        // A rule counts in a variation too, which an edit may make the main line.
        if (name_ == "RU") return header_.add(name_, value.text);
        const std::string_view property = through(value.name, value.text);
        if (isLate && name_ == "GM") {
            context_.warn(Warning::Unread, property);
        } else if (name_ == "SZ" && (isLate ? parseSize(value.text) != rules_.size
                                            : !header_.add(name_, value.text))) {
            context_.warn(Warning::Contradiction, property);
        }
        return true;
    }

    /// Takes a property of the game's information, which may stand in any node of the main line.
    /// One in a variation, or one that comes twice, is left to be kept as a foreign property.
    bool useInformation(std::string_view text) {
        if (name_.size() != 2 || !isOnMainLine_) return false;
        if (name_ == "RE") return useResult(text);
        for (const auto& [name, field] : textFields(info_)) {
            if (name != name_ || !field->empty()) continue;
            *field = unescaped(text);
            return true;
        }
        return false;
    }

    bool useResult(std::string_view text) {
        const std::optional<StatedResult> result = parseResultValue(text);
        if (!result) {
            const std::string word = lowerCase(trimmed(text));
            const bool isUndecided =
                word.empty() || isAmong(word, " ? * - void unknown ") || word.starts_with("未");
            if (!isUndecided) context_.warn(Warning::Unread, text);
            return false;
        }
        if (!info_.result) info_.result = result;
        if (info_.result->winner != result->winner) context_.warn(Warning::Contradiction, text);
        return info_.result == result;
    }

    ReadContext& context_;
    std::string_view source_;
    Lexer lexer_;
    Header header_;
    Rules rules_;
    GameInfo info_;
    NotesReader notes_;
    TreeBuilder tree_;

    ParsedNode node_;
    std::string name_;  ///< Of the property that is being read.
    TokenKind previous_ = TokenKind::Node;
    std::optional<int> surplus_;
    MaybeFailure firstBadPoint_;
    std::size_t moves_ = 0;
    std::size_t movesCutOff_ = 0;
    Colour turn_ = Colour::Black;
    bool isInRoot_ = true;
    bool hasMoreThanMove_ = false;  ///< A node with only a move is much quicker to add.
    bool isOnMainLine_ = true;
    bool statesComputers_ = false;
    bool isInJunk_ = false;
    bool joinsNext_ = false;
    bool hasJoined_ = false;
    bool isClosed_ = false;
};

}  // namespace
}  // namespace sgf

ReadResult<Record> readSgfGame(ReadContext& context, std::string_view source) {
    const sgf::Header header(source);
    if (auto failure = header.checkGame(context)) return *failure;
    const ReadResult<Rules> rules = header.rules(context);
    if (!rules) return Failure(rules.error());
    return sgf::GameReader(context, source, header, *rules).read();
}

}  // namespace gomoku::formats
