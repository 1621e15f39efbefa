-- What the squad is thinking: the sets' debug shapes, and each man's intentions and temperature.
local World = require("world")
local coderack = require("coderack")
local view = require("view")

local g = love.graphics
local overlay = {}

local font = g.newFont(11)
--- A layer that is not named here, such as a new set's, is drawn in white.
local layers = { route = { 0.4, 1, 0.6, 0.8 }, goal = { 0.4, 1, 0.6 }, slot = { 0.5, 0.65, 1, 0.8 },
                 search = { 1, 0.9, 0.3, 0.8 }, cover = { 0.8, 0.6, 1 }, flank = { 1, 0.5, 0.2 } }
local channels = { "move", "weapon", "look", "voice" }
local panel = { width = view.width / 8, height = 82 }

---@param shape {layer: string, type: integer, points: Point[], radius: number}
local function draw_shape(shape)
  g.setColor(layers[shape.layer] or { 1, 1, 1, 0.8 })
  local last_x, last_y
  for _, spot in ipairs(shape.points) do
    local x, y = view.place(spot)
    if shape.type == coderack.draw.circle then
      g.circle("line", x, y, shape.radius * view.tile)
    elseif shape.type == coderack.draw.dots then
      g.circle("fill", x, y, 2)
    elseif last_x then
      g.line(last_x, last_y, x, y)
    end
    last_x, last_y = x, y
  end
end

--- Beside him: his number, why he moves, and where he believes the player to be.
---@param fighter Fighter
---@param mind Mind
local function draw_label(fighter, mind)
  local x, y = view.place(fighter.position)
  local move, foe = mind:intention("move"), mind:nearest("enemy")
  g.setColor(1, 1, 1)
  g.print(("%d %s"):format(fighter.id - 1, move and move.motive or ""),
    math.floor(x - 4), math.floor(y + 12))
  if foe then
    local foe_x, foe_y = view.place(foe.position)
    g.setColor(1, 0.3, 0.8, foe.confidence)
    g.rectangle("line", foe_x - 14, foe_y - 14, 28, 28)
  end
end

---@param fighter Fighter
---@param mind Mind
local function draw_card(fighter, mind)
  local x, y = (fighter.id - 2) * panel.width, view.height - view.tile - panel.height
  local temperature = mind:self().temperature
  local heat = temperature / 100
  g.setColor(0.03, 0.04, 0.06, 0.75)
  g.rectangle("fill", x + 1, y, panel.width - 2, panel.height)
  g.setColor(0.2 + 0.7 * heat, 0.35, 0.9 - 0.7 * heat)
  g.rectangle("fill", x + 1, y, (panel.width - 2) * heat, 17)
  g.setColor(1, 1, 1)
  g.print(("%d %s, T %d"):format(fighter.id - 1, fighter.kind, temperature), x + 6, y + 2)
  for row, channel in ipairs(channels) do
    local intention = mind:intention(channel)
    local text = intention
      and ("%.2f %s"):format(intention.strength, intention.said or intention.motive)
    g.setColor(0.55, 0.6, 0.68)
    g.print(channel:sub(1, 1):upper(), x + 6, y + 5 + 15 * row)
    g.setColor(1, 1, 1)
    g.print(text or "", x + 21, y + 5 + 15 * row)
  end
end

---@param game Game
function overlay.draw(game)
  g.setFont(font)
  g.setLineWidth(1.5)
  local squad = World.squad(game.world)
  for _, fighter in ipairs(squad) do
    for _, shape in ipairs(game.crowd:shapes(fighter.id)) do draw_shape(shape) end
  end
  for _, fighter in ipairs(squad) do
    local mind = game.crowd:inspect(fighter.id)
    draw_label(fighter, mind)
    draw_card(fighter, mind)
  end
end

return overlay
