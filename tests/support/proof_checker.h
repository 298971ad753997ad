#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "core/analysis/proof.h"

namespace gomoku::test {

/// Plays a proof out against every legal defence and a pass. It knows the rules and nothing else:
/// no shape, no threat, and no code of the engine.
class ProofChecker {
public:
    /// The moves of a game that the proof does not win, and why; nothing if it wins them all.
    [[nodiscard]] static std::optional<std::string> flawOf(const analysis::Proof& proof) {
        ProofChecker checker(proof);
        return checker.attackWins(proof.first) ? std::nullopt : std::optional(checker.flaw_);
    }

private:
    using Index = analysis::Proof::Index;

    explicit ProofChecker(const analysis::Proof& proof)
        : proof_(proof),
          rules_(proof.position.rules()),
          points_(rules_.size.points()),
          attacker_(proof.position.turn()),
          defender_(opponent(attacker_)),
          board_(proof.position.board()) {}

    bool fail(const std::string& why) {
        flaw_ = toText(line_) + ": " + why;
        return false;
    }

    [[nodiscard]] bool isLegal(Point point, Colour colour) const {
        return board_.isEmpty(point) && !(rules_.hasFouls(colour) && foulAt(board_, point));
    }

    [[nodiscard]] bool makesFive(Point point, Colour colour) {
        if (!board_.isEmpty(point)) return false;
        board_.set(point, colour);
        const bool wins = !winsThrough(board_, point, rules_).empty();
        board_.set(point, std::nullopt);
        return wins;
    }

    [[nodiscard]] std::vector<Point> fivesOf(Colour colour) {
        std::vector<Point> fives;
        for (const Point point : points_) {
            if (makesFive(point, colour)) fives.push_back(point);
        }
        return fives;
    }

    template <typename Check>
    bool withStone(Point point, Colour colour, Check check) {
        board_.set(point, colour);
        line_.push_back(point);
        const bool holds = check();
        line_.pop_back();
        board_.set(point, std::nullopt);
        return holds;
    }

    /// The attacker plays `point`, and the defender then faces `attack`.
    bool playWins(Point point, Index attack) {
        if (!isLegal(point, attacker_)) return fail(toText(point) + " may not be played");
        return makesFive(point, attacker_) ||
               withStone(point, attacker_, [&] { return everyDefenceLoses(attack); });
    }

    bool attackWins(Index attack) { return playWins(proof_.attacks.at(attack).point, attack); }

    bool everyDefenceLoses(Index attack) {
        if (!fivesOf(defender_).empty()) return fail("the defender makes five");
        const std::vector<Point> fives = fivesOf(attacker_);
        // Fours may come in any order, and each position that they lead to is checked once.
        const bool isNew =
            !fives.empty() ||
            checked_.emplace(attack, board_.stonesOf(attacker_), board_.stonesOf(defender_)).second;
        if (!isNew) return true;
        if (fives.empty() && !answerWins(attack, std::nullopt)) return false;
        const auto isFive = [&](Point point) { return makesFive(point, attacker_); };
        return std::ranges::all_of(points_, [&](Point defence) {
            if (!board_.isEmpty(defence)) return true;
            const bool leavesFive =
                withStone(defence, defender_, [&] { return std::ranges::any_of(fives, isFive); });
            if (leavesFive || !isLegal(defence, defender_)) return true;
            return withStone(defence, defender_, [&] { return answerWins(attack, defence); });
        });
    }

    /// The defender has played `defence`, or passed, and the attacker has no five.
    bool answerWins(Index index, std::optional<Point> defence) {
        const analysis::Proof::Attack& attack = proof_.attacks.at(index);
        for (const analysis::Proof::Defence& listed : attack.defences) {
            if (listed.point == defence) return attackWins(listed.answer);
        }
        if (const std::vector<Point> fives = fivesOf(defender_); !fives.empty())
            return playWins(fives.front(), index);
        return attack.threat ? attackWins(*attack.threat) : fail("there is no answer");
    }

    const analysis::Proof& proof_;
    Rules rules_;
    std::vector<Point> points_;
    Colour attacker_;
    Colour defender_;
    Board board_;
    std::vector<Point> line_;
    std::set<std::tuple<Index, std::vector<Point>, std::vector<Point>>> checked_;
    std::string flaw_;
};

}  // namespace gomoku::test
