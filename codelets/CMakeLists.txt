add_library(coderack_codelets STATIC
  aim/aim.cpp
  arms/abilities.cpp
  arms/arms.cpp
  arms/supplies.cpp
  arms/weapons.cpp
  assessment/assessment.cpp
  behaviours/behaviours.cpp
  behaviours/compile.cpp
  behaviours/conditions.cpp
  behaviours/steps.cpp
  combat/closing_in.cpp
  combat/combat.cpp
  combat/giving_ground.cpp
  combat/retreat.cpp
  combat/weapon_play.cpp
  command/command.cpp
  command/duties.cpp
  command/mood.cpp
  command/nerve.cpp
  command/reports.cpp
  command/volunteering.cpp
  command/watch.cpp
  communication/ambush.cpp
  communication/calls.cpp
  communication/communication.cpp
  communication/orders.cpp
  cover/cover.cpp
  cover/flanking.cpp
  cover/ground.cpp
  cover/making_way.cpp
  cover/markers.cpp
  cover/probing.cpp
  cover/sheltering.cpp
  cover/zones.cpp
  data/toml_limits.cpp
  formation/formation.cpp
  formation/keeping.cpp
  formation/leading.cpp
  formation/shapes.cpp
  formation/slots.cpp
  grid/grid.cpp
  grid/subgoals.cpp
  grid/sweep.cpp
  judgement/danger.cpp
  judgement/diving.cpp
  judgement/flourishes.cpp
  judgement/judgement.cpp
  judgement/kiting.cpp
  judgement/withdrawal.cpp
  navigation/asking.cpp
  navigation/following.cpp
  navigation/navigation.cpp
  navigation/planning.cpp
  navigation/pool.cpp
  navigation/route_graph.cpp
  navigation/saving.cpp
  navigation/search.cpp
  navigation/straighten.cpp
  navigation/waypoints.cpp
  navigation/yielding.cpp
  needs/needs.cpp
  objectives/flags.cpp
  objectives/holding.cpp
  personality/personality.cpp
  vocabulary/sides.cpp
  vocabulary/spelling.cpp
  vocabulary/succession.cpp)
add_library(coderack::codelets ALIAS coderack_codelets)
coderack_configure(coderack_codelets)
set_target_properties(coderack_codelets PROPERTIES EXPORT_NAME codelets POSITION_INDEPENDENT_CODE ON)
target_link_libraries(coderack_codelets PUBLIC coderack::engine)

find_path(TOML_INCLUDE_DIR toml++/toml.h)
if(TOML_INCLUDE_DIR)
  add_library(coderack_data STATIC data/design.cpp data/tuning.cpp)
  add_library(coderack::data ALIAS coderack_data)
  coderack_configure(coderack_data)
  set_target_properties(coderack_data PROPERTIES EXPORT_NAME data POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(coderack_data PUBLIC coderack::codelets)
  target_include_directories(coderack_data SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
else()
  message(STATUS "toml++ was not found, so coderack::data is left out")
endif()
