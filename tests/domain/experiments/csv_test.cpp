#include "domain/experiments/csv.hpp"

#include "domain/experiments/result_text.hpp"
#include "tests/domain/scenario/fixtures.hpp"

namespace sim {
namespace {

TEST(Csv, QuotesOnlyTheNamesThatNeedIt) {
  EXPECT_EQ(csv_text("山賊"), "山賊");
  EXPECT_EQ(csv_text("a, b"), "\"a, b\"");
  EXPECT_EQ(csv_text("the \"few\""), R"("the ""few""")");
}

TEST(Csv, KeepsANameFromBecomingAFormula) {
  for (const std::string name : {"=1+1", "+a", "-a", "@a"}) EXPECT_EQ(csv_text(name), "'" + name);
  EXPECT_EQ(csv_text("=SUM(1,2)"), "\"'=SUM(1,2)\"");
}

TEST(Csv, ARowMatchesItsHeaderAndReadsBack) {
  Experiment experiment{.first_seed = 7, .fingerprint = 0xf};
  experiment.variants.push_back(
      {{{"x", "-1"}, {"y", "=a,b"}},
       std::make_unique<Simulation>(fixtures::parsed(fixtures::skirmish, {"red.name==1,\"2\""}))});
  EXPECT_THAT(csv_header(experiment.variants[0]),
              testing::AllOf(
                  testing::StartsWith(R"(seed,end,winner,ticks,hash,codelets,"'=1,""2"".alive",)"),
                  testing::EndsWith("blue.score,x,y,scenario,version,digest,format\n")));
  const RunResult result{.end = End::victory,
                         .winner = "=1,\"2\"",
                         .ticks = 40,
                         .hash = 0xabc,
                         .codelets = 9,
                         .teams = {{.alive = 3, .dead = 2, .fled = 1}, {}}};
  const std::string row = csv_row(experiment, 1, result);
  EXPECT_EQ(row, R"(8,victory,"'=1,""2""",40,0000000000000abc,9,3,2,1,0,0,0,0,0,-1,"'=a,b",test,)" +
                     std::string(version()) + ",000000000000000f,1\n");
  EXPECT_EQ(parse_csv_row(experiment, 1, row).value_or(RunResult{}).winner, result.winner);
  EXPECT_FALSE(parse_csv_row(experiment, 2, row));
}

}  // namespace
}  // namespace sim
