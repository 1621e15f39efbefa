-- Measures the squad's tactics in one set fight: the player stands his ground, unhurt, for a while,
-- then shoots half of them, then stands again.
local Game = require("game")
local World = require("world")
local level = require("level")
local puppet = require("puppet")
local vec = require("vec")

local drill = {}

local stand = vec.new(14.5, 13.5)
local standing_seconds, retreat_seconds = 25, 8

--- Worked out apart from the level's queries, which the sets rely on.
---@param eye Vec
---@param fighter Fighter
---@return boolean
local function is_hidden(eye, fighter)
  local heading = vec.heading(fighter.position, eye)
  for gone = 0, vec.distance(fighter.position, eye), 0.02 do
    local at = vec.along(fighter.position, heading, gone)
    local solid = level.solid(math.floor(at.x), math.floor(at.y))
    if solid and (solid ~= "sandbags" or (gone <= 2 and World.keeps_low(fighter))) then
      return true
    end
  end
  return false
end

---@param world World
---@return Vec centre
---@return number range their mean distance from the player
local function whereabouts(world)
  local squad, centre, range = World.squad(world), vec.zero, 0
  for _, fighter in ipairs(squad) do
    centre = vec.along(centre, fighter.position, 1 / #squad)
    range = range + vec.distance(fighter.position, World.player(world).position) / #squad
  end
  return centre, range
end

---@class Findings
---@field covered number man-seconds spent down in cover
---@field covered_hidden number the share of those that were out of the player's sight
---@field hidden number the share of the gunners' time that was, from each one's first shot
---@field flanker number the most degrees off the squad's axis at which a flanker first attacked
---@field widest number the same for anyone
---@field fell_back boolean whether they were ordered to
---@field cried boolean whether the captain shouted it too
---@field before number their mean distance from the player as the fourth fell
---@field after number the same, a while later

---@param app App
---@param seed integer
---@param left_out? table<string, boolean>
---@return Findings
function drill.run(app, seed, left_out)
  app.game:destroy()
  app.game = Game.new(seed, left_out)
  local world = app.game.world
  local hero = World.player(world)
  local found = { flanker = 0, widest = 0, fell_back = false, cried = false }
  hero.position = stand
  local function play(seconds, each_step)
    return puppet.play(seconds, function()
      hero.hit_points = World.kinds.player.hit_points
      for _, fighter in ipairs(World.squad(world)) do
        if (fighter.speech or {}).fact == "cry_beaten" then found.cried = true end
      end
      return each_step and each_step()
    end)
  end

  puppet.walk("")
  puppet.aim(vec.new(0, stand.y))
  assert(play(60, function()
    puppet.fire(world.steps % 60 == 0)
    for _, fighter in ipairs(World.squad(world)) do
      if app.game.crowd:inspect(fighter.id):nearest("enemy") then return true end
    end
  end), "nobody finds him")
  puppet.fire(false)

  local axis = vec.heading(hero.position, (whereabouts(world)))
  local has_flanked, has_attacked = {}, {}
  local covered, covered_hidden, all, hidden = 0, 0, 0, 0
  play(standing_seconds, function()
    for _, fighter in ipairs(World.squad(world)) do
      local motive, unseen = (fighter.commands.move or {}).motive, is_hidden(hero.position, fighter)
      if fighter.kind == "gunner" and has_attacked[fighter] then
        all, hidden = all + 1, hidden + (unseen and 1 or 0)
      end
      if motive == "take_cover" and World.keeps_low(fighter) then
        covered, covered_hidden = covered + 1, covered_hidden + (unseen and 1 or 0)
      end
      if motive == "flank" and not has_flanked[fighter] then
        has_flanked[fighter], has_attacked[fighter] = true, false
      end
      if fighter.strikes_at and not has_attacked[fighter] and motive ~= "flank" then
        has_attacked[fighter] = true
        local way = vec.between(hero.position, fighter.position)
        local angle = math.abs(math.deg(math.atan2(vec.cross(axis, way), vec.dot(axis, way))))
        found.widest = math.max(found.widest, angle)
        if has_flanked[fighter] then found.flanker = math.max(found.flanker, angle) end
      end
    end
  end)
  found.covered, found.hidden = covered * World.step_seconds, hidden / math.max(all, 1)
  found.covered_hidden = covered_hidden / math.max(covered, 1)

  assert(play(120, function()
    puppet.fight(world)
    return #World.squad(world) <= 4
  end), "he cannot shoot four")
  puppet.walk("")
  puppet.fire(false)
  found.before = select(2, whereabouts(world))
  play(retreat_seconds)
  found.after = select(2, whereabouts(world))
  for _, fighter in ipairs(World.squad(world)) do
    local order = app.game.crowd:inspect(fighter.id):nearest("order_fall_back")
    if order and order.value > 0 then found.fell_back = true end
  end
  return found
end

drill.without_tactics = { command = true, cover = true }

--- Prints the findings for each seed from 1, with the two sets and without.
---@param app App
---@param seeds integer
function drill.survey(app, seeds)
  print("seed sets     covered  unseen  gunners unseen  flanker  widest"
    .. "  retreat  cried  before  after")
  for _, left_out in ipairs({ false, drill.without_tactics }) do
    for seed = 1, seeds do
      local found = drill.run(app, seed, left_out or nil)
      print(("%4d %-7s %6.0f s %6.0f%% %14.0f%% %8.0f %7.0f %8s %6s %7.1f %6.1f"):format(seed,
        left_out and "without" or "with", found.covered, 100 * found.covered_hidden,
        100 * found.hidden, found.flanker, found.widest, found.fell_back, found.cried,
        found.before, found.after))
    end
  end
end

return drill
