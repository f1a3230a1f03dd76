#include "judge/cli/commands.h"
#include "judge/json/history_json.h"
#include "judge/service/sessions.h"
#include "judge/service/users.h"
#include "judge/support/text/csv.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"

namespace judge::cli {
namespace {

struct AddUser : FormatOptions {
  void declare(Syntax& syntax) {
    syntax.value("NAME", name, "The name under which their submissions are recorded");
    syntax.value("--roster FILE", roster,
                 "Instead, add everyone on this class list who has no token, by student id");
    syntax.flag("--renew", renews, "Replace an existing token");
  }

  void run(Caller& caller) const {
    if (name.has_value() == roster.has_value())
      throw InputError("give either a NAME or --roster FILE");
    require_one_format();
    if (name) print({add_user(caller, *name, renews)});
    if (roster) print(add_roster(caller, *roster, renews));
  }

  void print(const std::vector<IssuedToken>& tokens) const {
    const Stream& out = standard_output();
    if (as_json) {
      print_json(name ? to_json(tokens[0]) : to_json(tokens));
    } else if (as_csv) {
      out.write(std::string(text::kCsvStart) + text::csv_row({"name", "token"}));
      for (const auto& [holder, token] : tokens) out.write(text::csv_row({holder, token}));
    } else if (name) {
      out.line({tokens[0].token});
    } else {
      Table table(out, {"name", "token"});
      for (const auto& [holder, token] : tokens) table.add({holder, token});
      table.print();
    }
  }

  std::optional<std::string> name;
  std::optional<std::string> roster;
  bool renews = false;
};

struct ListUsers : JsonOption {
  void run(Caller& caller) const {
    const std::vector<Account> accounts = list_users(caller);
    if (as_json) return print_json(to_json(accounts));
    Table table(standard_output(), {"name", "token issued", "", ""});
    for (const auto& it : accounts)
      table.add({it.name,
                 to_local_text(it.issued_at),
                 {it.is_revoked ? "revoked" : "", Style::Warning},
                 it.display_name});
    accounts.empty() ? standard_error().line({"no users yet"}) : table.print();
  }
};

struct NameUser : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("NAME", name, "A user");
    syntax.value("TEXT", display_name, R"(What standings call them; "" removes it)");
  }

  void run(Caller& caller) const {
    const Account it = set_display_name(caller, name, display_name);
    as_json ? print_json(to_json(it))
            : standard_output().line({"standings call ", it.name, " ",
                                      it.display_name.empty() ? "by that name" : it.display_name});
  }

  std::string name;
  std::string display_name;
};

struct ListSessions : JsonOption {
  void declare(Syntax& syntax) {
    syntax.number("--end N", ended, 1, INT64_MAX,
                  "Sign that browser out; its user's token keeps working");
  }

  void run(Caller& caller) const {
    if (ended) end_session(caller, *ended);
    const std::vector<Session> sessions = list_sessions(caller);
    if (as_json) return print_json(to_json(sessions));
    Table table(standard_output(), {">id", "user", "signed in", "browser"});
    for (const Session& it : sessions)
      table.add({std::to_string(it.id), it.user, to_local_text(it.started_at), it.browser});
    table.print();
  }

  std::optional<std::int64_t> ended;
};

struct RevokeUser : JsonOption {
  void declare(Syntax& syntax) {
    syntax.values("NAME", typed, "The users whose tokens stop working; their submissions are kept",
                  /*is_required=*/true);
  }

  void run(Caller& caller) const {
    const std::vector<std::string> names = revoke_users(caller, typed);
    as_json ? print_json(Json::object({{"revoked", names}}))
            : standard_output().line({"revoked ", text::joined(names, ", ")});
  }

  std::vector<std::string> typed;
};

}  // namespace

Syntax user_command() {
  return {
      .name = "user",
      .summary = "Add, list, name or revoke the students or contestants who may sign in",
      .examples = {"judge user add kim"},
      .commands = {Syntax::of<AddUser>("add", "Print a new token; it is shown only this once",
                                       {"judge user add kim",
                                        "judge user add --roster class.csv --csv > tokens.csv"}),
                   Syntax::of<ListUsers>("list", "List the contestants", {"judge user list"}),
                   Syntax::of<NameUser>("name", "Give a user or a team a display name",
                                        {R"(judge user name kim "Off by One")"}),
                   Syntax::of<ListSessions>("sessions",
                                            "List the browsers that are signed in, or sign one out",
                                            {"judge user sessions"}),
                   Syntax::of<RevokeUser>("revoke", "Make contestants' tokens stop working",
                                          {"judge user revoke kim"})}};
}

}  // namespace judge::cli
