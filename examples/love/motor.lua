-- Carries out the commands that stand for one of the squad. Nothing here decides anything.
local World = require("world")
local senses = require("senses")
local vec = require("vec")
local weapons = require("weapons")

local motor = {}

local turn_rate = 7 -- radians a second
local aim_cosine = 0.9
--- The share of a moving target's lead that a gunner allows for.
local lead = 0.6
local windup_pace = 0.6
local shout_range = 18
local shout_seconds = 0.6

---@param world World
---@param fighter Fighter
---@param command Command
---@param status Status
local function report(world, fighter, command, status)
  table.insert(world.reports, { agent = fighter.id, command = command.id, status = status })
end

---@param world World
---@param fighter Fighter
local function walk(world, fighter)
  local move, velocity = fighter.commands.move, vec.zero
  if move then
    local pace = math.min(move.amount, fighter.strikes_at and windup_pace or 1)
    local to_arrive = vec.distance(fighter.position, move.via) / World.step_seconds
    velocity = vec.scaled(vec.heading(fighter.position, move.via),
      math.min(World.kinds[fighter.kind].speed * pace, to_arrive))
  end
  World.walk(world, fighter, velocity)
end

---@param fighter Fighter
---@param foe Fighter
---@return Vec
local function aiming_point(fighter, foe)
  local speed = World.kinds[fighter.kind].shot_speed
  local flight = speed and vec.distance(fighter.position, foe.position) / speed or 0
  return vec.along(foe.position, foe.velocity, lead * flight)
end

---@param world World
---@param fighter Fighter
local function turn(world, fighter)
  local weapon, look = fighter.commands.weapon, fighter.commands.look
  local wanted = fighter.velocity
  if weapon then
    -- He can follow a man whom he sees; otherwise he has only his memory to go on.
    local foe = world.fighters[weapon.target]
    local spot = foe and senses.sees(fighter, foe) and aiming_point(fighter, foe) or weapon.position
    wanted = vec.between(fighter.position, spot)
  elseif look then
    wanted = vec.between(fighter.position, look.position)
  end
  if vec.length(wanted) < 0.01 then return end
  local angle = math.atan2(vec.cross(fighter.facing, wanted), vec.dot(fighter.facing, wanted))
  local most = turn_rate * World.step_seconds
  fighter.facing = vec.unit(vec.turned(fighter.facing, math.max(-most, math.min(angle, most))))
end

---@param world World
---@param fighter Fighter
local function finish_windup(world, fighter)
  local kind = World.kinds[fighter.kind]
  fighter.strikes_at = nil
  -- Uneven, so that a rank does not fire in step.
  fighter.ready_at = world.time + kind.recovery * World.random(world, 0.7, 1.3)
  if kind.shot_speed then
    weapons.shoot(world, fighter)
  else
    weapons.slash(world, fighter, world.fighters[fighter.target])
  end
  if fighter.commands.weapon then report(world, fighter, fighter.commands.weapon, "running") end
end

---@param world World
---@param fighter Fighter
local function use_weapon(world, fighter)
  if fighter.strikes_at then
    if world.time >= fighter.strikes_at then finish_windup(world, fighter) end
    return
  end
  fighter.target = nil
  local command = fighter.commands.weapon
  if not command then return end
  local foe = world.fighters[command.target]
  -- The player has no sword, so there is never a blow to parry.
  if command.action ~= "attack" or not foe or foe.died_at then
    return report(world, fighter, command, "refused")
  end
  fighter.target = foe.id
  local kind = World.kinds[fighter.kind]
  if world.time >= fighter.ready_at and vec.distance(fighter.position, foe.position) <= kind.reach
    and vec.dot(vec.heading(fighter.position, foe.position), fighter.facing) >= aim_cosine
    and senses.sees(fighter, foe) then
    fighter.strikes_at = world.time + kind.windup
    report(world, fighter, command, "committed")
  end
end

---@param world World
---@param fighter Fighter
local function speak(world, fighter)
  local command = fighter.commands.voice
  if not command then return end
  if not fighter.speech or fighter.speech.command ~= command.id then
    fighter.speech =
      { command = command.id, fact = command.said, ends_at = world.time + shout_seconds }
    senses.sound(world, fighter, shout_range, {
      fact = command.said, subject = fighter.id, position = command.position,
      object = command.target,
    })
    report(world, fighter, command, "committed")
  elseif world.time >= fighter.speech.ends_at then
    report(world, fighter, command, "done")
  end
end

---@param world World
---@param fighter Fighter
function motor.step(world, fighter)
  walk(world, fighter)
  turn(world, fighter)
  use_weapon(world, fighter)
  speak(world, fighter)
end

return motor
