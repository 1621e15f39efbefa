-- Hands for a script: it plays through LÖVE's own event handlers, one fixed step at a time.
local World = require("world")
local level = require("level")
local vec = require("vec")
local view = require("view")

local puppet = {}

---@param key string
---@param is_down boolean
local function set_key(key, is_down)
  love.handlers[is_down and "keypressed" or "keyreleased"](key, key, false)
end

---@param key string
function puppet.tap(key)
  set_key(key, true)
  set_key(key, false)
end

--- Holds these of the walking keys, and lets go of the rest.
---@param keys string such as "wd"
function puppet.walk(keys)
  for key in ("wasd"):gmatch(".") do set_key(key, keys:find(key) ~= nil) end
end

---@param spot Vec in the world
function puppet.aim(spot)
  local x, y = view.transform():transformPoint(view.place(spot))
  love.handlers.mousemoved(math.floor(x), math.floor(y), 0, 0, false)
end

---@param is_down boolean
function puppet.fire(is_down)
  love.handlers[is_down and "mousepressed" or "mousereleased"](0, 0, 1, false, 1)
end

---@param world World
---@return Fighter? # the nearest of the squad
---@return number range
function puppet.nearest(world)
  local nearest, least = nil, math.huge
  for _, fighter in ipairs(World.squad(world)) do
    local range = vec.distance(fighter.position, World.player(world).position)
    if range < least then nearest, least = fighter, range end
  end
  return nearest, least
end

--- Takes the keys that lead toward `goal`, by a flood from there.
---@param from Vec
---@param goal Vec
function puppet.head_for(from, goal)
  local queue, seen = { vec.new(math.floor(goal.x) + 0.5, math.floor(goal.y) + 0.5) }, {}
  for _, tile in ipairs(queue) do
    for _, way in ipairs({ vec.new(1, 0), vec.new(-1, 0), vec.new(0, 1), vec.new(0, -1) }) do
      local x, y = math.floor(tile.x + way.x), math.floor(tile.y + way.y)
      if x == math.floor(from.x) and y == math.floor(from.y) then
        local to = vec.between(from, tile)
        return puppet.walk((to.x > 0.1 and "d" or to.x < -0.1 and "a" or "")
          .. (to.y > 0.1 and "s" or to.y < -0.1 and "w" or ""))
      end
      if not level.solid(x, y) and not seen[y * level.width + x] then
        seen[y * level.width + x] = true
        table.insert(queue, vec.along(tile, way, 1))
      end
    end
  end
end

--- Shoots at the nearest man, weaving, or else goes to find him.
---@param world World
function puppet.fight(world)
  local foe, range = puppet.nearest(world)
  if not foe then return end
  local here = World.player(world).position
  local has_shot = range < 9 and level.line_of_sight(here, foe.position)
  puppet.aim(foe.position)
  puppet.fire(has_shot)
  if has_shot then
    puppet.walk(({ "w", "a", "s", "d" })[math.floor(2 * world.time) % 4 + 1])
  else
    puppet.head_for(here, foe.position)
  end
end

--- Steps until `is_over` says so, which it is asked before each step, or until the time is up.
---@param seconds number
---@param is_over? fun(): any
---@return boolean # whether it said so
function puppet.play(seconds, is_over)
  for _ = 1, math.floor(seconds / World.step_seconds + 0.5) do
    if is_over and is_over() then return true end
    love.update(World.step_seconds)
  end
  return false
end

---@return love.ImageData
function puppet.look()
  local canvas = love.graphics.newCanvas()
  love.graphics.push("all")
  canvas:renderTo(love.draw)
  love.graphics.pop()
  return canvas:newImageData()
end

return puppet
