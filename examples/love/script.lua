-- The scripted play-through that `check` runs. Each scene starts a new game.
local World = require("world")
local coderack = require("coderack")
local drill = require("drill")
local level = require("level")
local puppet = require("puppet")
local senses = require("senses")
local vec = require("vec")
local view = require("view")
local weapons = require("weapons")

---@param holds any
---@param claim string a format for the rest
local function expect(holds, claim, ...)
  if not holds then error("not so: " .. claim:format(...), 2) end
  print("ok  " .. claim:format(...))
end

---@param game Game
---@param test fun(fighter: Fighter, mind: Mind): any
---@return Fighter? # one of the squad who passes it
local function anyone(game, test)
  for _, fighter in ipairs(World.squad(game.world)) do
    if test(fighter, game.crowd:inspect(fighter.id)) then return fighter end
  end
end

--- Worked out apart from the game's senses, which are under test.
---@param viewer Fighter
---@param spot Vec
---@return "seen"|"screened"|nil # nil if it is outside his cone
local function sighting(viewer, spot)
  local range, heading = vec.distance(viewer.position, spot), vec.heading(viewer.position, spot)
  local in_cone = vec.dot(heading, viewer.facing) >= math.cos(senses.half_cone)
  if range > senses.sight or (range > 1.5 and not in_cone) then return nil end
  for gone = 0, range, 0.05 do
    local at = vec.along(viewer.position, heading, gone)
    if level.is_tall(math.floor(at.x), math.floor(at.y)) then return "screened" end
  end
  return "seen"
end

---@param app App
local function hide_and_make_a_noise(app)
  local game, world = app.game, app.game.world
  local hero = World.player(world)
  local screened_for, seen_at = 0, nil
  local function is_noticed()
    local function has(sight)
      return anyone(game, function(fighter) return sighting(fighter, hero.position) == sight end)
    end
    seen_at = seen_at or has("seen") and world.time
    if not seen_at and has("screened") then screened_for = screened_for + World.step_seconds end
    return anyone(game, function(_, mind) return mind:nearest("enemy") end)
  end
  -- He hides in the corner of his room, and draws them by firing at its wall.
  puppet.walk("wd")
  puppet.play(2, is_noticed)
  puppet.walk("")
  puppet.aim(vec.new(hero.position.x, 0))
  local _, first_range = puppet.nearest(world)
  local was_noticed = puppet.play(60, function()
    puppet.fire(world.steps % 60 == 0)
    return is_noticed()
  end)
  puppet.fire(false)
  local _, range = puppet.nearest(world)
  expect(was_noticed and seen_at, "he is noticed at %.2f s, having come into view at %.2f s",
    world.time, seen_at or math.huge)
  expect(screened_for > 0.5, "before that, walls hid him from a cone for %.1f s", screened_for)
  expect(range < 10 and world.time < 20,
    "they came to the noise within 20 s, from %.0f strides to %.0f", first_range, range)

  local alarm_heard
  puppet.play(60, function()
    alarm_heard = alarm_heard or anyone(game, function(_, mind) return mind:nearest("alarm") end)
    return World.outcome(world)
  end)
  expect(alarm_heard, "the alarm is shouted and heard")
  expect(World.outcome(world) == "lost", "standing still, he is dead at %.1f s", world.time)
end

---@param app App
local function point_a_gun_at_them(app)
  local game, world = app.game, app.game.world
  local dodger
  puppet.play(60, function()
    puppet.fight(world)
    puppet.fire(false)
    dodger = anyone(game, function(_, mind)
      return (mind:intention("move") or {}).motive == "sidestep"
    end)
    return dodger
  end)
  local runs = game.crowd:codelets_run("jumpy")
  expect(dodger and runs > 0, "the Lua set's sidestep wins a contest, after %d codelets", runs)
  local goal = dodger.commands.move.position
  local before = vec.distance(dodger.position, goal)
  puppet.play(0.3)
  local gained = before - vec.distance(dodger.position, goal)
  expect(gained > 0.3, "and he steps %.1f strides aside", gained)
end

---@param app App
local function look_into_their_minds(app)
  local spots = {}
  puppet.play(10, function()
    anyone(app.game, function(fighter)
      for _, shape in ipairs(app.game.crowd:shapes(fighter.id)) do
        local from, to = shape.points[1], shape.points[2]
        if shape.layer == "route" and to then
          table.insert(spots, vec.along(from, vec.between(from, to), 0.5))
        end
      end
    end)
    return #spots > 0
  end)
  local function routes_on_screen()
    local image, count = puppet.look(), 0
    for _, spot in ipairs(spots) do
      local red, green = image:getPixel(view.transform():transformPoint(view.place(spot)))
      count = count + (green > red + 0.25 and 1 or 0)
    end
    return count
  end
  local hash, without = app.game:hash(), routes_on_screen()
  puppet.tap("tab")
  local with = routes_on_screen()
  puppet.tap("tab")
  expect(with > 0 and without == 0 and routes_on_screen() == 0,
    "Tab shows and hides the navigation set's routes: %d on screen", with)
  expect(app.game:hash() == hash, "looking changes nothing")
end

---@param app App
---@param screenshot string?
local function save_and_load_in_a_fight(app, screenshot)
  local function fight() puppet.fight(app.game.world) end
  local is_fighting = puppet.play(60, function()
    fight()
    return World.player(app.game.world).hurt_at and #app.game.world.shots > 1
  end)
  expect(is_fighting, "he is wounded, with shots in the air")
  if screenshot then
    puppet.tap("tab")
    local file = assert(io.open(screenshot, "wb"))
    assert(file:write(puppet.look():encode("png"):getString()))
    assert(file:close())
    puppet.tap("tab")
  end
  local function fight_on()
    -- A click can be left over from before, so every run starts with one.
    puppet.fire(true)
    puppet.play(3, fight)
    return app.game:hash()
  end

  puppet.tap("f5")
  local saved = app.game:hash()
  local ending = fight_on()
  puppet.tap("f9")
  expect(ending ~= saved and app.game:hash() == saved, "a quick-load goes back to %s", saved)
  expect(fight_on() == ending, "and the same input leads to %s again", ending)
  puppet.tap("r")
  puppet.tap("f9")
  expect(fight_on() == ending, "as it does when loaded into a new crowd")
end

---@param app App
local function win(app)
  local world = app.game.world
  puppet.play(180, function()
    -- The puppet is a poor player, and this scene is not about how hard the squad is.
    World.player(world).hit_points = World.kinds.player.hit_points
    puppet.fight(world)
    return World.outcome(world)
  end)
  expect(World.outcome(world) == "won", "kept alive, he wins at %.1f s", world.time)
  puppet.look()
  puppet.tap("r")
  expect(#World.squad(app.game.world) == 8, "R brings the squad back")
end

---@param app App
---@param left_out? table<string, boolean>
---@return table<string, number> # the median of each of the drill's findings, with 1 for true
local function usual_findings(app, left_out)
  local lists, medians = {}, {}
  for seed = 1, 5 do
    for name, value in pairs(drill.run(app, seed, left_out)) do
      lists[name] = lists[name] or {}
      table.insert(lists[name], tonumber(value) or value and 1 or 0)
    end
  end
  for name, list in pairs(lists) do
    table.sort(list)
    medians[name] = list[3]
  end
  return medians
end

---@param app App
local function face_their_tactics(app)
  local with, without = usual_findings(app), usual_findings(app, drill.without_tactics)
  -- He stands still, so nearly all: men who get behind things without low_sight manage 94%.
  expect(with.covered > 30 and with.covered_hidden >= 0.98 and without.covered == 0,
    "men spend %.0f s down in cover, %.0f%% of it out of his sight; without the two sets, %.0f s",
    with.covered, 100 * with.covered_hidden, without.covered)
  expect(with.hidden > without.hidden + 0.1,
    "gunners who have opened fire are hidden %.0f%% of the time; without, %.0f%%",
    100 * with.hidden, 100 * without.hidden)
  expect(with.flanker >= 60 and without.widest < 60,
    "a flanker arrives %.0f degrees off the squad's axis; without, nobody is beyond %.0f",
    with.flanker, without.widest)
  expect(with.fell_back == 1 and with.after > with.before + 5
    and without.after < without.before + 2,
    "with four dead they fall back from %.0f strides to %.0f; without, they go from %.0f to %.0f",
    with.before, with.after, without.before, without.after)
end

local function shoot_over_sandbags()
  local bags = level.find("=")[1]
  local function is_hit(action)
    local world = World.new(1)
    local hero, man = World.player(world), World.squad(world)[1]
    hero.position, hero.facing = vec.new(bags.x, bags.y - 3), vec.new(0, 1)
    man.position = vec.new(bags.x, bags.y + 1)
    man.commands.move = { action = action, position = man.position }
    weapons.shoot(world, hero)
    while world.shots[1] do weapons.step(world) end
    return man.hurt_at
  end
  expect(is_hit("move_to") and not is_hit("hide"), "sandbags shield only a man who keeps low")
end

local function break_a_codelet()
  local context = coderack.context()
  local set, is_broken = context:set("broken"), true
  set:scout({ name = "trip", every = 0.1 }, function() assert(not is_broken, "tripped") end)
  local crowd = context:crowd({ set }, {})
  crowd:add({ entity = 1 })
  local function think()
    for _ = 1, 200 do crowd:tick() end
  end
  local succeeded, problem = pcall(think)
  expect(not succeeded and problem:find("^cr_crowd_tick: .*tripped"),
    "an error in a Lua codelet comes back as the tick's failure")
  is_broken = false
  local runs = crowd:codelets_run("broken")
  think()
  expect(crowd:codelets_run("broken") > runs, "and the crowd goes on")
  context:destroy()
end

---@param app App
---@param screenshot string? where to save a picture of a fight
return function(app, screenshot)
  for _, scene in ipairs({ hide_and_make_a_noise, point_a_gun_at_them, look_into_their_minds,
                           save_and_load_in_a_fight, win, face_their_tactics,
                           shoot_over_sandbags, break_a_codelet }) do
    scene(app, screenshot)
    puppet.walk("")
    puppet.fire(false)
    puppet.play(World.step_seconds)
    puppet.tap("r")
  end
end
