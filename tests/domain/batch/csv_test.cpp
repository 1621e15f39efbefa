#include "domain/batch/csv.hpp"

#include <gtest/gtest.h>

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

TEST(Csv, ARowMatchesItsHeader) {
  EXPECT_EQ(csv_header({.teams = {{.name = "=a"}}}),
            "seed,end,winner,ticks,hash,codelets,'=a.alive,'=a.dead,'=a.fled,format\n");
  RunResult result{.end = End::victory, .winner = "=a", .ticks = 40, .hash = 0xabc, .codelets = 9};
  result.teams.push_back({.name = "=a", .alive = 3, .dead = 2, .fled = 1});
  EXPECT_EQ(csv_row(7, result), "7,victory,'=a,40,0000000000000abc,9,3,2,1,1\n");
}

}  // namespace
}  // namespace sim
