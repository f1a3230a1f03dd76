#include "judge/classroom/class_owners.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

ClassOwners read_paths(const ClassFolder& folder, const FileNameParser& parser) {
  ClassOwners found;
  const auto add = [&](const ClassFile* file, const PathParts& path) {
    try {
      FileOwner owner = parser.owner_of(path);
      owner.user = text::as_user_name(owner.user);
      if (owner.user.empty())
        throw InputError("the student's name in it is empty or too long; rename it");
      if (owner.platform == Platform::Canvas &&
          base::is_among(owner.user, "studenttest teststudent"))
        throw InputError("it is from Canvas's test student");
      found.files.push_back({file, std::move(owner)});
    } catch (const InputError& error) {
      found.errors[file] = error.what();
    }
  };
  for (const ClassFile& file : folder.files) add(&file, file.parts);
  for (const PathParts& path : folder.unread) add(nullptr, path);
  return found;
}

void apply_receipts(std::vector<OwnedFile>& files) {
  constexpr Bytes kLargestReceipt = base::mib(1);
  std::map<std::string, Receipt> receipts;
  for (const OwnedFile& it : files) {
    if (it.file && it.owner.platform == Platform::Blackboard && it.owner.is_platforms_own &&
        Bytes(fs::file_size(it.file->path)) <= kLargestReceipt)
      receipts[it.owner.attempt] =
          read_receipt(disk::read_users_text(it.file->path, "receipt", kLargestReceipt));
  }
  for (OwnedFile& it : files) {
    if (!receipts.contains(it.owner.attempt)) continue;
    const Receipt& receipt = receipts.at(it.owner.attempt);
    if (!text::as_user_name(receipt.login).empty()) it.owner.login = receipt.login;
    if (const std::string name = text::as_user_name(receipt.name); !name.empty())
      it.owner.user = name;
    if (receipt.time) it.owner.time = receipt.time;
    if (it.file && receipt.original_names.contains(it.file->parts.back()))
      it.owner.rest = {receipt.original_names.at(it.file->parts.back())};
  }
}

/// Returns the names that several accounts in the download share, with those accounts.
std::map<std::string, std::set<std::string>> find_namesakes(const std::vector<OwnedFile>& files) {
  std::map<std::string, std::set<std::string>> accounts;
  for (const OwnedFile& it : files) {
    if (!it.owner.account.empty() && it.owner.login.empty())
      accounts[it.owner.user].insert(it.owner.account);
  }
  std::erase_if(accounts, [](const auto& it) { return it.second.size() < 2; });
  return accounts;
}

/// Sets the user to the roster's id, or else to the best name there is. Returns whether the sheet
/// has a row for the student.
bool identify(OwnedFile& it, bool is_namesake, const Sheet* sheet, const Roster* roster) {
  FileOwner& owner = it.owner;
  // A unique name does not get the number, because Moodle's changes with each assignment.
  const std::string name = is_namesake ? owner.user + "_" + owner.account : owner.user;
  if (!owner.account.empty() && owner.platform != Platform::Vpl)
    it.account =
        (owner.platform == Platform::Moodle ? Student::kMoodlePrefix : Student::kCanvasPrefix) +
        owner.account;
  Student described{.id = owner.login, .name = name, .account = it.account};
  it.unmatched_name = owner.user = owner.login.empty() ? name : owner.login;

  const Student* row = sheet ? sheet->find(described) : nullptr;
  if (row) {
    if (const auto time = sheet->time_of(*row); time && !owner.time) owner.time = time;
    // A worksheet may identify a student by nothing but the number that the download has too.
    if (row->id != sheet->cell(row->row, 0) || !sheet->table.is_moodle_worksheet) {
      described = sheet->describe(*row);
      owner.user = row->id;
    }
  }
  if (const auto place = roster ? roster->find(described) : std::nullopt) {
    owner.user = roster->students()[*place].id;
  } else if (roster && roster->find(owner.user) && !owner.account.empty()) {
    owner.user += "_" + owner.account;  // A student of that name has another account.
  }
  if (roster && roster->find(it.unmatched_name)) it.unmatched_name.clear();
  return row != nullptr;
}

}  // namespace

ClassOwners find_owners(const ClassFolder& folder, const FileNameParser& parser, const Sheet* sheet,
                        const Roster* roster) {
  ClassOwners found = read_paths(folder, parser);
  apply_receipts(found.files);
  auto namesakes = find_namesakes(found.files);
  std::set<std::string> unresolved;
  std::set<std::string> in_sheet;
  std::set<std::string> not_in_sheet;
  for (OwnedFile& it : found.files) {
    const std::string name = it.owner.user;
    const bool is_namesake = namesakes.contains(name) && it.owner.login.empty();
    const bool has_row = identify(it, is_namesake, sheet, roster);
    if (has_row || it.owner.platform != Platform::None)
      (has_row ? in_sheet : not_in_sheet).insert(it.owner.user);
    if (is_namesake && it.owner.user == name + "_" + it.owner.account) unresolved.insert(name);
  }
  if (sheet && in_sheet.empty() && !found.files.empty())
    throw InputError(
        "no student in the download is in {}; name the sheet of this course and assignment",
        sheet->name);
  if (sheet && !not_in_sheet.empty())
    found.warnings.push_back(
        fmt::format("{} has no row for {}; download it again", sheet->name,
                    text::joined({not_in_sheet.begin(), not_in_sheet.end()}, ", ")));
  for (const std::string& name : unresolved) {
    found.warnings.push_back(
        fmt::format("{} students are called {}, so each has the download's number after the name; "
                    "grade again with --sheet, or give them their ids with `judge reassign`",
                    namesakes.at(name).size(), name));
  }
  return found;
}

}  // namespace judge
