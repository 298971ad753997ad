#pragma once

// The server's thread and its connections. Only the server includes this, as Beast is slow to
// compile.

#include <algorithm>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>

#include "core/web/limits.h"

namespace gomoku::web {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;

/// A thread that runs an Asio context until it has no more work.
class NetworkThread {
public:
    [[nodiscard]] asio::io_context& context() { return context_; }

    /// Not with std::async, which in libc++ hangs if its thread cannot start.
    void start() {
        std::packaged_task<void()> task([this] { run(); });
        std::future<void> running = task.get_future();
        thread_ = std::jthread(std::move(task));
        running_ = std::move(running);
    }
    void post(std::function<void()> job) { asio::post(context_, std::move(job)); }

    /// Waits for the work to end. It is stopped if it does not, as after a shortage of memory.
    void finish() {
        constexpr std::chrono::seconds patience{2};
        if (!running_.valid()) return;
        running_.wait_for(patience);
        context_.stop();
        running_.wait();
    }

private:
    void run() {
        while (!context_.stopped()) {
            try {
                context_.run();
            } catch (const std::bad_alloc&) {
                continue;  // The connection that was being served times out, and the others go on.
            }
        }
    }

    asio::io_context context_{1};
    std::future<void> running_;
    std::jthread thread_;
};

/// One WebSocket connection. It queues outgoing messages, since Beast allows one
/// write at a time, and enforces the `Limits`, the rate of messages by a token bucket. Each pending
/// operation holds a `shared_ptr` to it. It is used only on its context's thread.
class Channel : public std::enable_shared_from_this<Channel> {
public:
    using Stream = beast::websocket::stream<Tcp::socket, false>;
    struct Handlers {
        std::function<void(std::string)> onMessage;
        std::function<void()> onClosed;
    };

    Channel(Tcp::socket socket, const Limits& limits, Handlers handlers)
        : stream_(std::move(socket)),
          deadline_(stream_.get_executor()),
          limits_(limits),
          handlers_(std::move(handlers)),
          allowance_(limits.messageBurst) {
        stream_.read_message_max(limits.messageBytes);
        stream_.auto_fragment(false);
        stream_.set_option(beast::websocket::stream_base::timeout{
            beast::websocket::stream_base::none(), limits.idleTime, true});
    }

    [[nodiscard]] Stream& stream() { return stream_; }
    [[nodiscard]] Tcp::socket& socket() { return stream_.next_layer(); }

    /// Starts reading and writing. Call it once the handshake has been made.
    void open() {
        // A large send buffer in the system would hide megabytes of a slow reader's backlog.
        constexpr int systemBufferBytes = 1 << 16;
        beast::error_code ignored;
        socket().set_option(asio::socket_base::send_buffer_size(systemBufferBytes), ignored);
        socket().set_option(Tcp::no_delay(true), ignored);
        isOpen_ = true;
        read();
        write();
    }

    void dropAfter(std::chrono::milliseconds time) {
        deadline_.expires_after(time);
        deadline_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
            if (!cancelled) self->drop();
        });
    }
    /// Cancels the deadline that `dropAfter` set.
    void keep() {
        if (!isClosing_) deadline_.cancel();
    }

    void send(std::shared_ptr<const std::string> message) {
        if (isClosing_) return;
        queuedBytes_ += message->size();
        queue_.push_back(std::move(message));
        queuedBytes_ > limits_.queuedBytes ? drop() : write();
    }

    /// Closes the connection by WebSocket's handshake, after the queued messages have been sent.
    void close(beast::websocket::close_code code = beast::websocket::close_code::normal) {
        constexpr std::chrono::seconds timeToClose{2};
        if (isClosing_) return;
        if (!isOpen_) return drop();
        isClosing_ = true;
        closeCode_ = code;
        dropAfter(timeToClose);
        write();
    }

    /// Closes the socket at once, discarding the queue.
    void drop() {
        if (isDropped_) return;
        isDropped_ = true;
        isClosing_ = true;
        deadline_.cancel();
        // This cancels the stream's own timer, which would keep the thread waiting.
        const auto never = beast::websocket::stream_base::none();
        stream_.set_option(beast::websocket::stream_base::timeout{never, never, false});
        beast::error_code ignored;
        socket().shutdown(Tcp::socket::shutdown_both, ignored);
        // On Windows, closing ends no operation while a child process has the socket too.
        socket().cancel(ignored);
        socket().close(ignored);
        handlers_.onClosed();
    }

private:
    void read() {
        stream_.async_read(incoming_,
                           [self = shared_from_this()](beast::error_code error, std::size_t) {
                               if (error) return self->drop();
                               self->deliver();
                               self->read();
                           });
    }

    void deliver() {
        const auto now = std::chrono::steady_clock::now();
        const double earned =
            std::chrono::duration<double>(now - lastMessage_).count() * limits_.messagesPerSecond;
        allowance_ = std::min<double>(allowance_ + earned, limits_.messageBurst) - 1;
        lastMessage_ = now;
        if (allowance_ < 0) close(beast::websocket::close_code::policy_error);
        if (!isClosing_) handlers_.onMessage(beast::buffers_to_string(incoming_.data()));
        incoming_.clear();
    }

    void write() {
        if (!isOpen_ || isWriting_ || isDropped_ || (queue_.empty() && !isClosing_)) return;
        isWriting_ = true;
        const auto self = shared_from_this();
        if (queue_.empty()) {
            stream_.async_close(closeCode_, [self](beast::error_code) { self->drop(); });
            return;
        }
        stream_.async_write(asio::buffer(*queue_.front()),
                            [self](beast::error_code error, std::size_t) {
                                self->isWriting_ = false;
                                self->queuedBytes_ -= self->queue_.front()->size();
                                self->queue_.pop_front();
                                error ? self->drop() : self->write();
                            });
    }

    Stream stream_;
    asio::steady_timer deadline_;
    Limits limits_;
    Handlers handlers_;

    beast::flat_buffer incoming_;
    double allowance_;
    std::chrono::steady_clock::time_point lastMessage_ = std::chrono::steady_clock::now();
    std::deque<std::shared_ptr<const std::string>> queue_;
    std::size_t queuedBytes_ = 0;

    beast::websocket::close_code closeCode_ = beast::websocket::close_code::normal;
    bool isOpen_ = false;
    bool isWriting_ = false;
    bool isClosing_ = false;
    bool isDropped_ = false;
};

}  // namespace gomoku::web
