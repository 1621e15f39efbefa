#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <ostream>

#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/experiments/paths/survey.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/readers/map_reader.hpp"

namespace cr::stock {
BOOST_DESCRIBE_ENUM(RouteStatus, found, unreachable, blocked)
}

namespace sim {
namespace {

namespace json = boost::json;
using cr::stock::RouteStatus;

struct Measure {
  std::string key;
  std::string label;
  Spread spread;
  int decimals;
};

std::vector<Measure> measures_of(const std::vector<PathQuery>& queries, const Survey& result) {
  std::vector<Measure> measures{
      {"length_ratio", "length / optimum", length_ratios(queries, result), 3},
      {"codelets", "codelets", spread_of(result.answers, &PathAnswer::codelets), 1},
      {"ticks", "ticks", spread_of(result.answers, &PathAnswer::ticks), 1},
      {"bytes", "search bytes", spread_of(result.answers, &PathAnswer::bytes), 0},
      {"nodes", "nodes", spread_of(result.answers, &PathAnswer::nodes), 1},
      {"microseconds", "microseconds", spread_of(result.answers, &PathAnswer::microseconds), 1}};
  if (!result.baseline.empty()) {
    measures.push_back(
        {"astar_nodes", "A* nodes", spread_of(result.baseline, &AStarAnswer::nodes), 1});
    measures.push_back({"astar_microseconds", "A* microseconds",
                        spread_of(result.baseline, &AStarAnswer::microseconds), 1});
  }
  return measures;
}

json::object as_json(const PathQuery& query, const PathAnswer& answer) {
  json::array waypoints;
  for (const cr::Vec3 point : answer.waypoints) waypoints.push_back(json::array{point.x, point.y});
  return {{"status", enum_name(answer.status)},
          {"length", answer.length},
          {"optimum", query.optimum},
          {"codelets", answer.codelets},
          {"ticks", answer.ticks},
          {"bytes", answer.bytes},
          {"nodes", answer.nodes},
          {"microseconds", answer.microseconds},
          {"waypoints", std::move(waypoints)}};
}

json::object as_json(const std::vector<PathQuery>& queries, const Survey& result) {
  json::array rows;
  for (std::size_t index = 0; index < queries.size(); ++index) {
    json::object row = as_json(queries[index], result.answers[index]);
    if (!result.baseline.empty()) {
      const AStarAnswer& other = result.baseline[index];
      row["astar"] = {{"length", other.length ? json::value(*other.length) : json::value()},
                      {"nodes", other.nodes},
                      {"microseconds", other.microseconds}};
    }
    rows.push_back(std::move(row));
  }
  json::object summary;
  for (const auto& [key, label, spread, decimals] : measures_of(queries, result)) {
    summary[key] = {{"mean", spread.mean},
                    {"median", spread.median},
                    {"p99", spread.p99},
                    {"max", spread.most}};
  }
  return {{"format", result_format},
          {"graph", {{"nodes", result.graph_nodes}, {"microseconds", result.build_microseconds}}},
          {"summary", std::move(summary)},
          {"queries", std::move(rows)}};
}

void tell(std::ostream& out, const std::vector<PathQuery>& queries, const Survey& result) {
  std::vector<std::string> counts;
  for (const RouteStatus status : enum_values<RouteStatus>()) {
    counts.push_back(
        std::to_string(std::ranges::count(result.answers, status, &PathAnswer::status)) + " " +
        enum_name(status));
  }
  out << "Routes: " << joined(counts) << ". The graph has " << counted(result.graph_nodes, "node")
      << " and took " << with_decimals(result.build_microseconds / 1000, 2) << " ms to build.\n\n";
  Rows rows{{"per query", "mean", "median", "99%", "most"}};
  for (const auto& [key, label, spread, decimals] : measures_of(queries, result)) {
    rows.push_back({label, with_decimals(spread.mean, decimals),
                    with_decimals(spread.median, decimals), with_decimals(spread.p99, decimals),
                    with_decimals(spread.most, decimals)});
  }
  out << in_columns(rows);

  const double nodes = spread_of(result.answers, &PathAnswer::nodes).mean;
  const double astar_time = spread_of(result.baseline, &AStarAnswer::microseconds).mean;
  if (astar_time == 0 || nodes == 0) return;
  out << "\nA* takes " << one_decimal(spread_of(result.baseline, &AStarAnswer::nodes).mean / nodes)
      << "x the nodes and "
      << one_decimal(astar_time / spread_of(result.answers, &PathAnswer::microseconds).mean)
      << "x the time. Building the graph takes as long as "
      << one_decimal(result.build_microseconds / astar_time) << " of its queries.\n";
}

/// By Moving AI's definition, water can be crossed by whoever starts in it.
void survey_the_water(const Map& map, const std::vector<PathQuery>& queries,
                      const std::string& source, std::uint64_t seed, Survey& result) {
  std::vector<PathQuery> afloat;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < queries.size(); ++row) {
    const PathQuery& query = queries[row];
    if (map.at(query.start.x, query.start.y) != Cell::water) continue;
    if (map.walkable(query.goal.x, query.goal.y))
      throw InputError({source}, "query " + std::to_string(row + 1) +
                                     " goes from water (W) to land, which is not supported");
    afloat.push_back(query);
    rows.push_back(row);
  }
  if (afloat.empty()) return;
  Map water = map;
  for (Cell& cell : water.cells) cell = cell == Cell::water ? Cell::open : Cell::wall;
  const Survey found = survey(water, afloat, seed, !result.baseline.empty());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    result.answers[rows[index]] = found.answers[index];
    if (!found.baseline.empty()) result.baseline[rows[index]] = found.baseline[index];
  }
}

void path(const Arguments& arguments, const Console& console) {
  const std::optional<std::string> scen = arguments.text("scen");
  if (!scen) throw InputError("path needs --scen FILE, a Moving AI file of queries");
  const std::uint64_t seed = seed_from(arguments);
  const Level level = level_from(arguments, console);
  const Map& map = level.map;
  const std::vector<PathQuery> queries = read_queries(*scen, map);
  Survey result = survey(map, queries, seed, arguments.has("astar"));
  if (level.layers.empty()) survey_the_water(map, queries, *scen, seed, result);
  if (arguments.has("json")) {
    console.out << json::serialize(as_json(queries, result)) << "\n";
  } else {
    tell(console.out, queries, result);
  }
}

}  // namespace

Command path_command() {
  return {"path",
          "MAP",
          "Find routes across a Moving AI map with the navigation codelets",
          {{"scen", "FILE", "the queries, as a Moving AI .scen file"},
           {"seed", "N", "for the draw of codelets (default 1)"},
           {"set", "KEY=VALUE", "map.collision, for a Tiled map", true},
           {"astar", "", "run Boost.Graph's A* on the grid beside them"},
           json_flag()},
          "den520d.map --scen den520d.map.scen --astar",
          path};
}

}  // namespace sim
