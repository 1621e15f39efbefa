find_package(Boost 1.81 REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

add_library(coderack_engine STATIC
  error.cpp
  set.cpp
  crowd/board.cpp
  crowd/budget.cpp
  crowd/crowd.cpp
  crowd/hash.cpp
  crowd/members.cpp
  crowd/merge.cpp
  crowd/reload.cpp
  crowd/tick.cpp
  crowd/tuning.cpp
  mind/beliefs.cpp
  mind/concepts.cpp
  mind/intentions.cpp
  mind/mind.cpp
  mind/perception.cpp
  mind/repertoire.cpp
  mind/rule_index.cpp
  mind/think.cpp
  rack/rack.cpp
  rack/weights.cpp
  snapshot/archive.cpp
  snapshot/encoding.cpp
  snapshot/restore.cpp
  snapshot/restore_mind.cpp
  snapshot/save.cpp
  trace/events.cpp
  trace/json_line.cpp
  trace/mind_writer.cpp
  trace/trace_writer.cpp)
add_library(coderack::engine ALIAS coderack_engine)
coderack_configure(coderack_engine)
set_target_properties(coderack_engine PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)
target_link_libraries(coderack_engine PUBLIC Boost::headers)
target_include_directories(coderack_engine SYSTEM PUBLIC $<BUILD_INTERFACE:${PCG_INCLUDE_DIR}>)
