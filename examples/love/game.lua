-- One game: a world and the crowd that thinks in it, stepped, saved and loaded together.
local World = require("world")
local coderack = require("coderack")
local motor = require("motor")
local player = require("player")
local squad = require("squad")
local weapons = require("weapons")

---@class Game
---@field seed integer
---@field world World
---@field context Context
---@field crowd Crowd
local Game = {}
Game.__index = Game

---@param seed integer
---@param left_out? table<string, boolean> stock sets to do without
---@return Game
function Game.new(seed, left_out)
  local game = { seed = seed, world = World.new(seed), context = coderack.context() }
  game.crowd = squad.muster(game.context, game.world, seed, left_out or {})
  return setmetatable(game, Game)
end

function Game:destroy() self.context:destroy() end

---@param controls Controls
function Game:step(controls)
  local world = self.world
  if world.steps % squad.steps_per_tick == 0 then squad.think(self.crowd, world) end
  player.step(world, controls)
  for _, fighter in ipairs(World.squad(world)) do motor.step(world, fighter) end
  weapons.step(world)
  world.steps = world.steps + 1
  world.time = world.steps * World.step_seconds
end

--- With keys in order and every digit kept, so that equal worlds give equal text.
---@param value table|string|number|boolean
---@return string # a Lua expression
local function as_text(value)
  if type(value) == "number" then return ("%.17g"):format(value) end
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) == "boolean" then return tostring(value) end
  local fields = {}
  for key, field in pairs(value) do
    table.insert(fields, ("[%s]=%s"):format(as_text(key), as_text(field)))
  end
  table.sort(fields)
  return "{" .. table.concat(fields, ",") .. "}"
end

---@alias Save {world: string, crowd: string}

---@return Save
function Game:save() return { world = as_text(self.world), crowd = self.crowd:save() } end

---@param save Save
function Game:load(save)
  local world = assert(load("return " .. save.world, "save", "t", {}))()
  self.crowd:restore(save.crowd)
  self.world = world
end

---@return string # of the world and of every mind
function Game:hash()
  -- Not love.data.hash, whose MD5 of one text can differ from call to call in LÖVE 11.4.
  local text, hash = as_text(self.world), 0
  for i = 1, #text do hash = (hash * 65599 + text:byte(i)) % 4294967291 end
  return bit.tohex(hash) .. "-" .. self.crowd:hash()
end

return Game
