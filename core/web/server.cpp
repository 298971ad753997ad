#include "core/web/server.h"

#include <set>

#include <boost/beast/http.hpp>
#include <fcntl.h>

#include "core/web/channel.h"

namespace gomoku::web {

namespace http = beast::http;

/// A request, and the response to it. There is one to a connection.
struct Exchange {
    beast::flat_buffer buffer;
    http::request_parser<http::empty_body> parser;
    http::response<http::string_body> response;

    [[nodiscard]] std::string path() const {
        const auto target = parser.get().target();
        return std::string(target.substr(0, target.find('?')));
    }
};

namespace {

http::response<http::string_body> responseTo(const Exchange& exchange,
                                             const std::map<std::string, File>& files) {
    const http::verb method = exchange.parser.get().method();
    const auto file = files.find(exchange.path());
    http::response<http::string_body> response;
    if (method != http::verb::get && method != http::verb::head) {
        response.result(http::status::method_not_allowed);
    } else if (file == files.end()) {
        response.result(http::status::not_found);
    } else {
        response.set(http::field::content_type, file->second.type);
        response.body() = file->second.content;
    }
    // Older browsers do not count a WebSocket as the page's own.
    response.set("Content-Security-Policy",
                 "default-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'; "
                 "frame-ancestors 'none'");
    response.set("X-Content-Type-Options", "nosniff");
    response.set(http::field::cache_control, "no-cache");
    response.keep_alive(false);
    response.prepare_payload();
    if (method == http::verb::head) response.body().clear();
    return response;
}

Server::Failure failureOf(const beast::error_code& error) {
    using Kind = Server::Failure::Kind;
    Kind kind = Kind::Other;
    if (error == asio::error::address_in_use) kind = Kind::PortInUse;
    if (error == boost::system::errc::address_not_available) kind = Kind::NotOurAddress;
    if (error == asio::error::invalid_argument) kind = Kind::NotOurAddress;
    return {kind, error.message()};
}

/// Asio lets child processes inherit its sockets. An engine or a browser that this program started
/// would then hold the port for as long as it ran.
void keepFromChildProcesses(Tcp::socket::native_handle_type socket) {
#ifdef _WIN32
    ::SetHandleInformation(reinterpret_cast<HANDLE>(SOCKET{socket}), HANDLE_FLAG_INHERIT, 0);
#else
    ::fcntl(socket, F_SETFD, FD_CLOEXEC);
#endif
}

class BeastServer final : public Server {
public:
    /// Starts listening. It throws `system_error` if the address or the port cannot be used.
    explicit BeastServer(Setup setup) : setup_(std::move(setup)) {
        const Tcp::endpoint endpoint(asio::ip::make_address(setup_.address), setup_.port);
        acceptor_.open(endpoint.protocol());
        keepFromChildProcesses(acceptor_.native_handle());
#ifndef _WIN32
        // So that a restart gets its port back at once. On Windows it would let two programs share
        // one.
        acceptor_.set_option(Tcp::acceptor::reuse_address(true));
#endif
        acceptor_.bind(endpoint);
        acceptor_.listen();
        port_ = acceptor_.local_endpoint().port();
        accept();
        thread_.start();
    }
    BeastServer(const BeastServer&) = delete;
    BeastServer& operator=(const BeastServer&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): only a shortage of memory could throw.
    ~BeastServer() override {
        thread_.post([this] { closeAll(); });
        thread_.finish();
    }

    [[nodiscard]] std::uint16_t port() const override { return port_; }

    void admit(Peer peer) override {
        with(peer, [this, peer](Channel& channel) {
            pending_.erase(peer);
            channel.keep();
        });
    }

    void send(Peer peer, std::shared_ptr<const std::string> message) override {
        with(peer, [message = std::move(message)](Channel& channel) { channel.send(message); });
    }
    void close(Peer peer) override {
        with(peer, [](Channel& channel) { channel.close(); });
    }

private:
    /// Calls `use` on the server's thread, unless the peer has gone by then.
    void with(Peer peer, const std::function<void(Channel&)>& use) {
        thread_.post([this, peer, use] {
            const auto found = channels_.find(peer);
            if (found == channels_.end()) return;
            const std::shared_ptr<Channel> channel = found->second;
            use(*channel);
        });
    }

    void accept() {
        if (!acceptor_.is_open()) return;
        acceptor_.async_accept([this](beast::error_code error, Tcp::socket socket) {
            if (!acceptor_.is_open()) return;
            ++acceptedThisSecond_;
            // An error means that the system has no more sockets.
            const bool mustPause =
                error || acceptedThisSecond_ >= setup_.limits.connectionsPerSecond;
            mustPause ? acceptLater() : accept();
            if (!error) receive(std::move(socket));
        });
    }

    void acceptLater() {
        pause_.expires_at(secondBegan_ + std::chrono::seconds(1));
        pause_.async_wait([this](beast::error_code) {
            secondBegan_ = std::chrono::steady_clock::now();
            acceptedThisSecond_ = 0;
            accept();
        });
    }

    void receive(Tcp::socket socket) {
        keepFromChildProcesses(socket.native_handle());
        if (pending_.size() >= setup_.limits.pendingConnections) {
            const std::shared_ptr<Channel> oldest = channels_.at(*pending_.begin());
            oldest->drop();
        }
        const Peer peer{++peersSoFar_};
        Channel::Handlers handlers{
            [this, peer](std::string text) { setup_.onMessage(peer, std::move(text)); },
            [this, peer] { forget(peer); }};
        const auto channel =
            std::make_shared<Channel>(std::move(socket), setup_.limits, std::move(handlers));
        channels_[peer] = channel;
        pending_.insert(peer);
        channel->dropAfter(setup_.limits.timeToBeAdmitted);

        const auto exchange = std::make_shared<Exchange>();
        exchange->parser.header_limit(static_cast<std::uint32_t>(setup_.limits.headerBytes));
        http::async_read(channel->socket(), exchange->buffer, exchange->parser,
                         [this, channel, exchange](beast::error_code error, std::size_t) {
                             error ? channel->drop() : answer(channel, exchange);
                         });
    }

    void answer(const std::shared_ptr<Channel>& channel,
                const std::shared_ptr<Exchange>& exchange) const {
        const auto& request = exchange->parser.get();
        if (beast::websocket::is_upgrade(request) && exchange->path() == setup_.socketPath) {
            channel->stream().async_accept(request, [channel, exchange](beast::error_code error) {
                error ? channel->drop() : channel->open();
            });
            return;
        }
        exchange->response = responseTo(*exchange, setup_.files);
        http::async_write(channel->socket(), exchange->response,
                          [channel, exchange](beast::error_code, std::size_t) { channel->drop(); });
    }

    void forget(Peer peer) {
        channels_.erase(peer);
        pending_.erase(peer);
        setup_.onClosed(peer);
    }

    /// Gives the last messages a moment to leave, and then drops each connection.
    void closeAll() {
        constexpr std::chrono::milliseconds timeToFlush{100};
        beast::error_code ignored;
        acceptor_.cancel(ignored);
        acceptor_.close(ignored);
        pause_.cancel();
        const std::map<Peer, std::shared_ptr<Channel>> all = channels_;
        for (const auto& [peer, channel] : all) {
            channel->close();
            if (channels_.contains(peer)) channel->dropAfter(timeToFlush);
        }
    }

    NetworkThread thread_;
    Setup setup_;
    Tcp::acceptor acceptor_{thread_.context()};
    asio::steady_timer pause_{thread_.context()};
    std::uint16_t port_ = 0;

    std::chrono::steady_clock::time_point secondBegan_ = std::chrono::steady_clock::now();
    int acceptedThisSecond_ = 0;
    std::uint64_t peersSoFar_ = 0;
    std::map<Peer, std::shared_ptr<Channel>> channels_;
    std::set<Peer> pending_;  ///< The oldest is first.
};

}  // namespace

tl::expected<std::unique_ptr<Server>, Server::Failure> Server::listen(Setup setup) {
    try {
        return std::make_unique<BeastServer>(std::move(setup));
    } catch (const boost::system::system_error& error) {
        return tl::unexpected(failureOf(error.code()));
    }
}

}  // namespace gomoku::web
