-- Shots, blows and wounds.
local World = require("world")
local level = require("level")
local senses = require("senses")
local tag = require("coderack").tag
local vec = require("vec")

local weapons = {}

weapons.spark_seconds = 0.3
--- A blow that has begun still lands on a man who has stepped back this far.
local lunge = 0.4

---@param world World
---@param victim Fighter
---@param attacker Fighter
---@param from Vec
local function hurt(world, victim, attacker, from)
  local kind = World.kinds[attacker.kind]
  victim.hit_points = math.max(0, victim.hit_points - kind.damage)
  victim.hurt_at = world.time
  table.insert(world.sparks, { position = victim.position, at = world.time, blood = true })
  if victim.hit_points == 0 then
    victim.died_at, victim.commands = world.time, {}
  elseif victim.kind ~= "player" then
    table.insert(victim.events,
      { fact = "wound", position = from, tags = kind.shot_speed and tag.ranged or 0 })
  end
end

---@param world World
---@param shooter Fighter
function weapons.shoot(world, shooter)
  local kind = World.kinds[shooter.kind]
  table.insert(world.shots, {
    position = shooter.position, origin = shooter.position, owner = shooter.id,
    heading = vec.turned(shooter.facing, World.random(world, -kind.spread, kind.spread)),
    range = 1.3 * kind.reach,
  })
end

---@param world World
---@param attacker Fighter
---@param victim Fighter
function weapons.slash(world, attacker, victim)
  if vec.distance(attacker.position, victim.position) <= World.kinds[attacker.kind].reach + lunge
    and senses.sees(attacker, victim) then
    hurt(world, victim, attacker, attacker.position)
  end
end

---@param world World
---@param shot table one of world.shots
---@return boolean # whether it flies on
local function fly(world, shot)
  local owner = world.fighters[shot.owner]
  -- Less than a body's width, so that no shot passes through one.
  local stride = World.kinds[owner.kind].shot_speed * World.step_seconds
  local flown = level.cast(shot.position, shot.heading, stride)
  shot.position, shot.range = vec.along(shot.position, shot.heading, flown), shot.range - flown
  for _, other in ipairs(world.fighters) do
    if not other.died_at and not World.are_allies(owner, other)
      and vec.distance(other.position, shot.position) < level.body_radius
      and (not World.keeps_low(other) or level.low_sight(shot.origin, other.position)) then
      hurt(world, other, owner, shot.origin)
      return false
    end
  end
  if flown < stride then
    table.insert(world.sparks, { position = shot.position, at = world.time, blood = false })
  end
  return flown == stride and shot.range > 0
end

---@param world World
function weapons.step(world)
  for i = #world.shots, 1, -1 do
    if not fly(world, world.shots[i]) then table.remove(world.shots, i) end
  end
  while world.sparks[1] and world.time - world.sparks[1].at > weapons.spark_seconds do
    table.remove(world.sparks, 1)
  end
end

return weapons
