#include "core/engine/engine.h"

#include <memory>
#include <thread>

#include "core/engine/searcher.h"

namespace gomoku::engine {

Engine::Engine(std::size_t hashBytes, const Weights& weights) : weights_(&weights), hashTable_(hashBytes) {}

SearchResult Engine::search(const Position& position, const Limits& limits, const std::stop_token& stop,
                            const ProgressCallback& progress) {
    SearchShared shared{*weights_, hashTable_, limits};
    const std::stop_callback forwardStop(stop, [&] { shared.stopped = true; });
    hashTable_.beginSearch();

    // Helpers search the same position, and help only by what they leave in the hash table.
    std::vector<std::jthread> helpers;
    for (int index = 1; index < limits.threads; ++index) {
        helpers.emplace_back([&, index] { std::make_unique<Searcher>(position, shared, index)->run({}); });
    }
    SearchResult result = std::make_unique<Searcher>(position, shared, 0)->run(progress);
    shared.stopped = true;
    helpers.clear();
    result.nodes = shared.nodes;
    return result;
}

}  // namespace gomoku::engine
