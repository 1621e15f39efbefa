-- Draws the level, which never changes, once.
local level = require("level")
local view = require("view")

local g, tile = love.graphics, view.tile
local scenery = {}
local canvas

---@type table<string, fun(x: number, y: number)>
local painters = {
  wall = function(x, y)
    g.setColor(0.25, 0.28, 0.35)
    g.rectangle("fill", x, y, tile, tile)
    g.setColor(0.33, 0.37, 0.45)
    g.rectangle("fill", x + 1, y + 1, tile - 2, 14, 2)
    g.rectangle("fill", x, y + 17, 15, 14)
    g.rectangle("fill", x + 17, y + 17, 15, 14)
  end,
  crate = function(x, y)
    g.setColor(0.52, 0.38, 0.22)
    g.rectangle("fill", x, y, tile, tile, 2)
    g.setColor(0.33, 0.23, 0.13)
    g.rectangle("line", x + 3, y + 3, tile - 6, tile - 6)
    g.line(x + 3, y + 3, x + tile - 3, y + tile - 3)
    g.line(x + tile - 3, y + 3, x + 3, y + tile - 3)
  end,
  pillar = function(x, y)
    g.setColor(0.36, 0.39, 0.43)
    g.rectangle("fill", x, y, tile, tile, 4)
    g.setColor(0.52, 0.55, 0.59)
    g.circle("fill", x + tile / 2, y + tile / 2, 12)
  end,
  sandbags = function(x, y)
    g.setColor(0.5, 0.48, 0.33)
    for bag = 0, 5 do
      g.rectangle("fill", x + 1 + 16 * (bag % 2), y + 1 + 10 * math.floor(bag / 2), 14, 9, 4)
    end
  end,
}

---@param paint fun(x: number, y: number, solid: string?)
local function each_tile(paint)
  for y = 0, level.height - 1 do
    for x = 0, level.width - 1 do paint(x * tile, y * tile, level.solid(x, y)) end
  end
end

local function paint_level()
  g.clear(0.1, 0.115, 0.13)
  g.setLineWidth(2)
  each_tile(function(x, y)
    local shade = 0.12 + 0.035 * love.math.noise(x / 170, y / 170)
    g.setColor(shade, shade + 0.02, shade + 0.03)
    g.rectangle("fill", x, y, tile - 1, tile - 1)
  end)
  g.setColor(0, 0, 0, 0.35)
  each_tile(function(x, y, solid)
    if solid then g.rectangle("fill", x + 5, y + 6, tile, tile) end
  end)
  each_tile(function(x, y, solid)
    if solid then painters[solid](x, y) end
  end)
end

function scenery.draw()
  if not canvas then
    canvas = g.newCanvas(view.width, view.height)
    g.push("all")
    g.origin()
    canvas:renderTo(paint_level)
    g.pop()
  end
  g.setColor(1, 1, 1)
  g.draw(canvas)
end

return scenery
