#include "core/web/client.h"

#include "core/web/channel.h"

namespace gomoku::web {

class Client::Impl {
public:
    explicit Impl(Setup setup)
        : setup_(std::move(setup)),
          channel_(
              std::make_shared<Channel>(Tcp::socket(thread_.context()), setup_.limits,
                                        Channel::Handlers{setup_.onMessage, setup_.onClosed})) {
        thread_.post([this] { connect(); });
        thread_.start();
    }
    Impl(const Impl&) = delete;
    Impl& operator=(const Impl&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): only a shortage of memory could throw.
    ~Impl() {
        thread_.post([this] { channel_->close(); });
        thread_.finish();
    }

    void send(std::string text) {
        const auto message = std::make_shared<const std::string>(std::move(text));
        thread_.post([this, message] { channel_->send(message); });
    }

private:
    void connect() {
        beast::error_code badAddress;
        const asio::ip::address address = asio::ip::make_address(setup_.address, badAddress);
        if (badAddress) return channel_->drop();
        channel_->dropAfter(setup_.limits.timeToBeAdmitted);
        channel_->socket().async_connect({address, setup_.port}, [this](beast::error_code error) {
            error ? channel_->drop() : handshake();
        });
    }

    void handshake() {
        channel_->stream().async_handshake(setup_.address, setup_.socketPath,
                                           [this](beast::error_code error) {
                                               if (error) return channel_->drop();
                                               channel_->keep();
                                               channel_->open();
                                           });
    }

    NetworkThread thread_;
    Setup setup_;
    std::shared_ptr<Channel> channel_;
};

Client::Client(Setup setup) : impl_(std::make_unique<Impl>(std::move(setup))) {}

Client::~Client() = default;

void Client::send(std::string message) {
    impl_->send(std::move(message));
}

}  // namespace gomoku::web
