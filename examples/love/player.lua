-- What the player's controls do to his fighter.
local World = require("world")
local senses = require("senses")
local vec = require("vec")
local weapons = require("weapons")

local player = {}

local gunshot_range = 30
local footstep_range = 3.5
local steps_per_footstep = 20
local firing_pace = 0.7
--- Wounds mend after a while out of harm's way, which rewards breaking off.
local mend_after, mend_per_second = 4, 5

---@param world World
---@param controls Controls
function player.step(world, controls)
  local hero, kind = World.player(world), World.kinds.player
  if hero.died_at then return end
  local speed = kind.speed * (controls.firing and firing_pace or 1)
  World.walk(world, hero, vec.scaled(controls.way, speed))
  if vec.distance(hero.position, controls.aim) > 0.01 then
    hero.facing = vec.heading(hero.position, controls.aim)
  end
  if hero.hurt_at and world.time - hero.hurt_at > mend_after then
    hero.hit_points =
      math.min(kind.hit_points, hero.hit_points + mend_per_second * World.step_seconds)
  end

  local noise = { fact = "noise", position = hero.position }
  if controls.firing and world.time >= hero.ready_at then
    hero.ready_at = world.time + kind.recovery
    weapons.shoot(world, hero)
    senses.sound(world, hero, gunshot_range, noise)
  elseif world.steps % steps_per_footstep == 0 and vec.length(hero.velocity) > 1 then
    senses.sound(world, hero, footstep_range, noise)
  end
end

return player
