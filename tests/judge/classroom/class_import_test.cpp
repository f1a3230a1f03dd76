#include "judge/classroom/class_import.h"

#include <gmock/gmock.h>

#include "judge/classroom/platform_time.h"
#include "judge/support/disk/packing.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"
#include "tests/judge/errors.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/zip.h"

namespace judge {
namespace {

using support::zip_of;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Words = std::vector<std::string>;

constexpr const char* kMain = "int main() {}\n";

struct ClassImportTest : testing::Test {
  /// "kim sum kim/sum.c", for each program.
  Words taken_from(const std::vector<support::ZipEntry>& entries) {
    return taken_at(folder.write("class.zip", zip_of(entries)));
  }

  /// Each file is a whole program.
  Words taken(const Words& names) {
    std::vector<support::ZipEntry> entries;
    for (const std::string& name : names) entries.push_back({name, kMain});
    return taken_from(entries);
  }

  Words taken_at(const std::filesystem::path& path) {
    imported = import_class(path, languages, options);
    Words lines;
    for (const ImportedSubmission& it : imported.submissions)
      lines.push_back(fmt::format("{} {} {}", it.submission.user, it.submission.problem,
                                  text::joined(it.files, "+")));
    return lines;
  }

  Words skipped() const {
    Words lines;
    for (const SkippedFile& it : imported.skipped) lines.push_back(it.file + ": " + it.reason);
    return lines;
  }

  support::TemporaryFolder folder;
  Languages languages;
  ClassImportOptions options{.naming = {{"sum", "two-sum", "hw-1"}}};
  ClassImport imported;
};

TEST_F(ClassImportTest, AFileOrAFolderNamesItsProblemHoweverItIsSpelled) {
  EXPECT_THAT(taken({"week 1/kim/sum.c", "week 1/kim/Two_Sum (2).cpp", "week 1/lee/src/sum/a.c",
                     "week 1/lee/summ.c", "week 1/stray.c", "notes.pdf"}),
              ElementsAre("kim two-sum week 1/kim/Two_Sum (2).cpp", "kim sum week 1/kim/sum.c",
                          "lee sum week 1/lee/src/sum/a.c"));
  EXPECT_THAT(skipped(), ElementsAre("notes.pdf: it is in no known language",
                                     HasSubstr(R"(unknown problem "summ"; did you mean "sum"?)"),
                                     HasSubstr("stray.c: it is in no student's folder")));
}

TEST_F(ClassImportTest, TheFolderAroundAClassIsNotTakenForItsOnlyStudent) {
  EXPECT_THAT(taken({"kim/sum.c"}), ElementsAre("kim sum kim/sum.c"));
  EXPECT_THAT(taken({"class/kim/src/sum.c"}), ElementsAre("kim sum class/kim/src/sum.c"));
  options.naming.problem = "sum";
  EXPECT_THAT(taken({"kim/answer.c"}), ElementsAre("kim sum kim/answer.c"));
  EXPECT_THAT(taken({"sum/kim.c"}), ElementsAre("kim sum sum/kim.c"));
  EXPECT_THAT(taken({"class/kim.c", "class/lee.c"}),
              ElementsAre("kim sum class/kim.c", "lee sum class/lee.c"));
  EXPECT_THAT(taken({"class/kim.c", "class/lee.c", "class/oh.c", "class/park.c", "class/main.c"}),
              Contains("kim sum class/kim.c"));
}

TEST_F(ClassImportTest, SeveralFilesAreOneProgramOrElseVersions) {
  const std::vector<support::ZipEntry> files = {
      {"kim/sum.c", "#include \"add.h\"\nint main() {}\n"},
      {"kim/add.h", "int add();\n"},
      {"kim/add.c", "int add() {}\n"},
      {"kim/two-sum.c", kMain},
      {"lee/v1.py", "input()\n"},
      {"lee/v2.py", "import io2\ninput()\n"},
      {"lee/io2.py", "pass\n"}};
  EXPECT_THAT(taken_from(files),
              ElementsAre("kim sum kim/add.c+kim/add.h+kim/sum.c", "kim two-sum kim/two-sum.c"));
  options.naming.problem = "sum";
  EXPECT_THAT(taken_from(files), ElementsAre("kim sum kim/add.c+kim/add.h+kim/sum.c",
                                             "lee sum lee/v1.py", "lee sum lee/io2.py+lee/v2.py"));
  EXPECT_THAT(skipped(), ElementsAre("kim/two-sum.c: it is for two-sum"));
}

TEST_F(ClassImportTest, EveryWholeProgramIsGradedAndOnlyItsOwnFilesDateIt) {
  options.naming.problem = "sum";
  EXPECT_THAT(taken_from({{"a/main.py", "input()\n"},
                          {"a/main_final.py", "print(input())\n"},
                          {"b/main.py", "input()\n"},
                          {.name = "b/test.py", .bytes = "input()\n", .day = 9},
                          {.name = "c/sum (1).c", .bytes = kMain, .day = 9},
                          {"c/sum.c", kMain},
                          {"c/tempCodeRunnerFile.c", "x"},
                          {"d (1).zip", zip_of({{"a.c", kMain}})},
                          {"e/", ""}}),
              ElementsAre("a sum a/main.py", "a sum a/main_final.py", "b sum b/main.py",
                          "c sum c/sum.c", "d sum d (1).zip/a.c"));
  EXPECT_THAT(skipped(), ElementsAre(HasSubstr("b/test.py: no program"), HasSubstr("later copy"),
                                     HasSubstr("a tool made it"), "e: it is empty"));
  EXPECT_EQ(to_local_text(imported.submissions[2].submission.submitted_at), "2020-01-01 12:00:00");
}

TEST_F(ClassImportTest, APartThatIsNamedAfterTheProblemBringsItsProgram) {
  EXPECT_THAT(taken_from({{"kim/main.py", "import sum\n"}, {"kim/sum.py", "pass\n"}}),
              ElementsAre("kim sum kim/main.py+kim/sum.py"));
}

TEST_F(ClassImportTest, StudentsAreNotMergedInSilence) {
  EXPECT_THAT(taken({"skeleton.c", "hw/kim/sum.c", "hw/lee/sum.c"}),
              ElementsAre("kim sum hw/kim/sum.c", "lee sum hw/lee/sum.c"));
  taken({"1반/kim/sum.c", "1반/lee/sum.c", "2반/oh/sum.c"});
  EXPECT_THAT(imported.warnings, ElementsAre(HasSubstr("1반 has 2 programs for sum")));
  taken({"sum/kim.c", "two-sum/kim.c"});
  EXPECT_THAT(skipped(), Contains(HasSubstr("--pattern '{problem}/{user}'")));
  options.naming = {{"sum"}, "sum", PathPattern("{user}_*")};
  EXPECT_THAT(taken({"hw_1/01_kim.c", "hw_1/02_lee.c"}),
              ElementsAre("01 sum hw_1/01_kim.c", "02 sum hw_1/02_lee.c"));
}

TEST_F(ClassImportTest, MoodlesDownloadsNameTheStudent) {
  EXPECT_THAT(
      taken({"김민수_101_assignsubmission_file_/sum.c", "Ann Lee_102_assignsubmission_file/sum.c",
             "Bo Ra_103_assignsubmission_file_two_sum.c"}),
      ElementsAre(HasSubstr("Ann Lee sum "), HasSubstr("Bo Ra two-sum "),
                  HasSubstr("김민수 sum ")));
  EXPECT_THAT(
      taken({"김민수_101_assignsubmission_file/sum.c", "김민수_104_assignsubmission_file/sum.c"}),
      ElementsAre(HasSubstr("김민수_101 sum "), HasSubstr("김민수_104 sum ")));
  EXPECT_THAT(imported.warnings, ElementsAre(HasSubstr("2 students are called 김민수")));
}

TEST_F(ClassImportTest, CanvassSuffixesAndOtherFormsAreUnderstood) {
  EXPECT_THAT(taken({"kim_11_9001_sum-0b7e3c1a-55d2-4f0e-9a41-7c2d8e6f1b39.c",
                     "LATE_anon_aB3xZ_9002_sum.c", "lee_12_text.html"}),
              ElementsAre(HasSubstr("anon_aB3xZ sum "), HasSubstr("kim sum ")));
  EXPECT_EQ(imported.submissions[0].submission.timing, Submission::Timing::MarkedLate);
  EXPECT_EQ(imported.submissions[1].submission.timing, Submission::Timing::Unknown);
  EXPECT_THAT(imported.warnings,
              Contains("these students handed in nothing that can be graded: lee"));
}

TEST_F(ClassImportTest, EachAttemptInVplIsASubmissionAtItsTime) {
  EXPECT_THAT(
      taken({"Kim Minsu 57 2026001/2026-03-02-14-30-05/sum.c",
             "Kim Minsu 57 2026001/2026-03-02-14-30-05.ceg/grade.txt",
             "Kim Minsu 57 2026001/2026-03-03-09-00-00/sum.c",
             "Lee Ann 58/2026-03-02-10-00-00/sum.c", "Report.txt"}),
      ElementsAre(HasSubstr("2026001 sum "), HasSubstr("2026001 sum "), HasSubstr("Lee Ann sum ")));
  EXPECT_EQ(to_local_text(imported.submissions[1].submission.submitted_at), "2026-03-03 09:00:00");
  EXPECT_THAT(imported.warnings, IsEmpty());
}

TEST_F(ClassImportTest, BlackboardsPrefixIsNoPartOfAFilesName) {
  options.naming.problem = "sum";
  const std::string kim = "HW_1_s_kim_attempt_2026-03-02-14-30-05";
  const std::string receipt =
      "Name: Kim Minsu (s_kim)\r\nAssignment: HW_1\r\nDate Submitted: Monday, 2 March 2026 "
      "05:30:05 o'clock GMT\r\n\r\nFiles:\r\n"
      "\tOriginal filename: my add.h\r\n\tFilename: " +
      kim + "_my20add.h\r\n";
  EXPECT_THAT(taken_from({{kim + ".txt", receipt},
                          {kim + "_main.c", "#include \"my add.h\"\nint main() {}"},
                          {kim + "_my20add.h", "int add;"},
                          {"HW_1_2026002_attempt_2026-03-02-15-00-00_sum.c", kMain}}),
              ElementsAre(HasSubstr("2026002 sum "),
                          testing::AllOf(HasSubstr("s_kim sum "), HasSubstr("add.h"))));
  EXPECT_EQ(to_utc_text(imported.submissions[1].submission.submitted_at), "2026-03-02T05:30:05Z");
  EXPECT_EQ(disk::unpack(imported.submissions[1].source).at(1).name, "my add.h");
}

TEST_F(ClassImportTest, ADriveFolderAndGitClonesNeedOnlyAPattern) {
  options.naming.pattern.emplace("{problem} - {user}.*");
  EXPECT_THAT(taken({"sum - Kim Minsu.c", "sum - Lee Ann(1).c"}),
              ElementsAre(HasSubstr("Kim Minsu sum "), HasSubstr("Lee Ann sum ")));
  options.naming.pattern.emplace("hw1-{user}");
  EXPECT_THAT(taken({"hw1-submissions/hw1-kim/sum.c", "hw1-submissions/hw1-kim/.git/HEAD",
                     "hw1-submissions/hw1-lee-ann/sum.c"}),
              ElementsAre(HasSubstr("kim sum "), HasSubstr("lee-ann sum ")));
  EXPECT_EQ(imported.submissions[0].submission.timing, Submission::Timing::Unknown);
}

TEST(PlatformTime, IsReadInEnglishAndInKorean) {
  for (const char* text : {"Monday, 2 March 2026, 2:30 PM", "Monday, March 2, 2026, 2:30 PM",
                           "Monday, 2 March 2026, 14:30", "2026년 3월 2일 월요일 오후 2:30",
                           "월요일, 2 3월 2026, 2:30 PM", "2026-03-02-14-30-00"})
    EXPECT_EQ(to_local_text(parse_platform_time(text).value_or(Timestamp())), "2026-03-02 14:30:00")
        << text;
  EXPECT_EQ(
      to_local_text(parse_platform_time("Sunday, 1 March 2026, 12:05 AM").value_or(Timestamp())),
      "2026-03-01 00:05:00");
  for (const char* text :
       {"-", "3/2/2026 14:30", "Montag, 2. März 2026, 14:30", "30 February 2026, 1:00 PM"})
    EXPECT_EQ(parse_platform_time(text), std::nullopt) << text;
}

TEST_F(ClassImportTest, CanvassDownloadsNameTheStudent) {
  EXPECT_THAT(taken({"kimminsu_11_9001_sum-2.c", "leeann_LATE_12_9002_hw-1.c",
                     "park_ji_13_9003_two_sum.c", "_14_9004_sum.c"}),
              ElementsAre(HasSubstr("14 sum "), HasSubstr("kimminsu sum "),
                          HasSubstr("leeann hw-1 "), HasSubstr("park_ji two-sum ")));
  EXPECT_THAT(imported.warnings, ElementsAre("Canvas marks these students as late: leeann"));
  EXPECT_EQ(imported.submissions[1].submission.file_name, "sum.c");
}

TEST_F(ClassImportTest, APatternDescribesTheRest) {
  options.naming.pattern.emplace("HW_{user}_{problem}.*");
  EXPECT_THAT(taken({"a/hw_kim_min_two_sum.c", "b/hw_이_sum.c", "hw_lee_other.c"}),
              ElementsAre("kim_min two-sum a/hw_kim_min_two_sum.c", "이 sum b/hw_이_sum.c"));
  EXPECT_THAT(skipped(), ElementsAre(HasSubstr("does not fit --pattern")));
  options.naming.pattern.emplace("<problem>/<user>.<ext>");
  EXPECT_THAT(taken({"sum/kim.c"}), ElementsAre("kim sum sum/kim.c"));
  options.naming.pattern.emplace("{problem}/{user}");
  EXPECT_THAT(taken({"sum/kim.c", "sum/lee/a.c"}),
              ElementsAre("kim sum sum/kim.c", "lee sum sum/lee/a.c"));
  options.naming.pattern.emplace("*반/{user}/");
  EXPECT_THAT(taken({"1반/kim/sum.c", "2반/lee/sum.c"}),
              ElementsAre("kim sum 1반/kim/sum.c", "lee sum 2반/lee/sum.c"));
  EXPECT_THAT(complaint_of([] { PathPattern("{usr}"); }), HasSubstr(R"(did you mean "{user}")"));
  EXPECT_THAT(complaint_of([] { PathPattern("*.c"); }), HasSubstr("needs one {user}"));
}

TEST_F(ClassImportTest, ZipsFromWindowsMacsAndStudentsAllOpen) {
  EXPECT_THAT(
      taken_from({{"\xB1\xE8\\sum.c", kMain},
                  {"\u110B\u1175/sum.c", kMain},
                  {"__MACOSX/\u110B\u1175/._sum.c", "x"},
                  {"\u110B\u1175/.DS_Store", "x"},
                  {.name = "park.zip", .bytes = zip_of({{"park/sum.c", kMain}}), .day = 9}}),
      ElementsAre("park sum park.zip/park/sum.c", "김 sum 김/sum.c", "이 sum 이/sum.c"));
  EXPECT_THAT(skipped(), IsEmpty());
  EXPECT_EQ(to_local_text(imported.submissions[0].submission.submitted_at), "2020-01-09 12:00:00");
  EXPECT_EQ(to_local_text(imported.submissions[1].submission.submitted_at), "2020-01-01 12:00:00");
}

TEST_F(ClassImportTest, NoBadFileStopsTheRest) {
  const std::string canary = folder.write("canary.c", kMain);
  EXPECT_THAT(taken_from({{"../escape/sum.c", kMain},
                          {"a/sum.c", " \n"},
                          {"b/sum.c", std::string("\x7f"
                                                  "ELF\0\0\0",
                                                  7)},
                          {"c/sum.c", canary, true},
                          {"d/sum.c", kMain, false, support::ZipEntry::kEncrypted},
                          {"e.zip", "PK broken"},
                          {"f/sum.c", std::string(2 << 20, ' ')},
                          {"g.zip", zip_of({{.name = "sum.c", .stated_size = 1 << 30}})},
                          {"h.7z", "7z"},
                          {"kim/sum.c", kMain},
                          {"kim/sum.c", "again"}}),
              ElementsAre("kim sum kim/sum.c"));
  EXPECT_THAT(skipped(),
              ElementsAre(HasSubstr("leads outside"), HasSubstr("is empty"),
                          HasSubstr("binary file"), "c/sum.c: it is a link", HasSubstr("password"),
                          HasSubstr("e.zip: the archive e.zip cannot be read"),
                          HasSubstr("the source sum.c is over the limit"),
                          HasSubstr("expands past the limit"), HasSubstr("unpack it"),
                          HasSubstr("cannot be used")));

  std::filesystem::create_symlink(
      canary, folder.write("class/lee/two-sum.c", kMain).replace_filename("sum.c"));
  EXPECT_THAT(taken_at(folder / "class"), ElementsAre("lee two-sum lee/two-sum.c"));
  EXPECT_THAT(skipped(), ElementsAre("lee/sum.c: it is a link"));
}

TEST(FileNameParser, APlatformsNameLeadsToNoFolderAbove) {
  for (const char* name : {"Kim_1_assignsubmission_file_..", "kim_1_234_.."}) {
    const PathParts path = {name, "sum.c"};
    EXPECT_THAT(FileNameParser({}, {path}).owner_of(path).rest, ElementsAre("sum.c")) << name;
  }
}

TEST_F(ClassImportTest, NamesThoseWhoHandedInNothingThatCanBeGraded) {
  taken_from({{"kim/sum.c", kMain},
              {"kim/report.pdf", "text"},
              {"lee/sum.c", kMain},
              {"park/sum.c.txt", kMain},
              {"choi.zip", "damaged"},
              {"notes.pdf", "text"}});
  EXPECT_THAT(imported.warnings, ElementsAre(testing::EndsWith("can be graded: choi, park")));
}

}  // namespace
}  // namespace judge
