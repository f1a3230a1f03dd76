#include "judge/db/accounts.h"

#include <algorithm>

#include "judge/support/disk/hash.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"

namespace judge {

std::vector<IssuedToken> Accounts::issue(const std::vector<std::string>& names,
                                         bool replaces) const {
  sqlite::Transaction transaction(database_);
  auto insert = database_.prepare(
      "INSERT INTO accounts VALUES (?1, ?2, ?3, '') ON CONFLICT (name) DO UPDATE"
      " SET token_hash = ?2, issued_at = ?3 WHERE token_hash IS NULL OR ?4");
  std::vector<IssuedToken> issued;
  for (const std::string& name : names) {
    const std::string token = disk::random_token();
    insert.with(name, disk::hash_of(token), to_utc_text(now()), replaces).step();
    if (holder_of(disk::hash_of(token))) issued.push_back({name, token});
  }
  transaction.commit();
  return issued;
}

void Accounts::revoke(const std::vector<std::string>& names) const {
  sqlite::Transaction transaction(database_);
  const auto known = base::map_to_vector(list(), &Account::name);
  for (const std::string& name : names) {
    if (!base::contains(known, name)) throw InputError("{}", text::unknown("user", name, known));
    database_.run("UPDATE accounts SET token_hash = NULL WHERE name = ?", name);
  }
  transaction.commit();
}

void Accounts::set_display_name(const std::string& name, const std::string& display_name) const {
  sqlite::Transaction transaction(database_);
  if (!database_.run("SELECT 1 FROM accounts WHERE name = ?", name))
    throw InputError("{}",
                     text::unknown("user", name, base::map_to_vector(list(), &Account::name)));
  database_.run("UPDATE accounts SET display_name = ? WHERE name = ?", display_name, name);
  transaction.commit();
}

std::optional<std::string> Accounts::holder_of(std::string_view token_hash) const {
  auto row = database_.prepare("SELECT name FROM accounts WHERE token_hash = ?");
  return row.with(token_hash).step() ? std::optional(row.text()) : std::nullopt;
}

std::vector<Account> Accounts::list() const {
  const auto read = [](sqlite::Statement& row) {
    return Account{row.text(), row.timestamp(), row.integer() != 0, row.text()};
  };
  auto accounts = database_.select(
      read,
      "SELECT name, strftime('%s', issued_at), token_hash IS NULL, display_name FROM accounts");
  std::ranges::sort(accounts, text::natural_less, &Account::name);
  return accounts;
}

}  // namespace judge
