#include "tests/sandbox/fixture.h"

namespace sandbox::test {
namespace {

class Scratch : public SandboxTest {
 protected:
  Scratch() { spec.limits.scratch = mib(4); }
};

TEST_F(Scratch, TheJudgeGetsWhatARunLeftAndTheNextRunDoesNot) {
  Sandbox sandbox = open({"scratch", "write"});
  const Outcome outcome = sandbox.run(Input(), {"1", "5"});
  EXPECT_EQ(outcome.scratch.open_inside("file-0").size().count(), 5);
  EXPECT_THAT(sandbox.run(Input(), {"0", "0"}).scratch.entries(), testing::IsEmpty());
}

TEST_F(Scratch, MayBeFilledButNotOverfilled) {
  Sandbox sandbox = open({"scratch", "write"});
  EXPECT_THAT(sandbox.run(Input(), {"1", spell(mib(64))}), ends_in(Ending::ScratchLimit));
  EXPECT_THAT(sandbox.run(Input(), {"5", spell(mib(1))}), ends_in(Ending::ScratchLimit));
  EXPECT_THAT(sandbox.run(Input(), {"4", spell(mib(1))}), exits_with(0));
}

TEST_F(Scratch, HoldsABoundedNumberOfFiles) {
  EXPECT_THAT(run({"scratch", "write", "4200", "0"}), ends_in(Ending::ScratchLimit));
}

TEST_F(Scratch, DeletedFilesCountWhileTheyAreHeld) {
  for (const char* way : {"hold-deleted", "hold-deleted-mapped", "hold-deleted-unseen"}) {
    EXPECT_THAT(run({"scratch", way, "8", spell(mib(1))}), ends_in(Ending::ScratchLimit)) << way;
  }
}

TEST_F(Scratch, ASmallDeletedFileIsNoFault) {
  spec.limits.wall = 50ms;
  EXPECT_THAT(run({"scratch", "hold-deleted", "2", "4096"}), ends_in(Ending::WallLimit));
}

TEST_F(Scratch, NamelessFilesAreRefusedAsOnAFileSystemWithoutThem) {
  expect_filtered({"scratch", "nameless-file"}, EOPNOTSUPP);
}

TEST_F(Scratch, ReservingSpaceIsRefusedAsOnAFileSystemThatCannot) {
  expect_filtered({"scratch", "reserve"}, EOPNOTSUPP);
}

TEST_F(Scratch, AnyMessIsClearedWithoutFollowingLinks) {
  const fs::path file = canary("folder/file");
  {
    Sandbox sandbox = open({"scratch"});
    const Words mess = {"mess", file.parent_path()};
    EXPECT_THAT(sandbox.run(Input(), mess).scratch.entries(), testing::Contains("link"));
    EXPECT_THAT(sandbox.run(Input(), {"write", "0", "0"}).scratch.entries(), testing::IsEmpty());
    sandbox.run(Input(), mess);
  }
  EXPECT_EQ(support::read_file(file), kSecret);
}

TEST_F(Scratch, OfAnotherSandboxIsOutOfReach) {
  spec.toolchain = {setup.temporary_folder};
  Sandbox other = open({"/bin/sh", "-c", "echo text >file; pwd"});
  const std::string folder = output_of(other.run());
  const fs::path file = fs::path(folder.substr(0, folder.size() - 1)) / "file";
  EXPECT_FALSE(run({"files", "print", file}).succeeded());
  if (setup.isolation == Isolation::Namespaces) return;  // There it has no path on the host.
  EXPECT_EQ(support::run(unconfined({"files", "print", file})).out, "text\n");
}

}  // namespace
}  // namespace sandbox::test
