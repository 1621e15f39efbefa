-- What each of the squad sees, hears and feels, in the words of the stock sets.
local World = require("world")
local level = require("level")
local tag = require("coderack").tag
local vec = require("vec")

local senses = {}

senses.sight = 12
senses.half_cone = math.rad(60)
--- This near, he knows that someone is there without looking.
local touch = 1.5
local corpse_seconds = 4
--- The share of its range that a sound keeps when something is in the way.
local muffling = 0.7

---@param viewer Fighter
---@param other Fighter
---@return boolean
function senses.sees(viewer, other)
  local offset = vec.between(viewer.position, other.position)
  local range = vec.length(offset)
  local in_cone = vec.dot(offset, viewer.facing) >= math.cos(senses.half_cone) * range
  return (range <= touch or (in_cone and range <= senses.sight))
    and level.line_of_sight(viewer.position, other.position)
end

--- Gives an event to those of the squad who are in earshot of `source`.
---@param world World
---@param source Fighter
---@param range number
---@param event Percept
function senses.sound(world, source, range, event)
  for _, listener in ipairs(World.squad(world)) do
    local is_clear = level.line_of_sight(source.position, listener.position)
    local carries = is_clear and range or muffling * range
    if listener ~= source and vec.distance(source.position, listener.position) <= carries then
      table.insert(listener.events, event)
    end
  end
end

---@param fighter Fighter
---@return integer
local function tags_of(fighter)
  local move = fighter.commands.move
  return (World.kinds[fighter.kind].shot_speed and tag.ranged or 0)
    + (move and move.action == "flee" and tag.fleeing or 0)
end

---@param viewer Fighter
---@param seen Fighter
---@return Percept
local function percept_of(viewer, seen)
  local is_ally = World.are_allies(viewer, seen)
  local salience = 1 - 0.5 * vec.distance(viewer.position, seen.position) / senses.sight
  local percept = { subject = seen.id, position = seen.position, salience = salience }
  if seen.died_at then
    percept.fact, percept.tags = "fallen", is_ally and tag.friendly or 0
  else
    percept.fact, percept.tags = is_ally and "ally" or "enemy", tags_of(seen)
    percept.velocity, percept.facing = seen.velocity, seen.facing
    percept.object, percept.value = seen.target, World.health(seen)
  end
  return percept
end

--- Every state now in his view, and the events since the last call.
---@param world World
---@param viewer Fighter
---@return Percept[]
function senses.take(world, viewer)
  local percepts = viewer.events
  viewer.events = {}
  local kind = World.kinds[viewer.kind]
  table.insert(percepts,
    { fact = "armed", value = kind.reach, tags = kind.shot_speed and tag.ranged or 0 })
  for _, other in ipairs(world.fighters) do
    local is_old_news = other.died_at and world.time - other.died_at > corpse_seconds
    if other ~= viewer and not is_old_news and senses.sees(viewer, other) then
      table.insert(percepts, percept_of(viewer, other))
    end
  end
  return percepts
end

return senses
