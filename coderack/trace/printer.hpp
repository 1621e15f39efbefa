#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <iosfwd>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "coderack/trace.hpp"
#include "coderack/trace/glossary.hpp"
#include "coderack/trace/json_line.hpp"
#include "coderack/trace/records.hpp"

namespace cr::detail {

/// What a trace's writer knows, and its records leave out.
struct Register {
  struct Member {
    std::optional<Detail> detail;
    int temperature = 0;
    bool is_sampled = false;                 ///< its mind has been, since its recording began
    std::optional<std::uint32_t> last_body;  ///< tick
    std::string team;
    std::string look;  ///< its `agent` line
  };

  JsonLine& add_place(JsonLine& line, Vec3 place) const {
    return line.add("x", dot(place, def.right)).add("y", dot(place, def.down));
  }
  JsonLine& add_pair(JsonLine& line, Vec3 place) const {
    return line.value(dot(place, def.right)).value(dot(place, def.down));
  }

  TraceDef def;
  boost::unordered_flat_map<std::uint32_t, Member> members;
  std::vector<Glossary> glossaries;
};

/// Spells records out as the lines of one trace.
class Printer {
 public:
  /// Writes the first line.
  Printer(std::ostream& to, const Register& known);

  void print(const RecordHead& head, Unpacker record);
  void print(std::string_view line);
  /// Writes the last line, and flushes.
  void finish();

  std::ostream& out;

 private:
  /// What the trace has said of an agent so far.
  struct Told {
    Detail detail = Detail::thoughts;
    bool has_mind = false;
  };

  JsonLine begin(std::string_view event);
  void introduce(Told& told);
  JsonLine& add_option(JsonLine& line, const Intention& option) const;
  JsonLine& add_content(JsonLine& line, const Content& content) const;
  void print_state(const StateRecord& state);
  void print_codelet(const CodeletRecord& codelet);
  void print_percept(const PerceptRecord& percept);
  void print_contest(Unpacker record);
  void print_intention(const IntentionEvent& change);
  void print_mind(Unpacker record, bool is_first);
  [[nodiscard]] const Glossary& glossary() const { return known_.glossaries[head_.glossary]; }

  const Register& known_;
  RecordHead head_{};  ///< of the record in hand
  std::string buffer_;
  boost::unordered_flat_map<std::uint32_t, Told> told_;
  std::set<std::uint64_t> editions_;
  std::set<std::string> motives_;
};

}  // namespace cr::detail
