-- The state of a game. It is plain data, with no function or cycle in it, so that it can be saved.
local level = require("level")
local vec = require("vec")

local World = {}

World.step_seconds = 1 / 60

---@class Kind
---@field hit_points number
---@field speed number units a second
---@field reach number
---@field damage number
---@field windup number seconds from the start of an attack to the blow or shot
---@field recovery number seconds from then to the next
---@field shot_speed? number only for those who shoot
---@field spread? number radians to either side

---@type table<string, Kind>
World.kinds = {
  player = { hit_points = 100, speed = 5, reach = 16, damage = 10, windup = 0, recovery = 0.2,
             shot_speed = 24, spread = 0.03 },
  gunner = { hit_points = 60, speed = 3, reach = 10, damage = 6, windup = 0.4, recovery = 0.9,
             shot_speed = 14, spread = 0.08 },
  swordsman = { hit_points = 80, speed = 4.2, reach = 1.3, damage = 14, windup = 0.35,
                recovery = 0.7 },
}

---@class Fighter
---@field id integer his index in World.fighters, and his entity in the crowd
---@field kind string
---@field position Vec
---@field velocity Vec
---@field facing Vec
---@field hit_points number
---@field ready_at number when he can next begin an attack
---@field strikes_at? number when the attack that he has begun falls
---@field target? integer whom he is attacking
---@field hurt_at? number
---@field died_at? number
---@field speech? {command: integer, fact: string, ends_at: number}
---@field commands table<string, Command> what stands on each channel
---@field events Percept[] heard and felt since his last tick

---@class World
---@field steps integer
---@field time number seconds
---@field random integer
---@field fighters Fighter[] the player first
---@field shots {position: Vec, heading: Vec, origin: Vec, range: number, owner: integer}[]
---@field sparks {position: Vec, at: number, blood: boolean}[]
---@field reports {agent: integer, command: integer, status: string}[] for the next tick

---@param seed integer
---@return World
function World.new(seed)
  local world = { steps = 0, time = 0, random = seed % 2147483646 + 1,
                  fighters = {}, shots = {}, sparks = {}, reports = {} }
  for _, troop in ipairs({ { "@", "player" }, { "S", "swordsman" }, { "G", "gunner" } }) do
    for _, spot in ipairs(level.find(troop[1])) do
      table.insert(world.fighters, {
        id = #world.fighters + 1, kind = troop[2], hit_points = World.kinds[troop[2]].hit_points,
        position = spot, velocity = vec.zero, facing = vec.new(-1, 0),
        ready_at = 0, commands = {}, events = {},
      })
    end
  end
  return world
end

--- Park and Miller's generator: its state is one number, and exact in a double.
---@param world World
---@param low number
---@param high number
---@return number
function World.random(world, low, high)
  world.random = world.random * 48271 % 2147483647
  return low + (high - low) * world.random / 2147483647
end

---@param world World
---@return Fighter
function World.player(world) return world.fighters[1] end

---@param world World
---@return Fighter[] # those of the squad who live
function World.squad(world)
  local living = {}
  for id = 2, #world.fighters do
    if not world.fighters[id].died_at then living[#living + 1] = world.fighters[id] end
  end
  return living
end

---@param a Fighter
---@param b Fighter
---@return boolean
function World.are_allies(a, b) return (a.kind == "player") == (b.kind == "player") end

---@param fighter Fighter
---@return number # 0-1
function World.health(fighter) return fighter.hit_points / World.kinds[fighter.kind].hit_points end

---@param fighter Fighter
---@return boolean # whether he crouches, which he does where he hides, except to attack
function World.keeps_low(fighter)
  local move = fighter.commands.move
  return move ~= nil and move.action == "hide" and not fighter.target
    and vec.distance(fighter.position, move.position) < 0.5
end

---@param world World
---@return "won"|"lost"|nil
function World.outcome(world)
  if World.player(world).died_at then return "lost" end
  return #World.squad(world) == 0 and "won" or nil
end

--- Moves him for one step, sliding round walls and the living.
---@param world World
---@param fighter Fighter
---@param velocity Vec
function World.walk(world, fighter, velocity)
  local contact = 2 * level.body_radius
  local spot = vec.along(fighter.position, velocity, World.step_seconds)
  for _, other in ipairs(world.fighters) do
    local overlap = contact - vec.distance(other.position, spot)
    if other ~= fighter and not other.died_at and overlap > 0 then
      -- Slightly askew, so that two who meet head on pass each other.
      spot = vec.along(spot, vec.turned(vec.heading(other.position, spot), 0.3), overlap / 2)
    end
  end
  spot = level.out_of_walls(spot)
  fighter.velocity = vec.scaled(vec.between(fighter.position, spot), 1 / World.step_seconds)
  fighter.position = spot
end

return World
