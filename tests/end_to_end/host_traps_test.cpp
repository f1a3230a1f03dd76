// Hosts on which the judge must change its ways, or say what to do.

#include <unistd.h>

#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

TEST_F(Judge, AHistoryOnNfsGivesUpTheWriteAheadLogAndKeepsItsSubmissions) {
  ASSERT_EQ(verdict("a.c", kSumInC), "AC");
  // Byte 18 of a database is 2 with that log, and otherwise 1.
  const auto format = [&] { return support::read_file(workspace / ".judge/history.db").at(18); };
  EXPECT_EQ(format(), 2);
  const fs::path source = outside.write("nfs.c", R"(#include <string.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>
int statfs(const char *path, struct statfs *found) {
  int result = syscall(SYS_statfs, path, found);
  if (strstr(path, "history.db")) found->f_type = 0x6969;
  return result;
})");
  ASSERT_EQ(support::run({{"gcc", "-shared", "-fPIC", "-o", outside / "nfs.so", source}}).status,
            0);
  environment["LD_PRELOAD"] = outside / "nfs.so";
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
  EXPECT_EQ(json({"rejudge", "--full"})["judged"], 2);
  EXPECT_EQ(format(), 1);
  EXPECT_THAT(json({"doctor"})["warnings"].dump(), HasSubstr("is on NFS"));

  environment.erase("LD_PRELOAD");
  json({"history"});
  EXPECT_EQ(format(), 2);
}

TEST_F(Judge, RootWithoutCapabilitiesIsToldToBeAnOrdinaryUser) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can lose its capabilities";
  support::Invocation call = invocation({"doctor"});
  call.command.insert(call.command.begin(), {"setpriv", "--bounding-set=-all", "--inh-caps=-all"});
  EXPECT_THAT(support::run(call).out, HasSubstr("run the judge as an ordinary user"));
}

}  // namespace
}  // namespace end_to_end
