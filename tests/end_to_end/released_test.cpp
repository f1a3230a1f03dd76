// What a released version has written opens whole, and its scripts go on working.

#include "base/strings.h"
#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

class Released : public Judge {
 protected:
  Released() {
    current_folder = outside / "workspace";
    fs::copy(kFolder / "workspace", current_folder, fs::copy_options::recursive);
    environment["TZ"] = "UTC";
  }

  /// Each line has a command, and what it printed.
  void replay(const fs::path& record) const {
    const auto lines = base::split(support::read_file(record), "\n");
    ASSERT_GT(lines.size(), 10U);
    for (const std::string& line : lines) {
      const Json then = Json::parse(line);
      const Finished now = judge(then["command"]);
      SCOPED_TRACE(then["command"].dump());
      EXPECT_EQ(now.status, then["status"]) << now;
      if (then.contains("text")) {
        EXPECT_EQ(now.out, then["text"].get<std::string>());
        continue;
      }
      for (const Json& change : Json::diff(then["json"], Json::parse(now.out))) {
        const std::string place = change["path"];
        EXPECT_TRUE(change["op"] == "add" && !place.ends_with("/-")) << change;
      }
    }
  }

  const fs::path kFolder = SOURCE_FOLDER "/tests/released/1.0";
};

TEST_F(Released, CommandsPrintAllThatTheyDid) {
  replay(kFolder / "commands.jsonl");
}

TEST_F(Released, ASourceComesBackByteForByte) {
  EXPECT_EQ(judge({"show", "2", "--source"}).out, "# \xC7\xD5\r\nprint(3)\r\n");
}

TEST_F(Released, AReadOnlyHistoryOfAnOlderSchemaOpensAndStaysAsItIs) {
  const std::string bytes = support::read_file(kFolder / "../history-3.db");
  const fs::path copy = workspace.write("march.db", bytes);
  fs::permissions(copy, fs::perms::owner_read);
  install_for_ordinary_user();
  environment["JUDGE_DB"] = copy;
  replay(kFolder / "../history-3.jsonl");
  expect_refusal({"void", "1"}, "march.db is read-only");
  EXPECT_TRUE(support::read_file(copy) == bytes);
}

TEST_F(Released, AReadOnlyHistoryNeedsAndLeavesNoFileBesideIt) {
  const fs::path copy =
      workspace.write("3월 #1?/100%.db", support::read_file(current_folder / ".judge/history.db"));
  install_for_ordinary_user();
  environment["JUDGE_DB"] = copy;
  const auto set_writable = [](const fs::path& path, bool is_writable) {
    fs::permissions(path, fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write,
                    is_writable ? fs::perm_options::add : fs::perm_options::remove);
  };
  set_writable(copy, false);
  for (const bool is_folder_writable : {false, true}) {
    set_writable(copy.parent_path(), is_folder_writable);
    EXPECT_EQ(json({"show", "1"})["id"], 1);
    expect_refusal({"void", "1"}, "100%.db is read-only");
  }
  set_writable(copy, true);
  EXPECT_EQ(judge({"void", "1"}).status, 0);

  // As another program leaves it, after reading the history while that was read-only.
  set_writable(workspace.write("3월 #1?/100%.db-shm", std::string(32768, '\0')), false);
  expect_refusal({"void", "1", "--undo"}, "100%.db-shm");
}

TEST_F(Released, ItsProblemsVerifyAndEveryVerdictComesAgain) {
  for (const Json& problem : json({"verify"}))
    EXPECT_EQ(problem["faults"], Json::array()) << problem["problem"];
  const Json rejudged = json({"rejudge", "--full"});
  EXPECT_EQ(rejudged["judged"], 9);
  ASSERT_EQ(rejudged["changed"].size(), 1U) << rejudged;
  EXPECT_EQ(rejudged["changed"][0]["before"], nullptr);  // It was pending.
}

}  // namespace
}  // namespace end_to_end
