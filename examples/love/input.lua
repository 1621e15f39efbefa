-- Keys and mouse. It is fed by events alone, so that a script's are no different from a player's.
local vec = require("vec")
local view = require("view")

local input = {}

---@class Controls
---@field way Vec of length 1, or zero
---@field aim Vec in the world
---@field firing boolean

local held = {}
local pointer = vec.zero
--- Keeps a click that begins and ends between two steps.
local clicked = false

---@param name string a scancode, or "fire"
---@param is_down boolean
function input.set(name, is_down)
  held[name] = is_down
  clicked = clicked or (name == "fire" and is_down)
end

---@param x number pixels
---@param y number pixels
function input.point(x, y) pointer = vec.new(x, y) end

---@return Vec
function input.aim() return view.to_world(pointer) end

---@return Controls # for one step
function input.take()
  local way = vec.new((held.d and 1 or 0) - (held.a and 1 or 0),
    (held.s and 1 or 0) - (held.w and 1 or 0))
  local firing = held.fire or clicked
  clicked = false
  return { way = vec.unit(way), aim = input.aim(), firing = firing }
end

return input
