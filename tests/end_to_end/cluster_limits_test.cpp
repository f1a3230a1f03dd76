// NATS servers with little room, or with limits of their own.

#include <fmt/format.h>

#include "tests/end_to_end/cluster_fixture.h"

namespace end_to_end {
namespace {

namespace cluster = judge::cluster;

TEST_F(Cluster, AProblemThatNatsHasNoRoomForGetsTheReason) {
  start_nats({"-c", outside.write("nats.conf", "jetstream { max_file_store: 5MB }\n")});
  start_worker("one");
  add_test("added/large", std::string(base::mib(9).count(), '1'), "1\n");
  EXPECT_THAT(verdict("a.py", kAdds), HasSubstr("give JetStream room"));
}

TEST_F(Cluster, AFullStoreMakesRoomForTheNextProblem) {
  start_nats({"-c", outside.write("nats.conf", "jetstream { max_file_store: 5MB }\n")});
  start_worker("one");
  for (const std::size_t blanks : {3'000'000U, 3'000'001U, 3'000'002U}) {
    add_test("added/large", "1" + std::string(blanks, ' ') + "1\n", "2\n");
    EXPECT_EQ(verdict("a.py", kAdds), "AC");
  }
}

TEST_F(Cluster, AServersOwnLimitsAreRespected) {
  start_nats({"-c", outside.write("nats.conf", R"(max_payload: 65536
jetstream { limits { max_ack_pending: 20 } }
accounts { A { jetstream { max_file: 300MB, max_bytes_required: true }, users [{user: a, password: b}] } }
no_auth_user: a
)")});
  start_worker("one");
  add_test("added/large", "1" + std::string(2'000'000, ' ') + "1\n", "2\n");
  EXPECT_EQ(verdict("a.py", kAdds + std::string(60'000, '#')), "AC");
}

TEST_F(Cluster, LargeSourcesThatDoNotAllFitTakeTurns) {
  for (std::size_t student = 0; student < 20; ++student)
    hand_in(fmt::format("u{}/sum.py", student), kAdds + std::string(900'000 + student, '#'));
  start_nats({"-c", outside.write("nats.conf", "jetstream { max_file_store: 3MB }\n")});
  start_worker("one");
  EXPECT_THAT(judge({"grade", "class"}).out, HasSubstr("20 AC"));
}

TEST_F(Cluster, ResultsThatWereTakenLeaveNothingBehind) {
  start_nats({"-c", outside.write("nats.conf", R"(
accounts { A { jetstream { max_file: 200KB, max_bytes_required: true }, users [{user: a, password: b}] } }
no_auth_user: a
jetstream {}
)")});
  const cluster::Connection connection({environment["JUDGE_NATS"]});
  for (int number = 0; number < 200; ++number) {
    connection.store_result(std::to_string(number), {});
    connection.erase_result(std::to_string(number));
  }
  EXPECT_FALSE(connection.has_been_full());
}

TEST_F(Cluster, AResultThatWasDroppedWithTheFilesIsMissingAndNotAnError) {
  start_nats();
  const cluster::Connection connection({environment["JUDGE_NATS"]});
  judge::Judgement large;
  large.message.assign(100'000, 'x');
  connection.store_result("id", large);
  connection.store().clear();
  EXPECT_FALSE(connection.result("id"));
}

TEST_F(Cluster, AWorkerReadsFilesThatWereCutForAnotherMaxPayload) {
  start_nats({"-js", "-c", outside.write("nats.conf", "max_payload: 65536\n")});
  start_worker("one");
  outside.write("nats.conf", "max_payload: 1048576\n");
  nodes.back().kill();
  nodes.back().start();
  add_test("added/large", "1" + std::string(2'000'000, ' ') + "1\n", "2\n");
  EXPECT_EQ(verdict("a.py", kAdds), "AC");
}

TEST_F(Cluster, AWorkerGoesOnAfterTheQueueIsDeleted) {
  start_nats();
  start_worker("one");
  const cluster::nats::Connection connection({environment["JUDGE_NATS"]});
  const auto reply = connection.subscribe("reply");
  connection.publish("$JS.API.STREAM.DELETE.JUDGE_WORK", "", "reply");
  ASSERT_TRUE(reply.next(std::chrono::seconds(30)));
  EXPECT_EQ(verdict("a.py", kAdds), "AC");
}

}  // namespace
}  // namespace end_to_end
