add_library(coderack_codelets STATIC
  assessment/assessment.cpp
  combat/closing_in.cpp
  combat/combat.cpp
  combat/giving_ground.cpp
  combat/retreat.cpp
  combat/weapon_play.cpp
  communication/ambush.cpp
  communication/calls.cpp
  communication/communication.cpp
  communication/orders.cpp
  formation/formation.cpp
  formation/keeping.cpp
  formation/leading.cpp
  formation/shapes.cpp
  formation/slots.cpp
  grid/grid.cpp
  grid/subgoals.cpp
  grid/sweep.cpp
  navigation/following.cpp
  navigation/navigation.cpp
  navigation/planning.cpp
  navigation/pool.cpp
  navigation/route_graph.cpp
  navigation/search.cpp
  navigation/straighten.cpp
  navigation/yielding.cpp
  needs/needs.cpp
  vocabulary/succession.cpp)
add_library(coderack::codelets ALIAS coderack_codelets)
coderack_configure(coderack_codelets)
set_target_properties(coderack_codelets PROPERTIES EXPORT_NAME codelets POSITION_INDEPENDENT_CODE ON)
target_link_libraries(coderack_codelets PUBLIC coderack::engine)
