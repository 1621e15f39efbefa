-- Where the level lies in the window. It is drawn at `tile` pixels a unit, then scaled to fit.
local level = require("level")
local vec = require("vec")

local view = {}

view.tile = 32
view.width = level.width * view.tile
--- The row under the level is for the status bar.
view.height = (level.height + 1) * view.tile

---@return love.Transform
function view.transform()
  local width, height = love.graphics.getDimensions()
  local scale = math.min(width / view.width, height / view.height)
  return love.math.newTransform(width / 2, height / 2, 0, scale, scale,
    view.width / 2, view.height / 2)
end

---@param pixel Vec
---@return Vec
function view.to_world(pixel)
  local x, y = view.transform():inverseTransformPoint(pixel.x, pixel.y)
  return vec.new(x / view.tile, y / view.tile)
end

---@param spot Vec
---@return number x
---@return number y
function view.place(spot) return spot.x * view.tile, spot.y * view.tile end

return view
