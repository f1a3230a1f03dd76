#include "judge/web/origin_policy.h"

#include <arpa/inet.h>

#include "base/strings.h"
#include "judge/support/error.h"

namespace judge::web {
namespace {

/// Removes the port and any brackets from a Host header, so "[::1]:80" becomes "::1".
std::string name_in(const std::string& host) {
  const bool is_bracketed = host.starts_with('[');
  const std::size_t start = is_bracketed ? 1 : 0;
  return base::lower_ascii(host.substr(start, host.find(is_bracketed ? ']' : ':') - start));
}

bool is_address(const std::string& name) {
  in6_addr unused{};
  return inet_pton(AF_INET, name.c_str(), &unused) == 1 ||
         inet_pton(AF_INET6, name.c_str(), &unused) == 1;
}

/// Returns the part after "http://" or "https://", or "" for any other scheme.
std::string host_in(const std::string& origin) {
  return origin.starts_with("http://") || origin.starts_with("https://")
             ? origin.substr(origin.find("//") + 2)
             : "";
}

}  // namespace

OriginPolicy::OriginPolicy(std::set<std::string> names, bool is_loopback,
                           const std::string& public_url)
    : names_(std::move(names)),
      is_loopback_(is_loopback),
      public_url_(base::lower_ascii(public_url)) {
  names_.insert("localhost");
  if (public_url_.empty()) return;
  if (public_url_.ends_with('/')) public_url_.pop_back();
  const std::string host = host_in(public_url_);
  if (host.empty() || host.find_first_of("/?#@ ") != std::string::npos)
    throw InputError(
        R"(--url takes an address without a path, such as https://judge.example.org, not "{}")",
        public_url);
  names_.insert(name_in(host));
}

bool OriginPolicy::is_own(const std::string& host) const {
  const std::string name = name_in(host);
  if (names_.contains(name)) return true;
  // An IP address is safe, because DNS rebinding needs a host name.
  return is_address(name) && (!is_loopback_ || name.starts_with("127.") || name == "::1");
}

void OriginPolicy::check(const Request& request) const {
  const std::string host = request.headers("host");
  if (host.empty()) throw HttpError(Status::BadRequest, "the request has no Host header; add one");
  if (!is_own(host))
    throw HttpError(Status::Forbidden,
                    "this server does not accept that host name; start it with --url to allow it");
  if (request.is_reading()) return;
  const std::string origin = request.headers("origin");
  // A browser attaches cookies to requests from any site, but never attaches a token.
  const bool is_trusted = origin.empty()
                              ? request.is_for_api() ||
                                    request.headers("authorization").starts_with("Bearer ") ||
                                    request.cookies.empty()
                              : origin == public_url_ || host_in(origin) == base::lower_ascii(host);
  if (!is_trusted)
    throw HttpError(Status::Forbidden,
                    "this request comes from another site; send it from the judge's own page");
}

}  // namespace judge::web
