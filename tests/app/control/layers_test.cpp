#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include <gtest/gtest.h>

namespace gomoku::test {
namespace {

namespace fs = std::filesystem;

/// For each folder, the other folders whose headers it includes.
using Includes = std::map<std::string, std::set<std::string>>;

/// A library of the core counts as one folder, with those inside it.
std::string folderOf(const fs::path& file) {
    const std::string folder = file.parent_path().generic_string();
    constexpr std::string_view core = "core/";
    return folder.starts_with(core) ? folder.substr(0, folder.find('/', core.size())) : folder;
}

Includes includesUnder(const fs::path& root, const std::string& top) {
    constexpr std::string_view directive = "#include \"";
    Includes includes;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(root / top)) {
        const std::string folder = folderOf(fs::relative(file.path(), root));
        std::ifstream source(file.is_regular_file() ? file.path() : fs::path());
        for (std::string line; std::getline(source, line);) {
            if (!line.starts_with(directive)) continue;
            const std::string included = folderOf(line.substr(directive.size()));
            if (included != folder) includes[folder].insert(included);
        }
    }
    return includes;
}

/// Takes away, again and again, the folders that include none of the rest. Circles are what is
/// left.
Includes withoutLayers(Includes includes) {
    const auto restsOnNothing = [&](const auto& entry) {
        return std::ranges::none_of(
            entry.second, [&](const std::string& other) { return includes.contains(other); });
    };
    while (std::erase_if(includes, restsOnNothing) > 0) {
    }
    return includes;
}

TEST(Layers, ACircleIsNoticed) {
    const Includes includes{{"a", {"b"}}, {"b", {"a", "c"}}, {"c", {"d"}}};
    EXPECT_EQ(withoutLayers(includes).size(), 2U);
}

TEST(Layers, NoFoldersOfTheAppIncludeEachOtherInACircle) {
    const Includes includes = includesUnder(GOMOKU_SOURCE_DIR, "app");
    ASSERT_GT(includes.size(), 15U);
    EXPECT_EQ(withoutLayers(includes), Includes{});
}

TEST(Layers, TheCoreHasNoCircleAndIncludesNothingOfTheApp) {
    const Includes includes = includesUnder(GOMOKU_SOURCE_DIR, "core");
    EXPECT_EQ(withoutLayers(includes), Includes{});
    for (const auto& [folder, others] : includes) {
        for (const std::string& other : others) EXPECT_FALSE(other.starts_with("app")) << folder;
    }
}

}  // namespace
}  // namespace gomoku::test
