#include "domain/inspect/live/server.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <csignal>
#include <sstream>

#include "domain/formats/base64.hpp"
#include "domain/formats/text.hpp"
#include "domain/inspect/replay/page.hpp"

namespace sim {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Request = http::request<http::empty_body>;
using Response = http::response<http::string_body>;
using Socket = asio::ip::tcp::socket;
using Failure = const boost::system::error_code&;

constexpr std::chrono::milliseconds between_looks{20};

Response response_of(http::status status, const char* type, std::string body) {
  constexpr unsigned http_1_1 = 11;
  Response response{status, http_1_1, std::move(body)};
  response.set(http::field::content_type, type);
  response.set(http::field::cache_control, "no-store");
  response.set(http::field::x_frame_options, "DENY");
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Cross-Origin-Resource-Policy", "same-origin");
  response.prepare_payload();
  return response;
}

Response refusal(http::status status, const std::string& why) {
  return response_of(status, "text/plain", why + "\n");
}

/// `/` is the page, and `/trace/OFFSET/OWNER` what follows that offset in a chunk of the Replay.
/// OWNER is in base64.
class Site {
 public:
  Site(const Follower& follower, std::uint16_t port) : follower_(follower), port_(port) {}

  [[nodiscard]] Response answer(const Request& request) const {
    if (!is_from_own_page(request))
      return refusal(http::status::forbidden, "Only this machine's own page may ask.");
    if (request.method() != http::verb::get)
      return refusal(http::status::method_not_allowed, "It can only be read.");
    const std::string_view target = request.target();
    if (target == "/" || target.starts_with("/?")) {
      std::ostringstream page;
      write_live_page(page);
      return response_of(http::status::ok, "text/html; charset=utf-8", page.str());
    }
    return part_of_trace(target).value_or(refusal(http::status::not_found, "There is only /."));
  }

 private:
  /// Another site can reach this port by a script, or by giving its own name this address.
  [[nodiscard]] bool is_from_own_page(const Request& request) const {
    constexpr std::uint16_t implied_port = 80;
    const std::string port = port_ == implied_port ? "" : ":" + std::to_string(port_);
    const std::string host = lower_case(request[http::field::host]);
    const std::size_t origins = request.count(http::field::origin);
    return request.count(http::field::host) == 1 &&
           (host == "127.0.0.1" + port || host == "localhost" + port) &&
           (origins == 0 || (origins == 1 && request[http::field::origin] == "http://" + host));
  }

  [[nodiscard]] std::optional<Response> part_of_trace(std::string_view target) const {
    constexpr std::string_view prefix = "/trace/";
    const std::size_t slash = target.find('/', prefix.size());
    if (!target.starts_with(prefix) || slash == target.npos) return std::nullopt;
    const auto offset =
        parse_number<std::uint64_t>(target.substr(prefix.size(), slash - prefix.size()));
    const auto owner = from_base64(target.substr(slash + 1));
    if (!offset || !owner) return std::nullopt;
    const Chunk* chunk = follower_.replay().chunk({owner->begin(), owner->end()});
    Response response = response_of(http::status::ok, "application/octet-stream",
                                    chunk != nullptr ? chunk->after(*offset) : "");
    response.set("Coderack-Run", std::to_string(follower_.run()));
    return response;
  }

  const Follower& follower_;
  std::uint16_t port_;
};

// NOLINTBEGIN(misc-no-recursion): each only arranges for the other to be called later
struct Connection : std::enable_shared_from_this<Connection> {
  Connection(Socket accepted, const Site& of_site) : socket(std::move(accepted)), site(of_site) {}

  void read() {
    request = {};
    http::async_read(socket, buffer, request, [self = shared_from_this()](Failure failure, auto) {
      if (!failure) self->write();
    });
  }

  void write() {
    response = site.answer(request);
    response.keep_alive(request.keep_alive() && response.result() == http::status::ok);
    http::async_write(socket, response, [self = shared_from_this()](Failure failure, auto) {
      if (!failure && self->response.keep_alive()) self->read();
    });
  }

  Socket socket;
  const Site& site;
  boost::beast::flat_buffer buffer;
  Request request;
  Response response;
};

void keep_accepting(asio::ip::tcp::acceptor& acceptor, const Site& site) {
  acceptor.async_accept([&](Failure failure, Socket socket) {
    if (!failure) std::make_shared<Connection>(std::move(socket), site)->read();
    keep_accepting(acceptor, site);
  });
}

void keep_following(asio::steady_timer& timer, Follower& follower) {
  timer.expires_after(follower.catch_up() ? std::chrono::milliseconds{1} : between_looks);
  timer.async_wait([&](Failure) { keep_following(timer, follower); });
}
// NOLINTEND(misc-no-recursion)

asio::ip::tcp::acceptor listen_on(asio::io_context& loop, std::uint16_t port) {
  try {
    return {loop, {asio::ip::address_v4::loopback(), port}};
  } catch (const boost::system::system_error& error) {
    throw InputError({"--port"}, "cannot listen on port " + std::to_string(port) + ": " +
                                     error.code().message());
  }
}

}  // namespace

void serve_live(Follower& follower, std::uint16_t port,
                const std::function<void(const std::string&)>& on_listening) {
  asio::io_context loop;
  asio::ip::tcp::acceptor acceptor = listen_on(loop, port);
  port = acceptor.local_endpoint().port();
  const Site site{follower, port};
  asio::steady_timer timer{loop};
  asio::signal_set signals{loop, SIGINT, SIGTERM};
  signals.async_wait([&](Failure, int) { loop.stop(); });
  keep_accepting(acceptor, site);
  on_listening("http://127.0.0.1:" + std::to_string(port) + "/");
  keep_following(timer, follower);
  loop.run();
}

}  // namespace sim
