// An engine that does as the file "script" in its folder says. tests/support/mock_engine.h
// describes it.
#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#include <boost/interprocess/sync/file_lock.hpp>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

using namespace std::chrono_literals;

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream >> std::ws, part, separator);) parts.push_back(part);
    return parts;
}

/// The system lets go of this lock however the process ends.
boost::interprocess::file_lock signOfLife() {
    std::filesystem::create_directory("../runs");
    const std::string name = "../runs/" + std::to_string(std::random_device{}());
    std::ofstream(name).close();
    boost::interprocess::file_lock lock(name.c_str());
    lock.lock();
    return lock;
}

/// The stones as Gomocup's engine template keeps them: BOARD adds to those that are there, and only
/// START and RESTART take them off.
class StrictBoard {
public:
    /// Follows a line of the host's. False if it puts a stone off the board or on another.
    bool follow(const std::string& line) {
        const std::string keyword = line.substr(0, line.find(' '));
        if (keyword == "START" || keyword == "RECTSTART") {
            const std::string sides = line.substr(keyword.size());
            size_ = pairIn(keyword == "START" ? sides + ',' + sides : sides).value_or(size_);
        }
        if (keyword.ends_with("START") || keyword == "YXBOARD") stones_.clear();
        if (keyword == "BOARD" || keyword == "DONE") isInBoard_ = keyword == "BOARD";
        if (keyword == "TURN") return add(line.substr(keyword.size()));
        return !isInBoard_ || add(line);
    }

    /// Adds the stone that `text` begins with, if it begins with one.
    bool add(const std::string& text) {
        const std::optional<Pair> point = pairIn(text);
        if (!point) return true;
        const auto [x, y] = *point;
        return x >= 0 && x < size_.first && y >= 0 && y < size_.second &&
               stones_.insert(*point).second;
    }

    [[nodiscard]] std::string firstFreePoint() const {
        int x = 0;
        while (stones_.contains({x, 0})) ++x;
        return std::to_string(x) + ",0";
    }

private:
    using Pair = std::pair<int, int>;

    static std::optional<Pair> pairIn(const std::string& text) {
        std::istringstream stream(text);
        Pair pair;
        char comma = 0;
        if (stream >> pair.first >> comma >> pair.second && comma == ',') return pair;
        return std::nullopt;
    }

    Pair size_;
    std::set<Pair> stones_;
    bool isInBoard_ = false;
};

class Mock {
public:
    explicit Mock(std::vector<std::string> arguments) : arguments_(std::move(arguments)) {
        std::ostringstream script;
        script << std::ifstream("script", std::ios::binary).rdbuf();
        rules_ = split(
            script.str() + "\nSTART: say OK\nRESTART: say OK\nABOUT: say name=\"mock\"\nEND: exit",
            '\n');
    }

    void answer(const std::string& line) {
        line_ = line;
        const auto rule = std::ranges::find_if(rules_, [&](const std::string& each) {
            return line.starts_with(each.substr(0, each.find(':')));
        });
        const bool isExpectedPass = line.starts_with("-1,-1") && rule != rules_.end();
        if (!board_.follow(line) && !isExpectedPass) take("say ERROR no room for $line");
        if (rule == rules_.end()) return;
        for (const std::string& step : split(rule->substr(rule->find(':') + 1), ';')) take(step);
    }

private:
    void take(const std::string& step) {
        const std::string verb = step.substr(0, step.find(' '));
        const std::string text = filledIn(step.substr(std::min(step.size(), verb.size() + 1)));
        if (verb == "say") board_.add(text);
        if (verb == "say") std::cout << text << '\n' << std::flush;
        if (verb == "write") std::cout << text << std::flush;
        while (verb == "repeat") std::cout << text;
        if (verb == "count") ++count_;
        if (verb == "pause") std::this_thread::sleep_for(100ms);
        if (verb == "hang") std::this_thread::sleep_for(1h);
        if (verb == "close") std::fclose(stdout);
        if (verb == "crash") std::raise(SIGSEGV);
        if (verb == "touch") std::ofstream("../" + text).close();
        if (verb == "exit" || (verb == "need" && !std::filesystem::exists("../" + text)))
            std::_Exit(3);
        if (verb == "spawn") {
            const auto self = std::filesystem::path(".") / "pbrain-mock engine";
            // NOLINTNEXTLINE(bugprone-command-processor): some engines are started through a shell.
            std::_Exit(std::system(('"' + self.string() + "\" --hang").c_str()));
        }
    }

    [[nodiscard]] std::string filledIn(std::string text) const {
        const auto fill = [&](const std::string& name, const std::string& value) {
            if (const std::size_t at = text.find(name); at != std::string::npos)
                text.replace(at, name.size(), value);
        };
        fill("$count", std::to_string(count_));
        fill("$feed", "\n");
        fill("$free", board_.firstFreePoint());
        fill("$line", line_);
        for (std::size_t index = 1; index < arguments_.size(); ++index)
            fill('$' + std::to_string(index), arguments_[index]);
        return text;
    }

    std::vector<std::string> arguments_;
    std::vector<std::string> rules_;
    StrictBoard board_;
    std::string line_;
    int count_ = 0;
};

}  // namespace

int main(int argc, char** argv) try {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    const auto alive = signOfLife();
    const std::vector<std::string> arguments(argv, argv + argc);
    if (arguments.back() == "--hang") std::this_thread::sleep_for(1h);
    Mock mock(arguments);
    for (std::string line; std::getline(std::cin, line);)
        mock.answer(line.substr(0, line.find('\r')));
    return 0;
} catch (const std::exception& error) {
    std::cout << "ERROR " << error.what() << '\n';
    return 1;
}
