#include <csignal>

#include "base/stopped.h"
#include "base/strings.h"
#include "judge/cli/commands.h"
#include "judge/service/installation.h"
#include "judge/web/application.h"
#include "judge/web/server.h"

namespace judge::cli {
namespace {

struct Serve : JsonOption {
  void declare(Syntax& syntax) {
    syntax.number("--port N", port, 0, 65535,
                  "The port; by default 8080, and 0 takes any free one");
    syntax.value("--listen ADDRESS", address,
                 "The address; by default 127.0.0.1. Use 0.0.0.0 to accept other machines");
    syntax.value("--url URL", public_url,
                 "The public address, if users come through a reverse proxy or by a name");
    syntax.number("--max-pending N", max_pending, 1, 1'000'000,
                  "How many submissions one user may have waiting; by default 20");
    syntax.parallel_work = "submissions";
    syntax.uses_cluster = true;
  }

  void run(Caller& caller) const {
    std::signal(SIGPIPE, SIG_IGN);  // The reader of standard output may exit early.

    const std::string name = address.value_or("127.0.0.1");
    const web::Listener listener(name, static_cast<int>(port.value_or(8080)));
    std::set<std::string> names = {base::lower_ascii(name)};
    if (!listener.is_loopback) names.insert({host_name(), host_name() + ".local"});
    const web::Settings settings{.assets = installed_data() / "web",
                                 .cookie = fmt::format("judge_{}", listener.port),
                                 .origins = {names, listener.is_loopback, public_url.value_or("")}};
    Service& service = caller.service;
    web::Application application(service, settings);
    service.start_serving(max_pending.value_or(20));
    const web::Server server(listener, application);
    announce(settings, service.owner_token, name, listener);
    base::wait_for_stop(service.settings.stop);
  }

  void announce(const web::Settings& settings, const std::string& token, std::string host,
                const web::Listener& listener) const {
    if (host == "0.0.0.0" || host == "::") host = "localhost";
    if (host.find(':') != std::string::npos) host = fmt::format("[{}]", host);
    const std::string url = public_url ? settings.origins.public_url()
                                       : fmt::format("http://{}:{}", host, listener.port);
    const std::string link = fmt::format("{}/sign-in?token={}", url, token);
    const Stream& out = standard_output();
    if (as_json) {
      print_json(Json::object(
          {{"url", url}, {"port", listener.port}, {"sign_in", link}, {"token", token}}));
    } else {
      out.line({"Sign in as the owner: ", {link, Style::Bold}});
      out.line({"`judge user add NAME` makes a contestant's token. Ctrl-C stops the server."});
    }
    out.flush();
    if (!listener.is_loopback && !url.starts_with("https:"))
      print_warning(
          "tokens and sources cross the network in the clear; for TLS, use a reverse proxy and "
          "--url");
  }

  std::optional<std::int64_t> port;
  std::optional<std::string> address;
  std::optional<std::string> public_url;
  std::optional<std::int64_t> max_pending;
};

}  // namespace

Syntax serve_command() {
  return Syntax::of<Serve>("serve", "Serve the judge's web pages and HTTP API",
                           {"judge serve", "judge serve --listen 0.0.0.0 --port 8080"});
}

}  // namespace judge::cli
