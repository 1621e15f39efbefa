find_package(Threads REQUIRED)

add_library(coderack_simulation STATIC
  brains/briefing.cpp
  brains/coderack_brain.cpp
  brains/design.cpp
  brains/fsm_brain.cpp
  brains/script_brain.cpp
  brains/team_brain.cpp
  brains/timed_brain.cpp
  paths/pathfinder.cpp
  plugins/plugin_rules.cpp
  plugins/plugins.cpp
  plugins/world_view.cpp
  run/behaviour_counter.cpp
  run/deployment.cpp
  run/director.cpp
  run/fight.cpp
  run/narrator.cpp
  run/narrator_behaviours.cpp
  run/narrator_tactics.cpp
  run/recorder.cpp
  simulation.cpp
  world/abilities.cpp
  world/cover.cpp
  world/elements.cpp
  world/land.cpp
  world/missiles.cpp
  world/movement.cpp
  world/neighbours.cpp
  world/objectives.cpp
  world/packs.cpp
  world/places.cpp
  world/sight.cpp
  world/sound.cpp
  world/weapons.cpp
  world/world.cpp)
coderack_configure(coderack_simulation)
target_link_libraries(coderack_simulation PUBLIC coderack::codelets Threads::Threads
  PRIVATE coderack::plugin)
coderack_use_exceptions(coderack_simulation PUBLIC)
