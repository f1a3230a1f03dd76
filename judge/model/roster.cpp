#include "judge/model/roster.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"

namespace judge {
namespace {

/// Normalizes an id. Spreadsheets drop leading zeros and add ".0", so both are ignored.
std::string key_of(std::string_view id) {
  if (id.ends_with(".0") && base::is_number(id.substr(0, id.size() - 2))) id.remove_suffix(2);
  const std::string key = text::name_key(id);
  return key.substr(std::min(key.find_first_not_of('0'), key.size()));
}

/// Splits a name into words. The first syllable of a Korean name, the family name, is one word.
std::vector<std::string> words_in_name(const std::string& name) {
  constexpr std::size_t kSyllable = 3;
  std::vector<std::string> words = text::words_of(name);
  if (words.size() == 1 && words[0].size() > kSyllable && words[0] >= "가" && words[0] < "\uD7A4")
    words = {words[0].substr(0, kSyllable), words[0].substr(kSyllable)};
  return words;
}

/// Rotates the words, so "Kim, Min Su" also matches "minsukim" and "김민수" matches "민수 김".
std::vector<std::string> spellings_of(const std::string& name) {
  std::vector<std::string> words = words_in_name(name);
  std::vector<std::string> spellings(words.size());
  for (std::string& spelling : spellings) {
    spelling = text::joined(words, "");
    std::ranges::rotate(words, words.begin() + 1);
  }
  return spellings;
}

}  // namespace

Roster::Roster(std::vector<Student> students, std::vector<std::string> staff)
    : students_(std::move(students)), staff_(std::move(staff)) {
  for (std::size_t place = 0; place < students_.size(); ++place) {
    const Student& it = students_[place];
    by_exact_id_[it.id].insert(place);
    by_id_[key_of(it.id)].insert(place);
    for (const std::string& alias : it.aliases) by_other_name_[key_of(alias)].insert(place);
    for (const std::string& name : spellings_of(it.name)) by_other_name_[name].insert(place);
    for (const std::string& name : spellings_of(text::without_accents(it.name)))
      by_unaccented_name_[name].insert(place);
    by_account_[it.account].insert(place);
    by_email_[base::lower_ascii(it.email)].insert(place);
    // Moodle's VPL writes an address with its punctuation replaced.
    by_other_name_[key_of(it.email)].insert(place);
  }
  for (Index* index : {&by_id_, &by_account_, &by_email_, &by_other_name_, &by_unaccented_name_})
    index->erase("");
}

Roster::Indices Roster::look_up(const Index& index, const std::string& key) {
  return index.contains(key) ? index.at(key) : Indices();
}

Roster::Indices Roster::candidates(const std::string& user) const {
  Indices found = look_up(by_exact_id_, user);
  if (!found.empty() || base::contains(staff_, user)) return found;
  found = look_up(by_id_, key_of(user));
  if (found.empty()) found = look_up(by_email_, base::lower_ascii(user));
  if (found.empty()) found = look_up(by_other_name_, key_of(user));
  if (found.empty()) found = look_up(by_unaccented_name_, key_of(text::without_accents(user)));
  return found.empty() ? find_by_parts(user) : found;
}

std::optional<std::size_t> Roster::find(const std::string& user) const {
  const Indices found = candidates(user);
  return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

std::optional<std::size_t> Roster::find(const Student& described) const {
  for (const Indices& found :
       {look_up(by_account_, described.account), candidates(described.id),
        look_up(by_email_, base::lower_ascii(described.email)), candidates(described.login)}) {
    if (found.size() == 1) return *found.begin();
  }
  Indices named = candidates(described.name);
  std::erase_if(named, [&](std::size_t place) {
    const Student& it = students_[place];
    return (base::is_number(it.id) && base::is_number(described.id)) ||
           (it.account.starts_with(Student::kCanvasPrefix) &&
            described.account.starts_with(Student::kCanvasPrefix));
  });
  return named.size() == 1 ? std::optional(*named.begin()) : std::nullopt;
}

std::string Roster::describe_mismatch(const std::string& user) const {
  const auto ids =
      base::map_to_vector(candidates(user), [&](std::size_t place) { return students_[place].id; });
  return ids.size() < 2 ? user + " is not on the roster"
                        : fmt::format("{} could be {}", user, text::joined(ids, " or "));
}

Roster::Indices Roster::find_by_parts(const std::string& user) const {
  // A shorter number may not be a student id at all. It could be an assignment number.
  constexpr std::size_t kShortestId = 4;
  Indices by_id;
  std::set<std::string> names;
  std::string whole_name;
  for (const std::string& part : base::split(user, " _-.,()[]")) {
    std::vector<std::string> words = text::words_of(part);
    if (words.size() > 1) words.push_back(part);
    for (const std::string& word : words) {
      if (!base::has_digit(word)) {
        names.insert(key_of(word));
        whole_name += word;
      } else if (word.size() >= kShortestId) {
        by_id.merge(look_up(by_id_, key_of(word)));
      }
    }
  }
  names.insert(key_of(whole_name));
  // An id next to another student's name is probably mistyped. Ignore the words of the id's own
  // student, though, because that student's surname may be someone else's login.
  for (const std::size_t owner : by_id) {
    for (const std::string& own : words_in_name(students_[owner].name)) names.erase(key_of(own));
  }
  Indices by_name;
  for (const std::string& name : names) by_name.merge(look_up(by_other_name_, name));
  return by_name.empty() || std::ranges::includes(by_name, by_id) ? by_id : Indices();
}

}  // namespace judge
