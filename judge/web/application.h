#pragma once

#include "judge/web/server.h"
#include "judge/web/visit.h"

namespace judge::web {

/// Takes each request to its route, if its sender may go there, and turns whatever goes wrong into
/// an answer.
class Application : public Server::Application {
 public:
  /// Throws InputError if programs would run unconfined.
  Application(Site& site, Venue& venue, const Workspace& workspace, Settings settings);

  std::optional<Response> screen(const Request& request) override;
  Response answer(const Request& request) override;
  Response refuse(const Request& request, const Refusal& refusal) override;

 private:
  std::optional<Response> guarded(const Request& request,
                                  const std::function<std::optional<Response>(Visit&)>& step);

  Backend backend_;
};

}  // namespace judge::web
