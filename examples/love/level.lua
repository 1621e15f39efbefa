-- The tiles, and the questions that can be asked of them. A tile is one unit, about a stride.
local vec = require("vec")

local level = {}

-- # wall, x crate, o pillar, = sandbags; @ the player, G gunner, S swordsman, * where their search
-- begins.
local rows = {
  "########################################",
  "#.......#..............................#",
  "#.......#...................xx.........#",
  "#..@....#...xx.....o....o........G.G...#",
  "#.......#...xx..................S...G..#",
  "#....x.................==...o....G.....#",
  "#....x..........................S..G...#",
  "#...............###...###........G.....#",
  "#.......#..o....#.......#...xx.........#",
  "###...###.......#.......#...xx....###..#",
  "#...................xx.....=......#....#",
  "#...........xx......xx.....=......#....#",
  "#..xx..........................o.......#",
  "#..xx..o........#.......#..x...........#",
  "#...............#.......#..x.......xx..#",
  "#..........*....###...###..........xx..#",
  "#...###.......................###......#",
  "#...#....x...o...=.........o....#......#",
  "#...#....x.......=.xx...........#..o...#",
  "#..............x........x...x..........#",
  "#......o.......x........x...x..........#",
  "#......................................#",
  "########################################",
}
local solids = { ["#"] = "wall", x = "crate", o = "pillar", ["="] = "sandbags" }
--- Sandbags hide a man who keeps low no farther than this behind them.
local lee = 2

level.width, level.height = #rows[1], #rows
level.body_radius = 0.35

---@param x integer from 0
---@param y integer from 0
---@return "wall"|"crate"|"pillar"|"sandbags"|nil # each stops bodies
function level.solid(x, y)
  if x < 0 or y < 0 or x >= level.width or y >= level.height then return "wall" end
  return solids[rows[y + 1]:sub(x + 1, x + 1)]
end

---@param x integer
---@param y integer
---@return boolean # whether it stops sight and shots too
function level.is_tall(x, y)
  local solid = level.solid(x, y)
  return solid ~= nil and solid ~= "sandbags"
end

---@param mark string
---@return Vec[] # the middle of each tile that has it
function level.find(mark)
  local spots = {}
  for y, row in ipairs(rows) do
    for x = 1, #row do
      if row:sub(x, x) == mark then spots[#spots + 1] = vec.new(x - 0.5, y - 0.5) end
    end
  end
  return spots
end

--- Steps from tile to tile (Amanatides and Woo, 1987).
---@param from Vec
---@param heading Vec of length 1
---@param range number
---@param stops? fun(x: integer, y: integer): any level.is_tall, unless given
---@return number # how far the ray gets, at most `range`
function level.cast(from, heading, range, stops)
  stops = stops or level.is_tall
  local x, y = math.floor(from.x), math.floor(from.y)
  local step_x, step_y = heading.x > 0 and 1 or -1, heading.y > 0 and 1 or -1
  local per_x = 1 / math.max(math.abs(heading.x), 1e-9)
  local per_y = 1 / math.max(math.abs(heading.y), 1e-9)
  local next_x = (step_x > 0 and x + 1 - from.x or from.x - x) * per_x
  local next_y = (step_y > 0 and y + 1 - from.y or from.y - y) * per_y
  local gone = 0
  while gone < range and not stops(x, y) do
    if next_x < next_y then
      x, gone, next_x = x + step_x, next_x, next_x + per_x
    else
      y, gone, next_y = y + step_y, next_y, next_y + per_y
    end
  end
  return math.min(gone, range)
end

---@param from Vec
---@param to Vec
---@return boolean
function level.line_of_sight(from, to)
  local range = vec.distance(from, to)
  return level.cast(from, vec.heading(from, to), range) >= range
end

---@param from Vec
---@param to Vec
---@return boolean # whether a man who keeps low at `to` is seen
function level.low_sight(from, to)
  local range = math.min(lee, vec.distance(from, to))
  return level.line_of_sight(from, to)
    and level.cast(to, vec.heading(to, from), range, level.solid) >= range
end

---@param spot Vec
---@return Vec # where a body put there comes to rest
function level.out_of_walls(spot)
  local radius = level.body_radius
  for y = math.floor(spot.y - radius), math.floor(spot.y + radius) do
    for x = math.floor(spot.x - radius), math.floor(spot.x + radius) do
      if level.solid(x, y) then
        local edge =
          vec.new(math.max(x, math.min(spot.x, x + 1)), math.max(y, math.min(spot.y, y + 1)))
        if vec.distance(edge, spot) < radius then
          spot = vec.along(edge, vec.heading(edge, spot), radius)
        end
      end
    end
  end
  return spot
end

return level
