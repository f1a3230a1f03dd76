#include "judge/web/application.h"

#include "base/stopped.h"
#include "base/strings.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/web/routes.h"

namespace judge::web {
namespace {

std::optional<std::vector<std::string>> match_route(const Route& route, const std::string& path) {
  // Every request is compared with every route, so most are ruled out without splitting anything.
  if (!path.starts_with(route.path.substr(0, route.path.find('*')))) return std::nullopt;
  const std::vector<std::string> wanted = base::split(route.path, "/");
  std::vector<std::string> names = base::split(path, "/");
  if (route.path.ends_with("**") && names.size() > wanted.size()) {
    names[wanted.size() - 1] =
        text::joined({names.begin() + std::ssize(wanted) - 1, names.end()}, "/");
    names.resize(wanted.size());
  }
  if (names.size() != wanted.size()) return std::nullopt;
  std::vector<std::string> arguments;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (wanted[index][0] == '*') {
      arguments.push_back(names[index]);
    } else if (wanted[index] != names[index]) {
      return std::nullopt;
    }
  }
  return arguments;
}

/// Finds the request's route, checks that the user may use it, and fills in the context's
/// arguments. A user who is not signed in gets the same error whether or not the path exists.
const Route& authorize(RequestContext& context) {
  const Request& request = context.request;
  context.server.settings.origins.check(request);
  const Route* found = nullptr;
  bool has_other_method = false;
  for (const Route& route : routes()) {
    const auto arguments = match_route(route, request.path);
    if (arguments && route.method == (request.method == "HEAD" ? "GET" : request.method)) {
      found = &route;
      context.arguments = *arguments;
    }
    has_other_method |= arguments.has_value();
  }
  if (found && found->audience == Route::For::Anyone) return *found;
  if (!context.is_signed_in())
    throw HttpError(Status::Unauthorized,
                    "this needs a valid token; send it as Authorization: Bearer TOKEN");
  if (!found && has_other_method)
    throw HttpError(Status::MethodNotAllowed,
                    "this address takes another method; see /api/openapi.json");
  if (!found)
    throw HttpError(Status::NotFound, "there is nothing at this address; check its spelling");
  if (found->audience == Route::For::Staff) context.caller.access.require_staff();
  if (found->audience == Route::For::Owner) context.caller.access.require_owner();
  return *found;
}

/// The browser was signed in, and may be sending a program that its user must get back.
bool has_lost_session(const RequestContext& context) {
  return !context.is_signed_in() && !context.credential().session_secret.empty() &&
         context.request.path.starts_with("/problems/");
}

Response error_response(const RequestContext& context, const HttpError& refusal) {
  const Request& request = context.request;
  Response response;
  if (request.is_for_api()) {
    Json::Members members = {{"error", refusal.what()}};
    if (request.path.starts_with("/api/contests"))  // The ICPC Contest API has its own form.
      append(members, {{"code", static_cast<int>(refusal.status)}, {"message", refusal.what()}});
    response = context.json(Json::object(members));
  } else if (refusal.status == Status::Unauthorized &&
             !(has_lost_session(context) && request.form.given("source"))) {
    if (request.method != "GET" || request.path == "/") return Response::redirect("/sign-in");

    return Response::redirect(url_of("/sign-in", {{"next", request.url()}}));
  } else {
    const std::string& title =
        context.word(fmt::format("status_{}", static_cast<int>(refusal.status)));
    response = context.page("error", title,
                            {{"error", refusal.what()},
                             {"is_signed_out", refusal.status == Status::Unauthorized},
                             {"source", base::replace_all(request.form("source"), "\r\n", "\n")}});
  }
  response.status = refusal.status;
  if (refusal.status == Status::Unauthorized)
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (refusal.status == Status::TooManyRequests) response.headers.emplace_back("Retry-After", "5");
  return response;
}

Response with_security_headers(Response response) {
  // Anything other than our own pages, such as an SVG opened directly, may not run or load
  // anything.
  const char* policy =
      response.type.starts_with("text/html")
          ? "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; "
            "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
          : "default-src 'none'; frame-ancestors 'none'; sandbox";
  auto& headers = response.headers;
  headers.insert(headers.end(), {{"Content-Security-Policy", policy},
                                 {"X-Content-Type-Options", "nosniff"},
                                 {"Referrer-Policy", "same-origin"},
                                 {"Cross-Origin-Resource-Policy", "same-origin"}});
  if (std::ranges::none_of(headers, [](const auto& it) { return it.first == "Cache-Control"; }))
    headers.emplace_back("Cache-Control", "no-store");
  return response;
}

}  // namespace

std::optional<Response> Application::screen(const Request& request, Bytes& largest_body) {
  return run_step(request, [&](RequestContext& context) {
    constexpr Bytes kLargestAnonymous = base::kib(4);
    const auto size = base::parse_number<std::uint64_t>(request.headers("content-length"));
    if (has_lost_session(context) && size && Bytes(*size) <= base::kib(128)) return std::nullopt;
    const Route& route = authorize(context);
    const bool is_open = route.audience == Route::For::Anyone;
    largest_body = route.largest_body;
    if (is_open && (!size || Bytes(*size) > kLargestAnonymous))
      throw HttpError(Status::TooLarge, "this is too long for a token or a name; type only that");
    return std::nullopt;
  });
}

Response Application::answer(const Request& request) {
  return run_step(request,
                  [](RequestContext& context) { return authorize(context).handle(context); })
      .value_or(Response());
}

Response Application::refuse(const Request& request, const HttpError& refusal) {
  return run_step(request,
                  [&](RequestContext& context) { return error_response(context, refusal); })
      .value_or(Response());
}

std::optional<Response> Application::run_step(
    const Request& request, const std::function<std::optional<Response>(RequestContext&)>& step) {
  std::optional<RequestContext> context;
  const auto refused = [&](const HttpError& it) {
    return with_security_headers(context ? error_response(*context, it)
                                         : Response{.status = it.status, .body = it.what()});
  };
  try {
    std::optional<Response> response = step(context.emplace(state_, request));
    return response ? std::optional(with_security_headers(std::move(*response))) : std::nullopt;
  } catch (const HttpError& refusal) {
    return refused(refusal);
  } catch (const base::Stopped&) {
    return refused({Status::Unavailable, "the server is stopping; try again in a moment"});
  } catch (const std::exception& error) {
    if (const auto* bad = dynamic_cast<const InputError*>(&error); bad && context)
      return refused({status_for(*bad), error.what()});
    state_.service.settings.report(
        "error", fmt::format("{} {}: {}", request.method, request.path, error.what()));
    // Only staff see the message, because it may quote a hidden test.
    return refused(
        {Status::ServerError, context && context->caller.access.is_staff()
                                  ? error.what()
                                  : "the judge has failed, and has logged why; tell the owner"});
  }
}

}  // namespace judge::web
